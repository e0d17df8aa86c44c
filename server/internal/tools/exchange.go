package tools

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/args"
	"github.com/sugra-go/sugra-api-mcp/server/internal/cache"
	"github.com/sugra-go/sugra-api-mcp/server/internal/fault"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/shape"
	"github.com/sugra-go/sugra-api-mcp/server/internal/upstream"
)

// uncachedToolset must always answer from today's lists.
const uncachedToolset = "entity_screening"

// An exchange is a checked request, and what to make of its reply.
type exchange struct {
	*args.Call
	request *http.Request
	shaping shape.Options
	fresh   bool
}

// identity is what a cursor is bound to.
func (x exchange) identity() string {
	o := x.shaping
	return string(rawjson.Marshal([]any{x.request.Method, x.request.URL.String(), string(x.Body), o.Limit, o.Fields, o.IncludeRaw, o.Table}))
}

func (x exchange) cacheable() bool {
	return x.request.Method == http.MethodGet && x.Operation.Toolset != uncachedToolset
}

func (c *call) answer(ctx context.Context, x exchange) ([]byte, error) {
	reply, err := c.fetch(ctx, x)
	if err != nil {
		return nil, err
	}
	defer reply.Release()
	if reply.Quota != nil && !x.shaping.Compact {
		x.shaping.Meta = x.shaping.Meta.With("quota", reply.Quota)
	}
	return c.present(ctx, x, reply)
}

// fetch returns a reply that the caller must release.
func (c *call) fetch(ctx context.Context, x exchange) (*cache.Reply, error) {
	if err := upstream.Check(x.request, c.Key); err != nil {
		return nil, err
	}
	policy := cache.Reuse
	if !x.cacheable() {
		policy = cache.Bypass
	} else if x.fresh {
		policy = cache.Refresh
	}
	return c.cache.Get(ctx, c.Key, x.request.URL.String(), policy, func(ctx context.Context) (*upstream.Reply, error) {
		reply, err := c.api.Do(ctx, x.request, c.Key)
		if c.judged != nil && (err == nil || outcome(fault.From(err)) == "api_401") {
			c.judged(ctx, c.Key, err == nil)
		}
		if err != nil {
			return nil, err
		}
		return orderBatch(x, reply)
	})
}

// present shapes and caps a reply, and retains it if there is more to read.
func (c *call) present(ctx context.Context, x exchange, reply *cache.Reply) ([]byte, error) {
	o := x.shaping
	// A forecast's pages all count from the day of the reply, or midnight would shift them.
	o.Forecast, o.Screening, o.Today = x.Operation.Forecast, x.Operation.Screening, reply.FetchedAt.UTC()
	if reply.Reused {
		age := max(c.cfg.Now().Sub(reply.FetchedAt), 0)
		o.Meta = o.Meta.With("cache", rawjson.Object{}.With("age_s", int(age.Seconds())))
	}
	if o.Levers.Shaping && c.cache.CanPage() {
		o.Cursor = reply.Cursor
	}
	o.Levers.Uncached = c.cfg.CacheTTL == 0 || !x.cacheable() || reply.NoStore
	if o.Screening {
		var err error
		if o.Meta, err = checkScreening(x.Call, reply.Body, o.Meta); err != nil {
			return nil, x.locate(err, reply)
		}
	}
	result, err := c.shape(ctx, reply.Body, o)
	if err != nil {
		return nil, x.locate(err, reply)
	}
	if result.Paged && o.Page == 0 {
		c.cache.Retain(ctx, c.Key, x.identity(), reply)
	}
	return result.JSON, nil
}

func (c *call) shape(ctx context.Context, body []byte, o shape.Options) (shape.Result, error) {
	release, err := c.bounds.Shaping.Acquire(ctx, c.Key, 1)
	if err != nil {
		return shape.Result{}, err
	}
	defer release()
	return shape.Reply(ctx, body, o)
}

// locate says which request a fault in a 2xx reply came from.
func (x exchange) locate(err error, reply *cache.Reply) error {
	f, ok := errors.AsType[*fault.Fault](err)
	if !ok || f.Code == "server_busy" {
		return err
	}
	if f = upstream.WithoutPitch(f); x.Operation.ID != "" {
		f = f.With("operation_id", x.Operation.ID)
	}
	return f.With("status_code", reply.Status).With("url", x.request.URL.String())
}

// own makes a result of a value that the server put together itself.
func (c *call) own(ctx context.Context, value any, o shape.Options) ([]byte, error) {
	text := rawjson.Marshal(value)
	if o.Meta = c.repairs(); o.Meta == nil && rawjson.Chars(text) <= shape.MaxChars {
		return text, nil
	}
	result, err := c.shape(ctx, text, o)
	return result.JSON, err
}

// levers names the parameters that make a reply smaller, as the agent must write them.
func levers(params model.Params, prefix string) shape.Levers {
	named := func(kinds ...model.Kind) (names []string) {
		for _, p := range params {
			if slices.Contains(kinds, p.Kind) {
				names = append(names, prefix+p.Name)
			}
		}
		return names
	}
	return shape.Levers{
		Count: named(model.KindCount),
		Window: named(model.KindStartDate, model.KindEndDate, model.KindStartYear, model.KindEndYear,
			model.KindStartPeriod, model.KindEndPeriod, model.KindRange, model.KindDays),
		Offset: named(model.KindOffset),
	}
}
