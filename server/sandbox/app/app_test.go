package app_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/golang-jwt/jwt/v5"

	"github.com/sugra-go/sugra-api-mcp/server/sandbox/app"
)

func TestControlsOverHTTP(t *testing.T) {
	server := httptest.NewServer(app.New("secret"))
	defer server.Close()
	ask := func(request, body string, status int) string {
		t.Helper()
		method, path, _ := strings.Cut(request, " ")
		req, _ := http.NewRequestWithContext(t.Context(), method, server.URL+path, strings.NewReader(body))
		req.Header.Set("X-Internal-Token", "secret")
		resp, err := server.Client().Do(req)
		if err != nil {
			t.Fatal(err)
		}
		defer resp.Body.Close()
		text, _ := io.ReadAll(resp.Body)
		if resp.StatusCode != status {
			t.Errorf("%s: status %d, want %d: %s", request, resp.StatusCode, status, text)
		}
		return string(text)
	}

	var issued struct {
		Token string `json:"access_token"`
	}
	if err := json.Unmarshal([]byte(ask("POST /sandbox/token?user=7&scope=none", "", 200)), &issued); err != nil {
		t.Fatal(err)
	}
	claims := jwt.MapClaims{}
	if _, _, err := jwt.NewParser().ParseUnverified(issued.Token, claims); err != nil || claims["aud"] != server.URL+"/mcp" || claims["scope"] != "none" {
		t.Fatalf("the token says %v, %v", claims, err)
	}
	activity := `{"user_id":7,"access_token_id":"` + claims["jti"].(string) + `"}`
	ask("POST /api/internal/mcp/activity", activity, 204)
	ask("POST /api/internal/mcp/activity", `{"user_id":7,"access_token_id":"other"}`, 404)
	ask("POST /api/internal/mcp/activity", `{"user_id":"7"}`, 422)
	ask("POST /sandbox/revoke?token="+issued.Token, "", 204)
	if refusal := ask("POST /api/internal/mcp/activity", activity, 403); !strings.Contains(refusal, "token_revoked") {
		t.Errorf("the refusal is %s", refusal)
	}

	ask("POST /sandbox/outage?part=key&status=503", "", 204)
	ask("GET /api/internal/user/7/primary-api-key", "", 503)
	ask("POST /sandbox/outage?part=key&status=0", "", 204)
	ask("GET /api/internal/user/7/primary-api-key", "", 200)

	for i, query := range []string{"?retire=true", ""} {
		ask("POST /sandbox/rotate"+query, "", 204)
		if n := strings.Count(ask("GET /oauth/jwks.json", "", 200), `"kid"`); n != i+1 {
			t.Errorf("after rotate%s, %d keys are published", query, n)
		}
	}
	ask("GET /.well-known/oauth-protected-resource", "", 200)
	for _, mistake := range []string{"token?user=me", "revoke?token=x", "outage?part=all&status=500", "outage?part=key&status=7"} {
		ask("POST /sandbox/"+mistake, "", 400)
	}
}
