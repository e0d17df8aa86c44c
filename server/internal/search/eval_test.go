package search_test

import (
	"flag"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/eval"
)

var questionsFile = flag.String("questions", "", "a file of labelled questions for TestEval to score, in place of the project's own")

// TestEval prints scores only: nothing is fitted on these questions, and they stay unseen by whoever changes the search.
func TestEval(t *testing.T) {
	judge := eval.NewJudge(&catalog.API)
	if *questionsFile != "" {
		t.Logf("\n%s", judge.Score(eval.Scores{}, api, questions(t, *questionsFile)))
		return
	}
	for _, floor := range []struct {
		name                     string
		top1, top5, right, wrong float64
	}{
		{"heldout-agent", 89, 95, 80, 4},
		{"heldout", 90, 96, 69, 3},
		{"heldout-public", 91, 96, 71, 3},
	} {
		t.Run(floor.name, func(t *testing.T) {
			scores := judge.Score(eval.Scores{}, api, questions(t, "testdata/"+floor.name+".jsonl"))
			t.Logf("\n%s", scores)
			if top1, top5, right, wrong := scores[eval.All].Percents(); top1 < floor.top1 || top5 < floor.top5 || right < floor.right || wrong > floor.wrong {
				t.Errorf("want top-1 %v, top-5 %v and right %v or more, and wrong %v or less", floor.top1, floor.top5, floor.right, floor.wrong)
			}
		})
	}
}

func TestNoHeldOutQuestionIsFittedOn(t *testing.T) {
	files := func(pattern string) []eval.Question {
		names, _ := filepath.Glob(pattern)
		return questions(t, names...)
	}
	fitted := map[string]bool{}
	for _, q := range files("testdata/train/*.jsonl") {
		fitted[strings.ToLower(q.Text)] = true
	}
	for _, q := range files("testdata/heldout*.jsonl") {
		if fitted[strings.ToLower(q.Text)] {
			t.Errorf("%q is held out, so take it out of testdata/train", q.Text)
		}
	}
}
