package sandbox

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	currencies = "AUD BRL CAD CHF CNY CZK DKK EUR GBP HKD HUF IDR ILS INR ISK JPY KRW MXN MYR NOK NZD PHP PLN RON SEK SGD THB TRY USD ZAR"
	fixingDays = 90

	coinsOnFile = 1000
	maxCoinDays = 3650
)

type fixing struct {
	Base  string             `json:"base,omitzero"`
	Date  string             `json:"date"`
	Rates map[string]float64 `json:"rates"`
}

func (r *request) rates(base string, t time.Time) map[string]float64 {
	symbols := r.list("symbols")
	if len(symbols) == 0 {
		symbols = slices.DeleteFunc(strings.Fields(currencies), func(c string) bool { return c == base })
	}
	rates := map[string]float64{}
	for _, symbol := range symbols {
		rates[strings.ToUpper(symbol)] = round(seedOf(symbol).level(t)/seedOf(base).level(t), 4)
	}
	return rates
}

func forexLatest(r *request) reply {
	base, t := "EUR", lastWeekday(r.today)
	if r.route.id == "forex_rates" {
		base = cmp.Or(r.get("base"), "USD")
	}
	return r.wrap(fixing{base, date(t), r.rates(base, t)})
}

// forexHistory is newest first.
func forexHistory(r *request) reply {
	var fixings []fixing
	for t := lastWeekday(r.today); len(fixings) < fixingDays; t = lastWeekday(t.Add(-day)) {
		fixings = append(fixings, fixing{Date: date(t), Rates: r.rates("EUR", t)})
	}
	return r.wrap(fixings)
}

type coinFigures struct {
	MarketCap float64 `json:"market_cap"`
	Volume    float64 `json:"total_volume"`
}

func figuresOf(s seed, t time.Time) coinFigures {
	return coinFigures{round(s.level(t)*2e7, 0), round(1e8*(1+s.noise(t)), 0)}
}

// cryptoHistory is daily and oldest first, with times in milliseconds.
func cryptoHistory(r *request) reply {
	type point struct {
		Timestamp int64   `json:"timestamp"`
		Price     float64 `json:"price"`
		coinFigures
	}
	days := r.integer("days", 30)
	if r.get("days") == "max" {
		days = maxCoinDays
	}
	s, points := seedOf(r.get("coin_id")), []point{}
	for ago := min(days, maxCoinDays); ago >= 0; ago-- {
		t := r.today.AddDate(0, 0, -ago)
		points = append(points, point{t.UnixMilli(), s.level(t), figuresOf(s, t)})
	}
	return r.wrap(points)
}

func cryptoMarkets(r *request) reply {
	type market struct {
		ID     string  `json:"id"`
		Symbol string  `json:"symbol"`
		Name   string  `json:"name"`
		Price  float64 `json:"current_price"`
		coinFigures
		Updated time.Time `json:"last_updated"`
	}
	ids := r.list("ids")
	if len(ids) == 0 {
		ids = []string{"bitcoin", "ethereum", "solana"}
		for len(ids) < coinsOnFile {
			ids = append(ids, "coin-"+strconv.Itoa(len(ids)+1))
		}
	}
	size, markets := r.integer("per_page", 100), []market{}
	for _, id := range page(ids, min(r.integer("page", 1)-1, len(ids))*size, size) {
		s := seedOf(id)
		markets = append(markets, market{id, strings.ToLower(ticker(s)), "Sandbox " + id, s.level(r.today), figuresOf(s, r.today), r.today})
	}
	return r.wrap(markets)
}
