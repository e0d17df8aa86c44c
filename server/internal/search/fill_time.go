package search

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// fillWindow reads the 200 of "200-day average" and the 14 of "RSI 14".
func (f *filler) fillWindow() {
	p := f.input(model.KindWindow)
	if p == nil {
		return
	}
	var values []string
	var from wordSet
	for i := range f.mentions {
		switch m := &f.mentions[i]; {
		case m.Class() == entity.Number && !f.is(m.From-1, "above", "below", "over", "under", "top", "last"):
			values, from = append(values, m.Subjects[0].Name), from|m.words
		case m.Period.Shape == entity.Length && m.Period.Unit == entity.Day:
			values, from = append(values, strconv.Itoa(m.Period.Count)), from|m.words
		}
	}
	if !f.set(p, from, values...) && from != 0 {
		f.torn = p.Name
	}
}

// fillCustomary gives a required input that the query leaves open the value that its description says "is customary".
func (f *filler) fillCustomary() {
	for _, p := range f.doc.inputs {
		if !p.Required || f.torn == p.Name || p.Kind == model.KindWindow && f.hasLength() {
			continue
		}
		if before, _, ok := strings.Cut(p.Description, " is customary"); ok {
			f.set(p, 0, before[strings.LastIndexByte(before, ' ')+1:])
		}
	}
}

func (f *filler) hasLength() bool {
	return slices.ContainsFunc(f.mentions, func(m mention) bool { return m.Period.Shape == entity.Length })
}

// fillPeriod puts the period that the query states into whichever inputs can hold it.
func (f *filler) fillPeriod() {
	for i := range f.mentions {
		m := &f.mentions[i]
		if m.Class() != entity.Time || m.words&f.used != 0 || m.Period.Shape == entity.Vague {
			continue
		}
		p := m.Period
		if p.Shape == entity.Length {
			if f.overlap.own()&m.words == m.words && !f.doc.Forecast && f.doc.kinds&f.kindsOf(model.KindRange, model.KindDays) == 0 {
				continue // a maturity that the operation is about
			}
			if f.doc.Forecast {
				p.Shape, p.First, p.Last = entity.Ahead, f.today, f.today.Add(p.Last.Sub(p.First))
			}
		}
		if p.Shape == entity.Relative && f.meansLatest(p) && !f.needsPeriod() {
			continue
		}
		if p.First.After(f.today) && !f.doc.Forecast && p.Shape == entity.Relative && p.Unit < entity.Year {
			continue
		}
		_ = f.setRange(m.words, p) || f.setDay(m.words, p) || f.setBounds(m.words, p) || f.setYear(m.words, p) || f.setDays(m.words, p) ||
			f.setCount(m.words, p)
	}
}

// meansLatest reports whether a period such as "today" or "last month" asks for the newest figure, whatever its date.
func (f *filler) meansLatest(p entity.Period) bool {
	if f.doc.Forecast {
		return p.Unit == entity.Day && p.First.Equal(f.today) && f.input(model.KindStartDate) == nil
	}
	// Statistics come out weeks after their period; events and prices do not.
	statistic := f.doc.Countries != nil || f.doc.kinds&(f.countryKinds|f.kindBits[model.KindFREDSeries]) != 0 || f.doc.Worldwide
	if f.input(model.KindRange) != nil || !statistic && f.input(model.KindStartDate) != nil || p.Unit == entity.Week {
		return p.Unit == entity.Day && p.First.Equal(f.today)
	}
	return !p.First.After(f.today) && (!p.Last.Before(f.today) || p.Unit == entity.Month || p.Unit == entity.Quarter)
}

func (f *filler) needsPeriod() bool {
	return f.doc.required&f.kindsOf(model.KindDate, model.KindStartDate, model.KindYear) != 0
}

func (f *filler) setRange(from wordSet, p entity.Period) bool {
	input := f.input(model.KindRange)
	if input == nil || f.givenAny(model.KindStartDate, model.KindEndDate) {
		return false
	}
	var forms []string
	switch days := p.Count * int(p.Unit); {
	case p.Unit == entity.Year && p.First.Year() == f.today.Year() && p.Count == 0:
		forms = []string{"ytd"}
	case p.Shape == entity.Back || p.Shape == entity.Length:
		if months := (days + 5) / int(entity.Month); days%int(entity.Year) == 0 || days == 360 {
			forms = []string{fmt.Sprint(months/12, "y")}
		} else if days%int(entity.Month) <= p.Count && p.Unit >= entity.Month || days%int(entity.Month) == 0 {
			forms = []string{fmt.Sprint(months, "mo")}
		} else if days == int(entity.Week) {
			forms = []string{"5d"} // of trading
		}
		forms = append(forms, fmt.Sprint(days, "d"))
	}
	for _, form := range forms {
		if offered(input, form) && f.set(input, from, form) {
			return true
		}
	}
	return false
}

// offered reports whether an input's schema or description has a value.
func offered(p *model.Param, value string) bool {
	for _, word := range words.Scan(p.Description) {
		if word == value {
			return true
		}
	}
	return p.Schema.Enum != nil
}

func (f *filler) givenAny(kinds ...model.Kind) bool {
	return f.given != nil && slices.ContainsFunc(f.doc.inputs, func(p *model.Param) bool {
		return slices.Contains(kinds, p.Kind) && slices.Contains(f.given, p.Name)
	})
}

func (f *filler) setDay(from wordSet, p entity.Period) bool {
	return p.First.Equal(p.Last) && f.set(f.input(model.KindDate), from, p.First.Format(time.DateOnly))
}

func (f *filler) setYear(from wordSet, p entity.Period) bool {
	input := f.input(model.KindYear)
	if input == nil || p.Unit != entity.Year || p.Count > 0 {
		return false
	}
	var years []string
	for year := p.First.Year(); year <= p.Last.Year(); year++ {
		years = append(years, strconv.Itoa(year))
	}
	return f.set(input, from, years...)
}

func (f *filler) setBounds(from wordSet, p entity.Period) bool {
	if f.givenAny(model.KindRange, model.KindDays) {
		f.used |= from
		return true
	}
	if p.First.After(f.today) && !f.foresees() {
		return false
	}
	for _, pair := range [][2]model.Kind{
		{model.KindStartDate, model.KindEndDate}, {model.KindStartYear, model.KindEndYear}, {model.KindStartPeriod, model.KindEndPeriod},
	} {
		start, end := f.input(pair[0]), f.input(pair[1])
		if start == nil || layout(start) == "" || end == nil && p.Last.Before(f.today) {
			continue
		}
		last := p.Last
		if last.After(f.today) && !p.First.After(f.today) && !f.doc.Forecast && p.Last.Year() == f.today.Year() {
			last = f.today
		}
		if end != nil && p.First.Equal(last) && !strings.Contains(end.Description, " da") && layout(start) == time.DateOnly {
			last = last.AddDate(0, 0, 1) // an end that is a moment, not a day, would leave nothing between the two
		}
		before := f.call
		open := end == nil || !end.Required && last.Equal(f.today) && end.Schema.Default == "" && !f.doc.Forecast
		if f.set(start, from, p.First.Format(layout(start))) && (open || f.set(end, from, last.Format(layout(start)))) {
			return true
		}
		f.call = before
	}
	return false
}

// foresees reports whether an operation has anything on days to come.
func (f *filler) foresees() bool {
	at := slices.IndexFunc(f.words, func(w word) bool { return w.term == "forecast" })
	return f.doc.Forecast || at >= 0 && f.overlap.own().has(at)
}

// layout is how an input takes a bound, or "" if that is not known.
func layout(p *model.Param) string {
	switch text := p.Description; {
	case p.Kind == model.KindStartDate:
		return time.DateOnly
	case p.Kind == model.KindStartYear:
		return "2006"
	case strings.Contains(text, "YYYY-MM-DD") && !strings.Contains(text, "YYYY-MM-DDT"):
		return time.DateOnly
	case strings.Contains(text, "YYYY,") || strings.Contains(text, "YYYY or") || strings.Contains(text, "2020,"):
		return "2006"
	case strings.Contains(text, "YYYY-MM") && !strings.Contains(text, "YYYY-MM-") && !strings.Contains(text, "Q"):
		return "2006-01"
	}
	return ""
}

// setDays fills a number of days that reaches over the period: ahead for a forecast, and else back.
func (f *filler) setDays(from wordSet, p entity.Period) bool {
	input := f.input(model.KindDays)
	if input == nil || p.Shape == entity.Dated && !f.doc.Forecast || f.doc.Forecast && p.Last.Before(f.today) {
		return false
	}
	days := int(f.today.Sub(p.First).Hours() / 24)
	switch {
	case p.Count > 0:
		days = p.Count * int(p.Unit)
	case f.doc.Forecast:
		days = int(p.Last.Sub(f.today).Hours()/24) + 2 // today, and one more for time zones
	}
	if strings.Count(input.Description, ", ") > 3 && input.Schema.Type == model.String { // it lists the only values
		for reach := days; reach <= int(entity.Year); reach++ {
			if offered(input, strconv.Itoa(reach)) {
				return f.set(input, from, strconv.Itoa(reach))
			}
		}
		return offered(input, "max") && f.set(input, from, "max")
	}
	return days > 0 && f.set(input, from, strconv.Itoa(days))
}

// setCount asks for enough of the newest records to reach back over a period, where it is known how long each one is.
func (f *filler) setCount(from wordSet, p entity.Period) bool {
	input := f.input(model.KindCount)
	if input == nil || f.doc.Forecast || f.doc.kinds&f.timeKinds != 0 || p.Shape == entity.Relative || p.First.After(f.today) {
		return false
	}
	var units []entity.Unit
	for _, word := range words.Scan(input.Description) {
		if unit := entity.UnitOf(word); unit != 0 && strings.HasSuffix(word, "s") {
			units = append(units, unit)
		}
	}
	if len(units) == 0 || len(units) > 1 && slices.ContainsFunc(f.values, func(a assignment) bool { return a.param.Kind == "" }) {
		return false // another input may have chosen the unit
	}
	days := int(f.today.Sub(p.First).Hours() / 24)
	return f.set(input, from, strconv.Itoa(days/int(units[0])+1))
}
