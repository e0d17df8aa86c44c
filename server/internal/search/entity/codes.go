package entity

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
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

// readIdentifiers takes what is known by its form, which may span several words: quotes, points, addresses and codes.
func (r *reader) readIdentifiers() {
	for from := 0; from < len(r.Tokens); from++ {
		if r.taken[from] || r.readQuote(from) || r.readPoint(from) {
			continue
		}
		to := from + 1
		for to < len(r.Tokens) && only(r.gap(to), "./:-_=@") {
			to++
		}
		field := r.Source[r.Tokens[from].Start:r.Tokens[to-1].End]
		if strings.HasPrefix(r.gap(to), "::") {
			field += "::"
		}
		if s := r.identify(field, from); s != nil {
			r.mention(from, to, s)
		}
		from = to - 1
	}
}

func (r *reader) readQuote(from int) bool {
	if gap := r.gap(from); !strings.HasSuffix(gap, `"`) && !strings.HasSuffix(gap, "“") {
		return false
	}
	for to := from + 1; to <= len(r.Tokens); to++ {
		if strings.ContainsAny(r.gap(to), `"”`) {
			if to-from == len(r.Tokens) || to-from == 1 && r.isName(r.key(from)) {
				return false // the whole question, or a name that the tables have
			}
			r.name(from, to)
			return true
		}
	}
	return false
}

// readPoint takes "48.85, 2.35", "lat 48.85 lon 2.35" and "33.9 S 151.2 E".
func (r *reader) readPoint(from int) bool {
	at := from
	degrees := func(limit float64, negative, positive string) string {
		value, err := strconv.ParseFloat(r.key(at), 64)
		labelled := r.is(at-1, "lat", "latitude", "lon", "lng", "long", "longitude")
		if err != nil || value > limit || !only(r.key(at), digits+".") || !strings.Contains(r.key(at), ".") && !labelled {
			return ""
		}
		if strings.HasSuffix(r.gap(at), "-") || r.is(at+1, negative) {
			value = -value
		}
		at++
		for r.is(at, negative, positive, "and", "lon", "lng", "long", "longitude") {
			at++
		}
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	latitude := degrees(90, "s", "n")
	if latitude == "" || r.is(at-1, "and") || r.gap(at) == "-" {
		return false
	}
	longitude := degrees(180, "w", "e")
	if longitude == "" {
		return false
	}
	s := &Subject{Class: Point, Name: latitude + "," + longitude}
	r.mention(from, at, s.with(Form{model.KindLatitude, latitude}, Form{model.KindLongitude, longitude}))
	return true
}

func (r *reader) identify(field string, at int) *Subject {
	upper := strings.ToUpper(field)
	code := only(upper, capitals+digits) && strings.ContainsAny(field, digits)
	switch {
	case words.IsDigits(field) && r.is(at-1, "asn", "cik") || words.IsDigits(field) && at > 0 && r.Tokens[at-1].Text == "AS":
		if r.is(at-1, "cik") {
			return identifier(model.KindCIK, field)
		}
		return identifier(model.KindASN, field)
	case strings.HasPrefix(upper, "AS") && words.IsDigits(field[2:]):
		return identifier(model.KindASN, field[2:])
	case code && len(field) == 20 && words.IsDigits(field[18:]):
		return identifier(model.KindLEI, upper)
	case code && len(field) == 12 && r.countries[upper[:2]] != nil && words.IsDigits(field[11:]) && !r.isName(r.key(at)):
		return identifier(model.KindISIN, upper)
	case code && len(field) == 9 && words.IsDigits(field[:3]) && (!words.IsDigits(field) || r.says("cusip")):
		return identifier(model.KindCUSIP, upper)
	case code && len(field) > 20:
		return identifier("", field)
	case !strings.ContainsAny(field, ".:"):
		return nil
	}
	return r.identifyDotted(field)
}

func (r *reader) identifyDotted(field string) *Subject {
	if _, err := netip.ParseAddr(field); err == nil {
		return identifier(model.KindIP, field)
	}
	if _, err := netip.ParsePrefix(field); err == nil {
		return identifier(model.KindCIDR, field)
	}
	if at := strings.Index(field, "10."); at >= 0 && strings.Index(field[at:], "/") > 6 {
		return identifier(model.KindDOI, field[at:])
	}
	if r.isName(words.Key(field)) {
		return nil
	}
	host := strings.TrimPrefix(strings.TrimPrefix(field, "https://"), "http://")
	host, _, _ = strings.Cut(host, "/")
	dot := strings.LastIndexByte(host, '.')
	name, suffix := host[:max(dot, 0)], host[dot+1:]
	switch {
	case len(name) > 1 && len(name) <= 10 && only(name, capitals+digits+"-") && len(suffix) <= 2 && only(suffix, capitals):
		return (&Subject{Class: Company, Name: host}).with(Form{model.KindTicker, host})
	case len(host) > 4 && len(suffix) > 1 && only(name, capitals+strings.ToLower(capitals)+digits+".-") && only(suffix, strings.ToLower(capitals)):
		return identifier(model.KindDomain, strings.ToLower(host))
	case len(field) > 8 && strings.Count(field, ".") > 0 && !only(field, digits+",") && (strings.Count(field, ".") > 1 || len(suffix) > 3):
		return identifier("", field)
	}
	return nil
}

func (r *reader) says(keys ...string) bool {
	return slices.ContainsFunc(r.Tokens, func(t words.Token) bool { return slices.Contains(keys, t.Key) })
}

// readCode takes a word in capitals that no table has: a currency pair, a ticker or a series id.
func (r *reader) readCode(i int) {
	t := r.Tokens[i]
	if len(t.Key) == 6 {
		base, quote := r.currency(t.Key[:3]), r.currency(t.Key[3:])
		if base != nil && quote != nil {
			r.mention(i, i+1, base)
			r.mention(i, i+1, quote)
			return
		}
	}
	marked := strings.HasSuffix(r.gap(i), "$") && only(strings.ToUpper(t.Text), capitals) || r.is(i-1, "ticker", "symbol") && t.IsUpper()
	unknown := t.IsUpper() && !r.caseless && !r.Common(i) && !r.acronyms[t.Key] && only(t.Text, capitals+digits)
	switch {
	case unknown && r.says("fred"):
		r.mention(i, i+1, identifier(model.KindFREDSeries, t.Text))
	case marked || unknown && len(t.Text) > 1 && len(t.Text) <= 5 && only(t.Text, capitals):
		symbol := strings.ToUpper(t.Text)
		s := (&Subject{Class: Company, Name: symbol}).with(Form{model.KindTicker, symbol})
		r.mention(i, i+1, s).Guess = !marked
	case unknown && len(t.Text) > 5 && (r.says("series") || len(r.Tokens) == 1):
		r.mention(i, i+1, identifier(model.KindFREDSeries, t.Text))
	case len(t.Text) > 5 && !r.Common(i) && strings.ContainsAny(t.Text, digits) && strings.ContainsAny(t.Text, capitals):
		r.mention(i, i+1, identifier("", t.Text))
	}
}

func (r *reader) currency(key string) *Subject {
	for _, e := range r.entries(key) {
		if e.style == asCode && e.subject.Class == Currency {
			return e.subject
		}
	}
	return nil
}

func (r *reader) beforeCurrency(at int) bool {
	return slices.ContainsFunc(r.mentions, func(m Mention) bool { return m.From == at && m.Is(Currency) != nil })
}

// readNumber takes 100, 2.5k or 3 million, and the currency of $100.
func (r *reader) readNumber(i int) {
	text, to, scale := r.key(i), i+1, 1.0
	scales := map[string]float64{"k": 1e3, "thousand": 1e3, "hundred": 100, "million": 1e6, "billion": 1e9, "bn": 1e9, "trillion": 1e12}
	if head, ok := strings.CutSuffix(text, "k"); ok && !r.Common(i) {
		text, scale = head, scales["k"]
	} else if r.is(i, "a", "one") && scales[r.key(to)] > 0 {
		text = "1"
	} else if n := r.integer(i); n > 0 && !words.IsDigits(text[:1]) && (r.is(i-1, "top", "last", "latest") || strings.HasSuffix(r.key(to), "est") || r.beforeCurrency(to) || scales[r.key(to)] > 0) {
		text = strconv.Itoa(n)
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || !only(text, digits+".") || len(text) > 15 {
		return
	}
	if by := scales[r.key(to)]; by > 0 {
		scale, to = by, to+1
	}
	s := &Subject{Class: Number, Name: strconv.FormatFloat(value*scale, 'f', -1, 64)}
	r.mention(i, to, s.with(Form{model.KindAmount, s.Name}))
	if r.beforeCurrency(to) {
		return
	}
	for _, sign := range [][2]string{{"$", "usd"}, {"€", "eur"}, {"£", "gbp"}, {"¥", "jpy"}, {"₹", "inr"}} {
		if strings.HasSuffix(r.gap(i), sign[0]) || strings.HasPrefix(r.gap(to), sign[0]) {
			r.mention(i, to, r.currency(sign[1]))
			return
		}
	}
}
