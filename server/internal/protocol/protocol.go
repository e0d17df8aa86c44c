// Package protocol puts the tools, prompts and resources behind one go-sdk server.
//
// Tools are listed and called in middleware rather than registered: the listing depends on the client, and the SDK's
// own path would parse every schema at start and every result again.
package protocol

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/sugra-go/sugra-api-mcp/server/internal/args"
	"github.com/sugra-go/sugra-api-mcp/server/internal/caller"
	"github.com/sugra-go/sugra-api-mcp/server/internal/config"
	"github.com/sugra-go/sugra-api-mcp/server/internal/guide"
	"github.com/sugra-go/sugra-api-mcp/server/internal/telemetry"
	"github.com/sugra-go/sugra-api-mcp/server/internal/tools"
)

type handler struct {
	cfg      config.Config
	tools    *tools.Set
	recorder *telemetry.Recorder
	next     mcp.MethodHandler
}

// New returns the server for every transport.
func New(cfg config.Config, set *tools.Set, recorder *telemetry.Recorder) *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "sugra-api", Title: "Sugra API", Version: cfg.Version}, &mcp.ServerOptions{
		// Stated outright, or the SDK would promise notifications of change.
		Capabilities: &mcp.ServerCapabilities{
			Tools: &mcp.ToolCapabilities{}, Prompts: &mcp.PromptCapabilities{},
			Resources: &mcp.ResourceCapabilities{}, Completions: &mcp.CompletionCapabilities{},
		},
		CompletionHandler: guide.Complete,
		SetCacheable:      func(_ context.Context, _ mcp.Request, c *mcp.Cacheable) { *c = private },
	})
	guide.Install(server, cfg, set)
	server.AddReceivingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return (&handler{cfg, set, recorder, next}).handle
	})
	return server
}

func (h *handler) handle(ctx context.Context, method string, req mcp.Request) (result mcp.Result, err error) {
	defer func() {
		if recover() != nil { // the SDK would let it end the process
			h.cfg.Logger.Error("request panicked", "method", method, "stack", string(debug.Stack()))
			result, err = nil, &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: "internal error"}
		}
	}()
	over := caller.HTTPFrom(ctx)
	who := caller.Identify(&h.cfg, over, clientName(req))
	switch req := req.(type) {
	case *mcp.ListToolsRequest:
		return newToolList(h.tools.List(who)), nil
	case *mcp.CallToolRequest:
		return h.callTool(ctx, req, who, over)
	}

	if result, err = h.next(caller.With(ctx, who), method, req); err != nil {
		return nil, err
	}
	switch result := result.(type) {
	case *mcp.InitializeResult:
		result.Instructions = guide.Instructions(who)
		if over != nil {
			over.SetSessionID(caller.NewSessionID(who.Listing))
		}
	case *mcp.DiscoverResult:
		result.Instructions = guide.Instructions(who)
	}
	return result, nil
}

func (h *handler) callTool(ctx context.Context, req *mcp.CallToolRequest, who caller.Caller, over *caller.HTTP) (mcp.Result, error) {
	life := ctx
	if over != nil { // a stateless call ends with its HTTP request, and no cancellation message can find it
		life = caller.WithHTTP(over.Context, over)
	}
	call := tools.Request{Caller: who, Tool: req.Params.Name, Arguments: []byte(req.Params.Arguments)}
	if token := req.Params.GetProgressToken(); token != nil {
		call.Progress = func(done, total int) {
			// Progress is a courtesy: a client that cannot take it still gets its result.
			_ = req.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{ProgressToken: token, Progress: float64(done), Total: float64(total)})
		}
	}
	started := time.Now()
	result, err := h.tools.Call(life, call)
	if err != nil {
		return nil, &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: fmt.Sprintf("%v %q", err, args.Brief(call.Tool))}
	}
	h.recorder.Call(call.Tool, result.Operation, result.Outcome, time.Since(started))
	return newToolResult(result, req.ProtocolVersion()), nil
}

// clientName is the name in this request, or on stdio the one that the session began with.
func clientName(req mcp.Request) string {
	var info *mcp.Implementation
	if params, ok := req.GetParams().(*mcp.InitializeParams); ok && params != nil {
		info = params.ClientInfo
	} else if named, ok := req.(interface{ ClientInfo() *mcp.Implementation }); ok {
		info = named.ClientInfo()
	}
	if info == nil {
		return ""
	}
	return info.Name
}
