package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// A wording is the hash of a whole question, stop words included, with a blank for each subject.
// It finds "What does <company> do?", in which no single word tells anything.
type wording uint64

const blank termID = math.MaxUint16

// A recital is one of an operation's questions.
type recital struct {
	wording wording
	doc     *doc
}

func byWording(a, b recital) int { return cmp.Compare(a.wording, b.wording) }

func (w wording) then(id termID) wording { return (w ^ (wording(id) + 1)) * 1099511628211 }

func (b *builder) wordingOf(question string) (w wording) {
	for start, word := range words.Scan(question) {
		if start > 0 && question[start-1] == '<' {
			w = w.then(blank)
		} else {
			w = w.then(b.intern(word))
		}
	}
	return w
}

// reciters returns the operations that have the query among their questions, and suit its subjects.
func (q *query) reciters() []*doc {
	var literal, blanked wording
	for i, w := range q.words[:q.typed] {
		literal = literal.then(w.id)
		if m := q.mentionAt(i); m == nil || m.Class() == entity.Globe || m.Class() == entity.Time && !m.subject {
			blanked = blanked.then(w.id)
		} else if m.From == i {
			blanked = blanked.then(blank)
		}
	}
	var docs []*doc
	for _, w := range []wording{literal, blanked} {
		at, _ := slices.BinarySearchFunc(q.recitals, recital{wording: w}, byWording)
		for ; at < len(q.recitals) && q.recitals[at].wording == w; at++ {
			if d := q.recitals[at].doc; !slices.ContainsFunc(q.mentions, func(m mention) bool { return m.counts() && q.fit(&m, d) <= ignores }) {
				docs = append(docs, d)
			}
		}
	}
	return docs
}
