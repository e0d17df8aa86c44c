package sandbox

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

const fixingDays = 90

// exchangeRate is the price of one unit of a currency in another.
func exchangeRate(of, in string, t time.Time) float64 {
	return significant(currency(in).at(t)/currency(of).at(t), 5)
}

type fixing struct {
	Base  string             `json:"base,omitzero"`
	Date  string             `json:"date"`
	Rates map[string]float64 `json:"rates"`
}

func (r *request) rates(base string, t time.Time) map[string]float64 {
	symbols := r.list("symbols")
	if len(symbols) == 0 {
		symbols = slices.DeleteFunc(slices.Collect(maps.Keys(perDollar)), func(c string) bool { return c == base })
	}
	rates := map[string]float64{}
	for _, symbol := range symbols {
		rates[strings.ToUpper(symbol)] = exchangeRate(base, symbol, t)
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

func convert(r *request) reply {
	amount, _ := strconv.ParseFloat(r.get("amount"), 64) // checked against the spec already
	from, to, t := strings.ToUpper(r.get("from")), strings.ToUpper(r.get("to")), lastWeekday(r.today)
	rate := exchangeRate(from, to, t)
	return r.wrap(struct {
		From   string  `json:"from"`
		To     string  `json:"to"`
		Date   string  `json:"date"`
		Amount float64 `json:"amount"`
		Rate   float64 `json:"rate"`
		Result float64 `json:"result"`
	}{from, to, date(t), amount, rate, round(amount*rate, 4)})
}
