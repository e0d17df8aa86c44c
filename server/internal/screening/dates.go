package screening

import (
	"fmt"
	"strings"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/lazyregexp"
)

// DateOrder says how to read 01/02/1970. Empty leaves it to the file's other dates.
type DateOrder string

// The orders.
const (
	DayFirst   DateOrder = "day-first"
	MonthFirst DateOrder = "month-first"
)

var (
	timeOfDay  = lazyregexp.New(`[T ]\d\d?:\d\d.*$`)
	separators = strings.NewReplacer("/", " ", "-", " ", ".", " ", ",", " ")
	dotted     = lazyregexp.New(`^\d\d?\. ?\d\d?\.`)
)

// readDate returns a date as YYYY-MM-DD, or "" if the text is no full date. A year of two digits is none.
func readDate(text string, order DateOrder) string {
	layouts := []string{"2006 1 2", "20060102", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006"}
	switch order {
	case DayFirst:
		layouts = append(layouts, "2 1 2006")
	case MonthFirst:
		layouts = append(layouts, "1 2 2006")
	}
	text = tidy(separators.Replace(timeOfDay().ReplaceAllString(text, "")))
	for _, layout := range layouts {
		if date, err := time.Parse(layout, text); err == nil {
			return date.Format(time.DateOnly)
		}
	}
	return ""
}

// settleOrder takes the order that the column's dates show, and fails if that leaves a date with two readings.
func settleOrder(rows []record, column int, given DateOrder) (DateOrder, error) {
	if given != "" {
		return given, nil
	}
	var dayFirst, monthFirst bool
	var unsure *record
	for _, r := range rows {
		text := r.cell(column)
		switch byDay, byMonth := readDate(text, DayFirst), readDate(text, MonthFirst); {
		case byDay == byMonth:
		case byMonth == "":
			dayFirst = true
		case byDay == "":
			monthFirst = true
		case dotted().MatchString(text):
			dayFirst = true
		case unsure == nil:
			unsure = &r
		}
	}
	switch {
	case unsure != nil && dayFirst == monthFirst:
		return "", fmt.Errorf("line %d: the date of birth %q has two readings: give --dates %s or --dates %s",
			unsure.line, unsure.cell(column), DayFirst, MonthFirst)
	case monthFirst && !dayFirst:
		return MonthFirst, nil
	}
	return DayFirst, nil
}
