package entity

import (
	"math"
	"strconv"
	"strings"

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
	if magnitude, ok := strings.CutPrefix(r.key(from), "m"); ok && only(magnitude, digits) && len(magnitude) == 1 && r.says(weather) {
		r.addNumber(from, from+1, float64(magnitude[0]-'0')).Unit = "m" // of an earthquake
		return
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
	e.Unit, e.Ambiguous = unit, !ok || monetary && (r.isFigure(from-1) && r.at(from-1).Is(Number) != nil && r.isJoined(from))
	if money != nil {
		r.add(from, to, money)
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
