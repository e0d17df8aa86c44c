package names

import (
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

var word = regexp.MustCompile(`[A-Za-z0-9]+`)

// Exported is the usual Go name of an operation, tool or input. It is part of the client's API: do not change it.
func Exported(name string) string {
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
var clientLocal = regexp.MustCompile(`(?i)^(append|body|bodyReader|buf|bytes|c|contentType|context|ctx|err|error|escapeSegments|false|fmt|http|io|json|len|nil|` +
	`operationPath|params|pathParam\d+|queryURL|req|reqEditors|runtime|server|serverURL|string|strings|true|url)$`)

func usualField(p model.Param) string {
	name := Exported(p.Name)
	if p.In == model.InPath && clientLocal.MatchString(name) {
		return name + "Value"
	}
	return name
}

// clientFields are the members of a client that are no operation.
var clientFields = []string{"Server", "Client", "RequestEditors"}

// Exact follows an operation's Go name in the variant of its request whose numbers keep their digits.
const Exact = "Exact"

// HasExact reports whether an operation has parameters that need that variant.
func HasExact(op *model.Operation) bool {
	return slices.ContainsFunc(op.Params, func(p model.Param) bool { return p.Schema.Type == model.Number })
}

// variants are the names that an operation of that Go name takes up in the client.
func variants(op *model.Operation, name string) []string {
	all := []string{name}
	if op.Body != nil {
		all = append(all, name+"WithBody")
	}
	if HasExact(op) {
		all = append(all, name+Exact)
	}
	return all
}
