// Package bind fills the inputs of an operation from a question, and says what is missing and what is left unused.
package bind

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/index"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/query"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// A Target is what a question can be bound to: an operation, or one macro series of an operation.
type Target struct {
	*model.Operation
	Series *model.MacroKey

	inputs     []input  // parameters, then the properties of the body
	countries  []string // that it keeps to
	members    []string // the countries or currencies that its institution keeps to
	domestic   bool     // it knows only US listings
	takesPairs bool     // its note shows that a ticker may be a pair of currencies
	reach      reach
	listed     []listing
	places     []*entity.Subject // that it is about: a strait in its id, or those in the title of a series beside its country

	kinds, required, partners, lists kindSet
}

type input struct {
	*model.Param
	kind   kindSet
	known  []model.Value    // the note's values, and the rest of the code lists that they are from
	finder *model.Operation // that looks its values up
}

// A listing is a known value of an input that stands for a subject.
type listing struct {
	subject      *entity.Subject
	input, value int
}

// pairEnding makes a ticker of two currency codes, as in EURUSD=X.
const pairEnding = "=X"

// Targets returns one for each operation, in order, and then one for each macro series.
func Targets(catalog *model.Catalog) []Target {
	finders := map[string]*model.Operation{}
	var keys []*model.MacroKey
	for _, op := range catalog.Operations {
		for _, found := range op.Finds {
			finders[found] = op
		}
		for i, key := range op.MacroKeys {
			if !slices.ContainsFunc(keys, func(other *model.MacroKey) bool { return other.Key == key.Key }) {
				keys = append(keys, &op.MacroKeys[i])
			}
		}
	}
	lists := readCodeLists()
	targets := make([]Target, len(catalog.Operations), len(catalog.Operations)+len(keys))
	for i, op := range catalog.Operations {
		targets[i] = newTarget(op, lists, finders)
	}
	if at := slices.IndexFunc(targets, func(t Target) bool { return t.input(model.KindMacroSection) != nil }); at >= 0 {
		for _, key := range keys {
			targets = append(targets, targets[at].forSeries(key))
		}
	}
	return targets
}

func newTarget(op *model.Operation, lists *codeLists, finders map[string]*model.Operation) Target {
	t := Target{Operation: op, countries: op.Countries, reach: reach{since: op.Returns.Covers.Since}}
	if op.Returns.Covers.Span == model.History {
		_, t.reach.frequency = query.FindFrequency(text.Tokenize(op.Summary), 0)
	}
	if len(op.Institutions) == 1 {
		_, acronym, _ := strings.Cut(strings.TrimSuffix(op.Institutions[0], ")"), " (")
		t.members, t.domestic = strings.Fields(lists.members[acronym]), text.Listed("domestic", acronym)
	}
	for word := range strings.SplitSeq(op.ID, "_") {
		if region := (&entity.Entity{Readings: entity.Named(word)}).Is(entity.Region); region != nil && region.Forms != nil {
			t.places = append(t.places, region)
		}
	}
	body := cmp.Or(op.Body, &model.Schema{}).Properties
	t.inputs = make([]input, 0, len(op.Params)+len(body))
	for _, params := range []model.Params{op.Params, body} {
		for i := range params {
			p := &params[i]
			t.add(input{p, kindsOf(p.Kind), lists.valuesOf(op, p), cmp.Or(finders[string(p.Kind)], finders[p.Name])})
		}
	}
	if count := t.input(model.KindCount); count != nil && t.kinds&tickerKind != 0 {
		t.reach.frequency = entity.UnitOf(count.Unit)
	}
	return t
}

func (t *Target) add(in input) {
	t.kinds |= in.kind
	if in.Required {
		t.required |= in.kind
	}
	if in.Partner {
		t.partners |= in.kind
	}
	if in.takesList() {
		t.lists |= in.kind
	}
	for at, value := range in.known {
		t.takesPairs = t.takesPairs || strings.HasSuffix(value.Value, pairEnding)
		for _, phrase := range value.Phrases {
			for _, subject := range entity.Named(phrase) {
				if l := (listing{subject, len(t.inputs), at}); !slices.Contains(t.listed, l) {
					t.listed = append(t.listed, l)
				}
			}
		}
	}
	t.inputs = append(t.inputs, in)
}

// forSeries narrows a target to one series. Its country is the one that its title opens with, since keys under us/
// also hold world prices and some foreign series.
func (t Target) forSeries(key *model.MacroKey) Target {
	country, _, _ := strings.Cut(key.Key, "/")
	t.Series, t.listed, t.countries = key, nil, []string{strings.ToUpper(country)}
	t.kinds, t.required, t.reach = t.kinds&^countryKinds, 0, reach{entity.FrequencyOf(key.Freq), key.Since}
	tokens := text.Tokenize(headline(key.Title))
	for from := 0; from < len(tokens); from++ {
		for to := min(from+4, len(tokens)); to > from && tokens[from].IsCapital(); to-- {
			named := &entity.Entity{Readings: entity.Named(key.Title[tokens[from].Start:tokens[to-1].End])}
			if named.Readings == nil && !entity.IsPlain(key.Title[tokens[from].Start:tokens[to-1].End]) {
				continue
			}
			switch place := named.Is(entity.Country, entity.State, entity.City, entity.Region); {
			case from == 0 && named.Is(entity.Globe, entity.Index, entity.Commodity, entity.Region) != nil:
				t.countries = nil
			case place == nil:
			case place.Class != entity.Country || from > 0 && place.Country != t.Home():
				t.places = append(t.places, named.Readings...)
			case from == 0:
				t.countries = []string{place.Country}
			}
			from = to - 1
			break
		}
	}
	return t
}

// headline is a title without its units and its source.
func headline(title string) string {
	if at := strings.IndexAny(title, ",("); at > 0 {
		return title[:at]
	}
	return title
}

// Phrases returns the text by which a target is found.
func (t *Target) Phrases(buffer []index.Phrase) []index.Phrase {
	phrases := buffer[:0]
	add := func(field index.Field, texts ...string) {
		for _, text := range texts {
			phrases = append(phrases, index.Phrase{Field: field, Text: text})
		}
	}
	if s := t.Series; s != nil {
		add(index.Summary, headline(s.Title))
		add(index.Question, s.Title+" "+s.Freq)
		add(index.Keyword, text.Items(s.Words)...)
		add(index.ID, s.Key)
		return phrases
	}
	add(index.Summary, t.Summary)
	add(index.ID, t.ID)
	add(index.Keyword, t.Keywords...)
	add(index.Question, t.Questions...)
	add(index.Source, t.Institutions...)
	for sentence := range strings.SplitSeq(t.Description, ". ") {
		for clause := range strings.SplitSeq(sentence, "; ") {
			if clause, _, _ = strings.Cut(clause, " not "); !strings.Contains(clause, "_") { // else it tells of another operation
				add(index.Description, clause)
			}
		}
	}
	for i, in := range t.inputs {
		for at, value := range in.known {
			for _, text := range value.Phrases {
				phrases = append(phrases, index.Phrase{Field: index.Value, Text: text, Tag: uint32(i<<16 | at)})
			}
		}
	}
	return phrases
}

// Home returns the one country that a target keeps to, or "".
func (t *Target) Home() string {
	if len(t.countries) == 1 {
		return t.countries[0]
	}
	return ""
}

// IsForeign reports whether a target keeps to countries other than the US.
func (t *Target) IsForeign() bool { return t.countries != nil && !slices.Contains(t.countries, "US") }

// TakesTime reports whether a target has an input for a period.
func (t *Target) TakesTime() bool { return t.kinds&timeKinds != 0 }

func (t *Target) looksAhead() bool { return t.Forecast || t.Returns.Covers.Span == model.Future }

// isOfOneTime reports whether a request is for one day or one year.
func (t *Target) isOfOneTime() bool {
	return t.kinds&(startKinds|lookBackKinds) == 0 && (t.required&timeKinds != 0 || t.kinds&dateKind != 0)
}

func (t *Target) isStatistic() bool {
	return t.countries != nil || t.Worldwide || t.kinds&(countryKinds|fredKind) != 0 && t.kinds&cityKind == 0
}

// Known returns the values that an input is known to take.
func (t *Target) Known(name string) []model.Value {
	for _, in := range t.inputs {
		if in.Name == name {
			return in.known
		}
	}
	return nil
}

// input returns the first input of a kind, or nil.
func (t *Target) input(kind model.Kind) *input {
	for i := range t.inputs {
		if t.inputs[i].Kind == kind {
			return &t.inputs[i]
		}
	}
	return nil
}

// isNeeded reports whether a reply is always of one value of an input.
func (in *input) isNeeded() bool { return in.Required || in.Schema.Default != "" }

func (in *input) defaultText() string { return strings.Trim(string(in.Schema.Default), `"`) }

func (in *input) defaultNumber() int {
	n, _ := strconv.Atoi(in.defaultText())
	return n
}

// greatest is the largest number that an input is known to take, or 0.
func (in *input) greatest() int {
	n, _ := strconv.Atoi(string(cmp.Or(in.Schema.Limits, &model.Limits{}).Maximum))
	return n
}

func (in *input) takesList() bool { return in.List || in.Schema.Type == model.Array }

// capacity is how many values an input takes.
func (in *input) capacity() int {
	switch {
	case !in.takesList():
		return 1
	case in.MaxItems > 0:
		return in.MaxItems
	case in.Schema.Limits != nil && in.Schema.MaxItems > 0:
		return in.Schema.MaxItems
	}
	return 50
}

// A kindSet is a set of parameter kinds.
type kindSet uint64

var allKinds = model.Kinds()

func kindsOf(list ...model.Kind) (set kindSet) {
	for _, kind := range list {
		if at := slices.Index(allKinds, kind); at >= 0 {
			set |= 1 << at
		}
	}
	return set
}

var (
	tickerKind   = kindsOf(model.KindTicker)
	currencyKind = kindsOf(model.KindCurrency)
	cityKind     = kindsOf(model.KindCity)
	nameKind     = kindsOf(model.KindName)
	countKind    = kindsOf(model.KindCount)
	stateKind    = kindsOf(model.KindUSState)
	dateKind     = kindsOf(model.KindDate)
	fredKind     = kindsOf(model.KindFREDSeries)

	freeKinds    = kindsOf(model.KindText, model.KindName)
	partyKinds   = kindsOf(model.KindName, model.KindNames)
	issuerKinds  = kindsOf(model.KindTicker, model.KindCIK)
	tradedKinds  = kindsOf(model.KindTicker, model.KindCoin, model.KindCurrency)
	airportKinds = kindsOf(model.KindAirportIATA, model.KindAirportICAO)
	areaKinds    = kindsOf(model.KindRadiusKm, model.KindSouth, model.KindBox)
	pointKinds   = kindsOf(model.KindLatitude, model.KindSouth, model.KindBox)
	countryKinds = kindsOf(model.KindCountryISO2, model.KindCountryISO2Lower, model.KindCountryISO3, model.KindCountryM49,
		model.KindCountryName, model.KindCountrySlug)
	lookBackKinds = kindsOf(model.KindRange, model.KindDays, model.KindHours)
	startKinds    = kindsOf(model.KindStartDate, model.KindStartYear, model.KindStartPeriod)
	timeKinds     = startKinds | lookBackKinds | kindsOf(model.KindDate, model.KindYear)

	// idKinds say what a request is about, in a form that the question's words may not show.
	idKinds = issuerKinds | freeKinds | fredKind | kindsOf(model.KindCUSIP, model.KindISIN, model.KindLEI, model.KindDOI, model.KindASN,
		model.KindCoin, model.KindLatitude, model.KindMacroSection, model.KindMacroKey, model.KindNames)
	// subjectKinds are those that take an entity.
	subjectKinds = countryKinds | issuerKinds | airportKinds | cityKind | currencyKind | kindsOf(model.KindCoin, model.KindCoinSymbol,
		model.KindCUSIP, model.KindISIN, model.KindLEI, model.KindDOI, model.KindLatitude, model.KindSouth, model.KindIP, model.KindCIDR,
		model.KindASN, model.KindDomain, model.KindUSState, model.KindUSStateFIPS, model.KindUSStateName, model.KindNames)
)
