package server_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
)

const callPrice = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"call_endpoint","arguments":` + priceCall + `}}`

func TestNewUserGetsInAtASlowedAddress(t *testing.T) {
	rig := servertest.Start(t, sandboxAPI(t), env{"SUGRA_MCP_LIMITS": "1"})
	for i := range 31 {
		rig.Advance(time.Second)
		post(t, rig.URL, callPrice, "Authorization", fmt.Sprint("Bearer sugra_invalid_", i))
	}
	rig.Advance(10 * time.Second)
	c := rig.Connect(as{Protocol: servertest.Initialize})
	c.Tools()
	c.Call("call_endpoint", priceCall).Want("error", "")
}

func TestKeyWithoutBearerDoesNotFallBack(t *testing.T) {
	rig := servertest.Start(t, okAPI, env{"SUGRA_MCP_KEY_FALLBACK": "1"})
	if body, _ := post(t, rig.URL, callPrice, "Authorization", "sugra_their_own"); !strings.Contains(body, "missing_bearer_token") {
		t.Errorf("got %s", body)
	}
	rig.WantRequests(0)
}

func TestPublicURLIsAnAllowedHost(t *testing.T) {
	handler := servertest.Start(t, okAPI, env{"SUGRA_MCP_PUBLIC_URL": "https://mcp.example.com"}).Server.Handler()
	for host, want := range map[string]int{"mcp.example.com": http.StatusOK, "other.example.com": http.StatusForbidden} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "http://"+host+"/.well-known/oauth-protected-resource", nil))
		if response.Code != want {
			t.Errorf("%s got %d", host, response.Code)
		}
	}
}
