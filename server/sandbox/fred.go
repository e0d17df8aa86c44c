package sandbox

import (
	"slices"
	"strconv"
	"time"
)

// fredSeries is monthly from 1970. As in FRED, values are text, and "." marks a missing one.
func fredSeries(r *request) reply {
	type observation struct {
		Date  string `json:"date"`
		Value string `json:"value"`
	}
	epoch := time.Unix(0, 0).UTC()
	first, last, refusal := r.window("observation_start", "observation_end", epoch, r.today)
	if refusal != nil {
		return *refusal
	}
	id := r.get("series_id")
	s, observations := seedOf(id), []observation{}
	for t, month := epoch, 1; !t.After(earlier(last, r.today)); t, month = t.AddDate(0, 1, 0), month+1 {
		value := strconv.FormatFloat(s.level(t), 'f', 2, 64)
		if month%97 == 0 {
			value = "."
		}
		if !t.Before(first) {
			observations = append(observations, observation{date(t), value})
		}
	}
	if r.get("sort_order") != "asc" {
		slices.Reverse(observations)
	}
	observations = page(observations, 0, r.integer("limit", 500))
	return r.wrap(struct {
		ID           string        `json:"series_id"`
		Title        string        `json:"title"`
		Frequency    string        `json:"frequency"`
		Count        int           `json:"count"`
		Observations []observation `json:"observations"`
	}{id, "Sandbox series " + id, "Monthly", len(observations), observations})
}
