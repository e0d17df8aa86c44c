package outline

import (
	"math/rand/v2"
	"strconv"
	"testing"
	"time"
)

// Every spelling of a day reads as the day that package time wrote.
func TestSpellingsOfADay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		day := time.Date(1700+random.IntN(480), 1, 1+random.IntN(366), 0, 0, 0, 0, time.UTC)
		for _, layout := range []string{
			time.DateOnly, time.RFC3339, time.RFC1123, time.RFC1123Z, "20060102", "2006/1/2", "02.01.2006", "2 January 2006", "Jan 2, 2006", "20060102T150405Z",
		} {
			if got := parseDate([]byte(`"`+day.Format(layout)+`"`), false); got.Grain != Day || !got.Time().Equal(day) {
				t.Fatalf("%s reads as %v", day.Format(layout), got)
			}
		}
		year, week := day.ISOWeek()
		monday := day.AddDate(0, 0, -int(day.Weekday()+6)%7)
		if got := inPeriod(Week, year, week); !got.Time().Equal(monday) {
			t.Fatalf("week %d of %d begins on %v, not %v", week, year, monday, got)
		}
	}
}

func TestNumberAgreesWithStrconv(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 20_000 {
		text := strconv.FormatFloat(random.NormFloat64()*float64(random.IntN(1e9)), 'f', random.IntN(9), 64)
		want, _ := strconv.ParseFloat(text, 64)
		if got, ok := Number([]byte(`"` + text + `"`)); !ok || got != want {
			t.Fatalf("%s reads as %v", text, got)
		}
	}
}
