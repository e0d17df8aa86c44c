package query

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const maxAsks = 6

// An Ask is one of several things that a question may want.
type Ask struct {
	Text  string   // a question of its own
	Alone string   // the same without what it takes over from the others
	Topic text.Set // the words of the whole question that say what it wants
}

// Asks divides a question where "and" or a mark stands between two topics, or returns nil. Each part takes over the
// subjects and the period that it lacks, so "G7 inflation and policy rates" gives "policy rates G7".
// Whether the parts are asks, or one as in "profit and loss", shows only when they are searched.
func (q *Query) Asks() []Ask {
	var wanted, joints text.Set
	for i, w := range q.Terms[:len(q.Tokens)] {
		sum := q.At(i).Is(entity.Number) != nil && q.At(i+1).Is(entity.Currency) != nil // asks for a conversion without a word for it
		if w.Role == text.Content && !q.SubjectWords.Has(i) || q.Topic.Has(i) || sum {
			wanted |= 1 << i
		}
		bounds := slices.ContainsFunc(q.Bounds, func(b Bound) bool { return b.Words.Has(i) }) // "5 and up"
		if q.At(i) == nil && !bounds && (q.Is(i, "and", "plus", "also") || q.Is(i, "well") && q.Is(i-1, "as") || q.Is(i, "vs", "versus") && q.Topic.Has(i-1)) {
			joints |= 1 << i
		}
	}
	var parts []text.Set
	var part text.Set
	for i, t := range q.Tokens {
		next := q.At(i)
		if joints.Has(i) {
			next = q.At(i + 1)
		}
		listed := q.At(i-1) != nil && next != nil && next.Class() == q.At(i-1).Class() && (next == q.At(i-1) || !q.Topic.Has(i-1))
		marked := strings.ContainsAny(t.Before, ";?&") || strings.Contains(t.Before, ",") && joints.After(i) != 0
		if (joints.Has(i) || marked) && !listed && part&wanted != 0 && wanted.After(i-1) != 0 {
			parts, part = append(parts, part), 0
		}
		if !joints.Has(i) || part != 0 {
			part |= 1 << i
		}
	}
	if parts = append(parts, part); len(parts) < 2 || len(parts) > maxAsks || q.Negated != 0 {
		return nil
	}
	asks := make([]Ask, len(parts))
	for at, part := range parts {
		asks[at] = Ask{q.spell(part) + q.inherited(parts, at), q.spell(part), part & q.Topic}
	}
	return asks
}

// inherited spells what a part lacks of the others: the nearest subjects, the period, and the noun of "oil and gas prices".
func (q *Query) inherited(parts []text.Set, at int) (words string) {
	part, period := parts[at], q.PeriodWords()
	if last := parts[len(parts)-1]; at < len(parts)-1 && part&q.Topic&^q.Named() == 0 {
		words += " " + q.spell(last&q.Topic&^q.Named())
	}
	others := slices.Clone(parts[:at])
	slices.Reverse(others)
	subjects := q.SubjectWords &^ period
	for _, other := range append(others, parts[at+1:]...) {
		if part&subjects == 0 && other&subjects != 0 {
			for _, e := range q.Entities {
				if other.Has(e.From) && e.Tokens()&subjects != 0 && e.Class() != entity.Number {
					words += preposition(e) + e.Text
				}
			}
			break
		}
	}
	if shared := period & (parts[0] | parts[len(parts)-1]); part&period == 0 && shared != 0 {
		words += " " + q.spell(shared|text.Span(max(shared.First()-1, 0), shared.First())&^(q.Topic|q.SubjectWords))
	}
	return words
}

func preposition(e *entity.Entity) string {
	if e.Located {
		return " in "
	}
	return ", "
}

// spell writes some words as they were typed.
func (q *Query) spell(set text.Set) string {
	var words strings.Builder
	for i := range set.All() {
		if t := q.Tokens[i]; set.Has(i - 1) {
			words.WriteString(t.Before + t.Text)
		} else {
			words.WriteString(" " + t.Before[len(strings.TrimRight(t.Before, "$€£¥^")):] + t.Text)
		}
		if q.Tokens[i].HasEnding("t") && !set.Has(i+1) {
			words.WriteString("'t")
		}
	}
	return strings.TrimSpace(words.String())
}
