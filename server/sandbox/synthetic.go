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

// draw is in [0, 1). Each stream is a sequence of its own, and n is a place in it.
func (s seed) draw(stream, n uint64) float64 {
	source := rand.NewPCG(uint64(s)+stream*0x9E3779B97F4A7C15, n*0xD1B54A32D192ED03) // the odd factors set neighbours far apart
	return float64(source.Uint64()>>11) / (1 << 53)
}

// noise is in [0, 1).
func (s seed) noise(t time.Time) float64 { return s.draw(0, uint64(t.Unix())) }

// significant rounds a positive number to that many digits.
func significant(x float64, digits int) float64 {
	return round(x, max(digits-1-int(math.Floor(math.Log10(x))), 0))
}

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

// tail keeps at most the last n items.
func tail[T any](items []T, n int) []T { return items[len(items)-min(max(n, 0), len(items)):] }
