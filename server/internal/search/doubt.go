package search

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/world"
)

const (
	mostUnexplained = 0.25 // the share of a question's words that the chosen operation may have no answer to
	closeCall       = 0.93 // the share of the chosen operation's score from which another is a rival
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
	if left := q.unexplained(c); q.mass(left) > mostUnexplained*q.mass(q.topical()) || q.hasName(left) {
		return fmt.Sprintf("The likeliest operation may not cover %q. Check that it is what you need.", q.quote(left))
	}
	if p := q.lacksSubject(c); p != nil {
		return fmt.Sprintf("The question does not say what %s should be, and the reply depends on it. Give it.", p.Name)
	}
	if !q.located && c.Countries != nil && !slices.Contains(c.Countries, "US") && !c.call.steered && q.rivalled(c, options, 0.8) {
		return "The question names no country, and the likeliest operation covers only some. Name the country."
	}
	if c.Weight == model.Lookup && c.likeness < 0.6 || c.Deprecated {
		return "The likeliest operation may only list what there is, or be out of date. Check that it is what you need."
	}
	if c.likeness < 0.5 && q.topical() != 0 && !c.call.steered && q.rivalled(c, options, closeCall) {
		return "Several operations match about equally, and they give different data. Choose one."
	}
	return ""
}

// rivalled reports whether an operation with other data scores a share of what the candidate does.
func (q *query) rivalled(c *candidate, options []candidate, share float64) bool {
	return slices.ContainsFunc(options, func(other candidate) bool {
		return other.doc != c.doc && other.score >= share*c.score && (share == closeCall || !slices.Equal(other.Countries, c.Countries))
	})
}

// ignored returns a mention that a call would neither send nor cover, or nil.
func (q *query) ignored(c *candidate) *mention {
	for i := range q.mentions {
		if m := &q.mentions[i]; !q.heeded(c, m) {
			return m
		}
	}
	return nil
}

func (q *query) heeded(c *candidate, m *mention) bool {
	said := (c.own()|c.in[inDescription])&m.words == m.words&q.weighty()
	switch {
	case m.Class() == world.Currency && m.subject:
		return q.sends(c, m) || q.fit(m, c.doc) == among
	case c.call.used&m.words != 0:
		return true
	case m.Class() == world.Time:
		return q.coversPeriod(c, m, said)
	case m.Class() == world.Number:
		return said || q.isCount(m) || m.Subjects[0].Name == "1"
	case c.call.steered && q.fit(m, c.doc) != conflicts && c.call.opaque:
		return true // a given id may well stand for it
	}
	how := q.fit(m, c.doc)
	switch m.Class() {
	case world.Globe:
		return how > ignores
	case world.Country, world.Group:
		if how == dedicated || q.qualifies(c, m) {
			return true
		}
		if how == near && m.Subjects[0].Country == "US" || how == among || how == takes && c.Worldwide {
			return !q.leftToDefault(c, m) && (c.Worldwide || c.kinds&q.countryKinds == 0)
		}
	case world.State:
		if q.qualifies(c, m) {
			return true
		}
	case world.Coin:
		if how == dedicated {
			return true
		}
	case world.Currency:
		if how == among || m.Subjects[0].Country == "US" && !q.leftToDefault(c, m) {
			return true
		}
	}
	return how >= named && how != takes && c.own()&m.words == m.words&q.weighty() && !q.leftToDefault(c, m) || m.Class() == world.Index && said && !q.leftToDefault(c, m)
}

// sends reports whether a subject is among the values of a call, or is what a given value or a default stands for.
func (q *query) sends(c *candidate, m *mention) bool {
	code := m.Subjects[0].As(model.KindCurrency)
	for _, a := range c.call.values {
		if slices.ContainsFunc(a.values, func(value string) bool { return strings.Contains(strings.ToUpper(value), code) }) {
			return true
		}
	}
	return c.call.steered && c.call.used&m.words != 0 ||
		slices.ContainsFunc(c.inputs, func(p *model.Param) bool {
			return strings.EqualFold(unquote(p.Schema.Default), code) && !c.call.sets(p)
		})
}

// qualifies reports whether a state or country only says where a place lies that the call takes.
func (q *query) qualifies(c *candidate, m *mention) bool {
	return slices.ContainsFunc(q.mentions, func(other mention) bool {
		place := other.Is(world.City, world.Airport, world.State)
		return place != nil && other.From != m.From && c.call.used&other.words != 0 && holds(m, place)
	})
}

// leftToDefault reports whether an input chooses among subjects of a mention's sort, and the call leaves it unset.
func (q *query) leftToDefault(c *candidate, m *mention) bool {
	return slices.ContainsFunc(c.listed, func(l listing) bool {
		return m.Is(l.subject.Class) != nil && !c.call.sets(c.inputs[l.input]) && (!c.Worldwide || c.inputs[l.input].Schema.Default != "")
	})
}

// coversPeriod reports whether a reply holds a period that no input was given.
func (q *query) coversPeriod(c *candidate, m *mention, said bool) bool {
	p := m.Period
	switch {
	case p.Shape == world.Length:
		return said || c.own().has(m.From)
	case p.Shape != world.Relative:
		return said && p.Shape != world.Dated
	case said && c.kinds&q.kindsOf(model.KindDate, model.KindStartDate) == 0:
		return true
	case p.First.After(q.today):
		return c.Forecast && c.kinds&q.kindBits[model.KindDays] == 0
	case p.Last.Before(q.today):
		return p.Unit == world.Quarter || p.Unit == world.Month && c.kinds&q.kindsOf(model.KindCount, model.KindStartDate, model.KindStartPeriod) != 0
	}
	return true
}

// weighty is the words that are no stop words.
func (q *query) weighty() (set wordSet) {
	for i, w := range q.words {
		if w.role != words.Stop {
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
		case model.KindLatitude, model.KindCity, model.KindName, model.KindDomain, model.KindAirportICAO:
			if !c.Forecast || p.Kind != model.KindName {
				return p
			}
		}
	}
	return nil
}
