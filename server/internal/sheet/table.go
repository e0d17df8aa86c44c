package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// maxTitles is how many rows may stand above the header.
const maxTitles = 20

// A Table is a sheet from its header down.
type Table struct {
	Header []string   // each name is there, and differs from the others in more than case
	Rows   [][]string // as wide as the header, without white space around a cell

	Delimiter rune  // as in Sheet
	LeftOut   []Row // units, totals that are layout, and the remarks below the table
	Totals    []Row // those that are among the rows
}

// ReadTable reads a file whose first row below any titles is its header. It passes over repeats of the header, and
// sets units, totals and footnotes apart. It fails if a row does not line up with the header.
func ReadTable(file []byte, o Options) (Table, error) {
	s, err := Read(file, o)
	if err != nil {
		return Table{}, err
	}
	if len(s.Rows) == 0 {
		return Table{}, errEmpty
	}
	top := s.Titles()
	header, rows := s.Rows[top], s.Rows[top+1:]
	width, err := s.Width(header, rows)
	if err = cmp.Or(err, s.CheckQuotes(s.Rows, width)); err != nil {
		return Table{}, err
	}
	t := Table{Header: header.Names(width), Delimiter: s.Delimiter}
	if width > 1 {
		rows = t.withoutLayout(slices.DeleteFunc(rows, header.Repeats))
		if err := checkOneHeader(header, rows); err != nil {
			return Table{}, err
		}
	}
	for _, row := range rows {
		t.Rows = append(t.Rows, row.Padded(width))
	}
	return t, nil
}

// Titles counts the rows above the table: a heading, a remark such as "Company:,Acme", or a row that is much narrower.
func (s Sheet) Titles() int {
	top := s.Rows[:min(len(s.Rows), maxTitles+1)]
	widest := 0
	for _, row := range top {
		widest = max(widest, row.Filled())
	}
	for i, row := range top[:max(len(top)-1, 0)] {
		next := top[i+1]
		isRemark := strings.HasSuffix(row.Cell(0), ":") && !strings.HasSuffix(row.Cell(row.Span()-1), ":")
		isHeading := row.Filled() == 1 || row.IsMerged()
		isNarrow := 2*row.Filled() <= widest || row.Filled() < next.Filled() && !next.Follows(row)
		// As pandas writes it, a header leaves the column of the rows' labels unnamed.
		lacksCorner := row.Cell(0) == "" && next.Cell(0) != "" && row.Filled() == widest-1 && next.Follows(row)
		if widest == 1 || lacksCorner || !isRemark && !isHeading && !isNarrow {
			return i
		}
	}
	return max(len(top)-1, 0)
}

// IsMerged reports whether a row has one text in all its cells, which is how some exports write a merged cell.
func (r Row) IsMerged() bool {
	return r.Span() > 1 && len(slices.Compact(slices.Clone(r.Cells[:r.Span()]))) == 1
}

// Width counts the columns that the header or the rows use. It fails if a row of a CSV has values beyond the header,
// since one of its delimiters is then part of a value.
func (s Sheet) Width(header Row, rows []Row) (int, error) {
	width := header.Span()
	for _, row := range rows {
		if s.Delimiter != 0 && row.Span() > len(header.Cells) {
			return 0, fmt.Errorf("line %d has %d cells and the header has %d: put a value that holds %q in quotes",
				row.Line, len(row.Cells), len(header.Cells), s.Delimiter)
		}
		width = max(width, row.Span())
	}
	if width*len(rows) > maxCells {
		return 0, errTooManyCells
	}
	return width, nil
}

// CheckQuotes fails if one of the rows swallows others.
func (s Sheet) CheckQuotes(rows []Row, width int) error {
	if at := slices.IndexFunc(rows, func(row Row) bool { return s.Swallows(row, width) }); at >= 0 {
		return fmt.Errorf("line %d has a cell that holds other rows: look for a stray quote", rows[at].Line)
	}
	return nil
}

// Swallows reports whether several of a row's lines would each be a whole row of that width. Two stray quotes do that,
// and the cell stays so when a spreadsheet saves the file again.
func (s Sheet) Swallows(r Row, width int) bool {
	if width <= 1 || !slices.ContainsFunc(r.Cells, func(cell string) bool { return strings.Contains(cell, "\n") }) {
		return false
	}
	if s.Delimiter != 0 && len(r.Cells) > 1 { // a CSV may leave out the empty cells that end its rows
		width = min(width, len(r.Cells))
	}
	cells := make([]string, max(width, len(r.Cells)))
	for i, cell := range r.Cells {
		if cells[i] = cell; !s.spaced {
			cells[i] = strings.ReplaceAll(cell, ", ", " ") // as in an address
		}
	}
	for _, delimiter := range strings.Split(Delimiters, "") {
		whole := 0
		for line := range strings.Lines(strings.Join(cells, delimiter)) {
			if strings.Count(line, delimiter) >= width-1 {
				whole++
			}
		}
		if whole > 1 {
			return true
		}
	}
	return false
}

// Padded returns exactly that many cells, without the white space around them.
func (r Row) Padded(width int) []string {
	cells := make([]string, width)
	for column := range cells {
		cells[column] = r.Cell(column)
	}
	return cells
}

// Names reads a row as the header of that many columns. A blank becomes column_3, and a second "Name" becomes Name_2.
func (r Row) Names(width int) []string {
	names := r.Padded(width)
	uses := map[string]int{}
	for i, name := range names {
		name = cmp.Or(strings.Join(strings.Fields(name), " "), fmt.Sprint("column_", i+1))
		for uses[strings.ToLower(name)]++; uses[strings.ToLower(name)] > 1; uses[strings.ToLower(name)]++ {
			name = fmt.Sprint(name, "_", uses[strings.ToLower(name)])
		}
		names[i] = name
	}
	return names
}
