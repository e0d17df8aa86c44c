package protocol

import (
	"context"
	"net/http"
	"regexp"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/sugra-go/sugra-api-mcp/server/internal/caller"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/tools"
)

// A plainCall is a tools/call that asks for nothing but its result.
type plainCall struct {
	JSONRPC string         `json:"jsonrpc"`
	ID      jsontext.Value `json:"id"`
	Method  string         `json:"method"`
	Params  struct {
		Name      string         `json:"name"`
		Arguments jsontext.Value `json:"arguments"`
		Meta      struct {
			ProgressToken jsontext.Value          `json:"progressToken"`
			Version       string                  `json:"io.modelcontextprotocol/protocolVersion"`
			Capabilities  *mcp.ClientCapabilities `json:"io.modelcontextprotocol/clientCapabilities"`
			Client        jsontext.Value          `json:"io.modelcontextprotocol/clientInfo"`
		} `json:"_meta"`
	} `json:"params"`
}

var plainID = regexp.MustCompile(`^(\d{1,15}|".*")$`)

// Answer returns the response to an HTTP request that is one plain tool call, or nil to leave it to the SDK.
//
// For each stateless request the SDK builds a session, starts goroutines, and decodes and encodes the message several
// times, which is half the cost of a small call. Whatever is unusual or wrong still goes to the SDK, so every protocol
// error is its own. A test holds the two ways to the same bytes.
func (s *Server) Answer(ctx context.Context, header http.Header, body []byte) []byte {
	var call plainCall
	if json.Unmarshal(body, &call) != nil || !call.isPlain(header) {
		return nil
	}
	var client mcp.Implementation
	if info := call.Params.Meta.Client; info != nil && (info.Kind() != '{' || json.Unmarshal(info, &client) != nil) {
		return nil
	}
	who := caller.Identify(&s.cfg, caller.HTTPFrom(ctx), client.Name)
	result, err := s.run(ctx, tools.Request{Caller: who, Tool: call.Params.Name, Arguments: call.Params.Arguments})
	if err != nil {
		return nil
	}

	out := append(make([]byte, 0, 3*len(result.JSON)+400), `{"jsonrpc":"2.0","id":`...)
	out = append(append(out, call.ID...), `,"result":{`...)
	if call.Params.Meta.Version != "" {
		out = append(append(out, `"_meta":{"`+mcp.MetaKeyServerInfo+`":`...), rawjson.Marshal(s.info)...)
		out = append(out, `},"resultType":"complete",`...)
	}
	out, _ = jsontext.AppendQuote(append(out, `"content":[{"type":"text","text":`...), result.JSON) // a result is valid UTF-8
	out = append(append(out, `}],"structuredContent":`...), result.JSON...)
	if result.Outcome != tools.OK {
		out = append(out, `,"isError":true`...)
	}
	return append(out, "}}"...)
}

func (c *plainCall) isPlain(header http.Header) bool {
	meta, version := &c.Params.Meta, header.Get("Mcp-Protocol-Version")
	if c.JSONRPC != "2.0" || c.Method != "tools/call" || !plainID.Match(c.ID) || meta.ProgressToken != nil ||
		header.Get("Content-Type") != "application/json" || header["Last-Event-Id"] != nil {
		return false
	}
	if version == statelessProtocol {
		return meta.Version == version && meta.Capabilities != nil &&
			header.Get("Mcp-Method") == c.Method && header.Get("Mcp-Name") == c.Params.Name
	}
	return meta.Version == "" && (version == "" || version < statelessProtocol && slices.Contains(mcp.SupportedProtocolVersions(), version))
}
