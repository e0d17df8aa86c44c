package cli

import (
	"fmt"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sugra-go/sugra-api-mcp/server/internal/caller"
	"github.com/sugra-go/sugra-api-mcp/server/internal/config"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/shared"
	"github.com/sugra-go/sugra-api-mcp/server/internal/tools"
)

func (a *app) describeCommand() *cobra.Command {
	return a.toolCommand("describe ID", "Show an operation and its parameters", "describe_endpoint", "operation_id")
}

func (a *app) callCommand() *cobra.Command {
	return withSendFlags(a.toolCommand("call ID", "Call an operation", "call_endpoint", "operation_id"))
}

func (a *app) fetchCommand() *cobra.Command {
	return withSendFlags(a.toolCommand("fetch QUERY", "Pick an operation for a question and call it", "fetch_data", "query"))
}

func (a *app) toolsetsCommand() *cobra.Command {
	return a.toolCommand("list-toolsets", "List the subject areas", "list_toolsets", "",
		table{"toolsets", []string{"name", "endpoint_count", "description"}})
}

func (a *app) sourcesCommand() *cobra.Command {
	return a.toolCommand("list-sources", "List the institutions whose data is served", "list_sources", "",
		table{"source_families", []string{"name", "endpoint_count"}}, table{"institutions", []string{"name", "endpoint_count"}})
}

func withSendFlags(cmd *cobra.Command) *cobra.Command {
	flags := cmd.Flags()
	flags.Var(new(jsonFlag), "params", `path and query parameters, such as '{"symbol":"AAPL"}'`)
	flags.Var(new(jsonFlag), "body", "the body of a POST")
	flags.Var(new(jsonFlag), "each", `repeat for each value of one parameter, such as '{"country":["US","JP"]}'`)
	flags.Int("limit", 0, "keep only this many records")
	flags.StringSlice("fields", nil, "keep only these keys of each record")
	flags.Bool("include-raw", false, "also return the unshaped reply")
	flags.String("format", "records", "records or table")
	flags.String("cursor", "", "read the next page of a cut result (needs SUGRA_MCP_REDIS_URL)")
	flags.Bool("fresh", false, "skip the cache")
	completeFlag(cmd, "format", "records", "table")
	return cmd
}

// toolCommand runs a tool with the command's words as one argument, and each flag that is given as another.
func (a *app) toolCommand(use, short, tool, positional string, tables ...table) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs, ValidArgsFunction: cobra.NoFileCompletions}
	switch positional {
	case "query":
		cmd.Args = cobra.MinimumNArgs(1)
	case "operation_id":
		cmd.Args, cmd.ValidArgsFunction = cobra.ExactArgs(1), completeOperation
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON even on a terminal")
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		arguments := flagArguments(cmd.Flags())
		if positional != "" {
			arguments = arguments.With(positional, strings.Join(words, " "))
		}
		result, err := a.runTool(cmd, tool, arguments)
		if err != nil {
			return err
		}
		if result.Outcome != tools.OK || asJSON {
			tables = nil
		}
		if err := show(cmd.OutOrStdout(), result.JSON, tables); err != nil {
			return failed(err)
		}
		switch result.Outcome {
		case tools.OK:
			return nil
		case "unknown_operation_id":
			return exit{code: exitUsage}
		}
		return exit{code: exitFailure}
	}
	return cmd
}

func flagArguments(flags *pflag.FlagSet) (arguments rawjson.Object) {
	flags.Visit(func(flag *pflag.Flag) {
		var value any = jsontext.Value(flag.Value.String())
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			items := list.GetSlice()
			for i, item := range items {
				items[i] = strings.TrimSpace(item)
			}
			value = items
		} else if flag.Value.Type() == "string" {
			value = flag.Value.String()
		}
		arguments = arguments.With(strings.ReplaceAll(flag.Name, "-", "_"), value)
	})
	return arguments.Without("json")
}

func (a *app) runTool(cmd *cobra.Command, tool string, arguments rawjson.Object) (tools.Result, error) {
	cfg, err := a.config()
	if err != nil {
		return tools.Result{}, err
	}
	redis, err := shared.Open(cfg.RedisURL, cfg.Logger)
	if err != nil {
		return tools.Result{}, failed(err)
	}
	defer redis.Close()
	if redis == nil { // a cursor would die with this process
		cfg.CacheTTL = 0
	}
	set := tools.New(cfg, tools.Options{Redis: redis})
	defer set.Close()
	return set.Call(cmd.Context(), tools.Request{
		Caller: caller.Caller{Key: cfg.APIKey, Listing: config.Gateway}, Tool: tool, Arguments: arguments.JSON(),
	})
}

// A jsonFlag keeps its text, so that digits reach the API as they were typed.
type jsonFlag string

func (f *jsonFlag) Set(text string) error {
	if strings.TrimSpace(text) == "" {
		text = "null"
	}
	value := jsontext.Value(text)
	if err := value.Compact(); err != nil {
		return fmt.Errorf("not valid JSON: %s", strings.TrimPrefix(err.Error(), "jsontext: "))
	}
	*f = jsonFlag(value)
	return nil
}

func (f *jsonFlag) String() string { return string(*f) }
func (f *jsonFlag) Type() string   { return "JSON" }
