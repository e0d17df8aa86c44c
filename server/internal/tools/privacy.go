package tools

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/fault"
)

// redact removes secrets that the API or the agent echoed. Text that could as well be data or JSON's own syntax is
// no real secret, and replacing it would corrupt the result.
func redact(text []byte, secrets ...string) []byte {
	for _, secret := range secrets {
		if len(secret) >= 8 && bytes.Contains(text, []byte(secret)) &&
			!strings.ContainsAny(secret, `"\,:[]{}`) && strings.Trim(secret, "0123456789.-+eE") != "" {
			text = bytes.ReplaceAll(text, []byte(secret), []byte("***"))
		}
	}
	return text
}

// ownCodes are the errors that the server words itself but that can carry the API's status.
var ownCodes = []string{
	"invalid_response", "response_too_deep", "response_too_large", "projection_too_large", "cursor_expired", "sql_error",
	"screening_unavailable", "agent_plane_unavailable",
}

// outcome names a failure for logs and metrics. The API's own error text may quote arguments, so its status stands in.
func outcome(f *fault.Fault) string {
	status := cmp.Or(string(f.Details.Get("status_code")), "null")
	if status == "null" || slices.Contains(ownCodes, f.Code) {
		return f.Code
	}
	return "api_" + status
}
