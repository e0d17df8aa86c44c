package query

import (
	"math"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// A Bound is a number with a comparison, as in "no less than 5".
type Bound struct {
	Kind   model.Kind // KindAtLeast or KindAtMost
	Number *entity.Entity
	Words  text.Set // of the comparison
}

// BoundOf returns the bound that a number is, or one without a kind.
func (q *Query) BoundOf(e *entity.Entity) Bound {
	for _, b := range q.Bounds {
		if b.Number == e {
			return b
		}
	}
	return Bound{Number: e}
}

// readNumbers tells which numbers are bounds, and which one counts records.
func (q *Query) readNumbers() {
	for _, e := range q.Entities {
		if e.Class() != entity.Number || e.Ambiguous {
			continue
		}
		whole := e.Unit == "" && e.Value >= 1 && e.Value == math.Trunc(e.Value)
		if kind, words := q.comparison(e); kind != "" {
			q.Bounds = append(q.Bounds, Bound{kind, e, words})
			q.Topic, q.Fillers = q.Topic&^words, q.Fillers&^words
		} else if whole && (q.Follows(e.From, "@ranking|list, limit to, limit it to") || q.Is(e.To, "@ranking|@records")) {
			q.Count = e
		}
	}
}

// comparison finds what makes a number a least or a greatest value.
func (q *Query) comparison(e *entity.Entity) (model.Kind, text.Set) {
	before, after := q.Tokens[e.From].Before, q.Tokens[e.To-1].After
	switch {
	case strings.ContainsAny(before, ">≥") || strings.HasPrefix(after, "+") || q.isRange(e, q.At(q.Skip(e.To, "to|and"))):
		return model.KindAtLeast, 0
	case strings.ContainsAny(before, "<≤") || q.isRange(q.At(e.From-1), e) || q.isRange(q.At(e.From-2), e):
		return model.KindAtMost, 0
	}
	for at := e.To; at <= e.To+1; at++ { // "5 or more", "500 MW and up"
		if q.Is(at, "or|and @above|@below|up") && !q.Is(at+2, "than") && q.At(at+2).Is(entity.Number) == nil {
			return boundKind(!q.Is(at+1, "@below")), text.Span(at, at+2)
		}
	}
	for at := e.From - 1; at >= e.From-4 && q.At(at).Is(entity.Number) == nil; at-- {
		if q.Is(at, "@above|@below, up to") || q.Is(at-1, "at least|most") {
			least, words := q.Is(at, "@above|least"), text.Set(1<<at)
			for i := max(at-3, 0); i < at; i++ { // "no less than", "that weren't any stronger than"
				if q.negates(i) || q.Is(i, "no|nothing|none") {
					least, words = !least, words|1<<i
				}
			}
			return boundKind(least), words
		}
	}
	return "", 0
}

func boundKind(least bool) model.Kind {
	if least {
		return model.KindAtLeast
	}
	return model.KindAtMost
}

func (q *Query) isRange(low, high *entity.Entity) bool {
	if low.Is(entity.Number) == nil || high.Is(entity.Number) == nil || low.Value >= high.Value {
		return false
	}
	return q.Is(low.To, "to") || q.Is(low.To, "and") && q.Says("between") || q.Token(low.To).Before == "-"
}

func (q *Query) negates(i int) bool {
	return !q.Named.Has(i) && (q.Is(i, "@negation") || q.Token(i).HasEnding("t"))
}

// readNegations marks what a question rules out, from the word that does so to the end of its clause.
func (q *Query) readNegations() {
	if q.Has(entity.Party) {
		return // "is not on the list" asks for the same screening
	}
	var compared text.Set
	for _, b := range q.Bounds {
		compared |= b.Words
	}
	for i := range (q.Typed() &^ compared).All() {
		if !q.rulesOut(i) {
			continue
		}
		if scope := text.Span(i+1, endOf(q.Tokens, i, ",;?!)")) & (q.Topic | q.SubjectWords); scope != 0 {
			q.Negated |= scope | 1<<i
		}
	}
}

func (q *Query) rulesOut(i int) bool {
	if q.negates(i) {
		return !q.Is(i+1, "@not_negated") && !q.Follows(i, "or|why") && (i > 0 || !q.Is(1, "it|there|you"))
	}
	switch next := q.At(i + 1); q.Key(i) {
	case "non", "ex", "minus":
		return next != nil && next.Is(entity.Number, entity.Time) == nil
	case "outside":
		return next.Is(entity.Country, entity.Region) != nil || q.Is(i+1, "of|the")
	case "but":
		return q.Tokens[:i].Says("all|every|any|everything|anything|anywhere|everywhere")
	}
	return q.Follows(i, "other|rather|apart|aside|instead") && q.Is(i, "than|from|of")
}

func (q *Query) readQualifiers() {
	q.Qualifiers = q.Listed("@qualifier, first|initial|initially|original|originally|advance @publication")
	q.Qualifiers |= q.Listed("changes") & ((q.Topic &^ q.Named &^ q.Find("@vague")) << 1) // "ownership changes" are not the totals
	// "search FRED for" wants the hits, and "search for" only the data.
	if !q.Is(1, "@stop") {
		q.Qualifiers |= q.Listed("search") & 1
	}
	q.Ranking = q.Listed("top|biggest|largest|smallest")

	// "Do you have data on Kenya's GDP?" names a subject, and a yes would not satisfy it.
	open := q.Is(0, "what|which|list") || len(q.Entities) == 0
	offered := q.Listed("@holdings") != 0 && q.Says("@offered, you have|got") && !q.Says("@recency")
	q.AboutCatalog = open && (offered || q.Is(0, "what|which|list") && q.Says("@machinery"))
}
