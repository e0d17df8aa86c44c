package generator_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// printCatalog shows each operation with its inputs as a client is told of them.
const printCatalog = `package main

import (
	"fmt"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
	_ "github.com/sugra-go/sugra-api-mcp/gen/client/core"
)

func main() {
	for _, op := range catalog.API.Operations {
		fmt.Println(op.ID, op.Method, op.Path)
		for _, p := range op.Params {
			schema, _ := p.Schema.MarshalJSON()
			fmt.Printf("  %s %s %s\n", p.In, p.Name, schema)
		}
		if op.Body != nil {
			schema, _ := op.Body.MarshalJSON()
			fmt.Printf("  body %s\n", schema)
		}
		for _, key := range op.MacroKeys {
			fmt.Println("  key", key.Key, key.Title, key.Freq)
		}
	}
}
`

// TestFastAPIDocuments generates and compiles from documents that FastAPI wrote for the apps beside them.
func TestFastAPIDocuments(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles generated code")
	}
	for app, reviewed := range map[string]string{
		"inputs": "tree_tree_post many_list_post embedded_embedded_post pasted_pasted_post upload_upload_post",
		"routes": "both_both_post named_post",
	} {
		t.Run(app, func(t *testing.T) {
			dir, fixture := t.TempDir(), filepath.Join("testdata/fastapi", app)
			must(t, os.CopyFS(dir, os.DirFS("testdata/project")))
			copyFromRepository(t, dir, "go.mod", "go.sum", "openapi/model")
			notes := object{}
			for id := range strings.FieldsSeq(reviewed) {
				notes[id] = object{"reviewed": true}
			}
			writeJSON(t, filepath.Join(dir, "openapi/notes/quotes.yaml"), object{"operations": notes})
			writeJSON(t, filepath.Join(dir, "typed_tools.json"), object{"tools": []object{}})
			must(t, os.WriteFile(filepath.Join(dir, "openapi/openapi.json"), []byte(read(t, fixture+".json")), 0o644))
			must(t, os.WriteFile(filepath.Join(dir, "main.go"), []byte(printCatalog), 0o644))

			warnings, err := exec.CommandContext(t.Context(), "sugra-gen", "generate", "--root", dir).CombinedOutput()
			if err != nil {
				t.Fatalf("%v: %s", err, warnings)
			}
			got := string(warnings) + "\n" + run(t, dir, "go", "run", ".")
			if *update {
				must(t, os.WriteFile(fixture+".txt", []byte(got), 0o644))
			}
			if diff := cmp.Diff(read(t, fixture+".txt"), got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
