package main

import (
	"context"
	"fmt"
	"io"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"github.com/sugra-go/sugra-api-mcp/server/sandbox"
)

const (
	demoTimeout = time.Minute
	namesShown  = 8
	lineWidth   = 100
	linesShown  = 7
)

// A visit is one client's part of the demo.
type visit struct {
	heading, client string
	calls           []call
}

type call struct{ tool, arguments string }

// lastReply stands in a call's arguments for the id that the result before it gave.
const lastReply = "<reply id>"

var replyID = regexp.MustCompile(`"reply_id":"(\w+)"`)

func visits() []visit {
	return []visit{
		{"A standard client searches the catalog, calls what it found, and asks ten years of prices in SQL", "sugra-demo", []call{
			{"search_endpoints", `{"query":"Apple stock price","limit":1}`},
			{"call_endpoint", `{"operation_id":"quotes_symbol_price","params":{"symbol":"AAPL"},"fields":["symbol","regularMarketPrice"]}`},
			{"call_endpoint", `{"operation_id":"quotes_symbol_historical","params":{"symbol":"AAPL","period":"10y"},` +
				`"sql":"select date, close/lag(close) over (order by date)-1 as change from data order by change nulls last limit 1"}`},
			{"call_endpoint", `{"sql":"select count(*) as days, min(close) as low, max(close) as high from ` + lastReply + `"}`},
		}},
		{"ChatGPT, which calls itself openai-mcp, gets a tool for each job", "openai-mcp", []call{
			{"get_price_history", `{"symbol":"AAPL","period":"5d","limit":2}`},
			{"analyze_results", `{"sql":"select avg(close) as average from ` + lastReply + `"}`},
		}},
	}
}

func demoCommand() *cobra.Command {
	var server string
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Show the MCP server's two listings and some calls, with no key and no network",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, cancel := context.WithTimeout(cmd.Context(), demoTimeout)
			defer cancel()
			return demo(ctx, cmd.OutOrStdout(), server)
		},
	}
	cmd.Flags().StringVar(&server, "server", "sugra-api-mcp", "path of the MCP server's binary")
	return cmd
}

func demo(ctx context.Context, out io.Writer, server string) error {
	handler, err := sandbox.New(sandbox.Options{DailyLimit: 50})
	if err != nil {
		return err
	}
	api := httptest.NewServer(handler)
	defer api.Close()
	fmt.Fprintf(out, "The sandbox at %s stands in for the Sugra API. Its figures are synthetic.\n", api.URL)

	for _, v := range visits() {
		var log strings.Builder
		process := exec.CommandContext(ctx, server)
		// Nothing is inherited, so the user's own key and settings stay out of it.
		process.Env = []string{"SUGRA_API_BASE=" + api.URL, "SUGRA_API_KEY=sugra_demo"}
		process.Stderr = &log
		if err := v.run(ctx, out, &mcp.CommandTransport{Command: process}); err != nil {
			return fmt.Errorf("running %s for the client %s: %w\n%s", server, v.client, err, log.String())
		}
	}
	return nil
}

func (v visit) run(ctx context.Context, out io.Writer, transport mcp.Transport) error {
	session, err := mcp.NewClient(&mcp.Implementation{Name: v.client, Version: "1"}, nil).Connect(ctx, transport, nil)
	if err != nil {
		return err
	}
	defer session.Close()

	var names []string
	for tool, err := range session.Tools(ctx, nil) {
		if err != nil {
			return err
		}
		names = append(names, tool.Name)
	}
	listing := strings.Join(names[:min(len(names), namesShown)], ", ")
	if len(names) > namesShown {
		listing += fmt.Sprintf(" and %d more", len(names)-namesShown)
	}
	fmt.Fprintf(out, "\n== %s\n\n%d tools:\n%s", v.heading, len(names), fold(listing))

	var id string
	for _, c := range v.calls {
		c.arguments = strings.ReplaceAll(c.arguments, lastReply, id)
		result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: c.tool, Arguments: jsontext.Value(c.arguments)})
		if err != nil {
			return err
		}
		var text string
		for _, content := range result.Content {
			if block, ok := content.(*mcp.TextContent); ok {
				text += block.Text
			}
		}
		if result.IsError {
			return fmt.Errorf("%s failed: %s", c.tool, text)
		}
		if found := replyID.FindStringSubmatch(text); found != nil {
			id = found[1]
		}
		fmt.Fprintf(out, "\n> %s %s\n%s", c.tool, c.arguments, fold(text))
	}
	return nil
}

// fold indents text and breaks it after commas. What takes more than a few lines is left out.
func fold(text string) string {
	lines := []string{""}
	for part := range strings.SplitAfterSeq(text, ",") {
		if last := &lines[len(lines)-1]; len(*last)+len(part) <= lineWidth {
			*last += part
		} else {
			lines = append(lines, strings.TrimSpace(part))
		}
	}
	if len(lines) > linesShown {
		lines = append(lines[:linesShown], "...")
	}
	return "  " + strings.Join(lines, "\n  ") + "\n"
}
