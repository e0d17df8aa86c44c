package search

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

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
		if !q.wrongSide(m, s, d) {
			best = max(best, q.suits(d, s, m.kinds[i]))
		}
	}
	if best == takes && m.crowded && (d.lists|d.partners)&m.kinds[0] == 0 && d.kinds&m.kinds[0] != 0 && !d.Worldwide {
		return near
	}
	if best < named && m.Class() != entity.Globe && (best > conflicts || !m.subject) && q.names(d, m) {
		return named
	}
	if best == ignores && d.kinds&q.freeKinds != 0 && m.Class() != entity.Globe && (m.Is(entity.Identifier, entity.Point) == nil || m.kinds[0] == 0) {
		return asText
	}
	return best
}

// wrongSide reports whether an operation about one country would take another as its partner, when the query asks
// about that other itself: "China's exports" are not those of the US to China.
func (q *query) wrongSide(m *mention, s *entity.Subject, d *doc) bool {
	if s.Class != entity.Country || len(d.Countries) != 1 || d.Countries[0] == s.Country || d.Countries[0] == "EU" && s.InEU {
		return false
	}
	return !q.isSecond(m) && !slices.ContainsFunc(q.mentions, func(own mention) bool {
		return own.From < m.From && own.Subjects[0].Country == d.Countries[0] && !q.isSecond(&own)
	})
}

// isSecond reports whether the word before a mention marks it as the second party of a pair.
func (q *query) isSecond(m *mention) bool {
	return q.follows(m, "to", "with", "against", "on", "toward", "affecting", "targeting") ||
		q.follows(m, "from") && !q.is(m.From-2, "exports", "export", "route", "flight", "distance") && m.Class() == entity.Country
}

// follows reports whether one of some words stands before a mention, or before its article.
func (q *query) follows(m *mention, keys ...string) bool {
	return q.is(m.From-1, keys...) || q.is(m.From-1, "the", "a", "one") && q.is(m.From-2, keys...)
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

func (q *query) suits(d *doc, s *entity.Subject, forms kinds) fit {
	if s.Class == entity.Country && len(d.Countries) == 1 && d.Countries[0] == s.Country {
		return dedicated
	}
	if s.Class == entity.Country && s.Country == "US" && d.kinds&q.kindBits[model.KindFREDSeries] != 0 {
		return dedicated // as the series that the tables know are
	}
	for _, l := range d.listed {
		if l.subject == s {
			return takes
		}
	}
	taken := d.kinds&forms != 0
	switch s.Class {
	case entity.Country:
		return d.suitsCountry(s, forms)
	case entity.Group:
		return d.suitsGroup(s, forms)
	case entity.Globe:
		return d.suitsGlobe(q.countryKinds | q.kindBits[model.KindFREDSeries])
	case entity.State, entity.City, entity.Airport, entity.Place:
		switch home := slices.Contains(d.Countries, s.Country); {
		case !home && d.Countries != nil && s.Country != "" && d.Countries[0] != "EU":
			return conflicts
		case !taken && s.Country != "" && (home || d.kinds&q.countryKinds != 0 || d.Worldwide):
			return near
		}
	case entity.Point:
		if taken && d.Countries != nil {
			return among // if it lies there, which is not known
		}
	case entity.Coin:
		if slices.Contains(d.Coins, s.As(model.KindCoin)) {
			return dedicated
		} else if d.Coins != nil {
			return conflicts
		}
	case entity.Currency:
		if d.leavesOut(s.As(model.KindCurrency)) {
			return ignores
		}
		if len(d.Countries) == 1 && d.Countries[0] == s.Country && s.Country != "US" {
			return among
		}
	case entity.Name:
		if d.kinds&q.kindBits[model.KindName] != 0 {
			return among
		} else if d.kinds&q.namedKinds != 0 {
			return named
		}
	case entity.Company:
		if q.barsCompany(d, s) {
			return ignores
		}
		if taken && d.kinds&q.kindBits[model.KindTicker] == 0 || !taken && d.kinds&q.kindBits[model.KindName] != 0 {
			return among // by an identifier or by name, which is seldom the usual way
		}
	}
	if taken {
		return takes
	}
	return ignores
}

// barsCompany reports whether an operation would take a company's ticker, but have nothing on it or not what is asked.
func (q *query) barsCompany(d *doc, s *entity.Subject) bool {
	ticker := s.As(model.KindTicker)
	if d.kinds&q.kindBits[model.KindName] != 0 {
		return false
	}
	// A ticker that no table has may be a fund's, or a share class such as BF.B.
	return s.Name != ticker && (d.forFunds || d.forEither && q.saysFunds || d.domestic && strings.Contains(ticker, "."))
}

// leavesOut reports whether an operation's institution keeps to codes of that sort, and lacks this one.
func (d *doc) leavesOut(code string) bool {
	return d.members != nil && len(d.members[0]) == len(code) && !slices.Contains(d.members, code)
}

func (d *doc) suitsCountry(s *entity.Subject, forms kinds) fit {
	taken := d.kinds&forms != 0
	inside := slices.Contains(d.Countries, s.Country)
	member := s.InEU && slices.Contains(d.Countries, "EU")
	switch {
	case d.leavesOut(s.Country):
		return ignores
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

func (d *doc) suitsGroup(s *entity.Subject, forms kinds) fit {
	outside := func(member *entity.Subject) bool {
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
	case d.kinds&countryKinds != 0:
		return among // all of them, when none is given
	}
	return near
}
