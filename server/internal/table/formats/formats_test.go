package formats

import (
	"math/rand/v2"
	"testing"
	"time"
)

func dateOf(text string) Date {
	if format := FormatOf(text); format != nil {
		return format.Parse(text)
	}
	return Date{}
}

// Every spelling of a day reads as the day that package time wrote.
func TestSpellingsOfADay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		day := time.Date(1700+random.IntN(480), 1, 1+random.IntN(366), 0, 0, 0, 0, time.UTC)
		for _, layout := range []string{
			time.DateOnly, time.RFC3339, time.RFC1123, time.RFC1123Z, "20060102", "2006/1/2", "02.01.2006", "2 January 2006", "Jan 2, 2006",
			"20060102T150405Z", "2006-01-02T15:04:05Z07:00/PT1H", "Jan 2, 2006 3:04 PM",
		} {
			if got := dateOf(day.Format(layout)); got.Grain != Day || !got.Equal(day) {
				t.Fatalf("%s reads as %v", day.Format(layout), got)
			}
		}
		year, week := day.ISOWeek()
		if got, monday := Week.nth(year, week), day.AddDate(0, 0, -int(day.Weekday()+6)%7); !got.Equal(monday) {
			t.Fatalf("week %d of %d begins on %v, not %v", week, year, monday, got)
		}
	}
}

func TestDigitsAsDates(t *testing.T) {
	for text, want := range map[string]string{
		"2025051409": "2025-05-14T09:00:00", "202505140930": "2025-05-14T09:30:00", "20250514093005": "2025-05-14T09:30:05",
		"1704153600": "2024-01-02", "1704153600000": "2024-01-02", "2024-01-01T24:00": "2024-01-02",
	} {
		if got := dateOf(text).String(); got != want {
			t.Errorf("%s reads as %s, want %s", text, got, want)
		}
	}
	for _, text := range []string{"1e999", "-1e999", "1.7e30", "2023-02-29", "2024-Q5", "2024.5", "1.2.10"} {
		if date := dateOf(text); date.Exists() {
			t.Errorf("%s reads as %v", text, date)
		}
	}
}

func TestWhatIsNoFigure(t *testing.T) {
	for _, text := range []string{"", "-", "007", "12345E107", "1-9", "<5", "1,2,3", "10-K", "(5", "--5", "2024-01", "1.2.3", "5 to 10", "NaN", "0x10", "1 2",
		"65-", "-1.5-", "(1.5-", "1.5)", ")1.5("} {
		if figure, ok := Dot.Parse(text); ok {
			t.Errorf("%q reads as %+v", text, figure)
		}
	}
}

func TestAMinusStandsOnEitherSide(t *testing.T) {
	for point, texts := range map[Point][]string{
		Dot:   {"-1,234.50", "1,234.50-", "(1,234.50)", "$1,234.50-", "($1,234.50)"},
		Comma: {"−1.234,50", "1.234,50-", "1.234,50- EUR", "(1 234,50 €)"},
	} {
		for _, text := range texts {
			if figure, _ := point.Parse(text); figure.Digits != "-1234.50" {
				t.Errorf("%q reads as %+v", text, figure)
			}
		}
	}
}
