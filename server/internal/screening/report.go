package screening

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

// A Report has a row for each name, in the order given.
type Report []Row

// A Row is one name and what is known of it.
type Row struct {
	Subject
	Verdict
	ScreenedAt string
	Note       string
}

const (
	staleNote     = "the list was stale"
	partialNote   = "the API's coverage was partial"
	noteSeparator = "; "
)

func (row *Row) addNote(note string) {
	if !strings.Contains(row.Note, note) {
		row.Note = strings.TrimPrefix(row.Note+noteSeparator+note, noteSeparator)
	}
}

// Remark is the row's note, or else why its name cannot be sent.
func (row Row) Remark() string {
	if row.Note != "" || row.Status.IsVerdict() {
		return row.Note
	}
	return row.unsendable()
}

type textColumn struct {
	name  string
	value *string
}

// columns is the report's format, both to write and to read. The score, which is no text, has no value here.
func (row *Row) columns() []textColumn {
	return []textColumn{
		{"name", &row.Name}, {"status", (*string)(&row.Status)}, {"matched_name", &row.MatchedName}, {"score", nil},
		{"list", &row.List}, {"program", &row.Program}, {"source_id", &row.SourceID}, {"list_date", &row.ListDate},
		{"screened_at", &row.ScreenedAt}, {"country", &row.Country}, {"dob", &row.DOB}, {"note", &row.Note},
	}
}

// MarshalJSON writes every column, with null for those that are empty.
func (row Row) MarshalJSON() ([]byte, error) {
	row.Note = row.Remark()
	var object rawjson.Object
	for _, column := range row.columns() {
		value := jsontext.Value("null")
		if column.value == nil && row.Score != nil {
			value = row.Score
		} else if column.value != nil && *column.value != "" {
			value = rawjson.Quote(*column.value)
		}
		object = append(object, rawjson.Member{Name: column.name, Value: value})
	}
	return object.JSON(), nil
}

// Counts says how many rows have each status.
func (r Report) Counts() (counts Counts) {
	for _, row := range r {
		counts.Add(row.Status)
	}
	return counts
}

// Reset drops every verdict.
func (r Report) Reset() {
	for i, row := range r {
		notes := slices.DeleteFunc(strings.Split(row.Note, noteSeparator), func(note string) bool { return note == staleNote || note == partialNote })
		r[i] = newRow(row.Subject)
		r[i].Note = strings.Join(notes, noteSeparator)
	}
}

// isReportHeader asks for several columns, since a vendor list may have a "status" of its own that says "clear".
func isReportHeader(header []string) bool {
	return !slices.ContainsFunc([]string{"name", "status", "matched_name", "screened_at"}, func(name string) bool {
		return !slices.Contains(header, name)
	})
}

// readRow takes a verdict only with its time, so that a status typed in by hand is screened again.
func readRow(cell func(column string) string) Row {
	var row Row
	for _, column := range row.columns() {
		if column.value != nil {
			*column.value = cell(column.name)
		}
	}
	if row.Score = jsontext.Value(cell("score")); len(row.Score) == 0 {
		row.Score = nil
	} else if row.Score.Kind() != '0' || !row.Score.IsValid() {
		row.Score = rawjson.Quote(cell("score"))
	}
	if !row.Status.IsVerdict() || row.ScreenedAt == "" {
		row.Verdict, row.ScreenedAt = Verdict{Status: NotScreened}, ""
	}
	return row
}

const fromReport = "from an earlier report"

// readTableReport also takes a report that a spreadsheet has saved again, in its own way of writing dates.
func readTableReport(t table, order DateOrder) (List, error) {
	order, err := settleOrder(t.rows, slices.Index(t.header, "dob"), order)
	list := List{Origin: fromReport, IsReport: true}
	for _, r := range t.rows {
		row := readRow(func(column string) string { return unguarded(r.cell(slices.Index(t.header, column))) })
		row.DOB = readDate(row.DOB, order)
		list.Report = append(list.Report, row)
	}
	return list, err
}

// unguarded takes off the apostrophe that keeps a spreadsheet from running text as a formula.
func unguarded(cell string) string {
	if rest, ok := strings.CutPrefix(cell, "'"); ok && strings.IndexAny(rest, "=+-@＝＋－＠") == 0 {
		return rest
	}
	return cell
}

var errNoReport = errors.New("is JSON, but not a screening report: give a CSV, or one name a line")

// readJSONReport reads {"data": [rows]}, a list of rows, or a row on each line.
func readJSONReport(text string) (List, error) {
	list := List{Origin: fromReport, IsReport: true}
	decoder := jsontext.NewDecoder(strings.NewReader(text))
	for {
		value, err := decoder.ReadValue()
		if errors.Is(err, io.EOF) {
			return list, nil
		} else if err != nil {
			return List{}, errNoReport
		}
		if object, _ := rawjson.ParseObject(value); object.Get("data") != nil {
			value = object.Get("data")
		}
		rows, err := rawjson.ParseArray(value)
		if err != nil {
			rows = []jsontext.Value{value}
		}
		for _, row := range rows {
			object, _ := rawjson.ParseObject(row)
			if object.Get("name") == nil || object.Get("status") == nil {
				return List{}, errNoReport
			}
			list.Report = append(list.Report, readRow(func(column string) string { return textOf(object.Get(column)) }))
		}
	}
}

func textOf(value jsontext.Value) string {
	if value.Kind() == '0' {
		return string(value)
	}
	text, _ := rawjson.Text(value)
	return text
}
