package entity

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const (
	weather   text.List = "weather"
	toponyms  text.List = "toponym"
	particles text.List = "particle"
	unplaced  text.List = "unplaced"

	largeTown = 100 // thousands of people, from which a name means the town without a word to say so
)

// isPlaced reports whether a word follows one that introduces a place.
func (r *reader) isPlaced(i int) bool {
	return r.is(i-1, "in", "near", "around", "nearby") || r.is(i-1, "of") && r.is(i-2, "city", "town", "village", "port", "km", "miles") ||
		r.is(i-1, "by", "to") && r.is(i-2, "close", "closest", "nearest", "next") || r.is(i-1, "at", "for", "from", "of", "over", "by", "to", "into") && r.says(weather)
}

// withTown adds the town that some words name to their other readings, if the words around them point to a place.
func (r *reader) withTown(readings []*Subject, from, to int) []*Subject {
	known := &Entity{Readings: readings}
	if known.Is(City, Country, State, Group, Globe, Airport) != nil || to == from+1 && r.isNoPlace(from) && (!r.isCapital(from) || r.isJoined(to) || r.areaAfter(from, to) == nil) {
		return readings
	}
	for town, thousands := range r.towns(from, to) {
		ordinary := true
		for i := from; i < to; i++ {
			ordinary = ordinary && (r.isEnglish(i) || r.Known.Has(i) && r.token(i).IsUpper())
		}
		large, placed, outdoors := thousands >= largeTown, r.isPlaced(from), r.says(weather)
		capital := r.isCapital(from) && !r.startsSentence(from)
		switch region := known.Is(Region); {
		case region != nil && region.Country != town.Country && (region.Country != "" || !large) && r.areaAfter(from, to) == nil:
			return readings
		case r.areaAfter(from, to) != nil, outdoors && (placed && (!ordinary || large || capital || to > from+1 || r.word(to) == "") || weather.Has(r.word(to)) && (large || !ordinary)):
			return append([]*Subject{town}, readings...)
		case readings == nil && (!ordinary && (placed || outdoors || large && !r.Known.Has(from)) || large && capital && placed):
			return []*Subject{town}
		}
		break
	}
	return readings
}

func (r *reader) isNoPlace(i int) bool {
	key := r.word(i)
	return r.role(i) == text.Stop || weather.Has(key) || unplaced.Has(key) || r.month(i) > 0 || weekday(key) >= 0 || UnitOf(key) != 0 || seasons.Has(key)
}

// areaAfter returns the state or country that follows some words, if it has a town of that name.
func (r *reader) areaAfter(from, at int) *Subject {
	areas := []*Subject{r.states[strings.ToUpper(r.word(at))]}
	if r.role(at) == text.Stop && !r.token(at).IsUpper() && r.word(at+1) != "" && !weather.Has(r.word(at+1)) && r.isJoined(at) { // in, or, me
		areas = nil
	}
	for to := at + 1; to <= at+2; to++ {
		for _, e := range r.names[r.phrase(at, to)] {
			if e.style == asName {
				areas = append(areas, e.subject)
			}
		}
	}
	for _, area := range areas {
		if area != nil && (area.Class == State || area.Class == Country && !r.isJoined(at)) && r.townIn(from, at, area) != nil {
			return area
		}
	}
	return nil
}

// stateCode returns the state whose postal code a word is, if it stands where one would: "Austin, TX" or "in TX".
func (r *reader) stateCode(i int) *Subject {
	t := r.token(i)
	if len(t.Text) != 2 || i == 0 || t.Before == "-" {
		return nil
	}
	state, town := r.states[strings.ToUpper(t.Key)], r.at(i-1)
	upper, comma, last := t.IsUpper() && !r.caseless, strings.Contains(t.Before, ","), r.role(i+1) != text.Content
	plain := r.role(i) != text.Stop
	switch {
	case state == nil:
		return nil
	case town.Is(City, State, Country) != nil && r.areaAfter(town.From, i) == state,
		town.Is(City) != nil && (upper || plain && (comma || last)),
		town == nil && r.says(weather) && !r.isPlaced(i) && !r.isNoPlace(i-1) && (comma && (upper || plain && last) || upper && r.isCapital(i-1) || plain && last && !r.isEnglish(i-1) && !t.IsCapital()),
		town == nil && upper && comma && r.isCapital(i-1) && !r.token(i-1).IsUpper() && r.names[t.Key] == nil,
		r.is(i-1, "in", "for") && (upper || plain && last) && t.Key != "la" && (r.names[t.Key] == nil || r.says(weather) || r.is(i-1, "in") && !r.says(shares) && !r.says(finances)):
		return state
	}
	return nil
}

// readPlace takes the words after "in" or "near" for one place, unless the tables have them as one.
// "Kings Valley" is then a town to look up, and "Santa Cruz del Norte" is not Santa Cruz.
func (r *reader) readPlace(from int) {
	if !r.isPlaced(from) {
		return
	}
	to, novel := from, r.says(weather) && (r.isCapital(from) || r.is(from-1, "in"))
	for ; r.inPlace(from, to) || to > from && r.joinsPlace(from, to); to++ {
		novel = novel || r.at(to) == nil && !r.Known.Has(to) && (r.isCapital(to) || !r.isEnglish(to))
	}
	for area := r.at(to - 1); area.Is(State, Country) != nil && area.From > from; area = r.at(to - 1) {
		to = area.From
	}
	if e := r.at(from); e != nil && e.To >= to {
		e.Located = to > from
	} else if to > from && novel {
		r.guess(Name, from, to).Located = true
	}
}

func (r *reader) inPlace(from, i int) bool {
	e, outdoors := r.at(i), r.says(weather)
	accented := len(r.token(i).Text) > len(r.word(i)) && !r.token(i).IsUpper()
	switch {
	case r.word(i) == "" || i > from && !r.isJoined(i) && (e == nil || e.From == i):
		return false
	case e != nil:
		return e.Is(Time, Number, Point, Identifier, Party, Globe) == nil &&
			(e.Is(City, State, Country, Region) != nil || outdoors && (r.isCapital(i) || e.Is(Currency, Coin, Commodity) != nil && i > from))
	case accented || i > from && r.token(i).Before == "-":
		return true
	case r.taken.Has(i) || r.isNoPlace(i) || r.isFigure(i):
		return false
	case r.isCapital(from):
		return r.isCapital(i) && (!r.acronyms[r.word(i)] || !r.token(i).IsUpper())
	case outdoors && toponyms.Has(r.word(i)):
		return i > from && r.at(i-1).Is(State, Country) == nil || r.isJoined(i+1) && r.inPlace(from, i+1)
	case outdoors && i > from && (!r.isEnglish(i) && len(r.word(i)) <= 4 || r.at(from) == nil && r.role(i) == text.Content && r.word(i+1) == ""):
		return true
	}
	return r.role(i) == text.Content && !r.Known.Has(i) && (r.at(i-1) == nil || !r.isEnglish(i))
}

// joinsPlace reports whether a small word stands inside the name of a place, as in "Sapucaia do Sul".
func (r *reader) joinsPlace(from, i int) bool {
	if !particles.Has(r.key(i)) || !r.isJoined(i) {
		return false
	}
	return r.inPlace(from, i+1) && (r.at(i+1) == nil || !r.is(i, "and", "of")) && (r.isCapital(i+1) || !r.isEnglish(i+1)) || !r.is(i, "and", "of") && particles.Has(r.key(i+1))
}

// placeTowns joins each town to the state or country that follows it, and chooses the namesake that lies there.
func (r *reader) placeTowns() {
	for at := 0; at+1 < len(r.entities); at++ {
		town, next := r.entities[at], r.entities[at+1]
		adjacent := next.From == town.To || next.From == town.To+1 && r.is(town.To, "in")
		if !adjacent || next.Is(State, Country, Region) == nil || next.Bank || !r.placeTown(town, next) {
			continue
		}
		town.To, town.Text = next.To, r.typed(town.From, next.To)
		r.remove(next)
		at-- // "Portland, Maine, USA"
	}
}

func (r *reader) placeTown(town, next *Entity) bool {
	areas := slices.DeleteFunc(slices.Clone(next.Readings), func(s *Subject) bool {
		return s.Country == "" || s.Class != State && s.Class != Country && s.Class != Region
	})
	for _, area := range areas {
		found := town.Is(City, Airport)
		if town.Within != nil {
			return area.Holds(town.Within)
		}
		if found == nil || !area.Holds(found) {
			found = r.townIn(town.From, town.To, area)
		}
		if found != nil && (town.Is(Country, State) == nil || area.Class == State) {
			town.Readings, town.Within, town.Guess = []*Subject{found}, area, false
			return true
		}
	}
	if len(areas) == 0 || town.Is(City, Name) == nil || town.Is(Country) != nil || !town.Located && !r.says(weather) {
		return false
	}
	town.Readings = []*Subject{{Class: Name, Name: town.Text, Country: areas[0].Country, State: areas[0].State}}
	town.Within, town.Located, town.Guess, town.Ambiguous = areas[0], true, true, len(areas) > 1
	return true
}

// settleStates keeps one reading of a name that a country and a state share, if the rest of the text points to one.
func (r *reader) settleStates() {
	for _, e := range r.entities {
		country, state := e.Is(Country), e.Is(State)
		if country == nil || state == nil {
			continue
		}
		american, foreign := r.saysAny("state", "county", "counties"), r.saysAny("country", "republic")
		for _, other := range r.entities {
			if s := other.Subject(); other != e && s.Country != "" {
				inside := s.Country == "US" && (s.Class != Country || other.From == e.To)
				american, foreign = american || inside && s.Class != Currency, foreign || s.Country != "US"
			}
		}
		switch {
		case american == foreign:
			e.Ambiguous = true
		case american:
			e.Readings = []*Subject{state}
		default:
			e.Readings = []*Subject{country}
		}
	}
}
