package bind

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/index"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/query"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// A choice is a known value of an input that some words mean.
type choice struct {
	input, value int
	words        text.Set
}

// bindValues fills the inputs whose known values the question names. Of two phrases that share a word, the longer counts.
func (b *binder) bindValues() {
	choices := b.choices()
	slices.SortStableFunc(choices, func(x, y choice) int { return cmp.Or(x.input-y.input, y.words.Len()-x.words.Len()) })
	transform := ""
	for len(choices) > 0 {
		first, in := choices[0], &b.t.inputs[choices[0].input]
		var values []string
		var from, rivals text.Set
		for _, c := range choices {
			if c.input == first.input && b.q.At(c.words.First()).Is(entity.Country) == nil {
				rivals |= c.words
			}
		}
		for ; len(choices) > 0 && choices[0].input == first.input; choices = choices[1:] {
			c, value := choices[0], in.known[choices[0].value].Value
			if home := b.q.At(c.words.First()).Is(entity.Country); home != nil && home.Country == b.t.Home() && rivals != 0 {
				continue // "US states" asks for the states, not for the nation
			} else if slices.Contains(values, value) {
				from |= c.words
			} else if c.words&from == 0 {
				values, from = append(values, value), from|c.words
			}
		}
		switch needed := in.Required || in.Schema.Default != ""; {
		case !needed && b.joinsUnlisted(from):
		case b.set(in, from, values...):
			b.Chosen |= from
			if units := readCodeLists().units; in.Kind == model.KindFREDSeries && first.value < len(units) && !b.isGiven(in) {
				transform = units[first.value]
			}
		case needed && !b.has(in) && len(values) > 1:
			b.Conflict = in.Name
		}
	}
	b.setWhereKnown(func(v model.Value) bool { return v.Value == transform }) // unless the question states another
}

// joinsUnlisted reports whether "and" joins some words to a topic that no value means, which a filter would cut off.
func (b *binder) joinsUnlisted(words text.Set) bool {
	other := b.q.Topic &^ b.overlap.In[index.Value]
	for i := range words.All() {
		if b.q.Is(i+1, "and") && other.Has(i+2) || b.q.Is(i-1, "and") && other.Has(i-2) {
			return true
		}
	}
	return false
}

func (b *binder) setWhereKnown(is func(model.Value) bool) bool {
	for i := range b.t.inputs {
		in := &b.t.inputs[i]
		if at := slices.IndexFunc(in.Values, is); at >= 0 && (b.set(in, 0, in.Values[at].Value) || slices.Contains(b.valuesOf(in), in.Values[at].Value)) {
			return true
		}
	}
	return false
}

func (b *binder) choices() []choice {
	var choices []choice
	for _, l := range b.t.listed {
		for i := range b.q.Subjects {
			s, in := &b.q.Subjects[i], &b.t.inputs[l.input]
			if slices.Contains(s.Readings, l.subject) && !s.Ambiguous && (s.Tokens()&b.Used == 0 || in.Required) && !b.q.onWrongSide(s, l.subject, b.t) && b.mayChoose(in) {
				choices = append(choices, choice{l.input, l.value, s.Tokens()})
			}
		}
	}
	for _, found := range b.overlap.Values {
		c := choice{int(found.Tag >> 16), int(found.Tag & 0xffff), found.Words}
		in := &b.t.inputs[c.input]
		ruledOut := c.words&b.q.Negated != 0 && b.q.Negated&^c.words != 0 || // "excluding food and energy" is a phrase of its own
			slices.ContainsFunc(b.q.Bounds, func(bound query.Bound) bool { return bound.Kind == model.KindAtMost && c.words.Has(bound.Number.From) })
		if in.Kind != model.KindCurrency && c.words&^b.Used != 0 && !ruledOut && b.mayChoose(in) && !b.cutsEntity(c.words) {
			choices = append(choices, c)
		}
	}
	return choices
}

// mayChoose keeps the FRED series that the tables know, which are American, from a question about another place.
func (b *binder) mayChoose(in *input) bool { return in.Kind != model.KindFREDSeries || !b.q.foreign }

// cutsEntity reports whether some words are a part of a name, as Korea is of North Korea, or a place that is chosen as a subject.
func (b *binder) cutsEntity(words text.Set) bool {
	return slices.ContainsFunc(b.q.Entities, func(e *entity.Entity) bool {
		switch {
		case e.Tokens()&words == 0 || e.Bank:
			return false
		case e.Tokens()&^words != 0:
			return e.Class() != entity.Time || e.Period.Count > 1 && !words.Has(e.To-2)
		}
		return e.Class() == entity.Party || e.Tokens() == words && e.Is(entity.City, entity.State, entity.Country) != nil &&
			slices.ContainsFunc(b.t.listed, func(l listing) bool { return slices.Contains(e.Readings, l.subject) })
	})
}

// bindCustomary gives a required input, or one that another needs beside it, that the question leaves open the value that its note calls customary.
func (b *binder) bindCustomary() {
	stated := func(class entity.Class) bool {
		return slices.ContainsFunc(b.q.Entities, func(e *entity.Entity) bool {
			return e.Class() == class && (e.Tokens()&b.Used == 0 || e.Ambiguous) && e != b.q.Count && e != b.q.Period
		})
	}
	for i := range b.t.inputs {
		in, value := &b.t.inputs[i], b.t.inputs[i].Customary
		switch {
		case in.Kind == model.KindCity || in.Kind == model.KindRadiusKm || b.has(in) || in.Name == b.Conflict || !in.Required && (value == "" || b.Used == 0):
			continue
		case in.Kind == model.KindAmount && (stated(entity.Number) || b.Used == 0), in.Kind == model.KindWindow && (stated(entity.Time) || stated(entity.Number) && b.q.Bounds == nil):
			continue
		case in.Kind == model.KindYear && value == "":
			value = strconv.Itoa(b.q.Today.Year() - in.YearsBehind)
		}
		if value != "" && b.set(in, 0, value) {
			b.assume("%s is %s, since the question states none", in.Name, value)
		}
	}
}
