// Package export writes a table whole, as CSV or NDJSON, one row at a time.
package export

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/server/internal/jsonscan"
	"github.com/sugra-go/sugra-api-mcp/server/internal/outline"
)

// ErrTooWide says that a table has more columns than a file may.
var ErrTooWide = errors.New("the records have too many different keys to be one table")

// byteOrderMark tells Excel that a file is UTF-8. It is written only where that matters, since other programs take it
// for a part of the first column's name.
const byteOrderMark = "\uFEFF"

// survey reads every row, since the header must name columns that only the last row has.
func survey(grid *outline.Grid) (names []string, beyondASCII bool, err error) {
	for row := range grid.All() {
		for _, cell := range row.Cells {
			beyondASCII = beyondASCII || jsonscan.IsString(cell) && !isASCII(jsonscan.Unquote(cell)) || jsonscan.IsContainer(cell) && !isASCII(cell)
		}
	}
	for _, column := range grid.Columns() {
		names, beyondASCII = append(names, column.Name), beyondASCII || !isASCII([]byte(column.Name))
	}
	if grid.TooWide {
		return nil, false, ErrTooWide
	}
	return names, beyondASCII, nil
}

func isASCII(text []byte) bool {
	return !bytes.ContainsFunc(text, func(r rune) bool { return r > 0x7F })
}

// CSV writes a header and every row, and returns the number of rows. It writes nothing if it fails with ErrTooWide.
func CSV(w io.Writer, grid *outline.Grid) (rows int, err error) {
	names, beyondASCII, err := survey(grid)
	if err != nil || len(names) == 0 {
		return 0, err
	}
	if beyondASCII {
		if _, err := io.WriteString(w, byteOrderMark); err != nil {
			return 0, err
		}
	}
	out, record := csv.NewWriter(w), make([]string, len(names))
	write := func() error {
		if len(record) == 1 && record[0] == "" { // an empty line would be no row to most readers
			out.Flush()
			_, err := io.WriteString(w, "\"\"\n")
			return err
		}
		return out.Write(record)
	}
	for i, name := range names {
		record[i] = Inert(name)
	}
	if err := write(); err != nil {
		return 0, err
	}
	for row := range grid.All() {
		for i := range record {
			record[i] = cellText(row.Cell(i))
		}
		if err := write(); err != nil {
			return rows, err
		}
		rows++
	}
	out.Flush()
	return rows, out.Error()
}

func cellText(cell []byte) string {
	switch {
	case jsonscan.IsNull(cell):
		return ""
	case !jsonscan.IsString(cell) || cell[1] == '-' && outline.Digits(cell) != nil:
		return string(jsonscan.Unquote(cell))
	}
	return Inert(string(jsonscan.Unquote(cell)))
}

// Inert puts an apostrophe before text that a spreadsheet would run as a formula.
func Inert(text string) string {
	for _, c := range text {
		switch c {
		case ' ', '\n':
			continue
		case '=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠':
			return "'" + text
		}
		break
	}
	return text
}

// NDJSON writes every row as a flat object on a line of its own, and returns the number of rows.
func NDJSON(w io.Writer, grid *outline.Grid) (rows int, err error) {
	names, _, err := survey(grid)
	if err != nil {
		return 0, err
	}
	keys := make([][]byte, len(names))
	for i, name := range names {
		keys[i], _ = jsontext.AppendQuote(nil, name) // names come from valid text
	}
	out, line := bufio.NewWriter(w), []byte(nil)
	for row := range grid.All() {
		line = append(line[:0], '{')
		for i, cell := range row.Cells {
			if cell != nil {
				line = append(append(append(append(line, keys[i]...), ':'), cell...), ',')
			}
		}
		line = append(bytes.TrimSuffix(line, []byte(",")), "}\n"...)
		if _, err := out.Write(line); err != nil {
			return rows, err
		}
		rows++
	}
	return rows, out.Flush()
}
