package entity

import (
	_ "embed"
	"iter"
	"strconv"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

//go:embed data/towns.txt
var townTable string

// hasTown reports whether a row of the table starts so.
func hasTown(prefix string) bool { return strings.HasPrefix(text.Seek(townTable, prefix), prefix) }

// towns yields the towns that some words name, the largest first, each with its thousands of people.
// Their name is as it was typed, which the API's geocoder takes with or without accents.
func (r *reader) towns(from, to int) iter.Seq2[*Subject, int] {
	return func(yield func(*Subject, int) bool) {
		key := r.phrase(from, to)
		for row := range text.Rows(text.Seek(townTable, key+"|")) {
			if row[0] != key {
				return
			}
			name := r.typed(from, to)
			if text.Key(name) != key { // a typo
				name = key
			} else if r.token(to-1).HasEnding("s") && r.isPlaced(from) && r.role(to) != text.Content {
				name += "'s" // St. John's
			}
			thousands, _ := strconv.Atoi(row[3])
			if !yield(newTown(cases.Title(language.English, cases.NoLower).String(name), row[1], row[2]), thousands) {
				return
			}
		}
	}
}

func newTown(name, area, point string) *Subject {
	return (&Subject{Class: City, Name: name}).with(Form{model.KindCity, name}).at(area, point)
}

// townIn returns the largest town that some words name in a state or country, or nil.
func (r *reader) townIn(from, to int, area *Subject) *Subject {
	for town := range r.towns(from, to) {
		if area.Holds(town) {
			return town
		}
	}
	return nil
}

// HasLargerNamesake reports whether the name of a US town would first be taken for one in another state.
func (s *Subject) HasLargerNamesake() bool {
	key := text.Key(s.Name)
	for row := range text.Rows(text.Seek(townTable, key+"|")) {
		if state, american := strings.CutPrefix(row[1], "US-"); row[0] != key || american {
			return row[0] == key && state != s.State
		}
	}
	return false
}
