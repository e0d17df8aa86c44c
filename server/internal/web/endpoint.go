package web

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/sugra-go/sugra-api-mcp/server/internal/auth"
	"github.com/sugra-go/sugra-api-mcp/server/internal/caller"
	"github.com/sugra-go/sugra-api-mcp/server/internal/config"
	"github.com/sugra-go/sugra-api-mcp/server/internal/limits"
	"github.com/sugra-go/sugra-api-mcp/server/internal/telemetry"
)

const maxBody = 4 << 20

type endpoint struct {
	cfg       config.Config
	json, sse http.Handler
}

func newEndpoint(cfg config.Config, server *mcp.Server, _ *limits.Limiter, _ *telemetry.Recorder) *endpoint {
	handler := func(json bool) http.Handler {
		return mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{
			Stateless: true, JSONResponse: json, DisableLocalhostProtection: true, PropagateRequestCancellation: true,
		})
	}
	return &endpoint{cfg, handler(true), handler(false)}
}

func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	listing, err := config.ParseListing(r.URL.Query().Get("tools"))
	if err != nil {
		refuse(w, http.StatusBadRequest, "bad_request", err.Error())
		return
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		refuse(w, http.StatusRequestEntityTooLarge, "body_too_large", "A request may hold at most 4 MiB.")
		return
	}
	key, _ := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	if key == "" && e.cfg.KeyFallback {
		key = e.cfg.APIKey
	} else if !auth.IsKey(key) {
		key = ""
	}
	if key == "" && (r.Method != http.MethodPost || len(body) > maxDiscoveryBody || !isDiscovery(body)) {
		w.Header().Set("WWW-Authenticate", `Bearer resource_metadata="`+e.cfg.AppURL+`/.well-known/oauth-protected-resource"`)
		refuse(w, http.StatusUnauthorized, "missing_bearer_token", "")
		return
	}
	accept, next := r.Header.Get("Accept"), e.json
	if strings.Contains(accept, "text/event-stream") && (!strings.Contains(accept, "application/json") || bytes.Contains(body, []byte(`"progressToken"`))) {
		next = e.sse
	}
	r = r.WithContext(caller.WithHTTP(r.Context(), &caller.HTTP{
		Key: key, Tools: listing, SessionID: r.Header.Get("Mcp-Session-Id"), UserAgent: r.UserAgent(), Context: r.Context(),
		SetSessionID: func(id string) { w.Header().Set("Mcp-Session-Id", id) },
	}))
	r.Header.Set("Accept", "application/json, text/event-stream")
	r.Body = io.NopCloser(bytes.NewReader(body))
	next.ServeHTTP(w, r)
}
