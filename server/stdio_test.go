package server_test

import (
	"context"
	"io"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
)

// TestStdioTranscripts feeds each "in" whole, so the input ends while calls are in flight. Replies may come in any
// order, so "out" is sorted.
func TestStdioTranscripts(t *testing.T) {
	rig := servertest.Start(t, http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		time.Sleep(50 * time.Millisecond)
		servertest.Answer(200, `{"data": {"z": 12345678901234567890, "a": 0.10, "text": "<é>"}}`)(w, req)
	}), env{"SUGRA_CACHE_TTL": "0"})
	paths, _ := filepath.Glob("testdata/stdio/*.txtar")
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		in := strings.NewReplacer("$LONG", strings.Repeat("x", 5<<20), "$CR", "\r").Replace(string(archive.Files[0].Data))
		var out strings.Builder
		if err := rig.Server.ServeStdio(t.Context(), strings.NewReader(strings.TrimSuffix(in, "\n")), &out); err != nil {
			t.Errorf("%s: %v", path, err)
		}
		lines := slices.DeleteFunc(slices.Sorted(strings.Lines(out.String())), func(line string) bool {
			return strings.Contains(line, `"id":"init"`) // holds the instructions, which have their own tests
		})
		archive.Files = append(archive.Files[:1], txtar.File{Name: "out", Data: []byte(strings.Join(lines, ""))})
		golden(t, path, string(txtar.Format(archive)))
	}
}

func TestStdioStopsThoughNobodyReadsItsOutput(t *testing.T) {
	t.Parallel()
	rig := servertest.Start(t, okAPI, nil)
	in, requests := io.Pipe()
	replies, out := io.Pipe()
	defer requests.Close()
	defer replies.Close()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	ended := make(chan error, 1)
	go func() { ended <- rig.Server.ServeStdio(ctx, in, out) }()
	_, _ = io.WriteString(requests, `{"jsonrpc":"2.0","id":1,"method":"ping"}`+"\n"+`{"jsonrpc":"2.0","id":2,"method":"ping"}`+"\nno JSON\n")
	_, _ = replies.Read(make([]byte, 1)) // so the server is in the middle of a reply
	stop()
	if err := servertest.Await(t, ended, "the server to stop"); err != nil {
		t.Error(err)
	}
}

func TestAPlaceholderIsNotSentAsTheKey(t *testing.T) {
	for _, key := range []string{"${SUGRA_API_KEY}", "${env:KEY}", "${user_config.api_key}", "%SUGRA_API_KEY%", "$SUGRA_API_KEY", "$env:KEY", "{{ key }}", "sugra_$(cat key)", "sugra_...", "<your key>"} {
		rig := servertest.Start(t, okAPI, env{"SUGRA_API_KEY": key})
		rig.Connect(as{Stdio: true}).Call("call_endpoint", priceCall).Want("error", `"unusable_api_key"`, "hint", "~placeholder")
		rig.WantRequests(0)
	}
	rig := servertest.Start(t, okAPI, env{"SUGRA_API_KEY": "sugra_a$b%c%"})
	rig.Connect(as{Stdio: true}).Call("call_endpoint", priceCall).Want("error", "")
}
