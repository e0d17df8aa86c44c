package tools

import (
	"context"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/gen/typed"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/caller"
	"github.com/sugra-go/sugra-api-mcp/server/internal/config"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

// ChartURI is the resource that draws the results of the tools in chartTools.
const ChartURI = "ui://sugra/price-chart.html"

var chartTools = []string{"call_endpoint", "get_price_history"}

type kind int

const (
	gatewayTool kind = iota // gives way to the typed tools in ChatGPT's listing
	commonTool
	typedTool
	hostedTool
)

type tool struct {
	name, title, description string
	kind                     kind
	operation                string // of a typed tool
	unlisted                 bool
	inputs                   model.Params
	run                      func(context.Context, *call, rawjson.Object) ([]byte, error)
}

// handle checks a hand-written tool's arguments against its inputs, and decodes them for its handler.
func handle[A any](t tool, handler func(*call, context.Context, A) ([]byte, error)) *tool {
	t.run = func(ctx context.Context, c *call, given rawjson.Object) ([]byte, error) {
		var arguments A
		own, _, err := c.check.Tool(t.inputs, given, false)
		if err != nil {
			return nil, err
		}
		if err := json.Unmarshal(own.JSON(), &arguments, rawjson.Lenient); err != nil {
			return nil, err
		}
		return handler(c, ctx, arguments)
	}
	return &t
}

type audience struct {
	listing config.Listing
	hosted  bool
}

func (s *Set) register() {
	all := []*tool{searchTool(), describeTool(), callTool(), fetchTool()}
	for _, t := range typed.Tools {
		all = append(all, fromTyped(t))
	}
	all = append(all, toolsetsTool(), sourcesTool(), screenTool(), lookupTool(), resolveTool(), snapshotTool(), timeseriesTool())

	s.byName = make(map[string]*tool, len(all))
	for _, t := range all {
		s.byName[t.name] = t
	}
	s.listings = map[audience]func() jsontext.Value{}
	for _, a := range []audience{{config.Gateway, false}, {config.Gateway, true}, {config.Typed, false}, {config.Typed, true}} {
		s.listings[a] = sync.OnceValue(func() jsontext.Value {
			var shown []definition
			for _, t := range all {
				if t.listedFor(a) {
					shown = append(shown, s.define(t))
				}
			}
			return rawjson.Marshal(shown)
		})
	}
}

func (t *tool) listedFor(a audience) bool {
	switch t.kind {
	case gatewayTool:
		return a.listing == config.Gateway
	case typedTool:
		return a.listing == config.Typed && !t.unlisted
	case hostedTool:
		return a.hosted
	default:
		return true
	}
}

// List returns the tools that a caller is shown, as the JSON array of tools/list.
func (s *Set) List(c caller.Caller) jsontext.Value {
	return s.listings[audience{c.Listing, c.Hosted}]()
}

// Definitions returns every tool as it would be listed, by name.
func (s *Set) Definitions() map[string]jsontext.Value {
	all := map[string]jsontext.Value{}
	for name, t := range s.byName {
		all[name] = rawjson.Marshal(s.define(t))
	}
	return all
}

// A definition is the SDK's Tool with securitySchemes, which that lacks.
type definition struct {
	Name            string        `json:"name"`
	Title           string        `json:"title"`
	Description     string        `json:"description"`
	InputSchema     model.Schema  `json:"inputSchema"`
	OutputSchema    model.Literal `json:"outputSchema"`
	Annotations     model.Literal `json:"annotations"`
	SecuritySchemes model.Literal `json:"securitySchemes"`
	Meta            struct {
		SecuritySchemes model.Literal `json:"securitySchemes"`
		UI              model.Literal `json:"ui,omitzero"`
	} `json:"_meta"`
}

func (s *Set) define(t *tool) definition {
	const oauth = `[{"type":"oauth2","scopes":["sugra:read","offline_access"]}]`
	d := definition{
		Name: t.name, Title: t.title, Description: t.description,
		// Some clients want "properties" even when there are none.
		InputSchema:     model.Schema{Type: model.Object, Properties: append(model.Params{}, t.inputs...)},
		OutputSchema:    `{"type":"object","additionalProperties":true}`,
		Annotations:     `{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":true}`,
		SecuritySchemes: oauth,
	}
	d.Meta.SecuritySchemes = oauth
	if t.kind == typedTool {
		d.InputSchema.Additional = "false"
	}
	if s.cfg.UIWidgets && slices.Contains(chartTools, t.name) {
		d.Meta.UI = `{"resourceUri":"` + ChartURI + `"}`
	}
	return d
}
