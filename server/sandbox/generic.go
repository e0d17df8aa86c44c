package sandbox

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

const (
	genericCount    = 30
	maxGenericCount = 10_000
)

// An echo is the reply of an operation whose real shape is unknown: what was asked, and a daily series.
type echo struct {
	Operation    string          `json:"operation_id"`
	Parameters   map[string]any  `json:"parameters"` // a string, or the strings of a repeated key
	Body         json.RawMessage `json:"body,omitempty"`
	Observations []observation   `json:"observations"`
}

type observation struct {
	Date  string  `json:"date"`
	Value float64 `json:"value"`
}

// generic answers with a series, oldest first, that ends today or, for a forecast, starts today.
func generic(r *request) reply {
	e := echo{Operation: r.route.id, Parameters: map[string]any{}, Observations: []observation{}}
	for name, values := range r.query {
		if e.Parameters[name] = values; len(values) == 1 {
			e.Parameters[name] = values[0]
		}
	}
	for name, value := range r.path {
		e.Parameters[name] = value
	}
	if json.Valid(r.body) {
		e.Body = r.body
	}

	count := r.count()
	first := r.today.AddDate(0, 0, 1-count)
	if r.route.facts.Forecast {
		first = r.today
	}
	c := stock(r.http.URL.Path)
	for i := range count {
		t := first.Add(time.Duration(i) * day)
		e.Observations = append(e.Observations, observation{date(t), closeOf(c, t)})
	}

	switch {
	case strings.Contains(r.route.prefix, "/network/"):
		return success(struct {
			echo
			Meta meta `json:"_meta"`
		}{e, r.meta()})
	case r.route.facts.Screening:
		return success(envelope{e, r.screeningMeta()})
	default:
		return r.wrap(e)
	}
}

// count is how many records the request asks for.
func (r *request) count() int {
	count := r.integer("limit", genericCount)
	for _, p := range r.route.facts.Params {
		if p.Kind == model.KindCount {
			count = r.integer(p.Name, count)
		}
	}
	return min(max(count, 0), maxGenericCount)
}
