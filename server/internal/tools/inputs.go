package tools

import (
	"strconv"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// These build the inputs of the hand-written tools.

func input(name string, of model.Type, description string) model.Param {
	return model.Param{Name: name, Description: description, Schema: model.Schema{Type: of}}
}

func required(p model.Param) model.Param {
	p.Required = true
	return p
}

func choice(name, description string, values ...string) model.Param {
	p := input(name, model.String, description)
	for _, value := range values {
		p.Schema.Enum = append(p.Schema.Enum, model.Literal(strconv.Quote(value)))
	}
	return p
}

// listOf turns an input into a list of such values, which may also be sent with commas.
func listOf(p model.Param) model.Param {
	p.Schema, p.List = model.Schema{Type: model.Array, Items: new(p.Schema)}, true
	return p
}

func count(name, description string, least, byDefault model.Literal) model.Param {
	p := input(name, model.Integer, description)
	p.Schema.Default, p.Schema.Limits = byDefault, &model.Limits{Minimum: least, Maximum: "1000000000"}
	return p
}

// openObject says outright that any key is welcome, or some clients would send an empty object.
func openObject(name, description string) model.Param {
	p := input(name, model.Object, description)
	p.Schema.Additional = "true"
	return p
}
