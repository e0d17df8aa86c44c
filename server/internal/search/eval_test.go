package search_test

import (
	"flag"
	"testing"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/eval"
)

var questionsFile = flag.String("questions", "", "a file of labelled questions for TestEval to score, in place of the project's own")

// TestEval prints scores only: the held-out questions stay unseen by whoever changes the ranking.
func TestEval(t *testing.T) {
	judge := eval.NewJudge(&catalog.API)
	if *questionsFile != "" {
		t.Logf("\n%s", judge.Score(api, questions(t, *questionsFile)))
		return
	}
	for _, set := range []struct {
		name                     string
		top1, top5, right, wrong float64
	}{
		{"dev", 94, 98, 69, 3},
		{"tune", 95, 97.5, 72, 1},
		{"heldout", 92.5, 97, 70, 2.5},
		{"heldout-public", 88, 92, 64, 3},
	} {
		t.Run(set.name, func(t *testing.T) {
			scores := judge.Score(api, questions(t, "testdata/"+set.name+".jsonl"))
			t.Logf("\n%s", scores)
			all := scores.All()
			if all.Percent(all.Top1) < set.top1 || all.Percent(all.Top5) < set.top5 || all.Percent(all.Right) < set.right || all.Percent(all.Wrong) > set.wrong {
				t.Errorf("want top-1 %v, top-5 %v and right %v or more, and wrong %v or less", set.top1, set.top5, set.right, set.wrong)
			}
		})
	}
}
