package search

import (
	"math/bits"
	"slices"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// An overlap is how the phrases of an operation meet a query.
type overlap struct {
	in        [fields]wordSet // the words that each field has
	whole     wordSet         // the words of phrases that the query has in full
	source    wordSet         // the words that name its institution, and are not just in the name
	pairs     float64         // the share of the query's neighbouring words that are neighbours in a phrase
	title, id float64         // the likeness of the summary and of the id
	likeness  float64         // of the most similar phrase, from 0 to 1
}

func (q *query) overlap(d *doc) overlap {
	var o overlap
	var paired wordSet
	topical := q.topical()
	asked := q.mass(topical)
	for _, p := range d.phrases {
		terms := d.terms(p)
		if !slices.ContainsFunc(terms, func(id termID) bool { return q.echoAt[id] != 0 }) {
			continue
		}
		m := q.meet(terms, topical)
		o.in[p.field], paired = o.in[p.field]|m.words, paired|m.paired
		if !m.missed && p.field <= inValue {
			o.whole |= m.words
		}
		if p.field == inInstitution && (bits.OnesCount64(uint64(m.words)) > 1 || q.echoAt[terms[len(terms)-1]] != 0) {
			o.source |= m.words
		}
		if m.shared == 0 || p.field > inID {
			continue
		}
		switch likeness := 2 * min(m.shared, q.mass(m.words&topical)) / (m.size + asked); p.field {
		case inID:
			o.id = likeness
		case inSummary:
			o.title, o.likeness = likeness, max(o.likeness, likeness)
		default:
			o.likeness = max(o.likeness, likeness)
		}
	}
	if bits.OnesCount64(uint64(topical)) > 1 {
		o.pairs = q.mass(paired) / q.mass(topical&(topical-1))
	}
	return o
}

// A meeting is how one phrase meets a query.
type meeting struct {
	words        wordSet // of the query, that the phrase has
	paired       wordSet // those of them that follow the same word in both
	size, shared float64 // the weight of the phrase's terms, and of those that the query has
	missed       bool    // the phrase has a telling term that the query lacks
}

func (q *query) meet(terms []termID, topical wordSet) (m meeting) {
	var once, twice, previous wordSet
	for _, id := range terms {
		parts := q.echo(id).parts
		once, twice = once|parts, twice|once&parts
	}
	for _, id := range terms {
		t, e := &q.terms[id], q.echo(id)
		if t.role == words.Stop {
			continue
		}
		met, worth, weight := e.words|e.parts&twice, float64(e.worth), float64(t.rarity)
		if e.words == 0 {
			worth = q.synonym
		}
		if t.role == words.Filler {
			weight *= q.filler
		}
		if met&topical != 0 {
			m.shared += weight * worth
		}
		if met == 0 || met&topical != 0 { // the name of a subject neither adds nor takes away
			m.size += weight
		}
		if worth > 0.5 {
			m.paired |= met & following(previous&topical, topical)
		}
		m.missed = m.missed || met == 0 && t.role != words.Filler
		m.words, previous = m.words|met, met
	}
	return m
}

// own is the words that an operation's note has, apart from its description and the values of its inputs.
func (o *overlap) own() wordSet {
	return o.in[inSummary] | o.in[inKeyword] | o.in[inQuestion] | o.in[inID] | o.in[inInstitution]
}
