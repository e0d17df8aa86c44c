package tools

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/args"
	"github.com/sugra-go/sugra-api-mcp/server/internal/fault"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search"
	"github.com/sugra-go/sugra-api-mcp/server/internal/shape"
)

func fetchTool() *tool {
	return sending(tool{
		name: "fetch_data", title: "Fetch data for a question",
		description: "Answers a plain question in one call, and is the best first step: it picks the operation, fills in the ticker, " +
			"company, countries, currencies, city or dates that the question states, and calls it. Ask for one thing at a time. " +
			"meta.fetch_data says what was chosen; check that it is what you meant. When it is unsure or lacks an input it spends " +
			"nothing and returns needs_params and candidate_endpoints: go on with call_endpoint.",
		inputs: model.Params{required(input("query", model.String, `The question, such as "NVIDIA price today" or "G7 inflation and policy rates".`))},
	}, "As in call_endpoint: one SELECT over the whole reply, as table data.", (*call).fetchData)
}

type selection struct {
	OperationID string         `json:"operation_id"`
	SelectedBy  string         `json:"selected_by"`
	TopMatch    string         `json:"top_match,omitzero"`
	Filled      rawjson.Object `json:"filled,omitzero"`
	Summary     string         `json:"summary"` // lets the agent check the choice without describing it
}

func (c *call) fetchData(ctx context.Context, a sendArgs) ([]byte, error) {
	// A blank is no value, and must not keep the question's own from being filled in.
	isBlank := func(m rawjson.Member) bool { return args.IsBlank(m.Value) }
	a.params, a.Body = slices.DeleteFunc(a.params, isBlank), c.check.Body(a.Body)
	body, err := rawjson.ParseObject(a.Body)
	if body = slices.DeleteFunc(body, isBlank); len(body) > 0 {
		a.Body = body.JSON()
	} else if err == nil {
		a.Body = nil
	}
	question := search.Question{Text: a.Query, Params: a.params, Body: a.Body, Now: c.cfg.Now()}
	if a.Each != nil {
		name, values, err := eachValues(a.Each)
		if err != nil {
			return nil, err
		}
		question.Params = a.params.With(name, values[0])
	}
	var plan search.Plan
	if err := c.searching(ctx, a.Query, func() { plan = c.index.Plan(question) }); err != nil {
		return nil, err
	}
	if plan.Selected == nil {
		return nil, fault.New("no_endpoint_found").With("query", a.Query).
			Hintf("Nothing in the catalog matches. Name the data in other words, or see list_toolsets for what is covered. No request was spent.")
	}
	c.operation = plan.Selected.ID
	if plan.Doubt != "" || len(plan.Needs) > 0 {
		return c.own(ctx, c.abstain(plan), shape.Options{})
	}

	chosen := selection{OperationID: plan.Selected.ID, SelectedBy: "query", Filled: slices.Concat(plan.Params, plan.Body), Summary: plan.Selected.Summary}
	if plan.ByParams {
		chosen.SelectedBy = "params"
	}
	if top := plan.Hits[0].Operation; top != plan.Selected {
		chosen.TopMatch = top.ID
	}
	if a.params = slices.Concat(a.params, plan.Params); len(plan.Body) > 0 {
		a.Body = slices.Concat(body, plan.Body).JSON()
	}
	text, err := c.send(ctx, plan.Selected, a, rawjson.Object{}.With("fetch_data", chosen))
	if f, ok := errors.AsType[*fault.Fault](err); ok { // the agent has not seen what was chosen for it
		if f = f.With("operation_id", chosen.OperationID); chosen.Filled != nil {
			f = f.With("filled", chosen.Filled)
		}
		return nil, f
	}
	return text, err
}

type abstention struct {
	Hint        string           `json:"hint"` // first, so that this is not skimmed as data
	NeedsParams []string         `json:"needs_params"`
	Selected    selectedEndpoint `json:"selected_endpoint"`
	Filled      rawjson.Object   `json:"filled,omitzero"`
	Candidates  []hit            `json:"candidate_endpoints"`
}

type selectedEndpoint struct {
	OperationID       string             `json:"operation_id"`
	Method            string             `json:"method"`
	Path              string             `json:"path"`
	Summary           string             `json:"summary"`
	Description       string             `json:"description"`
	AgentHints        agentHints         `json:"agent_hints"`
	Required          []string           `json:"required_parameters"`
	RequiredGroups    [][]string         `json:"required_groups,omitzero"`
	ParameterExamples []parameterExample `json:"parameter_examples"`
	Body              *model.Schema      `json:"request_body_schema,omitzero"`
}

type parameterExample struct {
	Name        string         `json:"name"`
	Description string         `json:"description"`
	Example     *model.Literal `json:"example"`
	Required    bool           `json:"required"`
}

// abstain says enough about the likeliest operation for the agent to call it next, without describing it first.
func (c *call) abstain(plan search.Plan) abstention {
	op := plan.Selected
	selected := selectedEndpoint{
		OperationID: op.ID, Method: op.Method, Path: op.Path, Summary: op.Summary, Description: op.Description,
		AgentHints: hintsFor(op), Required: op.Params.Required(), RequiredGroups: op.Groups, Body: op.Body,
	}
	for _, p := range op.Params {
		example := parameterExample{Name: p.Name, Description: p.Description, Required: p.Required}
		if p.Example != "" {
			example.Example = &p.Example
		}
		selected.ParameterExamples = append(selected.ParameterExamples, example)
	}
	reason := plan.Doubt
	if reason == "" {
		reason = fmt.Sprintf("%s also needs %s.", op.ID, strings.Join(plan.Needs, " and "))
	}
	next := c.wording(" Choose among the candidates and use call_endpoint.", " Ask again with those values in params, or in other words.")
	return abstention{"Nothing was fetched. No request was spent. " + reason + next, plan.Needs, selected, slices.Concat(plan.Params, plan.Body), hitsOf(plan.Hits)}
}
