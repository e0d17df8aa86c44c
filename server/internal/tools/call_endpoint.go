package tools

import (
	"context"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/fault"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/shape"
)

func callTool() *tool {
	return sending(tool{
		name: "call_endpoint", title: "Call an endpoint",
		description: "Calls one Sugra API operation by its operation_id, from search_endpoints. Each call spends one of as few as " +
			"50 requests a day (see meta.quota); a call refused for its arguments, a repeat within about a minute and a cursor page " +
			"are free. A result holds 18,000 characters: a longer one keeps the newest records and says so in meta.truncated. " +
			"Quote figures with the source and date in meta.",
		inputs: model.Params{required(input("operation_id", model.String, "The operation to call, such as quotes_symbol_price."))},
	}, (*call).callEndpoint)
}

// sendArgs are the arguments of the two tools that send an operation's request.
type sendArgs struct {
	OperationID string         `json:"operation_id"`
	Query       string         `json:"query"`
	Body        jsontext.Value `json:"body"`
	Limit       *int           `json:"limit"`
	Fields      []string       `json:"fields"`
	IncludeRaw  bool           `json:"include_raw"`
	Format      string         `json:"format"`
	Cursor      string         `json:"cursor"`
	Each        jsontext.Value `json:"each"`
	Fresh       bool           `json:"fresh"`

	params rawjson.Object
}

// sending adds the inputs that call_endpoint and fetch_data share, and reads them for the handler.
func sending(t tool, handler func(*call, context.Context, sendArgs) ([]byte, error)) *tool {
	t.inputs = append(t.inputs,
		openObject("params", `Path and query parameters by name, such as {"symbol":"AAPL"}.`),
		openObject("body", `JSON body, for a POST only. Send a list as {"items":[...]}.`),
		count("limit", "Keep only this many records: the newest, when they are dated. An operation's own limit goes in params.", "0", ""),
		listOf(input("fields", model.String, "Keep only these keys of each record. Dotted paths such as geo.city work.")),
		input("include_raw", model.Boolean, "Also return the unshaped reply as raw, if it fits."),
		choice("format", "table returns records as {columns, rows}, so that about twice as many fit.", "records", "table"),
		input("cursor", model.String, "meta.next_cursor of a cut result. Repeat that call with it to read the next page for free."),
		openObject("each", `Repeat the call for up to 12 values of one parameter, such as {"country":["US","JP"]}. `+
			"Costs a request each, so prefer a parameter that takes a comma list."),
		input("fresh", model.Boolean, "Skip the cache and spend a request."),
	)
	// A body is listed as an object, which every client can send. What it may be is the operation's to say.
	checked := slices.Clone(t.inputs)
	checked.Find("body").Schema = model.Schema{}

	t.run = func(ctx context.Context, c *call, given rawjson.Object) ([]byte, error) {
		own, beside, err := c.check.Tool(checked, given, true)
		if err != nil {
			return nil, err
		}
		var a sendArgs
		if err := json.Unmarshal(own.JSON(), &a, rawjson.Lenient); err != nil {
			return nil, err
		}
		if err := shape.CheckFields(a.Fields); err != nil {
			return nil, fault.From(err).With("operation_id", c.knownID(a.OperationID))
		}
		if !isSet(a.Each) {
			a.Each = nil
		}
		params, _ := rawjson.ParseObject(own.Get("params")) // checked, or absent
		a.params = c.check.MoveIn(params, beside)
		return handler(c, ctx, a)
	}
	return &t
}

func (c *call) knownID(id string) *string {
	if op, err := c.find(id); err == nil {
		return &op.ID
	}
	return nil
}

func (c *call) callEndpoint(ctx context.Context, a sendArgs) ([]byte, error) {
	op, err := c.find(a.OperationID)
	if err != nil {
		return nil, err
	}
	return c.send(ctx, op, a, nil)
}

// send calls an operation for the gateway. meta is added to the result's.
func (c *call) send(ctx context.Context, op *model.Operation, a sendArgs, meta rawjson.Object) ([]byte, error) {
	c.operation = op.ID
	if a.Each != nil {
		return c.sendEach(ctx, op, a, meta)
	}
	x, err := c.prepare(op, a, a.params)
	if err != nil {
		return nil, err
	}
	x.shaping.Meta = slices.Concat(meta, c.repairs())
	if a.Cursor != "" {
		return c.resume(ctx, x, a.Cursor)
	}
	return c.answer(ctx, x)
}

func (c *call) prepare(op *model.Operation, a sendArgs, params rawjson.Object) (exchange, error) {
	checked, err := c.checker.Operation(&c.check, op, params, a.Body)
	if err != nil {
		return exchange{}, err
	}
	req, err := checked.Request(c.cfg.APIBase)
	offered := levers(op.Params, "params.")
	offered.Shaping = true
	return exchange{Call: checked, request: req, fresh: a.Fresh, shaping: shape.Options{
		Limit: a.Limit, Fields: a.Fields, IncludeRaw: a.IncludeRaw, Table: a.Format == "table", Levers: offered,
	}}, err
}

var errCursorExpired = fault.New("cursor_expired").
	Hintf("A cursor works for 10 minutes, with the same key and the same other arguments as the call that gave it. " +
		"Repeat that call exactly, or drop cursor to start again, which may spend a request.")

func (c *call) resume(ctx context.Context, x exchange, cursor string) ([]byte, error) {
	reply, page := c.cache.Resume(ctx, c.Key, x.identity(), cursor)
	if reply == nil {
		return nil, errCursorExpired
	}
	x.shaping.Page = page
	return c.present(ctx, x, reply)
}
