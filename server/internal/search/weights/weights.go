// Package weights holds the fitted numbers of the search. cmd/fit writes them.
package weights

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// A Model is the weight of each feature, by name. A feature that it lacks weighs nothing.
type Model map[string]float64

// Weights are the four linear models of the search.
type Weights struct {
	Retrieve Model // scores every operation
	Rerank   Model // scores the best again, with their inputs filled
	Found    Model // the log-odds that the catalog has an answer
	Send     Model // the log-odds that a request is the right one
}

// Threshold names the log-odds from which the answer of Found or Send is yes.
const Threshold = "threshold"

//go:embed weights.txt
var table string

// Fitted returns the weights of weights.txt.
var Fitted = sync.OnceValue(func() Weights {
	w := Weights{Model{}, Model{}, Model{}, Model{}}
	var model Model
	for row := range text.Rows(table) {
		if name, ok := strings.CutPrefix(row[0], "= "); ok {
			model = w.byName()[name]
			continue
		}
		weight, err := strconv.ParseFloat(row[1], 64)
		if err != nil {
			panic(err) // embedded, and written by cmd/fit
		}
		model[row[0]] = weight
	}
	return w
})

func (w Weights) byName() map[string]Model {
	return map[string]Model{"retrieve": w.Retrieve, "rerank": w.Rerank, "found": w.Found, "send": w.Send}
}

// String writes the weights as weights.txt holds them.
func (w Weights) String() string {
	var file strings.Builder
	file.WriteString("# Written by cmd/fit; do not edit. A line that starts with = opens a model. Feature | weight\n")
	for _, name := range []string{"retrieve", "rerank", "found", "send"} {
		model := w.byName()[name]
		fmt.Fprintf(&file, "\n= %s\n", name)
		for _, feature := range slices.Sorted(maps.Keys(model)) {
			fmt.Fprintf(&file, "%s|%s\n", feature, strconv.FormatFloat(model[feature], 'f', -1, 64))
		}
	}
	return file.String()
}

// A Feature is a named measure.
type Feature struct {
	Name  string
	Value float64
}

// Score sums each feature's value times its weight.
func (m Model) Score(features []Feature) (score float64) {
	for _, f := range features {
		score += f.Value * m[f.Name]
	}
	return score
}

// Explain lists what the features add to a score, the largest first.
func (m Model) Explain(features []Feature) string {
	const least = 0.05
	features = slices.DeleteFunc(slices.Clone(features), func(f Feature) bool { return math.Abs(f.Value*m[f.Name]) < least })
	slices.SortStableFunc(features, func(a, b Feature) int { return cmp.Compare(math.Abs(b.Value*m[b.Name]), math.Abs(a.Value*m[a.Name])) })
	parts := make([]string, len(features))
	for i, f := range features {
		parts[i] = fmt.Sprintf("%s %+.2f", f.Name, f.Value*m[f.Name])
	}
	return strings.Join(parts, ", ")
}
