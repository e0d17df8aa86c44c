package protocol

import (
	"encoding/json"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/sugra-go/sugra-api-mcp/server/internal/tools"
)

// private keeps shared caches from showing one client another's listing.
var private = mcp.Cacheable{CacheScope: "private"}

// A toolList is the SDK's result with tools that are already JSON.
type toolList struct {
	mcp.ListToolsResult
	Tools json.RawMessage `json:"tools"`
}

func newToolList(listed []byte) *toolList {
	return &toolList{mcp.ListToolsResult{Cacheable: private}, listed}
}

// A toolResult stands in for the SDK's, whose nested marshalers scan the text several times over.
type toolResult struct {
	ResultType string `json:"resultType,omitempty"`
	mcp.ResultBase
	Content    [1]textBlock    `json:"content"`
	Structured json.RawMessage `json:"structuredContent"`
	IsError    bool            `json:"isError,omitempty"`
}

type textBlock struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

func newToolResult(r tools.Result, protocolVersion string) *toolResult {
	result := &toolResult{Content: [1]textBlock{{"text", string(r.JSON)}}, Structured: r.JSON, IsError: r.Outcome != tools.OK}
	if protocolVersion >= statelessProtocol {
		result.ResultType = "complete"
	}
	return result
}
