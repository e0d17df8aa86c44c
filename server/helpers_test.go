package server_test

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
	"github.com/sugra-go/sugra-api-mcp/server/sandbox"
)

var update = flag.Bool("update", false, "rewrite snapshots, transcripts and docs/tools.md")

type (
	as  = servertest.As
	env = servertest.Env
)

const (
	priceCall   = `{"operation_id":"quotes_symbol_price","params":{"symbol":"AAPL"}}`
	historyCall = `{"operation_id":"quotes_symbol_historical","params":{"symbol":"AAPL"}`
)

var (
	okAPI        = servertest.Answer(http.StatusOK, `{"data":{"ok":true}}`)
	quotaHeaders = []string{"X-RateLimit-Limit", "50", "X-RateLimit-Remaining", "41", "X-RateLimit-Reset", "2030-01-02T00:00:00Z"}
)

func sandboxAPI(t *testing.T) http.Handler {
	t.Helper()
	api, err := sandbox.New(sandbox.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return api
}

// dailyBars is n bars, oldest first, whose volume is their index.
func dailyBars(n int) string {
	var bars []string
	for i := range n {
		day := time.Date(2010, 1, 1+i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		bars = append(bars, fmt.Sprintf(`{"date":%q,"open":101.25,"high":103.50,"low":99.75,"close":102.10,"adj_close":102.10,"volume":%d}`, day, i))
	}
	return `{"data":{"symbol":"AAPL","data":[` + strings.Join(bars, ",") + `]},"meta":{"source":"test","endpoint":"/x","response_time":"1ms"}}`
}

// golden compares text with a file, or with -update writes it.
func golden(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, _ := os.ReadFile(path) // a missing file is a difference
	if diff := cmp.Diff(string(want), got); diff != "" {
		t.Errorf("%s is stale; `make generate` or -update rewrites it (-file +now):\n%.2000s", path, diff)
	}
}
