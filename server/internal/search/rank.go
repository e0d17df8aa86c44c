package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/world"
)

const (
	examined   = 24   // how many candidates get a closer look
	weakest    = 0.3  // the share of the best score below which an operation does not count as a match
	answerable = 0.42 // the share of a query that one operation must account for, or nothing is found
)

// A candidate is an operation with its score for a query.
type candidate struct {
	*doc
	score float64
	*closeLook
}

// A closeLook is what is worked out only for the best candidates.
type closeLook struct {
	overlap
	call call
}

// rank returns the operations that match, the best first.
func (q *query) rank(keep func(*model.Operation) bool) []candidate {
	ranked := q.skim(keep)
	sortCandidates(ranked)
	best := ranked[:min(len(ranked), examined)]
	for i := range best {
		q.examine(&best[i])
		best[i].score += q.reward(&best[i])
	}
	sortCandidates(best)
	if d := q.docOf(strings.TrimSpace(q.text)); d != nil && keep(d.Operation) {
		ranked = promote(ranked, d, 0)
	} else if !slices.ContainsFunc(best[:min(len(best), 5)], func(c candidate) bool { return q.accounted(&c) >= answerable }) {
		return nil
	}
	for i := 0; i < len(ranked); i++ {
		if c := ranked[i]; c.ReplacedBy != "" {
			if d := q.docOf(c.ReplacedBy); d != nil && d.ReplacedBy == "" && keep(d.Operation) {
				ranked = promote(ranked, d, i)
			}
		}
	}
	return ranked
}

func sortCandidates(list []candidate) {
	slices.SortFunc(list, func(a, b candidate) int {
		if a.score != b.score {
			return cmp.Compare(b.score, a.score)
		}
		return a.at - b.at
	})
}

// promote puts an operation at a place in the ranking, unless it stands higher.
func promote(ranked []candidate, d *doc, to int) []candidate {
	c := candidate{doc: d, score: 1}
	if at := slices.IndexFunc(ranked, func(c candidate) bool { return c.doc == d }); at > to {
		c = ranked[at]
		ranked = slices.Delete(ranked, at, at+1)
	} else if at >= 0 {
		return ranked
	}
	if to < len(ranked) {
		c.score = ranked[to].score
	}
	return slices.Insert(ranked, to, c)
}

// skim scores every operation by its words, its standing and how it suits the subjects.
func (q *query) skim(keep func(*model.Operation) bool) []candidate {
	scores := make([]float32, len(q.docs))
	for i, w := range q.words {
		if w.weight > 0 && w.standIns != nil {
			for at, strength := range q.matches[i*len(q.docs):][:len(q.docs)] {
				scores[at] += float32(w.weight) * float32(strength)
			}
		}
	}
	var most, best float32
	for _, score := range scores {
		most = max(most, score)
	}
	for at, score := range scores {
		if d := &q.docs[at]; score > most/10 && keep(d.Operation) {
			scores[at] = score/most + float32(q.standing(d))
		} else {
			scores[at] = 0
		}
		best = max(best, scores[at])
	}
	ranked := make([]candidate, 0, 128)
	for at, score := range scores {
		if score > weakest*best {
			ranked = append(ranked, candidate{doc: &q.docs[at], score: float64(score)})
		}
	}
	return ranked
}

// standing is what an operation gains or loses apart from its words.
func (q *query) standing(d *doc) float64 {
	score := d.prior
	var sum, worst, n float64
	for i := range q.mentions {
		if m := &q.mentions[i]; m.counts() {
			worth := &q.thing
			if s := m.Subjects[0]; s.Class != world.Currency && (s.Country != "" || s.Class == world.Group || s.Class == world.Globe) {
				worth = &q.place
			}
			gain := m.share * worth[q.fit(m, d)]
			sum, worst, n = sum+max(gain, 0), min(worst, gain), n+m.share
		}
	}
	score += sum/max(n, 1) + worst
	if !q.located && d.Countries != nil && !slices.Contains(d.Countries, "US") {
		score += q.foreign
	}
	if d.required&q.subjectKinds&^q.kinds != 0 {
		score += q.unnamed
	}
	return score
}

func (q *query) examine(c *candidate) {
	if c.closeLook == nil {
		c.closeLook = &closeLook{overlap: q.overlap(c.doc)}
		c.call = q.fill(c.doc, &c.overlap, nil)
	}
}

// reward is what a closer look adds. It is never negative, so those that got one stay ahead of the rest.
func (q *query) reward(c *candidate) float64 {
	var all, found float64
	for i, w := range q.words[:q.typed] {
		if !w.subject && w.standIns != nil {
			all += w.weight
			found += w.weight * min(1, q.match(i, c.doc)/0.4)
		}
	}
	score := q.pairs*c.pairs + q.likeness*c.likeness
	if all > 0 {
		score += (q.covered*found + q.whole*q.mass(c.whole&q.topical())) / all
	}
	if len(c.call.needs) == 0 {
		score += q.complete
	}
	if q.ignored(c) == nil {
		score += q.heeds
	}
	if c.call.searched != 0 {
		score += q.freeText * min(1, q.mass(c.whole&q.topical())/q.rarityOf(len(q.docs)/50))
	}
	return score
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

// accounted is the share of the query that a candidate has an answer to.
func (q *query) accounted(c *candidate) float64 {
	var all, found float64
	for i, w := range q.words[:q.typed] {
		weight, share := w.weight, min(1, q.match(i, c.doc)/0.4)
		m := q.mentionAt(i)
		switch {
		case m != nil && m.subject:
			weight = q.rarityOf(len(q.docs)/20) / float64(m.To-m.From)
			if !m.counts() {
				weight /= 4
			}
			if c.call.used.has(i) && !c.call.searched.has(i) || q.fit(m, c.doc) >= near && (!m.Guess || found > 0 || q.mass(c.whole) > 0) {
				share = 1
			}
		case w.role == words.OffTopic && !c.whole.has(i):
			weight, share = 2*q.rarityOf(0), 0
		}
		if c.call.searched.has(i) && c.whole&q.topical() != 0 && w.role != words.OffTopic {
			share = max(share, 0.6)
		}
		all, found = all+weight, found+weight*share
	}
	if all == 0 {
		return 0
	}
	return found / all
}
