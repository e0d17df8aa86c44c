package search

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// fillText gives a search parameter what the query is about: the words that do not just say what sort of thing to find.
func (f *filler) fillText() {
	if p := f.input(model.KindName); p != nil {
		for i := range f.mentions {
			m := &f.mentions[i]
			topic := f.input(model.KindText) != nil && !f.follows(m, "by", "author", "from")
			if !topic && m.words&f.used == 0 && m.Is(entity.Name, entity.Company, entity.Manager, entity.Fund) != nil && f.set(p, m.words, f.nameOf(m)) {
				return
			}
		}
	}
	p := f.input(model.KindText)
	if p == nil {
		if p = f.input(model.KindName); p == nil || !f.hasUnknown() {
			return
		}
	}
	var parts []string
	var from wordSet
	for i := range f.mentions {
		if m := &f.mentions[i]; m.Class() == entity.Name && !m.Guess {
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
	from, to := m.From, m.To
	framing := func(i int) bool { return (f.overlap.in[inSummary] | f.overlap.in[inInstitution]).has(i) }
	for m.Guess && from+1 < to && framing(from) {
		from++
	}
	for m.Guess && from+1 < to && framing(to-1) {
		to--
	}
	return f.text[f.words[from].Start:f.words[to-1].End]
}

// hasUnknown reports whether a word is in no table, and so may be a name typed without its capital.
func (f *filler) hasUnknown() bool {
	return slices.ContainsFunc(f.words[:f.typed], func(w word) bool { return !w.known && !w.subject && !f.atlas.Knows(w.Key) })
}

func (f *filler) isTopic(i int) bool {
	w, m := &f.words[i], f.mentionAt(i)
	switch {
	case f.used.has(i):
		return false
	case m != nil && m.Is(entity.Identifier, entity.Point) != nil:
		return m.kinds[0] == 0
	case m != nil && m.Class() == entity.Name && f.follows(m, "by", "starring"):
		return false // the maker of a work is not in its title
	case m != nil && m.Class() == entity.Number:
		return !f.isCount(m)
	case m != nil && m.Class() == entity.Time:
		return m.Period.Shape == entity.Dated && m.Period.Unit == entity.Year && !f.today.After(m.Period.Last)
	case m != nil && m.Class() != entity.Globe:
		return !f.overlap.in[inInstitution].has(i) && !f.overlap.in[inSummary].has(i) && f.fit(m, f.doc) != dedicated
	}
	return w.role != words.Stop && w.role != words.Filler && !f.frames(i)
}

// frames reports whether a word says what sort of thing to find, as "papers" does in "papers on quantum computing".
func (f *filler) frames(i int) bool {
	o := f.overlap
	if (o.in[inInstitution] | o.in[inID]).has(i) {
		return true
	}
	for at := 1; at < i; at++ {
		if f.is(at, "about", "on", "regarding", "mentioning") && o.own()&span(0, at) != 0 && !slices.ContainsFunc(f.words[at+1:i], isStop) {
			return false
		}
	}
	return o.own().has(i)
}

func isStop(w word) bool { return w.role == words.Stop }

// spelling is a word as it was typed, unless that was a slip.
func (f *filler) spelling(i int) string {
	if w := &f.words[i]; words.Fold(w.Text) != w.Key {
		return w.Key
	}
	return f.words[i].Text
}
