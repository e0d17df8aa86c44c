package guide

import (
	"context"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/sugra-go/sugra-api-mcp/server/internal/tools"
)

const appType = "text/html;profile=mcp-app"

// chartPage joins the chart's files into one page that loads nothing.
func chartPage() string {
	var page strings.Builder
	page.WriteString(embedded("chart/page.html") + "<script type=\"module\">\n")
	for _, script := range []string{"dates", "series", "result", "plot", "view", "host"} {
		page.WriteString(embedded("chart/" + script + ".js"))
	}
	return page.String() + "</script>\n"
}

func addChart(server *mcp.Server) {
	// Naming no domains under csp leaves the host's default, which allows no network use.
	meta := mcp.Meta{"ui": map[string]bool{"prefersBorder": true}}
	server.AddResource(&mcp.Resource{
		URI: tools.ChartURI, Name: "price_chart", Title: "Chart", MIMEType: appType, Meta: meta,
		Description: "Draws the dated series in a tool's result, with its source and date.",
	}, func(context.Context, *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
		return contents(&mcp.ResourceContents{URI: tools.ChartURI, MIMEType: appType, Text: chartPage(), Meta: meta}), nil
	})
}
