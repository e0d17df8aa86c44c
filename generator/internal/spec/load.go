package spec

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/textfile"
)

func load(document []byte) (*openapi3.T, error) {
	// kin-openapi would take the last of two equal keys, and its errors give no line.
	var head struct {
		Version string                    `json:"openapi"`
		Paths   map[string]jsontext.Value `json:"paths"`
	}
	if err := textfile.ParseJSON(document, &head); err != nil {
		return nil, err
	}
	if !strings.HasPrefix(head.Version, "3.") {
		return nil, errors.New(`not an OpenAPI 3 document: it needs a key such as "openapi": "3.1.0"`)
	}
	// LoadFromData would read the text as YAML, which changes some strings. References to other files stay refused.
	doc := &openapi3.T{}
	if err := doc.UnmarshalJSON(document); err != nil {
		for _, path := range slices.Sorted(maps.Keys(head.Paths)) { // the error does not say where
			if err := new(openapi3.PathItem).UnmarshalJSON(head.Paths[path]); err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
		}
		return nil, err
	}
	if err := openapi3.NewLoader().ResolveRefsIn(doc, nil); err != nil {
		return nil, err
	}
	return doc, nil
}

// validate checks one operation's inputs, which are all that we read. Validating the whole document would refuse
// what FastAPI allows, such as GET /a/{x} beside DELETE /a/{y}, and stop at a flaw in a response model.
func validate(version, method, path string, item *openapi3.PathItem) error {
	source := item.GetOperation(method)
	alone := &openapi3.PathItem{Parameters: item.Parameters}
	alone.SetOperation(method, &openapi3.Operation{
		Parameters: source.Parameters, RequestBody: source.RequestBody,
		Responses: openapi3.NewResponses(openapi3.WithName("default", openapi3.NewResponse().WithDescription("-"))),
	})
	doc := openapi3.T{OpenAPI: version, Info: &openapi3.Info{Title: "-", Version: "-"}, Paths: openapi3.NewPaths()}
	doc.Paths.Set(path, alone)
	// Real examples and defaults break their own schemas, and Python's patterns are not all Go's.
	err := doc.Validate(context.Background(), openapi3.DisableExamplesValidation(),
		openapi3.DisableSchemaDefaultsValidation(), openapi3.DisableSchemaPatternValidation())
	if inner, ok := errors.AsType[*openapi3.OperationValidationError](err); ok {
		return inner.Cause // the caller names the operation
	}
	return err
}
