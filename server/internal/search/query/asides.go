package query

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const (
	assistants    text.List = "assistant"
	instructions  text.List = "instruction"
	layoutFillers text.List = "layout_filler"
	layoutWords   text.List = "layout"
)

// withoutAsides drops the words that address the assistant or say how to write the answer.
func withoutAsides(question string) (string, []text.Token) {
	tokens := text.Tokenize(question)
	var kept strings.Builder
	end := 0
	for from, to := 0, 0; from < len(tokens); from = to {
		to = sentenceEnd(tokens, from)
		sentence := tokens[from:to]
		resumes := strings.Contains(sentence[0].Before, ")") && !strings.ContainsAny(sentence[0].Before, ".?!;\n") // after "Apple (AAPL)"
		cuts := [][2]int{{0, openingLength(sentence, from == 0)}, {instructionStart(sentence, from > 0 && !resumes, to < len(tokens) && !resumes), len(sentence)}}
		for _, cut := range cuts {
			if cut[0] < cut[1] && cut[1]-cut[0] < len(tokens) && sentence[cut[0]].Start >= end {
				kept.WriteString(question[end:sentence[cut[0]].Start])
				end = sentence[cut[1]-1].End
			}
		}
	}
	if end == 0 {
		return question, tokens
	}
	question = strings.Trim(kept.String()+question[end:], " ,:")
	return question, text.Tokenize(question)
}

// sentenceEnd returns where a sentence ends. What stands in brackets is one of its own.
func sentenceEnd(tokens []text.Token, from int) int {
	for to := from + 1; to < len(tokens); to++ {
		before := tokens[to].Before
		if strings.ContainsAny(before, "?!;()\n") || strings.Contains(before, ". ") && len(tokens[to-1].Key) > 3 || strings.Contains(before, ":") && from == 0 && instructions.Has(tokens[0].Key) {
			return to
		}
	}
	return len(tokens)
}

func isAny(tokens []text.Token, i int, keys ...string) bool {
	return i >= 0 && i < len(tokens) && slices.Contains(keys, tokens[i].Key)
}

// openingLength measures an opening such as "Alexa,", "Ok Google" or "In two sentences,".
func openingLength(sentence []text.Token, first bool) int {
	comma := slices.IndexFunc(sentence[1:], func(t text.Token) bool { return strings.Contains(t.Before, ",") })
	if comma > 0 && isAny(sentence, 0, "in", "as", "to", "with") && layoutWords.Has(sentence[comma].Key) {
		return comma + 1
	}
	at := 0
	for isAny(sentence, at, "ok", "okay", "hey", "hi", "hello") && at+1 < len(sentence) {
		at++
	}
	name := sentence[at]
	// Google is a company too, unless it is greeted or called to.
	called := at > 0 || strings.Contains(name.After, ",") && isAny(sentence, at+1, "what", "whats", "how", "is", "will", "can", "tell", "show")
	if first && assistants.Has(name.Key) && !name.HasEnding("s") && (called || name.Key != "google" && !text.IsEnglish(name.Key)) {
		return at + 1
	}
	return 0
}

// instructionStart returns where a sentence starts to say how the answer is to be written, or else its length.
func instructionStart(sentence []text.Token, follows, precedes bool) int {
	layout := slices.IndexFunc(sentence, func(t text.Token) bool { return layoutWords.Has(t.Key) })
	opening := 0
	for isAny(sentence, opening, "please", "and", "just", "do", "not") && opening+1 < len(sentence) {
		opening++
	}
	asks := isAny(sentence, opening, "what", "whats", "how", "which", "who", "when", "where", "is", "are", "was", "did")
	ordered := instructions.Has(sentence[opening].Key)
	role := isAny(sentence, 0, "assume", "imagine", "act") || isAny(sentence, 0, "you") && isAny(sentence, 1, "are") && isAny(sentence, 2, "a", "an")
	if follows && !asks && (ordered || layout >= 0 && (!precedes || len(sentence) < 8)) || precedes && (role || ordered && layout >= 0) {
		return 0
	}
	for i := 1; i < len(sentence); i++ {
		if instructions.Has(sentence[i].Key) && (strings.Contains(sentence[i].Before, ",") || isAny(sentence, i, "rounded") || isAny(sentence, i-1, "and", "please") && layout > i) {
			return i
		}
	}
	// "... as a table", "... in USD millions"
	start := len(sentence)
	for start > 1 && (layoutWords.Has(sentence[start-1].Key) || layoutFillers.Has(sentence[start-1].Key) || text.IsDigits(sentence[start-1].Key) && layout >= start) {
		start--
	}
	if layout >= start && (isAny(sentence, start-1, "as", "in", "to", "with") || strings.Contains(sentence[start].Before, ",")) {
		if isAny(sentence, start-1, "as", "in", "to", "with") {
			start--
		}
		return max(start, 1)
	}
	return len(sentence)
}
