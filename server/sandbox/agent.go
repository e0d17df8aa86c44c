package sandbox

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
)

// agentPlane serves the hosted tools. It is not in the spec.
const agentPlane = "/internal/agent/v1/"

const agentHistoryYears = 5

type agentEntity struct {
	Namespace  string         `json:"namespace"`
	IDs        map[string]any `json:"ids"`
	Label      string         `json:"label"`
	Confidence float64        `json:"confidence"`
}

func (e agentEntity) name() string {
	if symbol, ok := e.IDs["symbol"].(string); ok {
		return symbol
	}
	return e.Namespace
}

type agentArguments struct {
	Query     string      `json:"query"`
	TypeHint  string      `json:"type_hint"`
	Recipe    string      `json:"recipe"`
	Metric    string      `json:"metric"`
	Entity    agentEntity `json:"entity"`
	MaxPoints int         `json:"max_points"`
}

func (a *api) answerAgent(r *request) reply {
	if a.agentToken == "" || r.http.Header.Get("X-Internal-Token") != a.agentToken {
		return refuse(http.StatusForbidden, "Forbidden")
	}
	answer, known := map[string]func(*request, agentArguments) reply{
		"resolve": resolve, "snapshot": snapshot, "timeseries": timeseries,
	}[strings.TrimPrefix(r.http.URL.Path, agentPlane)]
	if !known {
		return refuse(http.StatusNotFound, "Not Found")
	}
	if r.http.Method != http.MethodPost {
		return refuse(http.StatusMethodNotAllowed, "Method Not Allowed")
	}
	var arguments agentArguments
	if err := json.Unmarshal(r.body, &arguments); err != nil {
		return unprocessable(err.Error(), nil, "body")
	}
	return answer(r, arguments)
}

// resolve lets the query choose the outcome, by holding "ambiguous", "vague" or "unknown".
func resolve(r *request, a agentArguments) reply {
	if a.Query == "" {
		return unprocessable("Field required", nil, "body", "query")
	}
	if _, refusal := r.charge(1); refusal != nil {
		return *refusal
	}
	entity := func(symbol string, confidence float64) agentEntity {
		return agentEntity{cmp.Or(a.TypeHint, "equity"), map[string]any{"symbol": symbol}, companyName(symbol), confidence}
	}
	result := struct {
		Status     string        `json:"status"`
		Entity     agentEntity   `json:"entity,omitzero"`
		Candidates []agentEntity `json:"candidates,omitzero"`
		Meta       meta          `json:"meta"`
	}{Meta: r.meta()}
	switch query, s := strings.ToUpper(a.Query), seedOf(a.Query); {
	case strings.Contains(query, "AMBIGUOUS"):
		result.Status, result.Candidates = "ambiguous", []agentEntity{entity(ticker(s), 0.6), entity(ticker(s+1), 0.55)}
	case strings.Contains(query, "VAGUE"):
		result.Status, result.Entity = "low_confidence", entity(ticker(s), 0.4)
	case strings.Contains(query, "UNKNOWN"):
		result.Status = "none"
	default:
		result.Status, result.Entity = "resolved", entity(query, 0.99)
	}
	return success(result)
}

func snapshot(r *request, a agentArguments) reply {
	recipes := strings.Fields("company_snapshot etf_snapshot quote_snapshot macro_indicator_snapshot macro_calendar earnings_snapshot debt_snapshot")
	if !slices.Contains(recipes, a.Recipe) {
		return disallow("Unknown recipe", recipes, a.Recipe)
	}
	cost := 1
	if a.Recipe == "company_snapshot" {
		cost = 2
	}
	return r.composed(a, cost, struct {
		Recipe string `json:"recipe"`
		Quote  quote  `json:"quote"`
	}{a.Recipe, quoteOf(a.Entity.name(), r.today)})
}

// timeseries is daily, and thinned evenly to max_points in a way that keeps the newest.
func timeseries(r *request, a agentArguments) reply {
	type point struct {
		T     string  `json:"t"`
		Value float64 `json:"value"`
	}
	if metrics := strings.Fields("price macro_series etf_flows etf_monthly_flows"); !slices.Contains(metrics, a.Metric) {
		return disallow("Unknown metric", metrics, a.Metric)
	}
	if a.MaxPoints < 0 {
		return unprocessable("Input should be greater than 0", a.MaxPoints, "body", "max_points")
	}
	days := weekdays(r.today.AddDate(-agentHistoryYears, 0, 0), r.today)
	c, points := stock(a.Entity.name()), make([]point, min(cmp.Or(a.MaxPoints, 500), len(days)))
	for i := range points {
		t := days[(i+1)*len(days)/len(points)-1]
		points[i] = point{date(t), closeOf(c, t)}
	}
	return r.composed(a, 1, struct {
		Metric      string  `json:"metric"`
		Points      []point `json:"points"`
		Downsampled bool    `json:"downsampled"`
	}{a.Metric, points, len(points) < len(days)})
}

// composed charges for a snapshot or a series and puts it in the agent plane's envelope.
func (r *request) composed(a agentArguments, cost int, data any) reply {
	type freshness struct {
		Stale bool `json:"stale"`
	}
	type coverage struct {
		Name   string `json:"name"`
		Status string `json:"status"`
	}
	type billing struct {
		Cost      int `json:"rate_limit_cost"`
		Remaining int `json:"remaining"`
	}
	if a.Entity.Namespace == "" || a.Entity.IDs == nil {
		return unprocessable("An entity needs a namespace and ids", nil, "body", "entity")
	}
	remaining, refusal := r.charge(cost)
	if refusal != nil {
		return *refusal
	}
	return success(struct {
		SchemaVersion string       `json:"schema_version"`
		RecipeVersion string       `json:"recipe_version"`
		Status        string       `json:"status"`
		Data          any          `json:"data"`
		Freshness     freshness    `json:"freshness"`
		Provenance    []provenance `json:"provenance"`
		Coverage      []coverage   `json:"coverage"`
		Billing       billing      `json:"billing"`
		Meta          meta         `json:"meta"`
	}{
		"1", "1", "full", data, freshness{}, []provenance{{source, date(r.today)}},
		[]coverage{{cmp.Or(a.Recipe, a.Metric), "ok"}}, billing{cost, remaining}, r.meta(),
	})
}
