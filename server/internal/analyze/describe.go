package analyze

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/lazyregexp"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

// MostParents is the most rows that are opened only to count or sum up the rows nested in them.
const MostParents = 2000

// A Table is what a reader needs to know to write SQL for one.
type Table struct {
	Name    string   `json:"name"`
	Path    string   `json:"path,omitzero"` // of the main table among several, whose name does not say which it is
	Rows    *int     `json:"rows,omitzero"` // nil where counting would take long
	Columns []string `json:"columns"`

	columns []column
}

// Describe lists an input's tables, the main one first. Their columns are those of a sample of the rows.
func Describe(input Input) (tables []Table) {
	relations := input.Dataset.Relations()
	for i, relation := range relations {
		t, grid := Table{Name: input.Name}, relation.Grid()
		if i > 0 {
			t.Name += "_" + relation.Name
		} else if len(relations) > 1 {
			t.Path = relation.Path()
		}
		if rows, ok := grid.Len(MostParents); ok {
			t.Rows = &rows
		}
		t.columns, _ = columnsOf(grid, grid.Sample())
		for _, c := range t.columns {
			t.Columns = append(t.Columns, c.name)
		}
		tables = append(tables, t)
	}
	return tables
}

// Within shortens a list of tables to about that many characters. A list of columns that is cut ends in a count.
func Within(tables []Table, chars int) []Table {
	const leastColumns = 3
	size := func(tables []Table) int { return rawjson.Chars(rawjson.Marshal(tables)) }
	short := tables
	for most := 64; size(short) > chars && len(tables) > 0; most = most * 3 / 4 {
		if most < leastColumns {
			most, tables = leastColumns+1, tables[:len(tables)-1]
		}
		short = slices.Clone(tables)
		for i, t := range short {
			if len(t.Columns) > most {
				short[i].Columns = append(t.Columns[:most:most], "... "+strconv.Itoa(len(t.Columns)-most)+" more")
			}
		}
	}
	return short
}

// Example returns a SELECT over the table that runs as it stands.
func (t Table) Example() string {
	figures := mainFigures(t.columns)
	if len(figures) == 0 {
		return "select count(*) from " + t.Name
	}
	figure, beside := quote(figures[0].name), ""
	for _, c := range t.columns {
		if c.name == dateColumn || c.sqlType == textType && beside == "" && c.name != "date_sent" {
			beside += quote(c.name) + ", "
		}
	}
	return "select " + beside + figure + " from " + t.Name + " order by " + figure + " desc limit 5"
}

var plainName = lazyregexp.New(`^[A-Za-z]+(_[A-Za-z0-9]+)+$`)

// quote uses backticks, which need no escape in JSON, unless a name is known not to be a keyword.
func quote(name string) string {
	if slices.Contains(calendar, name) || slices.Contains(usualFigures, name) || plainName().MatchString(name) && !strings.HasPrefix(strings.ToLower(name), "current_") {
		return name
	}
	return "`" + strings.ReplaceAll(name, "`", "``") + "`"
}
