package emit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/names"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/project"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// clientPreamble takes the package's name and its subject. oapi-codegen drops the imports that go unused.
const clientPreamble = `// ` + header + `

// Package %s is a client for one toolset of the Sugra API. {{%q}}
package %[1]s

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/oapi-codegen/runtime"
)
`

// addClients writes one package a toolset. oapi-codegen is given a document rebuilt from the model rather than
// the spec itself, so that the Go API changes only when the interface does, however the spec spells it.
func (files Files) addClients(p *project.Project) error {
	for _, toolset := range p.Catalog.Toolsets {
		text, err := client(p, toolset)
		if err != nil {
			return fmt.Errorf("client for %s: %w", toolset.Name, err)
		}
		files["client/"+toolset.Name+"/client.go"] = text
	}
	return nil
}

func client(p *project.Project, toolset model.Toolset) ([]byte, error) {
	ops := slices.DeleteFunc(slices.Clone(p.Catalog.Operations), func(op *model.Operation) bool { return op.Toolset != toolset.Name })
	doc, pkg := newDocument(), packageName(toolset.Name)
	for _, op := range ops {
		doc.AddOperation(op.Path, op.Method, clientOperation(op, p.Names.Of(op)))
	}
	file, err := generateClient(doc, pkg, toolset.Description)
	if err != nil {
		return nil, err
	}
	for _, op := range ops {
		if err := file.keepSlashes(op, p.Names.Of(op).GoName()); err != nil {
			return nil, err
		}
		if names.HasExact(op) && slices.ContainsFunc(p.Tools, func(t model.Tool) bool { return t.Operation == op.ID }) {
			if err := file.addExact(op, p.Names.Of(op), pkg); err != nil {
				return nil, err
			}
		}
	}
	return file.bytes()
}

func newDocument() *openapi3.T {
	return &openapi3.T{OpenAPI: "3.1.0", Info: &openapi3.Info{}, Paths: openapi3.NewPaths(), Components: &openapi3.Components{}}
}

func generateClient(doc *openapi3.T, pkg, subject string) (clientFile, error) {
	text, err := codegen.Generate(doc, codegen.Configuration{
		PackageName: pkg,
		Generate:    codegen.GenerateOptions{Client: true, Models: true},
		OutputOptions: codegen.OutputOptions{
			UserTemplates: map[string]string{
				"imports.tmpl":               fmt.Sprintf(clientPreamble, pkg, oneLine(subject)),
				"client-with-responses.tmpl": "{{/* replies are free-form JSON */}}\n{{print}}",
			},
			TypeMapping: &codegen.TypeMapping{
				Integer: codegen.FormatMapping{Default: codegen.SimpleTypeSpec{Type: "int64"}},
				Number:  codegen.FormatMapping{Default: codegen.SimpleTypeSpec{Type: "float64"}},
			},
		},
	})
	return clientFile(text), err
}

func clientOperation(op *model.Operation, named names.Entry) *openapi3.Operation {
	out := &openapi3.Operation{OperationID: named.GoName(), Summary: oneLine(op.Summary), Responses: openapi3.NewResponses()}
	for _, p := range op.Params {
		out.AddParameter(&openapi3.Parameter{
			Name: p.Name, In: string(p.In), Required: p.Required, Description: fieldComment(p),
			Schema: clientSchema(p.Schema, named, "").NewRef(), Extensions: map[string]any{"x-go-name": named.Field("", p)},
		})
	}
	if op.Body != nil {
		body := openapi3.NewRequestBody().WithRequired(op.BodyRequired).WithJSONSchema(clientSchema(*op.Body, named, names.Body))
		out.RequestBody = &openapi3.RequestBodyRef{Value: body}
	}
	return out
}

// clientSchema keeps types only. An enum stays a string, so that a new value needs no new client.
func clientSchema(s model.Schema, named names.Entry, place string) *openapi3.Schema {
	out := &openapi3.Schema{Required: s.Properties.Required()}
	if s.Type != model.Any {
		out.Type = &openapi3.Types{string(s.Type)}
	}
	if s.Items != nil {
		out.Items = clientSchema(*s.Items, named, place).NewRef()
	}
	if s.Additional == "true" { // a map, which can hold the declared properties too
		out.Required = nil
		return out
	}
	for _, p := range s.Properties {
		field := clientSchema(p.Schema, named, names.Within(place, p))
		field.Description, field.Extensions = fieldComment(p), map[string]any{"x-go-name": named.Field(place, p)}
		out.WithProperty(p.Name, field)
	}
	return out
}

func fieldComment(p model.Param) string {
	if p.Schema.Enum == nil {
		return oneLine(p.Description)
	}
	return oneLine(fmt.Sprintf("%s One of %v.", p.Description, p.Schema.Enum))
}

// oneLine keeps prose inside its comment.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' || r == '\uFEFF' }), " ")
}
