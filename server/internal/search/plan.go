package search

import (
	"math"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/bind"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/decide"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/rank"
)

// A Question is what fetch_data was given.
type Question struct {
	Text   string
	Params rawjson.Object // as sent: names may be in another case, values of any type
	Body   jsontext.Value // nil when there is none
	HasSQL bool           // the caller computes over the reply
	Now    time.Time
}

// A Plan is what fetch_data should do.
type Plan struct {
	decide.Verdict
	Call              // its operation is nil when nothing matches, and it holds no input that was given
	Hits     []Hit    // the best three
	Summary  string   // of the operation, or of its series
	ByParams bool     // the given parameters chose it over the top hit
	Needs    []string // required inputs that are neither given nor read
	Lookup   *Request // finds the value of one of them
	Calls    []Call   // the requests of a question that takes several, or a computation
	Unplaced []string // the asks that none of them answers
}

// IsSureOfCalls reports whether the several calls of a question may be sent as they stand: together they carry all of it.
func (p Plan) IsSureOfCalls() bool {
	return p.Reason == decide.SeveralRequests && p.Calls != nil && p.Unplaced == nil
}

// verdictOn says why some calls are not sent as one request would be.
func verdictOn(calls ...Call) decide.Verdict {
	if slices.ContainsFunc(calls, func(c Call) bool { return !c.Sure }) {
		return decide.Doubtful
	}
	return decide.Several
}

// Requests counts those that its calls take.
func (p Plan) Requests() (n int) {
	for _, call := range p.Calls {
		if n++; call.Each != nil {
			values, _ := rawjson.ParseArray(call.Each[0].Value) // as bind wrote them
			n += len(values) - 1
		}
	}
	return n
}

// Plan chooses an operation, fills its inputs and decides whether to send it.
func (ix *Index) Plan(question Question) Plan {
	s := ix.start(question.Text, question.Now)
	defer s.Release()
	return ix.plan(s, s.Rank(keepAll), question)
}

func (ix *Index) plan(s *rank.Scoring, ranked []rank.Candidate, question Question) Plan {
	plan, chosen := ix.planOne(s, ranked, question)
	if s.Foreign || chosen.Details != nil && chosen.Binding.HasGiven {
		return plan
	}
	if s.Computed != 0 && (!plan.Sure || s.Computed&^(chosen.Overlap.Headline()|chosen.Binding.Chosen) != 0) {
		return ix.planComputation(s, plan, question)
	}
	switch asks := ix.split(s, ranked, keepAll); {
	case asks.calls == nil || plan.Sure && (len(asks.calls) == 1 || answersAll(chosen, asks.answered)):
	case len(asks.calls) == 1 && asks.calls[0].Sure && asks.calls[0].Each == nil && asks.unplaced == nil:
		plan = Plan{Call: asks.calls[0], Hits: hitsOf(s, ranked, 3), Summary: asks.calls[0].Operation.Summary}
	default:
		plan = Plan{Verdict: verdictOn(asks.calls...), Call: asks.calls[0], Hits: hitsOf(s, ranked, 3), Calls: asks.calls, Unplaced: asks.unplaced}
	}
	return plan
}

// planOne takes the question for one ask.
func (ix *Index) planOne(s *rank.Scoring, ranked []rank.Candidate, question Question) (Plan, rank.Candidate) {
	if found := decide.IsFound(s, ranked, ix.weights().Found); !found && s.Foreign {
		return Plan{Verdict: decide.Foreign}, rank.Candidate{}
	} else if !found {
		return Plan{Verdict: decide.Unmatched}, rank.Candidate{}
	}
	plan, given := Plan{Hits: hitsOf(s, ranked, 3)}, question.Params != nil || question.Body != nil
	chosen := decide.Best(s, ranked)
	if given {
		chosen, ranked = choose(s, ranked[0], question)
	}
	plan.Call, plan.Verdict = ix.judge(s, chosen, ranked)
	plan.ByParams, plan.Needs, plan.Lookup = given && chosen.Operation != plan.Hits[0].Operation, chosen.Binding.Missing, chosen.Binding.Lookup
	if plan.Summary = chosen.Summary; chosen.Series != nil {
		plan.Summary = chosen.Series.Title
	}
	if plan.Each != nil && (plan.Sure || plan.Reason == decide.LowConfidence) {
		plan.Verdict, plan.Calls = verdictOn(plan.Call), []Call{plan.Call}
	}
	return plan, chosen
}

// judge returns a candidate's call, with how sure it is.
func (ix *Index) judge(s *rank.Scoring, c rank.Candidate, ranked []rank.Candidate) (Call, decide.Verdict) {
	call, verdict := Call{Request: c.Binding.Request}, decide.Decide(s, c, ranked, ix.weights().Send)
	if alone := s.ForFirst(c.Binding.Repeated); alone != "" && verdict.Reason == decide.LowConfidence {
		if one := ix.readyCall(alone, s.Today, keepAll); one.Sure && one.Operation == c.Operation { // a list of subjects adds no doubt
			verdict = decide.Verdict{}
		}
	}
	if call.Sure = verdict.Sends(); call.Sure {
		call.Harmless, call.Computes = decide.Harmless(s, c), s.Quote(s.Summed&^c.Binding.Used&^c.Overlap.Headline())
	}
	return call, verdict
}

// planComputation finds the data from which a figure such as a drawdown is worked out.
func (ix *Index) planComputation(s *rank.Scoring, whole Plan, question Question) Plan {
	data := whole
	if operands := s.Operands(); operands != "" {
		data = ix.Plan(Question{Text: operands, Now: question.Now})
	}
	if data.Sends() {
		data.Calls = []Call{data.Call}
	}
	if data.Calls == nil && !whole.Sends() {
		return whole
	} else if data.Calls == nil {
		data, data.Calls = whole, []Call{whole.Call}
	}
	if data.Computes = s.Quote(s.Computed); !data.Sends() || !question.HasSQL {
		data.Verdict = decide.Computation(data.Computes)
	}
	return data
}

// How far below the top hit's score another may stand for the given parameters to choose it, unless they hold an id.
const (
	plausible = 8.0
	misnamed  = 1.5 // if the top hit takes the same thing under another name, as with ticker for symbol
)

// choose returns the best operation that takes all that was given, filled around it, and its rivals.
// If none that is near enough takes it, that is the top hit, and the argument check will say what is wrong.
func choose(s *rank.Scoring, best rank.Candidate, question Question) (rank.Candidate, []rank.Candidate) {
	fill := func(c rank.Candidate) (rank.Candidate, []string) {
		given, _ := bind.Recognize(c.Operation, question.Params, question.Body)
		return s.Examine(c, given), given
	}
	top, _ := fill(best)
	takers := s.Rank(func(op *model.Operation) bool {
		_, all := bind.Recognize(op, question.Params, question.Body)
		return all || op == top.Operation && op.OpenQuery
	})
	if len(takers) == 0 {
		return top, nil
	}
	c, given := fill(takers[0])
	near := plausible
	if c.SharesSubject(given, top.Target) {
		near = misnamed
	} else if decide.IsLedByID(s, c) {
		near = math.Inf(1)
	}
	if c.Operation != top.Operation && best.Score-max(c.Score, takers[0].Score) > near {
		return top, nil
	}
	return c, takers
}
