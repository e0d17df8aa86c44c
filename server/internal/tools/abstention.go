package tools

import (
	"slices"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/decide"
)

// An abstention is what fetch_data answers when it sends nothing.
type abstention struct {
	Hint        string           `json:"hint"` // first, so that this is not skimmed as data
	Reason      decide.Reason    `json:"reason"`
	NeedsParams []string         `json:"needs_params"`
	Lookup      *readyCall       `json:"lookup,omitzero"`
	Calls       []readyCall      `json:"calls,omitempty"`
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
	op := plan.Operation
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
	next := c.wording(" Choose among the candidates and use call_endpoint.", " Ask again with those values in params, or in other words.")
	switch {
	case plan.Reason == decide.NotEnglish || plan.Reason == decide.Ambiguous: // their words say what to do
		next = ""
	case plan.Lookup != nil || plan.Calls != nil:
		next = c.wording(" Pass each to call_endpoint.", " Ask for each in turn.")
	}
	return abstention{
		Hint: "Nothing was fetched. No request was spent. " + plan.Words + next, Reason: plan.Reason, NeedsParams: plan.Needs,
		Lookup: lookupOf(plan.Lookup), Calls: callsOf(plan.Calls), Selected: selected, Filled: slices.Concat(plan.Params, plan.Body), Candidates: hitsOf(plan.Hits),
	}
}
