package tools

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/sync/errgroup"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/args"
	"github.com/sugra-go/sugra-api-mcp/server/internal/fault"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/shape"
	"github.com/sugra-go/sugra-api-mcp/server/internal/spelling"
	"github.com/sugra-go/sugra-api-mcp/server/internal/upstream"
)

const (
	maxEach = 12
	// lateMeta is the room kept for the quota and the count of failures, which are known last.
	lateMeta = 200
	// leastShare is the room that an item needs to say at least why it failed.
	leastShare = 1000
)

type eachResult struct {
	Data []eachItem     `json:"data"`
	Meta rawjson.Object `json:"meta"`
}

type eachItem struct {
	Params rawjson.Object `json:"params"`
	Result jsontext.Value `json:"result"`

	exchange exchange
	quota    *upstream.Quota
	failed   bool
}

// eachValues reads {name: [values]}.
func eachValues(each jsontext.Value) (name string, values []jsontext.Value, err error) {
	object, _ := rawjson.ParseObject(each)
	if len(object) == 1 {
		values, _ = rawjson.ParseArray(object[0].Value)
	}
	if len(values) == 0 || len(values) > maxEach || slices.ContainsFunc(values, args.IsBlank) {
		return "", nil, args.Invalid("each", fmt.Sprintf(`must name one parameter with a list of 1 to %d values, such as {"country":["US","JP"]}`, maxEach))
	}
	return object[0].Name, values, nil
}

func (c *call) sendEach(ctx context.Context, op *model.Operation, a sendArgs, meta rawjson.Object) ([]byte, error) {
	items, err := c.prepareEach(op, a)
	if err != nil {
		return nil, err
	}
	result := eachResult{items, slices.Concat(meta, c.repairs())}
	if a.Cursor != "" {
		return c.resumeEach(ctx, result, a.Cursor)
	}
	share := result.room() / len(items)
	if share < leastShare {
		return nil, args.Invalid("each", "has values so long that no room is left for their results; send fewer")
	}

	if err := c.answerAll(ctx, items, share, hintsFor(op).MaxConcurrency); err != nil {
		return nil, err
	}
	return rawjson.Marshal(result.summed()), nil
}

// answerAll gives each item its result or its failure. Once the key is refused or spent, the rest fail unsent; if no
// item has succeeded by then, that is the failure of the whole call.
func (c *call) answerAll(ctx context.Context, items []eachItem, share, concurrency int) error {
	var group errgroup.Group
	group.SetLimit(concurrency)
	var fatal atomic.Pointer[fault.Fault]
	var progress sync.Mutex
	done := 0
	for i := range items {
		group.Go(func() error {
			item, f := &items[i], fatal.Load()
			if item.exchange.shaping.Cap = share; f != nil {
				f = f.With("url", item.exchange.request.URL.String())
			} else if err := c.answerItem(ctx, item); err != nil {
				f = c.fault(err)
			}
			if f != nil {
				if outcome(f) == "api_401" || string(f.Details.Get("reason")) == `"daily_limit_reached"` {
					fatal.CompareAndSwap(nil, f)
				} else if f.Code == "response_too_large" && len(items) > 1 {
					f = f.Hintf("The items share the cap. Ask for fewer values at once, or for fewer fields.")
				}
				item.Result, item.failed = f.RenderWithin(share), true
			}
			if c.Progress != nil {
				progress.Lock()
				defer progress.Unlock()
				done++
				c.Progress(done, len(items))
			}
			return nil
		})
	}
	_ = group.Wait() // an item fails alone
	if f := fatal.Load(); f != nil && !slices.ContainsFunc(items, func(item eachItem) bool { return !item.failed }) {
		return f
	}
	return nil
}

// prepareEach checks every item, so that one bad value wastes no request on the others.
func (c *call) prepareEach(op *model.Operation, a sendArgs) ([]eachItem, error) {
	name, values, err := eachValues(a.Each)
	if err != nil {
		return nil, err
	}
	if declared, ok := spelling.Match(name, op.Params.Names(nil)); ok && declared != name {
		c.check.Repairf(declared, "was spelled %q", name)
		name = declared
	}
	if given := a.params.Get(name); given != nil && !args.IsBlank(given) {
		return nil, args.Invalid(name, "is in both params and each; give it in one")
	}
	var items []eachItem
	for _, value := range values {
		x, err := c.prepare(op, a, a.params.With(name, value))
		if err != nil {
			return nil, err
		}
		if err := upstream.Check(x.request, c.Key); err != nil {
			return nil, err
		}
		items = append(items, eachItem{Params: rawjson.Object{}.With(name, x.Params.Get(name)), exchange: x})
	}
	return items, nil
}

func (c *call) answerItem(ctx context.Context, item *eachItem) (err error) {
	defer c.recoverInto(&err)
	reply, err := c.fetch(ctx, item.exchange)
	if err != nil {
		return err
	}
	defer reply.Release()
	item.quota = reply.Quota
	item.Result, err = c.present(ctx, item.exchange, reply)
	return err
}

// resumeEach pages through the one item that the cursor came from, which then has all the room.
func (c *call) resumeEach(ctx context.Context, all eachResult, cursor string) ([]byte, error) {
	for _, item := range all.Data {
		one := eachResult{[]eachItem{item}, all.Meta}
		item.exchange.shaping.Cap = max(one.room(), leastShare)
		page, err := c.resume(ctx, item.exchange, cursor)
		if errors.Is(err, errCursorExpired) {
			continue
		} else if err != nil {
			return nil, err
		}
		one.Data[0].Result = page
		return rawjson.Marshal(one), nil
	}
	return nil, errCursorExpired
}

// room is what the cap leaves for the items' results.
func (r eachResult) room() int { return shape.MaxChars - lateMeta - rawjson.Chars(rawjson.Marshal(r)) }

// summed adds the count of failures, and the quota that was left after the last request.
func (r eachResult) summed() eachResult {
	var tally struct {
		Items  int `json:"items"`
		Failed int `json:"failed"`
	}
	var quota *upstream.Quota
	for _, item := range r.Data {
		if tally.Items++; item.failed {
			tally.Failed++
		}
		if item.quota != nil && (quota == nil || item.quota.Remaining < quota.Remaining) {
			quota = item.quota
		}
	}
	if r.Meta = r.Meta.With("each", tally); quota != nil {
		r.Meta = r.Meta.With("quota", quota)
	}
	return r
}
