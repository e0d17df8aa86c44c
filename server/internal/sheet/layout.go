package sheet

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/sugra-go/sugra-api-mcp/server/internal/table/formats"
)

// withoutLayout returns the rows of data, and notes the units, totals and footnotes in the table.
func (t *Table) withoutLayout(rows []Row) (data []Row) {
	if len(rows) > 1 && rows[0].headings(rows[1]) == rows[0].Filled() { // units, such as EUR or kg
		t.LeftOut, rows = []Row{rows[0]}, rows[1:]
	}
	end := footnotesAt(rows)
	totals, areLayout := findTotals(rows[:end], len(t.Header))
	for i, row := range rows {
		_, isTotal := slices.BinarySearch(totals, i)
		if i >= end || isTotal && areLayout {
			t.LeftOut = append(t.LeftOut, row)
			continue
		}
		if data = append(data, row); isTotal {
			t.Totals = append(t.Totals, row)
		}
	}
	return data
}

// footnotesAt returns where the remarks below a table start: lines of one cell, after a blank row or a total. A line of
// marks alone, such as a rule, is one too.
func footnotesAt(rows []Row) int {
	start := len(rows)
	for i := len(rows) - 1; i > 0 && rows[i].Span() == 1; i-- {
		line, above := rows[i].Cell(0), rows[i-1]
		isMarks := !strings.ContainsFunc(line, func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit) })
		isSetOff := !rows[i].Follows(above) || isBareLabel(above.Cell(above.label()))
		if isMarks || isSetOff && strings.Contains(line, " ") {
			start = i
		}
	}
	return start
}

// headings counts the cells that hold a word where a row of data has a figure. A mark such as N/A is none.
func (r Row) headings(data Row) (n int) {
	for column := range r.Cells {
		cell := r.Cell(column)
		_, isFigure := figureOf(cell)
		_, headsFigure := figureOf(data.Cell(column))
		if headsFigure && !isFigure && !formats.IsMissing(cell) && !formats.IsWithheld(cell) {
			n++
		}
	}
	return n
}

// checkOneHeader fails if a row names columns again: below a header that leaves its first one unnamed, or after a blank row.
func checkOneHeader(header Row, rows []Row) error {
	for i := range len(rows) - 1 {
		row := rows[i]
		startsBlock := i == 0 && header.Cell(0) == "" || i > 0 && !row.Follows(rows[i-1])
		if !startsBlock || strings.ContainsAny(strings.Join(row.Cells, ""), "0123456789") {
			continue
		}
		if row.headings(rows[i+1]) > 0 {
			return fmt.Errorf("line %d looks like a second header: keep one row of names, and give each table a file of its own", row.Line)
		}
	}
	return nil
}
