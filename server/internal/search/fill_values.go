package search

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// A choice is a known value of an input that some words of the query mean.
type choice struct {
	input uint8
	value uint16
	words wordSet
}

// fillValues fills the inputs whose known values the query names. Of two phrases that share a word, the longer counts.
func (f *filler) fillValues() {
	choices := f.choices()
	slices.SortStableFunc(choices, func(a, b choice) int {
		return cmp.Or(cmp.Compare(a.input, b.input), bits.OnesCount64(uint64(b.words))-bits.OnesCount64(uint64(a.words)))
	})
	for len(choices) > 0 {
		input := choices[0].input
		p := f.doc.inputs[input]
		var values []string
		var from wordSet
		units := f.atlas.Units(p, int(choices[0].value))
		for ; len(choices) > 0 && choices[0].input == input; choices = choices[1:] {
			c, value := choices[0], f.known(p)[choices[0].value].Value
			if slices.Contains(values, value) {
				from |= c.words
			} else if c.words&from == 0 {
				values, from = append(values, value), from|c.words
			}
		}
		if sides := f.conjuncts(); !p.Required && p.Schema.Default == "" && sides&from != 0 && sides&^f.overlap.in[inValue] != 0 {
			continue // a filter for one side of an "and" would cut off the other
		}
		if !f.set(p, from, values...) && !f.has(p) && len(values) > 1 && (p.Required || p.Schema.Default != "") {
			f.torn = p.Name
		}
		if units != "" && f.sets(p) {
			defer f.setWhereKnown(units) // unless the query states other units
		}
	}
}

func (f *filler) setWhereKnown(value string) {
	for _, p := range f.doc.inputs {
		if slices.ContainsFunc(p.Values, func(v model.Value) bool { return v.Value == value }) {
			f.set(p, 0, value)
		}
	}
}

func (f *filler) choices() []choice {
	var choices []choice
	for _, l := range f.doc.listed {
		for i := range f.mentions {
			if m := &f.mentions[i]; (m.words&f.used == 0 || f.doc.inputs[l.input].Required) && slices.Contains(m.Subjects, l.subject) &&
				!f.contradicted(l.subject) && !f.wrongSide(m, l.subject, f.doc) && !f.placesAnother(m) {
				choices = append(choices, choice{l.input, l.value, m.words})
			}
		}
	}
	if f.overlap.in[inValue] == 0 {
		return choices
	}
	for _, p := range f.doc.phrases {
		if p.field != inValue || !f.mayHave(p) || f.doc.inputs[p.input].Kind == model.KindCurrency {
			continue
		}
		if found := f.find(f.doc.terms(p)); found != 0 && found&^f.used != 0 && !f.splitsName(found) && !f.isListed(found) {
			choices = append(choices, choice{p.input, p.value, found})
		}
	}
	return choices
}

// mayHave is a quick test that the query has something for each word of a phrase.
func (f *filler) mayHave(p phrase) bool {
	return !slices.ContainsFunc(f.doc.terms(p), func(id termID) bool { return f.echoAt[id] == 0 && f.terms[id].role != words.Stop })
}

// placesAnother reports whether a mention only says where the place before it lies.
func (q *query) placesAnother(m *mention) bool {
	before := q.mentionAt(m.From - 1)
	return before != nil && before.Is(entity.City) != nil && holds(m, before.Is(entity.City))
}

// isListed reports whether some words are a place, which chooses a value as a subject and not as words.
func (f *filler) isListed(found wordSet) bool {
	m := f.mentionAt(bits.TrailingZeros64(uint64(found)))
	place := m != nil && m.words == found && m.Is(entity.City, entity.State, entity.Country) != nil && !m.Bank
	return place && slices.ContainsFunc(f.doc.listed, func(l listing) bool { return slices.Contains(m.Subjects, l.subject) })
}

// find returns the words of the query that say a phrase: in its order, or in any order if it has no number.
func (f *filler) find(terms []termID) wordSet {
	same := func(i int, id termID) bool {
		w := &f.words[i]
		verb := strings.HasSuffix(w.Key, "ed") || strings.HasSuffix(w.Key, "ing")
		return w.id == id || verb && w.id != noTerm && f.terms[w.id].family == f.terms[id].family
	}
	for from := 0; from+len(terms) <= f.typed; from++ {
		n := 0
		for n < len(terms) && same(from+n, terms[n]) {
			n++
		}
		if n == len(terms) {
			return span(from, from+n)
		}
	}
	var found wordSet
	for _, id := range terms {
		at := 0
		for at < f.typed && (found.has(at) || !same(at, id)) {
			at++
		}
		switch {
		case at < f.typed && !words.IsDigits(f.key(at)):
			found |= 1 << at
		case id != f.lookup("of") || len(terms) < 3:
			return 0
		}
	}
	return found
}

// splitsName reports whether some words are only a part of a name, as Korea is of North Korea.
func (f *filler) splitsName(found wordSet) bool {
	return slices.ContainsFunc(f.mentions, func(m mention) bool {
		return m.words&found != 0 && m.words&^found != 0 && (m.counts() || m.Period.Count > 1 && !found.has(m.To-2)) && !m.Bank
	})
}
