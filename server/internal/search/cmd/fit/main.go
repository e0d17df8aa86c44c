// Command fit writes the search's weights from its labelled questions.
// Run it from the project's root: go run ./server/internal/search/cmd/fit
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/eval"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/weights"
)

const (
	searchDir   = "server/internal/search"
	weightsFile = searchDir + "/weights/weights.txt"
)

func main() {
	validate := flag.Bool("validate", false, "score by five-fold cross-validation, and write nothing")
	flag.Parse()
	if err := run(*validate); err != nil {
		log.Fatal(err)
	}
}

func run(validate bool) error {
	files, _ := filepath.Glob(searchDir + "/testdata/train/*.jsonl") // the pattern is well formed
	questions, err := eval.Read(append(files, searchDir+"/testdata/tune.jsonl", searchDir+"/testdata/dev.jsonl")...)
	if err != nil {
		return err
	}
	if !validate {
		w := fit(&catalog.API, questions)
		return errors.Join(os.WriteFile(weightsFile, []byte(w.String()), 0o644), record(indexWith(w)))
	}
	judge, scores := eval.NewJudge(&catalog.API), eval.Scores{}
	for fold := range folds {
		seen, unseen := split(questions, fold)
		for kind, tally := range judge.Score(indexWith(fit(&catalog.API, seen)), unseen) {
			scores[kind] = scores[kind].Plus(tally)
		}
	}
	fmt.Println(scores)
	return nil
}

func indexWith(w weights.Weights) *search.Index {
	return search.NewWith(&catalog.API, func() weights.Weights { return w })
}

// record writes the first hits and the verdict for each dev question, so that a change shows as a diff.
// No test compares them, since a sync may fairly change any.
func record(ix *search.Index) error {
	questions, err := eval.Read(searchDir + "/testdata/dev.jsonl")
	if err != nil {
		return err
	}
	var golden strings.Builder
	for _, q := range questions {
		plan := ix.Plan(search.Question{Text: q.Text, Now: eval.Now})
		fmt.Fprintf(&golden, "%s\n\thits:", q.Text)
		for _, hit := range plan.Hits {
			golden.WriteString(" " + hit.Operation.ID)
		}
		if plan.Sends() {
			fmt.Fprintf(&golden, "\n\tsend: %s\n", plan.Call)
		} else {
			fmt.Fprintf(&golden, "\n\tabstain: %s\n", plan.Reason)
		}
	}
	return os.WriteFile(searchDir+"/testdata/golden.txt", []byte(golden.String()), 0o644)
}
