package bind

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/query"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const (
	// capital is the customary value of a city that may stand for its country or state.
	capital = "capital"
	// nearKm is how far the box around a point reaches, unless the question says.
	nearKm      = 100
	kmPerDegree = 111.2
)

var kmPerUnit = map[string]float64{"km": 1, "kilometer": 1, "mile": 1.609, "mi": 1.609, "meter": 0.001, "m": 0.001}

// bindPlace gives a target the place that a question names, as a town, a point, a circle or a box.
func (b *binder) bindPlace() {
	if b.t.kinds&(cityKind|pointKinds) == 0 {
		return
	}
	var towns []*Subject
	for i := range b.q.Subjects {
		s := &b.q.Subjects[i]
		town := s.Is(entity.City, entity.Airport, entity.Point, entity.Region, entity.Name) != nil && s.kinds[len(s.kinds)-1]|s.kinds[0] != 0
		if town && (s.Class() != entity.Name || s.Located && !s.Ambiguous) && b.q.Fit(s, b.t) > Searches {
			towns = append(towns, s)
		}
	}
	if b.placed = b.bindTowns(towns); b.placed {
		return
	}
	for i := range b.q.Subjects {
		s := &b.q.Subjects[i]
		if area := s.Is(entity.Country, entity.State); area != nil && towns == nil && !s.Ambiguous && !s.Bank && b.q.Fit(s, b.t) == Converts && b.t.converts(area) {
			b.placed = b.placed || b.bindArea(area, s.Tokens())
		}
	}
}

func (b *binder) bindTowns(towns []*Subject) bool {
	if towns == nil {
		return false
	}
	var names []string
	var from text.Set
	for _, s := range towns {
		if town := s.Is(entity.City); town != nil && s.Within == nil && !s.second && !slices.Contains(names, town.Name) {
			names, from = append(names, town.Name), from|s.Tokens()
		}
	}
	if city := b.t.input(model.KindCity); len(names) > 1 && city != nil {
		return b.setAll(city, from, names...)
	}
	s := towns[0]
	return b.bindTown(s.Is(entity.City, entity.Airport, entity.Point, entity.Region, entity.Name), s.Within, s.Tokens())
}

// bindTown prefers a town's name to its coordinates, unless its state or province would be lost with the name.
func (b *binder) bindTown(town, within *entity.Subject, from text.Set) bool {
	city, state, country := b.t.input(model.KindCity), b.t.input(model.KindUSState), b.t.input(model.KindCountryISO2)
	if b.t.kinds&airportKinds != 0 && town.As(model.KindAirportIATA) != "" && (city == nil || town.Class == entity.Airport) {
		return false // its code says it better
	}
	name := town.As(model.KindCity)
	if town.Class == entity.Name {
		name = town.Name
	}
	byName := func() bool {
		switch {
		case name == "" || !b.set(city, from, name):
			return false
		case within == nil || b.isGiven(city):
			return true
		case within.Class == entity.State && state != nil:
			return b.set(state, 0, town.State)
		}
		// Without coordinates the target searches for the name, and its reply tells namesakes apart.
		return (within.Class == entity.Country || b.t.kinds&pointKinds == 0) && (b.t.Home() == town.Country || b.set(country, 0, town.Country))
	}
	return b.together(byName) || !b.isGiven(city) && b.together(func() bool { return b.bindPoint(town, from) })
}

func (b *binder) bindPoint(place *entity.Subject, from text.Set) bool {
	latitude, err := strconv.ParseFloat(place.As(model.KindLatitude), 64)
	longitude, _ := strconv.ParseFloat(place.As(model.KindLongitude), 64)
	if err != nil {
		return false
	}
	km, stated := b.distance()
	if b.t.input(model.KindLatitude) == nil {
		if stated == 0 {
			km = nearKm
			b.assume("within about %d km of %s", nearKm, place.Name)
		}
		north := km / kmPerDegree
		east := north / math.Max(0.1, math.Cos(latitude*math.Pi/180))
		return b.setBox(from|stated, &entity.Area{South: latitude - north, North: latitude + north, West: longitude - east, East: longitude + east})
	}
	if !b.setPoint(from, latitude, longitude) {
		return false
	}
	if radius := b.t.input(model.KindRadiusKm); stated != 0 {
		_ = b.set(radius, stated, rounded(km, 0)) || b.set(b.t.input(model.KindRadiusM), stated, rounded(1000*km, 0))
	} else if radius != nil && radius.Customary != "" && b.set(radius, 0, radius.Customary) {
		b.assume("within %s km of %s", radius.Customary, place.Name)
	}
	return true
}

// distance finds "within 50 km" or "20 miles".
func (b *binder) distance() (km float64, from text.Set) {
	for _, e := range b.q.Entities {
		if e.Class() != entity.Number || e.Ambiguous || b.q.Is(e.To+1, "deep") || slices.ContainsFunc(b.q.Bounds, func(bound query.Bound) bool { return bound.Number == e && bound.Kind == model.KindAtLeast }) {
			continue
		}
		if factor := kmPerUnit[e.Unit]; factor > 0 && e.Value >= 10 {
			return factor * e.Value, e.Tokens()
		} else if factor := kmPerUnit[text.Term(b.q.Key(e.To))]; factor > 0 {
			return factor * e.Value, text.Span(e.From, e.To+1)
		}
	}
	return 0, 0
}

// bindArea gives a country or state as a box, as a circle or by its capital.
func (b *binder) bindArea(s *entity.Subject, from text.Set) bool {
	a := s.Area
	return b.together(func() bool {
		switch radius := b.t.input(model.KindRadiusKm); {
		case b.setBox(from, a):
			b.assume("a box around %s, which takes in parts of its neighbors", s.Name)
		case radius != nil && b.setPoint(from, (a.South+a.North)/2, (a.West+a.East)/2):
			b.assume("a circle around %s, which takes in parts of its neighbors", s.Name)
			return b.set(radius, 0, rounded(a.RadiusKm, 0))
		default:
			b.assume("%s, the capital, stands for %s", a.Capital.Name, s.Name)
			if s.Class == entity.State && b.t.input(model.KindUSState) == nil && !a.Capital.HasLargerNamesake() {
				s = entity.Named("United States")[0]
			}
			return b.bindTown(a.Capital, s, from)
		}
		return true
	})
}

func (b *binder) setPoint(from text.Set, latitude, longitude float64) bool {
	return b.set(b.t.input(model.KindLatitude), from, rounded(latitude, 6)) && b.set(b.t.input(model.KindLongitude), 0, rounded(longitude, 6))
}

func (b *binder) setBox(from text.Set, a *entity.Area) bool {
	west, south, east, north := rounded(max(a.West, -180), 2), rounded(max(a.South, -90), 2), rounded(min(a.East, 180), 2), rounded(min(a.North, 90), 2)
	return b.set(b.t.input(model.KindBox), from, strings.Join([]string{west, south, east, north}, ",")) ||
		b.set(b.t.input(model.KindSouth), from, south) && b.set(b.t.input(model.KindNorth), 0, north) &&
			b.set(b.t.input(model.KindWest), 0, west) && b.set(b.t.input(model.KindEast), 0, east)
}

func rounded(value float64, decimals int) string {
	scale := math.Pow10(decimals)
	return entity.FormatNumber(math.Round(value*scale) / scale)
}

func (b *binder) assume(format string, args ...any) {
	b.Assumed = append(b.Assumed, fmt.Sprintf(format, args...))
}
