package sandbox

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
)

// performance gives returns in percent, from the last close before each window.
func performance(r *request) reply {
	symbol := strings.ToUpper(r.get("symbol"))
	c, last := stock(symbol), lastWeekday(r.today)
	since := func(start time.Time) float64 {
		return round(100*(closeOf(c, last)/closeOf(c, lastWeekday(start))-1), 2)
	}
	returns := map[string]float64{
		"1d": since(last.Add(-day)), "1wk": since(last.AddDate(0, 0, -7)), "ytd": since(r.today.AddDate(0, 0, -r.today.YearDay())),
	}
	for window, months := range map[string]int{"1mo": 1, "3mo": 3, "6mo": 6, "1y": 12, "3y": 36, "5y": 60, "10y": 120, "max": 12 * historyYears} {
		returns[window] = since(r.today.AddDate(0, -months, 0))
	}
	return r.wrap(struct {
		Symbol  string             `json:"symbol"`
		AsOf    string             `json:"as_of"`
		Returns map[string]float64 `json:"total_return_percent"`
	}{symbol, date(last), returns})
}

// spark gives each symbol's closes, which are those of its history.
func spark(r *request) reply {
	type point struct {
		Date  string  `json:"date"`
		Close float64 `json:"close"`
	}
	type line struct {
		Symbol string  `json:"symbol"`
		Points []point `json:"points"`
	}
	periods, period := lookBacks(r.today), cmp.Or(r.get("range"), "1d")
	start, known := periods[period]
	if !known {
		return disallow("Invalid range", slices.Sorted(maps.Keys(periods)), period)
	}
	lines := []line{}
	for _, symbol := range r.list("symbols") {
		l := line{strings.ToUpper(symbol), []point{}}
		bars, refusal := barsOf(stock(l.Symbol), weekdays(start, r.today), cmp.Or(r.get("interval"), "5m"))
		if refusal != nil {
			return *refusal
		}
		for _, b := range bars {
			l.Points = append(l.Points, point{b.Date, b.Close})
		}
		lines = append(lines, l)
	}
	return r.wrap(lines)
}
