package sheet

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sugra-go/sugra-api-mcp/server/internal/table/formats"
)

var totalWords = strings.Fields("total totals totale totaal totalt totaux subtotal sum summe summa suma somme " +
	"gesamt gesamtsumme zwischensumme ergebnis gesamtergebnis итого 合计 合計 小计 小計")

// findTotals returns the indexes of the rows that sum up others, which a query would count again. Since Total is also a
// company, the arithmetic decides. They are layout if one leaves a cell blank, or the only one starts or ends the table.
// Otherwise they are data, as "Total revenue" is in a statement.
func findTotals(rows []Row, width int) (totals []int, areLayout bool) {
	candidates, running := findCandidates(rows, width)
	starts := []tally{running.clone()} // of the groups that no total has closed yet
	for i, row := range rows {
		if c, ok := candidates[i]; ok {
			at := c.groupStart(starts, running)
			// A last total need not add up, as under a filter.
			if at >= 0 || i == len(rows)-1 && c.bare && standsApart(rows, candidates) {
				totals, starts = append(totals, i), append(starts[:at+1], running.clone())
				continue
			}
		}
		running.add(row)
	}
	// Some reports start with their total.
	if first := candidates[0]; first.labelled && running.rows > 2 {
		start := starts[0].clone()
		if start.add(rows[0]); first.sums(start, running) {
			totals = slices.Insert(totals, 0, 0)
		}
	}
	isAtAnEnd := len(totals) == 1 && (totals[0] == 0 || totals[0] == len(rows)-1)
	return totals, isAtAnEnd || slices.ContainsFunc(totals, func(i int) bool { return candidates[i].blanks != nil })
}

// findCandidates returns the rows that may be totals by their index, and an empty tally of the columns that they may sum.
func findCandidates(rows []Row, width int) (map[int]candidate, tally) {
	candidates, empty := map[int]candidate{}, tally{sums: map[int]figure{}}
	if len(rows) < 2 {
		return candidates, empty
	}
	data := rows[1]
	for i, row := range rows {
		label := row.label()
		isLabelled := label >= 0 && row.Cell(label) != data.Cell(label) // unlike "Total assets" in every row
		if isLabelled || row.Cell(0) == "" && data.Cell(0) != "" {
			if c := newCandidate(row, data, label, width); c.texts == 0 {
				candidates[i] = c
				for _, cell := range c.figures {
					empty.sums[cell.column] = figure{}
				}
			}
		}
		if !isLabelled {
			data = row
		}
	}
	return candidates, empty
}

// A figure is a cell's value with each decimal mark, since the file's is not known yet.
type figure [2]float64

func figureOf(cell string) (f figure, isFigure bool) {
	for i, point := range []formats.Point{formats.Dot, formats.Comma} {
		if parsed, ok := point.Parse(cell); ok {
			f[i], _ = strconv.ParseFloat(parsed.Digits, 64)
			isFigure = true
		}
	}
	return f, isFigure
}

// isDifference allows for cells that were rounded.
func (f figure) isDifference(from, to figure) bool {
	isNear := func(i int) bool { return f[i] != 0 && math.Abs(to[i]-from[i]-f[i]) <= math.Abs(f[i])/1000 }
	return isNear(0) || isNear(1)
}

// A tally sums some columns over the rows of data so far.
type tally struct {
	rows int
	sums map[int]figure
}

func (t *tally) clone() tally { return tally{t.rows, maps.Clone(t.sums)} }

func (t *tally) add(row Row) {
	t.rows++
	for column, sum := range t.sums {
		f, _ := figureOf(row.Cell(column))
		t.sums[column] = figure{sum[0] + f[0], sum[1] + f[1]}
	}
}

// label is the column in which a row has a word such as "Total", or -1.
func (r Row) label() int {
	return slices.IndexFunc(r.Cells, func(cell string) bool {
		for word := range strings.FieldsFuncSeq(strings.ToLower(cell), func(r rune) bool { return !unicode.IsLetter(r) }) {
			if slices.Contains(totalWords, word) {
				return true
			}
		}
		return false
	})
}

func isBareLabel(cell string) bool {
	label := strings.ToLower(strings.TrimSuffix(cell, ":"))
	return slices.Contains(totalWords, label) || label == "grand total" || label == "total général"
}

// A candidate is a row that may be a total, set against a row of data beside it. Cells that only repeat that row, as the
// name of their group does, count for nothing.
type candidate struct {
	labelled, bare bool
	figures        []sumCell // those after the label
	blanks         []int     // by column
	texts          int
}

type sumCell struct {
	figure
	column   int
	repeated bool
}

func newCandidate(row, data Row, label, width int) candidate {
	c := candidate{labelled: label >= 0, bare: isBareLabel(row.Cell(label))}
	for column := range width {
		cell := row.Cell(column)
		repeated := cell == data.Cell(column)
		switch f, isFigure := figureOf(cell); {
		case isFigure && column > label:
			c.figures = append(c.figures, sumCell{f, column, repeated})
		case repeated || column == label:
		case cell == "":
			c.blanks = append(c.blanks, column)
		default:
			c.texts++
		}
	}
	return c
}

// groupStart returns the index of the tally from which the row sums the data, or -1.
func (c candidate) groupStart(starts []tally, end tally) int {
	reach := 1 // without a label, a wider search would find sums by chance
	if c.labelled {
		reach = 400 // groups, as the days of a year are; it keeps the work linear
	}
	for at := len(starts) - 1; at > 0 && at >= len(starts)-reach; at-- {
		if c.sums(starts[at], end) {
			return at
		}
	}
	if c.sums(starts[0], end) {
		return 0
	}
	return -1
}

// sums reports whether the row has the sums of the data between two tallies. With a bare label or a blank, it may
// also have other figures, such as an average.
func (c candidate) sums(start, end tally) bool {
	var sums, others int
	for _, cell := range c.figures {
		if cell.isDifference(start.sums[cell.column], end.sums[cell.column]) {
			sums++
		} else if !cell.repeated {
			others++
		}
	}
	switch {
	case sums == 0:
		return false
	case end.rows-start.rows == 1: // a year or a quantity may well be that of the row above
		return c.labelled && others == 0
	case c.labelled:
		return others == 0 || c.blanks != nil || c.bare
	}
	return others == 0
}

// standsApart reports whether the last row leaves a cell blank that every row of data fills.
func standsApart(rows []Row, candidates map[int]candidate) bool {
	return slices.ContainsFunc(candidates[len(rows)-1].blanks, func(column int) bool {
		for i, row := range rows {
			if _, mayBeTotal := candidates[i]; !mayBeTotal && row.Cell(column) == "" {
				return false
			}
		}
		return true
	})
}
