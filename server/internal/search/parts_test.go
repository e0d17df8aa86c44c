package search_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/decide"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/eval"
)

// These tests hold the one rule: every part of a question is carried by the request, is harmless, or stops it.

func wantNothingSent(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if p := plan(text); p.Sends() || p.IsSureOfCalls() {
			t.Errorf("%q sends %s %v", text, p.Call, p.Calls)
		}
	}
}

func TestHistoryIsNotTheLatestFigure(t *testing.T) {
	for _, text := range []string{"copper price history", "platinum price trend", "Cardano price over time", "Ford stock history", "Chile inflation history"} {
		if p := plan(text); !p.Sends() || p.Operation.Returns.Covers.Span != model.History {
			t.Errorf("%q gives %s %s", text, p.Call, p.Reason)
		}
	}
	wantSent(t, map[string][]string{
		"the largest earthquake ever": {"1900-01-01"}, "the strongest earthquake in Chile": {"1900-01-01"}, "Apple stock all-time high": {"max"},
		"bitcoin all time high": {"max"}, "highest US unemployment ever": {"1948-01-01"}, "bitcoin price history": {"365"}, "highest oil price ever": {"240"},
	})
	wantNothingSent(t, "record high temperature in Phoenix", "top gainers history", "highest grossing film ever", "top gainers this week",
		"weather for christmas day in Boston", "how has the air quality in Delhi changed")
	wantSent(t, map[string][]string{"what was the highest the Nasdaq has been": {"max"}, "when was the last earthquake in Haiti": {"1900-01-01"}})
}

func TestThePastWithoutADateIsNotThePresent(t *testing.T) {
	wantNothingSent(t, "past hurricanes in Louisiana", "what did tin use to cost back then", "last 3 ECB meetings", "the yen on new year's day 2021")
	for _, text := range []string{"has the franc always been worth more than the dollar", "the last six dividends of Pfizer", "gold 7 months back"} {
		if p := plan(text); p.Sends() && p.Operation.Returns.Covers.Span != model.History {
			t.Errorf("%q sends %s", text, p.Call)
		}
	}
	wantAbstention(t, decide.NeedsSQL, "average October temperature in Porto", "when does it snow in Oslo")
	wantNothingSent(t, "the previous ECB rate decision", "when will the next big earthquake hit Lima")
	wantSent(t, map[string][]string{"on average how warm was it in Lyon last August": {"2026-08-01", "2026-08-31"}})
}

func TestDatesOutsideTheDataStopARequest(t *testing.T) {
	wantNothingSent(t, "Uber stock price in 2015", "Solana price in 2018")
	wantNothingSent(t, "US unemployment in the 1930s", "US core PCE in 1950", "weather in Rome in 1900", "bitcoin price in 2003", "IBM share price in 1890")
	if p := plan("US unemployment since 1930"); !p.Sends() || !strings.Contains(strings.Join(p.Assumed, " "), "1948") {
		t.Errorf("a period that starts too early gives %s, assuming %q", p.Call, p.Assumed)
	}
}

func TestNoMeasureOrFrequencyIsDropped(t *testing.T) {
	wantNothingSent(t, "Apple revenue by segment", "bitcoin price prediction", "Japan food inflation", "Starbucks menu prices", "daily US unemployment",
		"expected inflation in Japan", "Tesla profit for the last 12 quarters", "Apple revenue in Q1 2019", "Netflix revenue per user",
		"Nike revenue by region", "Spotify subscribers and revenue", "population density of the Andes",
		"life expectancy by state in India", "Amazon AWS revenue", "stock market fear and greed index")
	if p := plan("revenue growth, margins and P/E of Apple, Microsoft and Google"); p.Sends() {
		t.Errorf("three measures are fetched by %s", p.Call)
	}
	if p := plan("Italy inflation and unemployment since 2020"); p.Sends() || len(p.Calls) != 2 {
		t.Errorf("one transform is sent for two measures: %s %v", p.Call, p.Calls)
	}
	wantSent(t, map[string][]string{"US inflation by month": {"pc1"}, "Apple stock price by week": {"1wk"}})
}

func TestAQuarterIsATrueQuarter(t *testing.T) {
	for _, text := range []string{
		"Microsoft revenue? Quarterly, in millions.", "Apple Q2 2026 revenue", "Nike net income last quarter", "Intel free cash flow by quarter",
		"Amazon revenue for the last 4 quarters",
	} {
		if p := plan(text); !p.Sends() || !slices.Contains(values(p.Request), "quarterly") {
			t.Errorf("%q gives %s %s", text, p.Call, p.Reason)
		}
	}
}

func TestAnOldQuarterLeadsToTrueQuartersToo(t *testing.T) {
	for _, text := range []string{"Apple revenue in Q2 2024", "Meta net income for the third quarter of 2023", "Tesla revenue, last 8 quarters"} {
		if p := plan(text); !slices.Contains(values(p.Request), "quarterly") {
			t.Errorf("%q gives %s", text, p.Call)
		}
	}
}

func TestAPeriodIsNoSmallCount(t *testing.T) {
	wantSent(t, map[string][]string{"Suez transits this week": {"30"}, "lowest Solana price this year": {"365"},
		"Suez transits, last 10 days": {"10"}, "Mexico policy rate last 2 years": {"24"}})
	wantNothingSent(t, "US unemployment in the last three recessions")
	if p := plan("US mortgage rate this week"); !p.Sends() || len(p.Params) != 1 {
		t.Errorf("a weekly figure that may not be out yet is asked for as %s", p.Call)
	}
}

func TestCalendarArithmetic(t *testing.T) {
	p := api.Plan(search.Question{Text: "Apple stock price 10 months ago", Now: time.Date(2026, 12, 29, 0, 0, 0, 0, time.UTC)})
	if got := values(p.Request); !slices.Equal(got, []string{"AAPL", "2026-02-01", "2026-02-28"}) {
		t.Errorf("ten months before December are %q", got)
	}
	wantSent(t, map[string][]string{"Apple stock price on 2024-03-03": {"2024-03-01", "2024-03-03"}})
	wantNothingSent(t, "Apple stock price in fiscal 2024", "Walmart SEC filings in FY2024")
	wantSent(t, map[string][]string{"Apple revenue in fiscal 2020": {"7"}, "US CPI on 15 March 2021": {"2021-03-01"}, "fed funds rate on 2019-06-03": {"DFF"}})
}

func TestNoWordLandsInTheWrongInput(t *testing.T) {
	for text, input := range map[string]string{
		"exchange rates against USD": "symbols", "exchange rates against the yen": "symbols",
		"papers on graphene from Arxiv": "author", "plese give me the news": "q", "plzz show the headlines": "q", "helo whats the news": "q",
	} {
		if p := plan(text); p.Sends() && p.Params.Get(input) != nil {
			t.Errorf("%q sends %s", text, p.Call)
		}
	}
}

func TestNoCountryIsChosenForTheAsker(t *testing.T) {
	for _, text := range []string{"compare core and headline inflation", "trimmed mean inflation", "gold price today", "wage price index", "central bank policy rate", "GBP"} {
		p := plan(text)
		for _, call := range append(p.Calls, p.Call) {
			if call.Sure && call.Operation.Countries != nil && !slices.Contains(call.Operation.Countries, "US") {
				t.Errorf("%q gives %s", text, call)
			}
		}
	}
	if p := plan("ship transits this week"); p.Sends() && strings.Contains(p.Summary, "Strait of") {
		t.Errorf("a strait is chosen: %s", p.Call)
	}
	if p := plan("unemployment rate"); p.Sends() && !strings.Contains(strings.Join(p.Assumed, " "), "United States") {
		t.Errorf("%s does not say whose figure it is", p.Call)
	}
}

func TestASentRequestSaysWhatItLeftOut(t *testing.T) {
	p := plan("Alexa, I am planning a picnic. What is the weather in Oslo? Answer in one sentence.")
	if want := []string{"Alexa", "Answer in one sentence", "planning", "picnic"}; !p.Sends() || !slices.Equal(p.Harmless, want) {
		t.Errorf("got %s %s without %q, want %q", p.Call, p.Reason, p.Harmless, want)
	}
	if p := plan("weather in Texas"); !p.Sends() || !strings.Contains(p.StandIn, "Austin") {
		t.Errorf("a state's weather is %s, with the stand-in %q", p.Call, p.StandIn)
	}
	if p := plan("average US unemployment rate in 2020"); !p.Sends() || p.Computes != "average" {
		t.Errorf("an average is %s, and leaves %q to compute", p.Call, p.Computes)
	}
}

func TestWhatIsPlainWorks(t *testing.T) {
	wantSent(t, map[string][]string{
		"TC Energy (TRP) stock price": {"TRP"}, "EUR/USD since 2020": {"2020-01-01"}, "USD/INR history 10 years": {"2016-10-14"},
		"euro to dollar rate on 2023-03-01": {"2023-03-01"}, "Fear & Greed": nil, "crypto fear and greed index": nil,
	})
	p := plan("AAPL MSFT GOOGL AMZN META NVDA TSLA JPM V MA UNH HD PG KO PEP COST WMT DIS NFLX AMD INTC CSCO ORCL IBM CRM")
	if !p.IsSureOfCalls() || strings.Count(string(p.Calls[0].Each.JSON()), ",") != 24 {
		t.Errorf("25 tickers give %s with %v", p.Reason, p.Calls)
	}
}

func TestAPastRateIsAPairOfCurrencies(t *testing.T) {
	wantSent(t, map[string][]string{
		"USD/TRY since 2020": {"USDTRY=X", "2020-01-01"}, "GBP to INR, monthly, last 5 years": {"GBPINR=X", "1mo"},
		"convert 250 GBP to NOK on 2021-08-17": {"GBPNOK=X", "2021-08-17"},
	})
	wantNothingSent(t, "GBP/USD in 1992")
	if p := plan("EUR/USD and GBP/USD since 2022"); !p.IsSureOfCalls() || p.Requests() != 2 {
		t.Errorf("two pairs give %s with %v", p.Reason, p.Calls)
	}
}

func TestThePriceOfTodayIsNoMonthlyAverage(t *testing.T) {
	wantSent(t, map[string][]string{"gold price today": {"GC", "5d"}, "silver price now": {"SI", "5d"}, "intraday chart for NVDA": {"5m", "1d"}})
	wantSent(t, map[string][]string{"Apple stock price and daily change": {"AAPL"}})
	wantNothingSent(t, "Tesla monthly revenue")
}

func TestARankingOrASearchIsCarried(t *testing.T) {
	for _, text := range []string{"Largest registered investment advisers", "Top CO2 emitting countries", "biggest hydro plants in Brazil"} {
		if p := plan(text); p.Sends() && slices.ContainsFunc(p.Harmless, func(word string) bool { return strings.HasPrefix(text, word) }) {
			t.Errorf("%q sends %s without %q", text, p.Call, p.Harmless)
		}
	}
	if p := plan("Search FRED for vehicle sales"); p.Sends() && p.Params.Get("series_id") != nil {
		t.Errorf("a search is answered with %s", p.Call)
	}
}

func TestDaysBecomeHours(t *testing.T) {
	wantSent(t, map[string][]string{"air quality forecast for Bangkok, next 3 days": {"72"}, "internet outages in Iran in the last 2 days": {"48"}})
	wantNothingSent(t, "air quality forecast for Paris, next 6 days")
}

func TestANameBeforeItsHomeTickerIsOneCompany(t *testing.T) {
	wantSent(t, map[string][]string{"Siemens SIE.DE share price": {"SIE.DE"}, "Toyota 7203.T share price": {"7203.T"}, "AAPL SIE.DE price": {"AAPL", "SIE.DE"}})
}

func TestAListOfSubjectsAddsNoDoubt(t *testing.T) {
	if p := plan("Quarterly income statements of Amazon and Google"); !p.IsSureOfCalls() || p.Requests() != 2 {
		t.Errorf("got %s with %v", p.Reason, p.Calls)
	}
}

func TestAComputationGetsItsCalls(t *testing.T) {
	for text, want := range map[string]int{"maximum drawdown of Tesla stock": 1, "correlation between gold and bitcoin": 2, "usual March weather in Rome": 1} {
		if p := plan(text); p.Reason != decide.NeedsSQL || len(p.Calls) != want || !strings.Contains(p.Words, "sql") || p.IsSureOfCalls() {
			t.Errorf("%q gives %s with %v", text, p.Reason, p.Calls)
		}
	}
	if p := plan("maximum drawdown of QQQ since 2020"); len(p.Calls) != 1 || !slices.Equal(values(p.Calls[0].Request), []string{"QQQ", "2020-01-01"}) {
		t.Errorf("an open period gives %v", p.Calls)
	}
	if p := api.Plan(search.Question{Text: "Tesla drawdown in 2022", HasSQL: true, Now: eval.Now}); !p.Sends() || !slices.Contains(values(p.Request), "2022-01-01") {
		t.Errorf("with sql it gives %s %s", p.Call, p.Reason)
	}
}

func TestAPlanSaysWhetherItIsSureOfEachCall(t *testing.T) {
	p := plan("Apple stock price and US M2 over five years")
	if !p.IsSureOfCalls() || slices.ContainsFunc(p.Calls, func(c search.Call) bool { return len(values(c.Request)) < 2 }) {
		t.Errorf("the period is not in each of %v", p.Calls)
	}
	if p := plan("Apple stock price, weather in Oslo and a pancake recipe"); p.IsSureOfCalls() || len(p.Unplaced) != 1 || len(p.Calls) != 2 {
		t.Errorf("got %v, without %q", p.Calls, p.Unplaced)
	}
}

func TestAnUnknownWordThatNarrowsTheTopicStopsARequest(t *testing.T) {
	wantNothingSent(t, "iPhone price on Amazon", "apple ipad price", "Microsoft xbox revenue", "Pfizer paxlovid sales")
}
