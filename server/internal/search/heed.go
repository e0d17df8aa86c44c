package search

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
)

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
	said := m.words&q.weighty()&^(c.own()|c.in[inDescription]) == 0
	switch {
	case m.Class() == entity.Currency && m.subject:
		return q.sends(c, m) || q.fit(m, c.doc) == among || q.isBase(c.doc, &c.overlap, m.Subjects[0])
	case c.call.used&m.words != 0 || q.qualifies(c, m):
		return true
	case m.Class() == entity.Time:
		return q.coversPeriod(c, m, said)
	case m.Class() == entity.Number:
		return said || q.isCount(m) || q.isSum(m) && c.kinds&q.kindBits[model.KindAmount] == 0 || m.Subjects[0].Name == "1"
	case c.call.opaque:
		return q.fit(m, c.doc) != conflicts // a given id may well stand for it
	}
	return q.covers(c, m, said)
}

// isSum reports whether a number is a sum of money, which a rate or a price answers well enough.
func (q *query) isSum(m *mention) bool {
	money := q.mentionAt(m.To)
	return money != nil && money.Is(entity.Currency, entity.Coin) != nil
}

// covers reports whether a reply holds a subject that no input was given.
func (q *query) covers(c *candidate, m *mention, said bool) bool {
	how, american := q.fit(m, c.doc), m.Subjects[0].Country == "US"
	switch {
	case m.Class() == entity.Globe:
		return how > ignores
	case how == dedicated || m.Class() == entity.Currency && how == among:
		return true
	case q.leftToDefault(c, m):
		return false
	case m.Class() == entity.Currency && american, m.Class() == entity.Index && said:
		return true
	case m.Class() == entity.Country || m.Class() == entity.Group:
		if how == near && american || how == among || how == takes && c.Worldwide {
			return c.Worldwide || c.kinds&q.countryKinds == 0
		}
	}
	return how >= named && how != takes && m.words&q.weighty()&^c.own() == 0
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
		place := other.Is(entity.City, entity.Airport, entity.State)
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
	case p.Shape == entity.Length:
		return (said || c.own().has(m.From)) && c.kinds&q.kindsOf(model.KindRange, model.KindDays) == 0
	case p.Shape != entity.Relative:
		return said && p.Shape != entity.Dated && (p.Shape != entity.Vague || c.whole&m.words == m.words)
	case said && c.kinds&q.kindsOf(model.KindDate, model.KindStartDate) == 0:
		return true
	case p.First.After(q.today):
		return c.Forecast && c.kinds&q.kindBits[model.KindDays] == 0
	case p.Last.Before(q.today):
		return p.Unit == entity.Quarter || p.Unit == entity.Month && c.kinds&q.kindsOf(model.KindCount, model.KindStartDate, model.KindStartPeriod) != 0
	}
	return true
}
