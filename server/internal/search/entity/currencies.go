package entity

import (
	"slices"
	"strings"

	"golang.org/x/text/currency"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// money finds currencies by their signs and codes, and tells apart those that share a name.
type money struct{ *scan }

// signs has the longer of two signs that end alike first. Each is followed by its currency's code.
var signs = strings.Fields("US$USD CA$CAD C$CAD AU$AUD A$AUD NZ$NZD HK$HKD S$SGD R$BRL MX$MXN NT$TWD " +
	"$USD €EUR £GBP ¥JPY ₹INR ₩KRW ₽RUB ₺TRY ₱PHP ₦NGN ฿THB ₪ILS")

// sign returns the currency whose sign stands before or after a number, or nil. The letters of a sign
// such as C$ are a word, so that becomes the currency instead.
func (r money) sign(from, to int) *Subject {
	before := " " + strings.ToUpper(strings.TrimRight(r.Text[:r.Token(from).Start], " "))
	for _, entry := range signs {
		sign, code := entry[:len(entry)-3], entry[len(entry)-3:]
		if only(sign[:1], capitals) {
			if strings.HasSuffix(before, " "+sign) {
				r.drop(from-1, from)
				r.add(from-1, from, r.currencies[code])
				return nil
			}
		} else if strings.HasSuffix(before, sign) || strings.HasPrefix(strings.TrimSpace(r.Token(to-1).After), sign) && !r.isFigure(to) {
			return r.currencies[code]
		}
	}
	return nil
}

func (r money) byCode(code string) *Subject {
	if s := r.currencies[code]; s != nil {
		return s
	}
	return (&Subject{Class: Currency, Name: code}).with(Form{model.KindCurrency, code})
}

// findCode takes a pair such as EURUSD, and beside another currency any ISO code.
func (r money) findCode(i int) bool {
	code := strings.ToUpper(r.Key(i))
	if len(code) == 6 && r.currencies[code[:3]] != nil && r.currencies[code[3:]] != nil {
		r.add(i, i+1, r.currencies[code[:3]])
		r.add(i, i+1, r.currencies[code[3:]])
	} else if r.count(Currency) > 0 && (r.Token(i).IsUpper() || !r.isEnglish(i)) {
		if _, err := currency.ParseISO(code); err == nil {
			r.add(i, i+1, r.byCode(code))
		}
	}
	return !r.isFree(i)
}

// settleUnits gives a name that many currencies share to the country that the question names for it:
// "Fiji dollars", "$100 Canadian", "pesos in Colombia".
func (r money) settleUnits() {
	for _, e := range slices.Clone(r.entities) {
		paired := slices.ContainsFunc(r.entities, func(other *Entity) bool { return other != e && other.Class() == Currency })
		if e.Is(Currency) != nil && (paired && !r.Says("@shares|@finances|price") || r.isFigure(e.From-1)) {
			e.Readings = []*Subject{e.Is(Currency)} // COP beside USD is no oil company
		}
		unit := text.Term(r.Key(e.From))
		if strings.HasSuffix(r.Token(e.From).Before, "$") {
			unit = "dollar"
		}
		if e.Class() != Currency || !text.Listed("shared_units", unit) {
			continue
		}
		for _, place := range r.entities {
			country := place.Is(Country)
			if country == nil || country.Currency == "" {
				continue
			}
			own, adjacent := r.byCode(country.Currency), place.To == e.From || place.From == e.To
			called := own.Country == "" || strings.Contains(own.Name, " "+unit[:4]) // people mix up krona and krone
			if called && (adjacent || !text.Listed("world_units", unit)) {
				if e.Readings = []*Subject{own}; adjacent {
					r.absorb(e, place)
				}
				break
			}
		}
	}
}
