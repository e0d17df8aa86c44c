package reader

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-json-experiment/json/jsontext"
)

// A resolver follows the references of one operation. It never opens another file.
type resolver struct {
	document object
	schemas  map[string]*openapi3.SchemaRef // by reference, so that a model can contain itself
	dangling error                          // of a schema that was not found
}

func (r *resolver) lookup(ref string) (object, error) {
	pointer, isLocal := strings.CutPrefix(ref, "#/")
	if !isLocal {
		return nil, fmt.Errorf("the $ref %q points outside the document", ref)
	}
	if decoded, err := url.PathUnescape(pointer); err == nil {
		pointer = decoded
	}
	target := r.document
	for key := range jsontext.Pointer("/" + pointer).Tokens() {
		target = member[object](target, key)
	}
	if target == nil {
		return nil, fmt.Errorf("the $ref %q points at nothing", ref)
	}
	return target, nil
}

// follow returns an object, or the one that it refers to.
func (r *resolver) follow(value any) (object, error) {
	if ref := member[string](value, "$ref"); ref != "" {
		return r.lookup(ref)
	}
	source, _ := value.(object)
	return source, nil
}

func (r *resolver) namedSchema(ref string) *openapi3.SchemaRef {
	if known := r.schemas[ref]; known != nil {
		return known
	}
	named := openapi3.NewSchema().NewRef()
	r.schemas[ref] = named
	if target, err := r.lookup(ref); err != nil {
		r.dangling = err
	} else {
		*named.Value = *r.schema(target).Value
	}
	return named
}
