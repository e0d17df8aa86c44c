package bind

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// setPeriod puts a period into whichever inputs can hold it.
func (b *binder) setPeriod(from text.Set, p entity.Period) bool {
	if p.Fiscal { // only a count of fiscal years or a year by its number will do
		return b.setYear(from, p) || b.t.input(model.KindStartYear) != nil && b.setBounds(from, p) || b.setCount(from, p)
	}
	for _, set := range []func(text.Set, entity.Period) bool{b.setRange, b.setDay, b.setBounds, b.setYear, b.setDays, b.setCount} {
		if set(from, p) {
			return true
		}
	}
	return false
}

func days(from, to time.Time) int { return entity.Day.Between(from, to) - 1 }

// setRange fills a look-back such as 6mo.
func (b *binder) setRange(from text.Set, p entity.Period) bool {
	form, months := fmt.Sprint(p.Count*int(p.Unit), "d"), p.Count*int(p.Unit/entity.Month)
	switch {
	case p.Count == 0 && p.First.Equal(entity.Year.Around(b.q.Today, p.Shape).First) && !p.Last.Before(b.q.Today):
		form = "ytd"
	case months > 0 && months%12 == 0:
		form = fmt.Sprint(months/12, "y")
	case months > 0:
		form = fmt.Sprint(months, "mo")
	}
	return p.Shape != entity.Ahead && b.setChoice(b.t.input(model.KindRange), from, form)
}

// setChoice is set for a value that only an input with a list of choices is known to take.
func (b *binder) setChoice(in *input, from text.Set, value string) bool {
	return in != nil && (slices.Contains(in.Choices, value) || in.Schema.Enum != nil) && b.set(in, from, value)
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

var boundKinds = [][2]model.Kind{
	{model.KindStartDate, model.KindEndDate}, {model.KindStartYear, model.KindEndYear}, {model.KindStartPeriod, model.KindEndPeriod},
}

// setBounds fills a start and an end. An end that the notes call exclusive is the day after the last one.
func (b *binder) setBounds(from text.Set, p entity.Period) bool {
	today := b.q.Today
	if b.series.frequency >= entity.Month && p.Shape != entity.Until { // a figure is dated by the first day of its period
		p.First = b.series.frequency.Around(p.First, p.Shape).First
	}
	traded := b.series.frequency == entity.Day && b.t.kinds&fredKind != 0 || b.t.input(model.KindRange) != nil
	if sinceFriday := int(p.First.Weekday()+2) % 7; traded && sinceFriday <= 2 && p.First.Equal(p.Last) { // a weekend has Friday's price
		p.First = entity.Day.Add(p.First, -sinceFriday)
	}
	if running := !p.First.After(today) && p.Last.After(today) && p.Last.Year() == today.Year(); running && !b.t.looksAhead() {
		p.Last = today
	}
	return slices.ContainsFunc(boundKinds, func(pair [2]model.Kind) bool {
		start, end, last := b.t.input(pair[0]), b.t.input(pair[1]), p.Last
		if start == nil && end != nil && p.Last.After(today) { // a projection, which starts where it will
			return b.set(end, from, formatDate(end.format(), last))
		} else if start == nil || start.format() == "" || end == nil && last.Before(today) {
			return false
		}
		open := end == nil || last.Equal(today) && !end.isNeeded() && !b.t.Forecast
		if moment := start.format() == model.FormatTime || start.format() == model.FormatUnix; !open && (end.Exclusive || moment) {
			last = entity.Day.Add(last, 1)
		}
		return b.together(func() bool {
			started := p.Shape == entity.Until || b.set(start, from, formatDate(start.format(), p.First))
			return started && (open || b.set(end, from, formatDate(start.format(), last)))
		})
	})
}

var kindFormats = map[model.Kind]model.DateFormat{
	model.KindStartDate: model.FormatDay, model.KindEndDate: model.FormatDay, model.KindStartYear: model.FormatYear, model.KindEndYear: model.FormatYear,
}

func (in *input) format() model.DateFormat { return cmp.Or(kindFormats[in.Kind], in.DateFormat) }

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

// setDays fills a number of days or hours that reaches over the period: ahead for a forecast, and else back.
func (b *binder) setDays(from text.Set, p entity.Period) bool {
	in, perDay, today := b.t.input(model.KindDays), 1, b.q.Today
	if in == nil {
		in, perDay = b.t.input(model.KindHours), 24
	}
	reach := cmp.Or(p.Count*int(p.Unit), days(p.First, today))
	switch {
	case in == nil || p.Shape == entity.Until:
		return false
	case b.t.Forecast && p.First.Before(today) && (p.Shape != entity.Relative || p.Last.Before(today)):
		return false
	case b.t.Forecast && p.Count == 0: // today, and if there is room one more for time zones
		return b.setNumber(in, from, perDay*(days(today, p.Last)+2)) || b.setNumber(in, from, perDay*(days(today, p.Last)+1))
	case in.Choices == nil:
		return p.Shape != entity.Dated && b.setNumber(in, from, perDay*max(reach, 1))
	}
	return slices.ContainsFunc(in.Choices, func(choice string) bool {
		n, err := strconv.Atoi(choice)
		return (err != nil || n >= reach) && b.set(in, from, choice)
	})
}

// setCount asks for enough of the newest records to reach back over a period, where it is known how long each one is.
// A stretch of the calendar never makes the reply shorter than it would be, since the newest record may be an old one.
func (b *binder) setCount(from text.Set, p entity.Period) bool {
	in, unit := b.periodCount()
	if in == nil || p.Shape == entity.Until || p.First.After(b.q.Today) {
		return false
	}
	if length := p.Count * int(p.Unit); length >= int(unit) {
		return b.setNumber(in, from, length/int(unit))
	}
	return b.setNumber(in, from, max(unit.Between(p.First, b.q.Today), in.defaultNumber()))
}

// periodCount returns the input that counts records back from the newest, and how long each one is.
func (b *binder) periodCount() (*input, entity.Unit) {
	in := b.t.input(model.KindCount)
	if in == nil || b.t.Forecast || b.t.TakesTime() {
		return nil, 0
	}
	unit := entity.UnitOf(in.Unit)
	if b.quarterly || unit == 0 && b.t.Home() != "" {
		unit = b.series.frequency
	}
	if unit == 0 {
		return nil, 0
	}
	return in, unit
}
