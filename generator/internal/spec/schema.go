package spec

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-json-experiment/json"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// maxObjectDepth bounds a body's schema: models that refer to each other would unfold into millions of properties.
const maxObjectDepth = 4

// property flattens a schema. within holds the schemas that enclose it, so that a cycle ends in an open object.
func property(name string, ref *openapi3.SchemaRef, within []*openapi3.Schema) model.Param {
	p := model.Param{Name: name}
	if ref == nil {
		return p
	}
	source := ref.Value
	if slices.Contains(within, source) || len(source.Properties) > 0 && objectDepth(within) >= maxObjectDepth {
		p.Schema.Type = model.Object
		return p
	}
	within = append(slices.Clip(within), source)

	// A wrapper around one schema is that schema. A real union stays untyped, and so unchecked.
	branches := slices.DeleteFunc(slices.Concat(source.AnyOf, source.OneOf, source.AllOf), isNull)
	if len(branches) > 1 && source.AllOf == nil && !slices.ContainsFunc(branches, isNotNumeric) {
		p.Schema.Type = model.Number // int | float
	} else if len(branches) == 1 {
		p = property(name, branches[0], within)
	}
	p.Description = cmp.Or(strings.TrimSpace(source.Description), p.Description)
	if examples := slices.DeleteFunc(append([]any{source.Example}, source.Examples...), isNil); len(examples) > 0 {
		p.Example = literal(examples[0])
	}
	addKeywords(&p.Schema, source)
	addLimits(&p.Schema, source)
	addChildren(&p.Schema, source, within)
	return p
}

func objectDepth(within []*openapi3.Schema) int {
	depth := 0
	for _, s := range within {
		if len(s.Properties) > 0 {
			depth++
		}
	}
	return depth
}

func addKeywords(s *model.Schema, source *openapi3.Schema) {
	types := slices.DeleteFunc(slices.Clone(source.Type.Slice()), func(t string) bool { return t == openapi3.TypeNull })
	if len(types) == 1 {
		s.Type = model.Type(types[0])
	}
	s.Format = cmp.Or(source.Format, s.Format)
	if source.Default != nil {
		s.Default = literal(source.Default)
	}
	values := source.Enum
	if source.Const != nil {
		values = []any{source.Const}
	}
	if values = slices.DeleteFunc(slices.Clone(values), isNil); len(values) > 0 {
		s.Enum = nil
		for _, value := range values {
			s.Enum = append(s.Enum, literal(value))
		}
		if _, isText := values[0].(string); isText && len(types) == 0 {
			s.Type = model.String
		}
	}
	if has := source.AdditionalProperties.Has; has != nil {
		s.Additional = literal(*has)
	} else if source.AdditionalProperties.Schema != nil {
		s.Additional = "true"
	}
}

func addLimits(s *model.Schema, source *openapi3.Schema) {
	inner := *cmp.Or(s.Limits, &model.Limits{})
	limits := model.Limits{
		Minimum:          cmp.Or(number(source.Min), inner.Minimum),
		Maximum:          cmp.Or(number(source.Max), inner.Maximum),
		ExclusiveMinimum: cmp.Or(number(source.ExclusiveMin.Value), inner.ExclusiveMinimum),
		ExclusiveMaximum: cmp.Or(number(source.ExclusiveMax.Value), inner.ExclusiveMaximum),
		Pattern:          cmp.Or(source.Pattern, inner.Pattern),
		MinLength:        cmp.Or(count(&source.MinLength), inner.MinLength),
		MaxLength:        cmp.Or(count(source.MaxLength), inner.MaxLength),
		MinItems:         cmp.Or(count(&source.MinItems), inner.MinItems),
		MaxItems:         cmp.Or(count(source.MaxItems), inner.MaxItems),
	}
	// OpenAPI 3.0 says "exclusive" with a flag beside the bound.
	if source.ExclusiveMin.IsTrue() {
		limits.ExclusiveMinimum, limits.Minimum = limits.Minimum, ""
	}
	if source.ExclusiveMax.IsTrue() {
		limits.ExclusiveMaximum, limits.Maximum = limits.Maximum, ""
	}
	if limits != (model.Limits{}) {
		s.Limits = &limits
	}
}

func addChildren(s *model.Schema, source *openapi3.Schema, within []*openapi3.Schema) {
	if source.Items != nil || s.Type == model.Array && s.Items == nil {
		s.Items = new(property("", source.Items, within).Schema)
	}
	// A wrapper may restate or require a property of the schema that it wraps.
	for _, name := range slices.Sorted(maps.Keys(source.Properties)) {
		p := property(name, source.Properties[name], within)
		if wrapped := s.Properties.Find(name); wrapped != nil {
			p.Required = wrapped.Required
			*wrapped = p
		} else {
			s.Type, s.Properties = model.Object, append(s.Properties, p)
		}
	}
	for _, name := range source.Required {
		if p := s.Properties.Find(name); p != nil {
			p.Required = true
		}
	}
}

func isNull(ref *openapi3.SchemaRef) bool {
	return ref.Value.Type.Is(openapi3.TypeNull)
}

func isNotNumeric(ref *openapi3.SchemaRef) bool {
	return !ref.Value.Type.Is(openapi3.TypeNumber) && !ref.Value.Type.Is(openapi3.TypeInteger)
}

func isNil(v any) bool { return v == nil }

func number(n *float64) model.Literal {
	if n == nil {
		return ""
	}
	return model.Literal(strconv.FormatFloat(*n, 'f', -1, 64))
}

func count(n *uint64) int {
	if n == nil {
		return 0
	}
	return int(*n)
}

// literal writes a value that was decoded from JSON, so it cannot fail.
func literal(v any) model.Literal {
	text, _ := json.Marshal(v, json.Deterministic(true))
	return model.Literal(text)
}
