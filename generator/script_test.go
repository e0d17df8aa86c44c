package generator_test

import (
	"flag"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/sugra-go/sugra-api-mcp/generator"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"sugra-gen": func() { os.Exit(generator.Main()) }})
}

// TestScripts runs each script in a copy of testdata/project, with the stand-ins of testdata/bin on the PATH.
func TestScripts(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-ins are shell scripts")
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts", UpdateScripts: *update, RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			repository, err := filepath.Abs("..")
			if err != nil {
				return err
			}
			env.Setenv("REPOSITORY", repository)
			env.Setenv("PATH", filepath.Join(repository, "generator/testdata/bin")+string(os.PathListSeparator)+env.Getenv("PATH"))
			api := httptest.NewServer(api(env.WorkDir))
			env.Defer(api.Close)
			env.Setenv("API", api.Listener.Addr().String())
			env.Cd = filepath.Join(env.WorkDir, "project")
			return os.CopyFS(env.Cd, os.DirFS("testdata/project"))
		},
		// The scripts' one condition of their own, may-skip.
		Condition: func(string) (bool, error) { return os.Getenv("SUGRA_TEST_REQUIRE_TOOLS") == "", nil },
		Cmds:      map[string]func(*testscript.TestScript, bool, []string){"edit": edit, "exits": exits, "refuses": refuses, "tree": tree, "warns": warns},
	})
}

// api serves the script's files, and /status/N answers with that status.
func api(dir string) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(dir)))
	mux.HandleFunc("/status/{code}", func(w http.ResponseWriter, r *http.Request) {
		code, _ := strconv.Atoi(r.PathValue("code"))
		w.WriteHeader(code)
	})
	return mux
}

// edit FILE OLD NEW replaces each OLD, of which there must be one.
func edit(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	if !strings.Contains(text, args[1]) {
		ts.Fatalf("%s has no %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.ReplaceAll(text, args[1], args[2])), 0o644))
}

// exits CODE PROGRAM ARGUMENTS... is exec with an exact exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] {
		ts.Fatalf("%s, want %s", got, args[0])
	}
}

// refuses FILE OLD NEW MESSAGE checks that, with that edit, generate stops with the message and writes nothing.
func refuses(ts *testscript.TestScript, _ bool, args []string) {
	original := ts.ReadFile(args[0])
	edit(ts, false, args[:3])
	exits(ts, false, []string{"1", "sugra-gen", "generate"})
	if got := ts.ReadFile("stderr"); !strings.Contains(got, args[3]) {
		ts.Fatalf("got %s\nwant %s", got, args[3])
	}
	if _, err := os.Stat(ts.MkAbs("gen")); err == nil {
		ts.Fatalf("gen/ was written")
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(original), 0o644))
}

// warns FILE OLD NEW MESSAGE checks that, with that edit, generate succeeds and prints the message.
func warns(ts *testscript.TestScript, _ bool, args []string) {
	original := ts.ReadFile(args[0])
	edit(ts, false, args[:3])
	exits(ts, false, []string{"0", "sugra-gen", "generate"})
	if got := ts.ReadFile("stderr"); !strings.Contains(got, args[3]) {
		ts.Fatalf("got %s\nwant %s", got, args[3])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(original), 0o644))
}

// tree DIR FILE writes the folder's files as one text, for cmp.
func tree(ts *testscript.TestScript, _ bool, args []string) {
	var archive txtar.Archive
	ts.Check(fs.WalkDir(os.DirFS(ts.MkAbs(args[0])), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			archive.Files = append(archive.Files, txtar.File{Name: name + "/"})
		} else if err == nil {
			archive.Files = append(archive.Files, txtar.File{Name: name, Data: []byte(ts.ReadFile(filepath.Join(args[0], name)))})
		}
		return err
	}))
	text := strings.ReplaceAll("\n"+string(txtar.Format(&archive)), "\n-- ", "\n== ") // so that a script can hold it
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(text[1:]), 0o644))
}
