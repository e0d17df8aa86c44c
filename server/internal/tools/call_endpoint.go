package tools

import (
	"context"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/fault"
	"github.com/sugra-go/sugra-api-mcp/server/internal/quoted"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/shape"
)

func callTool() *tool {
	return sending(tool{
		name: "call_endpoint", title: "Call an endpoint",
		description: fmt.Sprintf("Calls one Sugra API operation by its operation_id. Each call spends one of as few as %d requests a day "+
			"(meta.quota); a refused call, a repeat within a minute, and cursor or sql alone are free. A result holds %s characters: "+
			"a longer one keeps the newest records and says so in meta.truncated. sql computes over the whole reply instead.",
			quoted.FreeRequests, quoted.Thousands(quoted.ResultChars)),
		inputs: model.Params{input("operation_id", model.String, "From search_endpoints, such as quotes_symbol_price.")},
	}, "One SQLite SELECT, with window functions, corr, stddev_samp and median. Table data is this call's whole reply, and an earlier "+
		"result's meta.reply_id is that one's. Nested keys are columns like rates_JPY; a dated table has date (YYYY-MM-DD).",
		(*call).callEndpoint)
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
	SQL         string         `json:"sql"`

	params rawjson.Object
}

// sending adds the inputs that call_endpoint and fetch_data share, and reads them for the handler.
func sending(t tool, sqlDescription string, handler func(*call, context.Context, sendArgs) ([]byte, error)) *tool {
	t.writesFiles = true
	t.inputs = append(t.inputs,
		openObject("params", `Path and query parameters by name, such as {"symbol":"AAPL"}.`),
		openObject("body", `JSON body, for a POST only. Send a list as {"items":[...]}.`),
		input("sql", model.String, sqlDescription),
		count("limit", "Show only this many records, the newest; SQL still reads them all. An operation's own limit goes in params.", "0", ""),
		listOf(input("fields", model.String, "Keep only these keys of each record, such as geo.city.")),
		input("include_raw", model.Boolean, "Also return the unshaped reply."),
		choice("format", "table fits about twice the records. csv makes a file of every row; meta.export says where, and until when.", "records", "table", "csv"),
		input("cursor", model.String, "A result's meta.next_cursor, to read its next page."),
		openObject("each", fmt.Sprintf(`Repeat the call for up to %d values of one parameter, such as {"country":["US","JP"]}, at a request each.`, maxEach)),
		input("fresh", model.Boolean, "Skip the cache."),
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
	if a.OperationID != "" {
		op, err := c.find(a.OperationID)
		if err != nil {
			return nil, err
		}
		return c.send(ctx, op, a, nil)
	}
	switch namesRequest := len(a.params) > 0 || a.Body != nil || a.Each != nil; {
	case a.Cursor != "" && !namesRequest:
		return c.readOn(ctx, a, nil, c.repairs())
	case a.SQL != "" && !namesRequest:
		return c.queryHeld(ctx, a)
	}
	if given, _ := rawjson.ParseObject(c.Arguments); given.Get("operation_id").Kind() == '"' {
		_, err := c.find("") // a blank is an id that does not exist
		return nil, err
	}
	_, _, err := c.check.Tool(model.Params{required(c.byName[c.Tool].inputs[0])}, nil, false)
	return nil, err
}

// send calls an operation for the gateway. meta is added to the result's.
func (c *call) send(ctx context.Context, op *model.Operation, a sendArgs, meta rawjson.Object) ([]byte, error) {
	c.operation = op.ID
	if a.Cursor != "" && len(a.params) == 0 && a.Body == nil && a.Each == nil {
		return c.readOn(ctx, a, nil, slices.Concat(meta, c.repairs()))
	}
	param, exchanges, err := c.prepareAll(op, a)
	if err != nil {
		return nil, err
	}
	switch meta = slices.Concat(meta, c.repairs()); {
	case a.Cursor != "":
		return c.readOn(ctx, a, exchanges, meta)
	case a.SQL != "" || c.wantsFile(a):
		return c.answerWhole(ctx, a, param, exchanges, meta)
	case a.Each != nil:
		return c.answerEach(ctx, param, exchanges, meta)
	}
	exchanges[0].meta = meta
	return c.answer(ctx, exchanges[0])
}

// prepareAll returns a call's one request or, with the parameter that varies, those of each.
func (c *call) prepareAll(op *model.Operation, a sendArgs) (param string, exchanges []exchange, err error) {
	if a.Each != nil {
		return c.prepareEach(op, a)
	}
	x, err := c.prepare(op, a, a.params)
	return "", []exchange{x}, err
}

func (c *call) prepare(op *model.Operation, a sendArgs, params rawjson.Object) (exchange, error) {
	checked, err := c.checker.Operation(&c.check, op, params, a.Body)
	if err != nil {
		return exchange{}, err
	}
	req, err := checked.Request(c.cfg.APIBase)
	x := exchange{Call: checked, request: req, fresh: a.Fresh, shaping: a.shaping()}
	x.shaping.Levers = levers(op.Params, "params.")
	x.shaping.Levers.Shaping = true
	return x, err
}

func (a sendArgs) shaping() shape.Options {
	return shape.Options{Limit: a.Limit, Fields: a.Fields, IncludeRaw: a.IncludeRaw, Table: a.Format == "table"}
}
