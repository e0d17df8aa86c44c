package entity

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// A Text is a question, split into words.
type Text struct {
	Source string
	Tokens []words.Token
	Now    time.Time
	Common func(i int) bool // whether a word is known as something other than a name
}

type reader struct {
	*Atlas
	Text
	caseless bool // capitals tell nothing, since every word has them
	taken    []bool
	mentions []Mention
}

// Read returns the mentions in a text, in order. Only those of $100 or EURUSD share a word.
func (a *Atlas) Read(text Text) []Mention {
	r := &reader{Atlas: a, Text: text, taken: make([]bool, len(text.Tokens))}
	r.caseless = r.shouts()
	r.readIdentifiers()
	for _, read := range []func(int){r.readName, r.readPeriod, r.readCode, r.readNumber, r.readProperNoun, r.readIssuer} {
		for i := range r.Tokens {
			if !r.taken[i] {
				read(i)
			}
		}
	}
	slices.SortStableFunc(r.mentions, func(a, b Mention) int { return cmp.Compare(a.From, b.From) })
	for i := range r.mentions {
		r.settle(&r.mentions[i])
	}
	return r.mentions
}

// shouts reports whether the text is in capitals throughout, and is prose rather than a list of codes.
func (r *reader) shouts() bool {
	if strings.ToUpper(r.Source) != r.Source {
		return false
	}
	prose := 0
	for i, t := range r.Tokens {
		if r.Common(i) && !r.isName(t.Key) && t.IsUpper() {
			prose++
		}
	}
	return prose >= 2
}

// key returns a word that is not yet part of a mention, or "".
func (r *reader) key(i int) string {
	if i < 0 || i >= len(r.Tokens) || r.taken[i] {
		return ""
	}
	return r.Tokens[i].Key
}

func (r *reader) is(i int, keys ...string) bool { return slices.Contains(keys, r.key(i)) }

// gap returns what stands between a word and the one before it.
func (r *reader) gap(i int) string {
	switch {
	case i >= len(r.Tokens):
		return r.Source[r.Tokens[i-1].End:]
	case i == 0:
		return r.Source[:r.Tokens[0].Start]
	}
	return r.Source[r.Tokens[i-1].End:r.Tokens[i].Start]
}

func (r *reader) take(from, to int) {
	for i := from; i < to; i++ {
		r.taken[i] = true
	}
}

func (r *reader) mention(from, to int, subjects ...*Subject) *Mention {
	r.take(from, to)
	text := r.Source[r.Tokens[from].Start:r.Tokens[to-1].End]
	r.mentions = append(r.mentions, Mention{From: from, To: to, Text: text, Subjects: subjects})
	return &r.mentions[len(r.mentions)-1]
}

// name takes some words for a name that no table has.
func (r *reader) name(from, to int) *Mention {
	m := r.mention(from, to, &Subject{Class: Name})
	m.Subjects[0].Name = m.Text
	return m
}

// readName takes the longest name in the tables that starts at a word.
func (r *reader) readName(from int) {
	if state := r.states[r.Tokens[from].Text]; state != nil && r.followsPlace(from) {
		r.mention(from, from+1, state)
		return
	}
	keys := append(make([]string, 0, 8), r.key(from))
	for r.key(from+len(keys)) != "" && r.startsName(strings.Join(keys, " ")) {
		keys = append(keys, r.key(from+len(keys)))
	}
	for n := len(keys); n > 0; n-- {
		entries := r.entries(strings.Join(keys[:n], " "))
		if len(entries) > 0 && entries[0].subject == nil {
			r.take(from, from+n)
			return
		}
		var subjects []*Subject
		bank := false
		for _, e := range entries {
			if e.style == asCapital && e.subject.Class == Country && len(entries) > 1 {
				continue // ETH is not Ethiopia
			}
			if r.typedAs(e, from, n) && !slices.Contains(subjects, e.subject) {
				subjects, bank = append(subjects, e.subject), bank || e.style == asBank
			}
		}
		if subjects != nil {
			if subjects[0].Class == Company && r.is(from+n, "inc", "corp", "corporation", "co", "ag", "se", "sa", "nv", "plc", "ltd", "limited", "llc") {
				n++
			}
			r.mention(from, from+n, subjects...).Bank = bank
			return
		}
	}
}

// followsPlace reports whether a word stands where a state's postal code would: "Austin, TX" or "in TX".
func (r *reader) followsPlace(i int) bool {
	if i == 0 || r.caseless {
		return false
	}
	if n := len(r.mentions); n > 0 && r.mentions[n-1].To == i {
		return r.mentions[n-1].Is(City) != nil
	}
	ticker := r.isName(r.key(i))
	return !ticker && (r.is(i-1, "in", "for") || r.Tokens[i-1].IsCapital() && strings.Contains(r.gap(i), ","))
}

func (r *reader) typedAs(e entry, from, n int) bool {
	t := r.Tokens[from]
	upper := t.IsUpper() && !r.caseless
	stock := e.subject.As(model.KindTicker) != "" &&
		(strings.HasSuffix(r.gap(from), "$") || r.is(from+n, "stock", "shares", "share", "earnings", "dividend", "ticker") || r.is(from-1, "ticker"))
	switch {
	case e.style == asCapital:
		return upper && len(t.Text) == len(t.Key)
	case e.subject.Class == Currency && from > 0 && words.IsDigits(r.Tokens[from-1].Key) && e.style == asName:
		return true
	case e.style == asCode && n > 1:
		return r.gap(from+1) != " " || upper
	case e.style == asCode && len(t.Key) == 1:
		alone := !strings.ContainsAny(r.gap(from)+r.gap(from+1), "-%&/") && !r.is(from-1, "table", "form", "class", "series", "in", "degrees")
		return strings.HasSuffix(r.gap(from), "$") || upper && alone && (stock || t.Key != "a" && t.Key != "i")
	case e.style == asCode:
		return upper || len(t.Key) > 2 && !r.ordinary[t.Key] || stock && strings.HasSuffix(r.gap(from), "$")
	case n == 1 && r.ordinary[t.Key]:
		return stock || t.IsCapital() && !r.caseless && (from > 0 || !r.Common(from) || r.possessive(from) || r.startsAsName(e))
	}
	return true
}

func (r *reader) possessive(i int) bool {
	return strings.HasPrefix(r.gap(i+1), "'") || strings.HasPrefix(r.gap(i+1), "’")
}

// startsAsName decides on an ordinary word that has a capital because it comes first: it is a name unless the text
// has another word that could be the subject.
func (r *reader) startsAsName(e entry) bool {
	return !slices.ContainsFunc(r.Tokens[1:], func(t words.Token) bool {
		return t.IsCapital() && slices.ContainsFunc(r.entries(t.Key), func(other entry) bool { return other.subject != nil && other.subject.Class == e.subject.Class })
	}) || r.is(1, "and", "vs", "versus", "or") || strings.Contains(r.gap(1), ",")
}

// readProperNoun takes a run of capitalised words of which one at least is unknown.
func (r *reader) readProperNoun(from int) {
	if !r.Tokens[from].IsCapital() || r.caseless || r.Common(from) && (from == 0 || r.Tokens[from].IsUpper()) {
		return
	}
	to, unknown := from, false
	for ; r.key(to) != "" && r.Tokens[to].IsCapital() && (to == from || len(r.gap(to)) == 1); to++ {
		if r.acronyms[r.key(to)] || r.Common(to) && r.Tokens[to].IsUpper() {
			break
		}
		unknown = unknown || !r.Common(to)
	}
	if unknown {
		r.name(from, to).Guess = true
	}
}

// readIssuer takes an unknown word for a company's name where one would stand: "sweetgreen stock", "shares of acme".
func (r *reader) readIssuer(i int) {
	before := r.is(i+1, "stock", "shares", "earnings", "dividend") || r.is(i+1, "share") && r.is(i+2, "price")
	after := r.is(i-1, "of") && (r.is(i-2, "shares") || r.is(i-2, "price") && r.is(i-3, "stock", "share"))
	if !r.Common(i) && len(r.mentions) == 0 && (before || after) {
		r.name(i, i+1).Guess = true
	}
}

// settle keeps one reading of a name that a country and a state share, if the rest of the text points to one.
func (r *reader) settle(m *Mention) {
	country, state := m.Is(Country), m.Is(State)
	if country == nil || state == nil {
		return
	}
	american, foreign := r.says("state", "county", "counties"), r.says("country", "republic")
	for _, other := range r.mentions {
		if s := other.Subjects[0]; other.From != m.From && s.Country != "" {
			inside := s.Country == "US" && (s.Class != Country || other.From == m.To)
			american, foreign = american || inside && s.Class != Currency, foreign || s.Country != "US"
		}
	}
	if american && !foreign {
		m.Subjects = []*Subject{state}
	} else if foreign && !american {
		m.Subjects = []*Subject{country}
	}
}
