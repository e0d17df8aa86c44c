package bind

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/index"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

func (b *binder) findUnused() {
	for i := range b.q.Subjects {
		if s := &b.q.Subjects[i]; !b.sends(s) && !b.covers(s) {
			b.Unused = append(b.Unused, s.Entity)
		}
	}
	for _, e := range b.q.Entities {
		switch {
		case e.Tokens()&b.q.Negated != 0:
		case e.Class() == entity.Number && !b.sendsNumber(e), e.Class() == entity.Time && e.Tokens()&b.Used == 0 && !b.coversPeriod(e):
			b.Unused = append(b.Unused, e)
		case e.Class() == entity.Number && b.isAmount(e):
			b.Loose = b.Loose || b.t.input(model.KindAmount) == nil
		case e.Period.Shape == entity.Relative && e.Period.Unit > entity.Day:
			b.Loose = b.Loose || b.t.kinds&(timeKinds|countKind) == 0 && !b.says(e, b.overlap.Own()|b.overlap.In[index.Description])
		}
	}
}

// sends reports whether a subject is among the values of a request, or is what a given value or a default stands for.
func (b *binder) sends(s *Subject) bool {
	reading := s.Subject()
	if slices.ContainsFunc(b.sent, func(a assignment) bool {
		return slices.ContainsFunc(a.values, func(v string) bool {
			return strings.EqualFold(v, reading.As(a.Kind)) || a.Kind == model.KindCurrency && strings.EqualFold(v, reading.Currency)
		})
	}) {
		return true
	}
	if s.Class() != entity.Currency {
		return s.Tokens()&b.Used != 0
	}
	code := reading.As(model.KindCurrency)
	return (b.Steered && b.Used.Has(s.From) || (b.Chosen | b.Searched).Has(s.To-1)) || slices.ContainsFunc(b.t.inputs, func(in input) bool {
		return strings.EqualFold(strings.Trim(string(in.Schema.Default), `"`), code) && !b.hasNamed(in.Name)
	})
}

// says reports whether a target's own text has all of an entity's words.
func (b *binder) says(e *entity.Entity, has text.Set) bool {
	for i := range (e.Tokens() &^ has).All() {
		if b.q.Terms[i].Role != text.Stop {
			return false
		}
	}
	return true
}

// covers reports whether a reply holds a subject that no input was given.
func (b *binder) covers(s *Subject) bool {
	fit, class, american := b.q.Fit(s, b.t), s.Class(), s.Subject().Country == "US"
	named := b.says(s.Entity, b.overlap.Own())
	switch {
	case s.Ambiguous || class == entity.Party:
		return b.Opaque
	case b.Opaque:
		return fit != Conflicts // a given id may well stand for it
	case class == entity.Globe:
		return fit > Ignores || b.Used&b.q.SubjectWords != 0 // "which countries border Laos"
	case fit == Dedicated:
		return true
	case class == entity.Currency:
		return fit == Among || b.isOwnSide(s, s.Subject()) || !s.crowded && (american || named)
	case s.Is(entity.State) != nil && b.t.ByState:
		return true
	case b.isLeftToDefault(s):
		return false
	case class == entity.Country && b.placed && slices.ContainsFunc(b.q.Subjects, func(town Subject) bool { return b.Used.Has(town.From) && s.Subject().Holds(town.Subject()) }):
		return true
	case class == entity.Country && b.Used.Has(s.To) && b.q.At(s.To).Is(entity.Index, entity.Company) != nil: // "Germany's DAX"
		return true
	case (class == entity.Index || class == entity.Commodity) && b.says(s.Entity, b.overlap.Own()|b.overlap.In[index.Description]):
		return true
	case class == entity.Region && s.Subject().Country == "" && s.Subject().Forms == nil && b.t.Worldwide: // a continent, among all countries
		return true
	case (class == entity.Country || class == entity.Group) && (fit == Near && american || fit == Among || fit == Takes && b.t.Worldwide):
		return b.t.Worldwide || b.t.kinds&countryKinds == 0
	}
	return named && fit != Takes && (fit > Conflicts || b.q.Topic.Has(s.From)) && (class != entity.Company || !s.Guess || s.Subject().Forms != nil)
}

// isLeftToDefault reports whether an input chooses among subjects of the same sort, and the request leaves it unset.
func (b *binder) isLeftToDefault(s *Subject) bool {
	return slices.ContainsFunc(b.t.listed, func(l listing) bool {
		in := &b.t.inputs[l.input]
		return s.Is(l.subject.Class) != nil && !b.has(in) && (!b.t.Worldwide || in.Schema.Default != "")
	})
}

func (b *binder) sendsNumber(e *entity.Entity) bool {
	_, compared := b.boundOf(e)
	switch amount := b.t.input(model.KindAmount); {
	case e.Ambiguous && b.t.input(model.KindWindow) == nil:
		return false
	case b.isAmount(e) && !compared: // which a rate or a price answers well enough
		return amount == nil || b.isGiven(amount) || slices.Contains(b.valuesOf(amount), e.Subject().Name)
	case e.Tokens()&b.Used != 0:
		return true
	case amount != nil: // the 50 of "12 euros 50"
		return false
	}
	return !compared && (e == b.q.Count || e.Value == 1 || b.q.Is(e.From-1, "per") || b.q.Is(e.To, "share", "shares") || b.says(e, b.overlap.Whole|b.overlap.In[index.Summary]|b.overlap.In[index.ID]))
}

// coversPeriod reports whether a reply holds a period that no input was given.
func (b *binder) coversPeriod(e *entity.Entity) bool {
	p, t, today := e.Period, b.t, b.q.Today
	said := b.says(e, b.overlap.Own()|b.overlap.In[index.Description])
	switch {
	case p.Shape == entity.Clock:
		return true
	case p.Shape == entity.Length:
		return said && t.kinds&lookBackKinds == 0
	case p.Shape == entity.Vague:
		return e.Tokens()&^b.overlap.Whole == 0
	case p.Shape != entity.Relative:
		return said && (p.Shape == entity.Back || p.Shape == entity.Ahead || p.Shape == entity.Since && p.First.Year() == today.Year()) && !t.TakesTime()
	case p.First.After(today):
		return t.Forecast && t.kinds&lookBackKinds == 0 && (days(today, p.Last) <= int(entity.Week) || t.kinds&pointKinds == 0 && p.Unit <= entity.Month) || said && !t.TakesTime() && !t.Forecast
	case p.Last.After(today) && t.Forecast && t.kinds&lookBackKinds != 0, p.Unit == entity.Week && t.input(model.KindStartYear) != nil:
		return false
	case said && !t.TakesTime() && !t.Forecast:
		return true
	case p.Last.Before(today):
		return !t.Forecast && p.Unit >= entity.Month && (p.Unit < entity.Year && (t.kinds&startKinds != 0 || t.countries != nil || t.kinds&countryKinds != 0) || t.kinds&countKind != 0 && !t.TakesTime())
	}
	return true
}

func (b *binder) findMissing() {
	for i := range b.t.inputs {
		in := &b.t.inputs[i]
		if b.has(in) {
			continue
		}
		// An optional id is missing too, if the question names a subject of its sort that the tables have no id for.
		unlisted := in.finder != nil && slices.ContainsFunc(b.t.listed, func(l listing) bool {
			return l.input == i && slices.ContainsFunc(b.Unused, func(e *entity.Entity) bool { return e.Is(l.subject.Class, entity.Name) != nil })
		})
		if in.Required || unlisted {
			b.Missing = append(b.Missing, in.Name)
			b.findLookup(in)
		}
		searches := in.kind&freeKinds != 0 || in.Kind == model.KindDomain || in.Kind == model.KindLatitude && b.t.kinds&areaKinds == 0 || in.Kind == model.KindAirportICAO
		b.Aimless = b.Aimless || searches && b.Used == 0 && !b.Steered && !b.t.Worldwide
	}
	var nearest []string
	for i, group := range b.t.Groups {
		if lacking := slices.DeleteFunc(slices.Clone(group), b.hasNamed); i == 0 || len(lacking) < len(nearest) {
			nearest = lacking
		}
	}
	b.Missing = append(b.Missing, nearest...)
	if b.t.BodyRequired && b.Missing == nil && b.Body == nil && !slices.Contains(b.given, "body") {
		b.Missing = []string{"body"}
	}
}

// findLookup prepares the call that turns an unused name into the value of an input.
func (b *binder) findLookup(in *input) {
	at := slices.IndexFunc(b.Unused, func(e *entity.Entity) bool {
		if in.Kind == model.KindTicker {
			return e.Is(entity.Company, entity.Name) != nil && e.Subject().Forms == nil
		}
		return e.Is(entity.Company, entity.Name, entity.Region) != nil
	})
	if at < 0 || in.finder == nil || b.Lookup != nil {
		return
	}
	b.Lookup = &Lookup{Operation: in.finder}
	if search := slices.IndexFunc(in.finder.Params, func(p model.Param) bool { return kindsOf(p.Kind)&freeKinds != 0 }); search >= 0 {
		b.Lookup.Params = rawjson.Object{}.With(in.finder.Params[search].Name, b.nameOf(b.Unused[at]))
	}
	b.Unused = slices.Delete(b.Unused, at, at+1)
}
