// Package sandbox is a stand-in for the Sugra API, for tests and for trying the server without a key.
//
// It routes and checks each request by the OpenAPI document, keeps a daily quota for each key, and answers with
// synthetic data that depends only on the request and the date.
package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"time"
)

const (
	defaultDailyLimit = 50_000
	maxBodyBytes      = 8 << 20
)

// Options configure a sandbox. The zero value works.
type Options struct {
	DailyLimit int              // requests a day for each key; 0 means 50,000
	AgentToken string           // the X-Internal-Token that the agent plane wants; if empty, it refuses everyone
	Now        func() time.Time // nil means time.Now
}

type api struct {
	routes     routes
	quota      *quota
	agentToken string
	now        func() time.Time
	requests   atomic.Uint64
}

// New returns a sandbox with fresh quotas. It is safe for concurrent use.
func New(o Options) (http.Handler, error) {
	if o.DailyLimit < 0 {
		return nil, fmt.Errorf("the daily limit is %d; it must not be negative", o.DailyLimit)
	}
	routes, err := specRoutes()
	if err != nil {
		return nil, err
	}
	if o.Now == nil {
		o.Now = time.Now
	}
	return &api{routes: routes, quota: &quota{limit: cmp.Or(o.DailyLimit, defaultDailyLimit)}, agentToken: o.AgentToken, now: o.Now}, nil
}

func (a *api) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Request-ID", fmt.Sprintf("req_%012d", a.requests.Add(1)))
	a.answer(w, r).write(w)
}

func (a *api) answer(w http.ResponseWriter, r *http.Request) reply {
	key := r.Header.Get("X-Api-Key")
	switch {
	case key == "":
		return refuse(http.StatusUnauthorized, "Missing API key. Send it in the x-api-key header.")
	case strings.Contains(key, "invalid"):
		return refuse(http.StatusUnauthorized, "Invalid API key.")
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refuse(http.StatusRequestEntityTooLarge, "Request body too large.")
	} else if err != nil {
		return refuse(http.StatusBadRequest, "There was an error parsing the body")
	}

	now := a.now().UTC()
	req := &request{http: r, body: body, today: now.Truncate(day)}
	req.charge = func(cost int) (int, *reply) { return a.quota.charge(w.Header(), key, cost, now) }
	if strings.HasPrefix(r.URL.Path, agentPlane) {
		return a.answerAgent(req)
	}
	if refusal := a.routes.resolve(req); refusal != nil {
		return *refusal
	}
	// A request that is refused as malformed still costs one, so a test of the quota sees the waste.
	problems := req.check()
	cost := 1
	if len(problems) == 0 {
		cost = req.cost()
	}
	if _, refusal := req.charge(cost); refusal != nil {
		return *refusal
	}
	if len(problems) > 0 {
		return refuse(http.StatusUnprocessableEntity, problems)
	}
	if refusal := req.checkGroups(); refusal != nil {
		return *refusal
	}
	if req.bulk() {
		w.Header().Set("X-RateLimit-Cost", fmt.Sprint(cost))
	}
	return answerFor(req.route.id)(req)
}

// answerFor returns what makes an operation's reply.
func answerFor(id string) func(*request) reply {
	switch id {
	case "quotes_symbol_price":
		return price
	case "quotes_symbol_historical":
		return priceHistory
	case "quotes_symbol_logo_png":
		return logo
	case "market_batch_quotes":
		return batchQuotes
	case "market_calendar":
		return calendar
	case "fred_series_series_id":
		return fredSeries
	case "news_latest", "news_search":
		return news
	case "v2_weather_forecast":
		return forecast
	case "forex_latest", "forex_rates":
		return forexLatest
	case "forex_history":
		return forexHistory
	case "crypto_coin_id_history":
		return cryptoHistory
	case "crypto_markets":
		return cryptoMarkets
	case "post_entity_screen", "post_entity_rf_watchlists_screen", "entity_id_id_type_value_screen", "entity_wallet_address_screen":
		return screen
	case "post_entity_screen_batch":
		return screenBatch
	case "entity_anchor_value":
		return lookup
	default:
		return generic
	}
}
