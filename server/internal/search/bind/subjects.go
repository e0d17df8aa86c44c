package bind

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/index"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// An offer is a subject in the form that an input takes.
type offer struct {
	*Subject
	values []string
}

func (b *binder) bindSeries() {
	if b.t.Series != nil {
		country, section, _ := strings.Cut(b.t.Series.Key, "/")
		b.set(b.t.input(model.KindCountryISO2Lower), 0, country)
		b.set(b.t.input(model.KindMacroSection), 0, section)
	}
}

// bindParties gives a screening the names to screen. Nothing else ever fills those inputs.
func (b *binder) bindParties() {
	if !b.t.Screening {
		return
	}
	type party struct {
		Name string `json:"name"`
	}
	var parties []party
	var names []string
	var from text.Set
	for _, s := range b.q.Subjects {
		if s.Class() == entity.Party && !s.Ambiguous {
			parties, names, from = append(parties, party{s.Text}), append(names, s.Text), from|s.Tokens()
		}
	}
	if list := b.t.input(model.KindNames); list != nil && len(names) > 1 && !b.isGiven(list) {
		b.setJSON(list, from, rawjson.Marshal(parties), names)
	} else {
		b.set(b.t.input(model.KindName), from, names...)
	}
}

// bindSubjects gives each input that takes a kind of subject those of that kind.
func (b *binder) bindSubjects() {
	for i := range b.t.inputs {
		in := &b.t.inputs[i]
		if in.kind&(subjectKinds|fredKind)&^(cityKind|pointKinds|partyKinds) == 0 || b.valuesOf(in) != nil {
			continue
		}
		offers := b.offers(in)
		partner := slices.IndexFunc(b.t.inputs, func(other input) bool { return other.Partner && !in.Partner && other.Kind == in.Kind })
		if partner >= 0 && offers != nil {
			if at := b.second(offers); at >= 0 && b.set(&b.t.inputs[partner], offers[at].Tokens(), offers[at].values...) {
				offers = slices.Delete(offers, at, at+1)
			}
		}
		var values []string
		var from text.Set
		for _, o := range offers {
			from |= o.Tokens()
			for _, value := range o.values {
				if !slices.Contains(values, value) {
					values = append(values, value)
				}
			}
		}
		b.setAll(in, from, values...)
	}
}

// offers lists the subjects that an input can take and no other has taken, each once.
func (b *binder) offers(in *input) []offer {
	var offers []offer
	add := func(s *Subject, values ...string) {
		if in.Kind == model.KindCurrency && in.Schema.Default != model.Literal(strings.ToUpper(string(in.Schema.Default))) {
			values = []string{strings.ToLower(values[0])} // as its default is
		}
		repeated := slices.ContainsFunc(offers, func(o offer) bool { return slices.Equal(o.values, values) }) ||
			slices.ContainsFunc(b.sent, func(a assignment) bool { return a.Kind == in.Kind && slices.Equal(a.values, values) })
		if !repeated {
			offers = append(offers, offer{s, values})
		}
	}
	for i := range b.q.Subjects {
		s := &b.q.Subjects[i]
		if s.Ambiguous || s.Tokens()&^b.Used == 0 && (s.Class() != entity.Currency || b.Steered) { // $100 is two entities
			continue
		}
		for at, reading := range s.Readings {
			unsuited := s.kinds[at]&in.kind == 0 || b.t.fit(reading, s.kinds[at]) <= Ignores || b.q.onWrongSide(s, reading, b.t) ||
				reading.Class == entity.Company && b.t.FundsOnly && in.Kind == model.KindCIK
			if values := reading.Values(in.Kind); values != nil && !unsuited && !b.isOwnSide(s, reading) {
				add(s, values...)
				break
			}
		}
	}
	if in.Kind == model.KindCurrency && b.t.countries == nil && b.t.kinds&countryKinds == 0 {
		for i := range b.q.Subjects { // "the dollar in Mexico"
			if s := &b.q.Subjects[i]; s.Class() == entity.Country && !b.Used.Has(s.From) && b.q.Fit(s, b.t) == Converts && (len(offers) < 2 || in.takesList()) {
				add(s, s.Subject().Currency)
			}
		}
		slices.SortStableFunc(offers, func(a, b offer) int { return a.From - b.From })
	}
	return offers
}

// isOwnSide reports whether a subject is the target's own side of a pair: its country, or the one currency that it quotes in.
func (b *binder) isOwnSide(s *Subject, reading *entity.Subject) bool {
	if home := b.t.Home(); home != "" && home == reading.Country && (reading.Class == entity.Currency || reading.Class == entity.Country) {
		return true
	}
	code := model.Literal(`"` + reading.As(model.KindCurrency) + `"`)
	return reading.Class == entity.Currency && reading.Country != "US" && s.Tokens()&^b.overlap.In[index.Summary] == 0 &&
		!slices.ContainsFunc(b.t.inputs, func(in input) bool { return slices.Contains(in.Schema.Enum, code) })
}

// second finds the second party of a pair, by the words around it or else by its place; -1 if there is none.
func (b *binder) second(offers []offer) int {
	switch first := offers[0]; {
	case len(offers) == 1 && first.Class() == entity.Currency && b.sourceClues(first) < 0:
		return 0
	case len(offers) > 2, len(offers) == 1 && (!first.second || first.Is(entity.Country, entity.Currency) == nil):
		return -1
	case len(offers) == 1:
		return 0
	case b.t.partners&currencyKind != 0:
		if b.sourceClues(offers[1]) > b.sourceClues(first) {
			return 0
		}
		return 1
	case first.second && !offers[1].second:
		return 0
	case offers[1].Class() != entity.City || offers[1].second:
		return 1
	}
	return -1
}

// sourceClues weighs the signs that a currency is the one that the asker has, against those that it is wanted.
func (b *binder) sourceClues(o offer) (clues int) {
	q := b.q
	if slices.ContainsFunc(q.Entities, func(e *entity.Entity) bool { return e.Class() == entity.Number && b.isSumOf(e, o.Entity) }) {
		clues += 4
	}
	if q.Follows(o.Entity, "per", "from", "have") || q.Is(o.From-1, "a", "an", "one", "each") {
		clues += 2
	}
	if q.Is(o.From-1, "many", "much") {
		clues -= 2
	} else if q.Follows(o.Entity, "to", "into", "in") && !q.Is(o.From-1, "a", "an", "one") || o.Class() == entity.Country {
		clues--
	}
	return clues
}

// isSumOf reports whether a number is an amount of some money: 100 dollars, $100, USD 100 or 100 in dollars.
func (b *binder) isSumOf(number, money *entity.Entity) bool {
	q := b.q
	return number.To == money.From && strings.TrimSpace(q.Tokens[money.From].Before) == "" || number.From == money.From || number.From == money.To && (q.At(number.To).Is(entity.Currency) == nil || strings.TrimSpace(q.Tokens[number.To].Before) != "") ||
		number.To == money.From-1 && q.Is(number.To, "in", "of") && !slices.ContainsFunc(q.Subjects, func(s Subject) bool { return s.From == number.From || s.To == number.From })
}
