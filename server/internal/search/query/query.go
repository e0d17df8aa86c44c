// Package query turns a question into its parts: terms, entities, a period, a frequency, bounds and negations.
package query

import (
	"slices"
	"strings"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// A Query is a question as it was understood. Nothing changes it after Parse. Its sets are of positions in Terms.
type Query struct {
	Text   string   // less its asides
	Asides []string // greetings, and instructions about the answer
	Today  time.Time
	text.Tokens
	Terms    []text.Word // one for each token, then the implied ones
	Entities []*entity.Entity

	Named        text.Set // the words of the entities
	Capitals     text.Set // the words that have a capital, but for the first
	Topic        text.Set // the words that say what is wanted
	Fillers      text.Set
	Background   text.Set // those fillers that tell of the asker, and would otherwise be of the topic
	SubjectWords text.Set // the words that say of whom or when, and act through their entity
	Implied      text.Set // the words that go without saying beside an entity

	When
	Bounds     []Bound
	Count      *entity.Entity // the 5 of "top 5", or nil
	Negated    text.Set       // what is ruled out, with the words that do so
	Ranking    text.Set       // words such as "largest", which ask for the first of an order
	Qualifiers text.Set       // words such as "per capita", without which a figure is another one
	Computed   text.Set       // words such as "drawdown", for a figure that is worked out from a series
	Summed     text.Set       // words such as "average", for one that can be read off it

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
	q.cutAsides(question)
	q.TooLong, q.Tokens = len(q.Tokens) > maxTokens, q.Tokens[:min(len(q.Tokens), maxTokens)]
	known := q.readTerms(vocabulary)
	q.Entities = entity.Read(entity.Question{Text: q.Text, Tokens: q.Tokens, Known: known, Today: q.Today})
	for _, e := range q.Entities {
		q.Named |= e.Tokens()
	}
	q.Foreign = q.isForeign(known)
	q.readFrequency()
	q.sortTerms()
	q.readBackground()
	q.readPeriod()
	q.readNumbers()
	q.readNegations()
	q.readQualifiers()
	q.imply()
	return q
}

// Precedes reports whether a pattern stands before an entity, or before its article.
func (q *Query) Precedes(pattern string, e *entity.Entity) bool {
	return q.Follows(e.From, pattern) || q.Follows(e.From, "the|a|an|one") && q.Follows(e.From-1, pattern)
}

// At returns the entity that holds a word, or nil.
func (q *Query) At(i int) *entity.Entity { return entity.At(q.Entities, i) }

// Has reports whether an entity is likeliest of a class.
func (q *Query) Has(class entity.Class) bool {
	return slices.ContainsFunc(q.Entities, func(e *entity.Entity) bool { return e.Class() == class })
}

// Typed returns all positions but those of implied words.
func (q *Query) Typed() text.Set { return text.Span(0, len(q.Tokens)) }

// ClauseAfter returns the rest of the sentence after the first of some words.
func (q *Query) ClauseAfter(words text.Set) text.Set {
	from := min(words.First()+1, len(q.Tokens))
	return text.Span(from, endOf(q.Tokens, from, "?!;")) & q.Typed()
}

// Listed returns the words that match a pattern, apart from those of entities.
func (q *Query) Listed(pattern string) text.Set { return q.Find(pattern) &^ q.Named }

// TermsOf returns the terms of some words.
func (q *Query) TermsOf(words text.Set) (terms []string) {
	for i := range words.All() {
		terms = append(terms, q.Terms[i].Term)
	}
	return terms
}

// Quote returns some words as they were typed, short enough for a message.
func (q *Query) Quote(set text.Set) string {
	const most = 60
	quote := []rune(q.Spell(set))
	if len(quote) > most {
		return string(quote[:most]) + "..."
	}
	return string(quote)
}

// Spell writes some words as they were typed, unless that was a typo.
func (q *Query) Spell(set text.Set) string {
	var words strings.Builder
	for i := range (set & q.Typed()).All() {
		t := q.Tokens[i]
		if text.Fold(t.Text) != t.Key {
			t.Text = t.Key
		}
		if !set.Has(i - 1) {
			t.Before = " " + t.Before[len(strings.TrimRight(t.Before, "$€£¥^")):]
		}
		if words.WriteString(t.Before + t.Text); t.HasEnding("t") && !set.Has(i+1) {
			words.WriteString("'t")
		}
	}
	return strings.TrimSpace(words.String())
}
