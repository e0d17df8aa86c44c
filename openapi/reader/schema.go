package reader

import (
	"math"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
)

var jsonTypes = []string{"string", "integer", "number", "boolean", "array", "object", "null"}

// schema reads the keywords that we use. What is no object takes any value.
func (r *resolver) schema(value any) *openapi3.SchemaRef {
	source, _ := value.(object)
	ref := member[string](source, "$ref")
	if ref != "" && len(source) == 1 {
		return r.namedSchema(ref)
	}
	s := &openapi3.Schema{
		Type: types(source["type"]), Nullable: member[bool](source, "nullable"),
		Format: member[string](source, "format"), Description: member[string](source, "description"),
		Default: source["default"], Enum: member[[]any](source, "enum"), Const: source["const"],
		Example: source["example"], Examples: member[[]any](source, "examples"),
		AnyOf: r.branches(source["anyOf"]), OneOf: r.branches(source["oneOf"]), AllOf: r.branches(source["allOf"]),
	}
	if ref != "" { // the keywords beside a reference add to it
		s.AllOf = append(s.AllOf, r.namedSchema(ref))
	}
	addLimits(s, source)
	r.addChildren(s, source)
	return s.NewRef()
}

func types(value any) *openapi3.Types {
	names := append(Strings(value), Strings([]any{value})...)
	if names = slices.DeleteFunc(names, func(name string) bool { return !slices.Contains(jsonTypes, name) }); len(names) == 0 {
		return nil
	}
	return new(openapi3.Types(names))
}

func (r *resolver) branches(list any) openapi3.SchemaRefs {
	items, _ := list.([]any)
	var refs openapi3.SchemaRefs
	for _, item := range items {
		refs = append(refs, r.schema(item))
	}
	return refs
}

func addLimits(s *openapi3.Schema, source object) {
	s.Pattern = member[string](source, "pattern")
	s.Min, s.Max = optional[float64](source["minimum"]), optional[float64](source["maximum"])
	s.ExclusiveMin, s.ExclusiveMax = exclusive(source["exclusiveMinimum"]), exclusive(source["exclusiveMaximum"])
	s.MaxLength, s.MaxItems = count(source["maxLength"]), count(source["maxItems"])
	if n := count(source["minLength"]); n != nil {
		s.MinLength = *n
	}
	if n := count(source["minItems"]); n != nil {
		s.MinItems = *n
	}
}

func (r *resolver) addChildren(s *openapi3.Schema, source object) {
	if source["items"] != nil {
		s.Items = r.schema(source["items"])
	}
	for name, property := range member[object](source, "properties") {
		s.WithPropertyRef(name, r.schema(property))
	}
	s.Required = Strings(source["required"])
	s.AdditionalProperties.Has = optional[bool](source["additionalProperties"])
	if others := member[object](source, "additionalProperties"); others != nil {
		s.AdditionalProperties.Schema = r.schema(others)
	}
}

// exclusive reads a number, or the flag that OpenAPI 3.0 puts beside the bound.
func exclusive(value any) openapi3.ExclusiveBound {
	return openapi3.ExclusiveBound{Bool: optional[bool](value), Value: optional[float64](value)}
}

func count(value any) *uint64 {
	if n, ok := value.(float64); ok && n >= 0 {
		return new(uint64(min(n, math.MaxInt32)))
	}
	return nil
}

func optional[T any](value any) *T {
	if typed, ok := value.(T); ok {
		return &typed
	}
	return nil
}
