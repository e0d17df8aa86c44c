package search

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/world"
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
		for ; len(choices) > 0 && choices[0].input == input; choices = choices[1:] {
			c, value := choices[0], f.index.values(p)[choices[0].value].Value
			if slices.Contains(values, value) {
				from |= c.words
			} else if c.words&from == 0 {
				values, from = append(values, value), from|c.words
			}
		}
		if !f.set(p, from, values...) && !f.has(p) && len(values) > 1 && (p.Required || p.Schema.Default != "") {
			f.torn = p.Name
		}
	}
}

func (f *filler) choices() []choice {
	var choices []choice
	for _, l := range f.doc.listed {
		for i := range f.mentions {
			if m := &f.mentions[i]; m.words&f.used == 0 && slices.Contains(m.Subjects, l.subject) {
				choices = append(choices, choice{l.input, l.value, m.words})
			}
		}
	}
	if f.overlap.in[inValue] == 0 {
		return choices
	}
	for _, p := range f.doc.phrases {
		if p.field != inValue || f.doc.inputs[p.input].Kind == model.KindCurrency {
			continue
		}
		if found := f.find(f.doc.terms(p)); found != 0 && found&^f.used != 0 && !f.splitsName(found) {
			choices = append(choices, choice{p.input, p.value, found})
		}
	}
	return choices
}

// find returns the words of the query that say a phrase: in its order, or in any order if it has no stop word.
func (f *filler) find(terms []termID) wordSet {
	same := func(i int, id termID) bool {
		return f.words[i].id != noTerm && f.terms[f.words[i].id].family == f.terms[id].family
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
		echo := f.echoes[id].words & span(0, f.typed) &^ found
		if f.terms[id].role == words.Stop || words.IsDigits(f.key(bits.TrailingZeros64(uint64(echo)))) {
			return 0
		}
		for echo != 0 && !same(bits.TrailingZeros64(uint64(echo)), id) {
			echo &= echo - 1
		}
		if echo == 0 {
			return 0
		}
		found |= echo & -echo
	}
	return found
}

// splitsName reports whether some words are only a part of a name, as Korea is of North Korea.
func (f *filler) splitsName(found wordSet) bool {
	return slices.ContainsFunc(f.mentions, func(m mention) bool {
		return m.words&found != 0 && m.words&^found != 0 && (m.counts() || m.Period.Count > 1 && !found.has(m.To-2)) && !m.Bank
	})
}

// fillText gives a search parameter what the query is about: the words that do not just say what sort of thing to find.
func (f *filler) fillText() {
	if p := f.input(model.KindName); p != nil {
		for i := range f.mentions {
			m := &f.mentions[i]
			if m.words&f.used == 0 && m.Is(world.Name, world.Company, world.Manager, world.Fund) != nil && f.set(p, m.words, f.nameOf(m)) {
				return
			}
		}
	}
	p := f.input(model.KindText)
	if p == nil {
		return
	}
	var parts []string
	var from wordSet
	for i := range f.mentions {
		if m := &f.mentions[i]; m.Class() == world.Name && !m.Guess {
			parts, from = append(parts, m.Text), from|m.words
		}
	}
	for i, quoted := 0, from != 0; i < f.typed && !quoted; i++ {
		if f.isTopic(i) {
			parts, from = append(parts, f.spelling(i)), from|1<<i
		}
	}
	if from != 0 && f.set(p, from, strings.Join(parts, " ")) {
		f.searched = from
	}
}

// nameOf is a name as it was typed, or the one that a ticker stands for.
func (f *filler) nameOf(m *mention) string {
	if s := m.Subjects[0]; strings.EqualFold(m.Text, s.As(model.KindTicker)) || words.Fold(f.words[m.From].Text) != f.key(m.From) {
		return s.Name
	}
	return m.Text
}

func (f *filler) isTopic(i int) bool {
	w, m := &f.words[i], f.mentionAt(i)
	switch {
	case f.used.has(i):
		return false
	case m != nil && m.Class() == world.Time:
		return m.Period.Shape == world.Dated && m.Period.Unit == world.Year && !f.today.After(m.Period.Last)
	case m != nil && m.Class() != world.Globe:
		return !f.overlap.in[inInstitution].has(i) && !f.overlap.in[inSummary].has(i) && f.fit(m, f.doc) != dedicated
	}
	return w.role != words.Stop && w.role != words.Filler && !f.overlap.own().has(i)
}

// spelling is a word as it was typed, unless that was a slip.
func (f *filler) spelling(i int) string {
	if w := &f.words[i]; words.Fold(w.Text) != w.Key {
		return w.Key
	}
	return f.words[i].Text
}
