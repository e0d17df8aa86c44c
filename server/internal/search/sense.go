package search

import (
	"fmt"
	"slices"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// misreading says how the build of a sentence gives it another sense than a call that has all its words, or "".
func (q *query) misreading(c *candidate) string {
	if c.call.steered {
		return ""
	}
	if m := q.ambiguous(c); m != nil {
		return fmt.Sprintf(`%q is a country and a US state. Put "the country" or "the state" after it.`, m.brief())
	}
	if slices.Contains(q.recited, c.doc) {
		return ""
	}
	if q.asksOfCatalog() && c.Weight != model.Lookup {
		return "The question asks what data there is. The candidates show that, and search_endpoints lists more; neither spends a request."
	}
	if set := q.negated(c); set != 0 {
		return fmt.Sprintf("The question rules out %q, which the likeliest operation cannot leave out. Ask for what you do want.", q.quote(set))
	}
	if set := q.dropped(c); set != 0 {
		return fmt.Sprintf("The question asks for %q as well, which this request would not bring. Ask for one thing at a time.", q.quote(set))
	}
	return ""
}

// cued returns the typed words of one sort, apart from those in a name or a period.
func (q *query) cued(cue words.Cue) (set wordSet) {
	for i, w := range q.words[:q.typed] {
		if q.lexicon.Cues(w.Key, cue) {
			set |= 1 << i
		}
	}
	return set &^ q.mentioned
}

// asksOfCatalog reports whether a question is about what is on offer, as "what shipping data is there" is.
// "Do you have data on Kenya's GDP?" is not: it names a subject, and a yes would not satisfy it.
func (q *query) asksOfCatalog() bool {
	offered := q.cued(words.Offered) != 0
	for i := range q.typed {
		offered = offered || q.is(i, "you") && (q.is(i+1, "have", "got") || q.is(i-1, "do"))
	}
	open := q.is(0, "what", "which", "list")
	if q.cued(words.Machinery) != 0 && (open || q.is(0, "can", "does", "is", "are")) {
		return true
	}
	return q.cued(words.Holdings) != 0 && offered && q.cued(words.Recency) == 0 && (open || len(q.mentions) == 0)
}

// negated returns what follows "not" or "except", if a call has no value that means the negation.
func (q *query) negated(c *candidate) wordSet {
	negations, all := q.cued(words.Negation), false
	for i := range q.typed {
		all = all || q.is(i, "all", "every", "any", "everything", "anything")
		if q.is(i, "than", "from") && q.is(i-1, "other", "rather", "apart", "aside") || q.is(i, "but") && all ||
			q.is(i, "outside") && !q.is(i+1, "in", "at") {
			negations |= 1 << i
		}
	}
	negations &^= c.call.used&^c.call.searched | c.whole
	return following(negations, q.weighty()) & (c.call.used | q.mentioned)
}

// conjuncts returns the two telling words that the first "and" between such words joins, or none.
func (q *query) conjuncts() wordSet {
	for i := 1; i < q.typed; i++ {
		if q.is(i, "and", "vs", "versus") {
			if sides := 1<<(i-1) | following(1<<i, q.weighty()); sides&^q.telling() == 0 {
				return sides
			}
		}
	}
	return 0
}

// dropped returns one side of an "and", if a call answers to the other side only.
func (q *query) dropped(c *candidate) wordSet {
	sides, chosen := q.conjuncts(), c.call.used&^c.call.searched
	if sides&chosen != 0 {
		return sides &^ (chosen | c.in[inSummary] | c.in[inID])
	}
	return sides &^ (c.call.used | c.own() | c.in[inDescription])
}

// ambiguous returns a mention that a call takes for a country although it may be a state, or nil.
func (q *query) ambiguous(c *candidate) *mention {
	for i := range q.mentions {
		if m := &q.mentions[i]; m.Is(entity.Country) != nil && m.Is(entity.State) != nil && !slices.Contains(c.Countries, "US") {
			return m
		}
	}
	return nil
}

// asksAspect reports whether a question that has only fillers beside its subject asks for one of them.
// Beside a stock or a coin they are small talk, unless they follow "how".
func (q *query) asksAspect() bool {
	aspects := q.cued(words.Aspect)
	return q.is(0, "how") && aspects.has(1) || aspects != 0 && q.count(entity.City, entity.Airport, entity.Country, entity.Group) > 0
}
