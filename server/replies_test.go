package server_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
)

func TestRepliesAndFailures(t *testing.T) {
	answer := servertest.Answer
	var bomb bytes.Buffer
	zipper := gzip.NewWriter(&bomb)
	_, _ = zipper.Write(bytes.Repeat([]byte(" "), 33<<20))
	_ = zipper.Close()

	for name, tc := range map[string]struct {
		api  http.HandlerFunc
		want []string
	}{
		"digits and order": {
			answer(200, `{"data": {"z": 12345678901234567890, "a": 0.10}}`, quotaHeaders...),
			[]string{"data", `{"z":12345678901234567890,"a":0.10}`, "meta.quota", `{"limit":50,"remaining":41,"resets_at":"2030-01-02T00:00:00Z"}`},
		},
		"a bad quota header": {answer(200, `[1]`, append(quotaHeaders[:4:4], "X-RateLimit-Reset", "soon")...), []string{"data", "[1]", "meta.quota", ""}},
		"no content":         {answer(204, ""), []string{"data", "null"}},
		"byte-order mark":    {answer(200, "\uFEFF{\"data\":1}"), []string{"data", "1"}},
		"cut off":            {answer(200, `{"data":[1,2`), []string{"error", `"invalid_response"`, "status_code", "200", "url", "~/price"}},
		"empty":              {answer(200, ""), []string{"error", `"invalid_response"`}},
		"shorter than said":  {answer(200, `{"data":`, "Content-Length", "99"), []string{"error", `"upstream_transport_error"`, "status_code", "null"}},
		"too deep":           {answer(200, strings.Repeat("[", 129)+strings.Repeat("]", 129)), []string{"error", `"response_too_deep"`}},
		"gzip bomb":          {answer(200, bomb.String(), "Content-Encoding", "gzip"), []string{"error", `"response_too_large"`, "cap_chars", "18000"}},
		"one huge record":    {answer(200, `{"data":["`+strings.Repeat("x", 20_000)+`"]}`), []string{"meta.truncated.path", `"data[0]"`, "meta.truncated.original_count", "20000"}},
		"error in a 200":     {answer(200, `{"error":"no such symbol"}`), []string{"error", `"no such symbol"`}},
		"HTML page":          {answer(502, "<html><h1>Bad Gateway</h1></html>"), []string{"error", `"HTTP 502"`, "detail", "", "retry_hint", "~retry once"}},
		"HTML inside JSON":   {answer(502, `{"detail":"source said <html><body>no"}`), []string{"error", `"HTTP 502"`, "detail", ""}},
		"detail":             {answer(404, `{"detail":"Unknown"}`, "X-Request-ID", "r1"), []string{"error", `"Unknown"`, "request_id", `"r1"`, "detail", ""}},
		"detail.error":       {answer(400, `{"detail":{"error":"bad range","allowed":["1y"]}}`), []string{"error", `"bad range"`, "detail.allowed", `["1y"]`}},
		"validation": {
			answer(422, `{"detail":[{"loc":["query","name",0],"msg":"Field required","input":"secret"}]}`),
			[]string{"error", `"HTTP 422"`, "detail", `[{"loc":"query.name.0","msg":"Field required"}]`},
		},
		"redirect": {answer(302, "", "Location", "https://img.example/a.png"), []string{"status_code", "302", "location", `"https://img.example/a.png"`}},
		"busy":     {answer(503, "", "Retry-After", "7"), []string{"retry_after", "7", "retry_hint", "~retry_after"}},
		"daily limit": {
			answer(429, `{"detail":"Daily limit of 5,000 requests reached. Current plan: dev. Upgrade at https://example.com/pricing"}`, quotaHeaders...),
			[]string{
				"error", `"Daily limit of 5,000 requests reached. Current plan: dev."`, "reason", `"daily_limit_reached"`,
				"daily_limit", "5000", "plan", `"dev"`, "retry_hint", "~2030-01-02T00:00:00Z", "detail", "",
			},
		},
		"daily limit, bare link": {
			answer(429, `{"detail":"Daily limit of 50 requests exceeded. Current plan: free. https://example.com/pricing"}`, "Retry-After", "60"),
			[]string{"error", `"Daily limit of 50 requests exceeded. Current plan: free."`, "retry_after", "60", "retry_hint", "~00:00 UTC"},
		},
		"no pitch":        {answer(404, `{"detail":"No upgrade/downgrade history"}`), []string{"error", `"No upgrade/downgrade history"`}},
		"pitch in detail": {answer(403, `{"detail":{"error":"plan","upgrade_url":"https://example.com/x"}}`), []string{"detail", `{"error":"plan"}`}},
		"pitch in a 200":  {answer(200, `{"error":"Premium only. Upgrade at https://example.com"}`), []string{"error", `"Premium only."`}},
		"message":         {answer(400, `{"error":"bad","message":"start after end"}`), []string{"error", `"bad"`, "detail", `"start after end"`}},
		"error object":    {answer(500, `{"error":{"message":"db down"}}`), []string{"error", `"HTTP 500"`, "detail.message", `"db down"`}},
		"echoed key":      {answer(401, `{"detail":"bad key `+servertest.Key+`"}`), []string{"error", `"bad key ***"`, "hint", "~Do not retry"}},
		"long error":      {answer(500, `{"error":"`+strings.Repeat("é", 9000)+`"}`), []string{"error_truncated", "true", "error", `~..."`, "status_code", "500"}},
	} {
		t.Run(name, func(t *testing.T) {
			rig := servertest.Start(t, tc.api, nil)
			c := rig.Connect(as{})
			result := c.Call("call_endpoint", priceCall).Want(tc.want...)
			rig.WantRequests(1)
			if (result.Get("error") == "") != (result.Get("elapsed_ms") == "") {
				t.Errorf("elapsed_ms in %.300s", result.Text)
			}
			c.Call("get_price_history", `{"symbol":"AAPL"}`).
				Want("status_code", result.Get("status_code"), "url", "", "request_id", "", "elapsed_ms", "", "meta.quota", "")
			if log := rig.Log(); strings.Contains(log, servertest.Key) || strings.Contains(log, "AAPL") || strings.Count(log, "\n") != 2 {
				t.Errorf("the log is not one clean line a call:\n%s", log)
			}
		})
	}
}

func drip(w http.ResponseWriter, req *http.Request) {
	for req.Context().Err() == nil {
		_, _ = io.WriteString(w, " ")
		w.(http.Flusher).Flush()
		time.Sleep(5 * time.Millisecond)
	}
}

func TestTimeouts(t *testing.T) {
	servertest.Start(t, http.HandlerFunc(drip), env{"SUGRA_TIMEOUT": "0.15"}).Connect(as{}).Call("call_endpoint", priceCall).
		Want("error", `"upstream_timeout"`, "timeout_s", "0.15", "status_code", "null", "retry_hint", "~Retry once")
	servertest.Start(t, http.HandlerFunc(drip), env{"SUGRA_TOOL_DEADLINE": "0.15"}).Connect(as{}).Call("call_endpoint", priceCall).
		Want("error", `"deadline_exceeded"`, "deadline_s", "0.15")
}

func TestUnreachableAPI(t *testing.T) {
	servertest.Start(t, okAPI, env{"SUGRA_API_BASE": "http://127.0.0.1:9"}).Connect(as{}).Call("call_endpoint", priceCall).
		Want("error", `"upstream_connect_error"`, "status_code", "null", "retry_hint", "~Pause")
}

// net/http would resend a GET when a connection that it reused drops.
func TestDroppedConnectionIsNotRetried(t *testing.T) {
	var requests atomic.Int32
	rig := servertest.Start(t, http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if requests.Add(1) == 2 {
			panic(http.ErrAbortHandler)
		}
		okAPI(w, req)
	}), env{"SUGRA_CACHE_TTL": "0"})
	c := rig.Connect(as{})
	c.Call("call_endpoint", priceCall).Want("error", "")
	c.Call("call_endpoint", priceCall).Want("error", `"upstream_transport_error"`)
	rig.WantRequests(2)
}

func TestWithoutAUsableKey(t *testing.T) {
	for key, code := range map[string]string{" ": `"missing_api_key"`, "sugra_ключ": `"unusable_api_key"`, "sugra_a\x01b": `"unusable_api_key"`} {
		rig := servertest.Start(t, okAPI, env{"SUGRA_API_KEY": key})
		c := rig.Connect(as{Stdio: true})
		c.Call("call_endpoint", priceCall).Want("error", code)
		c.Call("sugra_entity_screen", `{"name":"A"}`).Want("error", code)
		c.Call("describe_endpoint", `{"operation_id":"bis_cb_rates"}`).Want("error", "")
		rig.WantRequests(0)
	}
}

func TestFifteenYearsOfBars(t *testing.T) {
	rig := servertest.Start(t, servertest.Answer(200, dailyBars(3780)), nil)
	c := rig.Connect(as{})
	c.Call("call_endpoint", historyCall+"}").Want("data.data.-1.volume", "3779", "meta.truncated.kept_end", `"newest"`,
		"meta.truncated.retry_hint", "~params.start", "meta.truncated.retry_hint", "~cursor", "meta.truncated.retry_hint", "~table")
	c.Call("call_endpoint", historyCall+`,"limit":2,"fields":["close"]}`).Want("data.data", `[{"close":102.10},{"close":102.10}]`)

	compact := rig.Connect(as{Name: "openai-mcp"}).Call("get_price_history", `{"symbol":"AAPL"}`).
		Want("data.data.-1.volume", "3779", "meta.next_cursor", "~-", "meta.endpoint", "", "meta.source", `"test"`, "meta.truncated.retry_hint", "~start")
	for _, lever := range []string{"params.", "call_endpoint", "fields", "table"} {
		if hint := compact.Get("meta.truncated.retry_hint"); strings.Contains(hint, lever) {
			t.Errorf("a typed tool has no %s: %s", lever, hint)
		}
	}
}
