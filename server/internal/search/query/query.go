// Package query turns a question into what it states: terms, entities, a period, bounds and negations.
package query

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// A Query is a question as it was understood. Nothing changes it after Parse. Its sets are of positions in Terms.
type Query struct {
	Text     string // less greetings and instructions about the answer
	Today    time.Time
	Tokens   []text.Token
	Terms    []text.Word // one for each token, then the implied ones
	Entities []*entity.Entity

	Topic        text.Set // the words that say what is wanted
	Fillers      text.Set
	SubjectWords text.Set // the words that say of whom or when, and act through their entity
	Implied      text.Set // the words that go without saying beside an entity

	Period     *entity.Entity // all of the stated time, or nil
	Bounds     []Bound
	Count      *entity.Entity // the 5 of "top 5", or nil
	Negated    text.Set       // what is ruled out, with the words that do so
	Qualifiers text.Set       // words such as "per capita", without which a figure is another one

	TooLong      bool // it has more words than were read
	Foreign      bool // it is not in English
	AboutCatalog bool // it asks what data there is
}

// A Vocabulary is the words of the catalog.
type Vocabulary interface {
	Frequency(word []byte) int
	HasStem(term string) bool
}

const maxTokens = text.SetSize - 4 // which leaves room for implied words

// Parse reads a question. Relative dates count from now.
func Parse(question string, now time.Time, vocabulary Vocabulary) *Query {
	q := &Query{Today: entity.Today(now)}
	q.Text, q.Tokens = withoutAsides(question)
	q.TooLong, q.Tokens = len(q.Tokens) > maxTokens, q.Tokens[:min(len(q.Tokens), maxTokens)]
	known := q.readTerms(vocabulary)
	q.Entities = entity.Read(entity.Question{Text: q.Text, Tokens: q.Tokens, Known: known, Now: now})
	q.Foreign = q.isForeign(known)
	q.sortTerms()
	q.readPeriod()
	q.readNumbers()
	q.readNegations()
	q.readQualifiers()
	q.AboutCatalog = q.asksOfCatalog()
	q.imply()
	return q
}

// Key returns the folded word at a position, or "" beyond the text.
func (q *Query) Key(i int) string {
	if i < 0 || i >= len(q.Tokens) {
		return ""
	}
	return q.Tokens[i].Key
}

// Is reports whether the word at a position is one of some.
func (q *Query) Is(i int, keys ...string) bool { return slices.Contains(keys, q.Key(i)) }

// Follows reports whether one of some words stands before an entity, or before its article.
func (q *Query) Follows(e *entity.Entity, keys ...string) bool {
	return q.Is(e.From-1, keys...) || q.Is(e.From-1, "the", "a", "an", "one") && q.Is(e.From-2, keys...)
}

// At returns the entity that holds a word, or nil.
func (q *Query) At(i int) *entity.Entity { return entity.At(q.Entities, i) }

// Typed returns all positions but those of implied words.
func (q *Query) Typed() text.Set { return text.Span(0, len(q.Tokens)) }

// Named returns the words of all entities.
func (q *Query) Named() (set text.Set) {
	for _, e := range q.Entities {
		set |= e.Tokens()
	}
	return set
}

// Listed returns the words that are on a list, apart from those of entities.
func (q *Query) Listed(list text.List) (set text.Set) {
	for i, t := range q.Tokens {
		if list.Has(t.Key) {
			set |= 1 << i
		}
	}
	return set &^ q.Named()
}

// Capitalized returns the words that have a capital within the sentence.
func (q *Query) Capitalized() (set text.Set) {
	for i, t := range q.Tokens {
		if i > 0 && t.IsCapital() {
			set |= 1 << i
		}
	}
	return set
}

// Quote returns some words as they were typed, short enough for a message.
func (q *Query) Quote(set text.Set) string {
	const most = 60
	quote := []rune(q.spell(set & q.Typed()))
	if len(quote) > most {
		return string(quote[:most]) + "..."
	}
	return string(quote)
}

// String prints what was understood, a line for each part.
func (q *Query) String() string {
	var lines strings.Builder
	line := func(label, format string, args ...any) {
		fmt.Fprintf(&lines, "%-10s %s\n", label, fmt.Sprintf(format, args...))
	}
	terms := func(label string, set text.Set) {
		var list []string
		for i := range set.All() {
			list = append(list, q.Terms[i].Term)
		}
		if list != nil {
			line(label, "%s", strings.Join(list, " "))
		}
	}
	terms("topic", q.Topic)
	terms("fillers", q.Fillers)
	terms("implied", q.Implied)
	for _, e := range q.Entities {
		var readings []string
		for _, s := range e.Readings {
			readings = append(readings, s.String())
		}
		if e.Class() != entity.Time {
			line("entity", "%q is %s", e.Text, strings.Join(readings, ", or "))
		} else if e.Period.Shape == entity.Length {
			line("length", "%q", e.Text)
		}
	}
	if q.Period != nil {
		line("period", "%q is %s", q.Period.Text, q.Period.Period)
	}
	for _, b := range q.Bounds {
		line("bound", "%s %s", strings.ReplaceAll(string(b.Kind), "_", " "), b.Number.Subject().Name)
	}
	if q.Count != nil {
		line("count", "%s", q.Count.Subject().Name)
	}
	terms("negated", q.Negated)
	terms("qualifiers", q.Qualifiers)
	return lines.String()
}
