package server_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
	"github.com/sugra-go/sugra-api-mcp/gen/typed"
	"github.com/sugra-go/sugra-api-mcp/server"
	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
)

var (
	gatewayOnly = []string{"search_endpoints", "describe_endpoint", "call_endpoint", "fetch_data"}
	inBoth      = []string{"list_toolsets", "list_sources", "sugra_entity_screen", "sugra_entity_lookup"}
	besideTyped = []string{"analyze_results", "get_next_page"}
	hostedOnly  = []string{"resolve_entity", "get_snapshot", "get_timeseries"}
)

func listedTyped() (names []string) {
	for _, tool := range typed.Tools {
		if !tool.Unlisted {
			names = append(names, tool.Name)
		}
	}
	return names
}

func toolNames(c *servertest.Client) (names []string) {
	for _, tool := range c.Tools() {
		names = append(names, tool.Name)
	}
	return names
}

func TestListingFollowsTheClientsName(t *testing.T) {
	rig := servertest.Start(t, okAPI, nil)
	listings := map[string][]string{"claude-ai": slices.Concat(gatewayOnly, inBoth), "openai-mcp": slices.Concat(listedTyped(), besideTyped, inBoth)}
	for name, want := range listings {
		for _, protocol := range []string{"2024-11-05", "2025-03-26", "2025-06-18", servertest.Initialize, servertest.Stateless} {
			for _, stdio := range []bool{true, false} {
				c := rig.Connect(as{Name: name, Protocol: protocol, Stdio: stdio})
				if got := toolNames(c); !slices.Equal(got, want) {
					t.Errorf("%s on %s, stdio %v: listed %v", name, protocol, stdio, got)
				}
				if got := c.InitializeResult(); got.ProtocolVersion != protocol || got.ServerInfo.Name != "sugra-api" || got.Instructions == "" {
					t.Errorf("%s on %s: handshake %+v", name, protocol, got)
				}
				// Listed or not, every tool answers.
				c.Call("get_price_history", `{"symbol":"AAPL"}`).Want("data.ok", "true")
				c.Call("get_latest_news", `{"category":"tech"}`).Want("data.ok", "true")
				c.Call("call_endpoint", priceCall).Want("data.ok", "true")
			}
		}
	}
}

// post sends one JSON-RPC message by hand, with headers as name, value pairs.
func post(t *testing.T, url, message string, headers ...string) (string, http.Header) {
	t.Helper()
	req, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader(message))
	req.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	body, _ := io.ReadAll(resp.Body)
	return string(body), resp.Header
}

const listTools = `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`

func TestListingPrecedence(t *testing.T) {
	plain := servertest.Start(t, okAPI, nil)
	replica := servertest.Start(t, okAPI, nil)
	flagged := servertest.Start(t, okAPI, nil, func(c *server.Config) { c.Tools = "typed" })
	session := func(name string) string {
		_, header := post(t, plain.URL, `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18",`+
			`"capabilities":{},"clientInfo":{"name":"`+name+`","version":"1"}}}`)
		return header.Get("Mcp-Session-Id")
	}
	named := `{"jsonrpc":"2.0","id":1,"method":"tools/list","params":{"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28",` +
		`"io.modelcontextprotocol/clientCapabilities":{},"io.modelcontextprotocol/clientInfo":{"name":"cursor","version":"1"}}}}`

	for name, c := range map[string]struct {
		url, message string
		headers      []string
		typed        bool
	}{
		"nothing known":            {plain.URL, listTools, nil, false},
		"user agent":               {plain.URL, listTools, []string{"User-Agent", "openai-mcp/1.0.0"}, true},
		"stale session":            {plain.URL, listTools, []string{"User-Agent", "openai-mcp/1.0.0", "Mcp-Session-Id", "3f2a"}, true},
		"session on a replica":     {replica.URL, listTools, []string{"Mcp-Session-Id", session("openai-mcp")}, true},
		"session beats user agent": {plain.URL, listTools, []string{"User-Agent", "openai-mcp/1.0.0", "Mcp-Session-Id", session("codex")}, false},
		"name beats session": {plain.URL, named, []string{
			"Mcp-Session-Id", session("openai-mcp"), "Mcp-Protocol-Version", "2026-07-28", "Mcp-Method", "tools/list",
		}, false},
		"flag beats name": {flagged.URL, named, []string{"Mcp-Protocol-Version", "2026-07-28", "Mcp-Method", "tools/list"}, true},
		"URL beats flag":  {flagged.URL + "?tools=gateway", listTools, nil, false},
	} {
		body, _ := post(t, c.url, c.message, c.headers...)
		if strings.Contains(body, `"name":"get_price_history"`) != c.typed || strings.Contains(body, `"name":"call_endpoint"`) == c.typed {
			t.Errorf("%s: got %.200s", name, body)
		}
		if !strings.Contains(body, `"cacheScope":"private"`) || c.message == named && !strings.Contains(body, `"resultType":"complete"`) {
			t.Errorf("%s: lacks cacheScope or resultType: %.200s", name, body)
		}
	}
}

func TestHostedToolsNeedHTTPAndTheToken(t *testing.T) {
	hosted := servertest.Start(t, okAPI, env{"SUGRA_AGENT_INTERNAL_TOKEN": "agent-secret"})
	for _, name := range []string{"claude-ai", "openai-mcp"} {
		if names := toolNames(hosted.Connect(as{Name: name})); !slices.Equal(names[len(names)-3:], hostedOnly) {
			t.Errorf("%s is listed %v", name, names)
		}
	}
	for _, c := range []*servertest.Client{hosted.Connect(as{Stdio: true}), servertest.Start(t, okAPI, nil).Connect(as{})} {
		_, err := c.CallTool(t.Context(), callParams("resolve_entity", `{"query":"NVDA"}`))
		if len(c.Tools()) != 8 || err == nil || !strings.Contains(err.Error(), "unknown tool") {
			t.Errorf("listed %v; the call gave %v", toolNames(c), err)
		}
	}
}

func TestGatewayListingIsSmall(t *testing.T) {
	body, _ := post(t, servertest.Start(t, okAPI, env{"SUGRA_MCP_UI_WIDGETS": "1"}).URL, listTools)
	t.Logf("%d characters", len(body))
	if len(body) >= 12_000 || strings.Count(body, "ui://sugra/price-chart.html") != 2 {
		t.Errorf("the listing has %d characters: %s", len(body), body)
	}
}

func TestListingsNameOnlyWhatTheyList(t *testing.T) {
	all := slices.Concat(gatewayOnly, besideTyped, inBoth, hostedOnly)
	for _, tool := range typed.Tools {
		all = append(all, tool.Name)
	}
	rig := servertest.Start(t, okAPI, nil)
	for _, name := range []string{"claude-ai", "openai-mcp"} {
		c := rig.Connect(as{Name: name})
		listed := toolNames(c)
		shown, _ := json.Marshal(c.Tools())
		for _, arguments := range []string{`{"operation_id":"nope"}`, `{"operation_id":"quotes_symbol_price"}`} {
			shown = append(shown, c.Call("call_endpoint", arguments).Text...)
		}
		shown = fmt.Append(shown, c.Call("fetch_data", `{"query":"stock price"}`).Get("hint"), c.Call("list_sources", `{}`).Text)
		for _, word := range regexp.MustCompile(`\w+_\w+`).FindAllString(string(shown), -1) {
			if slices.Contains(all, word) && !slices.Contains(listed, word) {
				t.Errorf("%s is shown the name %s", name, word)
			}
		}
	}
	for _, tool := range typed.Tools {
		for _, p := range tool.Inputs {
			for _, word := range regexp.MustCompile(`\w+_\w+`).FindAllString(tool.Description+" "+p.Description, -1) {
				if catalog.API.Find(word) != nil {
					t.Errorf("%s names the operation %s, which its reader cannot call", tool.Name, word)
				}
			}
		}
	}
}

// node is the whole of what a portable schema may hold.
type node struct {
	Type, Description, Format, Pattern                   string
	Enum, Examples                                       []any
	Default, AdditionalProperties                        any
	Minimum, Maximum, ExclusiveMinimum, ExclusiveMaximum float64
	MinLength, MaxLength, MinItems, MaxItems             int
	Items                                                *node
	Properties                                           map[string]node
	Required                                             []string
}

func (n node) check(t *testing.T, where string) {
	if n.Type == "" || (n.Type == "array") != (n.Items != nil) {
		t.Errorf("%s: type %q with items %v", where, n.Type, n.Items)
	}
	if n.Items != nil {
		n.Items.check(t, where+"[]")
	}
	for name, p := range n.Properties {
		if length := utf8.RuneCountInString(p.Description); length == 0 || length > 300 {
			t.Errorf("%s.%s: the description has %d characters", where, name, length)
		}
		p.check(t, where+"."+name)
	}
}

func TestSchemasArePortable(t *testing.T) {
	rig := servertest.Start(t, okAPI, env{"SUGRA_AGENT_INTERNAL_TOKEN": "agent-secret"})
	for _, tool := range slices.Concat(rig.Connect(as{}).Tools(), rig.Connect(as{Name: "openai-mcp"}).Tools()) {
		text, _ := json.Marshal(tool.InputSchema)
		decoder := json.NewDecoder(strings.NewReader(string(text)))
		decoder.DisallowUnknownFields()
		var schema node
		if err := decoder.Decode(&schema); err != nil || schema.Properties == nil {
			t.Errorf("%s: %v in %s", tool.Name, err, text)
		}
		schema.check(t, tool.Name)
		for _, location := range strings.Fields("address bbox city lat latitude lon longitude min_lat place radius_km zip") {
			if _, has := schema.Properties[location]; has {
				t.Errorf("%s asks for a location: %s", tool.Name, location)
			}
		}
		if a := tool.Annotations; tool.Title == "" || a.Title != tool.Title || !a.ReadOnlyHint || !a.IdempotentHint || *a.DestructiveHint ||
			*a.OpenWorldHint == slices.Contains(besideTyped, tool.Name) {
			t.Errorf("%s: title %q, hints %+v", tool.Name, tool.Title, a)
		}
	}
}
