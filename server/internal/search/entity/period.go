package entity

import (
	"strings"
	"time"
)

// A Period is a stretch of days.
type Period struct {
	Shape       Shape
	First, Last time.Time // both included
	Count       int       // of a Back, Ahead or Length
	Unit        Unit      // what it was stated in
}

// String writes the period for people.
func (p Period) String() string {
	return p.First.Format(time.DateOnly) + " to " + p.Last.Format(time.DateOnly)
}

// A Shape is the way in which a period was stated.
type Shape uint8

// The shapes.
const (
	Dated    Shape = iota + 1 // March 2024, 2019 to 2021, five years ago
	Since                     // since 2020, year to date
	Until                     // before 2000
	Back                      // the last 30 days
	Ahead                     // the next 5 days
	Length                    // 10-year, which may as well be a maturity or a window
	Relative                  // tomorrow, this week, last quarter
	Vague                     // last winter, which has no dates to send
	Clock                     // at 3 pm, in an hour, which daily and hourly data hold alike
)

// A Unit is a unit of the calendar, valued in days.
type Unit int

// The units.
const (
	Day     Unit = 1
	Week    Unit = 7
	Month   Unit = 30
	Quarter Unit = 91
	Year    Unit = 365
)

// UnitOf returns the unit that a folded word names, or 0.
func UnitOf(word string) Unit {
	switch strings.TrimSuffix(word, "s") {
	case "day", "d":
		return Day
	case "week", "wk", "w":
		return Week
	case "month", "mo":
		return Month
	case "quarter", "qtr":
		return Quarter
	case "year", "yr", "y":
		return Year
	}
	return 0
}

func (u Unit) add(day time.Time, n int) time.Time {
	switch u {
	case Month:
		return day.AddDate(0, n, 0)
	case Quarter:
		return day.AddDate(0, 3*n, 0)
	case Year:
		return day.AddDate(n, 0, 0)
	}
	return day.AddDate(0, 0, n*int(u))
}

// around returns the calendar day, week, month, quarter or year that holds a day.
func (u Unit) around(day time.Time, shape Shape) Period {
	switch u {
	case Week:
		day = day.AddDate(0, 0, -(int(day.Weekday())+6)%7)
	case Month:
		day = date(day.Year(), int(day.Month()), 1)
	case Quarter:
		day = date(day.Year(), (int(day.Month())-1)/3*3+1, 1)
	case Year:
		day = date(day.Year(), 1, 1)
	}
	return Period{Shape: shape, First: day, Last: u.add(day, 1).AddDate(0, 0, -1), Unit: u}
}

func date(year, month, day int) time.Time {
	return time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
}

// Today returns the day that a moment falls on, in UTC.
func Today(now time.Time) time.Time { return now.UTC().Truncate(24 * time.Hour) }

// IsPast reports whether a period asks for history. Last month and last quarter do not, since they may be the newest figure.
func (p Period) IsPast(today time.Time) bool {
	switch p.Shape {
	case Since, Until, Back:
		return true
	case Dated:
		return p.Last.Before(today)
	}
	return p.Shape == Relative && p.Last.Before(today) && p.Unit != Month && p.Unit != Quarter
}

// Join returns the shortest period that holds two.
func (p Period) Join(other Period) Period {
	holds := func(a, b Period) bool { return !a.First.After(b.First) && !a.Last.Before(b.Last) }
	switch {
	case holds(p, other):
		return p
	case holds(other, p):
		return other
	case other.First.Before(p.First):
		p.First = other.First
	default:
		p.Last = other.Last
	}
	return Period{Shape: Dated, First: p.First, Last: p.Last, Unit: min(p.Unit, other.Unit)}
}
