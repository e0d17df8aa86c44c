package analyze

import (
	"bytes"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/sugra-go/sugra-api-mcp/server/internal/jsonscan"
	"github.com/sugra-go/sugra-api-mcp/server/internal/outline"
)

// The types of columns. A figure is REAL even when it is whole, or dividing two would drop the fraction.
const (
	realType    = "REAL"
	integerType = "INTEGER"
	textType    = "TEXT"
	mixedType   = "" // each value keeps its own type
)

const (
	exactDigits = 15 // in a REAL

	dateColumn = "date"
	dayColumn  = "day"
	derived    = -1 // in place of a grid's column, for the date that is worked out
)

// A column is a grid's column as SQL has it.
type column struct {
	name, sqlType string
	source        int
	outer         bool
	grouped       bool // its numbers are written like 1,234.5
}

// A tally counts the kinds of value in a column.
type tally struct {
	numbers, numerals  int // numerals are numbers sent as text
	commas, sureCommas int // numerals like 1,234, and those that cannot have a decimal comma
	codes, others      int // codes are digits with a leading zero
	fractions          bool
	longest            int // the most digits of a whole number
	overflows          bool
	notISO             bool
}

var (
	grouping = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^"-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?"$`) })
	// identifiers name things and moments, so nobody divides them and their text must stay as it is.
	identifiers = strings.Fields("id key cik code symbol ticker zip fips isin cusip lei sic naics asn number accession timestamp time at")
	// calendar columns are joined into text, and grouped by dividing them.
	calendar = []string{"year", "month", "day", "quarter", "week", "hour", "fiscal_year", "fy", "period", "date", "time", "timestamp", "t", "rank", "date_sent"}
)

// isIdentifier reports whether a column's last word is one of identifiers, as in series_id and seriesId.
func isIdentifier(name string) bool {
	for _, suffix := range []string{"Id", "ID", "Code"} {
		if before, ok := strings.CutSuffix(name, suffix); ok && before != "" && unicode.IsLower(rune(before[len(before)-1])) {
			return true
		}
	}
	return slices.Contains(identifiers, strings.ToLower(name[strings.LastIndexByte(name, '_')+1:]))
}

func (t *tally) add(cell []byte) {
	digits := outline.Digits(cell)
	switch {
	case digits != nil:
		if t.notISO = true; jsonscan.IsString(cell) {
			t.numerals++
		} else {
			t.numbers++
		}
		if bytes.ContainsAny(digits, ".eE") {
			t.fractions = true
		} else if t.longest = max(t.longest, len(digits)); len(digits) > 18 {
			_, err := strconv.ParseInt(string(digits), 10, 64)
			t.overflows = t.overflows || err != nil
		}
	case outline.IsMissing(cell):
	case len(cell) > 3 && cell[1] == '0' && len(bytes.Trim(cell, `"0123456789`)) == 0:
		t.codes++
	case bytes.IndexByte(cell, ',') > 0 && len(cell) < 32 && grouping().Match(cell):
		if t.commas++; bytes.Count(cell, []byte(",")) > 1 || bytes.IndexByte(cell, '.') > 0 {
			t.sureCommas++
		}
	default:
		t.others++
		t.notISO = t.notISO || !isISO(cell)
	}
}

// isISO reports whether a cell is written like 2024-07-15, and nothing more.
func isISO(cell []byte) bool {
	return len(cell) == len(`"2024-07-15"`) && cell[5] == '-' && cell[8] == '-'
}

func (t *tally) typeOf(name string) (sqlType string, grouped bool) {
	figures, words := t.numbers+t.numerals, t.others
	if grouped = t.sureCommas > 0; grouped {
		figures += t.commas
	} else {
		words += t.commas
	}
	identifies := isIdentifier(name)
	switch {
	case figures == 0 && t.codes+words == 0:
		return mixedType, false
	case figures <= words || t.codes > 0 || identifies && t.numerals > 0 && !t.fractions || t.overflows && !t.fractions:
		if t.numbers > 0 && t.codes == 0 && !t.overflows {
			return mixedType, false
		}
		return textType, false
	case t.fractions && t.longest > exactDigits && t.numerals == 0:
		return mixedType, false
	case !t.fractions && !grouped && (t.longest > exactDigits || identifies || slices.Contains(calendar, strings.ToLower(name))):
		return integerType, false
	}
	return realType, grouped
}

// columnsOf reads rows to learn a grid's columns. A dated table gets a column called date, written like 2024-07-15,
// so that any two can be joined. If the API spells its own date otherwise, that one becomes date_sent; but where it
// tells the rows of one day apart it must stay, for ordering, and the new column is called day.
func columnsOf(grid *outline.Grid, rows iter.Seq[outline.Row]) (columns []column, count int) {
	var tallies []tally
	var sample outline.Date
	intraday := false
	for row := range rows {
		tallies = append(tallies, make([]tally, len(row.Cells)-len(tallies))...)
		for i, cell := range row.Cells {
			tallies[i].add(cell)
		}
		if count++; sample.Grain == outline.NoDate {
			if date, ok := row.Rows.Date(row.Index); ok {
				sample, intraday = date, date.Clock && isIntraday(row.Rows)
			}
		}
	}
	sent := grid.Columns()
	find := func(name string) int {
		return slices.IndexFunc(sent, func(c outline.Column) bool { return strings.EqualFold(c.Name, name) })
	}
	added := dateColumn
	switch i := find(dateColumn); {
	case i < 0:
	case intraday:
		added = dayColumn
	case sample.Grain > outline.Year && tallies[i].notISO && !sent[i].Outer && find("date_sent") < 0:
		sent[i].Name = "date_sent"
	}
	for i, c := range sent {
		sqlType, grouped := tallies[i].typeOf(c.Name)
		columns = append(columns, column{c.Name, sqlType, i, c.Outer, grouped})
	}
	if sample.Grain > outline.Year && find(added) < 0 {
		columns = append(columns, column{name: added, sqlType: textType, source: derived})
	}
	return columns, count
}

// isIntraday reports whether some of the first rows are on one day, at different times.
func isIntraday(rows *outline.Rows) bool {
	const looked = 8
	for i := 1; i < min(rows.Len(), looked); i++ {
		a, _ := rows.Date(i - 1)
		if b, ok := rows.Date(i); ok && a.Position != b.Position && a.Local().Format(time.DateOnly) == b.Local().Format(time.DateOnly) {
			return true
		}
	}
	return false
}

func isoDate(row outline.Row) (string, bool) {
	date, ok := row.Rows.Date(row.Index)
	return date.Local().Format(time.DateOnly), ok
}

// sources returns the grid's columns behind some columns.
func sources(columns []column) (indexes []int) {
	for _, c := range columns {
		if c.source != derived {
			indexes = append(indexes, c.source)
		}
	}
	return indexes
}
