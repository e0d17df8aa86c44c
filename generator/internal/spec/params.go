package spec

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

var pathParameter = regexp.MustCompile(`\{([^}]+)\}`)

// PathParameters lists the names in a path's braces, in order.
func PathParameters(path string) []string {
	var names []string
	for _, match := range pathParameter.FindAllStringSubmatch(path, -1) {
		names = append(names, match[1])
	}
	return names
}

// sentHeaders are those that the server's requests carry anyway.
var sentHeaders = []string{"x-api-key", "accept", "accept-encoding", "content-length", "content-type", "host", "user-agent"}

func addParams(op *model.Operation, sources openapi3.Parameters) error {
	inPath := PathParameters(op.Path)
	for _, ref := range sources {
		switch p := ref.Value; {
		case p.In != openapi3.ParameterInPath && p.In != openapi3.ParameterInQuery:
			if p.Required && (p.In != openapi3.ParameterInHeader || !slices.Contains(sentHeaders, strings.ToLower(p.Name))) {
				return fmt.Errorf("it requires the %s %q, which is not sent", p.In, p.Name)
			}
		case p.In == openapi3.ParameterInPath && !slices.Contains(inPath, p.Name):
			return fmt.Errorf("the path parameter %q is not in the route", p.Name)
		case p.In == openapi3.ParameterInQuery && slices.Contains(inPath, p.Name):
			return fmt.Errorf("parameter %q is both in the path and in the query", p.Name)
		default:
			op.Params = append(op.Params, parameter(p))
		}
	}
	// A handler that reads its path from the request declares no parameter for it.
	for _, name := range inPath {
		if op.Params.Find(name) == nil {
			op.Params = append(op.Params, parameter(openapi3.NewPathParameter(name)))
		}
	}
	return nil
}

func parameter(source *openapi3.Parameter) model.Param {
	p := property(source.Name, source.Schema, nil)
	p.In = model.Location(source.In)
	p.Required = source.Required || p.In == model.InPath
	if description := strings.TrimSpace(source.Description); description != "" {
		p.Description = description
	}
	if source.Example != nil {
		p.Example = literal(source.Example)
	}
	if p.Schema.Type == model.Array && p.Example != "" && p.Example[0] != '[' {
		p.Example = "[" + p.Example + "]"
	}
	// In a URL a value of any type is text, and a list holds no list.
	for s := &p.Schema; s != nil; s = s.Items {
		switch {
		case s.Type == model.Any:
			*s = model.Schema{Type: model.String, Default: asText(s.Default)}
		case s.Type == model.Object || s.Type == model.Array && s != &p.Schema:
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
