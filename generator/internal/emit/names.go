package emit

import (
	"fmt"
	"go/token"
	"regexp"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/project"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

var (
	word          = regexp.MustCompile(`[A-Za-z0-9]+`)
	pathParameter = regexp.MustCompile(`\{([^}]+)\}`)

	// oapi-codegen writes routes and names into string literals and struct tags as they are.
	plainRoute = regexp.MustCompile(`^(/([\w.~:@=,+-]|\{\w[\w.-]*\})*)+$`)
	plainName  = regexp.MustCompile(`^[\pL\pN_$@][\pL\pN_$@.:\[\] -]*$`)
)

// exported is the Go name of an operation, tool or parameter. It is part of the client's API: do not change it.
func exported(name string) string {
	var b strings.Builder
	for _, w := range word.FindAllString(name, -1) {
		b.WriteString(strings.ToUpper(w[:1]) + w[1:])
	}
	if !token.IsExported(b.String()) {
		return "N" + b.String()
	}
	return b.String()
}

// clientLocal matches the identifiers that oapi-codegen's functions use beside their path arguments.
// It lowers the first letters of an argument's name, so case does not set them apart.
var clientLocal = regexp.MustCompile(`(?i)^(append|body|bodyReader|buf|bytes|c|contentType|context|ctx|err|error|false|fmt|http|io|json|len|nil|` +
	`operationPath|params|pathParam\d+|queryURL|req|reqEditors|runtime|server|serverURL|string|strings|true|url)$`)

// paramName is the Go name of a parameter in the client.
func paramName(p model.Param) string {
	name := exported(p.Name)
	if p.In == model.InPath && clientLocal.MatchString(name) {
		return name + "Value"
	}
	return name
}

func packageName(toolset string) string { return strings.ReplaceAll(toolset, "_", "") }

// A scope maps Go names to the entries that own them.
type scope map[string]string

func (s scope) claim(name, entry string) error {
	if other, taken := s[name]; taken {
		return fmt.Errorf("%s and %s collide on the Go name %s", other, entry, name)
	}
	s[name] = entry
	return nil
}

// checkNames finds collisions, for which oapi-codegen would silently write code that does not compile.
func checkNames(p *project.Project) error {
	packages := scope{"main": "a Go command", "internal": "Go's internal folders", "testdata": "Go's test data", "vendor": "Go's vendor folders"}
	for _, toolset := range p.Catalog.Toolsets {
		name := packageName(toolset.Name)
		if token.IsKeyword(name) {
			packages[name] = "a Go keyword"
		}
		if err := packages.claim(name, "toolset "+toolset.Name); err != nil {
			return err
		}
	}
	methods := scope{"Server": "the client's own field", "Client": "the client's own field", "RequestEditors": "the client's own field"}
	for _, op := range p.Catalog.Operations {
		if err := checkOperation(op, methods); err != nil {
			return fmt.Errorf("%s: %w", project.SpecFile, err)
		}
	}
	tools := scope{}
	for _, tool := range p.Tools {
		if err := tools.claim(exported(tool.Name), tool.Name); err != nil {
			return fmt.Errorf("%s: %w", project.ToolsFile, err)
		}
	}
	return nil
}

func checkOperation(op *model.Operation, methods scope) error {
	if !plainRoute.MatchString(op.Path) {
		return fmt.Errorf("%s: the route %q cannot be written in the Go client", op.ID, op.Path)
	}
	if err := methods.claim(exported(op.ID), op.ID); err != nil {
		return err
	}
	if op.Body != nil {
		if err := methods.claim(exported(op.ID)+"WithBody", op.ID); err != nil {
			return err
		}
	}
	if err := checkFields(op.Params); err != nil {
		return fmt.Errorf("%s: %w", op.ID, err)
	}
	if err := checkSchema(op.Body); err != nil {
		return fmt.Errorf("%s: body: %w", op.ID, err)
	}
	return nil
}

func checkFields(params model.Params) error {
	fields := scope{}
	for _, p := range params {
		if !plainName.MatchString(p.Name) {
			return fmt.Errorf("the name %q cannot be written in the Go client", p.Name)
		}
		if err := fields.claim(paramName(p), p.Name); err != nil {
			return err
		}
		if err := checkSchema(&p.Schema); err != nil {
			return err
		}
	}
	return nil
}

func checkSchema(s *model.Schema) error {
	for ; s != nil; s = s.Items {
		if err := checkFields(s.Properties); err != nil {
			return err
		}
	}
	return nil
}
