package eval

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search"
)

// A Tally counts how some questions fared.
type Tally struct{ Questions, Top1, Top5, Right, Wrong int }

// Percent returns a count as a share of the questions.
func (t Tally) Percent(n int) float64 { return 100 * float64(n) / float64(max(t.Questions, 1)) }

// Plus adds two tallies.
func (t Tally) Plus(u Tally) Tally {
	return Tally{t.Questions + u.Questions, t.Top1 + u.Top1, t.Top5 + u.Top5, t.Right + u.Right, t.Wrong + u.Wrong}
}

// Grade scores one question. One that nothing answers is found only if there are no hits, and is never fetched right.
func (j *Judge) Grade(ix *search.Index, q Question) Tally {
	t := Tally{Questions: 1}
	hits := ix.Search(search.Query{Text: q.Text, Limit: 5, Now: Now}).Hits
	at := slices.IndexFunc(hits, func(h search.Hit) bool { return slices.Contains(q.Accept, h.Operation.ID) })
	if nothing := len(q.Accept) == 0 && len(hits) == 0; at == 0 || nothing {
		t.Top1, t.Top5 = 1, 1
	} else if at > 0 {
		t.Top5 = 1
	}
	switch plan := ix.Plan(search.Question{Text: q.Text, Now: Now}); {
	case !plan.Sends():
	case j.IsRight(q, plan.Call):
		t.Right = 1
	default:
		t.Wrong = 1
	}
	return t
}

// Scores are tallies by the kind of question.
type Scores map[string]Tally

// Score grades questions.
func (j *Judge) Score(ix *search.Index, questions []Question) Scores {
	scores := Scores{}
	for _, q := range questions {
		scores[q.Kind] = scores[q.Kind].Plus(j.Grade(ix, q))
	}
	return scores
}

// All sums the kinds.
func (s Scores) All() (all Tally) {
	for _, t := range s {
		all = all.Plus(t)
	}
	return all
}

// String prints a table, in percent.
func (s Scores) String() string {
	var table strings.Builder
	table.WriteString("kind        questions  top-1  top-5  right  wrong abstained")
	row := func(kind string, t Tally) {
		fmt.Fprintf(&table, "\n%-11s %9d %6.1f %6.1f %6.1f %6.1f %9.1f", kind, t.Questions, t.Percent(t.Top1), t.Percent(t.Top5),
			t.Percent(t.Right), t.Percent(t.Wrong), t.Percent(t.Questions-t.Right-t.Wrong))
	}
	for _, kind := range slices.Sorted(maps.Keys(s)) {
		row(kind, s[kind])
	}
	row("all", s.All())
	return table.String()
}
