package server_test

import (
	"bytes"
	"encoding/csv"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"

	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
)

const cliKey = "sugra_cli_secret"

// cacheVariables say where the user's cache folder is, on one system or another.
var cacheVariables = []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"}

// A shell runs the command as one user, in a folder of their own.
type shell struct {
	*servertest.Rig
	dir, cache string
	env        []string
}

func newShell(t *testing.T, api http.Handler) *shell {
	t.Helper()
	if testing.Short() {
		t.Skip("starts many processes")
	}
	return &shell{Rig: servertest.Start(t, api, nil), dir: t.TempDir(), cache: t.TempDir()}
}

func (s *shell) command(words ...string) *exec.Cmd {
	cmd := exec.CommandContext(s.T.Context(), "sugra-api-mcp", words...)
	cmd.Dir, cmd.Env = s.dir, []string{"PATH=" + os.Getenv("PATH"), "SUGRA_API_BASE=" + s.API, "SUGRA_APP_URL=" + s.API, "SUGRA_API_KEY=" + cliKey}
	for _, name := range cacheVariables {
		cmd.Env = append(cmd.Env, name+"="+s.cache)
	}
	cmd.Env = append(cmd.Env, s.env...)
	return cmd
}

// run wants that exit code.
func (s *shell) run(code int, words ...string) (stdout, stderr string) {
	s.T.Helper()
	var out, errs strings.Builder
	cmd := s.command(words...)
	cmd.Stdout, cmd.Stderr = &out, &errs
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != code {
		s.T.Errorf("%q ended with %v, want exit code %d\n%.400s\n%s", words, err, code, &out, &errs)
	}
	return out.String(), errs.String()
}

// onTerminal returns what a terminal of that width is sent.
func (s *shell) onTerminal(width uint16, code int, words ...string) string {
	s.T.Helper()
	cmd := s.command(words...)
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: width, Rows: 24})
	if err != nil {
		s.T.Fatal(err)
	}
	defer terminal.Close()
	shown, _ := io.ReadAll(terminal) // Linux reports the end as an error
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != code {
		s.T.Errorf("%q ended with %v, want exit code %d\n%s", words, err, code, shown)
	}
	return strings.ReplaceAll(string(shown), "\r\n", "\n")
}

func (s *shell) write(name, text string) {
	s.T.Helper()
	if err := os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o600); err != nil {
		s.T.Fatal(err)
	}
}

func (s *shell) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(s.dir, name)) // a missing file is empty
	return string(text)
}

// cacheFiles returns the contents of each file in the cache folder, by its path.
func (s *shell) cacheFiles() map[string][]byte {
	files := map[string][]byte{}
	_ = filepath.WalkDir(s.cache, func(path string, entry fs.DirEntry, _ error) error {
		if entry.Type().IsRegular() {
			files[path], _ = os.ReadFile(path)
		}
		return nil
	})
	return files
}

func (s *shell) wantNotCached(secret string) {
	s.T.Helper()
	for path, text := range s.cacheFiles() {
		if bytes.Contains(text, []byte(secret)) || strings.Contains(path, secret) {
			s.T.Errorf("%s holds %s", path, secret)
		}
	}
}

// csvRows returns each row by the names in the header.
func csvRows(t *testing.T, text string) (rows []map[string]string) {
	t.Helper()
	records, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\uFEFF"))).ReadAll()
	if err != nil || len(records) == 0 {
		t.Fatalf("no CSV: %v\n%.300s", err, text)
	}
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, name := range records[0] {
			row[name] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// wantText wants each part in the text, or with a leading ! not in it.
func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if absent, not := strings.CutPrefix(part, "!"); strings.Contains(text, absent) == not {
			t.Errorf("want %q in:\n%.3000s", part, text)
		}
	}
}
