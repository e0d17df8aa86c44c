package search

import (
	"slices"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// matchWords weighs each word from a position on, and finds how strongly each operation has it.
func (q *query) matchWords(from int) {
	for i := from; i < len(q.words); i++ {
		w, row := &q.words[i], q.matches[i*len(q.docs):][:len(q.docs)]
		rarity := q.rarityOf(0)
		if w.id != noTerm {
			rarity = float64(q.terms[w.id].rarity)
		} else if w.standIns != nil {
			rarity = q.rarityOfPhrase(w.standIns[0].terms)
		}
		w.weight = rarity * q.importance(i)
		for _, s := range w.standIns {
			worth := s.worth * min(1, q.rarityOfPhrase(s.terms)/rarity+0.25)
			for _, p := range q.postingsOfAll(s.terms) {
				row[p.doc()] = max(row[p.doc()], uint8(worth*float64(p.strength())))
			}
			for _, id := range s.terms {
				if q.echoAt[id] == 0 {
					q.echoAt[id], q.echoes = uint16(len(q.echoes)), append(q.echoes, echo{})
				}
				if e := q.echo(id); len(s.terms) == 1 {
					e.words, e.worth = e.words|1<<i, max(e.worth, float32(worth))
				} else {
					e.parts |= 1 << i
				}
			}
		}
	}
}

func (q *query) importance(i int) float64 {
	w := &q.words[i]
	repeated := slices.ContainsFunc(q.words[:i], func(earlier word) bool { return earlier.term == w.term && earlier.weight > 0 && !earlier.subject })
	switch m := q.mentionAt(i); {
	case w.role == words.Stop || repeated:
		return 0
	case q.presumed.has(i):
		return 1
	case i >= q.typed:
		return q.implied
	case m != nil && m.Bank:
		return q.bankWord
	case w.subject:
		return q.subjectWord
	case m != nil && m.Is(entity.Place, entity.Index) != nil && q.typed > m.To-m.From:
		return q.placeWord
	case w.role == words.Filler || m != nil && m.Class() == entity.Time && m.Period.Shape != entity.Length:
		return q.filler
	}
	return 1
}

func (q *query) rarityOfPhrase(terms []termID) (rarity float64) {
	for _, id := range terms {
		rarity = max(rarity, float64(q.terms[id].rarity))
	}
	return rarity
}

// postingsOfAll lists the operations that have all of the terms, each at the strength of its weakest.
func (x *index) postingsOfAll(terms []termID) []posting {
	common := x.postingsOf(terms[0])
	for _, id := range terms[1:] {
		var both []posting
		for others := x.postingsOf(id); len(common) > 0 && len(others) > 0; {
			switch a, b := common[0], others[0]; {
			case a.doc() < b.doc():
				common = common[1:]
			case a.doc() > b.doc():
				others = others[1:]
			default:
				both, common, others = append(both, min(a, b)), common[1:], others[1:]
			}
		}
		common = both
	}
	return common
}

func (q *query) echo(id termID) *echo { return &q.echoes[q.echoAt[id]] }

// match is how strongly an operation has a word, from 0 to 1.
func (q *query) match(word int, d *doc) float64 {
	return float64(q.matches[word*len(q.docs)+d.at]) / 255
}
