package query

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const (
	assistants   text.List = "assistant"
	instructions text.List = "instruction"
	layoutWords  text.List = "layout"
)

// withoutAsides drops the clauses that address the assistant or say how to write the answer.
func withoutAsides(question string) (string, []text.Token) {
	tokens := text.Tokenize(question)
	var kept strings.Builder
	end := 0
	for from, to := 0, 0; from < len(tokens); from = to {
		to = clauseEnd(tokens, from)
		first, last := asideIn(tokens, from, to)
		if last > first && last-first < len(tokens) {
			kept.WriteString(question[end:tokens[first].Start])
			end, to = tokens[last-1].End, max(to, last)
		}
	}
	if end == 0 {
		return question, tokens
	}
	question = strings.TrimLeft(kept.String()+question[end:], " ,:")
	return question, text.Tokenize(question)
}

func clauseEnd(tokens []text.Token, from int) int {
	to := from + 1
	for to < len(tokens) && !strings.ContainsAny(tokens[to].Before, ",()") && !startsSentence(tokens, to) {
		to++
	}
	return to
}

func startsSentence(tokens []text.Token, i int) bool {
	before := tokens[i].Before
	return strings.ContainsAny(before, "?!;\n") || strings.Contains(before, ". ") && len(tokens[i-1].Key) > 3
}

// asideIn returns the tokens of an aside that starts in a clause, or none.
func asideIn(tokens []text.Token, from, to int) (first, last int) {
	is := func(i int, keys ...string) bool { return i < to && slices.Contains(keys, tokens[i].Key) }
	at := from
	for is(at, "ok", "okay", "hey", "hi", "hello", "please", "and", "just") && at+1 < to {
		at++
	}
	// Google is a company too, unless it is greeted or called to.
	called := at > from || at+1 == to && to < len(tokens) && slices.Contains([]string{"what", "whats", "how", "is", "will", "can", "tell", "show"}, tokens[to].Key)
	if key := tokens[at].Key; assistants.Has(key) && (called && from == 0 || key != "google" && !text.IsEnglish(key) && (from == 0 || at+1 == to)) && !tokens[at].HasEnding("s") {
		return from, at + 1
	}
	layout := slices.IndexFunc(tokens[from:to], func(t text.Token) bool { return layoutWords.Has(t.Key) })
	ordered := instructions.Has(tokens[at].Key) || is(at, "give", "provide", "state", "report", "show", "put", "present") && (is(at+2, "answer", "result", "response") || layout >= 0)
	if from > 0 && (ordered || layout >= 0 && is(at, "in", "as", "to", "with", "use", "no", "one", "be")) {
		for to < len(tokens) && !startsSentence(tokens, to) && !strings.Contains(tokens[to].Before, ")") {
			to++
		}
		return from, to
	}
	for i := from + layout - 1; layout > 0 && i > max(from, from+layout-5) && to-from-layout <= 3; i-- { // "... as a table"
		if is(i, "as", "in", "to") {
			if instructions.Has(tokens[i-1].Key) && i-1 > from {
				i--
			}
			return i, to
		}
	}
	return 0, 0
}
