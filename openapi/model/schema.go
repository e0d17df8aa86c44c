package model

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A Schema is the part of JSON Schema that every MCP client accepts: one type, no references, no unions.
type Schema struct {
	Type    Type      `json:"type,omitzero"`
	Format  string    `json:"format,omitzero"`
	Enum    []Literal `json:"enum,omitzero"`
	Default Literal   `json:"default,omitzero"`
	*Limits
	Items      *Schema `json:"items,omitzero"`
	Properties Params  `json:"-"`
	Additional Literal `json:"additionalProperties,omitzero"` // true, false or unstated
}

// Limits bound a value. Most parameters have none, which keeps the tables small.
type Limits struct {
	Minimum          Literal `json:"minimum,omitzero"`
	ExclusiveMinimum Literal `json:"exclusiveMinimum,omitzero"`
	Maximum          Literal `json:"maximum,omitzero"`
	ExclusiveMaximum Literal `json:"exclusiveMaximum,omitzero"`
	Pattern          string  `json:"pattern,omitzero"`
	MinLength        int     `json:"minLength,omitzero"`
	MaxLength        int     `json:"maxLength,omitzero"`
	MinItems         int     `json:"minItems,omitzero"`
	MaxItems         int     `json:"maxItems,omitzero"`
}

// Type is a JSON type.
type Type string

// The types.
const (
	Any     Type = ""
	String  Type = "string"
	Integer Type = "integer"
	Number  Type = "number"
	Boolean Type = "boolean"
	Array   Type = "array"
	Object  Type = "object"
)

// A Literal is a JSON value as text. Empty means absent.
type Literal string

// MarshalJSON returns the text as it is.
func (l Literal) MarshalJSON() ([]byte, error) { return []byte(l), nil }

// MarshalJSON writes the schema as JSON Schema, with its properties in order.
func (s Schema) MarshalJSON() ([]byte, error) { return json.Marshal(s.described("", "")) }

// MarshalJSONTo is MarshalJSON for encoders that stream.
func (s Schema) MarshalJSONTo(enc *jsontext.Encoder) error {
	return json.MarshalEncode(enc, s.described("", ""))
}

type keywords Schema

type describedSchema struct {
	keywords
	Description string     `json:"description,omitzero"`
	Examples    []Literal  `json:"examples,omitzero"`
	Named       properties `json:"properties,omitzero"`
	Required    []string   `json:"required,omitempty"`
}

func (s Schema) described(description string, example Literal) describedSchema {
	d := describedSchema{keywords(s), description, nil, properties(s.Properties), s.Properties.Required()}
	if example != "" {
		d.Examples = []Literal{example}
	}
	return d
}

type properties Params

func (ps properties) MarshalJSONTo(enc *jsontext.Encoder) error {
	if err := enc.WriteToken(jsontext.BeginObject); err != nil {
		return err
	}
	for _, p := range ps {
		if err := enc.WriteToken(jsontext.String(p.Name)); err != nil {
			return err
		}
		if err := json.MarshalEncode(enc, p.Schema.described(p.Description, p.Example)); err != nil {
			return err
		}
	}
	return enc.WriteToken(jsontext.EndObject)
}
