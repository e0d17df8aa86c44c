package entity

import (
	"slices"
	"strings"

	"golang.org/x/text/currency"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const sharedUnits text.List = "shared_units"

// currencySigns has the longer of two signs that end alike first.
var currencySigns = [][2]string{
	{"US$", "USD"}, {"CA$", "CAD"}, {"C$", "CAD"}, {"AU$", "AUD"}, {"A$", "AUD"}, {"NZ$", "NZD"}, {"HK$", "HKD"}, {"S$", "SGD"}, {"R$", "BRL"}, {"MX$", "MXN"}, {"NT$", "TWD"},
	{"$", "USD"}, {"€", "EUR"}, {"£", "GBP"}, {"¥", "JPY"}, {"₹", "INR"}, {"₩", "KRW"}, {"₽", "RUB"}, {"₺", "TRY"}, {"₱", "PHP"}, {"₦", "NGN"}, {"฿", "THB"}, {"₪", "ILS"},
}

// currencySign returns the currency whose sign stands before or after a number, or nil.
func (r *reader) currencySign(from, to int) *Subject {
	before := strings.ToUpper(strings.TrimRight(r.Text[:r.token(from).Start], " "))
	for _, sign := range currencySigns {
		head, leads := strings.CutSuffix(before, sign[0])
		lettered := only(sign[0][:1], capitals)
		if leads && lettered && (head == "" || strings.HasSuffix(head, " ")) {
			r.entities = slices.DeleteFunc(r.entities, func(e *Entity) bool { return e.From == from-1 })
			r.taken |= 1 << (from - 1)
			return r.currencies[sign[1]]
		}
		if !lettered && (leads && (from == 0 || !r.isFigure(from-1)) || strings.HasPrefix(strings.TrimLeft(r.token(to-1).After, " "), sign[0]) && !r.isFigure(to)) {
			return r.currencies[sign[1]]
		}
	}
	return nil
}

func (r *reader) currency(code string) *Subject {
	if s := r.currencies[code]; s != nil {
		return s
	}
	return (&Subject{Class: Currency, Name: code}).with(Form{model.KindCurrency, code})
}

// readCurrencyCode takes a pair such as EURUSD, and beside another currency any ISO code.
func (r *reader) readCurrencyCode(i int) bool {
	code := strings.ToUpper(r.key(i))
	if len(code) == 6 && r.currencies[code[:3]] != nil && r.currencies[code[3:]] != nil {
		r.add(i, i+1, r.currencies[code[:3]])
		r.add(i, i+1, r.currencies[code[3:]])
		return true
	}
	if len(code) != 3 || r.count(Currency) == 0 || r.acronyms[r.key(i)] || r.isEnglish(i) && !r.token(i).IsUpper() || r.caseless {
		return false
	}
	if _, err := currency.ParseISO(code); err != nil {
		return false
	}
	r.add(i, i+1, r.currency(code))
	return true
}

// settleCurrencies gives a name that many currencies share to the country that the question names for it:
// "Fiji dollars", "$100 Canadian", "pesos in Colombia".
func (r *reader) settleCurrencies() {
	for _, e := range slices.Clone(r.entities) {
		if e.Is(Currency) != nil && (r.count(Currency) > 1 || r.isFigure(e.From-1)) && e.Class() != Currency {
			e.Readings = []*Subject{e.Is(Currency)} // COP beside USD is no oil company
		}
		unit := text.Term(r.word(e.From))
		signed := r.isFigure(e.From) && strings.HasSuffix(r.token(e.From).Before, "$")
		if e.Class() != Currency || !signed && (e.To > e.From+1 || !sharedUnits.Has(unit)) {
			continue
		}
		for _, place := range r.entities {
			country := place.Is(Country)
			if country == nil || country.Currency == "" || place.Bank {
				continue
			}
			own := r.currency(country.Currency)
			called := isCalled(own, unit) || signed && isCalled(own, "dollar") || own.Country == ""
			adjacent := place.To == e.From && r.isJoined(e.From) || place.From == e.To && r.isJoined(e.To)
			if called && (adjacent || !signed && unit != "dollar" && unit != "pound") {
				if e.Readings = []*Subject{own}; adjacent {
					e.From, e.To = min(e.From, place.From), max(e.To, place.To)
					e.Text = r.typed(e.From, e.To)
					r.remove(place)
				}
				break
			}
		}
	}
}

// isCalled reports whether a currency's name has a unit after its first word. Its first letters are enough, as people mix up krona and krone.
func isCalled(money *Subject, unit string) bool {
	return strings.Contains(money.Name, " "+unit[:min(len(unit), 4)])
}
