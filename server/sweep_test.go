package server_test

import (
	"cmp"
	"fmt"
	"regexp/syntax"
	"slices"
	"strings"
	"testing"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
	"github.com/sugra-go/sugra-api-mcp/gen/typed"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
)

// sample makes up a value that fits a schema, with awkward text and digits wherever the schema allows them.
func sample(p model.Param, awkward bool) model.Literal {
	s, limits := p.Schema, cmp.Or(p.Schema.Limits, &model.Limits{})
	switch {
	case s.Enum != nil:
		return s.Enum[0]
	case s.Type == model.Object:
		return model.Literal(sampleAll(s.Properties, awkward).JSON())
	case s.Type == model.Array:
		item := sample(model.Param{Schema: *s.Items}, awkward)
		return model.Literal(rawjson.Marshal(slices.Repeat([]model.Literal{item}, max(limits.MinItems, 2))))
	case s.Type == model.Boolean:
		return "false"
	case s.Type == model.Number && awkward && limits.Maximum == "" && limits.Minimum == "":
		return "1234.50000000000000000010"
	case s.Type == model.Integer || s.Type == model.Number:
		return cmp.Or(limits.Minimum, limits.Maximum, "1")
	case s.Format == "date-time":
		return `"2024-01-02T03:04:05Z"`
	case s.Format == "date":
		return `"2024-01-02"`
	case limits.Pattern != "":
		pattern, _ := syntax.Parse(limits.Pattern, syntax.Perl)
		return model.Literal(rawjson.Marshal(matching(pattern, limits.MinLength)))
	case !awkward && p.Values != nil:
		return model.Literal(rawjson.Marshal(p.Values[0].Value))
	case awkward && p.Slashes:
		return `"10.1/a b;c"`
	case awkward && s.Limits == nil:
		return `"a b&c=d+é,%2F?#:@;^"`
	case !awkward && strings.HasPrefix(string(p.Example), `"`) && len(p.Example)-2 >= max(limits.MinLength, 1) &&
		(limits.MaxLength == 0 || len(p.Example)-2 <= limits.MaxLength):
		return p.Example
	}
	return model.Literal(`"` + strings.Repeat("x", max(limits.MinLength, 1)) + `"`)
}

func matching(re *syntax.Regexp, least int) (text string) {
	if re == nil {
		return "x"
	}
	switch re.Op {
	case syntax.OpLiteral:
		return string(re.Rune)
	case syntax.OpCharClass:
		return string(min(re.Rune[len(re.Rune)-1], 'z'))
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return "x"
	case syntax.OpAlternate, syntax.OpCapture:
		return matching(re.Sub[0], least)
	case syntax.OpPlus:
		return strings.Repeat(matching(re.Sub[0], 0), max(least, 1))
	case syntax.OpRepeat:
		return strings.Repeat(matching(re.Sub[0], 0), re.Min)
	case syntax.OpConcat:
		for _, sub := range re.Sub {
			text += matching(sub, least)
		}
	}
	return text
}

func sampleAll(params model.Params, awkward bool) (all rawjson.Object) {
	for _, p := range params {
		all = all.With(p.Name, sample(p, awkward))
	}
	return all
}

func sampleParams(op *model.Operation, awkward bool) rawjson.Object {
	params := sampleAll(op.Params, awkward)
	if op.GroupsExclusive {
		return params.Without(slices.Concat(op.Groups[1:]...)...)
	}
	return params
}

// The sandbox checks each request against the spec with a validator that shares no code with ours.
func TestEveryOperationPassesTheSandbox(t *testing.T) {
	if testing.Short() {
		t.Skip("calls the whole catalog")
	}
	rig := servertest.Start(t, sandboxAPI(t), env{"SUGRA_CACHE_TTL": "0"})
	c := rig.Connect(as{Stdio: true})
	for _, op := range catalog.API.Operations {
		c.Call("describe_endpoint", fmt.Sprintf(`{"operation_id":%q}`, op.ID)).Want("path", fmt.Sprintf("%q", op.Path), "meta", "")
		arguments := rawjson.Object{}.With("operation_id", op.ID).With("params", sampleParams(op, false))
		if op.Body != nil {
			arguments = arguments.With("body", sample(model.Param{Schema: *op.Body}, false))
		}
		result, sent := c.Call("call_endpoint", string(arguments.JSON())), rig.Take()
		if result.Get("error") != "" && result.Get("location") == "" || result.Get("meta.repaired") != "" || len(sent) != 1 {
			t.Errorf("%s gave %.400s", arguments.JSON(), result.Text)
		}
	}
}

func TestTypedAndGatewayRequestsAreEqual(t *testing.T) {
	rig := servertest.Start(t, sandboxAPI(t), env{"SUGRA_CACHE_TTL": "0"})
	c := rig.Connect(as{Name: "openai-mcp", Stdio: true})
	for _, tool := range typed.Tools {
		for _, awkward := range []bool{false, true} {
			params := sampleParams(tool.Narrow(catalog.API.Find(tool.Operation)), awkward).JSON()
			if _, err := tool.Request(rig.API+"/", params); err != nil {
				t.Errorf("%s: the generated client does not take %s: %v", tool.Name, params, err)
			}
			if result := c.Call(tool.Name, string(params)); !awkward {
				result.Want("error", "", "meta.quota", "", "meta.endpoint", "", "meta.response_time", "")
			}
			c.Call("call_endpoint", fmt.Sprintf(`{"operation_id":%q,"params":%s}`, tool.Operation, params))
			if sent := rig.WantRequests(2); sent[0].Method != sent[1].Method || sent[0].URI != sent[1].URI {
				t.Errorf("%s sent %s, and the gateway %s", tool.Name, sent[0].URI, sent[1].URI)
			}
		}
	}
}
