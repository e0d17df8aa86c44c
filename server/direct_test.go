package server_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/sugra-go/sugra-api-mcp/server/internal/servertest"
)

// A plain tool call or listing is answered without the SDK, unless its Content-Type has a parameter. Nobody may see a difference.
func TestDirectAnswersEqualTheSDKs(t *testing.T) {
	rig := servertest.Start(t, servertest.Answer(200, `{"data":{"n":0.10,"text":"<é\"😀\n>"}}`, quotaHeaders...), env{"SUGRA_CACHE_TTL": "0"})
	const meta = `"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}`
	stateless := []string{"Mcp-Protocol-Version", "2026-07-28", "Mcp-Method", "tools/call", "Mcp-Name", "call_endpoint"}
	for _, headers := range [][]string{
		nil, {"Mcp-Protocol-Version", "2025-06-18"}, {"Mcp-Protocol-Version", "2020-01-01"}, {"Mcp-Protocol-Version", "2030-01-01"},
		{"Last-Event-ID", "3"}, stateless, stateless[:4], append(stateless[:3:3], "tools/list"), append(stateless[:5:5], "fetch_data"),
	} {
		for _, message := range []string{
			`"id":1,"params":{"name":"call_endpoint","arguments":` + priceCall + `}`,
			`"id":"a b","params":{"name":"call_endpoint","arguments":{"operation_id":"x"},"_meta":{"openai/locale":"en"}}`,
			`"id":2,"params":{"name":"call_endpoint","arguments":` + priceCall + `,` + meta + `}}`,
			`"id":2,"params":{"name":"call_endpoint","arguments":{"operation_id":"x"},` + meta + `,"io.modelcontextprotocol/clientInfo":{"name":"openai-mcp"}}}`,
			`"id":2,"params":{"name":"call_endpoint","_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28"}}`,
			`"id":2,"params":{"name":"call_endpoint",` + meta + `,"io.modelcontextprotocol/clientInfo":null}}`,
			`"id":2,"params":{"name":"call_endpoint",` + strings.Replace(meta, "{}", `{"roots":5}`, 1) + `}}`,
			`"id":3,"params":{"name":"call_endpoint","arguments":[1]}`,
			`"id":3,"params":{"name":"nope"}`,
			`"id":3`,
			`"id":3,"params":{"cursor":1}`,
			`"id":3,"params":{` + meta + `,"io.modelcontextprotocol/clientInfo":{"name":"openai-mcp"}}}`,
			`"id":null,"params":{"name":"list_toolsets"}`,
			`"id":1.5,"params":{"name":"list_toolsets"}`,
		} {
			answer := func(method, contentType string) string {
				body, header := post(t, rig.URL, `{"jsonrpc":"2.0","method":"`+method+`",`+message+`}`,
					append([]string{"Content-Type", contentType, "Authorization", "Bearer " + servertest.Key}, headers...)...)
				body = regexp.MustCompile(`elapsed_ms\\?":\d+`).ReplaceAllString(body, "")
				return strings.Join([]string{header.Get("Content-Type"), header.Get("Cache-Control"), body}, "\n")
			}
			for _, method := range []string{"tools/call", "tools/list"} {
				if direct, sdk := answer(method, "application/json"), answer(method, "application/json; charset=utf-8"); direct != sdk {
					t.Errorf("%s %v %s\ndirect: %.400s\nSDK: %.400s", method, headers, message, direct, sdk)
				}
			}
		}
	}
}

func TestCancellationFindsItsCallOverHTTP(t *testing.T) {
	started, ended := make(chan bool, 1), make(chan bool, 1)
	rig := servertest.Start(t, http.HandlerFunc(func(_ http.ResponseWriter, req *http.Request) {
		started <- true
		<-req.Context().Done()
		ended <- true
	}), nil)
	send := func(key, message string) string {
		body, _ := post(t, rig.URL, message, "Authorization", "Bearer "+key, "Mcp-Session-Id", "gateway.1")
		return body
	}
	answered := make(chan string, 1)
	go func() {
		answered <- send(servertest.Key, `{"jsonrpc":"2.0","id":7,"method":"tools/call","params":{"name":"call_endpoint","arguments":`+priceCall+`}}`)
	}()
	servertest.Await(t, started, "the request")

	const cancel = `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":`
	send("sugra_someone_else", cancel+`7}}`)
	send(servertest.Key, cancel+`8}}`)
	send(servertest.Key, `{"jsonrpc":"2.0","id":9,"method":"ping"}`)
	if len(ended) > 0 {
		t.Fatal("another key, or another id, cancelled the call")
	}
	send(servertest.Key, cancel+`7}}`)
	servertest.Await(t, ended, "the request to be dropped")
	if body := servertest.Await(t, answered, "the call to end"); !strings.Contains(body, `"error":"cancelled"`) {
		t.Errorf("got %s", body)
	}
}
