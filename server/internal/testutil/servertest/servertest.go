// Package servertest runs the whole server for tests, between a real MCP client and an API that the test provides.
package servertest

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server"
)

// Key is the API key that clients send unless a test gives another.
const Key = "sugra_test_key_1"

// A Rig is a server on loopback, with the requests that it has sent to the API.
type Rig struct {
	T      *testing.T
	Server *server.Server
	URL    string // of /mcp
	API    string

	mu   sync.Mutex
	sent []Sent
	log  bytes.Buffer
	skew time.Duration
}

// Sent is a request as the API received it.
type Sent struct {
	Method, URI, Body string
	Header            http.Header
}

// Env is environment variables.
type Env map[string]string

// Start runs a server in front of api until the test ends.
func Start(t *testing.T, api http.Handler, env Env, tweaks ...func(*server.Config)) *Rig {
	t.Helper()
	r := &Rig{T: t}
	upstream := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		body, _ := io.ReadAll(req.Body)
		req.Body = io.NopCloser(bytes.NewReader(body))
		r.mu.Lock()
		r.sent = append(r.sent, Sent{req.Method, req.RequestURI, string(body), req.Header.Clone()})
		r.mu.Unlock()
		api.ServeHTTP(w, req)
	}))
	t.Cleanup(upstream.Close)
	r.API = upstream.URL

	defaults := Env{"SUGRA_API_BASE": r.API, "SUGRA_APP_URL": r.API, "SUGRA_API_KEY": Key, "SUGRA_MCP_EXPORT_DIR": t.TempDir()}
	cfg, err := server.ConfigFromEnv(func(name string) string {
		if value, ok := env[name]; ok {
			return value
		}
		return defaults[name]
	})
	if err != nil {
		t.Fatal(err)
	}
	cfg.Logger, cfg.Now = slog.New(slog.NewJSONHandler(logWriter{r}, nil)), r.now
	for _, tweak := range tweaks {
		tweak(&cfg)
	}
	if r.Server, err = server.New(cfg); err != nil {
		t.Fatal(err)
	}
	front := httptest.NewServer(r.Server.Handler())
	t.Cleanup(func() {
		front.Close()
		_ = r.Server.Close()
	})
	r.URL = front.URL + "/mcp"
	return r
}

// Answer is an API that always gives this status and body, with headers as name, value pairs.
func Answer(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// Take returns the requests that the API has received since the last Take.
func (r *Rig) Take() []Sent {
	r.mu.Lock()
	defer r.mu.Unlock()
	sent := r.sent
	r.sent = nil
	return sent
}

// WantRequests fails unless exactly n requests were sent since the last Take, and returns them.
func (r *Rig) WantRequests(n int) []Sent {
	r.T.Helper()
	sent := r.Take()
	if len(sent) != n {
		r.T.Fatalf("the API got %d requests, want %d: %.600v", len(sent), n, sent)
	}
	return sent
}

// Advance moves the server's clock forward.
func (r *Rig) Advance(d time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.skew += d
}

func (r *Rig) now() time.Time {
	r.mu.Lock()
	defer r.mu.Unlock()
	return time.Now().Add(r.skew)
}

// Log returns what the server has logged.
func (r *Rig) Log() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.String()
}

type logWriter struct{ *Rig }

func (w logWriter) Write(line []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.log.Write(line)
}

// Await fails the test unless something arrives soon.
func Await[T any](t *testing.T, from <-chan T, what string) T {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	select {
	case v := <-from:
		return v
	case <-ctx.Done():
		t.Fatalf("gave up waiting for %s", what)
		panic("unreachable")
	}
}
