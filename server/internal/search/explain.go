package search

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/decide"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/rank"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/weights"
)

// Explain prints how a query is read, what each hit's score is made of, and why fetch_data would send or abstain.
func (ix *Index) Explain(q Query) string {
	s := ix.start(q.Text, q.Now)
	defer s.Release()
	var out strings.Builder
	line := func(label, format string, args ...any) {
		fmt.Fprintf(&out, "%-10s %s\n", label, fmt.Sprintf(format, args...))
	}
	line("question", "%q", s.Text)
	out.WriteString(s.String())

	ranked := s.Rank(keepAll)
	kept := slices.DeleteFunc(slices.Clone(ranked), func(c rank.Candidate) bool { return q.Keep != nil && !q.Keep(c.Operation) })
	for i, c := range kept[:max(0, min(q.Limit, len(kept)))] {
		c = s.Examine(c, nil)
		fmt.Fprintf(&out, "\n%d. %s\n", i+1, callOf(c))
		line("  score", "%.2f = %s", c.Score, ix.weights().Rerank.Explain(c.Values.Features()))
		if c.Binding.Missing != nil {
			line("  missing", "%s", strings.Join(c.Binding.Missing, ", "))
		}
		for _, e := range c.Binding.Unused {
			line("  unused", "the %s %q", e.Class(), e.Text)
		}
		for _, assumed := range c.Binding.Assumed {
			line("  assumed", "%s", assumed)
		}
	}

	out.WriteByte('\n')
	if len(ranked) > 0 {
		features := decide.Features(s, ranked[0], ranked)
		confidence := func(label string, m weights.Model) {
			line(label, "%.2f, of which %.2f is needed; log-odds: %s", probability(m.Score(features)), probability(m[weights.Threshold]), m.Explain(features))
		}
		confidence("found", ix.weights().Found)
		confidence("confidence", ix.weights().Send)
	}
	plan := ix.plan(s, ranked, Question{})
	if plan.Sends() {
		line("fetch_data", "sends %s", plan.Call)
	} else {
		line("fetch_data", "abstains with %s: %s", plan.Reason, plan.Words)
	}
	for _, call := range plan.Calls {
		line("  call", "%s", call)
	}
	if plan.Lookup != nil {
		line("  lookup", "%s", plan.Lookup)
	}
	return out.String()
}

func probability(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// String writes a call as its operation and its inputs.
func (c Call) String() string {
	if c.Operation == nil {
		return "nothing"
	}
	words := c.Operation.ID
	if inputs := slices.Concat(c.Params, c.Body); len(inputs) > 0 {
		words += " " + string(inputs.JSON())
	}
	if c.Each != nil {
		words += " each " + string(c.Each.JSON())
	}
	return words
}
