package query

import (
	"math"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const (
	above       text.List = "above"
	below       text.List = "below"
	ranking     text.List = "ranking"
	negations   text.List = "negation"
	qualifiers  text.List = "qualifier"
	publication text.List = "publication"
	holdings    text.List = "holdings"
	offered     text.List = "offered"
	machinery   text.List = "machinery"
	recency     text.List = "recency"
)

// A Bound is a number with a comparison, as in "no less than 5".
type Bound struct {
	Kind   model.Kind // KindAtLeast or KindAtMost
	Number *entity.Entity
	Words  text.Set // of the comparison
}

// readPeriod joins the stated times into one that holds them all, so that none is dropped.
func (q *Query) readPeriod() {
	for _, e := range q.Entities {
		switch p := e.Period; {
		case e.Class() != entity.Time || p.Shape == entity.Length || p.Shape == entity.Clock || e.Ambiguous:
		case q.Period == nil:
			q.Period = e
		case p.Shape == entity.Vague || q.Period.Period.Shape == entity.Vague:
			q.Period = &entity.Entity{From: q.Period.From, To: q.Period.To, Text: q.Period.Text, Readings: e.Readings, Period: entity.Period{Shape: entity.Vague}}
		default:
			both := *q.Period
			both.Text, both.Period = both.Text+", "+e.Text, both.Period.Join(p)
			q.Period = &both
		}
	}
}

// PeriodWords returns the words of all the times that Period joins.
func (q *Query) PeriodWords() (set text.Set) {
	for _, e := range q.Entities {
		if e.Class() == entity.Time && e.Period.Shape != entity.Length {
			set |= e.Tokens()
		}
	}
	return set
}

// readNumbers tells which numbers are bounds, and which one counts records.
func (q *Query) readNumbers() {
	for _, e := range q.Entities {
		if e.Class() != entity.Number || e.Ambiguous {
			continue
		}
		if b, ok := q.boundOf(e); ok {
			q.Bounds = append(q.Bounds, b)
			q.Topic, q.Fillers = q.Topic&^b.Words, q.Fillers&^b.Words
		} else if (ranking.Has(q.Key(e.From-1)) || ranking.Has(q.Key(e.To))) && e.Unit == "" && e.Value >= 1 && e.Value == math.Trunc(e.Value) && q.Count == nil {
			q.Count = e
		}
	}
}

func (q *Query) boundOf(e *entity.Entity) (Bound, bool) {
	bound := func(least bool, words text.Set) (Bound, bool) {
		if least {
			return Bound{model.KindAtLeast, e, words}, true
		}
		return Bound{model.KindAtMost, e, words}, true
	}
	before, after := q.Tokens[e.From].Before, q.Tokens[e.To-1].After
	ranged := func(low, high *entity.Entity) bool {
		return low.Is(entity.Number) != nil && high.Is(entity.Number) != nil && low.Value < high.Value &&
			(q.Is(low.To, "to") || q.Is(low.To, "and") && (q.Is(low.From-1, "between") || q.Is(low.From-2, "between")) || low.To == high.From && q.Tokens[high.From].Before == "-")
	}
	switch {
	case strings.ContainsAny(before, ">≥") || strings.HasPrefix(after, "+") || ranged(e, q.At(e.To)) || ranged(e, q.At(e.To+1)):
		return bound(true, 0)
	case strings.ContainsAny(before, "<≤") || ranged(q.At(e.From-1), e) || ranged(q.At(e.From-2), e):
		return bound(false, 0)
	}
	for at := e.To; at <= e.To+1; at++ { // "5 or more", "500 MW and up"
		if word := q.Key(at + 1); q.Is(at, "or", "and") && (above.Has(word) || below.Has(word)) && !q.Is(at+2, "than") && q.At(at+2).Is(entity.Number) == nil {
			return bound(above.Has(word), text.Span(at, at+2))
		}
	}
	for at := e.From - 1; at >= max(e.From-4, 0) && q.At(at).Is(entity.Number) == nil; at-- {
		word := q.Key(at)
		if !above.Has(word) && !below.Has(word) || q.Is(at, "least", "most") && !q.Is(at-1, "at") || q.Is(at, "up") && !q.Is(at+1, "to") {
			continue
		}
		least, words := above.Has(word) && word != "up", text.Set(1<<at)
		for i := max(at-3, 0); i < at; i++ { // "no less than", "that weren't any stronger than"
			if q.negates(i) || q.Is(i, "no", "nothing", "none") {
				least, words = !least, words|1<<i
			}
		}
		return bound(least, words)
	}
	return Bound{}, false
}

func (q *Query) negates(i int) bool {
	return q.At(i) == nil && (negations.Has(q.Key(i)) || q.Tokens[i].HasEnding("t"))
}

// readNegations marks what a question rules out, from the word that does so to the end of its clause.
func (q *Query) readNegations() {
	if q.namesParty() {
		return // "is not on the list" asks for the same screening
	}
	var compared text.Set
	for _, b := range q.Bounds {
		compared |= b.Words
	}
	all := false
	for i := range q.Tokens {
		all = all || q.Is(i, "all", "every", "any", "everything", "anything", "anywhere", "everywhere")
		phrase := q.Is(i, "non", "ex", "minus") && q.At(i+1).Is(entity.Number, entity.Time) == nil && q.At(i+1) != nil ||
			q.Is(i, "than", "from") && q.Is(i-1, "other", "rather", "apart", "aside") || q.Is(i, "but") && all || q.Is(i, "of") && q.Is(i-1, "instead") ||
			q.Is(i, "out") && q.Is(i-1, "filter", "leave", "leaving", "cut") || q.Is(i, "outside") && (q.At(i+1).Is(entity.Country, entity.Region) != nil || q.Is(i+1, "of", "the")) ||
			q.Is(i, "no") && q.At(i) == nil && i > 0 && !q.Is(i+1, "idea", "problem", "rush", "worries") && !strings.Contains(q.Tokens[i].After, ",")
		idiom := q.Is(i+1, "far", "sure", "know", "remember", "recall", "find", "mind", "wait", "seem", "believe", "checked", "heard", "seen") || q.Is(i-1, "or", "why") ||
			i == 0 && q.Is(1, "it", "there", "you")
		if compared.Has(i) || idiom || !phrase && !q.negates(i) {
			continue
		}
		to := i + 1
		for to < len(q.Tokens) && !q.Is(to, "but", "so", "just", "only") && (!q.Is(to, "in", "for", "at", "near") || text.Span(i+1, to)&q.Topic == 0) && (to == i+1 || !strings.ContainsAny(q.Tokens[to].Before, ",;.?!)")) {
			to++
		}
		scope := text.Span(i+1, to) & (q.Topic | q.SubjectWords)
		// "I don't want to carry an umbrella" is small talk; "I don't want sports news" is not.
		if personal := q.Is(i-1, "i", "we") && !q.Is(i+1, "want", "need", "care") || q.Is(i-1, "i", "we") && q.Is(i+2, "to"); scope != 0 && (!personal || scope&q.Named() != 0) {
			q.Negated |= scope | 1<<i
		}
	}
}

func (q *Query) readQualifiers() {
	q.Qualifiers = q.Listed(qualifiers)
	for i := range q.Listed(publication).All() {
		if q.Is(i-1, "first", "initial", "initially", "original", "originally", "advance") || q.Is(i-1, "as") && q.Is(i+1, "in", "on", "at", "then") && q.Period != nil {
			q.Qualifiers |= text.Span(i-1, i+1)
		}
	}
}

// asksOfCatalog reports whether a question is about what is on offer, as "what shipping data is there" is.
// "Do you have data on Kenya's GDP?" is not: it names a subject, and a yes would not satisfy it.
func (q *Query) asksOfCatalog() bool {
	onOffer := q.Listed(offered) != 0
	for i := range q.Tokens {
		onOffer = onOffer || q.Is(i, "you") && (q.Is(i+1, "have", "got") || q.Is(i-1, "do"))
	}
	open := q.Is(0, "what", "which", "list")
	if q.Listed(machinery) != 0 && (open || q.Is(0, "can", "does", "is", "are")) {
		return true
	}
	return q.Listed(holdings) != 0 && onOffer && q.Listed(recency) == 0 && (open || len(q.Entities) == 0)
}
