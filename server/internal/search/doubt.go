package search

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// mostUnexplained is the share of a question's words that the chosen operation may have no answer to.
const mostUnexplained = 0.27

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
	passing := telling != 0 && telling&(c.whole|c.call.used) == 0 && c.likeness < 0.6
	alone := telling&(telling-1) == 0 && c.call.used == 0 // one word is all there is to go by
	switch {
	case q.presumed != 0 && (c.whole|c.in[inSummary])&q.presumed == 0 && c.in[inID]&telling == 0:
		return "The question names a subject, but not what is wanted of it. Say which data you need."
	case c.call.searched != 0 && (q.framing(c) < 0.6 || c.prior <= 0 && c.in[inInstitution]&telling == 0 && q.located):
		return "The likeliest operation would only search for the question's words. Check that it is what you need."
	case !q.located && !c.call.steered && c.Countries != nil && !slices.Contains(c.Countries, "US") && q.rivalledAbroad(c, options):
		return "The question names no country, and the likeliest operation covers only some. Name the country."
	case c.Weight == model.Lookup && (c.likeness < 0.6 || alone) || c.Deprecated:
		return "The likeliest operation may only list what there is, or be out of date. Check that it is what you need."
	case passing && alone:
		return fmt.Sprintf("The likeliest operation has %q only in passing. Check that it is what you need.", q.quote(telling))
	case q.outworded(c, options), c.call.searched != 0 && q.rivalled(c, otherFields(c, options), 0.95), passing && q.rivalled(c, options, 0.85),
		c.likeness < 0.5 && q.topical() != 0 && q.presumed == 0 && q.rivalled(c, options, 0.93):
		return "Several operations match about equally, and they give different data. Choose one."
	}
	return ""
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

// rivalled reports whether another operation scores a share of what the candidate does.
func (q *query) rivalled(c *candidate, options []candidate, share float64) bool {
	return slices.ContainsFunc(options, func(other candidate) bool { return other.doc != c.doc && other.score >= share*c.score })
}

// otherFields returns the options from other toolsets than the candidate's.
func otherFields(c *candidate, options []candidate) []candidate {
	return slices.DeleteFunc(slices.Clone(options), func(other candidate) bool { return other.Toolset == c.Toolset })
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

// telling is the words that say what is wanted.
func (q *query) telling() wordSet {
	set := q.topical()
	for i, w := range q.words {
		if w.role == words.Filler || q.isAside(i) {
			set &^= 1 << i
		}
	}
	return set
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

// literal is the words that an operation has themselves, and not by a synonym.
func (q *query) literal(d *doc) (set wordSet) {
	for i, w := range q.words {
		if w.role == words.Filler || w.id == noTerm || slices.Contains(d.text, w.id) {
			set |= 1 << i
		}
	}
	return set
}

// unexplained is the telling words that neither fill an input nor stand in the operation's note.
func (q *query) unexplained(c *candidate) (left wordSet) {
	known := c.call.used | c.own() | c.in[inDescription]
	for i, w := range q.words[:q.typed] {
		if w.weight > 0 && w.role != words.Filler && !known.has(i) && q.mentionAt(i) == nil {
			left |= 1 << i
		}
	}
	return left
}

// hasName reports whether one of some words is capitalised within the sentence.
func (q *query) hasName(set wordSet) bool {
	for i, w := range q.words[:q.typed] {
		if set.has(i) && w.IsCapital() && (i > 0 || w.IsUpper()) {
			return true
		}
	}
	return false
}

func (q *query) quote(set wordSet) string {
	var typed []string
	for i, w := range q.words[:q.typed] {
		if set.has(i) && len(typed) < 5 {
			typed = append(typed, string([]rune(w.Text)[:min(len([]rune(w.Text)), 30)]))
		}
	}
	return strings.Join(typed, " ")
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
