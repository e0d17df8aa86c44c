package server_test

import (
	"testing"

	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
)

func TestHostedTools(t *testing.T) {
	const reply, entity = `{"status":"full","data":{"price":1.10}}`, `{"namespace":"equity","ids":{"cik":12345678901234567890}}`
	rig := servertest.Start(t, servertest.Answer(200, reply, quotaHeaders...), env{"SUGRA_AGENT_INTERNAL_TOKEN": "agent-secret"})
	c := rig.Connect(as{Name: "openai-mcp"})
	withQuota := reply[:len(reply)-1] + `,"meta":{"quota":{"limit":50,"remaining":41,"resets_at":"2030-01-02T00:00:00Z"}}}`
	labelled := entity[:len(entity)-1] + `,"label":"NVIDIA","confidence":1}`
	for _, tc := range []struct{ tool, arguments, route, body string }{
		{"resolve_entity", `{"query":"NVDA"}`, "resolve", `{"query":"NVDA"}`},
		{"get_snapshot", `{"recipe":"quote_snapshot","entity":` + labelled + `}`, "snapshot", `{"recipe":"quote_snapshot","entity":` + entity + `}`},
		{"get_timeseries", `{"metric":"price","entity":` + labelled + `}`, "timeseries", `{"metric":"price","entity":` + entity + `,"granularity":"1d","max_points":500}`},
	} {
		if got := c.Call(tc.tool, tc.arguments).Text; got != withQuota {
			t.Errorf("%s gave %s", tc.tool, got)
		}
		sent := rig.WantRequests(1)[0]
		if sent.URI != "/internal/agent/v1/"+tc.route || sent.Body != tc.body ||
			sent.Header.Get("X-Internal-Token") != "agent-secret" || sent.Header.Get("X-Api-Key") != servertest.Key {
			t.Errorf("%s sent %v", tc.tool, sent)
		}
	}
	c.Call("get_snapshot", `{"recipe":"everything","entity":{"namespace":"equity"}}`).Want("invalid.#", "2")
	rig.WantRequests(0)

	c.Call("call_endpoint", priceCall)
	if rig.WantRequests(1)[0].Header.Get("X-Internal-Token") != "" {
		t.Error("the internal token went to a public route")
	}
}

func TestAgentPlaneFailures(t *testing.T) {
	for status, want := range map[int]string{403: `"agent_plane_unavailable"`, 503: `"down for ***"`} {
		servertest.Start(t, servertest.Answer(status, `{"detail":"down for agent-secret"}`), env{"SUGRA_AGENT_INTERNAL_TOKEN": "agent-secret"}).
			Connect(as{}).Call("resolve_entity", `{"query":"NVDA"}`).Want("error", want)
	}
}
