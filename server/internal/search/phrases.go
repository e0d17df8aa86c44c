package search

import (
	"math/bits"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// An overlap is how the phrases of an operation meet a query.
type overlap struct {
	in       [fields]wordSet // the words that each field has
	whole    wordSet         // the words of phrases that the query has in full
	pairs    float64         // the share of the query's neighbouring words that are neighbours in a phrase
	likeness float64         // of the most similar phrase, from 0 to 1
}

func (q *query) overlap(d *doc) overlap {
	var o overlap
	var paired wordSet
	topical := q.topical()
	asked := q.mass(topical)
	for _, p := range d.phrases {
		var met, previous wordSet
		var size, shared float64
		missed := false
		for _, id := range d.terms(p) {
			t, e := &q.terms[id], q.echoes[id]
			if t.role == words.Stop {
				continue
			}
			weight := float64(t.rarity)
			if t.role == words.Filler {
				weight *= q.filler
			}
			if e.words == 0 || e.words&topical != 0 {
				size += weight
			}
			if e.words&topical != 0 {
				shared += weight * float64(e.worth)
			}
			if e.worth > 0.5 && previous != 0 {
				paired |= e.words & topical & following(previous&topical, topical)
			}
			missed = missed || e.words == 0 && t.role != words.Filler
			met, previous = met|e.words, e.words
		}
		o.in[p.field] |= met
		if met == 0 || p.field > inValue {
			continue
		}
		if !missed {
			o.whole |= met
		}
		if shared > 0 {
			o.likeness = max(o.likeness, (min(shared, q.mass(met&topical))*2)/(size+asked))
		}
	}
	if n := bits.OnesCount64(uint64(topical)); n > 1 {
		o.pairs = q.mass(paired) / q.mass(topical&(topical-1))
	}
	return o
}

// following returns, for each word of a set, the next word among some.
func following(set, among wordSet) (next wordSet) {
	for ; set != 0; set &= set - 1 {
		later := among &^ (set&-set<<1 - 1)
		next |= later & -later
	}
	return next
}

// own is the words that an operation's note has, apart from its description and the values of its inputs.
func (o *overlap) own() wordSet {
	return o.in[inSummary] | o.in[inKeyword] | o.in[inQuestion] | o.in[inID] | o.in[inInstitution]
}
