package search

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
)

const (
	mostUnexplained = 0.27 // the share of a question's words that the chosen operation may have no answer to
	alikeEnough     = 0.6  // the likeness from which a phrase of an operation's says what the question does
)

// doubt says why a candidate should not be sent, or "".
func (q *query) doubt(c *candidate, options []candidate) string {
	if q.cut {
		return "The question is too long to be sure of. Ask for one thing in a few words."
	}
	if m := q.ignored(c); m != nil {
		return fmt.Sprintf("The question names the %s %q, which the likeliest operation would not take into account as it stands. "+
			"Give it in the form that a parameter takes, or choose an operation that covers it.", m.Class(), m.brief())
	}
	if c.call.torn != "" {
		return fmt.Sprintf("The question states more for %s than one request takes. Ask for one at a time.", c.call.torn)
	}
	if c.call.needs != nil {
		return ""
	}
	if p := cmp.Or(q.lacksSubject(c), q.pointsElsewhere(c)); p != nil {
		return fmt.Sprintf("The reply depends on %s, which cannot be read from the question. Give it.", p.Name)
	}
	if why := q.misreading(c); why != "" {
		return why
	}
	if slices.Contains(q.recited, c.doc) {
		return ""
	}
	if left := q.uncovered(c); left != 0 {
		return fmt.Sprintf("The likeliest operation may not cover %q. Check that it is what you need.", q.quote(left))
	}
	if c.call.opaque {
		return ""
	}
	return q.weakness(c, options)
}

// weakness says why a complete call with an answer to every word is still too much of a guess, or "".
func (q *query) weakness(c *candidate, options []candidate) string {
	telling := q.telling()
	passing := telling != 0 && telling&(c.whole|c.call.used) == 0 && c.likeness < alikeEnough
	alone := telling&(telling-1) == 0 && c.call.used == 0 // one word is all there is to go by
	switch {
	case q.presumesWrongly(c):
		return "The question names a subject, but not what is wanted of it. Say which data you need."
	case q.searchesBlindly(c):
		return "The likeliest operation would only search for the question's words. Check that it is what you need."
	case !q.located && !c.call.steered && c.foreign() && q.rivalledAbroad(c, options):
		return "The question names no country, and the likeliest operation covers only some. Name the country."
	case c.Weight == model.Lookup && (c.likeness < alikeEnough || alone) || c.Deprecated:
		return "The likeliest operation may only list what there is, or be out of date. Check that it is what you need."
	case passing && alone:
		return fmt.Sprintf("The likeliest operation has %q only in passing. Check that it is what you need.", q.quote(telling))
	case q.outworded(c, options) || q.tied(c, options, passing):
		return "Several operations match about equally, and they give different data. Choose one."
	}
	return ""
}

// presumesWrongly reports whether the words that a bare subject implies are not the candidate's, or not what is asked.
func (q *query) presumesWrongly(c *candidate) bool {
	answers := (c.whole|c.in[inSummary])&q.presumed != 0 || c.in[inID]&q.telling() != 0
	return q.presumed != 0 && (!answers || q.asksAspect())
}

// searchesBlindly reports whether a call would put words into a search that nothing shows to be the right one for them.
// Only a general search, or one asked for by its source, can make sense of a place or of a company among other words.
func (q *query) searchesBlindly(c *candidate) bool {
	searched := c.call.searched
	if searched == 0 {
		return false
	}
	placed := c.prior <= 0 && (q.located || q.count(entity.Place) > 0)
	mixed := c.Weight != model.Top && searched&^q.mentioned != 0 &&
		slices.ContainsFunc(q.mentions, func(m mention) bool { return m.words&searched != 0 && m.Class() == entity.Company && !m.Guess })
	return q.framing(c) < 0.6 || (placed || mixed) && c.source&q.telling() == 0
}

// uncovered returns the words that a candidate has no answer to, or only a faint one, if they are too many to pass over.
func (q *query) uncovered(c *candidate) wordSet {
	left := q.unexplained(c)
	faint := q.telling() &^ (left | c.call.used | c.whole | c.in[inSummary] | c.in[inKeyword] | c.in[inID] | c.in[inInstitution])
	faint &^= q.mentioned
	if q.mass(left)+q.mass(faint)/2 > mostUnexplained*q.mass(q.topical()&^q.mentioned) || q.hasName(left) {
		return left | faint
	}
	return 0
}

// tied reports whether another operation is too close for a weak match to be trusted: the weaker, the wider the margin.
func (q *query) tied(c *candidate, options []candidate, passing bool) bool {
	unlike := c.likeness < 0.5 && q.topical() != 0 && q.presumed == 0
	return slices.ContainsFunc(options, func(other candidate) bool {
		near := func(share float64) bool { return other.doc != c.doc && other.score >= share*c.score }
		return passing && near(0.85) || unlike && near(0.93) || c.call.searched != 0 && other.Toolset != c.Toolset && near(0.95)
	})
}

// outworded reports whether a close operation has telling words in full that the candidate has only in passing.
func (q *query) outworded(c *candidate, options []candidate) bool {
	passing := q.telling() &^ (c.own() | c.call.used)
	return slices.ContainsFunc(options, func(other candidate) bool {
		missed := passing
		if other.doc != c.doc && q.ignored(&other) != nil { // it stands lower for that alone
			missed |= q.telling() &^ q.literal(c.doc) & q.literal(other.doc)
		}
		return other.score >= 0.8*c.score && other.whole&missed != 0 && c.whole&q.telling()&^other.own() == 0
	})
}

// rivalledAbroad reports whether nothing in the query points to the candidate's countries rather than to others.
func (q *query) rivalledAbroad(c *candidate, options []candidate) bool {
	telling := c.own() & q.topical()
	if c.Weight == model.Niche && c.in[inInstitution]&telling == 0 && !q.hasName(telling) {
		return true
	}
	return slices.ContainsFunc(options, func(other candidate) bool {
		nearly := other.score >= 0.9*c.score && telling&q.telling()&^other.own() == 0
		return !slices.Equal(other.Countries, c.Countries) && (nearly || telling&^q.literal(other.doc) == 0)
	})
}

// lacksSubject returns an optional input without which an operation has nothing to be about, if the call sets none.
func (q *query) lacksSubject(c *candidate) *model.Param {
	if c.call.steered || c.Worldwide || c.call.used != 0 || c.Weight == model.Lookup {
		return nil
	}
	for _, p := range c.inputs {
		switch p.Kind {
		case model.KindLatitude, model.KindCity, model.KindDomain, model.KindAirportICAO:
			return p
		case model.KindName, model.KindText:
			if strings.HasPrefix(c.Summary, "Find") || strings.HasPrefix(c.Summary, "Search") {
				return p
			}
		}
	}
	return nil
}

// pointsElsewhere returns an input that would be sent with one value, or left to it, while unused words point to another; or nil.
func (q *query) pointsElsewhere(c *candidate) *model.Param {
	spare := q.telling() &^ (c.call.used | c.in[inID])
	for input, p := range c.inputs {
		sent := c.call.valuesOf(p)
		if q.known(p) == nil || slices.Contains(c.call.given, p.Name) || sent == nil && p.Schema.Default == "" {
			continue
		}
		var here, elsewhere wordSet
		for _, phrase := range c.phrases {
			if phrase.field != inValue || int(phrase.input) != input {
				continue
			}
			var said wordSet
			for _, id := range c.terms(phrase) {
				said |= q.echo(id).words
			}
			switch value := q.known(p)[phrase.value].Value; {
			case slices.Contains(sent, value) || sent == nil && value == unquote(p.Schema.Default):
				here |= said
			case sent == nil || said&c.call.used&q.telling() != 0: // a narrower form of what was taken
				elsewhere |= said
			}
		}
		if left := elsewhere &^ here & spare; q.mass(left) > q.mass(q.telling())/3 {
			return p
		}
	}
	return nil
}
