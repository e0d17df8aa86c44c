package sandbox

import (
	"math"
	"slices"
	"time"
)

const maxMacroSeries = 5

// observationsOf leaves out the missing values, and keeps the newest of the rest.
func observationsOf(readings []reading, newest int) []observation {
	observations := []observation{}
	for _, x := range readings {
		if !math.IsNaN(x.value) {
			observations = append(observations, observation{date(x.day), x.value})
		}
	}
	return tail(observations, newest)
}

type namedSeries struct {
	ID           string        `json:"id"`
	Title        string        `json:"title"`
	Units        string        `json:"units"`
	Frequency    string        `json:"frequency"`
	Observations []observation `json:"observations"`
}

func (in indicator) series(id string, observations []observation) namedSeries {
	return namedSeries{id, "Sandbox series " + in.title, in.units, frequencyOf(in.frequency).name, observations}
}

// macroSeries answers for one key, or for several as a list of series that each hold a list.
func macroSeries(r *request) reply {
	first, last, refusal := r.window("start", "end", time.Time{}, r.today)
	if refusal != nil {
		return *refusal
	}
	seriesOf := func(key string) namedSeries {
		in := indicatorOf(key)
		observations := observationsOf(between(in.readings(r.today), first, last, "asc"), r.integer("last_n", r.integer("limit", math.MaxInt)))
		if r.get("order") != "asc" {
			slices.Reverse(observations)
		}
		return in.series(key, observations)
	}
	if r.has("section") {
		return r.wrap(seriesOf(r.get("country") + "/" + r.get("section")))
	}
	var data struct {
		Series []namedSeries `json:"series"`
	}
	for _, key := range page(r.list("series"), 0, maxMacroSeries) {
		data.Series = append(data.Series, seriesOf(key))
	}
	return r.wrap(data)
}

func commodityHistory(r *request) reply {
	id := r.get("commodity_id")
	in := indicatorOf(id)
	return r.wrap(in.series(id, observationsOf(in.readings(r.today), r.integer("limit", 60))))
}

// oilPrices is daily and newest first.
func oilPrices(r *request) reply {
	type prices struct {
		Date  string  `json:"date"`
		Brent float64 `json:"brent"`
		WTI   float64 `json:"wti"`
	}
	days := []prices{}
	for t := lastWeekday(r.today); len(days) < r.integer("limit", 30); t = lastWeekday(t.Add(-day)) {
		days = append(days, prices{date(t), round(indicatorOf("DCOILBRENTEU").at(t), 2), round(indicatorOf("DCOILWTICO").at(t), 2)})
	}
	return r.wrap(struct {
		Units        string   `json:"units"`
		Observations []prices `json:"observations"`
	}{"Dollars a barrel", days})
}
