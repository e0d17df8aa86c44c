package server_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
)

func callParams(tool, arguments string) *mcp.CallToolParams {
	return &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)}
}

// target reads a case's first column: a typed tool's name, or an operation id for call_endpoint.
func target(name, arguments string) (tool, all string) {
	if strings.HasPrefix(name, "get_") || name == "convert_currency" {
		return name, "{" + arguments + "}"
	}
	return "call_endpoint", fmt.Sprintf(`{"operation_id":%q,%s}`, name, arguments)
}

func TestArgumentsThatAreSent(t *testing.T) {
	token := "7" + strings.Repeat("1234567890", 7) + "123456"
	rig := servertest.Start(t, okAPI, env{"SUGRA_CACHE_TTL": "0"})
	c := rig.Connect(as{})
	for _, tc := range []struct {
		name, arguments, want string
		repairs               int
	}{
		{"bis_cb_rates", `"params":"{\"last_n\":\"3\"}"`, "/api/v1/bis/cb-rates?last_n=3", 2},
		{"bis_cb_rates", `"params":""`, "/api/v1/bis/cb-rates", 0},
		{"bis_cb_rates", `"params":{"last_n":null},"body":{},"fields":null`, "/api/v1/bis/cb-rates", 0},
		{"bis_cb_rates", `"params":{"last_n":5.0}`, "/api/v1/bis/cb-rates?last_n=5", 1},
		{"bis_cb_rates", `"params":{"last_n":1e2}`, "/api/v1/bis/cb-rates?last_n=100", 1},
		{"BIS-CB-Rates", `"params":{"Last-N":2}`, "/api/v1/bis/cb-rates?last_n=2", 2},
		{"bis_cb_rates", `"last_n":2,"limit":"1"`, "/api/v1/bis/cb-rates?last_n=2", 2},
		{"fred_series_series_id", `"series_id":"GDP","limit":3,"fields":"date,value"`, "/api/v1/fred/series/GDP", 2},
		{"fred_series_series_id", `"params":{"series_id":" GDP ","sort_order":"ASC"}`, "/api/v1/fred/series/GDP?sort_order=asc", 2},
		{"macro_country_profile", `"params":{"country":["US","JP"],"latest":false}`, "/api/v1/macro/country-profile?country=US%2CJP&latest=false", 1},
		{"macro_country_profile", `"params":{"country":"[\"US\"]","latest":"True"}`, "/api/v1/macro/country-profile?country=US&latest=true", 3},
		{"market_search", `"params":{"q":"[\"US\"]"}`, "/api/v2/market/search?q=%5B%22US%22%5D", 0},
		{"get_price_history", `"symbol":"A","start":"","limit":" "`, "/api/v2/quotes/A/historical", 2},
		{"get_price_history", `"symbol":"null","start":"null","limit":"NULL"`, "/api/v2/quotes/null/historical", 2},
		{"fred_series_series_id", `"params":{"series_id":"GDP","observation_end":"null","sort_order":"null"}`, "/api/v1/fred/series/GDP", 2},
		{"market_search", `"params":{"q":"null"},"limit":"null"`, "/api/v2/market/search?q=null", 1},
		{"bis_cb_rates", `"each":{},"cursor":"","format":""`, "/api/v1/bis/cb-rates", 0},
		{"forex_rates", `"params":{"base":"eur"}`, "/api/v1/forex/rates?base=EUR", 1},
		{"forex_cbr", `"params":{"symbols":["USD","EUR"]}`, "/api/v1/forex/cbr?symbols=USD&symbols=EUR", 0},
		{"forex_cbr", `"params":{"symbols":[]}`, "/api/v1/forex/cbr", 0},
		{"forex_convert", `"params":{"from":"USD","to":"JPY","amount":1.5e-7}`, "/api/v1/forex/convert?amount=0.00000015&from=USD&to=JPY", 1},
		{"convert_currency", `"from":"USD","to":"JPY","amount":12345678901234567890.10`, "/api/v1/forex/convert?amount=12345678901234567890.10&from=USD&to=JPY", 0},
		{"air_quality_current", `"params":{"latitude":0,"longitude":37.7749123}`, "/api/v1/air-quality/current?latitude=0&longitude=37.7749123", 0},
		{"predictions_price_token_id", `"params":{"token_id":` + token + `}`, "/api/v1/predictions/price/" + token, 1},
		{"quotes_symbol_price", `"params":{"symbol":"a?b#c%2Fd"}`, "/api/v2/quotes/a%3Fb%23c%252Fd/price", 0},
		{"network_prefix_cidr", `"params":{"cidr":"8.8.8.0/24"}`, "/api/v1/network/prefix/8.8.8.0/24", 0},
		{"get_scholarly_work", `"doi":"10.1038/nature12373"`, "/api/v1/research/crossref/works/10.1038/nature12373", 0},
		{"get_stock_quotes", `"Symbols":["AAPL","MSFT"]`, "/api/v2/market/batch-quotes?symbols=AAPL%2CMSFT", 2},
		{
			"statistical_agencies_statbank_dk_data_table_id", `"params":{"table_id":"FOLK1A","KØN":"TOT","Tid":["2024K1","2024K2"]}`,
			"/api/v1/statistical-agencies/statbank-dk/data/FOLK1A?K%C3%98N=TOT&Tid=2024K1%2C2024K2", 0,
		},
		{"post_network_bulk_asn", `"body":"{\"asns\":[\"15169\"]}"`, `/api/v1/network/bulk/asn {"asns":[15169]}`, 2},
		{"post_openfigi_mapping", `"body":{"items":[{"idType":"TICKER","idValue":"A"}]}`, `/api/v1/openfigi/mapping [{"idType":"TICKER","idValue":"A"}]`, 0},
		{"post_openfigi_mapping", `"body":[{"idType":"TICKER","idValue":"A"}]`, `/api/v1/openfigi/mapping [{"idType":"TICKER","idValue":"A"}]`, 0},
		{"post_openfigi_search", `"params":{"query":"x"},"body":{"any":[1.10]}`, `/api/v1/openfigi/search?query=x {"any":[1.10]}`, 0},
	} {
		result := c.Call(target(tc.name, tc.arguments))
		sent := rig.Take()
		if len(sent) != 1 || strings.TrimSpace(sent[0].URI+" "+sent[0].Body) != tc.want {
			t.Errorf("%s %s\nsent %v\nwant %s\n%s", tc.name, tc.arguments, sent, tc.want, result.Text)
		}
		if got := strings.Count(result.Get("meta.repaired"), `"parameter"`); got != tc.repairs {
			t.Errorf("%s %s: want %d repairs in %s", tc.name, tc.arguments, tc.repairs, result.Text)
		}
	}
}

func TestArgumentsThatAreRefused(t *testing.T) {
	rig := servertest.Start(t, okAPI, nil)
	c := rig.Connect(as{})
	for _, tc := range []struct{ name, arguments, code, key, want string }{
		{"quotes_symbol_prise", `"params":{}`, "unknown_operation_id", "did_you_mean.0", `"quotes_symbol_price"`},
		{"search_tickers", `"params":{}`, "unknown_operation_id", "did_you_mean", `~"market_search"`},
		{"quotes_symbol_price", `"params":{"symbl":"AAPL"}`, "unknown_parameters", "did_you_mean", `{"symbl":"symbol"}`},
		{"quotes_symbol_price", `"ticker":"AAPL"`, "unknown_parameters", "did_you_mean", `{"ticker":"symbol"}`},
		{"quotes_symbol_price", `"params":{"symbl":"AAPL"}`, "unknown_parameters", "hint", "~" + catalog.API.AsOf},
		{"get_price_history", `"symbol":"AAPL","fields":["close"]`, "unknown_parameters", "unknown", `["fields"]`},
		{"get_latest_news", `"category":"sport"`, "invalid_arguments", "invalid.0.problem", "~business, tech, science, energy"},
		{"post_entity_screen", `"params":{"name":"A"}`, "unknown_parameters", "hint", "~send it in body"},
		{"quotes_symbol_price", `"params":{"symbol":null}`, "missing_required_parameters", "missing", `["symbol"]`},
		{"get_stock_quotes", `"symbols":[""]`, "missing_required_parameters", "missing", `["symbols"]`},
		{"forex_cbr", `"symbols":[1e101]`, "invalid_arguments", "invalid.0.parameter", `"symbols[0]"`},
		{"post_network_bulk_asn", `"body":""`, "missing_required_parameters", "missing", `["body"]`},
		{"air_quality_current", `"params":{"latitude":1}`, "missing_required_parameter_groups", "groups", `[["latitude","longitude"],["city"]]`},
		{"nbp_gold_history", `"params":{"last_n":3,"from":"2024-01-01"}`, "missing_required_parameter_groups", "hint", "~only one"},
		{"quotes_symbol_price", `"params":{"symbol":"../../news/latest"}`, "unresolved_path_parameters", "parameter", `"symbol"`},
		{"quotes_symbol_price", `"params":{"symbol":" .. "}`, "unresolved_path_parameters", "parameter", `"symbol"`},
		{"get_price_history", `"symbol":""`, "unresolved_path_parameters", "elapsed_ms", ""},
		{"get_scholarly_work", `"doi":"10.1/../../x"`, "unresolved_path_parameters", "parameter", `"doi"`},
		{"commodities_commodity_id", `"params":{"commodity_id":"prices"}`, "unresolved_path_parameters", "hint", "~commodities_prices"},
		{"network_prefix_cidr", `"params":{"cidr":"8.8.8.0/24/rpki"}`, "unresolved_path_parameters", "hint", "~network_prefix_cidr_rpki"},
		{"quotes_symbol_price", `"params":{"symbol":["AAPL","MSFT"]}`, "invalid_arguments", "invalid.0.problem", "~not a list"},
		{"quotes_symbol_price", `"symbol":"A","params":{"symbol":"B"}`, "invalid_arguments", "invalid.0.problem", "~given twice"},
		{"bis_cb_rates", `"params":{"last_n":5.5}`, "invalid_arguments", "invalid.0.problem", "~whole number"},
		{"bis_cb_rates", `"params":{"last_n":121}`, "invalid_arguments", "invalid.0.problem", "~at least 1 and at most 120"},
		{"bis_cb_rates", `"params":{"last_n":"1e999999999"}`, "invalid_arguments", "invalid.0.parameter", `"last_n"`},
		{"bis_cb_rates", `"params":"{last_n"`, "invalid_arguments", "invalid.0.parameter", `"params"`},
		{"bis_cb_rates", `"body":{"a":1}`, "invalid_arguments", "invalid.0.parameter", `"body"`},
		{"bis_cb_rates", `"limit":-1`, "invalid_arguments", "invalid.0.parameter", `"limit"`},
		{"forex_convert", `"params":{"from":"US","to":"JPY","amount":0}`, "invalid_arguments", "invalid.#", "2"},
		{"fred_series_series_id", `"params":{"series_id":"gdp"}`, "invalid_arguments", "invalid.0.problem", `~\"GDP\"`},
		{"post_network_bulk_asn", `"body":{"asns":["a","b","c","d","e","f","g"]}`, "invalid_arguments", "invalid.#", "5"},
		{"post_entity_screen", `"body":{"name":"A","nationaliti":"RU"}`, "invalid_arguments", "invalid.0.problem", "~did you mean nationality"},
		{"post_entity_screen_batch", `"body":{"items":[{"id":"1"}]}`, "invalid_arguments", "invalid.0.parameter", `"body.items[0].name"`},
		{"bis_cb_rates", `"fields":"` + strings.Repeat("a,", 33) + `"`, "projection_too_large", "operation_id", `"bis_cb_rates"`},
		{"market_search", `"params":{"q":"` + strings.Repeat("é", 20_000) + `"}`, "invalid_request_url", "url_truncated", "true"},
	} {
		c.Call(target(tc.name, tc.arguments)).Want("error", `"`+tc.code+`"`, tc.key, tc.want)
		if sent := rig.Take(); sent != nil {
			t.Errorf("%s %.100s: sent %v", tc.name, tc.arguments, sent)
		}
	}
	c.Call("list_toolsets", `{"verbose":true}`).Want("error", `"unknown_parameters"`, "accepted", "[]")
	c.Call("call_endpoint", `{}`).Want("missing", `["operation_id"]`)
}

func TestUncheckedParamsPassAllButBadPaths(t *testing.T) {
	rig := servertest.Start(t, okAPI, env{"SUGRA_MCP_UNCHECKED_PARAMS": "Yes", "SUGRA_CACHE_TTL": "0"})
	c := rig.Connect(as{})
	c.Call(target("bis_cb_rates", `"params":{"last_n":999,"new":["a","b"]}`))
	c.Call(target("get_central_bank_policy_rates", `"last_n":999,"new":["a","b"]`))
	for _, sent := range rig.WantRequests(2) {
		if sent.URI != "/api/v1/bis/cb-rates?last_n=999&new=a&new=b" {
			t.Errorf("sent %s", sent.URI)
		}
	}
	c.Call(target("fred_series_series_id", `"params":{"series_id":"../x"}`)).Want("error", `"unresolved_path_parameters"`)
	c.Call(target("fred_series_series_id", `"params":{"series_id":["a"]}`)).Want("error", `"invalid_arguments"`)
	rig.WantRequests(0)
}

func TestRequestHeaders(t *testing.T) {
	rig := servertest.Start(t, okAPI, nil)
	rig.Connect(as{Key: "sugra_from_the_request"}).Call("call_endpoint", priceCall)
	header := rig.WantRequests(1)[0].Header
	for name, want := range map[string]string{
		"X-Api-Key": "sugra_from_the_request", "Accept": "application/json", "User-Agent": "sugra-api-mcp/dev", "Authorization": "",
	} {
		if got := header.Get(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}
