// Package shape turns the body of a successful reply into a tool's result: it applies limit, fields and the table
// format, cuts what is left to the size cap, and says in meta what it did.
//
// It works on the reply's text, so key order and digits survive and the work is linear. One pass validates the body
// and finds its lists (scan); each later step changes only which records of a list are shown, and in which form.
package shape

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

const (
	maxBodyBytes = 32 << 20
	stepTime     = 5 * time.Second // for shaping, and again for cutting
)

// Reply shapes and caps body, which it does not modify. It fails with a *fault.Fault, or with ctx's error.
func Reply(ctx context.Context, body []byte, o Options) (Result, error) {
	return reply(watch{ctx: ctx, allowed: stepTime}, body, o)
}

// Check returns the fault that Reply would find in body whatever the options: it is not JSON, too deep, or an error.
func Check(body []byte) error {
	sent, err := scan(body)
	if err != nil {
		return err
	}
	return reportedFailure(&sent)
}

func reply(w watch, body []byte, o Options) (Result, error) {
	o.Cap = cmp.Or(o.Cap, MaxChars)
	if err := cmp.Or(w.ctx.Err(), CheckFields(o.Fields)); err != nil {
		return Result{}, err
	}
	d := draft{Options: o, watch: w, own: slices.Clip(o.Meta)}
	if len(body) > maxBodyBytes {
		return Result{}, d.tooLarge(len(body), "The reply is too long to read.")
	}
	sent, err := scan(body)
	if err != nil {
		return Result{}, err
	}
	if err := reportedFailure(&sent); err != nil {
		return Result{}, err
	}
	d.adopt(sent)
	if err := d.shape(); err != nil {
		return Result{}, cmp.Or(w.ctx.Err(), err)
	}
	result, err := d.finish(sent.text)
	if err = cmp.Or(w.ctx.Err(), err); err != nil {
		return Result{}, err
	}
	return result, nil
}

// A draft is a result in the making.
type draft struct {
	Options
	watch watch
	root  node           // always an object with members
	own   rawjson.Object // what the server adds to meta
}

func (d *draft) adopt(sent node) {
	d.root = sent
	if sent.members == nil {
		sent.key = []byte(`"data"`)
		d.root = node{members: []node{sent}}
	}
	if d.Compact {
		d.compact()
	}
}

// payload returns data, or the root of a reply without envelope.
func (d *draft) payload() (payload *node, enveloped bool) {
	if data := d.root.child("data"); data != nil {
		return data, true
	}
	return &d.root, false
}

// lists returns the lists that may be tabled and cut, in the order of the reply.
func (d *draft) lists() []*list {
	payload, enveloped := d.payload()
	if enveloped {
		return d.collect(nil, payload, "data", 2)
	}
	var lists []*list
	for i := range payload.members {
		if m := &payload.members[i]; !isMeta(m) {
			lists = d.collect(lists, m, m.name(), 1)
		}
	}
	return lists
}

func (d *draft) collect(lists []*list, n *node, path string, levels int) []*list {
	switch {
	case d.protects(n.key):
	case n.list != nil:
		n.list.path = path
		lists = append(lists, n.list)
	case levels > 0:
		for i := range n.members {
			if m := &n.members[i]; m.list != nil || m.members != nil {
				lists = d.collect(lists, m, path+"."+m.name(), levels-1)
			}
		}
	}
	return lists
}

// finish writes the result whole if it fits, and else cuts it.
func (d *draft) finish(sent []byte) (Result, error) {
	if d.IncludeRaw {
		if text := d.withRaw(sent); text != nil {
			return Result{JSON: text}, nil
		}
	}
	if text := d.whole(); text != nil {
		return Result{JSON: text}, nil
	}
	return d.cut()
}

// whole returns the uncut result, or nil if that is over the cap or a later page was asked for.
func (d *draft) whole() []byte {
	size := d.root.size(byteCount)
	if d.Page != 0 || size > d.Cap {
		return nil
	}
	size += len(`,"meta":{}`)
	for _, m := range d.own {
		size += len(`"":,`) + len(m.Name) + len(m.Value)
	}
	text := d.write(make([]byte, 0, size), d.own)
	if rawjson.Chars(text) > d.Cap {
		return nil
	}
	return text
}

// A watch ends a step that takes too long or that nobody waits for.
type watch struct {
	ctx     context.Context //nolint:containedctx // lives for one call
	allowed time.Duration
	started time.Time
}

func (w *watch) start() { w.started = time.Now() }

func (w *watch) expired() bool { return w.ctx.Err() != nil || time.Since(w.started) >= w.allowed }
