package search

import (
	"slices"
	"strings"
	"testing"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

func planOf(t *testing.T, text, params string) Plan {
	t.Helper()
	given, err := rawjson.ParseObject([]byte(params))
	if err != nil {
		t.Fatal(err)
	}
	plan := api.Plan(Question{Text: text, Params: given, Now: now})
	if plan.Selected == nil {
		t.Fatalf("%q finds nothing", text)
	}
	return plan
}

// request writes a plan as "operation name=value ...", with the names in order.
func request(p Plan) string {
	var pairs []string
	for _, m := range slices.Concat(p.Params, p.Body) {
		pairs = append(pairs, m.Name+"="+strings.ReplaceAll(string(m.Value), `"`, ""))
	}
	slices.Sort(pairs)
	return strings.Join(append([]string{p.Selected.ID}, pairs...), " ")
}

func TestPlanSends(t *testing.T) {
	for _, c := range [][2]string{
		{"US CPI inflation", "fred_series_series_id series_id=CPIAUCSL units=pc1"},
		{"Bitcoin price", "crypto_coin_id_price coin_id=bitcoin"},
		{"NVIDIA price today", "quotes_symbol_price symbol=NVDA"},
		{"G7 inflation and policy rates", "macro_country_profile country=US,JP,DE,GB,FR,IT,CA"},
		{"convert 100 dollars to yen", "forex_convert amount=100 from=USD to=JPY"},
		{"LEI of Siemens", "gleif_lei_search legal_name=Siemens"},
		{"Red Sea shipping", "maritime_chokepoints_activity chokepoint_id=chokepoint4"},
		{"latest financial news", "news_latest category=business"},
		{"Canada inflation rate", "macro_country_profile country=CA"},
		{"NASDAQ futures", "futures_root_historical root=NQ"},

		{"how many yen is 2,500 dollars", "forex_convert amount=2500 from=USD to=JPY"},
		{"$250 to euros", "forex_convert amount=250 from=USD to=EUR"},
		{"2000 euros in pounds", "forex_convert amount=2000 from=EUR to=GBP"},
		{"GBPJPY", "forex_convert amount=1 from=GBP to=JPY"},
		{"100 USD to naira", "forex_rates symbols=USD,NGN"},
		{"ETH price in euros", "crypto_coin_id_price coin_id=ethereum vs_currency=eur"},
		{"solana price last 30 days", "crypto_coin_id_history coin_id=solana days=30"},

		{"BRK.B quote", "quotes_symbol_price symbol=BRK-B"},
		{"AAPL vs MSFT", "market_batch_quotes symbols=AAPL,MSFT"},
		{"microsft earnigs date", "quotes_symbol_calendar symbol=MSFT"},
		{"Target price for AAPL", "quotes_symbol_analyst_targets symbol=AAPL"},
		{"Tesla RSI", "indicators_rsi symbol=TSLA time_period=14"},
		{"SPY 50 day moving average", "indicators_sma symbol=SPY time_period=50"},
		{"Netflix stock in 2020", "quotes_symbol_historical end=2020-12-31 start=2020-01-01 symbol=NFLX"},
		{"AAPL price last week", "quotes_symbol_historical end=2026-10-11 start=2026-10-05 symbol=AAPL"},
		{"Apple revenue 2021", "fundamentals_ticker_income periods=6 ticker=AAPL"},
		{"AMZN 5 year chart", "quotes_symbol_historical period=5y symbol=AMZN"},
		{"Michael Burry portfolio", "sec_13f_cik_holdings cik=1649339"},
		{"hedge funds that own AMD", "sec_13f_holders_of_cusip cusip=007903107"},

		{"Nestle revenue", "quotes_symbol_periodicity_income_statement periodicity=annual symbol=NESN.SW"},
		{"BMW quarterly cash flow", "quotes_symbol_periodicity_cash_flow periodicity=quarterly symbol=BMW.DE"},
		{"sweetgreen stock", "catalog_equities q=sweetgreen"},
		{"mutual funds holding Tesla", "quotes_symbol_holders_funds symbol=TSLA"},
		{"Tesla revenue and profit", "fundamentals_ticker_income ticker=TSLA"},
		{"sorry but Tesla stock price pls", "quotes_symbol_price symbol=TSLA"},
		{"ex-dividend date for Coca-Cola", "quotes_symbol_calendar symbol=KO"},

		{"GDP OF CHAD", "macro_country_profile country=TD"},
		{"Armenia and Georgia GDP", "macro_country_profile country=AM,GE"},
		{"Georgia state poverty rate 2022", "census_welfare_poverty state=GA year=2022"},
		{"do you have data on Kenya's GDP", "macro_country_profile country=KE"},
		{"what is the latest data available on US unemployment", "fred_series_series_id series_id=UNRATE"},
		{"inflation excluding food and energy", "fred_series_series_id series_id=CPILFESL units=pc1"},
		{"population of Japan in 2050", "un_population_projections end_year=2050 location=JP start_year=2050"},
		{"Vietnam exports 2022", "comtrade_trade flow=X reporter=vn year=2022"},
		{"Mexico exports to the United States", "comtrade_trade flow=X partner=us reporter=mx"},
		{"US trade deficit with Mexico", "census_trade_balance partner=2010"},
		{"Kenya policy rate", "macro_country_profile country=KE"},
		{"Japan GDP since 2010", "macro_indicators country=JP start_date=2010-01-01 symbol=GDP"},
		{"wheat production in Ukraine", "faostat_production area=804 item=15"},
		{"How much CO2 does India emit per person?", "environment_co2_country_iso3_metric iso3=IND metric=co2_per_capita"},
		{"VIX", "cboe_vix"},
		{"UNRATE", "fred_series_series_id series_id=UNRATE"},

		{"London weather yesterday", "v2_weather_history city=London end_date=2026-10-13 start_date=2026-10-13"},
		{"weather at 40.7, -74.0", "v2_weather_forecast latitude=40.7 longitude=-74"},
		{"weather in Smallville", "v2_weather_forecast city=Smallville"},
		{"Atlanta Georgia weather", "v2_weather_forecast city=Atlanta"},
		{"weather in Tbilisi, Georgia", "v2_weather_forecast city=Tbilisi country=GE"},
		{"temperature outside in Denver", "v2_weather_forecast city=Denver"},
		{"marine weather in the Red Sea", "weather_marine_current latitude=20 longitude=38.5"},
		{"EV chargers near Oslo", "environment_osm_charging_stations lat=59.91 lon=10.75"},
		{"home prices in Seattle", "real_estate_home_values_geo_type geo_type=metro region=Seattle, WA"},
		{"earthquakes above magnitude 6 this week", "earthquakes_search minmagnitude=6 starttime=2026-10-12"},

		{"who owns 8.8.8.8", "network_ip_ip ip=8.8.8.8"},
		{"DNS records for github.com", "network_domain_host_dns host=github.com"},
		{"papers on quantum computing", "research_arxiv_search q=quantum computing"},
		{"Find research on CRISPR", "research_crossref_search q=CRISPR"},
		{"Any news about OpenAI?", "news_search q=OpenAI"},
		{"NBA finals odds", "predictions_search q=NBA finals"},
		{"Is Huawei on a sanctions list?", "post_entity_screen name=Huawei"},
	} {
		if plan := planOf(t, c[0], "{}"); request(plan) != c[1] || !sends(plan) {
			t.Errorf("%q\n got %s %v %s\nwant %s", c[0], request(plan), plan.Needs, plan.Doubt, c[1])
		}
	}
}

func TestPlanAbstainsRatherThanIgnore(t *testing.T) {
	for text, subject := range map[string]string{
		"Texas unemployment rate":                   "Texas",
		"weather in Paris, Texas":                   "Texas",
		"Apple market cap in 2012":                  "2012",
		"USD/JPY on 2024-03-01":                     "2024-03-01",
		"Chile copper exports":                      "",
		"Rotterdam port calls":                      "Rotterdam",
		"minimum wage in Germany":                   "minimum",
		"ships passing through the Kiel Canal":      "Kiel Canal",
		"electricity generation by fuel in Norway":  "",
		"Foobar Industries stock price":             "",
		"weather in Paris and London":               "London",
		"inflation in Latin America":                "",
		"commercial paper rates":                    "names no country",
		"earthquakes in Japan":                      "Japan",
		"Canada trade balance":                      "",
		"Apple and Microsoft balance sheet":         "",
		"Bitcoin price " + strings.Repeat("a ", 60): "too long",
	} {
		if plan := planOf(t, text, "{}"); sends(plan) || !strings.Contains(plan.Doubt, subject) {
			t.Errorf("%q: got %s with doubt %q, want an abstention over %q", text, request(plan), plan.Doubt, subject)
		}
	}
}

func TestPlanAbstainsRatherThanMisread(t *testing.T) {
	for doubt, texts := range map[string][]string{
		"asks what data there is": {"what fixed income data is there", "do you have any data on shipping", "what data do you have on Kenya"},
		"rules out":               {"news not about Trump", "top stocks other than Nvidia", "all coins but bitcoin", "inflation outside Germany", "not Apple, I want Microsoft stock price"},
		"as well":                 {"oil and gas prices", "Apple stock price and news", "weather and air quality in Delhi"},
		"country and a US state":  {"Georgia unemployment rate", "population of Georgia"},
		"not what is wanted":      {"what time is it in Tokyo", "how far is Paris from London", "how old is Apple"},
		"only search":             {"illegal fishing near Peru", "fishing boats in Argentina"},
		"names the period":        {"UK inflation 2030", "Tesla stock price in 2030", "oil price last winter"},
		"":                        {"Which ETFs hold Nvidia?", "US GDP in 2030", "turkey production in the US", "Tesla all time high", "weather on Mars"},
	} {
		for _, text := range texts {
			if plan := planOf(t, text, "{}"); sends(plan) || !strings.Contains(plan.Doubt, doubt) {
				t.Errorf("%q: got %s with doubt %q, want an abstention with %q", text, request(plan), plan.Doubt, doubt)
			}
		}
	}
}

func TestPlanNamesWhatIsMissing(t *testing.T) {
	for text, want := range map[string]string{"stock price": "symbol", "weather forecast": "city", "sanctions check": "body"} {
		if plan := planOf(t, text, "{}"); !slices.Equal(plan.Needs, []string{want}) {
			t.Errorf("%q: %s needs %v, want %s", text, plan.Selected.ID, plan.Needs, want)
		}
	}
}

func TestGivenParamsSteer(t *testing.T) {
	for _, c := range []struct {
		text, given, want string
		byParams          bool
	}{
		{"US CPI inflation", `{"series_id":"CPIAUCSL"}`, "fred_series_series_id", false},
		{"Japan CPI", `{"Series-ID":"JPNCPIALLMINMEI"}`, "fred_series_series_id", true},
		{"inflation", `{"series_id":"CPILFESL"}`, "fred_series_series_id", true},
		{"Bitcoin price", `{"days":7}`, "crypto_coin_id_history coin_id=bitcoin", true},
		{"NVIDIA price today", `{"symbol":"AMD"}`, "quotes_symbol_price", false},
		{"NVIDIA price today", `{"days":null}`, "quotes_symbol_price symbol=NVDA", false},
		{"NVIDIA price today", `{"no_such_name":1}`, "quotes_symbol_price symbol=NVDA", false},
		{"Bitcoin price", `{"start_year":2020}`, "crypto_coin_id_price coin_id=bitcoin", false},
		{"Foobar Industries stock price", `{"symbol":"FOOB"}`, "quotes_symbol_price", true},
		{"convert dollars to yen", `{"amount":5}`, "forex_convert from=USD to=JPY", false},
		{"weather in Paris", `{"latitude":33.66,"longitude":-95.56}`, "v2_weather_forecast", false},
		{"Red Sea shipping", `{"chokepoint_id":"chokepoint1"}`, "maritime_chokepoints_activity", false},
	} {
		if plan := planOf(t, c.text, c.given); request(plan) != c.want || plan.ByParams != c.byParams || !sends(plan) {
			t.Errorf("%q with %s\n got %s by params %v %v %s\nwant %s by params %v",
				c.text, c.given, request(plan), plan.ByParams, plan.Needs, plan.Doubt, c.want, c.byParams)
		}
	}
}

func TestMisnamedParamChoosesNoOtherData(t *testing.T) {
	if plan := planOf(t, "stock price", `{"ticker":"AAPL"}`); plan.Selected.ID != "quotes_symbol_price" {
		t.Errorf("got %s", request(plan))
	}
}

func TestGivenBodyIsLeftAlone(t *testing.T) {
	plan := api.Plan(Question{Text: "Is Huawei sanctioned?", Body: []byte(`{"name":"Huawei Technologies"}`), Now: now})
	if request(plan) != "post_entity_screen" || !sends(plan) {
		t.Errorf("got %s %v %s", request(plan), plan.Needs, plan.Doubt)
	}
}
