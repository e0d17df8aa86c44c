package bind

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/query"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// A reach is how often a series has a figure, and from which year on. A part that is not known is 0.
type reach struct {
	frequency entity.Unit
	since     int
}

const (
	earliestYear   = 1900 // is sent for "ever" where the first year is not known
	usualFirstYear = 1950 // few series start before it, and the notes say which
	firstPairYear  = 2003 // few pairs of currencies have quotes before it
	recentDays     = 490  // are in any history that takes no dates
	leastHistory   = 12   // records make a history
)

// bindTime makes the request carry the stated frequency and period, or a wish for history.
func (b *binder) bindTime() {
	q := b.q
	b.bindFrequency()
	if q.Period != nil && q.PeriodWords&q.Negated == 0 && q.PeriodWords&^b.Used != 0 {
		b.bindPeriod(q.PeriodWords, q.Period.Period)
	}
	for _, e := range q.Entities {
		if e.Period.Shape == entity.Length && e.Tokens()&b.Used == 0 {
			b.bindLength(e)
		}
	}
	b.bindMoment()
	// "The strongest earthquake" and "when was the last one" are of all time, and not of the days that would be searched.
	undated := q.Period == nil && b.t.kinds&startKinds != 0 && (b.Chosen&q.Superlatives != 0 || q.AsksWhen && b.series.since > 0)
	switch {
	case b.isTimeGiven() || q.Ever&b.Chosen != 0:
		b.Used |= q.Past | q.Ever
	case q.Ever != 0 || undated:
		b.carry(q.Ever|q.Past, b.bindAllTime())
	case b.t.Returns.Covers.Span == model.History && !b.t.looksAhead() && !b.foresees() && q.Future != 0:
		b.Untimely |= q.Future
	case q.Past != 0:
		b.carry(q.Past, b.bindHistory())
	}
}

// bindMoment carries a wish for prices within the day, or for a commodity's price of today, which no monthly average is.
func (b *binder) bindMoment() {
	q, lookBack := b.q, b.t.input(model.KindRange)
	undated := !q.LooksBack() && q.PeriodWords&b.Used == 0
	if q.Says("intraday") && b.setKnown(func(v model.Value) bool { return slices.Contains(v.Phrases, "5-minute") }) {
		b.assume("a bar is 5 minutes long")
	}
	if q.Says("intraday") && undated && b.setChoice(lookBack, 0, "1d") {
		b.assume("the latest session")
	}
	if now := q.Find("@moment"); now != 0 && undated && q.Has(entity.Commodity) && q.Says("@price") {
		_, summarized := query.FindFrequency(text.Tokenize(b.t.Summary), 0)
		if cmp.Or(b.series.frequency, summarized) >= entity.Month {
			b.Untimely |= now
		} else if b.setChoice(lookBack, now, "5d") {
			b.assume("the newest of five days' bars is the price now")
		}
	}
}

// carry records whether the reply honors some words about time. Its own summary's word is taken for it.
func (b *binder) carry(words text.Set, carried bool) {
	if carried || words&^(b.Used|b.overlap.Headline()) == 0 {
		b.Used |= words
	} else {
		b.Untimely |= words
	}
}

func (b *binder) isTimeGiven() bool {
	return slices.ContainsFunc(b.t.inputs, func(in input) bool { return in.kind&timeKinds != 0 && b.isGiven(&in) })
}

// bindFrequency switches to quarters for a question about one, and checks that the figures come as often as is asked.
func (b *binder) bindFrequency() {
	q := b.q
	byQuarter := q.Period != nil && q.Period.Period.Unit == entity.Quarter && b.t.input(model.KindRange) == nil // prices stay daily
	if byQuarter || q.Frequency == entity.Quarter && q.FrequencyWords&b.Chosen != 0 {
		if b.quarterly = b.setKnown(func(v model.Value) bool { return slices.Contains(v.Phrases, "quarterly") }); b.quarterly {
			b.series.frequency = entity.Quarter
		}
	}
	switch words := q.FrequencyWords &^ b.Used; {
	case b.series.frequency != 0:
		b.carry(words, b.series.frequency <= q.Frequency)
	case words&^b.overlap.Described() != 0 && b.t.Returns.Covers.Span == model.History && b.t.isStatistic() && q.Frequency >= entity.Month:
		b.Used |= words
		b.assume("the figures come as often as their source has them, which may not be %s", q.Quote(words))
	default:
		b.carry(words, words&^b.overlap.Own() == 0 || words&^b.overlap.Described() == 0 && b.t.Returns.Covers.Span != "")
	}
}

// bindLength takes the 5 years of "5-year prices" for a period, unless they are a maturity or the length of a stated period.
func (b *binder) bindLength(e *entity.Entity) {
	p, q := e.Period, b.q
	switch {
	case q.Is(e.To, "@maturity"), e.Tokens()&^b.overlap.Own() == 0 && b.t.kinds&lookBackKinds == 0:
	case q.PeriodWords&b.Used != 0: // "the 3 years from 2022 to 2024"
		if p.Count*int(p.Unit) <= days(q.Period.Period.First, q.Period.Period.Last)+2 {
			b.Used |= e.Tokens()
		}
	case b.t.Forecast:
		p.Shape, p.First, p.Last = entity.Ahead, q.Today, p.Unit.Add(q.Today, p.Count)
		fallthrough
	default:
		b.bindPeriod(e.Tokens(), p)
	}
}

func (b *binder) bindPeriod(from text.Set, p entity.Period) {
	switch future := p.First.After(b.q.Today); {
	case p.Shape == entity.Vague:
	case b.isTimeGiven():
		b.Used |= from
	case !b.isInReach(p), p.Unit == entity.Quarter && b.series.frequency > p.Unit:
		b.Untimely |= from
	case p.Shape == entity.Relative && b.meansLatest(p) && b.t.required&timeKinds == 0:
	case future && !b.t.looksAhead() && (p.Unit < entity.Year || !b.foresees()):
	case b.setPeriod(from, p) && p.Shape != entity.Until && p.First.Year() < b.series.since:
		b.assume("the data starts in %d", b.series.since)
	}
}

// isInReach reports whether the operation has data for a period, as far as its note tells.
func (b *binder) isInReach(p entity.Period) bool {
	switch window, year := b.t.Returns.Covers.DaysBack, p.Last.Year(); {
	case year < b.series.since:
		b.Reach = fmt.Sprintf(" It starts in %d.", b.series.since)
	case slices.ContainsFunc(b.q.Subjects, func(s Subject) bool { return year < s.Subject().Since }):
		b.Reach = " Its subject was not traded then."
	case b.series.since == 0 && year < usualFirstYear:
		b.Reach = " It is not known to reach so far back."
	case window > 0 && days(p.First, b.q.Today) > window+1 && p.Shape != entity.Relative:
		b.Reach = fmt.Sprintf(" It reaches back %d days.", window)
	}
	return b.Reach == ""
}

// meansLatest reports whether a period such as "today" or "last month" asks for the newest figure, whatever its date.
// Statistics come out weeks after their period; events and prices do not.
func (b *binder) meansLatest(p entity.Period) bool {
	t, today := b.t, b.q.Today
	dated, isToday := t.input(model.KindStartDate) != nil, p.Unit == entity.Day && p.First.Equal(today)
	switch {
	case t.Forecast:
		return isToday && !dated
	case t.kinds&lookBackKinds != 0 || dated && !t.isStatistic() || p.Unit == entity.Week && b.series.frequency < p.Unit:
		return isToday && t.kinds&pointKinds == 0
	}
	return !p.First.After(today) && !p.IsPast(today)
}

// foresees reports whether a target has projections. A period to come implies the word.
func (b *binder) foresees() bool {
	return b.overlap.Own().Has(slices.IndexFunc(b.q.Terms, func(w text.Word) bool { return w.Term == "forecast" }))
}

// bindHistory reports whether the reply is a series over time, and lengthens one that would be too short for that.
func (b *binder) bindHistory() bool {
	t, count := b.t, b.t.input(model.KindCount)
	switch covers := t.Returns.Covers; {
	case covers.Span == model.Latest || t.looksAhead() || t.isOfOneTime():
		return b.Searched != 0
	case covers.Span == "" && !t.TakesTime():
		return b.q.Past&^b.overlap.Own() == 0
	case b.q.Says("@intraday"):
	case b.setChoice(t.input(model.KindRange), 0, "1y"), b.setChoice(t.input(model.KindDays), 0, "365"):
		b.assume("the past year, since the question states no period")
	case count != nil && count.defaultNumber() > 0 && count.defaultNumber() < leastHistory && count.Unit != "year":
		b.setNumber(count, 0, min(5*leastHistory, count.greatest()))
	}
	return true
}

// bindAllTime asks for all that there is, and reports whether the reply then holds it.
func (b *binder) bindAllTime() bool {
	t, covers := b.t, b.t.Returns.Covers
	first := time.Date(cmp.Or(b.series.since, earliestYear), 1, 1, 0, 0, 0, 0, time.UTC)
	switch count, _ := b.periodCount(); {
	case covers.Span == model.Latest:
		return b.q.Ever&^b.overlap.Whole == 0
	case covers.DaysBack > 0 || t.looksAhead() || t.isOfOneTime() || t.required&timeKinds != 0:
		return false
	case b.setChoice(t.input(model.KindRange), 0, "max"), b.setChoice(t.input(model.KindDays), 0, "max"):
	case b.series.since == 0 && t.input(model.KindStartYear) != nil: // yearly figures come whole
	case b.setBounds(0, entity.Period{First: first, Last: b.q.Today}):
		b.assume("all that there is since %d", first.Year())
	case count != nil && b.setNumber(count, 0, count.greatest()):
		b.assume("the longest history that one request gives")
	default:
		return !t.TakesTime() && b.series.frequency == 0
	}
	return true
}

// holdsPeriod reports whether a reply holds a period that no input was given.
func (b *binder) holdsPeriod(e *entity.Entity) bool {
	p, t, today := e.Period, b.t, b.q.Today
	said, isHistory := b.says(e, b.overlap.Described()), t.Returns.Covers.Span == model.History
	switch {
	case p.Shape == entity.Clock:
		return true
	case p.Shape == 0 || p.Shape == entity.Vague || e.Tokens()&b.Untimely != 0:
		return false
	case p.Shape == entity.Length:
		return said && (t.kinds&lookBackKinds == 0 || b.q.Is(e.To, "@maturity"))
	case isHistory && t.kinds&(timeKinds|countKind) == 0 && !p.Last.After(today):
		return b.series.since > 0 || t.Returns.Covers.DaysBack > 0 || days(p.First, today) <= recentDays
	case said && !t.TakesTime() && !t.Forecast && p.Shape != entity.Dated && p.Shape != entity.Since:
		return true
	case p.First.After(today) || p.Shape == entity.Ahead:
		soon := days(today, p.Last) <= int(entity.Week) || t.kinds&pointKinds == 0 && p.Unit <= entity.Month
		return t.looksAhead() && t.kinds&lookBackKinds == 0 && soon
	case p.Shape != entity.Relative:
		return said && p.First.Year() == today.Year() && p.Shape == entity.Since
	case p.Last.Before(today): // a statistic's newest figure is last month's
		return !t.Forecast && !p.IsPast(today) && (t.isStatistic() || isHistory) && p.Unit >= b.series.frequency
	}
	return p.Unit == entity.Day || b.holdsRunning(p)
}

// holdsRunning reports whether a reply answers for this week, month or year, which the price of the moment does not.
func (b *binder) holdsRunning(p entity.Period) bool {
	t := b.t
	tooShort := t.Forecast && (t.kinds&lookBackKinds != 0 || t.kinds&pointKinds != 0 && p.Unit > entity.Week)
	if tooCoarse := p.Unit == entity.Week && t.input(model.KindStartYear) != nil; tooShort || tooCoarse {
		return false
	}
	b.Loose = b.Loose || t.kinds&(timeKinds|countKind) == 0
	return t.Returns.Covers.Span != model.Latest || t.kinds&tradedKinds == 0 && b.Chosen == 0
}
