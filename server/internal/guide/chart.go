package guide

import (
	"context"
	_ "embed" // for the page

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/sugra-go/sugra-api-mcp/server/internal/tools"
)

const appType = "text/html;profile=mcp-app"

//go:embed chart.html
var chartPage string

func addChart(server *mcp.Server) {
	// Naming no domains under csp leaves the host's default, which allows no network use.
	meta := mcp.Meta{"ui": map[string]bool{"prefersBorder": true}}
	server.AddResource(&mcp.Resource{
		URI: tools.ChartURI, Name: "price_chart", Title: "Chart", MIMEType: appType, Meta: meta,
		Description: "Draws the dated series in a tool's result, with its source and date.",
	}, func(context.Context, *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
		return contents(&mcp.ResourceContents{URI: tools.ChartURI, MIMEType: appType, Text: chartPage, Meta: meta}), nil
	})
}
