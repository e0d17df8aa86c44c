package search

import (
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/spelling"
)

// A Question is what fetch_data was given.
type Question struct {
	Text   string
	Params rawjson.Object // as sent: names may be in another case, values of any type
	Body   jsontext.Value // nil when there is none
	Now    time.Time
}

// A Plan is what fetch_data should do.
type Plan struct {
	Hits     []Hit            // the best three; none when nothing matches
	Selected *model.Operation // nil when there are no hits
	ByParams bool             // the given parameters chose it over the top hit
	Params   rawjson.Object   // parameters read from the question, never one that was given
	Body     rawjson.Object   // likewise the fields of a POST's body
	Needs    []string         // required inputs that are neither given nor read
	Doubt    string           // why nothing should be sent, as a sentence for the agent; empty when sure
}

const (
	steered    = 40   // how many of the top hits given parameters choose among
	considered = 12   // how many of those that take them are weighed against each other
	plausible  = 0.75 // the share of the best score that a hit needs for anything but an id to choose it
	nearEqual  = 0.88 // the share of the best score from which a hit may stand in for the best
)

// Plan chooses an operation and fills its inputs.
func (ix *Index) Plan(question Question) Plan {
	q := ix.built().read(question.Text, question.Now)
	defer q.release()
	ranked := q.rank(keepAll)
	if len(ranked) == 0 {
		return Plan{}
	}
	plan := Plan{Hits: q.hits(ranked, 3)}
	options := q.options(ranked, question)
	chosen := options[0]
	plan.Doubt = q.doubt(&chosen, options)
	for _, other := range options[1:] {
		if chosen.call.needs == nil && q.ignored(&chosen) == nil || other.score < nearEqual*options[0].score {
			break
		}
		if q.canReplace(&other, &options[0]) && q.doubt(&other, options) == "" {
			chosen, plan.Doubt = other, ""
		}
	}
	plan.Selected, plan.Needs = chosen.Operation, chosen.call.needs
	plan.ByParams = options[0].doc != ranked[0].doc
	plan.Params, plan.Body = chosen.call.json()
	return plan
}

// options returns the top hits that take all that was given, filled around it. If none does, it is the top hit alone.
func (q *query) options(ranked []candidate, question Question) []candidate {
	var options []candidate
	var top candidate
	for i, c := range ranked[:min(len(ranked), steered)] {
		given, all := c.recognise(question)
		all = all || i == 0 && c.OpenQuery
		if i > 0 && !all || len(options) == considered {
			continue
		}
		q.examine(&c)
		if given != nil {
			c.closeLook = &closeLook{c.overlap, q.fill(c.doc, &c.overlap, given)}
		}
		if i == 0 {
			top = c
		}
		if all && c.score >= q.reach(&c, &top)*top.score {
			options = append(options, c)
		}
	}
	if options == nil {
		return []candidate{top}
	}
	return options
}

// reach is the share of the top hit's score that another needs for the given parameters to choose it.
func (q *query) reach(c, top *candidate) float64 {
	misnamed := slices.ContainsFunc(c.inputs, func(p *model.Param) bool {
		return slices.Contains(c.call.given, p.Name) && q.kindBits[p.Kind]&q.subjectKinds&top.kinds != 0
	})
	switch {
	case misnamed: // the top hit takes the same thing under another name, as with ticker for symbol
		return nearEqual
	case c.call.opaque:
		return 0
	}
	return plausible
}

// recognise returns the inputs that were given as the operation spells them, and whether it has them all.
func (d *doc) recognise(question Question) (given []string, all bool) {
	all = true
	for _, m := range question.Params {
		if m.Value.Kind() == 'n' {
			continue
		}
		name, ok := spelling.Match(m.Name, d.Params.Names(nil))
		if ok {
			given = append(given, name)
		}
		all = all && ok
	}
	if question.Body != nil {
		given, all = append(given, "body"), all && d.Body != nil
		fields, err := rawjson.ParseObject(question.Body)
		for _, p := range d.inputs[min(len(d.Params), len(d.inputs)):] {
			isGiven := func(m rawjson.Member) bool {
				_, same := spelling.Match(m.Name, []string{p.Name})
				return same
			}
			if err != nil || slices.ContainsFunc(fields, isGiven) {
				given = append(given, p.Name)
			}
		}
	}
	return given, all
}

// canReplace reports whether a hit is complete and answers to all the words that the best one does.
func (q *query) canReplace(other, best *candidate) bool {
	lost := best.whole&q.telling()&^(other.whole|other.call.used) | // phrases that only the best one has
		other.call.searched&^best.call.searched | // words that the other would merely search for
		q.unexplained(other)&^q.unexplained(best)
	if lost != 0 || other.call.needs != nil || other.prior < 0 || q.presumed != 0 {
		return false
	}
	// Where the best one lacks only its subject or period, the question lacks it too, and another hit is about something else.
	return q.ignored(best) != nil || !slices.ContainsFunc(best.inputs, func(p *model.Param) bool {
		return q.kindBits[p.Kind]&(q.subjectKinds|q.timeKinds) != 0 && slices.Contains(best.call.needs, p.Name)
	})
}
