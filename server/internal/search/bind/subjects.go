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
	type party struct {
		Name string `json:"name"`
	}
	var parties []party
	var names []string
	var from text.Set
	for _, s := range b.q.Subjects {
		if b.t.Screening && s.Class() == entity.Party && !s.Ambiguous {
			parties, names, from = append(parties, party{s.Text}), append(names, s.Text), from|s.Tokens()
		}
	}
	if list := b.t.input(model.KindNames); list != nil && len(names) > 1 && !b.isGiven(list) {
		b.setJSON(list, from, rawjson.Marshal(parties), names)
	} else {
		b.set(b.t.input(model.KindName), from, names...)
	}
}

// bindBase gives a lone currency to the input that says what rates are quoted against. As a filter it would leave one rate, of 1.
func (b *binder) bindBase() {
	for _, s := range b.q.Subjects {
		code := s.Subject().As(model.KindCurrency)
		if code == "" || b.q.paired&currencyKind != 0 {
			continue
		}
		at := slices.IndexFunc(b.t.inputs, func(in input) bool {
			return in.Kind == "" && slices.ContainsFunc(in.Values, func(v model.Value) bool { return v.Value == code })
		})
		if at >= 0 && b.set(&b.t.inputs[at], s.Tokens(), code) {
			b.Chosen |= s.Tokens()
		}
	}
}

// bindPairs writes currencies as tickers such as EURUSD=X. More than two must be typed as pairs, or who goes with whom is a guess.
func (b *binder) bindPairs() {
	if !b.q.rates || !b.t.takesPairs {
		return
	}
	var symbols []string
	var from text.Set
	for pair := range slices.Chunk(b.q.Subjects, 2) {
		first, last := &pair[0], &pair[len(pair)-1]
		if typed := first != last && (first.From == last.From || b.q.Token(last.From).Before == "/"); len(b.q.Subjects) > 2 && !typed {
			return
		} else if !typed && b.sourceClues(last) > b.sourceClues(first) {
			first, last = last, first
		}
		base, quote := first.Subject().As(model.KindCurrency), last.Subject().As(model.KindCurrency)
		if base == quote {
			if base = "USD"; quote == base {
				return
			}
			b.assume("the rate is in %s for one US dollar", quote)
		}
		symbols, from = append(symbols, base+quote+pairEnding), from|first.Tokens()|last.Tokens()
	}
	if b.setAll(b.t.input(model.KindTicker), from, symbols...) {
		b.Chosen, b.series.since = b.Chosen|from, firstPairYear
	}
}

// bindSubjects gives each input that takes a kind of subject those of that kind.
func (b *binder) bindSubjects() {
	for i := range b.t.inputs {
		in := &b.t.inputs[i]
		if in.kind&(subjectKinds|fredKind)&^(cityKind|pointKinds|partyKinds) == 0 {
			continue
		}
		offers := b.offers(in)
		partner := slices.IndexFunc(b.t.inputs, func(other input) bool { return other.Partner && !in.Partner && other.Kind == in.Kind })
		if at := b.second(offers); partner >= 0 && at >= 0 && b.set(&b.t.inputs[partner], offers[at].Tokens(), offers[at].values...) {
			offers = slices.Delete(offers, at, at+1)
		}
		var values []string
		var from text.Set
		for _, o := range offers {
			values, from = appendNew(values, o.values...), from|o.Tokens()
		}
		b.setAll(in, from, values...)
	}
}

func appendNew(list []string, values ...string) []string {
	for _, value := range values {
		if !slices.Contains(list, value) {
			list = append(list, value)
		}
	}
	return list
}

// offers lists the subjects that an input can take and no other has taken, each once.
func (b *binder) offers(in *input) (offers []offer) {
	if in.Kind == model.KindCurrency && in.takesList() && b.q.paired&currencyKind == 0 && b.q.Says("against|base") {
		return nil // it is the base, and no filter
	}
	add := func(s *Subject, values ...string) {
		if in.Kind == model.KindCurrency && in.defaultText() != strings.ToUpper(in.defaultText()) {
			values = []string{strings.ToLower(values[0])} // as its default is
		}
		sent := slices.ContainsFunc(b.sent, func(a assignment) bool { return slices.Equal(a.values, values) })
		if !sent && !slices.ContainsFunc(offers, func(o offer) bool { return slices.Equal(o.values, values) }) {
			offers = append(offers, offer{s, values})
		}
	}
	for i := range b.q.Subjects {
		s := &b.q.Subjects[i]
		taken := s.Tokens()&^b.Used == 0 && (s.Class() != entity.Currency || b.HasGiven) // $100 is two entities
		for at, reading := range s.Readings {
			if s.kinds[at]&in.kind != 0 && !taken && b.suits(s, at) && reading.Values(in.Kind) != nil {
				add(s, reading.Values(in.Kind)...)
				break
			}
		}
	}
	for i := range b.q.Subjects { // "the dollar in Mexico"
		room := in.Kind == model.KindCurrency && (len(offers) < 2 || in.takesList())
		if s := &b.q.Subjects[i]; room && s.Class() == entity.Country && b.q.Fit(s, b.t) == Converts {
			add(s, s.Subject().Currency)
		}
	}
	slices.SortStableFunc(offers, func(a, b offer) int { return a.From - b.From })
	return offers
}

// suits reports whether a reading of a subject is one to send.
func (b *binder) suits(s *Subject, at int) bool {
	return !s.Ambiguous && b.t.fit(s.Readings[at], s.kinds[at]) > Ignores && !b.q.onWrongSide(s, s.Readings[at], b.t) && !b.isOwnSide(s)
}

// isOwnSide reports whether a subject is the target's own side of a pair: its country, or the one currency that it quotes in.
func (b *binder) isOwnSide(s *Subject) bool {
	reading := s.Is(entity.Currency, entity.Country)
	if reading == nil || reading.Country == b.t.Home() {
		return reading != nil && reading.Country != ""
	}
	code := model.Literal(`"` + reading.As(model.KindCurrency) + `"`)
	chosen := slices.ContainsFunc(b.t.inputs, func(in input) bool { return slices.Contains(in.Schema.Enum, code) })
	return reading.Class == entity.Currency && s.Tokens()&^b.overlap.In[index.Summary] == 0 && !chosen
}

// second finds the second party of a pair, by the words around it or else by its place; -1 if there is none.
func (b *binder) second(offers []offer) int {
	money := b.t.partners&currencyKind != 0
	switch {
	case len(offers) == 1 && (offers[0].second || money && b.sourceClues(offers[0].Subject) < 0):
		return 0
	case len(offers) != 2:
		return -1
	case money && b.sourceClues(offers[1].Subject) > b.sourceClues(offers[0].Subject), !money && offers[0].second && !offers[1].second:
		return 0
	}
	return 1
}

// sourceClues weighs the signs that a currency is the one that the asker has, against those that it is wanted.
func (b *binder) sourceClues(o *Subject) (clues int) {
	q := b.q
	if slices.ContainsFunc(q.Entities, func(e *entity.Entity) bool { return e.Class() == entity.Number && b.isSumOf(e, o.Entity) }) {
		clues += 4
	}
	switch {
	case q.Precedes("per|from|have|a|an|one|each", o.Entity):
		clues += 2
	case q.Follows(o.From, "many|much"):
		clues -= 2
	case q.Precedes("to|into|in", o.Entity) || o.Class() == entity.Country:
		clues--
	}
	return clues
}
