package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"

	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/redistest"
	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
)

func historyOf(symbol string) string { return strings.Replace(historyCall, "AAPL", symbol, 1) + "}" }

func cursorArguments(r servertest.Result) string {
	return `{"cursor":` + r.Get("meta.next_cursor") + "}"
}

// With SUGRA_MCP_HELD_MB=4, a key may hold two or three replies of 4,000 bars.
func TestAKeyEvictsOnlyItsOwn(t *testing.T) {
	for name, settings := range map[string]func(*testing.T) env{
		"memory": func(*testing.T) env { return env{"SUGRA_MCP_HELD_MB": "4"} },
		"Redis": func(t *testing.T) env {
			return env{"SUGRA_MCP_HELD_MB": "4", "SUGRA_MCP_REDIS_URL": redistest.Start(t).URL}
		},
	} {
		t.Run(name, func(t *testing.T) {
			rig := servertest.Start(t, servertest.Answer(200, dailyBars(4000)), settings(t))
			quiet, busy := rig.Connect(as{}), rig.Connect(as{Key: "sugra_busy_key"})
			mine, theirs := quiet.Call("call_endpoint", historyOf("A")), busy.Call("call_endpoint", historyOf("A"))
			for i := range 12 {
				busy.Call("call_endpoint", historyOf(fmt.Sprint("S", i))).Want("meta.reply_id", "~r_")
			}
			quiet.Call("call_endpoint", cursorArguments(mine)).Want("meta.truncated.kept_end", `"page"`)
			busy.Call("call_endpoint", cursorArguments(theirs)).Want("error", `"cursor_expired"`, "repeat", `~\"symbol\":\"A\"`)

			each, cursors := busy.Call(target("quotes_symbol_historical", `"each":{"symbol":["U","V","W","X","Y"]}`)).Want("meta.reply_id", "", "meta.each.failed", "0"), 0
			for i := range 5 {
				if cursor := each.Get(fmt.Sprintf("data.%d.result.meta.next_cursor", i)); cursor != "" {
					busy.Call("call_endpoint", `{"cursor":`+cursor+"}").Want("data.0.params", each.Get(fmt.Sprintf("data.%d.params", i)))
					cursors++
				}
			}
			if cursors < 2 || cursors > 3 {
				t.Errorf("%d items have cursors", cursors)
			}
		})
	}
}

func TestIDsWorkOnEveryReplica(t *testing.T) {
	server := redistest.Start(t)
	options, _ := redis.ParseURL(server.URL)
	admin := redis.NewClient(options)
	defer admin.Close()
	settings := env{"SUGRA_MCP_REDIS_URL": server.URL}
	first := servertest.Start(t, servertest.Answer(200, dailyBars(1000)), settings)
	a := first.Connect(as{})
	replica := func() (*servertest.Rig, *servertest.Client) {
		rig := servertest.Start(t, okAPI, settings)
		return rig, rig.Connect(as{})
	}
	cut, link := a.Call("call_endpoint", historyOf("A")), a.Call("call_endpoint", csvCall+"}").Get("meta.export.url")
	each := a.Call(target("quotes_symbol_historical", `"each":{"symbol":["B","C"]}`))
	works := func() {
		t.Helper()
		rig, b := replica()
		b.Call("call_endpoint", cursorArguments(cut)).Want("meta.truncated.kept_end", `"page"`, "meta.next_cursor", "~-")
		b.Call("call_endpoint", `{"cursor":`+each.Get("data.1.result.meta.next_cursor")+"}").Want("data.0.params", `{"symbol":"C"}`)
		b.Call("call_endpoint", sqlArguments("select count(*) from "+replyID(cut)+" join "+replyID(each)+" using (date)")).Want("data.rows", "[[2000]]")
		moved := strings.Replace(link, strings.TrimSuffix(first.URL, "/mcp"), strings.TrimSuffix(rig.URL, "/mcp"), 1)
		if _, file := download(t, moved); strings.Count(file, "\n") != 1001 { //nolint:bodyclose // download does
			t.Errorf("the link gave %.200s", file)
		}
	}
	works()

	// A full Redis is still read. What it refuses works where it was fetched, and elsewhere has not expired.
	admin.ConfigSet(t.Context(), "maxmemory", "1")
	works()
	local := a.Call("call_endpoint", historyOf("D"))
	a.Call("call_endpoint", cursorArguments(local)).Want("meta.truncated.kept_end", `"page"`)
	_, b := replica()
	b.Call("call_endpoint", cursorArguments(local)).Want("error", `"store_unavailable"`, "retry_hint", "~Try again")
	b.Call("call_endpoint", cursorArguments(a.Call("call_endpoint", strings.TrimSuffix(historyOf("A"), "}")+`,"format":"table"}`))).Want("error", `"store_unavailable"`)

	admin.Do(t.Context(), "client", "pause", 2500, "all")
	b.Call("call_endpoint", sqlArguments("select 1 from "+replyID(each))).Want("error", `"store_unavailable"`)
	a.Call("call_endpoint", cursorArguments(cut)).Want("meta.truncated.kept_end", `"page"`)
}

func TestHeldRepliesLeaveRoomInRedis(t *testing.T) {
	server := redistest.Start(t)
	options, _ := redis.ParseURL(server.URL)
	admin := redis.NewClient(options)
	defer admin.Close()
	admin.Do(t.Context(), "config", "set", "maxmemory", "6mb", "maxmemory-policy", "volatile-ttl")
	admin.Do(t.Context(), "set", "counter", 1, "ex", 60)
	rig := servertest.Start(t, servertest.Answer(200, dailyBars(4000)), env{"SUGRA_MCP_REDIS_URL": server.URL})
	for i := range 24 {
		rig.Connect(as{Key: fmt.Sprint("sugra_key_", i%8)}).Call("call_endpoint", historyOf(fmt.Sprint("S", i))).Want("meta.reply_id", "~r_")
	}
	if stats := admin.Info(t.Context(), "stats").Val(); !strings.Contains(stats, "evicted_keys:0") || admin.DBSize(t.Context()).Val() < 10 {
		t.Errorf("Redis evicted keys, or holds only %d", admin.DBSize(t.Context()).Val())
	}
}
