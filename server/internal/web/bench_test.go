package web_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/sugra-go/sugra-api-mcp/server/internal/config"
	"github.com/sugra-go/sugra-api-mcp/server/internal/limits"
	"github.com/sugra-go/sugra-api-mcp/server/internal/telemetry"
	"github.com/sugra-go/sugra-api-mcp/server/internal/web"
)

// BenchmarkPing shows what this package adds to the cheapest request that the SDK can serve.
func BenchmarkPing(b *testing.B) {
	server := mcp.NewServer(&mcp.Implementation{Name: "empty"}, nil)
	cfg, _ := config.FromEnv(func(string) string { return "" })
	for name, handler := range map[string]http.Handler{
		"sdk": mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{Stateless: true, JSONResponse: true}),
		"web": web.New(cfg, server, limits.New(cfg, nil), telemetry.New(cfg)),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				req := httptest.NewRequest(http.MethodPost, "http://localhost/mcp", strings.NewReader(ping))
				req.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}, "Authorization": {"Bearer " + key}}
				w := httptest.NewRecorder()
				if handler.ServeHTTP(w, req); w.Code != http.StatusOK {
					b.Fatal(w.Body)
				}
			}
		})
	}
}
