package tools

import (
	"context"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/shape"
)

func toolsetsTool() *tool {
	return handle(tool{
		name: "list_toolsets", title: "List toolsets", kind: commonTool,
		description: "Lists the subject areas of the Sugra API, with what each covers and how many endpoints it has. " +
			"Use it to tell what data there is. Free: it spends no request.",
	}, func(c *call, ctx context.Context, _ struct{}) ([]byte, error) {
		return c.own(ctx, struct {
			Toolsets []model.Toolset `json:"toolsets"`
			Total    int             `json:"total_endpoints"`
		}{c.catalog.Toolsets, len(c.catalog.Operations)}, shape.Options{})
	})
}

func sourcesTool() *tool {
	return handle(tool{
		name: "list_sources", title: "List sources", kind: commonTool,
		description: "Lists the institutions whose data the Sugra API serves, and its subject areas, with how many endpoints each has. " +
			"Use it to tell whose data there is. Free: it spends no request.",
	}, func(c *call, ctx context.Context, _ struct{}) ([]byte, error) {
		return c.own(ctx, struct {
			Families      []model.Toolset     `json:"source_families"`
			Total         int                 `json:"endpoint_count"`
			CatalogSource string              `json:"catalog_source"`
			Institutions  []model.Institution `json:"institutions"`
		}{c.catalog.Toolsets, len(c.catalog.Operations), c.catalog.Source, c.catalog.Institutions}, shape.Options{})
	})
}
