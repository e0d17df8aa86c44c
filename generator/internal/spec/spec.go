// Package spec reads an OpenAPI document into the model. Spellings that mean the same give the same model.
package spec

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/textfile"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// Parse returns the document's operations, sorted by id, with the document's own prose.
func Parse(document []byte) ([]*model.Operation, error) {
	doc, err := load(document)
	if err != nil {
		return nil, err
	}
	var ops []*model.Operation
	for _, path := range slices.Sorted(maps.Keys(doc.Paths.Map())) {
		item := cmp.Or(doc.Paths.Value(path), &openapi3.PathItem{})
		for _, method := range methods {
			if item.GetOperation(method) == nil {
				continue
			}
			op, err := operation(method, path, item)
			if err = cmp.Or(err, validate(doc.OpenAPI, method, path, item)); err != nil {
				return nil, fmt.Errorf("%s %s: %w", method, path, err)
			}
			ops = append(ops, op)
		}
	}
	if len(ops) == 0 {
		return nil, errors.New("the document has no operations")
	}
	slices.SortStableFunc(ops, func(a, b *model.Operation) int { return strings.Compare(a.ID, b.ID) })
	for i := 1; i < len(ops); i++ {
		if a, b := ops[i-1], ops[i]; a.ID == b.ID {
			return nil, fmt.Errorf("%s: duplicate operation id, on %s %s and %s %s", a.ID, a.Method, a.Path, b.Method, b.Path)
		}
	}
	return ops, nil
}

// methods leaves out HEAD and OPTIONS: they return no data, and FastAPI gives them the id of the GET beside them.
var methods = []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}

type extensions struct {
	RequiredGroups struct {
		Groups    [][]string `json:"groups"`
		Exclusive bool       `json:"mutually_exclusive"`
	} `json:"x-sugra-required-groups"`
	OpenQuery bool     `json:"x-sugra-open-query"`
	Keywords  []string `json:"x-sugra-keywords"`
	MacroKeys any      `json:"x-sugra-macro-keys"`
}

var validID = regexp.MustCompile(`^[A-Za-z][\w.-]*$`)

func operation(method, path string, item *openapi3.PathItem) (*model.Operation, error) {
	source := item.GetOperation(method)
	if !validID.MatchString(source.OperationID) {
		return nil, fmt.Errorf("operationId %q must be a letter, then letters, digits, _, . or -", source.OperationID)
	}
	var ext extensions
	if err := textfile.ParseJSON([]byte(literal(source.Extensions)), &ext); err != nil {
		return nil, err
	}
	op := &model.Operation{
		ID: source.OperationID, Method: method, Path: path, Tags: source.Tags,
		Summary: strings.TrimSpace(source.Summary), Description: strings.TrimSpace(source.Description),
		Deprecated: source.Deprecated, Keywords: ext.Keywords, OpenQuery: ext.OpenQuery,
		Groups: ext.RequiredGroups.Groups, GroupsExclusive: ext.RequiredGroups.Exclusive,
		MacroKeys: macroKeys(ext.MacroKeys),
	}
	for _, ref := range slices.Concat(source.Parameters, item.Parameters) {
		p := ref.Value
		// The only header that the API takes is the key, which the server adds.
		if p == nil || p.In != openapi3.ParameterInPath && p.In != openapi3.ParameterInQuery {
			continue
		}
		if seen := op.Params.Find(p.Name); seen == nil {
			op.Params = append(op.Params, parameter(p))
		} else if seen.In != model.Location(p.In) {
			return nil, fmt.Errorf("parameter %q is both in the path and in the query", p.Name)
		}
	}
	for _, name := range slices.Concat(op.Groups...) {
		if op.Params.Find(name) == nil {
			return nil, fmt.Errorf("x-sugra-required-groups names %q, which is no parameter", name)
		}
	}
	if body := source.RequestBody; body != nil && body.Value != nil {
		op.BodyRequired = body.Value.Required
		if media := body.Value.Content.Get("application/json"); media != nil && media.Schema != nil {
			op.Body = new(property("", media.Schema, nil).Schema)
		}
	}
	return op, nil
}

func parameter(source *openapi3.Parameter) model.Param {
	p := property(source.Name, source.Schema, nil)
	p.In, p.Required = model.Location(source.In), source.Required
	if description := strings.TrimSpace(source.Description); description != "" {
		p.Description = description
	}
	if source.Example != nil {
		p.Example = literal(source.Example)
	} else if names := slices.Sorted(maps.Keys(source.Examples)); names != nil {
		if example := source.Examples[names[0]]; example != nil && example.Value != nil && example.Value.Value != nil {
			p.Example = literal(example.Value.Value)
		}
	}
	if p.Schema.Type == model.Array && p.Example != "" && p.Example[0] != '[' {
		p.Example = "[" + p.Example + "]"
	}
	// In a URL a value of any type is text.
	for s := &p.Schema; s != nil; s = s.Items {
		switch s.Type {
		case model.Any:
			*s = model.Schema{Type: model.String, Default: asText(s.Default)}
		case model.Object:
			*s = model.Schema{Type: model.String}
		}
	}
	return p
}

// asText spells a number or a boolean as the string that a URL carries. A list or an object has no such form.
func asText(value model.Literal) model.Literal {
	switch {
	case value == "" || value[0] == '"':
		return value
	case value[0] == '[' || value[0] == '{':
		return ""
	}
	return `"` + value + `"`
}
