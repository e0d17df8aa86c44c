package drift_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/drift"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/notes"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/project"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/spec"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// inputs is a project in which only the operation "a" has a note.
func inputs(t *testing.T, ops []*model.Operation, tools ...project.Definition) *project.Inputs {
	t.Helper()
	known, err := notes.Load(fstest.MapFS{"openapi/notes/a.yaml": {Data: []byte(
		"toolsets: {core: {description: C, fallback: true, tags: [X, Y]}, other: {description: O, tags: [Z]}}\noperations: {a: {reviewed: true}}")}})
	if err != nil {
		t.Fatal(err)
	}
	return &project.Inputs{Selection: project.Select(&spec.Spec{Operations: ops}, known, nil), Notes: known, Tools: &project.Tools{Definitions: tools}}
}

// compare takes the keys of an operation in two documents.
func compare(t *testing.T, id, was, now string) (*drift.Report, string) {
	t.Helper()
	method := "get"
	if strings.Contains(was+now, "requestBody") {
		method = "post"
	}
	parse := func(keys string) []*model.Operation {
		parsed, err := spec.Parse(fmt.Appendf(nil, `{"openapi": "3.1.0", "paths": {"/a": {%q: {%s}}}}`, method,
			strings.TrimSuffix(fmt.Sprintf(`"operationId": %q,%s`, id, keys), ",")))
		if err != nil {
			t.Fatal(err)
		}
		return parsed.Operations
	}
	report := drift.Compare(inputs(t, parse(was)), &spec.Spec{Operations: parse(now)})
	return report, report.Markdown(drift.MaxBytes)
}

func p(schema string) string {
	return `"parameters": [{"name": "p", "in": "query", "schema": {` + schema + `}}]`
}

func body(schema string) string {
	return `"requestBody": {"content": {"application/json": {"schema": {` + schema + `}}}}`
}

const (
	paramP = `{"name": "p", "in": "query", "schema": {}}`
	paramQ = `{"name": "q", "in": "query", "schema": {}}`
	both   = `"parameters": [` + paramP + "," + paramQ + `]`
)

func groups(keys string) string { return both + `, "x-sugra-required-groups": {` + keys + `}` }

func TestSameMeaningIsNoDrift(t *testing.T) {
	for _, pair := range [][2]string{
		{`"tags": ["X", "Z"]`, `"tags": ["Z", "X"]`},
		{both, `"parameters": [` + paramQ + "," + paramP + `]`},
		{p(`"enum": ["x", "y"]`), p(`"type": "string", "enum": ["y", "x"], "title": "P"`)},
		{p(`"type": "integer", "minimum": 1`), p(`"anyOf": [{"type": "null"}, {"minimum": 1.0, "type": "integer"}]`)},
		{groups(`"groups": [["p", "q"], ["q"]]`), groups(`"groups": [["q"], ["q", "p"]], "mutually_exclusive": false`)},
		{`"tags": ["X", "Y"], "x-sugra-keywords": ["k", "l"]`, `"tags": ["Y", "X"], "x-sugra-keywords": ["l", "k"]`},
		{`"description": "One two."`, `"description": "One\n  two.\n"`},
		{body(`"type": "object"`), body(`"type": "object", "additionalProperties": true`)},
		{``, `"x-other": 1, "responses": {"200": {"description": "OK"}}, "parameters": [{"name": "x-api-key", "in": "header", "schema": {}}]`},
	} {
		if report, text := compare(t, "a", pair[0], pair[1]); report.Drifted() {
			t.Errorf("%s\n%s\n%s", pair[0], pair[1], text)
		}
	}
}

// Each case is checked both ways, since undoing a change is a change too.
func TestChanges(t *testing.T) {
	const breaking, compatible = "Breaking changes", "Compatible changes"
	const required = `"parameters": [{"name": "p", "in": "query", "required": true, "schema": {}}]`
	item := func(keys string) string {
		return body(`"properties": {"list": {"type": "array", "items": {"properties": {"n": {` + keys + `}}}}}`)
	}
	for _, c := range []struct{ was, now, line, forward, back string }{
		{``, p(``), "`p` added, optional `string`", compatible, breaking},
		{``, required, "`p` added, required `string`", breaking, breaking},
		{p(``), required, "`p` now required", breaking, compatible},
		{p(`"type": "integer"`), p(`"type": "number", "minimum": 1`), "`p` type `integer` → `number`", breaking, breaking},
		{p(`"type": "string"`), p(`"type": "string", "format": "date"`), "`p` format none → `date`", breaking, compatible},
		{p(`"type": "integer", "default": 1`), p(`"type": "integer", "default": 2`), "`p` default `1` → `2`", breaking, breaking},
		{p(`"type": "integer"`), p(`"type": "integer", "default": 2`), "`p` default none → `2`", compatible, compatible},
		{p(``), p(`"enum": ["x"]`), "`p` now takes only `\"x\"`", breaking, compatible},
		{p(`"enum": ["x"]`), p(`"enum": ["y", "x"]`), "`p` also takes `\"y\"`", compatible, breaking},
		{item(`"minimum": 9`), item(`"minimum": 10`), "`body.list[].n` minimum `9` → `10`", breaking, compatible},
		{item(`"maximum": 9`), item(`"maximum": 10`), "`body.list[].n` maximum `9` → `10`", compatible, breaking},
		{item(``), item(`"exclusiveMinimum": 0`), "`body.list[].n` exclusive minimum none → `0`", breaking, compatible},
		{item(`"exclusiveMaximum": 1`), item(`"exclusiveMaximum": 0.5`), "`body.list[].n` exclusive maximum `1` → `0.5`", breaking, compatible},
		{item(``), item(`"minLength": 1`), "`body.list[].n` minimum length none → `1`", breaking, compatible},
		{item(`"maxLength": 8`), item(`"maxLength": 4`), "`body.list[].n` maximum length `8` → `4`", breaking, compatible},
		{item(`"minItems": 1`), item(`"minItems": 2`), "`body.list[].n` minimum items `1` → `2`", breaking, compatible},
		{item(``), item(`"maxItems": 2`), "`body.list[].n` maximum items none → `2`", breaking, compatible},
		{item(``), item(`"pattern": "^x"`), "`body.list[].n` pattern none → `^x`", breaking, compatible},
		{body(``), body(`"additionalProperties": false`), "`body` additionalProperties none → `false`", breaking, compatible},
		{``, body(``), "now declares a body", breaking, breaking},
		{body(``), strings.Replace(body(``), `{`, `{"required": true,`, 1), "now requires a body", breaking, compatible},
		{both, groups(`"groups": [["p"]]`), "required groups none → `p`", breaking, compatible},
		{groups(`"groups": [["p"]]`), groups(`"groups": [["p"], ["q"]]`), "required groups `p` → `p or q`", compatible, breaking},
		{groups(`"groups": [["p"], ["q"]]`), groups(`"groups": [["p"], ["q"]], "mutually_exclusive": true`), "required groups now exclude each other", breaking, compatible},
		{``, `"x-sugra-open-query": true`, "now takes undeclared query parameters", compatible, breaking},
		{``, `"deprecated": true`, "now deprecated", compatible, compatible},
		{`"tags": ["X"]`, `"tags": ["Y"]`, "tags `X` → `Y`", compatible, compatible},
	} {
		if report, text := compare(t, "a", c.was, c.now); !report.Drifted() || !strings.HasSuffix(text, "1 changed).\n\n### "+c.forward+" (1)\n\n- `a`: "+c.line+"\n") {
			t.Errorf("want only %s under %s, got\n%s", c.line, c.forward, text)
		}
		if report, text := compare(t, "a", c.now, c.was); !report.Drifted() || !strings.Contains(text, "### "+c.back+" (1)") {
			t.Errorf("want the reverse of %s under %s, got\n%s", c.line, c.back, text)
		}
	}
}

func TestWording(t *testing.T) {
	long := strings.Repeat("word ", 100)
	for _, c := range []struct{ id, was, now, want string }{
		{"a", p(``), `"summary": "New", ` + p(`"description": "New"`), "gain prose or examples: 1.\n"},
		{"a", `"summary": "Old"`, ``, "contradict no note: 1.\n"},
		{"a", p(`"examples": ["x"]`), p(`"examples": ["y"]`), "contradict no note: 1.\n"},
		{"unnoted", `"summary": "Old"`, `"summary": "New"`, "contradict no note: 1.\n"},
		{"a", `"summary": "Old"`, `"summary": "New", "description": "New"`, "- `a`: summary `Old` → `New`\n"},
		{"a", p(`"description": "Days"`), p(`"description": "Hours"`), "- `a`: `p` `Days` → `Hours`\n"},
		{"a", `"description": "` + long + `USD"`, `"description": "` + long + `EUR"`, "`… word word word word USD` → `… word word word word EUR`\n"},
	} {
		report, text := compare(t, c.id, c.was, c.now)
		listed := strings.Contains(text, "upstream wording changed")
		if !report.Drifted() || !strings.Contains(text, c.want) || listed != strings.Contains(c.want, "→") {
			t.Errorf("want %q, got\n%s", c.want, text)
		}
	}
}

func TestRoutesAndHeldBackOperations(t *testing.T) {
	type ops = []*model.Operation
	a, post := &model.Operation{ID: "a", Method: "GET", Path: "/a"}, &model.Operation{ID: "b", Method: "POST", Path: "/b"}
	for _, c := range []struct {
		was, now ops
		want     string
	}{
		{ops{a}, ops{{ID: "a", Method: "GET", Path: "/v2/a"}}, "- `a`: route `GET /a` → `GET /v2/a`\n"},
		{ops{a}, ops{{ID: "b", Method: "GET", Path: "/b"}}, "- `a`: removed, `GET /a`\n"},
		{ops{a, {ID: "entity_anchor_value", Method: "GET", Path: "/e"}}, ops{a}, "`sugra_entity_lookup`: `entity_anchor_value` is gone"},
		{ops{a}, ops{{ID: "a", Method: "GET", Path: "/a", Tags: []string{"Z"}}}, "Breaking changes (1)\n\n- `a`: toolset, and so Go package, `core` → `other`"},
		{ops{a}, ops{a, post}, "- `b`, `POST /b` (new)\n"},
		{ops{a, post}, ops{a}, "held back have changed, and now number 0"},
		{ops{a, post}, ops{a, {ID: "b", Method: "POST", Path: "/b", Params: model.Params{{Name: "p"}}}}, "## No drift"},
	} {
		if text := drift.Compare(inputs(t, c.was), &spec.Spec{Operations: c.now}).Markdown(drift.MaxBytes); !strings.Contains(text, c.want) {
			t.Errorf("want %q, got\n%s", c.want, text)
		}
	}
}

func TestMacroKeysThatComeAndGo(t *testing.T) {
	_, text := compare(t, "a",
		`"x-sugra-macro-keys": [{"key": "us/cpi", "title": "CPI", "freq": "monthly"}, {"key": "us/m3", "title": "M3"}]`,
		`"x-sugra-macro-keys": [{"key": "jp/gdp", "title": "GDP"}, {"key": "us/cpi", "title": "CPI", "freq": "annual"}]`)
	for _, want := range []string{
		"Breaking changes (1)\n\n- `a`: macro key `us/m3` removed\n", "macro key `jp/gdp` added: `GDP`", "macro key `us/cpi` frequency `monthly` → `annual`",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("want %q, got\n%s", want, text)
		}
	}
}
