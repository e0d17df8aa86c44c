package emit

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/names"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/spec"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// This file adds the two things that oapi-codegen cannot write: a path parameter that spans segments, and a number
// that keeps its digits.

const escapeSegments = `
// escapeSegments escapes a path parameter that may hold slashes.
func escapeSegments(value string) (string, error) {
	segments := strings.Split(value, "/")
	for i, segment := range segments {
		if segment == "." || segment == ".." {
			return "", &url.Error{Op: "escape", URL: value, Err: url.EscapeError(segment)}
		}
		segments[i] = url.PathEscape(segment)
	}
	return strings.Join(segments, "/"), nil
}
`

const decimalType = `
// A Decimal is a number as text, which keeps digits that a float64 would lose.
type Decimal string

// UnmarshalJSON takes a JSON number as it is written.
func (d *Decimal) UnmarshalJSON(number []byte) error {
	*d = Decimal(number)
	return nil
}
`

// A clientFile is the text of a client package.
type clientFile string

// declaration returns the text of a function or type.
func (f clientFile) declaration(name string) (string, error) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "", string(f), parser.SkipObjectResolution)
	if err != nil {
		return "", err
	}
	for _, d := range file.Decls {
		function, isFunction := d.(*ast.FuncDecl)
		text := string(f[positions.Position(d.Pos()).Offset:positions.Position(d.End()).Offset])
		if isFunction && function.Name.Name == name && function.Recv == nil || strings.HasPrefix(text, "type "+name+" ") {
			return text, nil
		}
	}
	return "", fmt.Errorf("oapi-codegen wrote no %s", name)
}

// keepSlashes has a request's function escape each segment of a parameter that takes slashes, rather than the whole.
func (f *clientFile) keepSlashes(op *model.Operation, goName string) error {
	function := "New" + goName + "Request"
	if op.Body != nil {
		function += "WithBody"
	}
	for i, name := range spec.PathParameters(op.Path) {
		if p := op.Params.Find(name); !p.Slashes || p.Schema.Type != model.String {
			continue
		}
		was, err := f.declaration(function)
		if err != nil {
			return err
		}
		styled := regexp.MustCompile(fmt.Sprintf(`(pathParam%d, err = )runtime\.StyleParamWithOptions\("simple", false, "[^"]+", (\w+), .*`, i))
		if !styled.MatchString(was) {
			return fmt.Errorf("%s does not escape %s as oapi-codegen used to", function, name)
		}
		*f = clientFile(strings.Replace(string(*f), was, styled.ReplaceAllString(was, "${1}escapeSegments($2)"), 1))
		f.need(escapeSegments)
	}
	return nil
}

// addExact adds a second function for an operation's request, which takes each number as a Decimal. The first keeps
// its float64s, since programs are written against it.
func (f *clientFile) addExact(op *model.Operation, named names.Entry, pkg string) error {
	exact := clientOperation(op, named)
	exact.OperationID += names.Exact
	for _, p := range exact.Parameters {
		if p.Value.Schema.Value.Type.Is(string(model.Number)) {
			p.Value.Schema.Value.Extensions = map[string]any{"x-go-type": "Decimal"}
		}
	}
	doc := newDocument()
	doc.AddOperation(op.Path, op.Method, exact)
	other, err := generateClient(doc, pkg, "")
	if err != nil {
		return err
	}
	wanted := []string{"New" + exact.OperationID + "Request"}
	if slices.ContainsFunc(op.Params, func(p model.Param) bool { return p.In == model.InQuery }) {
		wanted = append(wanted, exact.OperationID+"Params")
	}
	for _, name := range wanted {
		text, err := other.declaration(name)
		if err != nil {
			return err
		}
		*f += clientFile(fmt.Sprintf("\n// %s is %s with numbers that keep all their digits.\n%s\n", name, strings.Replace(name, exact.OperationID, named.GoName(), 1), text))
	}
	f.need(decimalType)
	return f.keepSlashes(op, exact.OperationID)
}

// need adds a helper once.
func (f *clientFile) need(helper string) {
	if !strings.Contains(string(*f), helper) {
		*f += clientFile(helper)
	}
}

// bytes drops the runtime's import if the last use of it was replaced.
func (f clientFile) bytes() ([]byte, error) {
	text := string(f)
	if !strings.Contains(text, "runtime.StyleParamWithOptions(") && !strings.Contains(text, "runtime.JSONMarshal(") {
		text = strings.Replace(text, "\t\"github.com/oapi-codegen/runtime\"\n", "", 1)
	}
	return format.Source([]byte(text))
}
