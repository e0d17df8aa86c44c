// Package web is the HTTP side of the server: who may connect, with which token, and how it starts and stops.
package web

import (
	"encoding/json"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/sugra-go/sugra-api-mcp/server/internal/config"
	"github.com/sugra-go/sugra-api-mcp/server/internal/limits"
	"github.com/sugra-go/sugra-api-mcp/server/internal/telemetry"
)

const service = "sugra-api-mcp"

// New returns every route.
func New(cfg config.Config, server *mcp.Server, limiter *limits.Limiter, recorder *telemetry.Recorder) http.Handler {
	endpoint := newEndpoint(cfg, server, limiter, recorder)
	routes := http.NewServeMux()
	routes.Handle("/mcp", endpoint)
	routes.Handle("/mcp/{$}", endpoint)
	routes.Handle("GET /health", health(cfg))
	guarded := guard(cfg, routes)

	name := service
	if cfg.ServerVersion {
		name += "/" + cfg.Version
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Server", name)
		guarded.ServeHTTP(w, r)
	})
}

func health(cfg config.Config) http.HandlerFunc {
	status := struct {
		Status  string `json:"status"`
		Service string `json:"service"`
		Version string `json:"version,omitempty"`
	}{Status: "ok", Service: service}
	if cfg.ServerVersion {
		status.Version = cfg.Version
	}
	return func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, http.StatusOK, status) }
}

// refuse answers a request that will not reach MCP.
func refuse(w http.ResponseWriter, status int, code, message string) {
	writeJSON(w, status, struct {
		Error   string `json:"error"`
		Message string `json:"message,omitempty"`
	}{code, message})
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // fails only when the client has gone
}
