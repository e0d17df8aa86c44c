package emit

import (
	"github.com/dave/jennifer/jen"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/names"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/project"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/spec"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

const jsonPath = "github.com/go-json-experiment/json"

// addTyped writes the list of tools, and for each tool a file with its inputs, arguments and client call.
func (files Files) addTyped(p *project.Project) error {
	var all []jen.Code
	for _, tool := range p.Tools {
		name, op := names.Exported(tool.Name), p.Catalog.Find(tool.Operation)
		named := p.Names.Of(op)
		all = append(all, jen.Op("&").Id("tool"+name))

		f := newFile("typed")
		f.ImportName(jsonPath, "json")
		f.ImportAlias(clientPath(op), "client")
		f.Var().Id("tool"+name).Op("=").Qual(modelPath, "Tool").Custom(lines,
			append(fields(tool), jen.Id("Request").Op(":").Id("request"+name))...).Line()
		f.Type().Id("args" + name).StructFunc(func(g *jen.Group) {
			for _, input := range tool.Inputs {
				g.Id(named.Field("", input)).Add(argumentType(op, *op.Params.Find(input.Name))).Tag(map[string]string{"json": input.Name})
			}
		}).Line()
		f.Func().Id("request"+name).Params(jen.Id("server").String(), jen.Id("arguments").Index().Byte()).
			Params(jen.Op("*").Qual("net/http", "Request"), jen.Error()).Block(
			jen.Var().Id("args").Id("args"+name),
			jen.If(jen.Err().Op(":=").Qual(jsonPath, "Unmarshal").Call(jen.Id("arguments"), jen.Op("&").Id("args")), jen.Err().Op("!=").Nil()).
				Block(jen.Return(jen.Nil(), jen.Err())),
			jen.Return(clientCall(tool, op, named)),
		)
		if err := files.add("typed/"+tool.Name+"_tool.go", f); err != nil {
			return err
		}
	}
	index := newFile("typed")
	index.PackageComment("Package typed holds the typed tools. Each builds its request through the generated client.")
	index.Comment("Tools are the typed tools in listing order. They must not be changed.")
	index.Var().Id("Tools").Op("=").Index().Op("*").Qual(modelPath, "Tool").Custom(lines, all...)
	return files.add("typed/typed.go", index)
}

func clientPath(op *model.Operation) string { return module + "/gen/client/" + op.Toolset }

// clientCall passes path parameters in the order of the path, and query parameters in a struct.
func clientCall(tool model.Tool, op *model.Operation, named names.Entry) jen.Code {
	goName := named.GoName()
	if names.HasExact(op) {
		goName += names.Exact
	}
	arguments := []jen.Code{jen.Id("server")}
	inPath := spec.PathParameters(op.Path)
	for _, name := range inPath {
		arguments = append(arguments, jen.Id("args").Dot(named.Field("", *op.Params.Find(name))))
	}
	var query []jen.Code
	for _, p := range tool.Inputs {
		if p.In == model.InQuery {
			query = append(query, jen.Id(named.Field("", p)).Op(":").Id("args").Dot(named.Field("", p)))
		}
	}
	if len(op.Params) > len(inPath) {
		arguments = append(arguments, jen.Op("&").Qual(clientPath(op), goName+"Params").Custom(lines, query...))
	}
	return jen.Qual(clientPath(op), "New"+goName+"Request").Call(arguments...)
}

// argumentType is the type that the client has for the parameter.
func argumentType(op *model.Operation, p model.Param) jen.Code {
	t := goType(p.Schema)
	if p.Schema.Type == model.Number {
		t = jen.Qual(clientPath(op), "Decimal")
	}
	if p.Required {
		return t
	}
	return jen.Op("*").Add(t)
}

func goType(s model.Schema) jen.Code {
	switch s.Type {
	case model.Integer:
		return jen.Int64()
	case model.Number:
		return jen.Float64()
	case model.Boolean:
		return jen.Bool()
	case model.Array:
		return jen.Index().Add(goType(*s.Items))
	default:
		return jen.String()
	}
}
