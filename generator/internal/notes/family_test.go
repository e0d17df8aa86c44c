package notes_test

import (
	"io/fs"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/notes"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/project"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// newcomer returns a new operation on the route as the catalog has it, or nil.
func newcomer(known *notes.Notes, ops []*model.Operation, method, route string) *model.Operation {
	op := &model.Operation{ID: "newcomer", Method: method, Path: route, Summary: "Theirs", Params: model.Params{{Name: "cidr", In: model.InPath}}}
	kept, _ := known.Apply(append(slices.Clip(ops), op))
	if last := kept[len(kept)-1]; last.ID == op.ID {
		return last
	}
	return nil
}

func TestANewOperationInheritsWhatItsFamilyAgreesOn(t *testing.T) {
	var root fs.FS = fstest.MapFS{
		"openapi/notes/a.yaml": {Data: []byte(`
toolsets: {core: {description: All, fallback: true}}
defaults: {duration: &slow slow, forecast: true, institutions: [A], reviewed: true, parameters: {cidr: {description: A, kind: cidr, slashes: true}}}
operations: {a: {duration: *slow}}`)},
		"openapi/notes/b.yaml": {Data: []byte(`
defaults: {duration: slow, institutions: [B], parameters: {cidr: {description: B, kind: cidr, slashes: true}}}
operations: {b: {}}`)},
		"openapi/notes/c.yaml": {Data: []byte(`
defaults: {duration: slow, summary: Ours, institutions: [C]}
operations: {c: {}}`)},
		"openapi/notes/._a.yaml": {Data: []byte("\x00\x05\x16\x07 what macOS leaves beside a file")},
	}
	known, err := notes.Load(root)
	if err != nil {
		t.Fatal(err)
	}
	var ops []*model.Operation
	for _, id := range []string{"a", "b", "c"} {
		ops = append(ops, &model.Operation{ID: id, Method: "GET", Path: "/api/v1/net/" + id})
	}
	cidr := func(description string) model.Params {
		return model.Params{{Name: "cidr", In: model.InPath, Description: description, Kind: model.KindCIDR, Slashes: true}}
	}
	for route, want := range map[string]model.Operation{
		"/api/v1/net/new/{cidr}": {Duration: model.Slow, Params: cidr("")},
		"/api/v1/net/a/{cidr}":   {Duration: model.Slow, Params: cidr("A"), Institutions: []string{"A"}, Forecast: true},
		"/api/v1/net/c/{cidr}":   {Duration: model.Slow, Params: cidr(""), Institutions: []string{"C"}},
		"/api/v1/ne/{cidr}":      {Params: model.Params{{Name: "cidr", In: model.InPath}}},
	} {
		want.Summary, want.Description = "Theirs", "Theirs"
		identity := cmpopts.IgnoreFields(want, "ID", "Method", "Path", "Toolset")
		if diff := cmp.Diff(want, *newcomer(known, ops, "GET", route), identity); diff != "" {
			t.Errorf("%s (-want +got):\n%s", route, diff)
		}
	}
	if newcomer(known, ops, "POST", "/api/v1/net/a/{cidr}") != nil {
		t.Error("a new POST inherited its family's review")
	}
}

func TestANewNetworkOperationIsSlowAndTakesSlashes(t *testing.T) {
	in, err := project.Read(os.DirFS("../../.."))
	if err != nil {
		t.Fatal(err)
	}
	for _, route := range []string{"/api/v1/network/new/{cidr}", "/api/v1/network/prefix/{cidr}/new", "/api/v1/network/tor/{cidr}"} {
		if op := newcomer(in.Notes, in.Operations, "GET", route); op.Duration != model.Slow || !op.Params[0].Slashes {
			t.Errorf("%s: duration %q, slashes %v", route, op.Duration, op.Params[0].Slashes)
		}
	}
}
