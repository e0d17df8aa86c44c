package entity

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// readKnownName takes the longest name in the tables that starts at a word.
func (r *reader) readKnownName(from int) {
	if state := r.stateCode(from); state != nil {
		r.add(from, from+1, state)
		return
	}
	to := from + 1
	for key := r.key(from); r.key(to) != "" && (!strings.ContainsAny(r.token(to).Before, ",;?") || legal.Has(r.key(to))); to++ {
		if _, starts := r.names[key+" "+r.key(to)]; !starts && (to == from+1 && r.role(from) == text.Stop && !r.is(from, "the") || !hasTown(key+" "+r.key(to))) {
			break
		}
		key += " " + r.key(to)
	}
	for ; to > from; to-- {
		entries := r.names[r.phrase(from, to)]
		if len(entries) > 0 && entries[0].subject == nil {
			r.taken |= text.Span(from, to)
			return
		}
		var readings []*Subject
		bank := false
		for _, e := range entries {
			shadowed := e.style == asCapitals && e.subject.Class == Country && len(entries) > 1 // ETH is not Ethiopia
			if !shadowed && r.isTypedAs(e, from, to) && !slices.Contains(readings, e.subject) {
				readings, bank = append(readings, e.subject), bank || e.style == asBank
			}
		}
		if readings = r.withTown(readings, from, to); readings != nil {
			typed := r.typed(from, to)
			ticker := !strings.EqualFold(typed, readings[0].Name) && strings.EqualFold(typed, readings[0].As(model.KindTicker))
			for readings[0].Class == Company && r.isCompanySuffix(to) && (!ticker || legal.Has(r.key(to)) && !r.isEnglish(from)) { // "DHI Group" is not DHI
				to++
			}
			r.add(from, to, readings...).Bank = bank
			return
		}
	}
}

// isTypedAs reports whether some words are written and placed so that they mean an entry, and not just spell it.
func (r *reader) isTypedAs(e entry, from, to int) bool {
	t := r.token(from)
	upper := t.IsUpper() && !r.caseless
	listed := e.subject.As(model.KindTicker) != ""
	ordinary := r.ordinary[t.Key] || (listed || e.subject.Class == Coin) && r.isEnglish(from) && !r.household[t.Key]
	switch {
	case e.style == asCapitals:
		grammar := r.role(from) == text.Stop && (r.at(from-1) != nil && r.isJoined(from) || r.role(to) == text.Stop && r.isJoined(to)) // "USD AND CAD", "CAN YOU"
		return upper && len(t.Text) == len(t.Key) && !grammar
	case e.subject.Class == Currency && e.style == asName && (r.isFigure(from-1) || r.count(Currency) > 0 || r.is(to, "to", "in", "into", "rate")):
		return true
	case e.style == asCode && to > from+1:
		return r.token(from+1).Before != " " || upper
	case e.style == asCode && strings.HasSuffix(t.Before, "$"):
		return true
	case e.style == asCode && len(t.Key) == 1:
		alone := !strings.ContainsAny(t.Before+t.After, "-%&/.") && !r.is(from-1, "table", "form", "class", "series", "in", "degrees")
		return upper && alone && (r.isIssuerSlot(from, to) && !r.startsSentence(from) || t.Key != "a" && t.Key != "i" || from == 0 && shares.Has(r.word(to)))
	case e.style == asCode:
		if listed && r.isIssuerSlot(from, to) && !ordinary {
			return true
		}
		return upper || len(t.Key) > 2 && !ordinary || e.subject.Class == Currency && (r.isFigure(from-1) || r.count(Currency) > 0 && r.is(from-1, "to", "in", "into"))
	case listed && to > from+1 && (r.role(from) == text.Stop || r.role(to-1) == text.Stop) && r.isEnglish(from): // "US bank deposits", "a cold snap on the way"
		return r.isCapital(to-1) || r.token(to-1).Before == "-" || r.isIssuerSlot(from, to) || r.says(shares)
	case to == from+1 && ordinary:
		return listed && r.isIssuerSlot(from, to) || e.subject.Class == Coin && r.is(to, "price", "coin", "token", "crypto") ||
			r.isCapital(from) && (!r.startsSentence(from) || r.startsAsName(from, e))
	}
	return true
}

// startsAsName decides on an ordinary word that has a capital because it comes first. It is a name unless another
// word could be the subject, as in "Target price for AAPL".
func (r *reader) startsAsName(at int, e entry) bool {
	rival := slices.ContainsFunc(r.Tokens[at+1:], func(t text.Token) bool {
		return t.IsCapital() && slices.ContainsFunc(r.names[t.Key], func(other entry) bool { return other.subject != nil && other.subject.Class == e.subject.Class })
	})
	return !rival || r.token(at).HasEnding("s") || r.is(at+1, "and", "vs", "versus", "or") || strings.Contains(r.token(at).After, ",")
}

// readProperNoun takes a run of capitalized words for one name, if a word of it is new or it stands where a company would.
func (r *reader) readProperNoun(from int) {
	if !r.continuesName(from) || r.role(from) == text.Stop || r.startsSentence(from) && r.isEnglish(from) && r.at(from) == nil && !r.opensName(from) {
		return
	}
	to := from + 1
	for r.isJoined(to) && !r.token(to-1).HasEnding("s") && r.continuesName(to) && r.role(to) != text.Stop && !finances.Has(r.word(to)) && !shares.Has(r.word(to)) {
		to++
	}
	corporate := to > from+1 && (legal.Has(r.word(to-1)) || corporateNouns.Has(r.word(to-1))) ||
		(finances.Has(r.word(to)) || r.token(to-1).HasEnding("s") && r.says(finances)) && !r.says(weather)
	var spare, novel bool
	for i := from; i < to; i++ {
		if r.at(i) == nil && (r.role(i) == text.Content || corporate && to > from+1 && i > 0) && !finances.Has(r.word(i)) && !pricing.Has(r.word(i)) {
			spare, novel = true, novel || !r.Known.Has(i)
		}
	}
	switch {
	case spare && corporate && (novel || to > from+1):
		r.guess(Company, from, to)
	case novel:
		r.guess(Name, from, to).Located = weather.Has(r.word(to))
	}
}

// opensName reports whether the ordinary word that starts a sentence is the first of a name, as in "Boston Beer revenue".
func (r *reader) opensName(at int) bool {
	return r.role(at) == text.Content && r.isJoined(at+1) && r.continuesName(at+1) && r.at(at+1).Is(Company, Fund, Index, Coin, Country, City) == nil
}

// continuesName reports whether a word is capitalized, and neither an acronym nor taken by what cannot be part of a name.
func (r *reader) continuesName(i int) bool {
	if e := r.at(i); e != nil {
		return r.isCapital(i) && !r.token(i).IsUpper() && !e.Guess && !e.Bank && !e.Located && e.Is(Time, Number, Identifier, Party, Name) == nil
	}
	return r.isCapital(i) && !r.taken.Has(i) && !r.acronyms[r.word(i)] && (!r.token(i).IsUpper() || !r.Known.Has(i))
}

// readUnknownWords takes words that are in no table and no dictionary for a name that was typed without its capitals.
func (r *reader) readUnknownWords(from int) {
	to := from
	for r.key(to) != "" && (to == from || r.isJoined(to)) && !r.Known.Has(to) && !r.isEnglish(to) && !r.acronyms[r.key(to)] && !r.isFigure(to) {
		to++
	}
	if to > from {
		r.guess(Name, from, to).Located = weather.Has(r.word(to))
	}
}
