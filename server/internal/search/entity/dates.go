package entity

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const future text.List = "future"

// readPeriod takes the first sort of period that starts at a word. Each reader returns where it ends, or from for none.
func (r *reader) readPeriod(from int) {
	for _, read := range []func(int) (Period, int){r.clock, r.bounded, r.counted, r.relative} {
		if period, to := read(from); to > from {
			e := r.add(from, to, &Subject{Class: Time, Name: r.typed(from, to)})
			e.Period, e.Ambiguous = period, period.Shape == 0
			return
		}
	}
}

// bounded reads a date, a range of dates, or all that lies on one side of a date.
func (r *reader) bounded(from int) (Period, int) {
	today := Today(r.Now)
	if r.is(from, "ytd") {
		return Period{Shape: Since, First: date(today.Year(), 1, 1), Last: today, Unit: Year}, from + 1
	} else if r.is(from, "year") && r.is(from+1, "to") && r.is(from+2, "date") {
		return Period{Shape: Since, First: date(today.Year(), 1, 1), Last: today, Unit: Year}, from + 3
	}
	p, to := r.dated(from)
	if to == from || p.Shape == 0 {
		return p, to
	}
	next := to
	if r.is(to, "to", "until", "through", "and", "till", "vs", "versus") {
		next++
	}
	if end, after := r.dated(next); after > next && end.Shape != 0 {
		if r.month(from) > 0 && r.year(to-1) == 0 && r.year(after-1) > 0 { // March to June 2020
			p.First = date(end.Last.Year(), int(p.First.Month()), p.First.Day())
		}
		if !end.Last.Before(p.First) {
			return Period{Shape: Dated, First: p.First, Last: end.Last, Unit: min(p.Unit, end.Unit)}, after
		}
	}
	switch {
	case r.is(from-1, "after") && p.Last.Before(today):
		p.Shape, p.First, p.Last = Since, p.Last.AddDate(0, 0, 1), today
	case r.follows(from, "since", "starting") || r.is(to, "onward", "onwards") || r.is(to, "to", "until") && r.is(to+1, "now", "today", "present", "date"):
		p.Shape, p.Last = Since, today
	case r.is(from-1, "until", "through", "to", "by") && p.First.After(today):
		p.First = today
	case r.is(from-1, "before") || r.is(from-1, "to") && r.is(from-2, "prior"):
		p.Shape, p.First, p.Last = Until, time.Time{}, p.First.AddDate(0, 0, -1)
	case r.is(from-1, "until", "till") || r.is(from-1, "to") && r.is(from-2, "up"):
		p.Shape, p.First = Until, time.Time{}
	}
	return p, to
}

// dated reads 2024, fiscal year 2024, the 1990s, Q1 2024, 2024-03-05, 21/6/2024 and dates with the name of a month.
func (r *reader) dated(from int) (Period, int) {
	if quarter, next := r.quarter(from); quarter > 0 {
		if year, to := r.labelledYear(r.skip(next, "of")); year > 0 {
			return Quarter.around(date(year, 3*quarter, 1), Dated), to
		}
		p := Quarter.around(date(r.Now.Year(), 3*quarter, 1), Dated)
		if p.Last.After(r.Now) && !r.says(future) {
			p = Quarter.around(p.First.AddDate(-1, 0, 0), Dated)
		}
		return p, next
	}
	if year, to := r.labelledYear(from); year > 0 {
		month, day := r.integer(to), r.integer(to+1)
		switch quarter, after := r.quarter(to); {
		case quarter > 0:
			return Quarter.around(date(year, 3*quarter, 1), Dated), after
		case month > 12 && month > year%100 && len(r.key(to)) == 2 && only(r.token(to).Before, "-/–"): // 2019-21
			return Period{Shape: Dated, First: date(year, 1, 1), Last: date(year/100*100+month, 12, 31), Unit: Year}, to + 1
		case month < 1 || month > 12 || !only(r.token(to).Before, "-/"):
			return Year.around(date(year, 1, 1), Dated), to
		case day > 0 && only(r.token(to+1).Before, "-/"):
			return realDay(year, month, day), to + 2
		}
		return Month.around(date(year, month, 1), Dated), to + 1
	}
	key := r.key(from)
	if len(key) == 5 && key[3:] == "0s" && text.IsDigits(key[:4]) {
		decade, _ := strconv.Atoi(key[:4])
		return Period{Shape: Dated, First: date(decade, 1, 1), Last: date(decade+9, 12, 31), Unit: Year}, from + 1
	}
	if parts := strings.Split(key, "."); len(parts) == 3 && len(parts[2]) == 4 {
		return dayFirst(parts[0], parts[1], parts[2]), from + 1
	}
	if r.isFigure(from) && r.isFigure(from+1) && r.year(from+2) > 0 && only(r.token(from+1).Before+r.token(from+2).Before, "/-") {
		return eitherOrder(key, r.key(from+1), r.key(from+2)), from + 3
	}
	return r.named(from)
}

// eitherOrder reads 6/21/2024 and 21/6/2024. It has no shape for 3/4/2024, which is two days.
func eitherOrder(a, b, year string) Period {
	switch first, second := dayFirst(a, b, year), dayFirst(b, a, year); {
	case first.Shape == 0:
		return second
	case second.Shape == 0 || first == second:
		return first
	}
	return Period{}
}

func dayFirst(day, month, year string) Period {
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits)
		return n
	}
	return realDay(number(year), number(month), number(day))
}

// realDay has no shape for a day that the calendar lacks.
func realDay(year, month, day int) Period {
	if d := date(year, month, day); d.Day() == day && int(d.Month()) == month {
		return Day.around(d, Dated)
	}
	return Period{}
}

// named reads March 2024, March the 5th and 5 March 2024.
func (r *reader) named(from int) (Period, int) {
	month := r.month(from)
	day, to := r.dayOfMonth(r.skip(from+1, "the"))
	if month == 0 {
		day, to = r.dayOfMonth(from)
		to = r.skip(to, "of")
		if month, to = r.month(to), to+1; month == 0 || day == 0 {
			return Period{}, from
		}
	} else if day == 0 {
		to = from + 1
	}
	year := r.year(r.skip(to, "of"))
	switch {
	case year > 0:
		to = r.skip(to, "of") + 1
	case day == 0 && r.isCapital(to) && r.isJoined(to), day == 0 && r.month(r.skip(to, "to", "and", "through")) == 0 && !r.is(from-1, "in", "for", "since", "during", "last", "from", "of", "to", "next", "this", "between", "and", "until", "before"):
		return Period{}, from
	case r.says(future) && (month < int(r.Now.Month()) || month == int(r.Now.Month()) && day > 0 && day < r.Now.Day()):
		year = r.Now.Year() + 1
	case !r.says(future) && month > int(r.Now.Month()):
		year = r.Now.Year() - 1
	default:
		year = r.Now.Year()
	}
	if day == 0 {
		return Month.around(date(year, month, 1), Dated), to
	}
	return realDay(year, month, day), to
}

func (r *reader) dayOfMonth(from int) (day, to int) {
	day, to = max(r.integer(from), text.Ordinal(r.key(from))), from+1
	if tens, next := r.spelled(from); next == from+1 && tens >= 20 && text.Ordinal(r.key(next)) > 0 {
		day, to = int(tens)+text.Ordinal(r.key(next)), next+1
	}
	if day > 31 {
		return 0, from
	}
	return day, to
}

func (r *reader) skip(i int, keys ...string) int {
	if r.is(i, keys...) {
		return i + 1
	}
	return i
}

// integer reads digits; 0 is none.
func (r *reader) integer(i int) int {
	if !text.IsDigits(r.key(i)) {
		return 0
	}
	n, _ := strconv.Atoi(r.key(i))
	return n
}

// labelledYear reads 2024, FY24, FY 2024 and fiscal year 2024.
func (r *reader) labelledYear(from int) (year, to int) {
	at := from
	if r.is(at, "fy", "fiscal", "financial", "calendar") {
		at = r.skip(at+1, "year", "years")
	}
	if short := strings.TrimPrefix(r.key(at), "fy"); len(short) == 2 && text.IsDigits(short) && (short != r.key(at) || r.is(at-1, "fy")) {
		year, _ = strconv.Atoi("20" + short)
		return year, at + 1
	}
	return r.year(at), at + 1
}

// year reads a year, which a sum of money is not.
func (r *reader) year(i int) int {
	key := strings.TrimPrefix(r.key(i), "fy")
	if len(key) != 4 || !text.IsDigits(key) || strings.ContainsAny(r.token(i).Before+r.token(i).After, "$€£¥₹") {
		return 0
	}
	introduced := r.is(i-1, "in", "since", "year", "during")
	sum := r.at(i+1).Is(Currency, Coin) != nil && r.isJoined(i+1) || r.at(i-1).Is(Currency) != nil && r.is(i+1, "to", "in", "into") && !r.isFigure(i+2)
	if n, _ := strconv.Atoi(key); (!sum || introduced && r.at(i+1).Is(Coin) != nil) && n <= 2100 && (n >= 1800 || n >= 1000 && introduced) {
		return n
	}
	return 0
}

// quarter reads Q3, 3Q and third quarter.
func (r *reader) quarter(from int) (quarter, to int) {
	if n := text.Ordinal(r.key(from)); n >= 1 && n <= 4 && r.is(r.skip(from+1, "fiscal"), "quarter") {
		return n, r.skip(from+1, "fiscal") + 1
	}
	return slices.Index([]string{"q1", "q2", "q3", "q4", "1q", "2q", "3q", "4q"}, r.key(from))%4 + 1, from + 1
}

func (r *reader) month(i int) int {
	key := r.key(i)
	for month := time.January; month <= time.December && len(key) >= 3; month++ {
		if name := month.String(); strings.EqualFold(key, name) || strings.EqualFold(key, name[:3]) || key == "sept" && month == time.September {
			return int(month)
		}
	}
	return 0
}
