package server_test

import (
	"strings"
	"testing"

	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
)

func TestStdioBoundsABatch(t *testing.T) {
	const message = `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`
	var out strings.Builder
	in := strings.NewReader("[" + strings.Repeat(message+",", 64) + message + "]\n")
	if err := servertest.Start(t, okAPI, nil).Server.ServeStdio(t.Context(), in, &out); err != nil || !strings.Contains(out.String(), "at most 64 messages") {
		t.Errorf("got %.300s, %v", &out, err)
	}
}
