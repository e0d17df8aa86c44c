// Package app stands in for Sugra's authorization server, so that OAuth can be tried and tested offline.
//
// It publishes signing keys, answers the two internal checks, and hands a token to anyone who asks: there is no login.
// Its controls work from Go and, under /sandbox/, over HTTP.
package app

import (
	"encoding/json"
	"net/http"
	"strconv"
	"sync"
)

// A Part is a route that can fail on its own.
type Part string

// The parts.
const (
	JWKS      Part = "jwks"
	Activity  Part = "activity"
	KeyLookup Part = "key"
)

// An App is the stand-in. It is safe for concurrent use.
type App struct {
	routes        *http.ServeMux
	internalToken string

	mu       sync.Mutex
	signers  []signer          // as published; the last one signs
	grants   map[string]*grant // by jti
	keys     map[int64]string  // those that SetKey changed
	outages  map[Part]int
	requests map[Part]int
}

// A grant is what the server knows of a token that it issued.
type grant struct {
	user    int64
	refusal string
}

// New returns a server whose internal routes require internalToken.
func New(internalToken string) *App {
	a := &App{
		routes: http.NewServeMux(), internalToken: internalToken,
		grants: map[string]*grant{}, keys: map[int64]string{}, outages: map[Part]int{}, requests: map[Part]int{},
	}
	a.routes.Handle("GET /oauth/jwks.json", a.part(JWKS, a.serveJWKS))
	a.routes.Handle("POST /api/internal/mcp/activity", a.part(Activity, a.serveActivity))
	a.routes.Handle("GET /api/internal/user/{id}/primary-api-key", a.part(KeyLookup, a.serveKey))
	a.routes.HandleFunc("GET /.well-known/oauth-protected-resource", serveMetadata)
	a.routes.HandleFunc("POST /sandbox/token", a.serveToken)
	a.routes.HandleFunc("POST /sandbox/revoke", a.serveRevoke)
	a.routes.HandleFunc("POST /sandbox/rotate", a.serveRotate)
	a.routes.HandleFunc("POST /sandbox/outage", a.serveOutage)
	return a
}

func (a *App) ServeHTTP(w http.ResponseWriter, r *http.Request) { a.routes.ServeHTTP(w, r) }

// Key returns a user's API key, or "" if there is none. Every user has one until SetKey says otherwise.
func (a *App) Key(user int64) string {
	a.mu.Lock()
	defer a.mu.Unlock()
	if key, changed := a.keys[user]; changed {
		return key
	}
	return "sugra_sandbox_user_" + strconv.FormatInt(user, 10)
}

// SetKey changes a user's API key. An empty one deletes it.
func (a *App) SetKey(user int64, key string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.keys[user] = key
}

// Fail makes a part answer every request with that status. Zero ends the outage.
func (a *App) Fail(part Part, status int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.outages[part] = status
}

// Requests counts what a part has been sent.
func (a *App) Requests(part Part) int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.requests[part]
}

func (a *App) part(part Part, serve http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		a.mu.Lock()
		a.requests[part]++
		outage := a.outages[part]
		a.mu.Unlock()
		switch {
		case outage != 0:
			refuse(w, outage, "sandbox_outage")
		case part != JWKS && (a.internalToken == "" || r.Header.Get("X-Internal-Token") != a.internalToken):
			refuse(w, http.StatusForbidden, "invalid_internal_token")
		default:
			serve(w, r)
		}
	}
}

func (a *App) serveActivity(w http.ResponseWriter, r *http.Request) {
	var asked struct {
		User    int64  `json:"user_id"`
		TokenID string `json:"access_token_id"`
	}
	if json.NewDecoder(r.Body).Decode(&asked) != nil {
		refuse(w, http.StatusUnprocessableEntity, "invalid_request")
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	switch g := a.grants[asked.TokenID]; {
	case g == nil:
		refuse(w, http.StatusNotFound, "token_not_found")
	case g.user != asked.User:
		refuse(w, http.StatusForbidden, "token_user_mismatch")
	case g.refusal != "":
		refuse(w, http.StatusForbidden, g.refusal)
	default:
		w.WriteHeader(http.StatusNoContent)
	}
}

func (a *App) serveKey(w http.ResponseWriter, r *http.Request) {
	user, err := strconv.ParseInt(r.PathValue("id"), 10, 64)
	key := a.Key(user)
	if err != nil || key == "" {
		refuse(w, http.StatusNotFound, "no_api_key")
		return
	}
	writeJSON(w, http.StatusOK, map[string]string{"api_key": key})
}

func serveMetadata(w http.ResponseWriter, r *http.Request) {
	writeJSON(w, http.StatusOK, struct {
		Resource string   `json:"resource"`
		Servers  []string `json:"authorization_servers"`
		Scopes   []string `json:"scopes_supported"`
	}{ownURL(r) + "/mcp", []string{ownURL(r)}, []string{"sugra:read"}})
}

func ownURL(r *http.Request) string { return "http://" + r.Host }

func refuse(w http.ResponseWriter, status int, code string) {
	writeJSON(w, status, map[string]string{"error": code})
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // fails only when the client has gone
}
