package screening

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/lazyregexp"
)

// maxTitleRows is how many rows may stand above the header.
const maxTitleRows = 20

// A record is a row that is not blank.
type record struct {
	line  int
	cells []string
}

func (r record) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r record) filled() (n int) {
	for _, cell := range r.cells {
		if cell != "" {
			n++
		}
	}
	return n
}

type table struct {
	delimiter  rune     // 0 if each line is one cell
	header     []string // nil if there is none
	headerLine int
	names      []int // the columns that make up the name
	rows       []record
}

// alignedColumns matches a line of a printed report.
var alignedColumns = lazyregexp.New(`\S {3,}\S.*`)

// findTable tries each delimiter, the likeliest first, for a header with a name column. Failing that the text is a
// list of lines, unless it has columns: a name with the rest of its row stuck to it might come back clear.
func findTable(text string, o ListOptions) (table, error) {
	if first, rest, _ := strings.Cut(text, "\n"); len(first) == len("sep=;") && strings.HasPrefix(first, "sep=") {
		text = "\n" + rest // Excel's hint
	}
	splits := splitEachWay(text)
	for _, s := range splits {
		t, err := headed(s.records, s.delimiter, o.Columns)
		if err != nil || t.header != nil {
			return t, cmp.Or(s.err, err)
		}
	}
	whole := lines(text)
	if t, err := headed(whole, 0, o.Columns); t.header != nil && !splits[0].spansColumnsFrom(t.headerLine, o.IsCSV) {
		return t, err
	}

	best := splits[0]
	numbers := columnNumbers(o.Columns)
	switch isTable := best.spansColumnsFrom(0, o.IsCSV); {
	case !isTable && len(alignedColumns().FindAllString(text, -1)) > max(len(whole)/2, 2):
		return table{}, errors.New("has columns that are lined up with spaces: save it as a CSV, or give --lines if each whole line is a name")
	case len(whole) == 0 || !isTable && (o.Columns == nil || slices.Equal(numbers, []int{0})):
		return table{rows: whole}, nil
	case best.err != nil:
		return table{}, best.err
	case numbers != nil && slices.Max(numbers) < len(best.widest().cells):
		return table{delimiter: best.delimiter, names: numbers, rows: best.records}, nil
	case o.Columns != nil:
		return table{}, fmt.Errorf("has no column %s; line %d reads %q", quoted(o.Columns, " with "), best.widest().line, best.widest().cells)
	}
	return table{}, fmt.Errorf("has columns, but no header says which holds the names; line %d reads %q. "+
		"Give --column with its header, or its number if there is no header, or --lines if each whole line is a name",
		best.widest().line, best.widest().cells)
}

// headed returns the table below the first row that can be its header. The table has no header if no row can.
// What stands above a header is never screened, so that must not look like data.
func headed(records []record, delimiter rune, wanted []string) (table, error) {
	widthAbove := 0
	for i, r := range records[:min(len(records), maxTitleRows+1)] {
		below := records[i+1:]
		names, certain, err := nameColumns(r.cells, below, wanted)
		setOff := i == 0 || r.line > records[i-1].line+1
		// A data row can hold a word such as "Company", but then the rows above it are as wide as it is.
		fits := len(r.cells) > 1 && (certain || r.filled() > widthAbove)
		if delimiter == 0 { // a title looks like any name here, so only a short one is believed
			fits = setOff && i <= 1 || certain && (i <= 1 || setOff && i <= 3)
		}
		widthAbove = max(widthAbove, r.filled())
		if names == nil || !fits || isTitle(r, certain, below, wanted) {
			continue
		}
		if above := records[max(i-1, 0)]; !setOff && above.filled() >= max(r.filled(), 2) && !above.isLabelled() {
			err = fmt.Errorf("line %d looks like data, but stands above the header: move it below, or remove it", above.line)
		}
		t := table{delimiter, r.cells, r.line, names, below}
		return t, cmp.Or(err, t.checkWidths(), t.checkOneHeader(wanted))
	}
	return table{}, nil
}

// isLabelled reports whether a row is a remark such as "Company:,Acme".
func (r record) isLabelled() bool { return strings.HasSuffix(r.cell(0), ":") }

// isTitle reports whether a row that could be the header, such as "Vendors", stands above the real one.
func isTitle(r record, certain bool, below []record, wanted []string) bool {
	isRemark := r.filled() == 1 || r.isLabelled()
	reach := maxTitleRows
	if len(r.cells) == 1 {
		reach = 1
	}
	for i, next := range below[:min(len(below), reach)] {
		names, nextIsCertain, _ := nameColumns(next.cells, below[i+1:], wanted)
		if names == nil || slices.Equal(next.cells, r.cells) {
			continue
		}
		isWider := next.filled() > r.filled()
		if nextIsCertain && (isRemark || isWider) || isRemark && next.filled() > 1 && (!certain || findColumn(next.cells, countryHeaders) >= 0) {
			return true
		}
	}
	return false
}

func (t table) checkWidths() error {
	for _, r := range t.rows {
		if len(r.cells) > len(t.header) && cmp.Or(r.cells[len(t.header):]...) != "" {
			return fmt.Errorf("line %d has %d cells and the header has %d: put a value that holds %q in quotes",
				r.line, len(r.cells), len(t.header), t.delimiter)
		}
	}
	return nil
}

// checkOneHeader finds a second table below the first, as when two exports are pasted together. Its names may stand in
// another column.
func (t table) checkOneHeader(wanted []string) error {
	for i, r := range t.rows {
		setOff := i > 0 && r.line > t.rows[i-1].line+1
		if !setOff && !slices.ContainsFunc(r.cells, func(cell string) bool { return cell != "" && slices.Contains(t.header, cell) }) {
			continue // data may hold a word such as "Name"
		}
		if names, certain, _ := nameColumns(r.cells, nil, wanted); certain && names != nil && !slices.Equal(names, t.names) {
			return fmt.Errorf("line %d looks like the header of another table: give each table a file of its own", r.line)
		}
	}
	return nil
}

func columnNumbers(wanted []string) (columns []int) {
	for _, text := range wanted {
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 {
			return nil
		}
		columns = append(columns, n-1)
	}
	return columns
}

func quoted(texts []string, separator string) string {
	var all []string
	for _, text := range texts {
		all = append(all, strconv.Quote(text))
	}
	return strings.Join(all, separator)
}
