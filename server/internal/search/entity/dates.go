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
		if !r.hasYear(from, to) { // March to June 2020, December 20 to January 5
			if p.First = p.First.AddDate(end.Last.Year()-p.First.Year(), 0, 0); p.First.After(end.Last) {
				p.First = p.First.AddDate(-1, 0, 0)
			}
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

// hasYear reports whether the words of a date say which year it is in.
func (r *reader) hasYear(from, to int) bool {
	for i := from; i < to; i++ {
		if year, _ := r.yearOfDate(i); year > 0 || len(r.key(i)) >= 4 && text.IsDigits(r.key(i)[len(r.key(i))-2:]) || r.decade(i) > 0 {
			return true
		}
	}
	return false
}

// dated reads 2024, fiscal year 2024, the 1990s, Q1 2024, H2 2023, 2024-03-05, 21/6/2024 and dates with the name of a month.
func (r *reader) dated(from int) (Period, int) {
	if r.is(from, "week") && r.is(from+1, "of") && text.Ordinal(r.key(from-1)) == 0 {
		if day, to := r.dated(from + 2); day.Shape != 0 && day.First.Equal(day.Last) {
			monday := Week.around(day.First, Dated).First
			return Period{Shape: Dated, First: monday, Last: day.First.AddDate(0, 0, 6), Unit: Day}, to
		}
	}
	if part, next := r.partOfYear(from); part != nil {
		year, to := r.yearOfDate(next)
		if attached := attachedYear(r.key(from)); attached > 0 {
			year, to = attached, next
		} else if year == 0 {
			if year, to = r.Now.Year(), next; part(year).Last.After(r.Now) && !r.says(future) {
				year--
			}
		}
		return part(year), to
	}
	if year, to := r.labelledYear(from); year > 0 {
		month, day := r.integer(to), r.integer(to+1)
		switch part, after := r.partOfYear(to); {
		case part != nil:
			return part(year), after
		case (month > 12 || r.token(to).Before == "–") && month > year%100 && len(r.key(to)) == 2 && only(r.token(to).Before, "-/–"): // 2019-21
			return Period{Shape: Dated, First: date(year, 1, 1), Last: date(year/100*100+month, 12, 31), Unit: Year}, to + 1
		case month < 1 || month > 12 || !only(r.token(to).Before, "-/"):
			return Year.around(date(year, 1, 1), Dated), to
		case day > 0 && only(r.token(to+1).Before, "-/"):
			return realDay(year, month, day), to + 2
		}
		return Month.around(date(year, month, 1), Dated), to + 1
	}
	key := r.key(from)
	if decade := r.decade(from); decade > 0 {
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

// decade reads the 1990s, the 90s and the nineties, and returns its first year.
func (r *reader) decade(i int) int {
	stem, plural := strings.CutSuffix(r.key(i), "s")
	year, _ := strconv.Atoi(stem)
	if tens, ok := strings.CutSuffix(stem, "tie"); ok {
		year = text.Tens(tens + "ty")
	}
	switch {
	case !plural || year%10 != 0:
		return 0
	case year >= 30 && year < 100 && r.is(i-1, "the", "early", "mid", "late") && !r.says(weather): // where it is a temperature
		return 1900 + year
	case year >= 1000 && year <= 2100:
		return year
	}
	return 0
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

// named reads March 2024, March the 5th, 5 March 2024, and days of one month: March 3-9 and 3 to 9 March.
func (r *reader) named(from int) (Period, int) {
	month := r.month(from)
	day, last, to := r.daysOfMonth(r.skip(from+1, "the"))
	if month == 0 {
		day, last, to = r.daysOfMonth(from)
		to = r.skip(to, "of")
		if month, to = r.month(to), to+1; month == 0 || day == 0 {
			return Period{}, from
		}
	} else if day == 0 {
		to = from + 1
	}
	year, after := r.yearOfDate(to)
	switch {
	case year > 0:
		to = after
	case day == 0 && r.isCapital(to) && r.isJoined(to) && r.month(to) == 0, day == 0 && r.month(r.skip(to, "to", "and", "through")) == 0 && !r.is(from-1, "in", "for", "since", "during", "last", "from", "of", "to", "next", "this", "between", "and", "until", "before"):
		return Period{}, from
	case r.says(future) && (month < int(r.Now.Month()) || month == int(r.Now.Month()) && day > 0 && last < r.Now.Day()):
		year = r.Now.Year() + 1
	case !r.says(future) && month > int(r.Now.Month()):
		year = r.Now.Year() - 1
	default:
		year = r.Now.Year()
	}
	if day == 0 {
		return Month.around(date(year, month, 1), Dated), to
	}
	p := realDay(year, month, last)
	p.First = date(year, month, day)
	return p, to
}

// daysOfMonth reads one day, or the first and the last of some.
func (r *reader) daysOfMonth(from int) (first, last, to int) {
	first, to = r.dayOfMonth(from)
	next := r.skip(r.skip(to, "to", "and", "through", "until", "till"), "the")
	ranged := next > to || only(strings.TrimSpace(r.token(to).Before), "-–")
	ownMonth := r.month(from-1) > 0 // then another after the last day is that day's
	if last, end := r.dayOfMonth(next); first > 0 && ranged && last > first && (!ownMonth || r.month(r.skip(end, "of")) == 0) {
		return first, last, end
	}
	return first, first, to
}

func (r *reader) dayOfMonth(from int) (day, to int) {
	day, to = max(r.integer(from), text.Ordinal(r.key(from))), from+1
	if tens, next := r.spelled(from); next == from+1 && tens >= 20 && text.Ordinal(r.key(next)) > 0 {
		day, to = int(tens)+text.Ordinal(r.key(next)), next+1
	}
	if day > 31 || r.isShortYear(from) {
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

// yearOfDate reads the year that follows a month or a quarter: 2024, of FY24, '24 and last year.
func (r *reader) yearOfDate(from int) (year, to int) {
	from = r.skip(from, "of")
	if step := slices.Index([]string{"last", "this", "next"}, r.key(from)); step >= 0 && r.is(from+1, "year") {
		return r.Now.Year() + step - 1, from + 2
	}
	if r.isShortYear(from) {
		return r.Now.Year() + 10 - (r.Now.Year()+10-r.integer(from))%100, from + 1
	}
	return r.labelledYear(from)
}

func (r *reader) isShortYear(i int) bool {
	return len(r.key(i)) == 2 && text.IsDigits(r.key(i)) && only(strings.TrimSpace(r.token(i).Before), "'’‘")
}

// attachedYear reads the year of a code such as 3Q22; 0 is none.
func attachedYear(code string) int {
	if len(code) != 4 || !text.IsDigits(code[2:]) {
		return 0
	}
	year, _ := strconv.Atoi("20" + code[2:])
	return year
}

// partOfYear reads Q3, 3Q, third quarter, H1 and first half, and returns that part of any year.
func (r *reader) partOfYear(from int) (part func(year int) Period, to int) {
	code := r.key(from)
	dated := attachedYear(code) > 0
	if dated {
		code = code[:2]
	} else if n, noun := text.Ordinal(code), r.skip(from+1, "fiscal"); n > 0 && r.is(noun, "quarter", "half") {
		code, from = r.key(noun)[:1]+strconv.Itoa(n), noun
	}
	if at := slices.Index([]string{"q1", "q2", "q3", "q4", "1q", "2q", "3q", "4q"}, code); at >= 0 {
		return func(year int) Period { return Quarter.around(date(year, at%4*3+1, 1), Dated) }, from + 1
	}
	if at := slices.Index([]string{"h1", "h2", "1h", "2h"}, code); at >= 0 && (dated || r.hasYear(from+1, from+2) || r.year(from-1) > 0) {
		return func(year int) Period {
			return Period{Shape: Dated, First: date(year, at%2*6+1, 1), Last: date(year, at%2*6+7, 0), Unit: Month}
		}, from + 1
	}
	return nil, from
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
