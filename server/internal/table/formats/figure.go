// Package formats knows the ways in which figures and dates are written. It reads one value in one format; which format
// a column has is for package table to decide.
package formats

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/lazyregexp"
)

// A Point is the mark before a figure's decimals. The other one may group its thousands.
type Point byte

// The decimal marks.
const (
	Dot   Point = '.'
	Comma Point = ','
)

// A Figure is a number that was sent as text.
type Figure struct {
	Digits   string // a JSON number, with the sign and the scale worked in
	Unit     string // as written, such as $, % or EUR
	IsMoney  bool
	IsScaled bool
}

const (
	codes = `USD|EUR|GBP|GBX|GBp|JPY|CHF|CAD|AUD|NZD|CNY|RMB|HKD|SGD|TWD|INR|KRW|IDR|MYR|THB|PHP|VND|PKR|BRL|MXN|ARS|CLP|COP|PEN|` +
		`ZAR|NGN|EGP|KES|SEK|NOK|DKK|ISK|PLN|CZK|HUF|RON|TRY|RUB|UAH|ILS|AED|SAR|BTC|ETH`
	currency = `[A-Z]{0,3}\p{Sc}|` + codes + `|kr\.?|zł|Kč|Ft|lei|Rp|RM|Rs\.?|S/|円|元`
	scale    = `(?i:thousand|million|billion|trillion|lakh|crore|cr|mln|bln|mn|bn|tn|mio\.?|mrd\.?|[kmbt])|MM|万|亿|億`
	measure  = `%|‰|bps?|pp|x|°[CF]|mph|km/h|km|kg`
)

var (
	forPeople = lazyregexp.New(`^([-+(]?) ?(` + currency + `)? ?([-+(]?)([\d.,][\d.,' ]*?)((?:[eE][-+]?\d{1,3})?) ?(` + scale + `)? ?([-)]?) ?` +
		`(?:(` + currency + `)|(` + measure + `))?(\)?)$`)
	grouped = lazyregexp.New(`^[1-9]\d{0,2}(?:_\d\d\d?)*_\d\d\d$`) // India groups by two
	// lookalike matches phone numbers, and tickers such as USD1 and EUR3M.
	lookalike   = lazyregexp.New(`^(\+[\d ]{9,}|[A-Z]+\d{1,2}[A-Z]?)$`)
	typographic = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u202f", " ", "\u2009", " ", "’", "'")
	exponents   = map[string]string{
		"k": "e3", "thousand": "e3", "万": "e4", "lakh": "e5", "m": "e6", "mm": "e6", "mn": "e6", "mln": "e6", "mio": "e6", "million": "e6",
		"cr": "e7", "crore": "e7", "亿": "e8", "億": "e8", "b": "e9", "bn": "e9", "bln": "e9", "mrd": "e9", "billion": "e9",
		"t": "e12", "tn": "e12", "trillion": "e12",
	}
	// moneyScales are scales only beside a currency. Elsewhere they may be metres, tonnes or a statistician's flag.
	moneyScales = []string{"m", "b", "t"}
)

// Parse reads a figure as programs and people write one: 12.5, $1,234.50, ($0.14), −3 %, 7.25-, 1.2B or 40 €. Digits
// with a leading zero are a code, and so is 12345E107.
func (p Point) Parse(text string) (Figure, bool) {
	const longest = 48
	if IsPlain(text) && (p == Dot || !strings.Contains(text, ".")) {
		return Figure{Digits: text}, true
	}
	if len(text) > longest || !strings.ContainsAny(text, "0123456789") {
		return Figure{}, false
	}
	parts := forPeople().FindStringSubmatch(typographic.Replace(strings.TrimSpace(text)))
	if parts == nil {
		return Figure{}, false
	}
	sign, number, exponent, scale := parts[1]+parts[3], parts[4], parts[5], parts[6]
	money, measure, closing := cmp.Or(parts[2], parts[8]), parts[9], parts[7]+parts[10]
	digits, isNumber := p.digits(number)
	// Ledgers write the minus last. Without decimals it may be an open range, such as 65-.
	if closing == "-" && strings.Contains(digits, ".") {
		sign, closing = sign+"-", ""
	}
	isCode := exponent != "" && !strings.ContainsAny(digits+exponent, ".-+") || lookalike().MatchString(text)
	hasOneSign := len(sign) <= 1 && sign != "(" && closing == "" || sign+closing == "()"
	hasOpenScale := money == "" && slices.Contains(moneyScales, scale)
	if !isNumber || isCode || !hasOneSign || hasOpenScale {
		return Figure{}, false
	}
	digits += exponent
	if scale != "" {
		scaled, err := strconv.ParseFloat(digits+exponents[strings.ToLower(strings.TrimSuffix(scale, "."))], 64)
		if err != nil {
			return Figure{}, false
		}
		digits = strconv.FormatFloat(scaled, 'f', -1, 64)
	}
	if sign == "-" || sign == "(" {
		digits = "-" + digits
	}
	return Figure{Digits: digits, Unit: cmp.Or(money, measure), IsMoney: money != "", IsScaled: scale != ""}, true
}

// digits takes the marks out of a number without a sign.
func (p Point) digits(text string) (string, bool) {
	whole, fraction, hasPoint := strings.Cut(text, string(p))
	whole = strings.Map(func(r rune) rune {
		if r < '0' {
			return '_'
		}
		return r
	}, whole)
	if grouped().MatchString(whole) {
		whole = strings.ReplaceAll(whole, "_", "")
	}
	if hasPoint {
		whole = cmp.Or(whole, "0") + "." + fraction
	}
	return whole, IsPlain(whole)
}

// IsPlain reports whether a text is a JSON number without an exponent.
func IsPlain(text string) bool {
	whole, fraction, hasPoint := strings.Cut(strings.TrimPrefix(text, "-"), ".")
	hasLeadingZero := len(whole) > 1 && whole[0] == '0'
	return IsDigits(whole) && !hasLeadingZero && (!hasPoint || IsDigits(fraction))
}

// IsDigits reports whether a text is digits and nothing else.
func IsDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}

// missingMarks are what statistical offices and vendors write where there is no figure.
var missingMarks = []string{"", ".", "..", "...", ":", "-", "--", "–", "—", "NA", "N/A", "n.a.", "#N/A", "(NA)", "NaN", "ND", "None", "null"}

// IsMissing reports whether a text, if it stands among figures or dates, only says that there is none.
func IsMissing(text string) bool {
	text = strings.TrimSpace(text)
	return slices.ContainsFunc(missingMarks, func(mark string) bool { return len(mark) == len(text) && strings.EqualFold(mark, text) })
}

var withheldWords = strings.Fields("withheld suppressed confidential masked redacted unavailable")

// IsWithheld reports whether a text is a usual mark for a figure that is kept back, such as (D), * or <5.
func IsWithheld(text string) bool {
	isBracketed := len(text) == len("(D)") && text[0] == '(' && text[2] == ')'
	isBound := strings.HasPrefix(text, "<") && IsPlain(text[1:])
	isWord := slices.ContainsFunc(withheldWords, func(word string) bool { return strings.EqualFold(word, text) })
	return isBracketed || isBound || isWord || strings.Trim(text, "*") == ""
}
