package spec_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/spec"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

func parse(t *testing.T, version, operation, schemas string) *model.Operation {
	t.Helper()
	ops, err := spec.Parse(fmt.Appendf(nil, `{"openapi": %q, "paths": {"/a": {"post": {"operationId": "a", %s}}}, "components": {"schemas": {%s}}}`,
		version, operation, schemas))
	if err != nil {
		t.Fatal(err)
	}
	return ops[0]
}

func body(schema string) string {
	return `"requestBody": {"content": {"application/json": {"schema": ` + schema + `}}}`
}

func TestSpellingsOfAParameter(t *testing.T) {
	const schemas = `"Unit": {"type": "string", "enum": ["m", "ft"]}`
	const unit = `{"$ref": "#/components/schemas/Unit"}`
	for want, spellings := range map[string][]string{
		`{"type":"integer","default":5,"maximum":10}`: {
			`{"type": "integer", "default": 5, "maximum": 10}`,
			`{"type": ["null", "integer"], "default": 5.0, "maximum": 1e1}`,
			`{"anyOf": [{"type": "integer", "maximum": 10.0}, {"type": "null"}], "default": 5}`,
			`{"oneOf": [{"type": "null"}, {"type": "integer"}], "maximum": 10, "default": 5, "title": "N"}`,
			`3.0 {"type": "integer", "nullable": true, "default": 5, "maximum": 10}`,
		},
		`{"type":"string","enum":["m","ft"],"default":"m"}`: {
			`{"enum": ["m", "ft", null], "default": "m"}`,
			`{"$ref": "#/components/schemas/Unit", "default": "m"}`,
			`{"allOf": [` + unit + `], "default": "m"}`,
			`{"anyOf": [` + unit + `, {"type": "null"}], "default": "m"}`,
		},
		`{"type":"string","enum":["m"]}`: {`{"const": "m"}`, `{"type": "string", "const": "m", "enum": ["m"], "default": null}`},
		`{"type":"number","exclusiveMinimum":0}`: {
			`{"type": "number", "exclusiveMinimum": 0}`,
			`3.0 {"type": "number", "minimum": 0, "exclusiveMinimum": true}`,
		},
		`{"type":"array","items":{"type":"string"}}`: {
			`{"type": "array", "items": {}}`,
			`{"anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "null"}]}`,
		},
		`{"type":"string"}`:               {`{}`, `{"type": "object"}`, `{"anyOf": [{"type": "integer"}, {"type": "string"}]}`},
		`{"type":"string","default":"7"}`: {`{"anyOf": [{"type": "integer"}, {"type": "string"}], "default": 7}`},
	} {
		for _, spelling := range spellings {
			version := "3.1.0"
			if rest, old := strings.CutPrefix(spelling, "3.0 "); old {
				version, spelling = "3.0.3", rest
			}
			op := parse(t, version, `"parameters": [{"name": "p", "in": "query", "schema": `+spelling+`}]`, schemas)
			if got, _ := op.Params[0].Schema.MarshalJSON(); string(got) != want {
				t.Errorf("%s gives %s, want %s", spelling, got, want)
			}
		}
	}
}

func TestWrapperRestatesAProperty(t *testing.T) {
	op := parse(t, "3.1.0", body(`{"allOf": [{"$ref": "#/components/schemas/Base"}], "required": ["b"], "properties": {"a": {"type": "integer"}}}`),
		`"Base": {"type": "object", "required": ["a"], "properties": {"a": {"type": "number"}, "b": {"type": "string"}}}`)
	const want = `{"type":"object","properties":{"a":{"type":"integer"},"b":{"type":"string"}},"required":["a","b"]}`
	if got, _ := op.Body.MarshalJSON(); string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// Twelve models that all refer to each other unfold in 11! ways.
func TestCyclicModelsEndInAnOpenObject(t *testing.T) {
	var references, schemas []string
	for i := range 12 {
		references = append(references, fmt.Sprintf(`"m%d": {"$ref": "#/components/schemas/M%[1]d"}`, i))
	}
	for i := range references {
		schemas = append(schemas, fmt.Sprintf(`"M%d": {"type": "object", "properties": {%s}}`, i, strings.Join(references, ",")))
	}
	s := parse(t, "3.1.0", body(`{"$ref": "#/components/schemas/M0"}`), strings.Join(schemas, ",")).Body
	for _, name := range []string{"m1", "m2", "m3", "m4"} {
		s = &s.Properties.Find(name).Schema
	}
	if s.Type != model.Object || s.Properties != nil {
		t.Errorf("the fifth level is %+v, want an open object", s)
	}
}

func TestAFlawedResponseStopsNothing(t *testing.T) {
	op := parse(t, "3.1.0", `"responses": {"200": {"content": {"application/json": {"schema": {"type": "tuple", "widget": 1}}}}}`, "")
	if op.ID != "a" {
		t.Errorf("got %+v", op)
	}
}

func TestMalformedDocumentsAreErrors(t *testing.T) {
	const start = `{"openapi": "3.1.0", "paths": {"/a": `
	for _, document := range []string{
		``, `null`, `[]`, `{}`, `openapi: 3.1.0`, `{"openapi": 3.1}`, `{"openapi": "3.1.0"}`, `{"openapi": "3.1.0", "paths": []}`,
		start + `null}}`,
		start + `{"get": null}}}`,
		start + `{"$ref": "#/paths/~1a"}}}`,
		start + `{"get": {"operationId": "a", "parameters": [null]}}}}`,
		start + `{"get": {"operationId": "a", "parameters": [{}]}}}}`,
		start + `{"get": {"operationId": "a", "parameters": [{"name": "p", "in": "query", "schema": null}]}}}}`,
		start + `{"post": {"operationId": "a", ` + body(`{"properties": {"p": null}}`) + `}}}}`,
		start + `{"post": {"operationId": "a", ` + body(`{"anyOf": [null]}`) + `}}}}`,
		strings.Repeat("[", 100_000),
	} {
		if ops, err := spec.Parse([]byte(document)); err == nil {
			t.Errorf("%.200s gives %d operations, want an error", document, len(ops))
		}
	}
}
