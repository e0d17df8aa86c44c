package generator_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"
)

// An object is a piece of an OpenAPI document.
type object = map[string]any

// run runs a program in dir, and returns its output.
func run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	var stderr strings.Builder
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %s: %v\n%.5000s\n%.5000s", program, args, err, &stderr, out)
	}
	return string(out)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeJSON(t *testing.T, path string, value any) {
	t.Helper()
	text, err := json.Marshal(value, json.Deterministic(true))
	must(t, err)
	must(t, os.WriteFile(path, text, 0o644))
}

// copyFromRepository copies files and folders to the same place below dir.
func copyFromRepository(t *testing.T, dir string, names ...string) {
	t.Helper()
	for _, name := range names {
		if text, err := os.ReadFile(filepath.Join("..", name)); err == nil {
			must(t, os.WriteFile(filepath.Join(dir, name), text, 0o644))
		} else {
			must(t, os.CopyFS(filepath.Join(dir, name), os.DirFS(filepath.Join("..", name))))
		}
	}
}

// printRequests calls each typed tool with every input set to "v".
const printRequests = `package main

import (
	"encoding/json"
	"fmt"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
	"github.com/sugra-go/sugra-api-mcp/gen/typed"
)

func main() {
	for _, tool := range typed.Tools {
		values := map[string]string{}
		for _, input := range tool.Inputs {
			values[input.Name] = "v"
		}
		arguments, _ := json.Marshal(values)
		req, err := tool.Request("http://127.0.0.1", arguments)
		if err != nil {
			panic(err)
		}
		fmt.Printf("%s %v %q\n", req.URL.Path, req.URL.Query(), catalog.API.Find(tool.Operation).Description)
	}
}
`

func TestAwkwardNamesAndProseCompile(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles generated code")
	}
	// Go's keywords and predeclared names, and all that the client's functions declare or import.
	names := strings.Fields(`url URL Url type range func server Server serverURL server_url ctx c req err error string nil true false
		len append make int64 any body params query_url operation_path path_param0 pathParam1 content_type req_editors body_reader
		buf bytes json io http fmt runtime strings context query_values query_frag raw_query_fragments qp args arguments client model
		1st 10y 2 _ _id a.b a-b X`)
	prose := []string{
		"*/ } func init() { panic(1) } /*", "a\n}\nfunc init() { panic(1) }", "`back` \"quote\" \\ \x00\r\uFEFF\u2028 😀", "+build ignore",
		"go:embed x\n//go:build ignore", "{{.}} {{end}} %s %!", "line x.go:1", "import \"C\"",
	}
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/project")))
	copyFromRepository(t, dir, "go.mod", "go.sum", "openapi/model")
	must(t, os.WriteFile(filepath.Join(dir, "main.go"), []byte(printRequests), 0o644))

	paths, tools, want, reviews := object{}, []object{}, "", "operations:\n"
	for i, name := range names {
		id, text := fmt.Sprint("op.", i, "-", name), prose[i%len(prose)]
		parameter := func(name, in string) object {
			return object{"name": name, "in": in, "required": in == "path", "description": text, "schema": object{"type": "string", "enum": []string{"v", text}}}
		}
		parameters := []object{parameter(name, "path"), parameter("$filter[país]", "query")}
		body := object{"properties": object{name: object{"type": "array", "description": text, "items": object{"properties": object{name: object{}}}}}}
		paths[fmt.Sprintf("/p%d/{%s}", i, name)] = object{
			"get":  object{"operationId": id, "summary": text, "parameters": parameters},
			"post": object{"operationId": "post_" + id, "parameters": parameters, "requestBody": object{"content": object{"application/json": object{"schema": body}}}},
		}
		paths[fmt.Sprint("/q", i)] = object{"get": object{"operationId": "query_" + id, "summary": text, "parameters": []object{parameter(name, "query")}}}
		reviews += fmt.Sprintf("  post_%s: {reviewed: true}\n", id)
		ours := strings.NewReplacer("\x00", "", "\r", "").Replace(text) // a tool may hold no control character
		tools = append(tools,
			object{"name": fmt.Sprint("path_", i, "_test"), "title": "Title", "description": ours, "operation": id},
			object{"name": fmt.Sprint("query_", i, "_windows"), "title": "Title", "description": ours, "operation": "query_" + id})
		want += fmt.Sprintf("/p%d/v map[$filter[país]:[v]] %q\n/q%[1]d map[%[3]s:[v]] %[2]q\n", i, text, name)
	}
	writeJSON(t, filepath.Join(dir, "openapi/openapi.json"), object{"openapi": "3.1.0", "paths": paths})
	writeJSON(t, filepath.Join(dir, "typed_tools.json"), object{"tools": tools})
	writeJSON(t, filepath.Join(dir, "openapi/notes/toolsets.yaml"), object{"toolsets": object{"http": object{"fallback": true, "description": "{{end}} %d\n*/ `"}}})
	must(t, os.WriteFile(filepath.Join(dir, "openapi/notes/quotes.yaml"), []byte(reviews), 0o644))

	run(t, dir, "sugra-gen", "generate")
	if diff := cmp.Diff(want, run(t, dir, "go", "run", ".")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
