package search

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// A wordSet holds positions in a query, which is why only so many words are read.
type wordSet uint64

const (
	maxWords   = 58
	maxImplied = 64 - maxWords
)

func span(from, to int) wordSet  { return 1<<to - 1<<from }
func (s wordSet) has(i int) bool { return s>>i&1 != 0 }

// following returns, for each word of a set, the next word among some.
func following(set, among wordSet) (next wordSet) {
	for ; set != 0; set &= set - 1 {
		later := among &^ (set&-set<<1 - 1)
		next |= later & -later
	}
	return next
}

// weighty is the words that are no stop words.
func (q *query) weighty() (set wordSet) {
	for i, w := range q.words {
		if w.role != words.Stop {
			set |= 1 << i
		}
	}
	return set
}

// topical is the typed words that are no subject.
func (q *query) topical() (set wordSet) {
	for i, w := range q.words[:q.typed] {
		if !w.subject && w.weight > 0 {
			set |= 1 << i
		}
	}
	return set
}

// telling is the words that say what is wanted.
func (q *query) telling() wordSet {
	set := q.topical()
	for i, w := range q.words {
		if w.role == words.Filler || q.isAside(i) {
			set &^= 1 << i
		}
	}
	return set
}

// literal is the words that an operation has themselves, and not by a synonym.
func (q *query) literal(d *doc) (set wordSet) {
	for i, w := range q.words {
		if w.role == words.Filler || w.id == noTerm || slices.Contains(d.text, w.id) {
			set |= 1 << i
		}
	}
	return set
}

// unexplained is the telling words that neither fill an input nor stand in the operation's note.
func (q *query) unexplained(c *candidate) (left wordSet) {
	known := c.call.used | c.own() | c.in[inDescription]
	for i, w := range q.words[:q.typed] {
		if w.weight > 0 && w.role != words.Filler && !known.has(i) && q.mentionAt(i) == nil {
			left |= 1 << i
		}
	}
	return left
}

// mass sums the weights of some words.
func (q *query) mass(set wordSet) (sum float64) {
	for i := range q.words {
		if set.has(i) {
			sum += q.words[i].weight
		}
	}
	return sum
}

// hasName reports whether one of some words is capitalised within the sentence.
func (q *query) hasName(set wordSet) bool {
	for i, w := range q.words[:q.typed] {
		if set.has(i) && w.IsCapital() && (i > 0 || w.IsUpper()) {
			return true
		}
	}
	return false
}

func (q *query) quote(set wordSet) string {
	var typed []string
	for i, w := range q.words[:q.typed] {
		if set.has(i) && len(typed) < 5 {
			typed = append(typed, string([]rune(w.Text)[:min(len([]rune(w.Text)), 30)]))
		}
	}
	return strings.Join(typed, " ")
}
