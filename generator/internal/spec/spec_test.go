package spec_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"pgregory.net/rapid"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/spec"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

func parse(t *testing.T, version, operation, schemas string) *model.Operation {
	t.Helper()
	parsed, err := spec.Parse(fmt.Appendf(nil, `{"openapi": %q, "paths": {"/a": {"post": {"operationId": "a", %s}}}, "components": {"schemas": {%s}}}`,
		version, operation, schemas))
	if err != nil {
		t.Fatal(err)
	}
	if len(parsed.Unservable) > 0 {
		t.Fatal(parsed.Unservable)
	}
	return parsed.Operations[0]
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
			`{"type": "integer", "default": 5, "maximum": 10, "minimum": "1", "maxLength": -1, "max_items": 5, "examples": {"a": 1}, "required": true, "not": 3}`,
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
		strings.Repeat("[", 100_000),
	} {
		if parsed, err := spec.Parse([]byte(document)); err == nil {
			t.Errorf("%.200s gives %d operations, want an error", document, len(parsed.Operations))
		}
	}
}

func TestBadMacroKeysAreSkipped(t *testing.T) {
	op := parse(t, "3.1.0", `"x-sugra-macro-keys": [null, 3, "us/gdp", {"key": "cpi", "title": "T"}, {"key": "us/a/b", "title": "T"},
		{"key": "us/m1"}, {"key": "us/m2", "title": 2}, {"key": "us/cpi", "title": " CPI ", "freq": "monthly", "more": 1},
		{"key": "us/cpi", "title": "Again"}, {"key": "jp/gdp", "title": "GDP", "freq": null}]`, "")
	if want := []model.MacroKey{{Key: "us/cpi", Title: "CPI", Freq: "monthly"}, {Key: "jp/gdp", Title: "GDP"}}; !slices.Equal(op.MacroKeys, want) {
		t.Errorf("got %v, want %v", op.MacroKeys, want)
	}
	if op := parse(t, "3.1.0", `"x-sugra-macro-keys": {"us/cpi": "CPI"}`, ""); op.MacroKeys != nil {
		t.Errorf("got %v from what is no list", op.MacroKeys)
	}
}

func TestNoDetailStopsTheDocument(t *testing.T) {
	original, err := os.ReadFile("../../testdata/fastapi/inputs.json")
	if err != nil {
		t.Fatal(err)
	}
	oddities := rapid.SampledFrom([]any{nil, true, -1.5, "", "x", []any{}, []any{nil}, map[string]any{}, map[string]any{"$ref": "#/paths"}})
	rapid.Check(t, func(t *rapid.T) {
		var document map[string]any
		_ = json.Unmarshal(original, &document)
		var spoil func(value any, depth int)
		spoil = func(value any, depth int) {
			switch value := value.(type) {
			case map[string]any:
				for _, key := range slices.Sorted(maps.Keys(value)) {
					if depth >= 3 && rapid.IntRange(0, 30).Draw(t, "spoil") == 30 {
						value[key] = oddities.Draw(t, key)
					} else {
						spoil(value[key], depth+1)
					}
				}
			case []any:
				for _, item := range value {
					spoil(item, depth+1)
				}
			}
		}
		spoil(document, 0)
		text, _ := json.Marshal(document)
		if parsed, err := spec.Parse(text); err != nil || len(parsed.Operations) != 16 {
			t.Fatalf("%v, %v", parsed, err)
		}
	})
}
