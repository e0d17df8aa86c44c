package emit

import (
	"github.com/dave/jennifer/jen"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/names"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// addCatalog writes the index, and one file of operations a toolset so that a resync's diff is easy to read.
func (files Files) addCatalog(c *model.Catalog, given names.Table) error {
	index := newFile("catalog")
	index.PackageComment("Package catalog holds the Sugra API's operations as static tables.")
	var all []jen.Code
	for _, op := range c.Operations {
		all = append(all, jen.Op("&").Id("op"+given.Of(op).GoName()))
	}
	withoutOperations := *c
	withoutOperations.Operations = nil
	index.Comment("API is the whole catalog. It must not be changed.")
	index.Var().Id("API").Op("=").Qual(modelPath, "Catalog").Custom(lines, append(
		fields(withoutOperations),
		jen.Id("Operations").Op(":").Index().Op("*").Qual(modelPath, "Operation").Custom(lines, all...),
	)...)

	for _, toolset := range c.Toolsets {
		f := newFile("catalog")
		for _, op := range c.Operations {
			if op.Toolset == toolset.Name {
				f.Var().Id("op"+given.Of(op).GoName()).Op("=").Qual(modelPath, "Operation").Custom(lines, fields(*op)...).Line()
			}
		}
		// The suffix keeps a toolset called "linux" or "x_test" from being read as a build constraint.
		if err := files.add("catalog/"+toolset.Name+"_operations.go", f); err != nil {
			return err
		}
	}
	return files.add("catalog/catalog.go", index)
}
