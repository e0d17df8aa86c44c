package cli

import (
	"github.com/spf13/cobra"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
)

func (a *app) searchCommand() *cobra.Command {
	cmd := a.toolCommand("search QUERY", "Find operations for a need", "search_endpoints", "query",
		table{"results", []string{"operation_id", "required_parameters", "summary"}})
	cmd.Flags().Int("limit", 10, "most hits to show")
	cmd.Flags().String("toolset", "", "only this toolset")
	cmd.Flags().String("source", "", "only this institution or toolset")
	var toolsets []string
	for _, t := range catalog.API.Toolsets {
		toolsets = append(toolsets, t.Name)
	}
	completeFlag(cmd, "toolset", toolsets...)
	return cmd
}
