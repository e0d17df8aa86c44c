package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/term"

	"github.com/sugra-go/sugra-api-mcp/server/internal/args"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

// A table shows some keys of the records in one of a result's lists.
type table struct {
	list    string
	columns []string
}

// show prints compact JSON for programs. A terminal gets the tables, or else indented JSON.
func show(w io.Writer, result jsontext.Value, tables []table) error {
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		if tables != nil {
			return printTables(w, result, tables)
		}
		if err := result.Indent(jsontext.WithIndent("  ")); err != nil {
			return err
		}
	}
	_, err := fmt.Fprintf(w, "%s\n", []byte(result))
	return err
}

func printTables(w io.Writer, result jsontext.Value, tables []table) error {
	object, _ := rawjson.ParseObject(result)
	aligned := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for i, t := range tables {
		if i > 0 {
			fmt.Fprintln(aligned)
		}
		fmt.Fprintln(aligned, strings.ToUpper(strings.Join(t.columns, "\t")))
		records, _ := rawjson.ParseArray(object.Get(t.list))
		for _, text := range records {
			record, _ := rawjson.ParseObject(text)
			var cells []string
			for _, column := range t.columns {
				cells = append(cells, cell(record.Get(column)))
			}
			fmt.Fprintln(aligned, strings.Join(cells, "\t"))
		}
	}
	if hint, ok := rawjson.Text(object.Get("hint")); ok {
		fmt.Fprintln(aligned, hint)
	}
	return aligned.Flush()
}

func cell(value jsontext.Value) string {
	items, err := rawjson.ParseArray(value)
	if err != nil {
		text, _ := args.Text(value)
		return text
	}
	var texts []string
	for _, item := range items {
		texts = append(texts, cell(item))
	}
	return strings.Join(texts, ",")
}
