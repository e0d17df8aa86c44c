package analyze

import (
	"slices"
	"strings"
	"unicode"
)

var (
	// usualFigures are the columns that a series is usually about, the likeliest first.
	usualFigures = []string{"close", "adj_close", "value", "obs_value", "price", "rate", "yield", "temperature", "temperature_2m"}
	// usualEndings are the last words of such columns under other names, as in "4. close", DataValue and a bar's c.
	usualEndings = []string{"close", "c", "value", "val"}
	// dateEndings are those of numbers that only say when, as in refYear.
	dateEndings = []string{"year", "quarter", "month", "week", "day", "date", "updated", "created", "timedim"}
)

// mainFigures returns the columns that a table is about: those with the usual names, or else its first numbers.
func mainFigures(columns []column) (figures []column) {
	const most = 3
	numbers := slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return c.sqlType != realType || c.outer })
	for _, name := range usualFigures {
		if i := slices.IndexFunc(numbers, func(c column) bool { return strings.EqualFold(c.name, name) }); i >= 0 {
			figures = append(figures, numbers[i])
		}
	}
	if figures == nil {
		figures = slices.DeleteFunc(numbers, func(c column) bool { return endsIn(c.name, dateEndings) })
		slices.SortStableFunc(figures, func(a, b column) int { return usualness(b) - usualness(a) })
	}
	return figures[:min(len(figures), most)]
}

func usualness(c column) int {
	if endsIn(c.name, usualEndings) {
		return 1
	}
	return 0
}

// endsIn reports whether a name, or its last word, is one of some words.
func endsIn(name string, words []string) bool {
	start, previous := 0, ' '
	for i, r := range name {
		if unicode.IsLetter(r) && !unicode.IsLetter(previous) || unicode.IsUpper(r) && unicode.IsLower(previous) {
			start = i
		}
		previous = r
	}
	return slices.Contains(words, strings.ToLower(name[start:])) || slices.Contains(words, strings.ToLower(name))
}
