package main

import (
	"maps"
	"testing"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/weights"
)

func TestSolve(t *testing.T) {
	has := func(names ...string) (features []weights.Feature) {
		for _, name := range names {
			features = append(features, weights.Feature{Name: name, Value: 1})
		}
		return features
	}
	choices := []choice{yesOrNo(has("word:once"), true)}
	for range 10 {
		choices = append(choices, yesOrNo(has("word:worth", "missing"), true), yesOrNo(has("word:casino"), false))
	}
	model := solve(choices, penalties{1, 1})
	if model["word:worth"] <= 0 || model["word:casino"] >= 0 {
		t.Errorf("the words did not get their signs: %v", model)
	}
	if model["word:once"] != 0 || model["missing"] != 0 {
		t.Errorf("a word seen once got a weight, or a fault a reward: %v", model)
	}
	if again := solve(choices, penalties{1, 1}); !maps.Equal(model, again) {
		t.Errorf("got %v, and then %v", model, again)
	}
}
