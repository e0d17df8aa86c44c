package sandbox

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/routers"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
	"github.com/sugra-go/sugra-api-mcp/openapi"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/openapi/reader"
)

// A route is one operation of the spec.
type route struct {
	id      string
	spec    *routers.Route
	facts   *model.Operation // only the id, for an operation that the catalog leaves out
	prefix  string           // the path up to its first parameter
	pattern *regexp.Regexp   // nil for a path without parameters
	names   []string         // of the pattern's groups
	rank    string           // a letter a segment: the more specific route sorts first
}

// routes are sorted from the most specific to the least.
type routes []*route

// specRoutes reads the spec once, since tests start many sandboxes. Nothing changes the result.
var specRoutes = sync.OnceValues(func() (routes, error) {
	var document map[string]any
	if err := json.Unmarshal([]byte(strings.TrimPrefix(openapi.Document, "\uFEFF")), &document); err != nil {
		return nil, fmt.Errorf("reading the OpenAPI document: %w", err)
	}
	ops, err := reader.Operations(document)
	if err != nil {
		return nil, err
	}
	facts := map[string]*model.Operation{} // by route, since the document's ids may repeat
	for _, op := range catalog.API.Operations {
		facts[op.Method+op.Path] = op
	}
	// For a 3.1 document the filter compiles each schema anew for each request. Its older validator is far
	// quicker, and knows every keyword that FastAPI writes.
	quick := &openapi3.T{OpenAPI: "3.0.3"}
	var all routes
	for _, op := range ops {
		dropNulls(op.Parameters)
		spec := &routers.Route{Spec: quick, Path: op.Path, PathItem: &openapi3.PathItem{}, Method: op.Method, Operation: op.Operation}
		all = append(all, newRoute(spec, cmp.Or(facts[op.Method+op.Path], &model.Operation{ID: op.OperationID})))
	}
	slices.SortFunc(all, func(a, b *route) int { return strings.Compare(a.rank+a.id, b.rank+b.id) })
	return all, nil
})

// dropNulls turns anyOf: [T, null] into T. A URL cannot say null, and a refusal then names the rule that was broken.
func dropNulls(parameters openapi3.Parameters) {
	for _, p := range parameters {
		if choices := p.Value.Schema.Value.AnyOf; len(choices) == 2 && choices[1].Value.Type.Is("null") {
			p.Value.Schema = choices[0]
		}
	}
}

var placeholder = regexp.MustCompile(`\\\{([^}]+)\\\}`) // {name}, after QuoteMeta

func newRoute(spec *routers.Route, facts *model.Operation) *route {
	r := &route{id: facts.ID, spec: spec, facts: facts}
	var pattern []string
	for segment := range strings.SplitSeq(spec.Path, "/") {
		rank := "a"
		pattern = append(pattern, placeholder.ReplaceAllStringFunc(regexp.QuoteMeta(segment), func(quoted string) string {
			name := strings.Trim(quoted, `\{}`)
			r.names = append(r.names, name)
			if p := r.facts.Params.Find(name); p != nil && p.Slashes {
				rank = "c"
				return "(.+)"
			}
			rank = "b"
			return "([^/]+)"
		}))
		r.rank += rank
	}
	r.rank += "z" // so /prefix/{cidr}/rpki comes before /prefix/{cidr}
	r.prefix, _, _ = strings.Cut(spec.Path, "{")
	if len(r.names) > 0 {
		r.pattern = regexp.MustCompile("^" + strings.Join(pattern, "/") + "$")
	}
	return r
}

func (r *route) match(path string) (values map[string]string, ok bool) {
	if r.pattern == nil || !strings.HasPrefix(path, r.prefix) {
		return nil, path == r.spec.Path
	}
	groups := r.pattern.FindStringSubmatch(path)
	if groups == nil {
		return nil, false
	}
	values = map[string]string{}
	for i, name := range r.names {
		values[name] = groups[i+1]
	}
	return values, true
}

// resolve gives a request its route and parameters. Like FastAPI it matches the decoded path, so %2F is a slash.
func (rs routes) resolve(req *request) *reply {
	status := http.StatusNotFound
	for _, r := range rs {
		values, ok := r.match(req.http.URL.Path)
		if !ok {
			continue
		}
		if r.spec.Method != req.http.Method {
			status = http.StatusMethodNotAllowed
			continue
		}
		req.route, req.path, req.query = r, values, req.http.URL.Query()
		for name, sent := range req.query {
			if p := r.facts.Params.Find(name); p != nil && p.Schema.Type != model.Array {
				req.query[name] = sent[len(sent)-1:]
			}
		}
		return nil
	}
	return new(refuse(status, http.StatusText(status)))
}
