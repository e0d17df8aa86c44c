package sandbox

import (
	"hash/fnv"
	"math"
	"math/rand/v2"
	"strings"
	"time"
)

// A seed stands for one subject, such as a ticker. Its figures depend on it and on the time they are for, and on
// nothing else, so a quote agrees with the history, and tomorrow's history with today's.
type seed uint64

func seedOf(parts ...string) seed {
	h := fnv.New64a()
	h.Write([]byte(strings.ToUpper(strings.Join(parts, "\x00"))))
	return seed(h.Sum64())
}

// noise is in [0, 1).
func (s seed) noise(t time.Time) float64 {
	return float64(rand.NewPCG(uint64(s), uint64(t.Unix())).Uint64()>>11) / (1 << 53)
}

// drift wanders about 1, by a third at most: two slow waves and some jitter.
func (s seed) drift(t time.Time) float64 {
	days := float64(t.Unix())/day.Seconds() + float64(s%10_000)
	return 1 + 0.25*math.Sin(days/400) + 0.06*math.Sin(days/23) + 0.02*(s.noise(t)-0.5)
}

// level looks like a share price.
func (s seed) level(t time.Time) float64 { return round(float64(40+s%400)*s.drift(t), 2) }

func round(x float64, places int) float64 {
	scale := math.Pow10(places)
	return math.Round(x*scale) / scale
}

func date(t time.Time) string { return t.Format(time.DateOnly) }

func weekend(t time.Time) bool { return t.Weekday() == time.Saturday || t.Weekday() == time.Sunday }

// lastWeekday is t, or the Friday before it.
func lastWeekday(t time.Time) time.Time {
	for weekend(t) {
		t = t.Add(-day)
	}
	return t
}

// weekdays lists Monday to Friday from first to last, both included.
func weekdays(first, last time.Time) []time.Time {
	var days []time.Time
	for t := first; !t.After(last); t = t.Add(day) {
		if !weekend(t) {
			days = append(days, t)
		}
	}
	return days
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

// page skips offset items and keeps at most limit.
func page[T any](items []T, offset, limit int) []T {
	items = items[min(offset, len(items)):]
	return items[:min(limit, len(items))]
}
