package bind

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// bindPeriod puts the stated period into whichever inputs can hold it.
func (b *binder) bindPeriod() {
	q := b.q
	if from := q.PeriodWords(); q.Period != nil && from&q.Negated == 0 && from&^b.Used != 0 {
		b.setPeriod(from, q.Period.Period)
	}
	for _, e := range q.Entities {
		p := e.Period
		maturity := b.overlap.Own()&e.Tokens() == e.Tokens() && !b.t.Forecast && b.t.kinds&lookBackKinds == 0
		if p.Shape != entity.Length || e.Tokens()&b.Used != 0 || maturity {
			continue
		}
		if b.t.Forecast {
			p.Shape, p.First, p.Last = entity.Ahead, q.Today, q.Today.Add(p.Last.Sub(p.First))
		}
		if q.Period == nil || q.Period.Tokens()&b.Used == 0 {
			b.setPeriod(e.Tokens(), p)
		} else if p.Count*int(p.Unit) <= days(q.Period.Period.First, q.Period.Period.Last)+2 {
			b.Used |= e.Tokens() // "the 3 years from 2022 to 2024"
		}
	}
}

func days(from, to time.Time) int { return int((to.Unix() - from.Unix()) / (24 * 60 * 60)) }

func (b *binder) setPeriod(from text.Set, p entity.Period) {
	today := b.q.Today
	switch {
	case p.Shape == entity.Vague:
	case slices.ContainsFunc(b.t.inputs, func(in input) bool { return in.kind&timeKinds != 0 && slices.Contains(b.given, in.Name) }):
		b.Used |= from
	case p.Unit == entity.Quarter && b.t.input(model.KindRange) == nil && !b.bindQuarters(): // prices stay daily
	case p.Shape == entity.Relative && b.meansLatest(p) && b.t.required&timeKinds == 0:
	case p.First.After(today) && !b.t.Forecast && (!b.foresees() || p.Unit < entity.Year):
	default:
		_ = b.setRange(from, p) || b.setDay(from, p) || b.setBounds(from, p) || b.setYear(from, p) || b.setDays(from, p) || b.setCount(from, p)
	}
}

// bindQuarters switches a target that can report by quarter to quarters. It is false if it would count years all the same.
func (b *binder) bindQuarters() bool {
	count := b.t.input(model.KindCount)
	return b.setWhereKnown(isQuarterly) || count == nil || count.Unit != "year"
}

func isQuarterly(v model.Value) bool { return slices.Contains(v.Phrases, "quarterly") }

// meansLatest reports whether a period such as "today" or "last month" asks for the newest figure, whatever its date.
func (b *binder) meansLatest(p entity.Period) bool {
	t, today := b.t, b.q.Today
	dated := t.input(model.KindStartDate) != nil
	isToday := p.Unit == entity.Day && p.First.Equal(today)
	if t.Forecast {
		return isToday && !dated
	}
	// Statistics come out weeks after their period; events and prices do not.
	statistic := t.Series != nil || t.countries != nil || t.kinds&(countryKinds|fredKind) != 0 && t.kinds&cityKind == 0 || t.Worldwide
	if t.input(model.KindRange) != nil || !statistic && dated || p.Unit == entity.Week {
		return isToday && t.kinds&pointKinds == 0
	}
	return !p.First.After(today) && (!p.Last.Before(today) || p.Unit == entity.Month || p.Unit == entity.Quarter)
}

// foresees reports whether a target has projections. A period to come implies the word.
func (b *binder) foresees() bool {
	return b.overlap.Own().Has(slices.IndexFunc(b.q.Terms, func(w text.Word) bool { return w.Term == "forecast" }))
}

func (b *binder) setRange(from text.Set, p entity.Period) bool {
	in := b.t.input(model.KindRange)
	if in == nil {
		return false
	}
	var forms []string
	switch length := p.Count * int(p.Unit); {
	case p.Unit == entity.Year && p.Count == 0 && p.First.Year() == b.q.Today.Year() && p.First.YearDay() == 1:
		forms = []string{"ytd"}
	case p.Shape == entity.Back || p.Shape == entity.Length:
		if months := (length + 5) / int(entity.Month); length%int(entity.Year) == 0 || p.Unit >= entity.Month && months%12 == 0 {
			forms = []string{fmt.Sprint(months/12, "y")}
		} else if p.Unit >= entity.Month || length%int(entity.Month) == 0 {
			forms = []string{fmt.Sprint(months, "mo")}
		} else if length == int(entity.Week) {
			forms = []string{"5d"} // of trading
		}
		forms = append(forms, fmt.Sprint(length, "d"))
	}
	return slices.ContainsFunc(forms, func(form string) bool {
		return (slices.Contains(in.Choices, form) || in.Schema.Enum != nil) && b.set(in, from, form)
	})
}

func (b *binder) setDay(from text.Set, p entity.Period) bool {
	return p.First.Equal(p.Last) && b.set(b.t.input(model.KindDate), from, p.First.Format(time.DateOnly))
}

func (b *binder) setYear(from text.Set, p entity.Period) bool {
	in := b.t.input(model.KindYear)
	if in == nil || p.Unit != entity.Year || p.Count > 0 || p.Shape == entity.Until {
		return false
	}
	var years []string
	for year := p.First.Year(); year <= p.Last.Year(); year++ {
		years = append(years, strconv.Itoa(year))
	}
	return b.setAll(in, from, years...)
}

var boundKinds = [][2]model.Kind{{model.KindStartDate, model.KindEndDate}, {model.KindStartYear, model.KindEndYear}, {model.KindStartPeriod, model.KindEndPeriod}}

// setBounds fills a start and an end. An end that the notes call exclusive is the day after the last one, for a
// single day as for a span.
func (b *binder) setBounds(from text.Set, p entity.Period) bool {
	today := b.q.Today
	return slices.ContainsFunc(boundKinds, func(pair [2]model.Kind) bool {
		start, end, last := b.t.input(pair[0]), b.t.input(pair[1]), p.Last
		if start == nil || start.format() == "" || end == nil && last.Before(today) {
			return false
		}
		if last.After(today) && !p.First.After(today) && !b.t.Forecast && last.Year() == today.Year() {
			last = today
		}
		open := end == nil || !end.Required && last.Equal(today) && end.Schema.Default == "" && !b.t.Forecast
		if moment := start.format() == model.FormatTime || start.format() == model.FormatUnix; !open && (end.Exclusive || moment) {
			last = last.AddDate(0, 0, 1)
		}
		return b.together(func() bool {
			return (p.Shape == entity.Until || b.set(start, from, formatDate(start.format(), p.First))) && (open || b.set(end, from, formatDate(start.format(), last)))
		})
	})
}

func (in *input) format() model.DateFormat {
	switch in.Kind {
	case model.KindStartDate:
		return model.FormatDay
	case model.KindStartYear:
		return model.FormatYear
	}
	return in.DateFormat
}

var layouts = map[model.DateFormat]string{
	model.FormatYear: "2006", model.FormatMonth: "2006-01", model.FormatShortMonth: "2006-1", model.FormatCompactMonth: "200601",
	model.FormatDay: time.DateOnly, model.FormatCompactDay: "20060102", model.FormatTime: time.RFC3339,
}

func formatDate(format model.DateFormat, day time.Time) string {
	switch format {
	case model.FormatQuarter:
		return fmt.Sprintf("%d-Q%d", day.Year(), (day.Month()+2)/3)
	case model.FormatUnix:
		return strconv.FormatInt(day.Unix(), 10)
	}
	return day.Format(layouts[format])
}

// setDays fills a number of days that reaches over the period: ahead for a forecast, and else back.
func (b *binder) setDays(from text.Set, p entity.Period) bool {
	in, today := b.t.input(model.KindDays), b.q.Today
	if in == nil || p.Shape == entity.Until || b.t.Forecast && (p.Last.Before(today) || p.Shape != entity.Relative && p.First.Before(today)) {
		return false
	}
	reach := days(p.First, today)
	switch {
	case p.Count > 0:
		reach = p.Count * int(p.Unit)
	case b.t.Forecast: // today, and if there is room one more for time zones
		return b.set(in, from, strconv.Itoa(days(today, p.Last)+2)) || b.set(in, from, strconv.Itoa(days(today, p.Last)+1))
	case p.Shape == entity.Dated && in.Choices == nil:
		return false
	}
	if in.Choices == nil {
		return reach > 0 && b.set(in, from, strconv.Itoa(reach))
	}
	return slices.ContainsFunc(in.Choices, func(choice string) bool {
		n, err := strconv.Atoi(choice)
		return (err != nil || n >= reach) && b.set(in, from, choice)
	})
}

// setCount asks for enough of the newest records to reach back over a period, where the notes say how long each one is.
func (b *binder) setCount(from text.Set, p entity.Period) bool {
	in := b.t.input(model.KindCount)
	if in == nil || in.Unit == "" || b.t.Forecast || b.t.TakesTime() || p.Shape == entity.Until || p.First.After(b.q.Today) {
		return false
	}
	unit := entity.UnitOf(in.Unit)
	if slices.ContainsFunc(b.sent, func(a assignment) bool {
		return slices.ContainsFunc(a.Values, func(v model.Value) bool { return isQuarterly(v) && a.values[0] == v.Value })
	}) {
		unit = entity.Quarter
	}
	switch length := p.Count * int(p.Unit); {
	case p.Count > 0 && p.Unit >= unit:
		return b.set(in, from, strconv.Itoa(length/int(unit)))
	case p.Unit < unit && unit > entity.Month && (p.Unit != entity.Day || p.Shape != entity.Dated), // but a day can be the end of a fiscal year
		unit == entity.Day && days(p.First, b.q.Today) > int(entity.Year), p.Shape == entity.Relative && p.Unit <= unit:
		return false
	}
	return b.set(in, from, strconv.Itoa(days(p.First, b.q.Today)/int(unit)+1))
}
