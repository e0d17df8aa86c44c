package world

import (
	"embed"
	"fmt"
	"iter"
	"strings"

	"golang.org/x/text/language"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

//go:embed data/*.txt
var tables embed.FS

// Load reads the tables. Where two share a name, the earlier gives the likelier reading.
func Load() *Atlas {
	a := &Atlas{
		names: make(map[string][]entry, 6000), longest: make(map[string]int, 4500), spelled: make(map[string]bool, 4000),
		ordinary: wordSet("ordinary"), acronyms: wordSet("acronyms"),
		countries: map[string]*Subject{}, states: map[string]*Subject{}, nouns: map[string]Class{},
		implied: map[string][2][]string{},
	}
	a.loadCountries()
	a.loadPlaces()
	a.loadSecurities()
	a.loadMoney()
	a.loadCodeLists()
	for row := range rows("plain") {
		a.add(nil, asName, words.Items(row[0])...)
	}
	for row := range rows("nouns") {
		for noun := range strings.FieldsSeq(row[1]) {
			a.nouns[noun] = Class(row[0])
		}
	}
	for row := range rows("implied") {
		a.implied[row[0]] = [2][]string{strings.Fields(row[1]), strings.Fields(row[2])}
	}
	return a
}

// rows yields the cells of each row of a table, with "" for those left out.
func rows(name string) iter.Seq[[6]string] {
	return func(yield func([6]string) bool) {
		text, err := tables.ReadFile("data/" + name + ".txt")
		if err != nil {
			panic(err) // embedded, so the name is wrong
		}
		for line := range words.Rows(string(text)) {
			var row [6]string
			for i := range row {
				row[i], line, _ = strings.Cut(line, "|")
			}
			if !yield(row) {
				return
			}
		}
	}
}

func wordSet(name string) map[string]bool {
	set := map[string]bool{}
	for row := range rows(name) {
		for word := range strings.FieldsSeq(row[0]) {
			set[words.Fold(word)] = true
		}
	}
	return set
}

func (a *Atlas) add(s *Subject, how style, phrases ...string) {
	for _, phrase := range phrases {
		key := words.Key(phrase)
		if key == "" || how >= asCode && a.acronyms[key] {
			continue
		}
		first, _, _ := strings.Cut(key, " ")
		a.longest[first] = max(a.longest[first], strings.Count(key, " ")+1)
		if s == nil {
			a.names[key] = nil
			continue
		}
		a.names[key] = append(a.names[key], entry{s, how})
		if how < asCode {
			for word := range strings.SplitSeq(key, " ") {
				a.spelled[word] = true
			}
		}
	}
}

// named adds a subject under a list of names, of which the first is its own.
func (a *Atlas) named(class Class, list string) *Subject {
	names := words.Items(list)
	s := &Subject{Class: class, Name: names[0]}
	a.add(s, asName, names...)
	return s
}

func (a *Atlas) loadCountries() {
	for row := range rows("countries") {
		code, s := row[0], a.named(Country, row[1])
		s.Country, a.countries[code] = code, s
		a.add(s, asBank, words.Items(row[2])...)
		if region := language.MustParseRegion(code); region.IsCountry() {
			s.with(model.KindCountryISO2, code).with(model.KindCountryISO2Lower, strings.ToLower(code)).
				with(model.KindCountryISO3, region.ISO3()).with(model.KindCountryM49, fmt.Sprint(region.M49())).
				with(model.KindCountryName, s.Name).with(model.KindCountrySlug, strings.ReplaceAll(words.Key(s.Name), " ", "_"))
			a.add(s, asCapital, region.ISO3())
		}
	}
	for row := range rows("groups") {
		var members []*Subject
		for code := range strings.FieldsSeq(row[1]) {
			members = append(members, a.countries[code])
		}
		switch row[0] {
		case "EU":
			for _, member := range members {
				member.InEU = true
			}
		default:
			a.named(Group, row[0]).Members = members
		}
	}
	for row := range rows("globe") {
		a.named(Globe, row[0])
	}
}

func (a *Atlas) loadPlaces() {
	for row := range rows("states") {
		s := a.named(State, row[2])
		s.Country, s.State, a.states[row[0]] = "US", row[0], s
		s.with(model.KindUSState, row[0]).with(model.KindUSStateFIPS, row[1]).with(model.KindUSStateName, s.Name)
	}
	for row := range rows("cities") {
		a.locate(a.named(City, row[0]), row).with(model.KindCity, words.Items(row[0])[0])
	}
	for row := range rows("airports") {
		s := a.locate(a.named(Airport, row[0]), row)
		a.add(s, asCapital, strings.Fields(row[3])...)
	}
	for row := range rows("places") {
		a.named(Place, row[0]).Country = row[1]
	}
}

// locate reads the cells that cities and airports share.
func (a *Atlas) locate(s *Subject, row [6]string) *Subject {
	s.Country, s.State, _ = strings.Cut(row[1], "-")
	latitude, longitude, _ := strings.Cut(row[2], " ")
	iata, icao, _ := strings.Cut(row[3], " ")
	return s.with(model.KindLatitude, latitude).with(model.KindLongitude, longitude).
		with(model.KindAirportIATA, iata).with(model.KindAirportICAO, icao)
}

func (a *Atlas) loadSecurities() {
	for _, table := range []struct {
		name  string
		class Class
	}{{"companies", Company}, {"funds", Fund}, {"indices", Index}, {"managers", Manager}} {
		for row := range rows(table.name) {
			s := &Subject{Class: table.class, Name: row[0]}
			if row[1] != "" {
				s = a.named(table.class, row[1])
			}
			s.with(model.KindTicker, row[0]).with(model.KindCIK, row[2]).with(model.KindCUSIP, row[3])
			if table.class != Index {
				a.add(s, asCode, row[0])
			}
		}
	}
}

func (a *Atlas) loadMoney() {
	for row := range rows("coins") {
		s := a.named(Coin, row[2]).with(model.KindCoin, row[0]).with(model.KindCoinSymbol, strings.ToLower(row[1]))
		a.add(s, asCode, row[1])
	}
	for row := range rows("currencies") {
		s := a.named(Currency, row[2]).with(model.KindCurrency, row[0])
		s.Country = row[1]
		a.add(s, asCode, row[0])
		for _, name := range words.Items(row[2]) {
			a.add(s, asName, name+"s")
		}
	}
	for row := range rows("commodities") {
		a.named(Commodity, row[0])
	}
}
