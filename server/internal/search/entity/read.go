package entity

import (
	"slices"
	"strings"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// A Question is a text with its tokens, of which there are at most text.SetSize.
type Question struct {
	Text   string
	Tokens []text.Token
	Known  text.Set // the tokens that the catalog has as words
	Now    time.Time
}

type reader struct {
	*atlas
	Question
	caseless bool // capitals tell nothing, since every word has them
	taken    text.Set
	entities []*Entity
}

// Read returns the entities of a question, in order. Only those of $100 or EURUSD share a token.
//
// What is known by its form or from a table is read first, the longest name winning. A name that no table has then
// takes the place of any that lie inside it, so that "Canadian Natural Resources" is not about Canada.
func Read(q Question) []*Entity {
	r := &reader{atlas: tables(), Question: q}
	r.caseless = r.isCaseless()
	r.readParties()
	r.readUntaken(r.readIdentifier, r.readKnownName, r.readPeriod, r.readCode, r.readNumber)
	for _, widen := range []func(int){r.readIssuer, r.readPlace, r.readProperNoun} {
		for i := range r.Tokens {
			widen(i)
		}
	}
	r.readUntaken(r.readUnknownWords)
	r.settleSums()
	slices.SortStableFunc(r.entities, func(a, b *Entity) int { return a.From - b.From })
	r.placeTowns()
	r.settleStates()
	r.settleCurrencies()
	r.settleListings()
	return r.entities
}

func (r *reader) readUntaken(readers ...func(from int)) {
	for _, read := range readers {
		for i := range r.Tokens {
			if !r.taken.Has(i) {
				read(i)
			}
		}
	}
}

// isCaseless reports whether the text is prose in capitals or in title case, rather than a list of names or codes.
func (r *reader) isCaseless() bool {
	var grammar, prose int
	for i, t := range r.Tokens {
		if !t.IsCapital() && !text.IsDigits(t.Key[:min(1, len(t.Key))]) {
			return false
		}
		if r.role(i) == text.Stop && r.names[t.Key] == nil {
			grammar++
		}
		if t.IsUpper() && r.Known.Has(i) && r.isEnglish(i) && r.names[t.Key] == nil {
			prose++
		}
	}
	return grammar >= 2 || prose >= 2
}

// word returns a folded word, or "" beyond the text.
func (r *reader) word(i int) string { return r.token(i).Key }

// key is word for a token that is not yet part of an entity.
func (r *reader) key(i int) string {
	if r.taken.Has(i) {
		return ""
	}
	return r.word(i)
}

var noToken text.Token

func (r *reader) token(i int) *text.Token {
	if i < 0 || i >= len(r.Tokens) {
		return &noToken
	}
	return &r.Tokens[i]
}

func (r *reader) is(i int, keys ...string) bool { return slices.Contains(keys, r.key(i)) }

// role is Stop beyond the text.
func (r *reader) role(i int) text.Role {
	if r.word(i) == "" {
		return text.Stop
	}
	_, role := text.Classify(r.Tokens[i])
	return role
}

func (r *reader) isEnglish(i int) bool { return text.IsEnglish(r.word(i)) }

// isCapital reports whether a word has a capital that tells something.
func (r *reader) isCapital(i int) bool { return !r.caseless && r.token(i).IsCapital() }

func (r *reader) startsSentence(i int) bool {
	return i == 0 || strings.ContainsAny(r.token(i).Before, "?!:\n") || strings.Contains(r.token(i).Before, ". ") && len(r.word(i-1)) > 4
}

// isJoined reports whether a word can continue a name: nothing that ends one stands before it.
func (r *reader) isJoined(i int) bool {
	return r.word(i) != "" && !r.startsSentence(i) && !strings.ContainsAny(r.token(i).Before, ",;()\"")
}

func (r *reader) says(list text.List) bool {
	return slices.ContainsFunc(r.Tokens, func(t text.Token) bool { return list.Has(t.Key) })
}

func (r *reader) saysAny(keys ...string) bool {
	return slices.ContainsFunc(r.Tokens, func(t text.Token) bool { return slices.Contains(keys, t.Key) })
}

func (r *reader) at(i int) *Entity { return At(r.entities, i) }

func (r *reader) count(classes ...Class) (n int) {
	for _, e := range r.entities {
		if slices.Contains(classes, e.Class()) {
			n++
		}
	}
	return n
}

// phrase joins the folded words of a range.
func (r *reader) phrase(from, to int) string {
	key := r.word(from)
	for i := from + 1; i < to; i++ {
		key += " " + r.word(i)
	}
	return key
}

func (r *reader) typed(from, to int) string { return r.Text[r.Tokens[from].Start:r.Tokens[to-1].End] }

func (r *reader) add(from, to int, readings ...*Subject) *Entity {
	e := &Entity{From: from, To: to, Text: r.typed(from, to), Readings: readings}
	r.taken, r.entities = r.taken|e.Tokens(), append(r.entities, e)
	return e
}

// replace adds an entity in place of those that share a token with it.
func (r *reader) replace(from, to int, readings ...*Subject) *Entity {
	r.entities = slices.DeleteFunc(r.entities, func(e *Entity) bool { return e.From < to && from < e.To })
	return r.add(from, to, readings...)
}

// guess takes some words for a name that no table has.
func (r *reader) guess(class Class, from, to int) *Entity {
	e := r.replace(from, to, &Subject{Class: class, Name: r.typed(from, to)})
	e.Guess = true
	return e
}
