package entity

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

type codeList struct {
	institution string // part of its name, or empty for any
	values      []model.Value
}

func (a *Atlas) loadCodeLists() {
	for row := range rows("series") {
		id, phrases := row[0], words.Items(row[1])
		key := strings.ToLower(id)
		if len(id) > 2 && !slices.ContainsFunc(a.names, func(e entry) bool { return e.key == key }) {
			a.add(identifier(model.KindFREDSeries, id), asCode, id)
		}
		a.series, a.units = append(a.series, model.Value{Value: id, Phrases: phrases}), append(a.units, row[2])
	}
	for row := range rows("codelists") {
		if strings.HasPrefix(row[0], "=") {
			a.codeLists = append(a.codeLists, codeList{institution: row[1]})
			continue
		}
		list := &a.codeLists[len(a.codeLists)-1]
		list.values = append(list.values, model.Value{Value: row[0], Phrases: words.Items(row[1])})
	}
	a.members = map[string][]string{}
	for row := range rows("members") {
		a.members[row[0]] = strings.Fields(row[1])
	}
}

// Values returns the known values of a parameter, followed by the public code lists that they are from, if any.
func (a *Atlas) Values(op *model.Operation, p *model.Param) []model.Value {
	if p.Kind == model.KindFREDSeries {
		return append(slices.Clip(a.series), p.Values...)
	}
	var lists []int
	for _, known := range p.Values {
		at := slices.IndexFunc(a.codeLists, func(list codeList) bool { return list.serves(op) && list.has(known) })
		if at < 0 || p.Schema.Enum != nil {
			return p.Values
		}
		if !slices.Contains(lists, at) {
			lists = append(lists, at)
		}
	}
	values := p.Values
	for _, at := range lists {
		values = slices.Concat(values, a.codeLists[at].values)
	}
	return values
}

func (l codeList) serves(op *model.Operation) bool {
	return l.institution == "" || slices.ContainsFunc(op.Institutions, func(name string) bool { return strings.Contains(name, l.institution) })
}

// has compares meanings too, since 27 is rice in one list and fuel in another.
func (l codeList) has(known model.Value) bool {
	return slices.ContainsFunc(l.values, func(v model.Value) bool {
		return v.Value == known.Value && slices.ContainsFunc(v.Phrases, func(phrase string) bool { return slices.Contains(known.Phrases, phrase) })
	})
}

// Units returns the transform that goes with one of a parameter's Values, or "": inflation is the change in an index.
func (a *Atlas) Units(p *model.Param, value int) string {
	if p.Kind != model.KindFREDSeries || value >= len(a.units) {
		return ""
	}
	return a.units[value]
}

// Members returns the countries or currencies that an institution, given as "Full Name (ACRONYM)", keeps to, or nil.
func (a *Atlas) Members(institution string) []string {
	return a.members[acronym(institution)]
}

// IsDomestic reports whether an institution, given likewise, knows only the tickers of US listings.
func (a *Atlas) IsDomestic(institution string) bool {
	return a.domestic[words.Fold(acronym(institution))]
}

func acronym(institution string) string {
	return strings.Trim(institution[strings.LastIndexByte(institution, ' ')+1:], "()")
}
