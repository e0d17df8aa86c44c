package cli

import (
	"fmt"
	"slices"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/outline"
	"github.com/sugra-go/sugra-api-mcp/server/internal/terminal"
)

// screenful is how many rows of a table a terminal gets, unless --limit says.
const screenful = 40

// A sheet is a table read into memory, as JSON values.
type sheet struct {
	columns []outline.Column
	rows    []outline.Row
}

func readSheet(grid *outline.Grid) (s sheet) {
	for row := range grid.All() {
		row.Cells = slices.Clone(row.Cells)
		s.rows = append(s.rows, row)
	}
	s.columns = grid.Columns()
	return s
}

// lines shows at most that many rows: one as a list of its values, and more as a table with any sparklines.
func (s sheet) lines(most, width int) []string {
	if len(s.rows) == 0 || len(s.columns) == 0 {
		return []string{"No rows."}
	}
	shown, which := s.choose(most)
	var t terminal.Table
	for _, column := range s.columns {
		t.Header = append(t.Header, column.Name)
	}
	for _, row := range shown {
		cells := make([]string, len(s.columns))
		for i := range cells {
			cells[i] = cellText(row.Cell(i))
		}
		t.Rows = append(t.Rows, cells)
	}
	lines, omitted := t.Lines(width)
	if len(s.rows) == 1 {
		return terminal.Pairs(t.Header, t.Rows[0], width)
	}
	var notes []string
	if len(shown) < len(s.rows) {
		notes = append(notes, fmt.Sprintf("Showing the %s %d of %d rows; --all, --format csv or --output FILE gives every one.", which, len(shown), len(s.rows)))
	}
	if len(omitted) > 0 {
		notes = append(notes, "No room for "+someOf(omitted)+"; --format csv has every column.")
	}
	if sparklines := s.sparklines(width); sparklines != nil {
		lines = append(append(lines, ""), sparklines...)
	}
	for _, text := range notes {
		lines = append(lines, terminal.Wrap(text, width)...)
	}
	return lines
}

// choose takes the newest rows of a series that ends in the past, and otherwise the first.
func (s sheet) choose(most int) (rows []outline.Row, which string) {
	if len(s.rows) <= most {
		return s.rows, ""
	}
	first, last := s.rows[0], s.rows[len(s.rows)-1]
	axis := first.Rows.Axis()
	if axis == nil || first.Rows != last.Rows || axis.Descending {
		return s.rows[:most], "first"
	}
	if end, dated := axis.Date(last.Index); dated && end.Grain == outline.Day && end.Time().After(time.Now().AddDate(0, 0, 1)) {
		return s.rows[:most], "first"
	}
	return s.rows[len(s.rows)-most:], "last"
}
