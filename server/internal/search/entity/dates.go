package entity

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

func (r *reader) readPeriod(from int) {
	for _, read := range []func(int) (Period, int){r.bounded, r.counted, r.relative} {
		if period, to := read(from); to > from {
			m := r.mention(from, to, &Subject{Class: Time})
			m.Period, m.Subjects[0].Name = period, m.Text
			return
		}
	}
}

// bounded reads a date, a range of dates, or what has passed since one.
func (r *reader) bounded(from int) (Period, int) {
	if r.is(from, "ytd") || r.is(from, "year") && r.is(from+1, "to") && r.is(from+2, "date") {
		p := Year.around(Today(r.Now), Since)
		p.Last = Today(r.Now)
		if r.is(from, "ytd") {
			return p, from + 1
		}
		return p, from + 3
	}
	p, to := r.dated(from)
	if to == from {
		return p, from
	}
	next := to
	if r.is(to, "to", "until", "through", "and", "till", "vs", "versus") {
		next++
	}
	if end, after := r.dated(next); after > next && !end.Last.Before(p.First) {
		return Period{Shape: Dated, First: p.First, Last: end.Last, Unit: min(p.Unit, end.Unit)}, after
	}
	today := Today(r.Now)
	switch {
	case r.is(from-1, "since", "after") || r.is(to, "onward", "onwards") || r.is(to, "to", "until") && r.is(to+1, "now", "today", "present", "date"):
		p.Shape, p.Last = Since, today
	case r.is(from-1, "until", "through", "to", "by") && p.First.After(today):
		p.First = today
	case r.is(from-1, "before", "until"):
		return p, from // an open start has no form; the year stays a number that nothing takes
	}
	return p, to
}

// dated reads 2024, the 1990s, Q1 2024, 2024-03-05, March 2024, March 5 and 5 March 2024.
func (r *reader) dated(from int) (Period, int) {
	key := r.key(from)
	if year := r.year(from); year > 0 {
		month, day := r.integer(from+1), r.integer(from+2)
		switch {
		case r.quarter(from+1) > 0:
			return Quarter.around(date(year, 3*r.quarter(from+1), 1), Dated), from + 2
		case month < 1 || month > 12 || !only(r.gap(from+1), "-/"):
			return Year.around(date(year, 1, 1), Dated), from + 1
		case day > 0 && only(r.gap(from+2), "-/"):
			return realDay(year, month, day, from, from+3)
		}
		return Month.around(date(year, month, 1), Dated), from + 2
	}
	if decade, err := strconv.Atoi(strings.TrimSuffix(key, "s")); err == nil && len(key) == 5 && key[3:] == "0s" {
		return Period{Shape: Dated, First: date(decade, 1, 1), Last: date(decade+9, 12, 31), Unit: Year}, from + 1
	}
	if quarter, year := r.quarter(from), r.year(from+1); quarter > 0 && year > 0 {
		return Quarter.around(date(year, 3*quarter, 1), Dated), from + 2
	}
	return r.named(from)
}

// named reads a date with the name of a month.
func (r *reader) named(from int) (Period, int) {
	month, day, to := r.month(from), r.integer(from+1), from+2
	switch {
	case month == 0:
		if r.is(from+1, "of") {
			to++
		}
		if month, day = r.month(to-1), r.integer(from); month == 0 || day < 1 || day > 31 {
			return Period{}, from
		}
	case day < 1 || day > 31:
		day, to = 0, from+1
	}
	year := r.year(to)
	if year > 0 {
		to++
	} else if day == 0 && !r.is(from-1, "in", "for", "since", "during", "last", "from", "of", "to") {
		return Period{}, from
	} else if year = r.Now.Year(); month > int(r.Now.Month()) && !r.says("will", "next", "upcoming", "expiring", "forecast") {
		year--
	}
	if day == 0 {
		return Month.around(date(year, month, 1), Dated), to
	}
	return realDay(year, month, day, from, to)
}

func realDay(year, month, day, from, to int) (Period, int) {
	if date(year, month, day).Day() != day {
		return Period{}, from
	}
	return Day.around(date(year, month, day), Dated), to
}

// counted reads the last 30 days, the next two weeks, five years ago, 10-year and 5y.
func (r *reader) counted(from int) (Period, int) {
	at, today := from, Today(r.Now)
	back, ahead := r.is(at, "last", "past", "previous", "trailing", "over"), r.is(at, "next", "coming")
	if back || ahead {
		at++
	}
	count, unit, to := r.integer(at), UnitOf(r.key(at+1)), at+2
	if number := strings.TrimRight(r.key(at), "dwkmoyr"); number != r.key(at) && words.IsDigits(number) && number != "13" {
		count, _ = strconv.Atoi(number)
		unit, to = UnitOf(r.key(at)[len(number):]), at+1
	} else if r.is(at, "a", "one") && (r.is(to, "ago") || r.is(at, "one")) {
		count = 1
	} else if r.is(at, "few", "couple", "several") && (back || ahead) {
		if r.is(at+1, "of") {
			to++
		}
		count, unit = 3, UnitOf(r.key(to-1))
	} else if count == 0 && (r.is(from, "past") || (back || ahead) && r.is(from-1, "the")) {
		count, unit, to = 1, UnitOf(r.key(at)), at+1
	}
	if r.is(to-1, "decade", "decades") {
		count, unit = 10*count, Year
	}
	switch {
	case count < 1 || count > 3000 || unit == 0 || unit == Year && count > 300:
		return Period{}, from
	case r.is(to, "ago"):
		return min(unit, Month).around(unit.add(today, -count), Dated), to + 1
	case ahead:
		return Period{Ahead, today, unit.add(today, count), count, unit}, to
	case back:
		return Period{Back, unit.add(today, -count), today, count, unit}, to
	}
	return Period{Length, unit.add(today, -count), today, count, unit}, to
}

// relative reads yesterday, Friday, this week, last quarter and next year.
func (r *reader) relative(from int) (Period, int) {
	today := Today(r.Now)
	if step := slices.Index([]string{"yesterday", "today", "tomorrow"}, r.key(from)); step >= 0 {
		return Day.around(today.AddDate(0, 0, step-1), Relative), from + 1
	}
	for day := time.Sunday; day <= time.Saturday; day++ {
		if strings.EqualFold(r.key(from), day.String()) {
			ahead := int(day-today.Weekday()+7) % 7
			if r.is(from-1, "last", "since") || r.says("was", "were", "did") {
				ahead -= 7
			}
			return Day.around(today.AddDate(0, 0, ahead), Relative), from + 1
		}
	}
	step, unit := slices.Index([]string{"last", "this", "next"}, r.key(from)), UnitOf(r.key(from+1))
	if step >= 0 && r.is(from+1, "spring", "summer", "autumn", "fall", "winter", "season", "christmas", "easter") {
		return Day.around(today, Vague), from + 2
	}
	if step < 0 || unit == 0 {
		return Period{}, from
	}
	return unit.around(unit.add(unit.around(today, Relative).First, step-1), Relative), from + 2
}

// integer reads 5, 5th or five; 0 is none.
func (r *reader) integer(i int) int {
	key := r.key(i)
	if n := slices.Index([]string{"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}, key); n >= 0 {
		return n + 2
	}
	if n := slices.Index([]string{"twenty", "thirty", "forty", "fifty", "sixty"}, key); n >= 0 {
		return 10 * (n + 2)
	}
	if key == "" || !words.IsDigits(key[:1]) {
		return 0
	}
	n, _ := strconv.Atoi(strings.TrimRight(key, "stndrh"))
	return n
}

// year reads a year, which a sum of money is not.
func (r *reader) year(i int) int {
	key := strings.TrimPrefix(r.key(i), "fy")
	if len(key) != 4 || !words.IsDigits(key) || strings.ContainsAny(r.gap(i), "$€£¥₹") || strings.Contains(r.Tokens[i].Text, ",") {
		return 0
	}
	if n, _ := strconv.Atoi(key); !r.beforeCurrency(i+1) && n <= 2100 && (n >= 1800 || n >= 1000 && r.is(i-1, "in", "since", "year")) {
		return n
	}
	return 0
}

func (r *reader) quarter(i int) int {
	return slices.Index([]string{"q1", "q2", "q3", "q4"}, r.key(i)) + 1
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
