package bind

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/query"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// A choice is a known value of an input that some words mean.
type choice struct {
	value int
	words text.Set
}

// bindValues fills the inputs whose known values the question names. Of two phrases that share a word, the longer counts.
func (b *binder) bindValues() {
	var series fredSeries
	var several text.Set // the words of a list of values
	taken := b.Used
	for i := range b.t.inputs {
		in, choices := &b.t.inputs[i], b.choices(i, taken)
		var values []string
		var from text.Set
		for _, c := range choices {
			if value := in.known[c.value].Value; c.words&from == 0 || slices.Contains(values, value) {
				values, from = appendNew(values, value), from|c.words
			}
		}
		if in.Kind == model.KindFREDSeries && values != nil && !b.has(in) {
			series = b.chooseSeries(choices[0], values)
		}
		switch subjects := from&^b.q.Named == 0; {
		case values == nil:
		case from&several != 0 && !subjects: // the change on a year ago that "inflation" asks for must not apply to unemployment
			b.Conflict = in.Name
		case b.set(in, from, values...), subjects && in.isNeeded() && b.setAll(in, from, values...):
			if b.Chosen |= from; len(values) > 1 {
				several |= from
			}
		case in.isNeeded() && !b.has(in) && len(values) > 1:
			b.Conflict = in.Name
		default: // the reply is of another value
			b.Passed |= from &^ b.Used
		}
	}
	if series.units != "" {
		b.setKnown(func(v model.Value) bool { return v.Value == series.units }) // unless the question states others
	}
}

// chooseSeries notes what is known of a FRED series, and puts its daily twin in its place for a question about days.
func (b *binder) chooseSeries(c choice, values []string) (series fredSeries) {
	if all := readCodeLists().fred; c.value < len(all) {
		series, b.series = all[c.value], all[c.value].reach
		for _, phrase := range readCodeLists().series[c.value].Phrases { // each of its names tells of it, as "spread" does of "10-year minus 2-year"
			b.Used |= b.q.Topic & b.q.Listed(strings.ReplaceAll(text.Key(phrase), " ", "|"))
		}
	}
	if p := b.q.Period; series.daily != "" && (b.q.Frequency == entity.Day || p != nil && p.Period.Unit < entity.Month) {
		values[0], b.series.frequency = series.daily, entity.Day
	}
	return series
}

// setKnown gives the first input that knows such a value that value, and reports whether it now has it.
func (b *binder) setKnown(is func(model.Value) bool) bool {
	for i := range b.t.inputs {
		in := &b.t.inputs[i]
		if at := slices.IndexFunc(in.Values, is); at >= 0 {
			return b.set(in, 0, in.Values[at].Value) || slices.Contains(b.valuesOf(in), in.Values[at].Value)
		}
	}
	return false
}

// choices lists the values of one input that the question names, the longest phrase first.
func (b *binder) choices(at int, taken text.Set) (choices []choice) {
	in, q := &b.t.inputs[at], b.q
	abroad := in.Kind == model.KindFREDSeries && q.Located && !slices.ContainsFunc(q.Subjects, Subject.isAmerican)
	if in.known == nil || abroad {
		return nil
	}
	for _, found := range b.overlap.Values {
		if int(found.Tag>>16) == at && in.Kind != model.KindCurrency && b.mayChoose(found.Words) {
			choices = append(choices, choice{int(found.Tag & 0xffff), found.Words})
		}
	}
	byPhrase := len(choices)
	for i := range q.Subjects {
		s := &q.Subjects[i]
		home := s.Class() == entity.Country && s.Subject().Country == b.t.Home() // "US states" asks for the states, not for the nation
		if s.Ambiguous || home && byPhrase > 0 || s.Tokens()&taken != 0 && !in.Required {
			continue
		}
		for _, l := range b.t.listed {
			if l.input == at && slices.Contains(s.Readings, l.subject) && !q.onWrongSide(s, l.subject, b.t) {
				choices = append(choices, choice{l.value, s.Tokens()})
			}
		}
	}
	slices.SortStableFunc(choices, func(x, y choice) int { return y.words.Len() - x.words.Len() })
	return choices
}

func (s Subject) isAmerican() bool { return s.Subject().Country == "US" }

// mayChoose reports whether some words that spell a value's phrase mean it. They do not if they are ruled out, or a
// part of a name, as Korea is of North Korea, or a subject that is chosen as one.
func (b *binder) mayChoose(words text.Set) bool {
	q := b.q
	ruledOut := words&q.Negated != 0 && q.Negated&^words != 0 // "excluding food and energy" is a phrase of its own
	greatest := slices.ContainsFunc(q.Bounds, func(bound query.Bound) bool { return bound.Kind == model.KindAtMost && words.Has(bound.Number.From) })
	return !ruledOut && !greatest && !slices.ContainsFunc(q.Entities, func(e *entity.Entity) bool {
		switch {
		case e.Tokens()&words == 0 || e.Bank:
			return false
		case e.Tokens()&^words != 0:
			return e.Class() != entity.Time || e.Period.Count > 1 && !words.Has(e.To-2)
		}
		return e.Tokens() == words && slices.ContainsFunc(b.t.listed, func(l listing) bool { return slices.Contains(e.Readings, l.subject) })
	})
}

// bindCustomary gives an input that the question leaves open the value that its note calls customary.
func (b *binder) bindCustomary() {
	for i := range b.t.inputs {
		in, value := &b.t.inputs[i], b.t.inputs[i].Customary
		if in.Kind == model.KindYear && in.Required {
			value = cmp.Or(value, strconv.Itoa(b.q.Today.Year()-in.YearsBehind))
		}
		if value == "" {
			continue
		}
		stated := in.Name == b.Conflict || in.Kind == model.KindAmount && b.q.Has(entity.Number)
		placed := in.Kind == model.KindCity || in.Kind == model.KindRadiusKm
		wanted := b.Used != 0 || in.Required && in.Kind != model.KindAmount
		if wanted && !stated && !placed && !b.has(in) && b.set(in, 0, value) {
			b.Guessed = true
			b.assume("%s is %s, since the question states none", in.Name, value)
		}
	}
}
