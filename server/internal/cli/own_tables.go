package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/spf13/cobra"

	"github.com/sugra-go/sugra-api-mcp/server/internal/analyze"
	"github.com/sugra-go/sugra-api-mcp/server/internal/engine"
	"github.com/sugra-go/sugra-api-mcp/server/internal/jsontree"
	"github.com/sugra-go/sugra-api-mcp/server/internal/render/file"
	"github.com/sugra-go/sugra-api-mcp/server/internal/screening"
	"github.com/sugra-go/sugra-api-mcp/server/internal/sheet"
	"github.com/sugra-go/sugra-api-mcp/server/internal/table"
	"github.com/sugra-go/sugra-api-mcp/server/internal/table/formats"
)

const dayFirst, monthFirst = string(screening.DayFirst), string(screening.MonthFirst)

// ownTables are the flags that make the user's files tables for SQL.
type ownTables struct {
	named    []string // NAME=FILE
	sheets   []string // SHEET, or NAME=SHEET
	encoding string
	dates    string
}

func (o *ownTables) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&o.named, "table", nil, "make a CSV, workbook, JSON or NDJSON file a table for SQL, as `NAME=FILE`; repeat it for several")
	flags.StringArrayVar(&o.sheets, "sheet", nil, "the `name` of the workbook's sheet, or TABLE=SHEET for one of several tables")
	flags.StringVar(&o.encoding, "encoding", "", "the `name` of the files' encoding, such as windows-1252, if it is not UTF-8")
	flags.StringVar(&o.dates, "dates", "", "how to read 01/02/2024 in the files: "+dayFirst+" or "+monthFirst)
	completeFlag(cmd, "dates", dayFirst, monthFirst)
}

// read reads every file. output is the one that the command will replace.
func (o *ownTables) read(cmd *cobra.Command, a *app, output string) (tables []analyze.Input, err error) {
	if o.dates != "" && o.dates != dayFirst && o.dates != monthFirst {
		return nil, fmt.Errorf("--dates must be %s or %s", dayFirst, monthFirst)
	}
	for _, word := range o.named {
		tableName, path, _ := strings.Cut(word, "=")
		tableName = strings.ToLower(tableName)
		switch {
		case path == "" || !engine.IsTableName(tableName):
			return nil, fmt.Errorf("--table %s must be NAME=FILE, with a name of letters, digits and underscores, as in invoices=invoices.xlsx", word)
		case slices.ContainsFunc(tables, func(t analyze.Input) bool { return t.Name == tableName }):
			return nil, fmt.Errorf("--table names %s twice", tableName)
		case isSameFile(path, output):
			return nil, fmt.Errorf("the result would replace the table %s: give --output another name", path)
		}
		content, err := a.readInput(path)
		if err != nil {
			return nil, err
		}
		reading, remark, err := o.parse(tableName, path, content)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if remark != "" {
			note(cmd, "%s: %s", path, remark)
		}
		tables = append(tables, analyze.Input{Name: tableName, Reading: reading})
	}
	return tables, nil
}

// parse reads a file as a table. remark is empty unless the file has rows that are no plain data.
func (o *ownTables) parse(tableName, path string, content []byte) (reading *table.Reading, remark string, err error) {
	known := table.Conventions{DayFirst: o.dates == dayFirst, MonthFirst: o.dates == monthFirst}
	var reply *table.Reply
	if isJSON(path, content) {
		reply, err = o.parseJSON(content, file.Named(formatOf(path)) != nil)
	} else {
		var grid sheet.Table
		if grid, err = o.parseGrid(tableName, content); err != nil {
			return nil, "", err
		}
		remark = remarkOn(grid)
		grid.SpellSerials()
		known.MayGroupByDots = grid.Delimiter == ';'
		reply, err = table.OfRows(grid.Header, cellsOf(grid, sheet.IsWorkbook(content)))
	}
	if err != nil {
		return nil, "", err
	}
	reading = table.ReadOwn(reply, known)
	for _, c := range reading.Main().Columns {
		if c.HasOpenDates() { // as text, they would be compared and joined wrongly
			return nil, "", fmt.Errorf("the column %s %s: give --dates %s or --dates %s", c.Name, c.Doubt, dayFirst, monthFirst)
		}
	}
	return reading, remark, nil
}

// remarkOn says which rows of a file are no plain data.
func remarkOn(grid sheet.Table) string {
	var remarks []string
	if grid.LeftOut != nil {
		remarks = append(remarks, "units, totals and footnotes are left out: "+nameRows(grid.LeftOut))
	}
	if grid.Totals != nil {
		remarks = append(remarks, "some rows hold the sums of others, so keep them out of a sum: "+nameRows(grid.Totals))
	}
	return strings.Join(remarks, "; ")
}

func nameRows(rows []sheet.Row) string {
	const most = 5
	var names []string
	for _, row := range rows[:min(len(rows), most)] {
		names = append(names, fmt.Sprintf("line %d (%.60s)", row.Line, strings.Join(strings.Fields(strings.Join(row.Cells, " ")), " ")))
	}
	if len(rows) > most {
		names = append(names, fmt.Sprintf("and %d more", len(rows)-most))
	}
	return strings.Join(names, ", ")
}

// isJSON goes by the file's name, and by its start where that says nothing, as for a pipe.
func isJSON(path string, content []byte) bool {
	if format := formatOf(path); format != "" && format != formatText {
		return format == formatJSON || format == formatNDJSON
	}
	start := bytes.TrimLeft(content, "\uFEFF \t\r\n")
	return filepath.Ext(path) != ".tsv" && (bytes.HasPrefix(start, []byte("{")) || bytes.HasPrefix(start, []byte("[")))
}

// parseJSON reads one value, or several in a row as the rows of a table.
func (o *ownTables) parseJSON(content []byte, isLines bool) (*table.Reply, error) {
	text, err := sheet.Text(content, sheet.Options{Encoding: o.encoding})
	if err != nil {
		return nil, err
	}
	var values [][]byte
	decoder := jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowDuplicateNames(true))
	for {
		value, err := decoder.ReadValue()
		if errors.Is(err, io.EOF) {
			break
		} else if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
			return nil, fmt.Errorf("line %d is not valid JSON: %w", 1+strings.Count(text[:min(int(syntax.ByteOffset), len(text))], "\n"), syntax.Err)
		} else if err != nil {
			return nil, err
		}
		values = append(values, value.Clone())
	}
	if values == nil {
		return nil, errors.New("is empty")
	}
	whole := values[0]
	if isLines || len(values) > 1 {
		whole = slices.Concat([]byte("["), bytes.Join(values, []byte(",")), []byte("]"))
	}
	parsed, err := jsontree.Parse(whole)
	if err != nil {
		return nil, err
	}
	return table.NewReply(parsed), nil
}

// parseGrid reads a CSV or a workbook. Of several sheets it takes the one that is named like the table, or the only one
// of data in a workbook that this program wrote.
func (o *ownTables) parseGrid(tableName string, content []byte) (sheet.Table, error) {
	options := sheet.Options{Encoding: o.encoding}
	if sheet.IsWorkbook(content) {
		options.Sheet = o.sheetFor(tableName)
	}
	grid, err := sheet.ReadTable(content, options)
	several, ok := errors.AsType[sheet.SheetsError](err)
	switch {
	case !ok:
		return grid, err
	case slices.ContainsFunc(several.Names, func(name string) bool { return strings.EqualFold(name, tableName) }):
		options.Sheet = tableName
	case len(several.Names) == 2 && several.Names[1] == file.AboutSheet:
		options.Sheet = several.Names[0]
	default:
		return grid, err
	}
	return sheet.ReadTable(content, options)
}

func (o *ownTables) sheetFor(tableName string) (name string) {
	for _, word := range o.sheets {
		of, own, isForOne := strings.Cut(word, "=")
		if !isForOne {
			name = word
		} else if strings.EqualFold(of, tableName) {
			return own
		}
	}
	return name
}

// cellsOf returns a grid's cells as JSON values. A workbook's numbers come with a dot whatever its language, so a
// column of them needs no reading as text.
func cellsOf(grid sheet.Table, isWorkbook bool) [][]jsontree.Raw {
	rows := make([][]jsontree.Raw, len(grid.Rows))
	for i := range rows {
		rows[i] = make([]jsontree.Raw, len(grid.Header))
	}
	for column := range grid.Header {
		hasText := slices.ContainsFunc(grid.Rows, func(row []string) bool { return row[column] != "" && !formats.IsPlain(row[column]) })
		hasFraction := slices.ContainsFunc(grid.Rows, func(row []string) bool { return strings.Contains(row[column], ".") })
		for i, row := range grid.Rows {
			if cell := row[column]; isWorkbook && hasFraction && !hasText || cell == "" {
				rows[i][column] = jsontree.Raw(cell)
			} else {
				rows[i][column] = jsontree.Quote(sheet.Unguard(cell))
			}
		}
	}
	return rows
}
