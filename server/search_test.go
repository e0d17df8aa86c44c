package server_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/eval"
	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
)

func TestAnAbstentionNamesItsReason(t *testing.T) {
	rig := servertest.Start(t, okAPI, nil)
	c := rig.Connect(as{})
	for query, want := range map[string][]string{
		"balance sheet":                     {"reason", `"needs_params"`},
		"news that isn't about Trump":       {"reason", `"negation"`},
		"convert 1.000 EUR to USD":          {"reason", `"ambiguous"`, "hint", "~1.000"},
		"Brazil Potash stock price":         {"reason", `"needs_params"`, "needs_params.#", "1", "lookup.params", "~Brazil Potash"},
		"Apple stock price and news":        {"reason", `"several_requests"`, "calls.#", "2", "calls.1.params", "~AAPL"},
		"weather in Paris and London":       {"reason", `"several_requests"`, "calls.0.each.city", `["Paris","London"]`},
		"pancake recipe":                    {"reason", `"no_match"`, "error", `"no_endpoint_found"`},
		"Wie ist das Wetter in Berlin?":     {"reason", `"not_english"`, "hint", "~Ask again in English"},
		"US CPI as first published in 2020": {"reason", `"unused_value"`},
	} {
		c.Call("fetch_data", `{"query":"`+query+`"}`).Want(want...)
	}
	c.Call("search_endpoints", `{"query":"東京の天気"}`).Want("reason", `"not_english"`, "hint", "~Ask again in English")
	rig.WantRequests(0)
}

func TestTheCallsOfASearchAreReady(t *testing.T) {
	rig := servertest.Start(t, okAPI, env{"SUGRA_CACHE_TTL": "0"})
	c := rig.Connect(as{})
	found := c.Call("search_endpoints", `{"query":"weather and air quality in Delhi","limit":1}`).Want("calls.#", "2")
	for _, call := range []string{"calls.0", "calls.1"} {
		c.Call("call_endpoint", `{"operation_id":`+found.Get(call+".operation_id")+`,"params":`+found.Get(call+".params")+`}`).Want("error", "", "meta.repaired", "")
	}
	rig.WantRequests(2)
	c.Call("search_endpoints", `{"query":"Is Evil Corp sanctioned?"}`).Want("results.0.body", `{"name":"Evil Corp"}`)
}

func TestASentRequestSaysWhatItMadeOfTheQuestion(t *testing.T) {
	rig := servertest.Start(t, okAPI, nil)
	c := rig.Connect(as{})
	c.Call("fetch_data", `{"query":"is it hot in Portugal"}`).Want("meta.fetch_data.assumed.0", "~Lisbon", "meta.caveats", "~not for all of Portugal")
	c.Call("fetch_data", `{"query":"Apple stock price? Answer in one sentence."}`).Want("meta.fetch_data.harmless", `["Answer in one sentence"]`)
	c.Call("fetch_data", `{"query":"average US unemployment rate in 2020"}`).Want("meta.fetch_data.hint", "~sql")
	rig.WantRequests(3)
	c.Call("fetch_data", `{"query":"maximum drawdown of Tesla in 2022"}`).Want("reason", `"needs_sql"`, "hint", "~sql", "calls.0.params", "~2022-01-01")
	rig.WantRequests(0)
}

func TestSeveralCallsAreSentWhenSureAndPaidFor(t *testing.T) {
	rig := servertest.Start(t, okAPI, nil)
	c := rig.Connect(as{})
	c.Call("fetch_data", `{"query":"weather in Paris, Rome and Oslo","max_requests":2}`).Want("reason", `"several_requests"`, "hint", "~max_requests 3")
	c.Call("fetch_data", `{"query":"Apple stock price, weather in Oslo and a pancake recipe","max_requests":5}`).Want("hint", "~pancake", "calls.#", "2")
	rig.WantRequests(0)
	c.Call("fetch_data", `{"query":"weather in Paris, Rome and Oslo","max_requests":3}`).Want("error", "", "meta.fetch_data.calls.0.each.city.#", "3")
	c.Call("fetch_data", `{"query":"Apple stock price and news","max_requests":2}`).Want("error", "", "meta.fetch_data.calls.#", "2")
	rig.WantRequests(5)
}

func TestAnAbstentionIsShortAndOpensWithItsBestCall(t *testing.T) {
	if testing.Short() {
		t.Skip("it asks thousands of questions")
	}
	files, _ := filepath.Glob("internal/search/testdata/train/[acp]*.jsonl")
	questions, err := eval.Read(files...)
	if err != nil || len(questions) == 0 {
		t.Fatal("no questions: ", err)
	}
	c := servertest.Start(t, okAPI, nil).Connect(as{})
	for _, q := range questions {
		result := c.Call("fetch_data", string(rawjson.Object{}.With("query", q.Text).JSON()))
		if result.Get("selected_endpoint") == "" {
			continue
		}
		if best := result.Get("candidate_endpoints.0.operation_id"); len(result.Text) >= 1500 || best != "" && best != result.Get("selected_endpoint.operation_id") {
			t.Errorf("%q gets %d characters: %s", q.Text, len(result.Text), result.Text)
		}
	}
}

func TestGroupsOfCountriesExpand(t *testing.T) {
	rig := servertest.Start(t, okAPI, nil)
	c := rig.Connect(as{})
	c.Call("call_endpoint", `{"operation_id":"macro_country_profile","params":{"country":"Benelux, de, NL"}}`).Want("meta.repaired.0.repair", "~BE,NL,LU,de")
	c.Call("call_endpoint", `{"operation_id":"macro_country_profile","params":{"country":"G20"}}`).Want("error", `"invalid_arguments"`, "invalid.0.problem", "~at most 8")
	c.Call("call_endpoint", `{"operation_id":"bis_cb_rates_country","params":{"country":"g7"}}`).Want("error", `"invalid_arguments"`, "invalid.0.problem", "~US,JP")
	rig.WantRequests(1)

	c.Call("compare_country_indicator", `{"indicator":"gdp","countries":"G7"}`).Want("error", "")
	if sent := rig.Take(); len(sent) != 1 || !strings.Contains(sent[0].URI, "countries=US%2CJP%2CDE%2CGB%2CFR%2CIT%2CCA") {
		t.Errorf("a typed tool sent %v", sent)
	}
}
