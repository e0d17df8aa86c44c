package drift

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// Places that hold no sentences, so that a note cannot contradict them.
const example, keywords = " example", "keywords"

// addWording compares the specs' own prose. Only a rewording behind a note gets a line, since only there could
// ours have become wrong; the rest is counted, for the first sync brings prose to every operation.
func (r *Report) addWording(was, now *model.Operation, noted bool) {
	before, after := wording(was), wording(now)
	var gained, other bool
	for _, place := range slices.Sorted(maps.Keys(after)) {
		old, existed := before[place]
		switch text := after[place]; {
		case !existed || old == text: // a new input is a change of its own
		case old == "":
			gained = true
		case text == "" || !noted || strings.HasSuffix(place, example) || place == keywords:
			other = true
		default:
			old, text = fromFirstDifference(old, text)
			r.reworded = append(r.reworded, fmt.Sprintf("%s: %s %s → %s", code(now.ID), place, code(old), code(text)))
		}
	}
	if gained {
		r.proseGained++
	} else if other {
		r.proseOther++
	}
}

// wording maps each place that can hold prose, named in Markdown, to its words. Line breaks are formatting.
func wording(op *model.Operation) map[string]string {
	texts := map[string]string{"summary": op.Summary, "description": op.Description, keywords: set(op.Keywords, ", ")}
	var add func(name string, s *model.Schema)
	add = func(name string, s *model.Schema) {
		for ; s != nil; s = s.Items {
			for _, p := range s.Properties {
				place := code(name + p.Name)
				texts[place], texts[place+example] = p.Description, string(p.Example)
				add(name+p.Name+".", &p.Schema)
			}
		}
	}
	add("", &model.Schema{Properties: op.Params})
	add("body.", op.Body)
	for place, text := range texts {
		texts[place] = strings.Join(strings.Fields(text), " ")
	}
	return texts
}

// fromFirstDifference drops what two texts begin with, so that a clipped line still shows the change.
func fromFirstDifference(a, b string) (string, string) {
	const context = 4 // words
	wordsA, wordsB := strings.Fields(a), strings.Fields(b)
	same := 0
	for same < min(len(wordsA), len(wordsB)) && wordsA[same] == wordsB[same] {
		same++
	}
	if same <= context {
		return a, b
	}
	return "… " + strings.Join(wordsA[same-context:], " "), "… " + strings.Join(wordsB[same-context:], " ")
}
