package bind

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/query"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

func (b *binder) boundOf(e *entity.Entity) (query.Bound, bool) {
	at := slices.IndexFunc(b.q.Bounds, func(bound query.Bound) bool { return bound.Number == e })
	if at < 0 {
		return query.Bound{Kind: model.KindAtLeast, Number: e}, false
	}
	return b.q.Bounds[at], true
}

// bindBounds gives a number to the input that bounds the measure named nearest to it. A comparison that names none, as
// in "earthquakes above 6", is of the first measure. A measure without a comparison, as in "magnitude 6", is a least value.
func (b *binder) bindBounds() {
	for _, e := range b.q.Entities {
		if e.Class() != entity.Number || e.Ambiguous || e == b.q.Count || e.Tokens()&(b.Used|b.q.Negated) != 0 {
			continue
		}
		bound, compared := b.boundOf(e)
		in, word := b.measured(bound)
		if in == nil && compared && e.Unit == "" && !(b.q.Topic &^ b.overlap.Own()).Has(e.To) && !(b.q.Topic &^ b.overlap.Own()).Has(bound.Words.First()-1) {
			in = b.t.input(bound.Kind)
		}
		if (compared || word.Has(e.From-1) || word.Has(e.To) || e.Unit != "") && b.set(in, e.Tokens()|bound.Words|word, e.Subject().Name) && !compared {
			b.assume("%s is a least value", e.Text)
		}
	}
}

func (b *binder) measured(bound query.Bound) (*input, text.Set) {
	e := bound.Number
	for _, at := range []int{e.From, e.To, e.From - 1, e.To + 1, e.From - 2, e.From - 3, e.To + 2, e.From - 4} {
		word := b.q.Key(at)
		if at == e.From {
			word = e.Unit
		}
		for i := range b.t.inputs {
			if in := &b.t.inputs[i]; in.Kind == bound.Kind && slices.Contains(in.Measures, word) {
				return in, 1 << at
			}
		}
	}
	return nil, 0
}

// bindWindow reads the 200 of "200-day average", the 14 of "RSI 14" and both of "SMA 50,200".
func (b *binder) bindWindow() {
	in := b.t.input(model.KindWindow)
	if in == nil {
		return
	}
	var values []string
	var from text.Set
	for _, e := range b.q.Entities {
		if _, compared := b.boundOf(e); e.Class() == entity.Number && !compared && e != b.q.Count && e.Unit == "" {
			values, from = append(values, strings.FieldsFunc(e.Text, func(r rune) bool { return r == ',' || r == ' ' })...), from|e.Tokens()
		} else if e.Period.Shape == entity.Length && e.Period.Unit == entity.Day {
			values, from = append(values, strconv.Itoa(e.Period.Count)), from|e.Tokens()
		}
	}
	if from != 0 && !slices.ContainsFunc(values, func(v string) bool { return !text.IsDigits(v) }) && !b.set(in, from, values...) {
		b.Conflict = in.Name
	}
}

// bindNumbers reads an amount, a count, and a code that looks like the example of a required input.
// A number that is none of these fills nothing.
func (b *binder) bindNumbers() {
	for _, e := range b.q.Entities {
		switch number := e.Class() == entity.Number; {
		case e.Ambiguous || e.Tokens()&b.q.Negated != 0:
		case number && e.Value > 0 && b.isAmount(e) && b.set(b.t.input(model.KindAmount), e.Tokens(), e.Subject().Name):
		case e.Tokens()&b.Used != 0:
		case e == b.q.Count:
			b.set(b.t.input(model.KindCount), e.Tokens(), e.Subject().Name)
		case number || e.Class() == entity.Identifier:
			for i := range b.t.inputs {
				if in := &b.t.inputs[i]; in.Required && in.Kind == "" && len(e.Text) >= 4 && b.isCode(in, e) && b.set(in, e.Tokens(), e.Text) {
					break
				}
			}
		}
	}
}

// isAmount reports whether a number is a sum of money. Beside a country, as in "100 American", it takes another currency to say so.
func (b *binder) isAmount(number *entity.Entity) bool {
	return slices.ContainsFunc(b.q.Subjects, func(s Subject) bool {
		return (s.Is(entity.Currency, entity.Coin) != nil && (s.Class() != entity.Coin || number.To == s.From) || s.Class() == entity.Country && b.q.kinds&currencyKind != 0) && b.isSumOf(number, s.Entity)
	})
}

// isCode reports whether a code is for an input: it looks like the example, or follows the input's name or its type.
func (b *binder) isCode(in *input, e *entity.Entity) bool {
	typed := b.Chosen.Has(e.From-1) && b.q.At(e.From-1) == nil
	return isAlike(strings.Trim(string(in.Example), `"`), e.Text) ||
		in.Values == nil && (b.q.Key(e.From-1) == in.Name || typed || len(e.Text) > 25 && strings.HasSuffix(in.Name, "address"))
}

// isAlike reports whether two codes have one length and their digits in the same places.
func isAlike(example, code string) bool {
	if len(example) != len(code) {
		return false
	}
	for i := range len(code) {
		if text.IsDigits(example[i:i+1]) != text.IsDigits(code[i:i+1]) {
			return false
		}
	}
	return true
}
