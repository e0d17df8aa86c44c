package search

import (
	"slices"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/world"
)

type mention struct {
	world.Mention
	words   wordSet
	kinds   []kinds // by reading, the kinds of parameter that take it
	subject bool    // it acts through its kind; else it is a topic, and acts mostly as words
	share   float64 // of the full reward or penalty for how an operation suits it
}

// counts reports whether an operation is judged by how it suits the mention, before any input is filled.
func (m *mention) counts() bool { return m.Class() != world.Time && m.Class() != world.Number }

// brief is the mention as typed, short enough to quote.
func (m *mention) brief() string {
	const most = 40
	if runes := []rune(m.Text); len(runes) > most {
		return string(runes[:most]) + "..."
	}
	return m.Text
}

func (q *query) addMentions(found []world.Mention) {
	q.mentions = make([]mention, len(found))
	for i := range found {
		m := &q.mentions[i]
		*m = mention{Mention: found[i], words: span(found[i].From, found[i].To), share: 1}
		for _, s := range m.Subjects {
			var set kinds
			for _, form := range representative(s).Forms {
				set |= q.kindBits[form.Kind]
			}
			m.kinds, q.kinds = append(m.kinds, set), q.kinds|set
			q.located = q.located || s.Country != "" || s.Members != nil
		}
		switch m.Class() {
		case world.Commodity, world.Place, world.Index, world.Globe, world.Currency:
			m.share = q.topic
		case world.Time:
			m.subject = m.Period.Shape == world.Dated
		default:
			m.subject = true
		}
		if m.Guess {
			m.share = q.guess
		}
		for at := m.From; at < m.To; at++ {
			q.words[at].subject = q.words[at].subject || m.subject
		}
	}
	if q.count(world.Currency) > 1 {
		for i := range q.mentions {
			if m := &q.mentions[i]; m.Class() == world.Currency {
				m.share, m.subject = 1, true
				for at := m.From; at < m.To; at++ {
					q.words[at].subject = true
				}
			}
		}
	}
}

// representative is the subject whose forms stand for those of a group.
func representative(s *world.Subject) *world.Subject {
	if len(s.Members) > 0 {
		return s.Members[0]
	}
	return s
}

func (q *query) mentionAt(word int) *mention {
	for i := range q.mentions {
		if q.mentions[i].words.has(word) {
			return &q.mentions[i]
		}
	}
	return nil
}

func (q *query) count(classes ...world.Class) (n int) {
	for i := range q.mentions {
		if slices.Contains(classes, q.mentions[i].Class()) {
			n++
		}
	}
	return n
}

// imply adds the words that go without saying: a ticker alone asks for its price, and two currencies for their rate.
func (q *query) imply() {
	bare := !slices.ContainsFunc(q.words, func(w word) bool { return w.role == words.Content && !w.subject })
	for i := range q.mentions {
		m := &q.mentions[i]
		always, alone := q.atlas.Implied(&m.Mention)
		if m.Class() == world.Currency && !m.subject {
			always = nil
		}
		if !bare {
			alone = nil
		}
		for _, key := range slices.Concat(always, alone) {
			if len(q.words) < q.typed+maxImplied && !slices.ContainsFunc(q.words, func(w word) bool { return w.Key == key && !w.subject }) {
				q.words = append(q.words, q.word(words.Token{Text: key, Key: key}))
			}
		}
	}
}

// A fit is how an operation suits a subject. Later is better.
type fit uint8

const (
	conflicts fit = iota // it is about another subject of the sort
	ignores
	asText    // it has a parameter for free words
	near      // it is about something wider, such as the country of a city
	named     // its text has the subject's words
	among     // its reply holds the subject beside others
	takes     // a parameter takes the subject
	dedicated // it is about that subject alone
	fits
)

// fit is the best that an operation does by any reading of a mention.
func (q *query) fit(m *mention, d *doc) fit {
	best := conflicts
	for i, s := range m.Subjects {
		best = max(best, q.suits(d, s, m.kinds[i]))
	}
	if best < named && (best > conflicts || !m.subject) && q.names(d, m) {
		return named
	}
	if best == ignores && d.kinds&q.freeKinds != 0 && m.Class() != world.Globe {
		return asText
	}
	return best
}

// names reports whether an operation's text has all the words of a mention, in more than passing.
func (q *query) names(d *doc, m *mention) bool {
	for i := m.From; i < m.To; i++ {
		if q.words[i].role != words.Stop && q.match(i, d) < 0.3 {
			return false
		}
	}
	return true
}

func (q *query) suits(d *doc, s *world.Subject, forms kinds) fit {
	if s.Class == world.Country && len(d.Countries) == 1 && d.Countries[0] == s.Country {
		return dedicated
	}
	for _, l := range d.listed {
		if l.subject == s {
			return takes
		}
	}
	taken := d.kinds&forms != 0
	switch s.Class {
	case world.Country:
		return d.suitsCountry(s, forms)
	case world.Group:
		return d.suitsGroup(s, forms)
	case world.Globe:
		return d.suitsGlobe(q.countryKinds)
	case world.State, world.City, world.Airport, world.Place:
		switch home := slices.Contains(d.Countries, s.Country); {
		case !home && d.Countries != nil && s.Country != "" && d.Countries[0] != "EU":
			return conflicts
		case !taken && s.Country != "" && (home || d.kinds&q.countryKinds != 0 || d.Worldwide):
			return near
		}
	case world.Coin:
		if slices.Contains(d.Coins, s.As(model.KindCoin)) {
			return dedicated
		} else if d.Coins != nil {
			return conflicts
		}
	case world.Currency:
		if len(d.Countries) == 1 && d.Countries[0] == s.Country && s.Country != "US" {
			return among
		}
	case world.Name:
		if d.kinds&q.kindBits[model.KindName] != 0 {
			return takes
		} else if d.kinds&q.namedKinds != 0 {
			return near
		}
	case world.Company:
		if taken && d.kinds&q.kindBits[model.KindTicker] == 0 || !taken && d.kinds&q.kindBits[model.KindName] != 0 {
			return among // by CIK or by name, which is seldom the usual way
		}
	}
	if taken {
		return takes
	}
	return ignores
}

func (d *doc) suitsCountry(s *world.Subject, forms kinds) fit {
	taken := d.kinds&forms != 0
	inside := slices.Contains(d.Countries, s.Country)
	member := s.InEU && slices.Contains(d.Countries, "EU")
	switch {
	case taken && (d.Countries == nil || inside || member || d.partners&forms != 0):
		return takes
	case inside || d.Worldwide && d.Countries == nil:
		return among
	case member || s.Country == "US" && d.Countries == nil: // markets are American unless they say otherwise
		return near
	case d.Countries != nil:
		return conflicts
	}
	return ignores
}

func (d *doc) suitsGroup(s *world.Subject, forms kinds) fit {
	outside := func(member *world.Subject) bool {
		return !slices.Contains(d.Countries, member.Country) && (!member.InEU || !slices.Contains(d.Countries, "EU"))
	}
	switch {
	case d.Countries != nil && slices.ContainsFunc(s.Members, outside):
		return conflicts
	case d.lists&forms != 0:
		return takes
	case d.Worldwide:
		return among
	case d.kinds&forms != 0:
		return near
	}
	return ignores
}

func (d *doc) suitsGlobe(countryKinds kinds) fit {
	switch {
	case d.Worldwide:
		return takes
	case len(d.Countries) == 1:
		return conflicts
	case d.required&countryKinds != 0:
		return ignores
	}
	return near
}
