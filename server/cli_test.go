package server_test

import (
	"errors"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/sugra-go/sugra-api-mcp/server"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"sugra-api-mcp": func() { os.Exit(server.Main("1.2.3")) }})
}

func TestCommandLine(t *testing.T) {
	if testing.Short() {
		t.Skip("starts many processes")
	}
	api := httptest.NewServer(sandboxAPI(t))
	t.Cleanup(api.Close)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/cli",
		Setup: func(e *testscript.Env) error {
			e.Setenv("SUGRA_API_BASE", api.URL)
			e.Setenv("SUGRA_APP_URL", api.URL)
			e.Setenv("SUGRA_API_KEY", cliKey)
			for _, name := range cacheVariables {
				e.Setenv(name, filepath.Join(e.WorkDir, "cache"))
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits CODE ARGS... runs the command and wants that exit code.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				code := 0
				if failure, ok := errors.AsType[*exec.ExitError](ts.Exec("sugra-api-mcp", args[1:]...)); ok {
					code = failure.ExitCode()
				}
				if strconv.Itoa(code) != args[0] {
					ts.Fatalf("exit code %d, want %s", code, args[0])
				}
			},
		},
	})
}
