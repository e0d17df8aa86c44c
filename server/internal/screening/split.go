package screening

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/lazyregexp"
)

// A split is the text as one delimiter divides it.
type split struct {
	delimiter rune
	text      string
	records   []record // up to any error
	err       error
}

// splitEachWay returns first the split that gives the most rows of several cells.
func splitEachWay(text string) (splits []split) {
	for _, delimiter := range "\t;|," {
		s := split{delimiter: delimiter, text: text}
		if s.read(false); errors.Is(s.err, csv.ErrBareQuote) { // as in OOO "Romashka", typed by hand
			s.read(true)
		}
		splits = append(splits, s)
	}
	slices.SortStableFunc(splits, func(a, b split) int { return countWide(b.records) - countWide(a.records) })
	return splits
}

func (s *split) read(lazyQuotes bool) {
	reader := csv.NewReader(strings.NewReader(s.text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = s.delimiter, -1, lazyQuotes, s.delimiter != '\t'
	s.records, s.err = nil, nil
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return
		}
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			s.err = misquoted(bad.StartLine, bad.Err)
			return
		}
		line, _ := reader.FieldPos(0)
		for i, cell := range cells {
			if lazyQuotes && strings.Contains(cell, "\n") { // the quote has swallowed the next row
				s.err = misquoted(line, csv.ErrQuote)
				return
			}
			cells[i] = tidy(cell)
		}
		if r := (record{line, cells}); r.filled() > 0 {
			s.records = append(s.records, r)
		}
	}
}

func misquoted(line int, cause error) error {
	return fmt.Errorf("line %d has an %w: put the whole value in quotes, and double each quote inside it", line, cause)
}

func countWide(records []record) (n int) {
	for _, r := range records {
		if len(r.cells) > 1 {
			n++
		}
	}
	return n
}

// commaInName is a comma as names have it: "Smith, John", "Hana Co.,Ltd.".
var commaInName = lazyregexp.New(`(?i), |,(ltd|limited|inc|llc)\b`)

// spansColumnsFrom reports whether most rows below a line have several cells. Commas as names have them count only
// in a file that is called a CSV and has no header of one column.
func (s split) spansColumnsFrom(line int, isCSV bool) bool {
	records := s.records
	if s.delimiter == ',' && (!isCSV || line > 0) {
		strict := split{delimiter: ',', text: commaInName().ReplaceAllString(s.text, " ")}
		strict.read(true)
		records = strict.records
	}
	below := slices.DeleteFunc(slices.Clone(records), func(r record) bool { return r.line <= line })
	wide := 0
	for _, r := range below {
		if r.filled() > 1 {
			wide++
		}
	}
	return wide > 0 && 2*wide >= len(below)
}

// widest is the first of the top rows with the most cells, which is the header if there is one.
func (s split) widest() record {
	if len(s.records) == 0 {
		return record{}
	}
	return slices.MaxFunc(s.records[:min(len(s.records), maxTitleRows+1)], func(a, b record) int { return a.filled() - b.filled() })
}

// lines reads each line as one cell, without the quotes and empty cells that a spreadsheet puts around it.
func lines(text string) (records []record) {
	all := strings.Split(text, "\n")
	for i := 0; i < len(all); i++ {
		line, cell := i+1, strings.Trim(all[i], " \t,;")
		if strings.HasPrefix(cell, `"`) && strings.Count(cell, `"`)%2 == 1 && i+1 < len(all) && closesCell(all[i+1]) {
			i++
			cell += " " + strings.Trim(all[i], " \t,;")
		}
		if inner := strings.TrimSuffix(strings.TrimPrefix(cell, `"`), `"`); len(inner) == len(cell)-2 && !strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
			cell = strings.ReplaceAll(inner, `""`, `"`)
		}
		if cell = tidy(cell); cell != "" {
			records = append(records, record{line, []string{cell}})
		}
	}
	return records
}

func closesCell(line string) bool {
	return strings.HasSuffix(strings.TrimRight(line, " \t,;"), `"`) && strings.Count(line, `"`)%2 == 1
}
