package search

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
)

// An offer is a mention in the form that an input takes.
type offer struct {
	*mention
	values []string
}

// fillSubjects gives each input that has a kind the subjects of that kind.
func (f *filler) fillSubjects() {
	f.fillPlace()
	if f.doc.kinds&f.kinds == 0 {
		return
	}
	for _, p := range f.doc.inputs {
		switch p.Kind {
		case "", model.KindCity, model.KindLatitude, model.KindLongitude, model.KindAmount:
		default:
			if !f.sets(p) {
				f.fillKind(p)
			}
		}
	}
}

// fillPlace prefers a city's name to its coordinates, and an airport's code to both.
func (f *filler) fillPlace() {
	city := f.input(model.KindCity)
	geocodes := city != nil && f.input(model.KindLatitude) != nil // so it takes a town that no table has
	for i, w := range f.words[:f.typed] {
		if geocodes && !w.known && f.is(i-1, "in") && f.mentionAt(i) == nil && (i+1 == f.typed || f.words[i+1].known) {
			f.set(city, 1<<i, w.Text)
		}
	}
	for i := range f.mentions {
		m := &f.mentions[i]
		s := m.Is(entity.City, entity.Point, entity.Airport, entity.Place)
		if m.Class() == entity.Name && m.Guess && geocodes {
			f.set(city, m.words, f.nameOf(m))
		}
		if s == nil || f.suits(f.doc, s, 0) == conflicts || f.contradicted(s) && city == nil {
			continue
		}
		if s.Class == entity.Airport && f.doc.kinds&f.kindsOf(model.KindAirportIATA, model.KindAirportICAO) != 0 {
			continue
		}
		if name := s.As(model.KindCity); name != "" && f.set(city, m.words, name) {
			continue
		}
		if (city == nil || !f.has(city)) && f.set(f.input(model.KindLatitude), 0, s.As(model.KindLatitude)) {
			f.set(f.input(model.KindLongitude), m.words, s.As(model.KindLongitude))
		}
	}
}

// contradicted reports whether a city is followed by a state or country that the one in the tables is not in.
func (f *filler) contradicted(city *entity.Subject) bool {
	for i := range max(len(f.mentions)-1, 0) {
		if m, next := &f.mentions[i], &f.mentions[i+1]; next.From == m.To && city.Class == entity.City && slices.Contains(m.Subjects, city) {
			return next.Is(entity.State, entity.Country) != nil && !holds(next, city)
		}
	}
	return false
}

// holds reports whether a mention can be the state or country that a place lies in.
func holds(m *mention, place *entity.Subject) bool {
	return slices.ContainsFunc(m.Subjects, func(s *entity.Subject) bool {
		return s != place && (s.Class == entity.State && s.State == place.State || s.Class == entity.Country && s.Country == place.Country)
	})
}

func (f *filler) fillKind(p *model.Param) {
	offers := f.offers(p)
	if len(offers) == 0 {
		return
	}
	var partner *model.Param
	for _, other := range f.doc.inputs {
		if other.Partner && !p.Partner && other.Kind == p.Kind {
			partner = other
		}
	}
	if partner != nil {
		at := f.second(offers)
		if at >= 0 && f.set(partner, offers[at].words, offers[at].values...) {
			offers = slices.Delete(offers, at, at+1)
		}
	}
	var values []string
	var from wordSet
	for _, o := range offers {
		for _, value := range o.values {
			if !slices.Contains(values, value) {
				values = append(values, value)
			}
		}
		from |= o.words
	}
	f.set(p, from, values...)
}

// offers lists the unused mentions that an input can take.
func (f *filler) offers(p *model.Param) []offer {
	var offers []offer
	kind := f.kindBits[p.Kind]
	for i := range f.mentions {
		m := &f.mentions[i]
		at := slices.IndexFunc(m.kinds, func(set kinds) bool { return set&kind != 0 })
		if at < 0 || f.spent(m) {
			continue
		}
		s := m.Subjects[at]
		unsuited := f.suits(f.doc, s, m.kinds[at]) <= ignores || f.wrongSide(m, s, f.doc) ||
			s.Class == entity.Company && f.doc.forFunds && p.Kind == model.KindCIK
		needless := f.implicit(s) || f.placesAnother(m) && !f.used.has(m.From-1)
		if unsuited || needless {
			continue
		}
		o := offer{mention: m}
		for _, member := range s.Members {
			o.values = append(o.values, member.As(p.Kind))
		}
		if s.Members == nil {
			o.values = []string{cased(p, s.As(p.Kind))}
		}
		offers = append(offers, o)
	}
	return offers
}

// spent reports whether a mention went into an input. Two currencies can share a word, so they are told by their codes.
func (f *filler) spent(m *mention) bool {
	if m.Class() != entity.Currency || f.steered {
		return m.words&^f.used == 0
	}
	return slices.ContainsFunc(f.values, func(a assignment) bool { return slices.Contains(a.values, m.Subjects[0].As(model.KindCurrency)) })
}

// implicit reports whether a subject is the operation's own side of a pair.
func (f *filler) implicit(s *entity.Subject) bool {
	if len(f.doc.Countries) == 1 && f.doc.Countries[0] == s.Country && (s.Class == entity.Currency || s.Class == entity.Country) {
		return true
	}
	return s.Class == entity.Currency && f.isBase(f.doc, f.overlap, s)
}

// isBase reports whether an operation quotes everything in one currency, which its summary names.
func (q *query) isBase(d *doc, o *overlap, currency *entity.Subject) bool {
	named := slices.ContainsFunc(q.mentions, func(m mention) bool { return m.Subjects[0] == currency && o.in[inSummary].has(m.To-1) })
	return named && currency.Country != "US" && !slices.ContainsFunc(d.inputs, func(p *model.Param) bool {
		return slices.Contains(p.Schema.Enum, model.Literal(`"`+currency.As(model.KindCurrency)+`"`))
	})
}

// cased writes a currency in lower case for an input whose default is.
func cased(p *model.Param, value string) string {
	if sample := string(p.Schema.Default); p.Kind == model.KindCurrency && sample != strings.ToUpper(sample) {
		return strings.ToLower(value)
	}
	return value
}

// second finds the second party of a pair, by the word before it or else by its place; -1 if there is none.
func (f *filler) second(offers []offer) int {
	if len(offers) > 2 {
		return -1
	}
	if offers[0].Class() == entity.Currency && len(offers) == 2 {
		amount := func(o offer) bool {
			return slices.ContainsFunc(f.mentions, func(m mention) bool { return m.Class() == entity.Number && (m.To == o.From || m.From == o.From) })
		}
		if !amount(offers[0]) && (amount(offers[1]) || f.follows(offers[0].mention, "many", "to", "into") || f.follows(offers[1].mention, "per", "from")) {
			return 0
		}
		return 1
	}
	if f.isSecond(offers[0].mention) && (len(offers) == 1 && offers[0].Class() == entity.Country || len(offers) == 2 && !f.isSecond(offers[1].mention)) {
		return 0
	}
	if len(offers) == 2 && (offers[1].Class() != entity.City || f.isSecond(offers[1].mention)) {
		return 1
	}
	return -1
}
