package entity

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const ranking text.List = "ranking"

// FormatNumber writes a number without an exponent.
func FormatNumber(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

func (r *reader) isFigure(i int) bool { return r.word(i) != "" && text.IsDigits(r.word(i)[:1]) }

func (r *reader) isNegative(i int) bool {
	before, signed := strings.CutSuffix(strings.Replace(r.token(i).Before, "−", "-", 1), "-")
	return signed && (before != "" || i == 0)
}

// spelled reads a number in words that no entity has taken.
func (r *reader) spelled(from int) (value float64, to int) {
	value, length := text.SpelledNumber(func(i int) string { return r.key(from + i) })
	return value, from + length
}

// readNumber takes 100, 12,50, 1 000, 2.5k, 500USD or three million, and the currency of $100.
func (r *reader) readNumber(from int) {
	if figure, ok := strings.CutPrefix(strings.ToLower(r.token(from).Text), "m"); ok && len(figure) <= 3 && r.says(weather) {
		if magnitude, ok := text.ParseNumber(figure); ok && magnitude < 10 {
			r.addNumber(from, from+1, magnitude).Unit = "m" // of an earthquake
			return
		}
	}
	if !r.isFigure(from) {
		value, to := r.spelled(from)
		if to > from && (r.at(to).Is(Currency, Coin, Country) != nil || value > 1 && (ranking.Has(r.key(from-1)) || ranking.Has(r.key(to)) || r.is(from-1, "magnitude"))) {
			r.addNumber(from, to, value)
		}
		return
	}
	figure, to := r.key(from), from+1
	for r.continuesFigure(figure, to) {
		figure, to = figure+r.key(to), to+1
	}
	unit := strings.TrimLeft(figure, digits+".,")
	figure = strings.TrimSuffix(figure, unit)
	if strings.HasSuffix(" "+r.token(from).Before, " .") {
		figure = "0." + figure
	}
	value, ok := text.ParseNumber(figure)
	money := r.currencies[strings.ToUpper(unit)]
	monetary := r.at(to).Is(Currency, Coin, Country) != nil || r.currencySign(from, to) != nil
	switch scale := text.Scale(r.key(to)); {
	case unit != "" && r.Known.Has(from) && !monetary: // 10-K, 13F
		return
	case text.Scale(unit) > 0 && (monetary || unit != "m"):
		value, unit = value*text.Scale(unit), ""
	case unit == "" && scale > 0 && (len(r.key(to)) > 2 || r.at(to+1).Is(Currency, Coin) != nil || monetary):
		value, to = value*scale, to+1
	case strings.HasPrefix(strings.TrimSpace(r.token(to-1).After), "%"):
		unit = "%"
	}
	if r.isNegative(from) {
		value = -value
	}
	if money == nil && r.at(to).Is(Currency) == nil {
		money = r.currencySign(from, to)
	}
	e := r.addNumber(from, to, math.Round(value*1e9)/1e9)
	next, _ := utf8.DecodeRuneInString(r.token(from).After)
	e.Unit, e.Ambiguous = unit, !ok || unicode.Is(unicode.No, next) // 2½
	if money != nil {
		r.add(from, to, money)
	}
}

// settleSums makes one ambiguous number of all that counts before a currency, unless it was read as one number.
// A part of "a couple hundred euros" or "1 1/2 euros" must not go out for the whole, nor cents for dollars.
func (r *reader) settleSums() {
	counts := func(i int) bool {
		return r.at(i).Is(Number) != nil || r.at(i) == nil && text.IsNumberWord(r.word(i))
	}
	for _, money := range slices.Clone(r.entities) {
		if money.Is(Currency, Coin) == nil || r.isFigure(money.From) {
			continue
		}
		from := money.From
		for i := from - 1; i >= 0 && r.isJoined(i+1) && (counts(i) || r.is(i, "a", "and", "of") && (from < money.From || r.is(i-1, "half"))); i-- {
			if counts(i) {
				from = i
			}
		}
		if first := r.at(from); from < money.From && (first == nil || first.To < money.From || strings.ContainsAny(first.Unit, digits)) {
			r.replace(from, money.From, &Subject{Class: Number, Name: r.typed(from, money.From)}).Ambiguous = true
		}
	}
	for _, e := range r.entities {
		e.Ambiguous = e.Ambiguous || e.Class() == Number && r.count(Currency) > 0 && r.saysAny("cents", "pence", "pennies")
	}
}

// continuesFigure reports whether a token is the next three digits of "1 000 000".
func (r *reader) continuesFigure(figure string, i int) bool {
	group := strings.TrimRight(r.key(i), "abcdefghijklmnopqrstuvwxyz")
	if at := strings.IndexAny(group, ".,"); at >= 0 {
		group = group[:at]
	}
	spaced := len([]rune(r.token(i).Before)) == 1 && strings.TrimSpace(r.token(i).Before) == ""
	return spaced && len(group) == 3 && text.IsDigits(group) && text.IsDigits(figure) && len(r.word(i-1)) <= 3
}

func (r *reader) addNumber(from, to int, value float64) *Entity {
	e := r.add(from, to, &Subject{Class: Number, Name: FormatNumber(value)})
	e.Value = value
	return e
}
