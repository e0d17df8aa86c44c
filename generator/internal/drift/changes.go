package drift

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// A change is breaking when a call that worked may now fail, or get another answer.
type change struct {
	text     string
	breaking bool
}

type changes []change

func (c *changes) add(breaking bool, format string, args ...any) {
	*c = append(*c, change{fmt.Sprintf(format, args...), breaking})
}

// value notes that something went from one value to another, if it did. Empty is absent.
func (c *changes) value(breaking bool, what, was, now string) {
	if was != now {
		c.add(breaking, "%s %s → %s", what, codeOrNone(was), codeOrNone(now))
	}
}

// flag notes that something was turned on or off, if it was.
func (c *changes) flag(breaking bool, subject, state string, was, now bool) {
	if was != now {
		c.add(breaking, "%s%s %s", subject, map[bool]string{true: "now", false: "no longer"}[now], state)
	}
}

func compareOperations(was, now *model.Operation) changes {
	var c changes
	c.value(true, "route", was.Method+" "+was.Path, now.Method+" "+now.Path)
	c.value(true, "toolset, and so Go package,", was.Toolset, now.Toolset)
	c.value(false, "tags", set(was.Tags, ", "), set(now.Tags, ", "))
	c.flag(false, "", "deprecated", was.Deprecated, now.Deprecated)
	c.flag(was.OpenQuery, "", "takes undeclared query parameters", was.OpenQuery, now.OpenQuery)
	c.groups(was, now)
	c.macroKeys(was.MacroKeys, now.MacroKeys)
	c.params("", was.Params, now.Params)
	c.flag(now.BodyRequired, "", "requires a body", was.BodyRequired, now.BodyRequired)
	c.flag(true, "", "declares a body", was.Body != nil, now.Body != nil)
	if was.Body != nil && now.Body != nil {
		c.schema("body", *was.Body, *now.Body)
	}
	return c
}

func (c *changes) groups(was, now *model.Operation) {
	spell := func(groups [][]string) (spelled []string) {
		for _, group := range groups {
			spelled = append(spelled, set(group, "+"))
		}
		return spelled
	}
	before, after := spell(was.Groups), spell(now.Groups)
	tighter := after != nil && (before == nil || without(before, after) != nil)
	c.value(tighter, "required groups", set(before, " or "), set(after, " or "))
	if after != nil {
		c.flag(now.GroupsExclusive, "required groups ", "exclude each other", was.GroupsExclusive, now.GroupsExclusive)
	}
}

// macroKeys gives each key a line of its own, since a list of hundreds would be clipped.
func (c *changes) macroKeys(was, now []model.MacroKey) {
	before := map[string]model.MacroKey{}
	for _, k := range was {
		before[k.Key] = k
	}
	for _, k := range now {
		subject := "macro key " + code(k.Key)
		if old, known := before[k.Key]; known {
			c.value(false, subject+" title", old.Title, k.Title)
			c.value(false, subject+" frequency", old.Freq, k.Freq)
		} else {
			c.add(false, "%s added: %s", subject, code(k.Title))
		}
		delete(before, k.Key)
	}
	for _, key := range slices.Sorted(maps.Keys(before)) {
		c.add(true, "macro key %s removed", code(key))
	}
}

func (c *changes) params(prefix string, was, now model.Params) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(append(was.Names(nil), now.Names(nil)...)))) {
		before, after, subject := was.Find(name), now.Find(name), code(prefix+name)+" "
		switch {
		case after == nil:
			c.add(true, "%sremoved", subject)
		case before == nil && after.Required:
			c.add(true, "%sadded, required %s", subject, codeOrAny(after.Schema.Type))
		case before == nil:
			c.add(false, "%sadded, optional %s", subject, codeOrAny(after.Schema.Type))
		default:
			c.value(true, subject+"location", string(before.In), string(after.In))
			c.flag(after.Required, subject, "required", before.Required, after.Required)
			c.schema(prefix+name, before.Schema, after.Schema)
		}
	}
}

func (c *changes) schema(name string, was, now model.Schema) {
	subject := code(name) + " "
	if was.Type != now.Type { // even a wider type changes the Go client, and the rest would be noise
		c.add(true, "%stype %s → %s", subject, codeOrAny(was.Type), codeOrAny(now.Type))
		return
	}
	c.value(now.Format != "", subject+"format", was.Format, now.Format)
	c.value(was.Default != "" && now.Default != "", subject+"default", string(was.Default), string(now.Default))
	c.enum(subject, was.Enum, now.Enum)
	c.limits(subject, cmp.Or(was.Limits, &model.Limits{}), cmp.Or(now.Limits, &model.Limits{}))
	// Unstated means true, but beside declared properties the Go client has a struct for one and a map for the other.
	if closed := now.Additional == "false"; closed || was.Additional == "false" || now.Properties != nil {
		c.value(closed, subject+"additionalProperties", string(was.Additional), string(now.Additional))
	}
	if was.Items != nil && now.Items != nil {
		c.schema(name+"[]", *was.Items, *now.Items)
	}
	c.params(name+".", was.Properties, now.Properties)
}

func (c *changes) enum(subject string, was, now []model.Literal) {
	switch {
	case was == nil && now != nil:
		c.add(true, "%snow takes only %s", subject, code(set(now, ", ")))
	case was != nil && now == nil:
		c.add(false, "%snow takes any value", subject)
	default:
		if lost := without(was, now); lost != nil {
			c.add(true, "%sno longer takes %s", subject, code(set(lost, ", ")))
		}
		if gained := without(now, was); gained != nil {
			c.add(false, "%salso takes %s", subject, code(set(gained, ", ")))
		}
	}
}

func (c *changes) limits(subject string, was, now *model.Limits) {
	const lower, upper = 1, -1 // the way that each kind of bound moves to refuse more
	bound := func(what string, tighter int, was, now model.Literal) {
		before, _ := strconv.ParseFloat(string(was), 64)
		after, _ := strconv.ParseFloat(string(now), 64)
		c.value(now != "" && (was == "" || cmp.Compare(after, before) == tighter), subject+what, string(was), string(now))
	}
	bound("minimum", lower, was.Minimum, now.Minimum)
	bound("exclusive minimum", lower, was.ExclusiveMinimum, now.ExclusiveMinimum)
	bound("maximum", upper, was.Maximum, now.Maximum)
	bound("exclusive maximum", upper, was.ExclusiveMaximum, now.ExclusiveMaximum)
	bound("minimum length", lower, count(was.MinLength), count(now.MinLength))
	bound("maximum length", upper, count(was.MaxLength), count(now.MaxLength))
	bound("minimum items", lower, count(was.MinItems), count(now.MinItems))
	bound("maximum items", upper, count(was.MaxItems), count(now.MaxItems))
	c.value(now.Pattern != "", subject+"pattern", was.Pattern, now.Pattern)
}

func count(n int) model.Literal {
	if n == 0 {
		return ""
	}
	return model.Literal(strconv.Itoa(n))
}

// set spells values so that their order and repeats do not show.
func set[T ~string](values []T, separator string) string {
	var texts []string
	for _, value := range values {
		texts = append(texts, string(value))
	}
	slices.Sort(texts)
	return strings.Join(slices.Compact(texts), separator)
}

func without[T comparable](values, unwanted []T) (rest []T) {
	for _, value := range values {
		if !slices.Contains(unwanted, value) {
			rest = append(rest, value)
		}
	}
	return rest
}
