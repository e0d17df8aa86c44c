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
	Alone string   // the same without the subjects that it takes over from the others
	Topic text.Set // the words of the whole question that say what it wants
}

// Asks divides a question where "and" or a mark stands between two topics, or returns nil. It never divides before a
// word that is bound to the one before it, as in "Fear & Greed". Each part takes over the subjects and the period that it
// lacks, so "G7 inflation and policy rates" gives "policy rates, G7".
// Whether the parts are asks, or one as in "profit and loss", shows only when they are searched.
func (q *Query) Asks(bound text.Set) []Ask {
	parts := q.parts(bound)
	if len(parts) < 2 || len(parts) > maxAsks || q.Negated != 0 || q.Foreign {
		return nil
	}
	asks := make([]Ask, len(parts))
	for at, part := range parts {
		own := q.Spell(part) + q.sharedTopic(parts, at)
		asks[at] = Ask{own + q.sharedSubjects(parts, at) + q.sharedTime(parts, at), own + q.sharedTime(parts, at), part & q.Topic}
	}
	return asks
}

func (q *Query) parts(bound text.Set) (parts []text.Set) {
	joints := q.Listed("and|plus|also|vs|versus, as well as")
	if joints == 0 && !strings.ContainsAny(strings.TrimRight(q.Text, "? "), ";?&") {
		return nil
	}
	var wanted, part text.Set
	for i, w := range q.Terms[:len(q.Tokens)] {
		sum := q.At(i).Is(entity.Number) != nil && q.At(i+1).Is(entity.Currency) != nil // asks for a conversion without a word for it
		if sum || q.Topic.Has(i) || w.Role == text.Content && !(q.SubjectWords|q.Background).Has(i) {
			wanted |= 1 << i
		}
	}
	wanted &^= q.FrequencyWords
	vague := q.Listed("@vague|@layout|@layout_filler")
	for i, t := range q.Tokens {
		next := (q.Typed() &^ joints).After(i - 1).First()
		left, right := q.At(i-1), q.At(next)
		marked := strings.ContainsAny(t.Before, ";?&") && (wanted&^vague).After(i-1) != 0 || strings.Contains(t.Before, ",") && joints.After(i) != 0
		listed := left != nil && right != nil && (left == right || left.Class() == right.Class() && !q.Topic.Has(i-1))
		unlike := left.Is(entity.Coin, entity.Company) != nil && right.Is(entity.Commodity, entity.Index, entity.Coin) != nil
		divides := (joints.Has(i) || marked) && !listed && !bound.Has(next)
		if divides && (part&wanted != 0 || unlike) && wanted.After(i-1) != 0 {
			parts, part = append(parts, part), 0
		}
		if !joints.Has(i) || part != 0 {
			part |= 1 << i
		}
	}
	return append(parts, part)
}

// sharedTopic spells the noun of "oil and gas prices" or "core and headline inflation" for a part that lacks one.
func (q *Query) sharedTopic(parts []text.Set, at int) string {
	words := q.Topic &^ (q.Named | q.Past)
	shared := words & parts[len(parts)-1] &^ parts[at]
	if parts[at]&words&^q.Qualifiers != 0 || shared == 0 {
		return ""
	} else if parts[at]&q.Qualifiers != 0 {
		shared = shared.After(shared.First())
	}
	return " " + q.Spell(shared)
}

// sharedSubjects spells the nearest subjects for a part that has none.
func (q *Query) sharedSubjects(parts []text.Set, at int) (words string) {
	others, subjects := slices.Clone(parts[:at+1]), q.SubjectWords&^q.PeriodWords
	slices.Reverse(others)
	others = append(others, parts[at+1:]...)
	nearest := slices.IndexFunc(others, func(part text.Set) bool { return part&subjects != 0 })
	for _, e := range q.Entities {
		if nearest > 0 && (others[nearest] & subjects).Has(e.From) && e.Class() != entity.Number {
			if words += ", "; e.Located {
				words += "in "
			}
			words += e.Text
		}
	}
	return words
}

// sharedTime spells the time that opens or closes the question, for a part that states none.
func (q *Query) sharedTime(parts []text.Set, at int) string {
	times := q.PeriodWords | q.FrequencyWords | q.Ever | q.Past&(q.Past<<1|q.Past>>1) // "dividend history" is one's own
	if parts[at]&q.Topic&^q.Named == 0 {
		times |= q.Past
	}
	if last := q.At(len(q.Tokens) - 1); last.Is(entity.Time) != nil {
		times |= last.Tokens()
	}
	shared := times & (parts[0] | parts[len(parts)-1])
	if parts[at]&times&^q.FrequencyWords != 0 || shared&^parts[at] == 0 {
		return ""
	}
	preposition := (shared>>1 | shared>>2) &^ (q.Topic | q.SubjectWords) & q.Find("@stop|@filler") &^ q.Find("and")
	return " " + q.Spell(shared&^parts[at]|preposition)
}

// ForFirst writes the question for the first of some listed subjects alone, or "" if they are no list.
func (q *Query) ForFirst(subjects text.Set) string {
	first := q.At(subjects.First())
	if first == nil || subjects&^first.Tokens() == 0 {
		return ""
	}
	others := subjects &^ first.Tokens()
	return q.Spell(q.Typed() &^ (others | others>>1&q.Find("and|vs|versus")))
}

// Operands writes the question for the data that a computation needs: "Tesla price history" for "Tesla's maximum drawdown".
// It is empty if the question asks for that as it stands.
func (q *Query) Operands() string {
	if q.Computed&^q.PeriodWords == 0 {
		return ""
	}
	kept := q.Typed()&^(q.Computed|q.Fillers|q.Listed("@summed|between|return|returns|calculate|compute")) | q.Named | q.PeriodWords>>1
	words := q.Spell(kept)
	if q.Topic&kept&^q.Named&^q.FrequencyWords == 0 && !q.Has(entity.Currency) {
		words += " price"
	}
	if !q.LooksBack() && !q.Has(entity.Time) {
		words += " history"
	}
	return words
}
