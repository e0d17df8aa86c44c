package entity

import (
	"net/netip"
	"strconv"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/lazyregexp"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const (
	digits   = "0123456789"
	capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

func only(text, allowed string) bool { return text != "" && strings.Trim(text, allowed) == "" }

func identifier(kind model.Kind, value string) *Subject {
	s := &Subject{Class: Identifier, Name: value}
	if kind != "" {
		s.with(Form{kind, value})
	}
	return s
}

// readIdentifier takes what is known by its form, which may span several tokens: quotes, points, symbols and codes.
func (r *reader) readIdentifier(from int) {
	const glue = "./:-_=@"
	if r.readQuote(from) || r.readPoint(from) || r.readListing(from) || from > 0 && only(r.token(from).Before, glue) {
		return
	}
	to := r.fieldEnd(from, glue)
	field := r.typed(from, to)
	if strings.HasPrefix(r.token(to-1).After, "::") {
		field += "::"
	}
	if strings.HasSuffix(r.token(from).Before, "^") {
		r.add(from, to, r.security("^"+strings.ToUpper(field)))
	} else if s := r.identify(field, from); s != nil {
		r.add(from, to, s)
	}
}

// fieldEnd returns where the tokens end that only some marks hold together.
func (r *reader) fieldEnd(from int, marks string) int {
	to := from + 1
	for r.key(to) != "" && only(r.token(to).Before, marks) {
		to++
	}
	return to
}

func (r *reader) readQuote(from int) bool {
	if before := r.token(from).Before; !strings.HasSuffix(before, `"`) && !strings.HasSuffix(before, "“") {
		return false
	}
	for to := from + 1; r.key(to-1) != ""; to++ {
		if strings.ContainsAny(r.token(to-1).After, `"”`) {
			if to-from == len(r.Tokens) || r.names[r.phrase(from, to)] != nil {
				return false // the whole question, or a name that the tables have
			}
			r.add(from, to, &Subject{Class: Name, Name: r.typed(from, to)})
			return true
		}
	}
	return false
}

// readPoint takes "48.85, 2.35", "lat 48.85 lon 2.35" and "33.9 S 151.2 E".
func (r *reader) readPoint(from int) bool {
	at := from
	degrees := func(limit float64, negative, positive string) string {
		if !only(r.key(at), digits+".") {
			return ""
		}
		value, err := strconv.ParseFloat(r.key(at), 64)
		labelled := r.is(at-1, "lat", "latitude", "lon", "lng", "long", "longitude")
		if err != nil || value > limit || !strings.Contains(r.key(at), ".") && !labelled {
			return ""
		}
		if r.isNegative(at) || r.is(at+1, negative) {
			value = -value
		}
		for at++; r.is(at, negative, positive, "lon", "lng", "long", "longitude") || r.is(at, "and") && r.is(at+1, "lon", "longitude"); {
			at++
		}
		return FormatNumber(value)
	}
	latitude := degrees(90, "s", "n")
	if latitude == "" || r.token(at).Before == "-" {
		return false
	}
	longitude := degrees(180, "w", "e")
	if longitude == "" {
		return false
	}
	r.add(from, at, (&Subject{Class: Point, Name: latitude + "," + longitude}).at("", latitude+" "+longitude))
	return true
}

// symbolForm is a ticker with a class, an exchange or a market after it: BF-B, BRK.B, 9988.HK, GC=F, BAC-PL.
var symbolForm = lazyregexp.New(`^(?:[A-Z]{1,5}-(?:[A-C]|P[A-Z]?|UN|WT)|[A-Z0-9][A-Z0-9&-]{1,11}\.(?:[A-Z]{1,2}|NYB|TWO)|[A-Z]{2,6}=[FX])$`)

func (r *reader) identify(field string, at int) *Subject {
	upper := strings.ToUpper(field)
	code := only(upper, capitals+digits) && strings.ContainsAny(field, digits)
	switch {
	case text.IsDigits(field) && r.is(at-1, "cik"):
		return identifier(model.KindCIK, field)
	case text.IsDigits(field) && (r.is(at-1, "asn") || r.token(at-1).Text == "AS"):
		return identifier(model.KindASN, field)
	case strings.HasPrefix(upper, "AS") && text.IsDigits(upper[2:]):
		return identifier(model.KindASN, upper[2:])
	case code && len(upper) == 20 && text.IsDigits(upper[18:]):
		return identifier(model.KindLEI, upper)
	case code && len(upper) == 12 && r.countries[upper[:2]] != nil && text.IsDigits(upper[11:]) && r.names[r.key(at)] == nil:
		return identifier(model.KindISIN, upper)
	case code && len(upper) == 9 && text.IsDigits(upper[:3]) && (text.IsDigits(upper[8:]) && !text.IsDigits(upper) || r.saysAny("cusip")):
		return identifier(model.KindCUSIP, upper)
	case code && len(field) > 20:
		return identifier("", field)
	case !strings.ContainsAny(field, ".:-=") || r.names[text.Key(field)] != nil:
		return nil
	case symbolForm().MatchString(field) || !r.isEnglish(at) && strings.Contains(field, "=") && symbolForm().MatchString(upper):
		return r.security(upper)
	}
	return identifyAddress(field)
}

func identifyAddress(field string) *Subject {
	if _, err := netip.ParseAddr(field); err == nil {
		return identifier(model.KindIP, field)
	}
	if _, err := netip.ParsePrefix(field); err == nil {
		return identifier(model.KindCIDR, field)
	}
	if at := strings.Index(field, "10."); at >= 0 && strings.Index(field[at:], "/") > 6 {
		return identifier(model.KindDOI, field[at:])
	}
	host := strings.TrimPrefix(strings.TrimPrefix(field, "https://"), "http://")
	host, _, _ = strings.Cut(host, "/")
	dot := strings.LastIndexByte(host, '.')
	name, suffix, small := host[:max(dot, 0)], host[dot+1:], strings.ToLower(capitals)
	switch {
	case len(host) > 4 && len(suffix) > 1 && only(name, capitals+small+digits+".-") && only(suffix, small) && !text.IsDigits(name):
		return identifier(model.KindDomain, strings.ToLower(host))
	case len(field) > 8 && dot > 0 && !strings.Contains(field, ",") && (strings.Count(field, ".") > 1 && !text.IsDigits(field[:1]) || len(suffix) > 3 && !text.IsDigits(suffix)):
		return identifier("", field)
	}
	return nil
}

// looksLikeTicker reports whether capitals have the form of a US ticker. A fifth letter is a code, such as A for a share
// class or Y for a depositary receipt, so a word that ends in another is a name, as CANON is.
func looksLikeTicker(word string) bool {
	const fifthLetters = "ABFKPQUWXY"
	return len(word) > 1 && len(word) <= 5 && only(word, capitals) && (len(word) < 5 || only(word[4:], fifthLetters))
}

// isLowerCaseCode reports whether three small letters are no word, and do not stand where a place would.
func (r *reader) isLowerCaseCode(i int) bool {
	return len(r.word(i)) == 3 && only(r.token(i).Text, strings.ToLower(capitals)) && !r.Known.Has(i) && !r.isEnglish(i) && !r.isPlaced(i)
}

// readCode takes a word in capitals that no table has: a currency or a pair of them, a ticker or a series id.
func (r *reader) readCode(i int) {
	t := r.token(i)
	if r.readCurrencyCode(i) {
		return
	}
	marked := strings.HasSuffix(t.Before, "$") && only(strings.ToUpper(t.Text), capitals) || r.is(i-1, "ticker", "symbol") && t.IsUpper()
	upper := t.IsUpper() && !r.caseless && !r.acronyms[t.Key] && only(t.Text, capitals+digits)
	unknown := upper && !r.Known.Has(i)
	// Beside a company that the tables have, capitals are a term of the trade, unless the two are listed together.
	alone := r.count(Company) == 0 || r.is(i-1, "and", "or", "vs", "versus", "with", "to") || r.is(i+1, "and", "or", "vs", "versus") && r.at(i+2) != nil ||
		r.at(i-1).Is(Company, Fund) != nil && !r.token(i-1).HasEnding("s") || r.at(i+1).Is(Company, Fund) != nil
	short := looksLikeTicker(t.Text)
	switch {
	case unknown && r.saysAny("fred"), unknown && len(t.Text) > 5 && (r.saysAny("series") || len(r.Tokens) == 1):
		r.add(i, i+1, identifier(model.KindFREDSeries, t.Text))
	case (unknown && short || r.isLowerCaseCode(i)) && r.saysAny("airport", "iata", "icao", "metar", "taf") && (len(t.Text) == 3 || len(t.Text) == 4):
		kinds, code := map[int]model.Kind{3: model.KindAirportIATA, 4: model.KindAirportICAO}, strings.ToUpper(t.Text)
		r.add(i, i+1, (&Subject{Class: Airport, Name: code}).with(Form{kinds[len(code)], code}))
	case marked || short && (unknown && alone && !r.says(weather) || upper && r.is(i+1, "stock") && r.is(i+2, "price", "quote") && !r.isCapital(i-1)) && !legal.Has(r.word(i+1)) && !legal.Has(t.Key):
		r.add(i, i+1, r.security(strings.ToUpper(t.Text))).Guess = !marked
	case len(t.Text) > 5 && !r.Known.Has(i) && !r.isFigure(i) && strings.ContainsAny(t.Text, digits) && strings.ContainsAny(t.Text, capitals):
		r.add(i, i+1, identifier("", t.Text))
	}
}
