package entity

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const seasons text.List = "season"

// amount reads a number in digits or words, rounded up; 0 is none.
func (r *reader) amount(from int) (n, to int) {
	if n := r.integer(from); n > 0 {
		return n, from + 1
	}
	value, to := r.spelled(from)
	return int(math.Ceil(min(value, 1e6))), to
}

// clock reads 3 pm, 7pm, 15:30, nine o'clock and in 20 minutes.
func (r *reader) clock(from int) (Period, int) {
	today := Day.around(Today(r.Now), Clock)
	n, to := r.amount(from)
	for r.isFigure(from) && r.token(max(to, from+1)).Before == ":" && r.isFigure(max(to, from+1)) {
		to = max(to, from+1) + 1
	}
	hour := strings.TrimLeft(r.key(from), digits+".")
	switch {
	case r.isFigure(from) && (hour == "am" || hour == "pm"), r.is(from, "noon", "midnight", "midday"):
		return today, from + 1
	case to > from && n <= 24 && r.is(to, "am", "pm", "oclock"), to > from && n < 24 && r.is(to, "hour", "hours") && r.isAhead(from, to+1),
		to > from && r.is(to, "minute", "minutes", "seconds") && r.isAhead(from, to+1):
		return today, to + 1
	case to > from+1 && r.isFigure(from), n > 0 && n <= 12 && r.is(from-1, "at") && r.says(weather) && r.role(to) == text.Stop:
		return today, to
	}
	return Period{}, from
}

// isAhead reports whether a length of time is "in" it or "from now".
func (r *reader) isAhead(from, to int) bool {
	return r.is(to, "from") && r.is(to+1, "now", "today") || r.is(from-1, "in") && r.isJoined(from) && r.role(to) != text.Content && (r.says(future) || r.says(weather))
}

// counted reads the last 30 days, the next two weeks, five years ago, in 3 days, 10-year and 5y.
func (r *reader) counted(from int) (Period, int) {
	today := Today(r.Now)
	back, ahead := r.is(from, "last", "past", "previous", "trailing", "prior") || r.is(from, "latest", "recent") && r.isFigure(from+1), r.is(from, "next", "coming", "upcoming")
	at := from
	if back || ahead {
		at++
	}
	count, to := r.amount(at)
	switch number := strings.TrimRight(r.key(at), "dwkmoyrs"); {
	case number != r.key(at) && text.IsDigits(number) && number != "13": // but 13D is a form
		count, _ = strconv.Atoi(number)
		return r.length(from, at+1, count, UnitOf(r.key(at)[len(number):]), back, ahead)
	case r.is(at, "a", "an") && (r.is(at+2, "ago") || r.isAhead(at, at+2)):
		count, to = 1, at+1
	case r.is(at, "few", "couple", "several") && (back || ahead):
		count, to = 3, r.skip(at+1, "of")
	case count == 0 && (r.is(from, "past") || (back || ahead) && (r.is(from-1, "the") || r.is(at, "decade", "fortnight") || r.is(at+1, "of"))):
		count = 1
	}
	to = r.skip(to, "fiscal", "trading", "business", "calendar")
	switch {
	case r.is(to, "decade", "decades"):
		return r.length(from, to+1, 10*count, Year, back, ahead)
	case r.is(to, "fortnight"):
		return r.length(from, to+1, 2*count, Week, back, ahead)
	case r.is(to, "hours") && count > 0 && (back || ahead || r.isAhead(from, to+1)):
		return r.length(from, to+1, (count+23)/24, Day, back, ahead)
	case count == 0 && r.is(from, "day") && r.is(from+1, "after", "before") && r.is(from+2, "tomorrow", "yesterday"):
		return Day.around(today.AddDate(0, 0, 2*dayOffset(r.key(from+2))), Relative), from + 3
	}
	return r.length(from, to+1, count, UnitOf(r.key(to)), back, ahead)
}

func (r *reader) length(from, to, count int, unit Unit, back, ahead bool) (Period, int) {
	if count < 1 || count > 3000 || unit == 0 || unit == Year && count > 300 {
		return Period{}, from
	}
	if r.is(to, "and") && r.is(to+1, "a") && r.is(to+2, "half") {
		count, to = count+1, to+3
	}
	if p, end := r.anchored(to, count, unit, back); end > to {
		return p, end
	}
	switch today := Today(r.Now); {
	case r.is(to, "ago") && r.is(to+1, "today"):
		return Day.around(unit.add(today, -count), Dated), to + 2
	case r.is(to, "ago"):
		return min(unit, Month).around(unit.add(today, -count), Dated), to + 1
	case ahead:
		return Period{Ahead, today, unit.add(today, count), count, unit}, to
	case back || r.is(from-1, "over") && unit != Year:
		return Period{Back, unit.add(today, -count), today, count, unit}, to
	case r.isAhead(from, to):
		return Day.around(unit.add(today, count), Dated), to
	default:
		return Period{Length, unit.add(today, -count), today, count, unit}, to
	}
}

// anchored reads the date from which a length counts, as in "three months ended June 30" and "two weeks after 5 March".
func (r *reader) anchored(from, count int, unit Unit, back bool) (Period, int) {
	p, to := r.dated(r.skip(from+1, "on", "in"))
	if to <= from+1 || p.Shape == 0 {
		return p, from
	}
	switch {
	case r.is(from, "ended", "ending", "to", "through") || back && r.is(from, "of"):
		p.First = unit.add(p.Last.AddDate(0, 0, 1), -count)
	case r.is(from, "before", "preceding"):
		p.First = unit.add(p.First, -count)
	case r.is(from, "after", "following", "starting", "beginning"):
		p.Last = unit.add(p.Last, count)
	default:
		return p, from
	}
	if p.Unit = unit; unit == Month && count == 3 { // as statements name a quarter
		p.Unit = Quarter
	}
	return p, to
}

func dayOffset(key string) int {
	return slices.Index([]string{"yesterday", "today", "tomorrow"}, key) - 1
}

// weekday returns the day that a word names or abbreviates, from 0 for Sunday, or -1.
func weekday(key string) int {
	for day := time.Sunday; day <= time.Saturday; day++ {
		if len(key) >= 3 && len(key) <= len(day.String()) && strings.EqualFold(key, day.String()[:len(key)]) {
			return int(day)
		}
	}
	return -1
}

// relative reads yesterday, tonight, Friday, the weekend, this week, last quarter and next winter.
func (r *reader) relative(from int) (Period, int) {
	today := Today(r.Now)
	step, at := slices.Index([]string{"last", "this", "next"}, r.key(from))-1, from+1
	if step < -1 {
		step, at = 0, from
	}
	key := text.Term(r.key(at))
	past := step < 0 || r.is(from-1, "since") || r.saysAny("was", "were", "did")
	coming := func(day int) time.Time {
		ahead := (day - int(today.Weekday()) + 7) % 7
		if past {
			ahead -= 7
		} else if step > 0 && ahead == 0 {
			ahead = 7
		}
		return today.AddDate(0, 0, ahead)
	}
	var p Period
	switch unit := UnitOf(key); {
	case at == from && dayOffset(key) >= -1:
		p = Day.around(today.AddDate(0, 0, dayOffset(key)), Relative)
	case key == "tonight" || at > from && slices.Contains([]string{"morning", "afternoon", "evening", "night"}, key):
		p = Day.around(today.AddDate(0, 0, step), Relative)
	case weekday(key) >= 0 && (len(key) > 5 || at > from || r.is(from-1, "on")):
		p = Day.around(coming(weekday(key)), Relative)
	case key == "weekend":
		sunday := coming(int(time.Sunday))
		p = Period{Shape: Relative, First: sunday.AddDate(0, 0, -1), Last: sunday, Unit: Week}
	case seasons.Has(r.key(at)) && (at > from || r.follows(from, "in", "during", "over", "on", "at") && r.year(from+1) == 0):
		p = Day.around(today, Vague)
	case unit != 0 && r.is(at+1, "before") && r.is(at+2, "last"):
		p, at = unit.around(unit.add(unit.around(today, Dated).First, -2), Dated), at+2
	case at > from && (key == "decade" || key == "century"):
		p = Day.around(today, Vague)
	case at > from && unit != 0:
		p = unit.around(unit.add(unit.around(today, Relative).First, step), Relative)
	default:
		return Period{}, from
	}
	if r.is(from-1, "since") && p.Shape == Relative {
		p.Shape, p.Last = Since, today
	}
	return p, at + 1
}
