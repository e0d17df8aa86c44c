package bind

import (
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/index"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// bindText gives a name parameter the name that the question holds, and a search parameter what the question is about.
func (b *binder) bindText() {
	name, search := b.t.input(model.KindName), b.t.input(model.KindText)
	if b.t.Screening || name == nil && search == nil {
		return
	}
	for _, s := range b.q.Subjects {
		author := search == nil || b.q.Follows(s.Entity, "by", "author", "from")
		if author && s.Tokens()&b.Used == 0 && s.Is(entity.Name, entity.Company, entity.Manager, entity.Fund) != nil && b.set(name, s.Tokens(), b.nameOf(s.Entity)) {
			break
		}
	}
	words := b.searchWords()
	if search == nil {
		for i := range words.All() { // a name that is made of ordinary words
			if !b.q.Tokens[i].IsCapital() || i == 0 || b.q.At(i) != nil {
				words &^= 1 << i
			}
		}
		search = name
	}
	if words != 0 && b.set(search, words, b.spell(words)) {
		b.Searched = words
	}
}

// nameOf is a name as it was typed, or the one that a ticker or a typo stands for.
func (b *binder) nameOf(e *entity.Entity) string {
	first := b.q.Tokens[e.From]
	if s := e.Subject(); e.Guess || strings.EqualFold(e.Text, s.As(model.KindTicker)) || text.Fold(first.Text) != first.Key {
		return s.Name
	}
	return e.Text
}

// searchWords leaves out the words that say what sort of thing to find, as "papers" does in "papers on quantum computing".
func (b *binder) searchWords() (words text.Set) {
	q, o := b.q, b.overlap
	var about text.Set // what follows "about" or "on", to the end of the sentence
	for i := range q.Tokens {
		if about == 0 && q.Is(i, "about", "on", "regarding", "mentioning", "mention", "concerning", "with", "called", "titled") && o.Own()&text.Span(0, i) != 0 {
			for at := i + 1; at < len(q.Tokens) && !strings.ContainsAny(q.Tokens[at].Before, "?!;"); at++ {
				about |= 1 << at
			}
		}
	}
	free := q.Typed() &^ b.Used &^ q.Negated
	for i := range free.All() {
		e := q.At(i)
		switch {
		case e != nil && e.Class() == entity.Name && !e.Guess:
			return e.Tokens() // in quotes
		case o.In[index.Source].Has(i) && o.In[index.ID].Has(i):
		case e != nil && e.Class() != entity.Globe:
			if b.isSearchable(e, about.Has(i)) {
				words |= 1 << i
			}
		case about&free&(q.Topic&^o.Own()|q.SubjectWords&^q.PeriodWords()) != 0 || about&free&q.Topic != 0 && q.Topic&^about&^o.Own() == 0:
			joined := q.Terms[i].Role == text.Filler && (q.Topic | q.SubjectWords&^q.PeriodWords()).Has(i+1) && q.Tokens[i].IsCapital()
			if about.Has(i) && (q.Topic.Has(i) && !o.In[index.ID].Has(i) || joined) {
				words |= 1 << i
			}
		case q.Topic.Has(i) && !o.Own().Has(i):
			words |= 1 << i
		}
	}
	return words
}

func (b *binder) isSearchable(e *entity.Entity, about bool) bool {
	switch e.Class() {
	case entity.Identifier, entity.Point:
		return e.Subject().Forms == nil
	case entity.Number:
		return e != b.q.Count && b.q.Bounds == nil
	case entity.Time:
		return e.Period.Shape == entity.Dated && e.Period.Unit == entity.Year && !b.q.Today.After(e.Period.Last) || e.Period.Shape == entity.Length
	case entity.Name:
		return !b.q.Follows(e, "by", "starring") // the maker of a work is not in its title
	}
	framing := e.Tokens()&^(b.overlap.In[index.Source]|b.overlap.In[index.Summary]) == 0
	return (about || !framing) && (e.Class() != entity.Country || b.t.Home() != e.Subject().Country)
}

// spell writes words as they were typed, unless that was a typo.
func (b *binder) spell(words text.Set) string {
	var spelled strings.Builder
	for i := range words.All() {
		t := b.q.Tokens[i]
		if words.Has(i-1) && (t.Before == "-" || b.q.At(i) != nil && b.q.At(i).From < i) {
			spelled.WriteString(t.Before)
		} else if spelled.Len() > 0 {
			spelled.WriteByte(' ')
		}
		if text.Fold(t.Text) != t.Key {
			t.Text = t.Key
		}
		spelled.WriteString(t.Text)
	}
	return spelled.String()
}
