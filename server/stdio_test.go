package server_test

import (
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"github.com/sugra-go/sugra-api-mcp/server/internal/servertest"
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
