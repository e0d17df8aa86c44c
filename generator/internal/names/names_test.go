package names_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/names"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// assign takes operations written "METHOD PATH ID INPUT...", and returns each name given by what it names.
func assign(lines []string, earlier names.Table) (names.Table, map[string]string) {
	var ops []*model.Operation
	for _, line := range lines {
		words := strings.Fields(line)
		op := &model.Operation{Method: words[0], Path: words[1], ID: words[2]}
		for _, name := range words[3:] {
			op.Params = append(op.Params, model.Param{Name: name})
		}
		ops = append(ops, op)
	}
	table, given := names.Assign(ops, earlier, func(id string) bool { return id == "noted" }), map[string]string{}
	for _, op := range ops {
		route := op.Method + " " + op.Path
		given[route], given[route+" Go"] = op.ID, table.Of(op).GoName()
		for _, p := range op.Params {
			given[route+" "+p.Name] = table.Of(op).Field("", p)
		}
	}
	return table, given
}

func TestClashes(t *testing.T) {
	for _, c := range []struct{ before, now, what, want string }{
		{"", "POST /a x; GET /a x", "POST /a", "x_post"},
		{"", "GET /a/ x; GET /a x", "GET /a/", "x_2"},
		{"", "GET /a/ x; GET /a x; GET /long x_2", "GET /a/", "x_3"},
		{"", "GET /a _noted; GET /long noted", "GET /a Go", "Noted2"},
		{"", "GET /a server", "GET /a Go", "Server2"},
		{"", "GET /a x startDate start_date", "GET /a startDate", "StartDate2"},
		{"GET /a/ x", "GET /a/ x; GET /a x", "GET /a/", "x"},
		{"GET /a/ x; GET /a x", "GET /a/ x", "GET /a/", "x_2"},
		{"GET /a x startDate", "GET /a x startDate start_date", "GET /a startDate", "StartDate"},
		{"GET /a x", "GET /a post_x; POST /a post_x", "GET /a", "x"},
		{"GET /a x", "GET /a y", "GET /a", "y"},
	} {
		split := func(text string) []string { return strings.FieldsFunc(text, func(r rune) bool { return r == ';' }) }
		earlier, _ := assign(split(c.before), nil)
		if _, given := assign(split(c.now), earlier); given[c.what] != c.want {
			t.Errorf("%q, then %q: %s is %s, want %s", c.before, c.now, c.what, given[c.what], c.want)
		}
	}
}

func TestNewcomersRenameNothing(t *testing.T) {
	spelling := rapid.SampledFrom([]string{"a", "_a", "A", "a_2", "a2", "a_post", "a_b", "aB", "a-b", "client"})
	rapid.Check(t, func(t *rapid.T) {
		var before, after []string
		for i := range rapid.IntRange(1, 8).Draw(t, "operations") {
			head := fmt.Sprintf("%s /%d %s ", []string{"GET", "POST"}[i%2], i/2, spelling.Draw(t, "id"))
			inputs := rapid.SliceOfNDistinct(spelling, 0, 4, rapid.ID).Draw(t, "inputs")
			if i%2 == 1 {
				inputs = nil // a POST without a note has no client
			}
			if rapid.Bool().Draw(t, "old") {
				before = append(before, head+strings.Join(inputs[:len(inputs)/2], " "))
			}
			after = append(after, head+strings.Join(inputs, " "))
		}
		earlier, was := assign(before, nil)
		table, now := assign(after, earlier)
		for what, name := range was {
			if now[what] != name {
				t.Fatalf("%s went from %s to %s", what, name, now[what])
			}
		}
		seen := map[string]bool{}
		for _, e := range table {
			if seen["id "+e.ID] || seen[e.GoName()] {
				t.Fatalf("a name is given twice in %s", table.JSON())
			}
			seen["id "+e.ID], seen[e.GoName()] = true, true
		}
		slices.Reverse(after)
		for _, from := range []names.Table{earlier, table} {
			if _, again := assign(after, from); !maps.Equal(again, now) {
				t.Fatalf("another run gave %v after %v", again, now)
			}
		}
	})
}
