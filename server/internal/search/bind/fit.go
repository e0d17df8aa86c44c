package bind

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/query"
)

// A Fit is how a target suits a subject, judged before any input is filled. Later is better.
type Fit uint8

// The fits.
const (
	Conflicts Fit = iota // it is about another subject of the sort
	Ignores
	Searches  // it has a parameter for free words
	Near      // it is about something wider, such as the country of a city
	Names     // its text has the subject's words
	Converts  // it takes something of the subject's, such as a country's currency or capital
	Among     // its reply holds the subject beside others
	Takes     // a parameter takes the subject
	Dedicated // it is about that subject alone
	Fits
)

// A Question is a query that is ready to be bound.
type Question struct {
	*query.Query
	Subjects []Subject // its entities but for numbers, times and what it rules out
	Located  bool      // it names a country or a place in one

	kinds  kindSet // that its subjects can fill
	paired kindSet // those of which it has two subjects or more
	rates  bool    // it asks for past exchange rates: its subjects are all currencies
}

// A Subject is an entity with the kinds of parameter that take it.
type Subject struct {
	*entity.Entity
	kinds   []kindSet // by reading
	crowded bool      // the question has another of its sort
	second  bool      // the word before it marks it as the second party of a pair
}

// Prepare works out what all bindings of a query share.
func Prepare(query *query.Query) *Question {
	q := &Question{Query: query}
	for _, e := range q.Entities {
		if e.Is(entity.Number, entity.Time) != nil || q.Negated&e.Tokens() != 0 {
			continue
		}
		origin := e.Class() == entity.Country && q.Precedes("from", e) && !q.Precedes("exports|export from", e)
		s := Subject{Entity: e, second: origin || q.Precedes("to|with|against|on|toward|affecting|targeting", e)}
		for _, reading := range e.Readings {
			s.kinds = append(s.kinds, kindsTaking(reading, e))
			q.kinds |= s.kinds[len(s.kinds)-1]
			q.Located = q.Located || reading.Country != "" || reading.Members != nil
		}
		q.Subjects = append(q.Subjects, s)
	}
	for i := range q.Subjects {
		s := &q.Subjects[i]
		s.crowded = slices.ContainsFunc(q.Subjects, func(other Subject) bool {
			return other.Subject().Name != s.Subject().Name && other.Class() == s.Class()
		})
		if s.crowded && s.Is(entity.City) == nil || s.Class() == entity.Currency && q.Has(entity.Country) {
			q.paired |= s.kinds[0]
		}
	}
	other := slices.ContainsFunc(q.Subjects, func(s Subject) bool { return s.Class() != entity.Currency })
	q.rates = q.LooksBack() && q.Subjects != nil && !other
	return q
}

func kindsTaking(s *entity.Subject, e *entity.Entity) (set kindSet) {
	switch {
	case s.Members != nil:
		return kindsTaking(s.Members[0], e)
	case s.Class == entity.Party:
		return partyKinds
	case s.Class == entity.Company && s.Forms == nil: // once its ticker is looked up
		return tickerKind
	case s.Class == entity.Name && e.Located:
		return cityKind
	}
	for _, form := range s.Forms {
		set |= kindsOf(form.Kind)
	}
	if s.As(model.KindLatitude) != "" {
		set |= pointKinds
	}
	return set
}

// Offers reports whether a question has a subject, other than a country, of a kind that a target requires.
func (q *Question) Offers(t *Target) bool { return t.required&q.kinds&^countryKinds != 0 }

// Lacks reports whether a target requires a kind of subject of which a question has none.
func (q *Question) Lacks(t *Target) bool {
	return t.required&subjectKinds&^q.kinds != 0 && (!q.rates || !t.takesPairs)
}

// Pairs reports whether a target takes two parties of a kind, and a question has two.
func (q *Question) Pairs(t *Target) bool {
	return t.partners&q.paired != 0 || q.rates && q.paired != 0 && t.takesPairs
}

// IsDefault reports whether a target is the one for a question that only names its subjects.
func (q *Question) IsDefault(t *Target) bool {
	return t.DefaultFor != nil && slices.ContainsFunc(q.Subjects, func(s Subject) bool {
		own := s.Subject()
		if own.Forms == nil {
			return s.kinds[0]&kindsOf(t.DefaultFor...) != 0
		}
		return slices.Contains(t.DefaultFor, own.Forms[0].Kind) || t.converts(own) && q.Topic != 0
	})
}

// Excludes reports whether a series is about another place than the question is.
func (q *Question) Excludes(t *Target) bool {
	return q.Omits(t) || t.places == nil && slices.ContainsFunc(q.Subjects, func(s Subject) bool { return q.Fit(&s, t) == Conflicts })
}

// Omits reports whether a target is about one place within or between countries, which a question does not name.
func (q *Question) Omits(t *Target) bool {
	return t.places != nil && !slices.ContainsFunc(q.Subjects, func(s Subject) bool {
		return slices.ContainsFunc(s.Readings, func(reading *entity.Subject) bool { return slices.Contains(t.places, reading) })
	})
}

// Fit is the best that a target does by any reading of a subject.
func (q *Question) Fit(s *Subject, t *Target) Fit {
	best := Conflicts
	for i, reading := range s.Readings {
		if !q.onWrongSide(s, reading, t) {
			best = max(best, t.fit(reading, s.kinds[i]))
		}
	}
	one, searchable := (t.lists|t.partners)&s.kinds[0] == 0, s.Is(entity.Globe, entity.Party, entity.Identifier, entity.Point) == nil
	switch {
	case q.rates && t.takesPairs:
		return Takes
	case best == Takes && s.crowded && one && t.kinds&s.kinds[0] != 0 && !t.Worldwide:
		return Near
	case best == Ignores && t.kinds&freeKinds != 0 && searchable && s.kinds[0]&q.paired&currencyKind == 0:
		return Searches
	}
	return best
}

// onWrongSide reports whether a target about one country would take another as its partner, when the question asks
// about that other itself: "China's exports" are not those of the US to China.
func (q *Question) onWrongSide(s *Subject, reading *entity.Subject, t *Target) bool {
	home := t.Home()
	if reading.Class != entity.Country || home == "" || home == reading.Country || home == "EU" && reading.InEU {
		return false
	}
	return !s.second && !slices.ContainsFunc(q.Subjects, func(own Subject) bool { return own.From < s.From && q.isHome(own.Entity, t) })
}

func (q *Question) isHome(e *entity.Entity, t *Target) bool {
	return e.Class() == entity.Country && e.Subject().Country == t.Home()
}

func (t *Target) fit(s *entity.Subject, forms kindSet) Fit {
	switch american := s.Country == "US" && t.kinds&fredKind != 0; {
	case s.Class == entity.Country && (t.Home() == s.Country || american), slices.Contains(t.places, s):
		return Dedicated
	case slices.ContainsFunc(t.listed, func(l listing) bool { return l.subject == s }):
		return Takes
	case s.Class == entity.Coin && slices.Contains(t.Coins, s.As(model.KindCoin)):
		return Dedicated
	case s.Class == entity.Country:
		return t.fitCountry(s, forms)
	case s.Class == entity.Group || s.Class == entity.Globe:
		return t.fitCountries(s, forms)
	case s.Class == entity.State || slices.Contains(townClasses, s.Class):
		return t.fitPlace(s, t.kinds&forms != 0)
	case t.hasNothingOn(s):
		return Ignores
	case s.Class == entity.Currency && (american || t.IsForeign() && t.Home() == s.Country):
		return Among
	case s.Class == entity.Company && t.kinds&tickerKind == 0 && t.kinds&(forms|nameKind) != 0:
		return Among // by an identifier or by name, which is seldom the usual way
	case t.kinds&forms != 0:
		return Takes
	}
	return Ignores
}

// hasNothingOn reports whether a target would take the code of a currency or a company, but leaves it out of its data.
func (t *Target) hasNothingOn(s *entity.Subject) bool {
	if s.Class != entity.Company {
		return s.Class == entity.Currency && t.leavesOut(s.As(model.KindCurrency))
	}
	ticker := s.As(model.KindTicker)
	known := s.Name != ticker // a ticker that no table has may be a fund's
	return known && t.FundsOnly || t.domestic && strings.Contains(ticker, ".")
}

// leavesOut reports whether a target's institution keeps to codes of that sort, and lacks this one.
func (t *Target) leavesOut(code string) bool {
	return len(t.members) > 0 && len(t.members[0]) == len(code) && !slices.Contains(t.members, code)
}

// converts reports whether a target takes the area or the capital of a country or state.
func (t *Target) converts(s *entity.Subject) bool {
	if s.Area == nil || t.kinds&(areaKinds|cityKind) == 0 || t.countries != nil && !slices.Contains(t.countries, s.Country) {
		return false
	}
	return t.kinds&areaKinds != 0 || t.input(model.KindCity).Customary == capital
}

func (t *Target) fitPlace(s *entity.Subject, taken bool) Fit {
	home := slices.Contains(t.countries, s.Country)
	switch {
	case !home && t.countries != nil && s.Country != "" && t.countries[0] != "EU":
		return Conflicts
	case s.Class == entity.Name && s.State != "" && t.kinds&pointKinds != 0 && t.kinds&stateKind == 0: // it would lose its state
		return Ignores
	case t.converts(s) && (!taken || t.kinds&cityKind != 0):
		return Converts
	case taken && s.Country == "" && t.countries != nil, s.Class == entity.Name && !taken && t.kinds&nameKind != 0:
		return Among // if it lies there, which is not known
	case taken:
		return Takes
	case home || t.kinds&countryKinds != 0 || t.Worldwide:
		return Near
	}
	return Ignores
}

func (t *Target) fitCountry(s *entity.Subject, forms kindSet) Fit {
	switch anywhere := t.countries == nil; {
	case t.leavesOut(s.Country):
		return Ignores
	case t.converts(s) && (t.kinds&forms == 0 || t.kinds&cityKind != 0 && t.kinds&pointKinds != 0):
		return Converts
	case t.kinds&forms != 0 && (anywhere || t.reaches(s) || t.partners&forms != 0):
		return Takes
	case slices.Contains(t.countries, s.Country) || t.Worldwide && anywhere:
		return Among
	case anywhere && t.kinds&currencyKind != 0 && s.Currency != "" && !t.leavesOut(s.Currency):
		return Converts
	case t.reaches(s) || s.Country == "US" && anywhere: // markets are American unless they say otherwise
		return Near
	case !anywhere:
		return Conflicts
	}
	return Ignores
}

// reaches reports whether a country is one that a target keeps to, or a member of one.
func (t *Target) reaches(s *entity.Subject) bool {
	return slices.Contains(t.countries, s.Country) || s.InEU && slices.Contains(t.countries, "EU")
}

// fitCountries is for a group, or the whole world.
func (t *Target) fitCountries(s *entity.Subject, forms kindSet) Fit {
	switch world := s.Members == nil; {
	case t.countries != nil && slices.ContainsFunc(s.Members, func(member *entity.Subject) bool { return !t.reaches(member) }):
		return Conflicts
	case t.lists&forms != 0, world && t.Worldwide:
		return Takes
	case t.Worldwide:
		return Among
	case t.kinds&forms != 0, world && t.Home() == "" && t.required&(countryKinds|fredKind) == 0:
		return Near
	}
	return Ignores
}
