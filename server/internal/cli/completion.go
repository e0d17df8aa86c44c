package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
)

func completeOperation(_ *cobra.Command, words []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var ids []cobra.Completion
	for _, op := range catalog.API.Operations {
		if len(words) == 0 && strings.HasPrefix(op.ID, prefix) {
			ids = append(ids, cobra.CompletionWithDesc(op.ID, op.Summary))
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}

func completeFlag(cmd *cobra.Command, flag string, choices ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}
