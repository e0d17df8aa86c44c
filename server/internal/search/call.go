package search

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

// A call is the inputs of one operation that a query supplies.
type call struct {
	values   []assignment
	used     wordSet // the words that went into them, or that a given value stands for
	searched wordSet // those of them that went in as free text
	torn     string  // an input for which the query states more values than it takes
	needs    []string
	given    []string // the caller's inputs, as the operation spells them
	steered  bool     // one of them says what is wanted, and not just how much
	opaque   bool     // and one of them is an id, whose subject cannot be told
}

type assignment struct {
	param  *model.Param
	values []string
}

// A filler works out a call.
type filler struct {
	*query
	call
	doc     *doc
	overlap *overlap
}

func (q *query) fill(d *doc, o *overlap, given []string) call {
	f := filler{query: q, doc: d, overlap: o, call: call{given: given}}
	f.steered = slices.Contains(given, "body")
	for _, p := range d.inputs {
		if slices.Contains(given, p.Name) && p.Kind != model.KindCount && p.Kind != model.KindOffset {
			f.steered, f.opaque = true, f.opaque || isID(p)
		}
	}
	if len(d.inputs) > 0 {
		f.fillSubjects()
		f.fillWindow()
		f.fillValues()
		f.fillPeriod()
		f.fillNumbers()
		f.fillText()
		f.fillCustomary()
	}
	f.findNeeds()
	return f.call
}

// isID reports whether an input says what a request is about, in a form that the question's words may not show.
func isID(p *model.Param) bool {
	switch p.Kind {
	case "":
		return p.Required || p.Schema.Type == model.String && p.Schema.Enum == nil && p.Schema.Default == ""
	case model.KindFREDSeries, model.KindCIK, model.KindCUSIP, model.KindISIN, model.KindLEI, model.KindDOI, model.KindASN,
		model.KindTicker, model.KindCoin, model.KindLatitude, model.KindText, model.KindName:
		return true
	}
	return false
}

func (c *call) valuesOf(p *model.Param) []string {
	for _, a := range c.values {
		if a.param == p {
			return a.values
		}
	}
	return nil
}

func (c *call) sets(p *model.Param) bool { return c.valuesOf(p) != nil }

func (f *filler) has(p *model.Param) bool { return f.sets(p) || slices.Contains(f.given, p.Name) }

// input returns the first input of a kind, or nil.
func (f *filler) input(kind model.Kind) *model.Param {
	if f.doc.kinds&f.kindBits[kind] != 0 {
		for _, p := range f.doc.inputs {
			if p.Kind == kind {
				return p
			}
		}
	}
	return nil
}

// set gives an input values that some words state, if it can take them. A given value stands for those words instead.
func (f *filler) set(p *model.Param, from wordSet, values ...string) bool {
	if p == nil || len(values) == 0 || f.sets(p) {
		return false
	}
	if !slices.Contains(f.given, p.Name) {
		if len(values) > capacity(p) || p.Schema.Limits != nil && len(values) < p.Schema.MinItems || f.excluded(p) {
			return false
		}
		for i, value := range values {
			if values[i] = f.conform(p, value); values[i] == "" {
				return false
			}
		}
		f.values = append(f.values, assignment{p, values})
	}
	f.used |= from
	return true
}

// excluded reports whether no group holds both an input and those of the groups that have a value already.
func (f *filler) excluded(p *model.Param) bool {
	names := slices.DeleteFunc(slices.Concat(f.doc.Groups...), func(name string) bool { return name != p.Name && !f.hasNamed(name) })
	return slices.Contains(names, p.Name) && !slices.ContainsFunc(f.doc.Groups, func(group []string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(group, name) })
	})
}

func (f *filler) hasNamed(name string) bool {
	p := f.doc.Params.Find(name)
	return p != nil && f.has(p)
}

func takesList(p *model.Param) bool { return p.List || p.Schema.Type == model.Array }

func capacity(p *model.Param) int {
	switch {
	case !takesList(p):
		return 1
	case p.MaxItems > 0:
		return p.MaxItems
	case p.Schema.Limits != nil && p.Schema.MaxItems > 0:
		return p.Schema.MaxItems
	}
	return 50
}

func itemSchema(p *model.Param) *model.Schema {
	if p.Schema.Items != nil {
		return p.Schema.Items
	}
	return &p.Schema
}

func unquote(l model.Literal) string { return strings.Trim(string(l), `"`) }

// conform returns a value as an input's schema spells it, or "" if the schema does not allow it.
func (x *index) conform(p *model.Param, value string) string {
	s := itemSchema(p)
	if s.Enum != nil {
		at := slices.IndexFunc(s.Enum, func(l model.Literal) bool { return strings.EqualFold(unquote(l), value) })
		if at < 0 {
			return ""
		}
		return unquote(s.Enum[at])
	}
	number, err := strconv.ParseFloat(value, 64)
	switch {
	case p.In == model.InPath && (strings.Contains(value, "/") && !p.Slashes || strings.Contains(value, "..")),
		s.Type == model.Object, s.Type == model.Boolean && value != "true" && value != "false",
		s.Type == model.Number && err != nil, s.Type == model.Integer && (err != nil || strings.ContainsAny(value, ".eE")):
		return ""
	case s.Type == model.Integer || s.Type == model.Number:
		value = strconv.FormatFloat(number, 'f', -1, 64)
	}
	if s.Limits != nil && !x.within(s.Limits, value, number, takesList(p)) {
		return ""
	}
	return value
}

func (x *index) within(l *model.Limits, value string, number float64, item bool) bool {
	beyond := func(bound model.Literal, sign float64, strict bool) bool {
		limit, err := strconv.ParseFloat(string(bound), 64)
		return bound != "" && err == nil && (sign*number > sign*limit || strict && number == limit)
	}
	if compile := x.patterns[l.Pattern]; compile != nil {
		if pattern, err := compile(); err == nil && !pattern.MatchString(value) { // what Go cannot compile is left to the API
			return false
		}
	}
	length := utf8.RuneCountInString(value)
	return !beyond(l.Minimum, -1, false) && !beyond(l.ExclusiveMinimum, -1, true) &&
		!beyond(l.Maximum, 1, false) && !beyond(l.ExclusiveMaximum, 1, true) &&
		(length >= l.MinLength || item) && (l.MaxLength == 0 || length <= l.MaxLength)
}

func (f *filler) findNeeds() {
	for _, p := range f.doc.inputs {
		if p.Required && !f.has(p) {
			f.needs = append(f.needs, p.Name)
		}
	}
	var nearest []string
	for i, group := range f.doc.Groups {
		lacking := slices.DeleteFunc(slices.Clone(group), f.hasNamed)
		if i == 0 || len(lacking) < len(nearest) {
			nearest = lacking
		}
	}
	f.needs = append(f.needs, nearest...)
	inBody := func(p *model.Param) bool { return p.In == "" && f.has(p) }
	if f.doc.BodyRequired && f.needs == nil && !slices.Contains(f.given, "body") && !slices.ContainsFunc(f.doc.inputs, inBody) {
		f.needs = []string{"body"}
	}
}

// json writes the values as parameters and as the properties of a body.
func (c *call) json() (params, body rawjson.Object) {
	for _, a := range c.values {
		member := rawjson.Member{Name: a.param.Name, Value: a.json()}
		if a.param.In == "" {
			body = append(body, member)
		} else {
			params = append(params, member)
		}
	}
	return params, body
}

func (a assignment) json() jsontext.Value {
	scalar := func(text []byte, value string) []byte {
		if t := itemSchema(a.param).Type; len(a.values) == 1 || a.param.Schema.Type == model.Array {
			if t == model.Integer || t == model.Number || t == model.Boolean {
				return append(text, value...)
			}
		}
		text, _ = jsontext.AppendQuote(text, value) // invalid UTF-8 is replaced, which will do
		return text
	}
	if a.param.Schema.Type != model.Array {
		return scalar(nil, strings.Join(a.values, ","))
	}
	text := []byte{'['}
	for _, value := range a.values {
		text = append(scalar(text, value), ',')
	}
	return append(text[:len(text)-1], ']')
}
