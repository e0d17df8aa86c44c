package entity

import (
	"embed"
	"fmt"
	"iter"
	"slices"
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
		names:    make([]entry, 0, 4600),
		domestic: wordSet("domestic"), ordinary: wordSet("ordinary"), acronyms: wordSet("acronyms"),
		countries: map[string]*Subject{}, states: map[string]*Subject{}, nouns: map[string]Class{},
		implied: map[string][2][]string{},
	}
	for row := range rows("plain") {
		a.add(nil, asName, words.Items(row[0])...)
	}
	a.loadCountries()
	a.loadPlaces()
	a.loadSecurities()
	a.loadMoney()
	a.loadCodeLists()
	a.sortNames()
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
		if key := words.Key(phrase); key != "" && (how < asCode || !a.acronyms[key]) {
			a.names = append(a.names, entry{key, s, how})
		}
	}
}

func (a *Atlas) sortNames() {
	slices.SortStableFunc(a.names, func(x, y entry) int { return strings.Compare(x.key, y.key) })
	a.spelled = make([]string, 0, len(a.names))
	for _, e := range a.names {
		if e.subject != nil && e.style < asCode {
			a.spelled = slices.AppendSeq(a.spelled, strings.SplitSeq(e.key, " "))
		}
	}
	slices.Sort(a.spelled)
	a.spelled = slices.Compact(a.spelled)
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
			s.with(Form{model.KindCountryISO2, code}, Form{model.KindCountryISO2Lower, strings.ToLower(code)},
				Form{model.KindCountryISO3, region.ISO3()}, Form{model.KindCountryM49, fmt.Sprint(region.M49())},
				Form{model.KindCountryName, s.Name}, Form{model.KindCountrySlug, strings.ReplaceAll(words.Key(s.Name), " ", "_")})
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
		s.with(Form{model.KindUSState, row[0]}, Form{model.KindUSStateFIPS, row[1]}, Form{model.KindUSStateName, s.Name})
	}
	for row := range rows("cities") {
		a.locate(a.named(City, row[0]), row).with(Form{model.KindCity, words.Items(row[0])[0]})
	}
	for row := range rows("airports") {
		s := a.locate(a.named(Airport, row[0]), row)
		a.add(s, asCapital, strings.Fields(row[3])...)
	}
	for row := range rows("places") {
		a.locate(a.named(Place, row[0]), row)
	}
}

// locate reads the cells that cities, airports and places share.
func (a *Atlas) locate(s *Subject, row [6]string) *Subject {
	s.Country, s.State, _ = strings.Cut(row[1], "-")
	latitude, longitude, _ := strings.Cut(row[2], " ")
	iata, icao, _ := strings.Cut(row[3], " ")
	return s.with(Form{model.KindLatitude, latitude}, Form{model.KindLongitude, longitude},
		Form{model.KindAirportIATA, iata}, Form{model.KindAirportICAO, icao})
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
			s.with(Form{model.KindTicker, row[0]}, Form{model.KindCIK, row[2]}, Form{model.KindCUSIP, row[3]})
			if table.class != Index {
				a.add(s, asCode, row[0])
			}
		}
	}
}

func (a *Atlas) loadMoney() {
	for row := range rows("coins") {
		s := a.named(Coin, row[2]).with(Form{model.KindCoin, row[0]}, Form{model.KindCoinSymbol, strings.ToLower(row[1])})
		a.add(s, asCode, row[1])
	}
	for row := range rows("currencies") {
		s := a.named(Currency, row[2]).with(Form{model.KindCurrency, row[0]})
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
