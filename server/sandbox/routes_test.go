package sandbox

import (
	"net/http/httptest"
	"regexp"
	"testing"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
)

func TestEveryOperationHasItsOwnRoute(t *testing.T) {
	routes, err := specRoutes()
	if err != nil {
		t.Fatal(err)
	}
	parameter := regexp.MustCompile(`\{[^}]+\}`)
	for _, op := range catalog.API.Operations {
		path := parameter.ReplaceAllStringFunc(op.Path, func(braced string) string {
			if op.Params.Find(braced[1 : len(braced)-1]).Slashes {
				return "x/y"
			}
			return "x"
		})
		req := &request{http: httptest.NewRequest(op.Method, path, nil)}
		if refusal := routes.resolve(req); refusal != nil {
			t.Errorf("%s %s: status %d", op.Method, path, refusal.status)
		} else if req.route.id != op.ID {
			t.Errorf("%s %s goes to %s, want %s", op.Method, path, req.route.id, op.ID)
		}
	}
}
