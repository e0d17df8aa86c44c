package tools

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/server/internal/fault"
	"github.com/sugra-go/sugra-api-mcp/server/internal/jsonscan"
	"github.com/sugra-go/sugra-api-mcp/server/internal/outline"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/replies"
)

// A source is whole data for SQL or a file: one reply, or all those of a call with each.
type source struct {
	id      string         // empty if it is not held
	holder  *replies.Reply // what id names
	each    *replies.Each
	replies []*replies.Reply // by each's items
}

func (s *source) dataset() (d outline.Dataset) {
	for i, reply := range s.replies {
		labelled := outline.Labelled{Outline: reply.Outline}
		if s.each != nil {
			d.LabelName, labelled.Label = s.each.Param, s.each.Items[i].Value
		}
		d.Replies = append(d.Replies, labelled)
	}
	return d
}

func (s *source) release() {
	for _, reply := range s.replies {
		reply.Release()
	}
}

func (c *call) sourceOf(ctx context.Context, reply *replies.Reply) *source {
	s := &source{holder: reply, replies: []*replies.Reply{reply}}
	if c.held.Keep(ctx, c.owner, reply) {
		s.id = reply.ID
	}
	return s
}

// sourceOfItems joins the items that succeeded. It returns nil if there is none, or if one is no longer at hand.
func (c *call) sourceOfItems(ctx context.Context, param string, items []eachItem) *source {
	s, allHeld := &source{each: &replies.Each{Param: param}}, true
	for _, item := range items {
		switch value := item.Params[0].Value; {
		case item.failure != nil:
			s.each.Missing = append(s.each.Missing, value)
		case item.reply == nil || item.reply.Screening:
			return nil
		default:
			allHeld = c.held.Keep(ctx, c.owner, item.reply) && allHeld
			s.each.Items, s.replies = append(s.each.Items, replies.Item{Value: value, ID: item.reply.ID}), append(s.replies, item.reply)
		}
	}
	if s.replies == nil {
		return nil
	}
	empty, _ := outline.Read([]byte("null"))
	s.holder = replies.NewReply(replies.Note{FetchedAt: c.cfg.Now(), Operation: s.replies[0].Operation, Repeat: c.repeatable(), Each: s.each}, empty, func() {})
	if allHeld && c.held.Keep(ctx, c.owner, s.holder) {
		s.id = s.holder.ID
	}
	s.holder.Release()
	return s
}

// openSource returns what an id names. The caller must release it.
func (s *Set) openSource(ctx context.Context, owner replies.Owner, id string) (*source, error) {
	reply, err := s.held.Open(ctx, owner, id)
	if err != nil {
		return nil, err
	}
	opened := &source{id: id, holder: reply, each: reply.Each}
	if reply.Each == nil {
		opened.replies = []*replies.Reply{reply}
		return opened, nil
	}
	defer reply.Release()
	for _, item := range reply.Each.Items {
		part, err := s.held.Open(ctx, owner, item.ID)
		if expired, ok := err.(*replies.ExpiredError); ok { //nolint:errorlint // Open wraps nothing
			expired.ID, expired.Repeat = id, reply.Repeat
		}
		if err != nil {
			opened.release()
			return nil, err
		}
		opened.replies = append(opened.replies, part)
	}
	return opened, nil
}

// fetchSource sends a call's requests, and returns their replies with what meta says of them. The caller must
// release the source.
func (c *call) fetchSource(ctx context.Context, param string, exchanges []exchange) (*source, rawjson.Object, error) {
	if param == "" {
		reply, err := c.fetch(ctx, exchanges[0])
		if err != nil {
			return nil, nil, err
		}
		r, err := c.rendering(exchanges[0], reply)
		if err != nil {
			reply.Release()
			return nil, nil, err
		}
		meta := slices.Concat(r.meta, r.lastingMeta())
		if quota := receiptOf(reply).quota; quota != nil {
			meta = meta.With("quota", quota)
		}
		return c.sourceOf(ctx, reply), meta, nil
	}

	items := itemsOf(param, exchanges)
	var bytes atomic.Int64
	err := c.fetchAll(ctx, items, func(item *eachItem) error {
		if bytes.Add(item.reply.Size) <= c.cfg.HeldPerKey() {
			c.held.Keep(ctx, c.owner, item.reply)
			return nil
		}
		item.reply.Release()
		return fault.New("response_too_large").
			With("message", fmt.Sprintf("The replies are over %d MiB together, the most that can be read as one table.", c.cfg.HeldPerKey()>>20)).
			Hintf("Ask for fewer values at once, or for less of each.")
	})
	s := c.sourceOfItems(ctx, param, items)
	if err != nil || s == nil {
		releaseItems(items)
		return nil, nil, cmp.Or(err, error(items[0].failure))
	}
	var failures []eachItem
	for _, item := range items {
		if item.failure != nil {
			failures = append(failures, eachItem{Params: item.Params, Result: item.failure.RenderWithin(leastShare / 2)})
		}
	}
	meta := tally(items)
	if failures != nil {
		meta = meta.With("failures", failures)
	}
	return s, meta, nil
}

// An inputNote is one of meta.inputs: what a reader must know of the rows behind a figure.
type inputNote struct {
	ReplyID    string           `json:"reply_id,omitzero"`
	Operation  string           `json:"operation_id,omitzero"`
	Source     jsontext.Value   `json:"source,omitzero"`
	Provider   jsontext.Value   `json:"provider,omitzero"`
	DataTime   jsontext.Value   `json:"data_time,omitzero"`
	FetchedAt  string           `json:"fetched_at,omitzero"` // where the API gives no data time
	Rows       int              `json:"rows"`
	Stale      bool             `json:"stale,omitzero"`
	Partial    bool             `json:"partial,omitzero"`
	Missing    []jsontext.Value `json:"missing,omitzero"` // values of each that failed
	Incomplete string           `json:"incomplete,omitzero"`
}

func (s *source) describe(rows int) inputNote {
	note := inputNote{ReplyID: s.id, Operation: s.holder.Operation, Rows: rows}
	if s.each != nil {
		note.Missing, note.Partial = s.each.Missing, len(s.each.Missing) > 0
	}
	for _, reply := range s.replies {
		note.Source = firstSet(note.Source, short(fact(reply, "source")))
		note.Provider = firstSet(note.Provider, short(fact(reply, "provider")))
		// Of several, the oldest is the one that a reader must not overlook.
		if at := short(fact(reply, "data_time")); isSet(at) && (note.DataTime == nil || string(at) < string(note.DataTime)) {
			note.DataTime = at
		}
		note.Stale = note.Stale || isSet(fact(reply, "stale")) || isSet(fact(reply, "stale_since"))
		note.Partial = note.Partial || isSet(fact(reply, "partial"))
		note.Incomplete = cmp.Or(note.Incomplete, incompleteness(reply))
	}
	if note.Source == nil {
		note.Source, note.Provider = note.Provider, nil
	}
	if note.DataTime == nil {
		note.FetchedAt = s.holder.FetchedAt.UTC().Format(time.RFC3339)
	}
	return note
}

func short(value jsontext.Value) jsontext.Value {
	const longest = 200
	if len(value) > longest {
		return nil
	}
	return value
}

// fact finds what a reply says of itself under a name: in its meta, beside its rows, or in an object about paging.
func fact(reply *replies.Reply, name string) jsontext.Value {
	payload, _ := reply.Payload()
	for _, holder := range []*outline.Node{reply.Root.Child("meta"), reply.Root.Child("_meta"), payload, reply.Root} {
		if holder == nil {
			continue
		}
		for _, n := range []*outline.Node{holder, holder.Child("pagination"), holder.Child("paging"), holder.Child("freshness")} {
			if n != nil && n.Child(name) != nil && !jsonscan.IsNull(n.Child(name).Text) {
				return n.Child(name).Text
			}
		}
	}
	return nil
}

// incompleteness says why a reply may be only a part of what the API has, or returns "".
func incompleteness(reply *replies.Reply) string {
	table := reply.Tables()[0]
	for table.Parent != nil {
		table = table.Parent
	}
	rows := table.Rows.Len()
	if reply.Operation == "" || table.IsRecord() {
		return ""
	}
	isWhole := false
	for _, name := range []string{"total", "total_count", "totalCount", "total_results", "total_records", "count"} {
		total, ok := outline.Number(fact(reply, name))
		if ok && total > float64(rows) && total == float64(int64(total)) {
			return fmt.Sprintf("This is one page: the API has %d rows and sent %d.", int64(total), rows)
		}
		isWhole = isWhole || ok && name != "count" && total == float64(rows)
	}
	for _, name := range []string{"has_more", "hasMore", "has_next", "next_offset", "next_cursor", "next_page", "next_page_token", "next", "truncated"} {
		if isSet(fact(reply, name)) {
			return "This is one page: the API says that it has more rows."
		}
	}
	switch {
	case isSet(fact(reply, "downsampled")):
		return "The API thinned these rows out."
	case !isWhole && reply.Asked > 1 && rows == reply.Asked:
		return fmt.Sprintf("This may be one page: the request allowed %d rows, and got that many.", reply.Asked)
	}
	return ""
}

// inheritedNotes returns what was said of the inputs of a query, for another that reads its result.
func inheritedNotes(result *replies.Reply) (notes []inputNote) {
	_ = json.Unmarshal(result.Inputs, &notes, rawjson.Lenient) // this server wrote them
	return notes
}
