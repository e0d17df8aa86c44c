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

// A plainRequest is one that asks for nothing but its result.
type plainRequest struct {
	JSONRPC string         `json:"jsonrpc"`
	ID      jsontext.Value `json:"id"`
	Method  string         `json:"method"`
	Params  struct {
		Name      string         `json:"name"`
		Arguments jsontext.Value `json:"arguments"`
		Cursor    jsontext.Value `json:"cursor"`
		Meta      struct {
			ProgressToken jsontext.Value          `json:"progressToken"`
			Version       string                  `json:"io.modelcontextprotocol/protocolVersion"`
			Capabilities  *mcp.ClientCapabilities `json:"io.modelcontextprotocol/clientCapabilities"`
			Client        jsontext.Value          `json:"io.modelcontextprotocol/clientInfo"`
		} `json:"_meta"`
	} `json:"params"`
}

var plainID = regexp.MustCompile(`^(\d{1,15}|".*")$`)

// Answer returns the response to an HTTP request that is one plain tools/call or tools/list, or nil to leave it to
// the SDK.
//
// For each stateless request the SDK builds a session, starts goroutines, and scans the message and its result several
// times, which is half the cost of a small call. Whatever is unusual or wrong still goes to the SDK, so every protocol
// error is its own. A test holds the two ways to the same bytes.
func (s *Server) Answer(ctx context.Context, header http.Header, body []byte) []byte {
	var req plainRequest
	if json.Unmarshal(body, &req) != nil || !req.isPlain(header) {
		return nil
	}
	var client mcp.Implementation
	if info := req.Params.Meta.Client; info != nil && (info.Kind() != '{' || json.Unmarshal(info, &client) != nil) {
		return nil
	}
	who := caller.Identify(&s.cfg, caller.HTTPFrom(ctx), client.Name)
	switch {
	case req.Method == "tools/list":
		listed := s.tools.List(who)
		out := append(s.begin(&req, len(listed)), `"ttlMs":0,"cacheScope":"private","tools":`...)
		return append(append(out, listed...), "}}"...)
	case req.Method == "tools/call" && who.Key != "":
		return s.answerCall(ctx, &req, who)
	}
	return nil
}

func (s *Server) answerCall(ctx context.Context, req *plainRequest, who caller.Caller) []byte {
	result, err := s.run(ctx, tools.Request{Caller: who, Tool: req.Params.Name, Arguments: req.Params.Arguments})
	if err != nil {
		return nil
	}
	out := append(s.begin(req, 3*len(result.JSON)), `"content":[{"type":"text","text":`...)
	out, _ = jsontext.AppendQuote(out, result.JSON) // a result is valid UTF-8
	out = append(append(out, `}],"structuredContent":`...), result.JSON...)
	if result.Outcome != tools.OK {
		out = append(out, `,"isError":true`...)
	}
	return append(out, "}}"...)
}

// begin writes a response up to its result's own members, with room for that many bytes of them.
func (s *Server) begin(req *plainRequest, room int) []byte {
	out := append(make([]byte, 0, room+400), `{"jsonrpc":"2.0","id":`...)
	out = append(append(out, req.ID...), `,"result":{`...)
	if req.Params.Meta.Version != "" {
		out = append(out, `"resultType":"complete","_meta":{"`+mcp.MetaKeyServerInfo+`":`...)
		out = append(append(out, rawjson.Marshal(s.info)...), "},"...)
	}
	return out
}

func (r *plainRequest) isPlain(header http.Header) bool {
	meta, version := &r.Params.Meta, header.Get("Mcp-Protocol-Version")
	if r.JSONRPC != "2.0" || !plainID.Match(r.ID) || meta.ProgressToken != nil || r.Params.Cursor != nil ||
		header.Get("Content-Type") != "application/json" || header["Last-Event-Id"] != nil {
		return false
	}
	if version == statelessProtocol {
		return meta.Version == version && meta.Capabilities != nil &&
			header.Get("Mcp-Method") == r.Method && header.Get("Mcp-Name") == r.Params.Name
	}
	return meta.Version == "" && (version == "" || version < statelessProtocol && slices.Contains(mcp.SupportedProtocolVersions(), version))
}
