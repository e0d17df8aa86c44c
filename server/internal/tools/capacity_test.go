package tools

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/sugra-go/sugra-api-mcp/server/internal/caller"
	"github.com/sugra-go/sugra-api-mcp/server/internal/capacity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/config"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A bench is a Set whose API answers at once, but for the symbol SLOW, which it holds until the request is dropped.
type bench struct {
	*Set
	held, dropped chan bool
}

func newBench(t *testing.T, o Options) bench {
	b := bench{held: make(chan bool, 1024), dropped: make(chan bool, 1024)}
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if strings.Contains(req.URL.Path, "SLOW") {
			b.held <- true
			<-req.Context().Done()
			b.dropped <- true
		}
		_, _ = io.WriteString(w, `{"data":[1]}`)
	}))
	cfg, _ := config.FromEnv(func(string) string { return "" })
	cfg.APIBase, cfg.CacheTTL, cfg.Logger = api.URL, 0, slog.New(slog.DiscardHandler)
	cfg.Timeout, cfg.ToolDeadline = time.Hour, time.Hour
	b.Set = New(cfg, o)
	t.Cleanup(func() { b.Close(); api.Close() })
	return b
}

func (b bench) ask(ctx context.Context, key, tool, arguments string) string {
	result, _ := b.Call(ctx, Request{Caller: caller.Caller{Key: key}, Tool: tool, Arguments: []byte(arguments)})
	return string(result.JSON)
}

func (b bench) quote(ctx context.Context, key, symbol string) string {
	return b.ask(ctx, key, "get_price_history", fmt.Sprintf(`{"symbol":%q}`, symbol))
}

func wantBusy(t *testing.T, got, scope string, limit int64) {
	t.Helper()
	if !strings.HasPrefix(got, fmt.Sprintf(`{"error":"server_busy","scope":%q,"limit":%d,`, scope, limit)) ||
		!strings.Contains(got, "No request was spent") {
		t.Errorf("want %s to be busy, got %.200s", scope, got)
	}
}

func wantServed(t *testing.T, got string) {
	t.Helper()
	if strings.HasPrefix(got, `{"error"`) {
		t.Errorf("got %s", got)
	}
}

func TestCallsInFlightTripAndRecover(t *testing.T) {
	b := newBench(t, Options{})
	ctx, cancel := context.WithCancel(t.Context())
	var calls sync.WaitGroup
	fill := func(key string) {
		for range 64 {
			calls.Go(func() { b.quote(ctx, key, "SLOW") })
			<-b.held
		}
	}
	fill("greedy")
	wantBusy(t, b.quote(ctx, "greedy", "A"), "caller_tool_calls", 64)
	wantServed(t, b.quote(ctx, "modest", "A"))
	for i := range 15 {
		fill(fmt.Sprint("key", i))
	}
	wantBusy(t, b.quote(ctx, "modest", "A"), "tool_calls", 1024)

	cancel()
	calls.Wait()
	for range 1024 {
		<-b.dropped
	}
	wantServed(t, b.quote(t.Context(), "greedy", "A"))
}

func TestPoolsTripAndRecover(t *testing.T) {
	search := func(b bench, key string) string {
		return b.ask(t.Context(), key, "search_endpoints", `{"query":"gdp"}`)
	}
	query := func(b bench, key string) string {
		return b.ask(t.Context(), key, "analyze_results", `{"sql":"select 1"}`)
	}
	for _, tc := range []struct {
		name         string
		pool         func(capacity.Bounds) *capacity.Pool
		call         func(bench, string) string
		share        int64
		own, overall string
	}{
		{"search", func(b capacity.Bounds) *capacity.Pool { return b.Search }, search, 1, "caller_search", "search"},
		{"shaping", func(b capacity.Bounds) *capacity.Pool { return b.Shaping }, query, 1, "caller_shaping", "shaping"},
		{"sql", func(b capacity.Bounds) *capacity.Pool { return b.SQL }, query, 1, "caller_sql", "sql"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			bounds := capacity.NewBounds(2, 1<<30, 10*time.Millisecond)
			b := newBench(t, Options{Bounds: bounds})
			hold := func(key string) func() {
				release, err := tc.pool(bounds).Acquire(t.Context(), key, tc.share)
				if err != nil {
					t.Fatalf("%s cannot have its share, so an earlier call kept some: %v", key, err)
				}
				return release
			}
			greedy := hold("greedy")
			wantBusy(t, tc.call(b, "greedy"), tc.own, tc.share)
			wantServed(t, tc.call(b, "modest"))
			modest := hold("modest")
			wantBusy(t, tc.call(b, "third"), tc.overall, 2*tc.share)
			greedy()
			modest()
			wantServed(t, tc.call(b, "greedy"))
			wantServed(t, tc.call(b, "third"))
		})
	}
}

func TestPanicIsAResultAndFreesItsSlot(t *testing.T) {
	b := newBench(t, Options{Admit: func(context.Context, string) error { panic("boom") }})
	for range 65 {
		if got := b.ask(t.Context(), "k", "list_toolsets", ""); !strings.HasPrefix(got, `{"error":"tool_execution_failed","exception_type":"string","reason":"boom"`) {
			t.Fatalf("got %s", got)
		}
	}
}
