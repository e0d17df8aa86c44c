// Package entity recognises what a question is about: countries, companies, coins, places, identifiers and periods.
// What it knows is in the tables under data/. It knows nothing of operations.
package entity

import (
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// A Class is a sort of subject. Its value reads well after "the".
type Class string

// The classes.
const (
	Country    Class = "country"
	Group      Class = "group of countries"
	Globe      Class = "scope" // the whole world, or countries side by side
	State      Class = "US state"
	City       Class = "city"
	Airport    Class = "airport"
	Point      Class = "point"
	Place      Class = "place" // a sea, strait, river or region
	Company    Class = "company"
	Fund       Class = "fund"
	Index      Class = "index"
	Manager    Class = "fund manager"
	Coin       Class = "coin"
	Currency   Class = "currency"
	Commodity  Class = "commodity"
	Identifier Class = "identifier"
	Name       Class = "name" // a proper noun that no table has, or quoted text
	Number     Class = "number"
	Time       Class = "period"
)

// A Subject is something that a question can be about.
type Subject struct {
	Class   Class
	Name    string
	Country string     // ISO-2 code of the country that it is or lies in; EU for the European Union and the euro area
	State   string     // postal code of the US state that it is or lies in
	InEU    bool       // of a country
	Members []*Subject // of a group
	Forms   []Form
}

// A Form is a subject as parameters of one kind take it.
type Form struct {
	Kind  model.Kind
	Value string
}

// As returns the subject as a parameter of that kind takes it, or "".
func (s *Subject) As(kind model.Kind) string {
	for _, f := range s.Forms {
		if f.Kind == kind {
			return f.Value
		}
	}
	return ""
}

// with adds the forms that have a value.
func (s *Subject) with(forms ...Form) *Subject {
	s.Forms = append(s.Forms, slices.DeleteFunc(forms, func(f Form) bool { return f.Value == "" })...)
	return s
}

// A Mention is a run of a question's words that stands for a subject.
type Mention struct {
	From, To int        // the words, as a half-open range
	Text     string     // as typed
	Subjects []*Subject // its readings, the likeliest first
	Bank     bool       // it names a country by its central bank
	Guess    bool       // it is read by its looks alone
	Period   Period     // of the class Time
}

// Class returns the class of the likeliest reading.
func (m *Mention) Class() Class { return m.Subjects[0].Class }

// Is returns the first reading of one of the classes, or nil.
func (m *Mention) Is(classes ...Class) *Subject {
	for _, s := range m.Subjects {
		if slices.Contains(classes, s.Class) {
			return s
		}
	}
	return nil
}

// An Atlas holds the tables. It is safe for concurrent use.
type Atlas struct {
	series    []model.Value
	units     []string // by series
	codeLists []codeList
	members   map[string][]string
	names     []entry  // sorted by key
	spelled   []string // sorted: the words of names, which a slip may be corrected to
	domestic  map[string]bool
	ordinary  map[string]bool
	acronyms  map[string]bool
	countries map[string]*Subject
	states    map[string]*Subject
	nouns     map[string]Class
	implied   map[string][2][]string
}

type entry struct {
	key     string   // a folded phrase
	subject *Subject // nil if the phrase holds a name but does not mean it
	style   style
}

// A style says how a phrase has to be typed to count.
type style uint8

const (
	asName    style = iota // in any case, unless it is an ordinary word too
	asBank                 // likewise
	asCode                 // in capitals, unless it is long and no ordinary word
	asCapital              // in capitals
)

// from returns the names from a key on.
func (a *Atlas) from(key string) []entry {
	return a.names[sort.Search(len(a.names), func(i int) bool { return a.names[i].key >= key }):]
}

// entries returns the readings of a folded phrase, the likeliest first.
func (a *Atlas) entries(key string) []entry {
	rest, n := a.from(key), 0
	for n < len(rest) && rest[n].key == key {
		n++
	}
	return rest[:n]
}

func (a *Atlas) isName(key string) bool {
	found := a.entries(key)
	return len(found) > 0 && found[0].subject != nil
}

// startsName reports whether a longer name begins with a folded phrase.
func (a *Atlas) startsName(key string) bool {
	key += " "
	rest := a.from(key)
	return len(rest) > 0 && strings.HasPrefix(rest[0].key, key)
}

// Named returns the subjects that a phrase is a name or code of.
func (a *Atlas) Named(phrase string) []*Subject {
	var subjects []*Subject
	for _, e := range a.entries(string(words.AppendKey(make([]byte, 0, 64), phrase))) {
		if e.subject != nil && (e.style == asName || e.style == asCode && phrase == strings.ToUpper(phrase)) && !slices.Contains(subjects, e.subject) {
			subjects = append(subjects, e.subject)
		}
	}
	return subjects
}

// ClassOf returns the class that a word is the noun for, or "".
func (a *Atlas) ClassOf(word string) Class {
	return a.nouns[string(words.AppendFold(make([]byte, 0, 32), word))]
}

// Spells reports whether a folded word is part of a name.
func (a *Atlas) Spells(word []byte) bool {
	at := sort.Search(len(a.spelled), func(i int) bool { return a.spelled[i] >= string(word) })
	return at < len(a.spelled) && a.spelled[at] == string(word)
}

// Knows reports whether any table has the folded word.
func (a *Atlas) Knows(word string) bool {
	return a.Spells([]byte(word)) || a.isName(word) || a.startsName(word) || a.ordinary[word] || a.acronyms[word]
}

// Implied returns the words that go without saying beside a mention: always, and when there are no others.
func (a *Atlas) Implied(m *Mention, today time.Time) (always, alone []string) {
	key := string(m.Class())
	if forms := m.Subjects[0].Forms; m.Class() == Identifier && forms != nil {
		key = string(forms[0].Kind)
	} else if m.Bank {
		key = "bank"
	} else if p := m.Period; p.Shape == Ahead || p.First.After(today) {
		key = "future"
	} else if p.Shape == Since || p.Shape == Back || p.Last.Before(today) && (p.Shape == Dated || p.Shape == Relative && p.Unit != Month && p.Unit != Quarter) {
		key = "past"
	}
	return a.implied[key][0], a.implied[key][1]
}
