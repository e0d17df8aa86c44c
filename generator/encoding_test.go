package generator_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestInputsAsWindowsSavesThem(t *testing.T) {
	generated := func(e encoding.Encoding, lineEnd string) map[string]string {
		dir := t.TempDir()
		must(t, os.CopyFS(dir, os.DirFS("testdata/project")))
		for _, name := range []string{"typed_tools.json", "openapi/openapi.json", "openapi/source.json", "openapi/notes/quotes.yaml"} {
			text, err := e.NewEncoder().String(strings.ReplaceAll(read(t, filepath.Join(dir, name)), "\n", lineEnd))
			must(t, err)
			must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
		}
		run(t, dir, "sugra-gen", "generate")
		files := map[string]string{}
		for _, name := range []string{"catalog/catalog.go", "catalog/core_operations.go", "catalog/markets_operations.go", "typed/get_long_bars_tool.go"} {
			files[name] = read(t, filepath.Join(dir, "gen", name))
		}
		return files
	}
	want := generated(unicode.UTF8, "\n")
	for _, e := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		if diff := cmp.Diff(want, generated(e, "\r\n")); diff != "" {
			t.Errorf("%v (-want +got):\n%s", e, diff)
		}
	}
}
