package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
	"github.com/sugra-go/sugra-api-mcp/server/sandbox"
)

func batchCall(items, more string) string {
	return `{"operation_id":"post_entity_screen_batch","body":{"items":[` + items + `]}` + more + `}`
}

func vendorItems(n int, special map[int]string) string {
	var items []string
	for i := range n {
		items = append(items, fmt.Sprintf(`{"name":"Vendor %d%s"}`, i, special[i]))
	}
	return strings.Join(items, ",")
}

func TestBatchShowsHitsFirst(t *testing.T) {
	rig := servertest.Start(t, sandboxAPI(t), nil)
	c, items := rig.Connect(as{}), vendorItems(800, map[int]string{790: " sanctioned", 400: " review"})
	first := c.Call("call_endpoint", batchCall(items, "")).Want(
		"meta.counts", `{"hit":1,"review":1,"clear":798}`, "data.results.0.name", `"Vendor 790 sanctioned"`, "data.results.0.index", "790",
		"data.results.0.matches.0.matched_name", `"VENDOR 790 SANCTIONED"`, "data.results.1.status", `"review"`, "data.results.2.name", `"Vendor 0"`)
	rows := first.Get("data.results.#")
	c.Call("call_endpoint", batchCall(items, `,"cursor":`+first.Get("meta.next_cursor"))).
		Want("data.results.0.status", `"clear"`, "meta.truncated.kept_offset", rows)
	rig.WantRequests(1)
	c.Call("call_endpoint", batchCall(items, `,"limit":1`)).Want("data.results.0.status", `"hit"`, "meta.counts.clear", "798")
}

func TestBatchPairsNamesWithTheirOwnVerdicts(t *testing.T) {
	const plain, withIDs = `{"name":"A"},{"name":"B"}`, `{"name":"A","id":"v9"},{"name":"B","id":"v3"}`
	for _, tc := range []struct{ items, data, rows string }{
		{plain, `{"results":[{"status":"clear"},{"status":"hit"}]}`, "data.results"},
		{plain, `[{"id":1,"status":"hit"},{"id":0,"status":"clear"}]`, "data"},
		{plain, `{"items":[{"index":1,"screening":{"status":"hit"}},{"index":0,"screening":{"status":"clear"}}]}`, "data.items"},
		{plain, `{"hits":[{"status":"hit"}],"all":[{"query":{"name":"b"},"status":"hit"},{"query":{"name":"a"},"status":"clear"}]}`, "data.all"},
		{withIDs, `{"results":[{"id":"v3","status":"ok","result":{"status":"hit"}},{"id":"v9","status":"ok","result":{"status":"clear"}}]}`, "data.results"},
		{withIDs, `{"results":{"v3":{"status":"hit"},"v9":{"status":"clear"}}}`, "data.results"},
	} {
		servertest.Start(t, servertest.Answer(200, `{"data":`+tc.data+`}`), nil).Connect(as{}).Call("call_endpoint", batchCall(tc.items, "")).
			Want(tc.rows+".0.name", `"B"`, tc.rows+".0.status", `"hit"`, tc.rows+".1.name", `"A"`, tc.rows+".1.status", `"clear"`)
	}
	for data, unanswered := range map[string]string{
		`[{"status":"clear"}]`: "2",
		`[{"status":"clear"},{"status":"clear"},{"status":"hit"}]`:                   "2",
		`[{"id":1,"status":"clear"},{"id":2,"status":"hit"}]`:                        "2",
		`[{"id":0,"status":"hit"},{"id":0,"status":"clear"}]`:                        "2",
		`[{"id":0,"name":"B","status":"hit"},{"id":1,"name":"A","status":"clear"}]`:  "2",
		`[{"status":"clear"},{"status":"clear","error":"timeout"}]`:                  "1",
		`[{"status":"clear"},{"status":"hit","screening":{"status":"clear"}}]`:       "1",
		`{"summary":{"status":"clear"},"results":[{"status":"error"},{"status":1}]}`: "2",
	} {
		servertest.Start(t, servertest.Answer(200, `{"data":`+data+`}`), nil).Connect(as{}).Call("call_endpoint", batchCall(plain, "")).
			Want("error", `"screening_unavailable"`, "counts.not_screened", unanswered)
	}
	servertest.Start(t, servertest.Answer(200, `{"data":[{"id":"1","status":"hit"}]}`), nil).Connect(as{}).Call("call_endpoint", batchCall(plain, "")).
		Want("not_clear", `[{"name":"B","status":"hit","index":1,"id":"1"},{"name":"A","status":"not_screened","index":0}]`)
}

func TestBatchOverTheQuota(t *testing.T) {
	api, err := sandbox.New(sandbox.Options{DailyLimit: 5})
	if err != nil {
		t.Fatal(err)
	}
	c := servertest.Start(t, api, nil).Connect(as{})
	c.Call("call_endpoint", batchCall(vendorItems(6, nil), "")).
		Want("error", "~costs more", "reason", `"cost_exceeds_quota"`, "quota.remaining", "5", "retry_hint", "~at most 5 items")
	c.Call("call_endpoint", batchCall(vendorItems(5, nil), "")).Want("meta.quota.remaining", "0")
	c.Call("call_endpoint", batchCall(vendorItems(2, nil), "")).Want("reason", `"daily_limit_reached"`)

	servertest.Start(t, servertest.Answer(429, `{"detail":"Daily limit of 50 requests reached."}`), nil).Connect(as{}).
		Call("call_endpoint", batchCall(vendorItems(60, nil), "")).Want("reason", `"cost_exceeds_quota"`, "retry_hint", "~costs 60 requests")
}

func TestBatchRowsWithDatesStayInOrder(t *testing.T) {
	var rows []string
	for i := range 600 {
		status := map[bool]string{true: "hit", false: "clear"}[i == 0]
		rows = append(rows, fmt.Sprintf(`{"id":%d,"status":%q,"time":"2026-01-01T00:%02d:%02dZ"}`, i, status, i/60, i%60))
	}
	c := servertest.Start(t, servertest.Answer(200, `{"data":{"results":[`+strings.Join(rows, ",")+`]}}`), nil).Connect(as{})
	for _, more := range []string{"", `,"limit":5`} {
		c.Call("call_endpoint", batchCall(vendorItems(600, nil), more)).Want("data.results.0.status", `"hit"`)
	}
}
