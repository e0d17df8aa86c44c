package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

const (
	examined   = 24   // how many candidates get a closer look
	weakest    = 0.3  // the share of the best score below which an operation does not count as a match
	answerable = 0.43 // the share of a query that one operation must account for, or nothing is found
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
	q.scores = zeroed(q.scores, len(q.docs))
	scores := q.scores
	for i, w := range q.words {
		if w.weight > 0 && w.standIns != nil {
			for at, strength := range q.matches[i*len(q.docs):][:len(q.docs)] {
				scores[at] += float32(w.weight) * float32(strength)
			}
		}
	}
	var most, best float32 = 1, 0
	for _, score := range scores {
		if score > most { // max would also look for NaN, at three times the cost
			most = score
		}
	}
	for at, score := range scores {
		if score == 0 && q.recited == nil {
			continue
		}
		d := &q.docs[at]
		if slices.Contains(q.recited, d) && keep(d.Operation) {
			scores[at] = max(score/most, 0.8) + float32(q.standing(d)+q.recital)
		} else if (score > most/10 || d.required&q.kinds&^q.countryKinds != 0 && score > 0) && keep(d.Operation) {
			scores[at] = score/most + float32(q.standing(d))
		} else {
			scores[at] = 0
		}
		best = max(best, scores[at])
	}
	q.ranked = q.ranked[:0]
	for at, score := range scores {
		if score > weakest*best {
			q.ranked = append(q.ranked, candidate{doc: &q.docs[at], score: float64(score)})
		}
	}
	return q.ranked
}

// standing is what an operation gains or loses apart from its words.
func (q *query) standing(d *doc) float64 {
	score := d.prior
	var sum, worst, n float64
	for i := range q.mentions {
		if m := &q.mentions[i]; m.counts() && (m.Class() != entity.State || !q.placesAnother(m)) {
			worth := &q.thing
			if s := m.Subjects[0]; s.Class != entity.Currency && (s.Country != "" || s.Class == entity.Group || s.Class == entity.Globe) {
				worth = &q.place
			} else if s.Class == entity.Identifier && s.Forms != nil {
				worth = &q.code
			}
			gain := m.share * worth[q.fit(m, d)]
			sum, worst, n = sum+max(gain, 0), min(worst, gain), n+m.share
		} else if m.Class() == entity.Time {
			score += q.timeliness(d, m.Period)
		}
	}
	score += sum/max(n, 1) + worst
	if d.partners&q.pairKinds != 0 {
		score += q.paired
	}
	if !q.located && d.foreign() {
		score += q.foreign
	}
	if d.required&q.subjectKinds&^q.kinds != 0 {
		score += q.unnamed
	}
	return score
}

func (q *query) timeliness(d *doc, p entity.Period) float64 {
	switch {
	case d.Forecast && p.Last.Before(q.today) && d.kinds&q.kindBits[model.KindStartDate] == 0:
		return q.place[ignores]
	case p.Shape == entity.Relative || d.kinds&q.timeKinds == 0:
		return 0
	case d.Forecast && p.First.After(q.today):
		return 2 * q.timely
	}
	return q.timely
}

func (q *query) examine(c *candidate) {
	if c.closeLook == nil {
		q.looks = append(q.looks, closeLook{overlap: q.overlap(c.doc)})
		c.closeLook = &q.looks[len(q.looks)-1]
		c.call = q.fill(c.doc, &c.overlap, nil)
	}
}

// reward is what a closer look adds. It is never negative, so those that got one stay ahead of the rest.
func (q *query) reward(c *candidate) float64 {
	var all, found float64
	for i, w := range q.words[:q.typed] {
		if !w.subject && w.standIns != nil {
			all += w.weight
			if (c.call.used &^ c.call.searched).has(i) {
				found += w.weight
			} else {
				found += w.weight * min(1, q.match(i, c.doc)/0.4)
			}
		}
	}
	score := q.pairs*c.pairs + q.likeness*c.likeness + q.title*c.title + q.id*c.id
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
		score += q.freeText * q.framing(c)
	}
	return score
}

// framing is how clearly the words beside a search text ask for the operation, from 0 to 1.
func (q *query) framing(c *candidate) (clearest float64) {
	for i, w := range q.words[:q.typed] {
		if (c.whole & c.own() &^ c.call.searched).has(i) && !w.subject && (c.prior > 0 || slices.Contains(c.text, w.id) && q.lookup(w.Key) == w.id) {
			clearest = max(clearest, min(1, w.weight/q.rarityOf(len(q.docs)/50))*min(1, q.match(i, c.doc)/0.7))
		}
	}
	return clearest
}

// accounted is the share of the query that a candidate has an answer to.
func (q *query) accounted(c *candidate) float64 {
	if slices.Contains(q.recited, c.doc) {
		return 1
	}
	var all, found float64
	for i, w := range q.words[:q.typed] {
		weight, share := w.weight, min(1, q.match(i, c.doc)/0.5)
		m := q.mentionAt(i)
		switch {
		case m == nil && w.role == words.Filler:
			continue
		case m != nil && m.subject:
			weight = q.rarityOf(len(q.docs)/20) / float64(m.To-m.From)
			if !m.counts() {
				weight /= 4
			}
			if c.call.used.has(i) && !c.call.searched.has(i) || q.fit(m, c.doc) >= near && (!m.Guess || found > 0 || q.mass(c.whole) > 0) {
				share = 1
			}
		case m != nil && c.call.used.has(i) && !c.call.searched.has(i):
			share = 1
		case m != nil && share == 0:
			weight /= 3 // a known place or commodity that is not covered makes a miss, but no nonsense
		case w.role == words.OffTopic && q.isErrand(i, c):
			all += 2 * q.rarityOf(0)
			continue
		}
		if c.call.searched.has(i) {
			share = max(share, 0.7*q.framing(c))
		}
		all, found = all+weight, found+weight*share
	}
	if all == 0 {
		return 0
	}
	return found / all
}

// isErrand reports whether a word of the kitchen or the office is meant so, and is no term of a candidate's or topic to search for.
func (q *query) isErrand(i int, c *candidate) bool {
	order := q.is(i+1, "a", "an", "me", "my", "this", "some", "us") || q.is(i-1, "my")
	term := c.whole.has(i) && slices.Contains(c.text, q.words[i].id)
	return order || !term && (!c.call.searched.has(i) || c.prior <= 0 || q.framing(c) < 0.8)
}
