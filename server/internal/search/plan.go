package search

import (
	"math"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/bind"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/decide"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/rank"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/weights"
)

// A Question is what fetch_data was given.
type Question struct {
	Text   string
	Params rawjson.Object // as sent: names may be in another case, values of any type
	Body   jsontext.Value // nil when there is none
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
	Lookup   *Call    // finds the value of one of them
	Calls    []Call   // the requests of a question that takes several
}

const (
	// How far below the top hit's score another may stand for the given parameters to choose it, unless they hold an id.
	plausible = 8.0
	misnamed  = 1.5 // if the top hit takes the same thing under another name, as with ticker for symbol
)

// Plan chooses an operation, fills its inputs and decides whether to send it.
func (ix *Index) Plan(question Question) Plan {
	s := ix.start(question.Text, question.Now)
	defer s.Release()
	return ix.plan(s, s.Rank(keepAll), question)
}

func (ix *Index) plan(s *rank.Scoring, ranked []rank.Candidate, question Question) Plan {
	calls, asks := ix.split(s, keepAll)
	if len(ranked) == 0 || !decide.IsFound(s, ranked, ix.weights().Found) && calls == nil {
		if s.Foreign {
			return Plan{Verdict: decide.Foreign}
		}
		return Plan{Verdict: decide.Unmatched}
	}
	hits := hitsOf(s, ranked, 3)
	chosen, rivals := choose(s, ranked, question, ix.weights().Send)
	plan := Plan{
		Verdict: decide.Decide(s, chosen, rivals, ix.weights().Send), Call: callOf(chosen), Hits: hits,
		ByParams: chosen.Operation != hits[0].Operation && (question.Params != nil || question.Body != nil), Needs: chosen.Binding.Missing, Lookup: lookupOf(chosen),
	}
	if plan.Summary = chosen.Summary; chosen.Series != nil {
		plan.Summary = chosen.Series.Title
	}
	switch {
	case len(calls) > 1 && !chosen.Binding.Steered && (!plan.Sends() || !answersAll(chosen, asks)):
		plan.Verdict, plan.Calls = decide.Several, calls
	case plan.Verdict == decide.Several:
		plan.Calls = []Call{plan.Call}
	}
	return plan
}

// choose returns the best operation that takes all that was given, filled around it, and its rivals.
// If none that is near enough takes it, that is the top hit, and the argument check will say what is wrong.
func choose(s *rank.Scoring, ranked []rank.Candidate, question Question, send weights.Model) (rank.Candidate, []rank.Candidate) {
	if question.Params == nil && question.Body == nil {
		if c := decide.StandIn(s, ranked); c.Operation != ranked[0].Operation && decide.Decide(s, c, ranked, send).Sends() {
			return c, ranked
		}
		return ranked[0], ranked
	}
	fill := func(c rank.Candidate) (rank.Candidate, []string) {
		given, _ := bind.Recognize(c.Operation, question.Params, question.Body)
		return s.Examine(c, given), given
	}
	top, _ := fill(ranked[0])
	best := ranked[0].Score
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
	} else if c.Binding.Opaque && s.Share(s.Unexplained(c)) < 0.5 {
		near = math.Inf(1)
	}
	if c.Operation != top.Operation && best-max(c.Score, takers[0].Score) > near {
		return top, nil
	}
	return c, takers
}
