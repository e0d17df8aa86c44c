// Package names gives each operation an id and a Go name of its own, and each input a Go name.
//
// A document's names can clash: /a beside /a/, or start_date beside startDate. Which of two came first is not in the
// document, so the names given are recorded, and the next run keeps them.
package names

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/spec"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// A Table holds the names given, by spec.Route.
type Table map[string]Entry

// An Entry is the names of one operation. It leaves out those that follow from the id or from an input's name.
type Entry struct {
	ID     string            `json:"id"`
	SpecID string            `json:"spec_id,omitempty"` // the document's id, if another operation has that
	Go     string            `json:"go,omitempty"`
	Fields map[string]string `json:"fields,omitempty"` // Go names, by the input's place
}

// GoName is the operation's name in the client.
func (e Entry) GoName() string { return cmp.Or(e.Go, Exported(e.ID)) }

// Of returns an operation's names.
func (t Table) Of(op *model.Operation) Entry { return t[spec.Route(op)] }

// Assign makes the operations' ids unique and sorts the operations by them. Names in earlier are kept while the
// route and the document's id stay the same. Of newcomers that clash, one with a note goes first, then a GET, then
// the shorter path.
func Assign(ops []*model.Operation, earlier Table, hasNote func(id string) bool) Table {
	rank := func(op *model.Operation) int { return 2*count(!hasNote(op.ID)) + count(op.Method != http.MethodGet) }
	slices.SortFunc(ops, func(a, b *model.Operation) int {
		return cmp.Or(rank(a)-rank(b), len(a.Path)-len(b.Path), strings.Compare(spec.Route(a), spec.Route(b)))
	})
	methodCount := map[[2]string]int{} // by path and id
	for _, op := range ops {
		methodCount[[2]string{op.Path, op.ID}]++
	}
	kept := make([]Entry, len(ops))
	ids := make([]claim, len(ops))
	for i, op := range ops {
		// A handler with several methods has the id of any one of them, so that is no renaming.
		if e := earlier.Of(op); cmp.Or(e.SpecID, e.ID) == op.ID || methodCount[[2]string{op.Path, op.ID}] > 1 {
			kept[i] = e
		}
		ids[i] = claim{earlier: kept[i].ID, wanted: op.ID, separator: "_"}
		if op.Method != http.MethodGet {
			ids[i].second = op.ID + "_" + strings.ToLower(op.Method)
		}
	}
	givenIDs := settle(ids)

	goNames := make([]claim, len(ops))
	for i, op := range ops {
		goNames[i] = claim{wanted: Exported(givenIDs[i]), uses: func(name string) []string { return variants(op, name) }}
		if kept[i].ID == givenIDs[i] {
			goNames[i].earlier = kept[i].GoName()
		}
	}
	table := Table{}
	for i, goName := range settle(goNames, clientFields...) {
		op := ops[i]
		e := Entry{ID: givenIDs[i], SpecID: unless(op.ID, givenIDs[i]), Go: unless(goName, goNames[i].wanted), Fields: map[string]string{}}
		op.ID = e.ID
		if op.Method == http.MethodGet || hasNote(op.ID) { // the others reach no client
			e.addFields("", &model.Schema{Properties: op.Params}, kept[i])
			e.addFields(Body, op.Body, kept[i])
		}
		table[spec.Route(op)] = e
	}
	slices.SortFunc(ops, func(a, b *model.Operation) int { return strings.Compare(a.ID, b.ID) })
	return table
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// unless returns name, or nothing if it is the usual one.
func unless(name, usual string) string {
	if name == usual {
		return ""
	}
	return name
}

// Check refuses a name that no run could have given, since names go into Go code as they are.
func (t Table) Check() error {
	for _, route := range slices.Sorted(maps.Keys(t)) {
		e := t[route]
		if !spec.IsID(e.ID) {
			return fmt.Errorf("%s: the id %q is not one word of letters, digits, _, . and -", route, e.ID)
		}
		for _, name := range append(slices.Sorted(maps.Values(e.Fields)), e.GoName()) {
			if name != Exported(name) {
				return fmt.Errorf("%s: %q is not a Go name of letters and digits that begins with a capital", route, name)
			}
		}
	}
	return nil
}

// JSON writes one operation a line, so that a diff shows what came and went.
func (t Table) JSON() []byte {
	var lines []string
	for _, route := range slices.Sorted(maps.Keys(t)) {
		// Strings that were decoded from JSON cannot fail to encode.
		member, _ := json.Marshal(Table{route: t[route]}, json.Deterministic(true), jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true))
		lines = append(lines, "  "+string(member[1:len(member)-1]))
	}
	return []byte("{\n" + strings.Join(lines, ",\n") + "\n}\n")
}
