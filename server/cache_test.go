package server_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/redistest"
	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
)

func TestCache(t *testing.T) {
	rig := servertest.Start(t, servertest.Answer(200, dailyBars(3), quotaHeaders...), nil)
	c := rig.Connect(as{})
	c.Call("call_endpoint", historyCall+"}").Want("meta.cache", "", "meta.quota.remaining", "41")
	rig.Advance(30 * time.Second)
	c.Call("call_endpoint", historyCall+`,"limit":1}`).Want("meta.cache.age_s", "~3", "meta.quota", "", "data.data.#", "1")
	c.Call("get_price_history", `{"symbol":"AAPL"}`).Want("meta.cache.age_s", "~3")
	rig.WantRequests(1)

	rig.Connect(as{Key: "sugra_someone_else"}).Call("call_endpoint", historyCall+"}").Want("meta.cache", "")
	c.Call("call_endpoint", historyCall+`,"fresh":true}`).Want("meta.cache", "")
	rig.WantRequests(2)
	rig.Advance(61 * time.Second)
	c.Call("call_endpoint", historyCall+"}").Want("meta.cache", "")
	rig.WantRequests(1)
}

func TestNeverCached(t *testing.T) {
	for name, tc := range map[string]struct {
		api  http.Handler
		env  env
		call string
	}{
		"cache off":      {okAPI, env{"SUGRA_CACHE_TTL": "0"}, priceCall},
		"error":          {servertest.Answer(500, `{}`), nil, priceCall},
		"error in a 200": {servertest.Answer(200, `{"error":"x","data":null}`), nil, priceCall},
		"not JSON":       {servertest.Answer(200, `{"data":`), nil, priceCall},
		"too deep":       {servertest.Answer(200, strings.Repeat("[", 200)+strings.Repeat("]", 200)), nil, priceCall},
		"no-store":       {servertest.Answer(200, `{}`, "Cache-Control", "private, No-Store"), nil, priceCall},
		"screening":      {okAPI, nil, `{"operation_id":"entity_sources"}`},
		"POST":           {okAPI, nil, `{"operation_id":"post_network_bulk_asn","body":{"asns":[1]}}`},
	} {
		t.Run(name, func(t *testing.T) {
			rig := servertest.Start(t, tc.api, tc.env)
			c := rig.Connect(as{})
			c.Call("call_endpoint", tc.call)
			c.Call("call_endpoint", tc.call).Want("meta.cache", "")
			rig.WantRequests(2)
		})
	}
}

// readPages follows a call's cursors, taking the clients in turn, and returns the index of every bar seen.
func readPages(call, list, volume string, clients ...*servertest.Client) (seen []int) {
	for page, cursor := 0, "null"; cursor != ""; page++ {
		result := clients[page%len(clients)].Call("call_endpoint", call+`,"cursor":`+cursor+"}").Want("error", "")
		count, _ := strconv.Atoi(result.Get(list + ".#"))
		rows := servertest.Result{Text: result.Get(list)}
		for i := range count {
			n, _ := strconv.Atoi(rows.Get(fmt.Sprintf("%d.%s", i, volume)))
			seen = append(seen, n)
		}
		cursor = result.Get("meta.next_cursor") + result.Get("data.0.result.meta.next_cursor")
	}
	slices.Sort(seen)
	return seen
}

func wantEachBarOnce(t *testing.T, seen []int) {
	t.Helper()
	if len(seen) != 1000 || len(slices.Compact(seen)) != 1000 {
		t.Errorf("saw %d bars, or some twice", len(seen))
	}
}

func TestPagesCostOneRequest(t *testing.T) {
	rig := servertest.Start(t, servertest.Answer(200, dailyBars(1000), "Cache-Control", "no-store"), nil)
	c := rig.Connect(as{})
	wantEachBarOnce(t, readPages(historyCall, "data.data", "volume", c))
	rig.WantRequests(1)
	wantEachBarOnce(t, readPages(historyCall+`,"format":"table","fresh":true`, "data.data.rows", "6", c))
	rig.WantRequests(1)
	each := `{"operation_id":"quotes_symbol_historical","each":{"symbol":["A","B","C"]}`
	wantEachBarOnce(t, readPages(each, "data.0.result.data.data", "volume", c))
	rig.WantRequests(3)
}

func TestCursorExpires(t *testing.T) {
	body := make(chan string, 2)
	body <- dailyBars(1000)
	body <- dailyBars(2)
	rig := servertest.Start(t, http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) { servertest.Answer(200, <-body)(w, req) }), nil)
	c := rig.Connect(as{})
	next := historyCall + `,"cursor":` + c.Call("call_endpoint", historyCall+"}").Get("meta.next_cursor")
	c.Call("call_endpoint", historyCall+`,"fresh":true}`).Want("data.data.#", "2")
	rig.Advance(29 * time.Minute)
	c.Call("call_endpoint", next+"}").Want("meta.truncated.original_count", "1000")

	const expired = `"cursor_expired"`
	rig.Connect(as{Key: "sugra_someone_else"}).Call("call_endpoint", next+"}").Want("error", expired)
	c.Call("call_endpoint", next+`,"fields":["date"]}`).Want("error", expired)
	c.Call("call_endpoint", strings.Replace(next, "AAPL", "MSFT", 1)+"}").Want("error", expired)
	c.Call("call_endpoint", next[:len(next)-1]+`zzzz"}`).Want("error", expired)
	c.Call("call_endpoint", historyCall+`,"cursor":"nonsense"}`).Want("error", expired)
	rig.Advance(29 * time.Minute)
	c.Call("call_endpoint", "{"+next[strings.Index(next, `"cursor"`):]+"}").Want("meta.truncated.kept_end", `"page"`)
	rig.Advance(31 * time.Minute)
	c.Call("call_endpoint", next+"}").Want("error", expired, "repeat", "~quotes_symbol_historical", "hint", "~costs a request")
	rig.WantRequests(2)

	servertest.Start(t, servertest.Answer(200, dailyBars(1000)), env{"SUGRA_CACHE_TTL": "0"}).Connect(as{}).
		Call("call_endpoint", historyCall+"}").Want("meta.next_cursor", "", "meta.truncated.kept_end", `"newest"`)
}

func TestReplicasShareRepliesThroughRedis(t *testing.T) {
	redis := redistest.Start(t)
	first := servertest.Start(t, servertest.Answer(200, dailyBars(1000)), env{"SUGRA_MCP_REDIS_URL": redis.URL})
	second := servertest.Start(t, okAPI, env{"SUGRA_MCP_REDIS_URL": redis.URL, "SUGRA_API_BASE": first.API})
	a, b := first.Connect(as{}), second.Connect(as{})
	wantEachBarOnce(t, readPages(historyCall, "data.data", "volume", a, b))
	b.Call("call_endpoint", historyCall+"}").Want("meta.cache", "~age_s")
	first.WantRequests(1)
	second.Connect(as{Key: "sugra_someone_else"}).Call("call_endpoint", historyCall+"}").Want("meta.cache", "")
	first.WantRequests(1)

	redis.Stop()
	wantEachBarOnce(t, readPages(historyCall, "data.data", "volume", a))
	first.WantRequests(1)
	if !strings.Contains(first.Log(), "Redis failed") {
		t.Errorf("the outage is not in the log:\n%s", first.Log())
	}
}

func TestCancelledCallEndsItsRequest(t *testing.T) {
	for _, client := range []as{{Protocol: servertest.Stateless}, {Protocol: servertest.Initialize}, {Stdio: true}} {
		started, ended := make(chan bool, 1), make(chan bool, 1)
		c := servertest.Start(t, http.HandlerFunc(func(_ http.ResponseWriter, req *http.Request) {
			started <- true
			<-req.Context().Done()
			ended <- true
		}), nil).Connect(client)
		ctx, cancel := context.WithCancel(t.Context())
		go func() { _, _ = c.CallTool(ctx, callParams("call_endpoint", priceCall)) }()
		servertest.Await(t, started, "the request")
		cancel()
		servertest.Await(t, ended, "the request to be dropped")
	}
}
