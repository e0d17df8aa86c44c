package entity

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// names finds the names that the tables have, and the proper nouns that they lack.
type names struct{ *scan }

// findKnown takes the longest name in the tables that starts at a word.
func (r names) findKnown(from int) {
	if state := places(r).stateByCode(from); state != nil {
		r.add(from, from+1, state)
		return
	}
	for to := r.longestStart(from); to > from; to-- {
		entries := r.names[r.phrase(from, to)]
		if len(entries) > 0 && entries[0].subject == nil {
			r.take(from, to)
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
		if readings = places(r).withTown(readings, from, to); readings != nil && readings[0].Class == City && r.Is(to, "stock exchange") {
			r.take(from, to) // it names the exchange, and no point on the map
			return
		} else if readings != nil {
			r.add(from, companies(r).nameEnd(readings[0], from, to), readings...).Bank = bank
			return
		}
	}
}

// longestStart returns how far the words from one on are the start of a name or of a town.
func (r names) longestStart(from int) int {
	to := from + 1
	for ; r.isFree(to) && (!r.marked(to, ",;?") || r.Is(to, "@legal")); to++ {
		key := r.phrase(from, to+1)
		if _, starts := r.names[key]; !starts && (r.role(from) == text.Stop && !r.Is(from, "the") || !hasTown(key)) {
			break
		}
	}
	return to
}

// isTypedAs reports whether some words are written and placed so that they mean an entry, and not just spell it.
func (r names) isTypedAs(e entry, from, to int) bool {
	t, listed := r.Token(from), e.subject.As(model.KindTicker) != ""
	ordinary := r.Is(from, "@ordinary") || listed && r.isEnglish(from) && !r.Is(from, "@household")
	besideMoney := r.count(Currency) > 0 || r.Is(to, "to|in|into|rate")
	switch {
	case e.style >= asCode && strings.ContainsAny(t.Text, "&/"): // M&A is no ticker
		return false
	case e.style == asCapitals: // but for the AND of "USD AND CAD"
		return t.IsUpper() && (r.role(from) != text.Stop || r.at(from-1) == nil)
	case e.subject.Class == Currency && (r.isFigure(from-1) || e.style == asName && besideMoney):
		return true
	case e.style == asCode && (strings.HasSuffix(t.Before, "$") || to > from+1):
		return true
	case e.style == asCode && len(t.Key) == 1:
		lettered := strings.ContainsAny(t.Before+t.After, "-%&/") || r.Follows(from, "table|form|class|series|in|degrees")
		return t.IsUpper() && !lettered && (r.role(from) != text.Stop || r.Is(to, "@shares"))
	case e.style == asCode:
		return t.IsUpper() || !ordinary && (len(t.Key) > 2 || companies(r).isSlot(from, to))
	case to > from+1: // but for "a cold snap on the way"
		return r.role(to-1) != text.Stop || r.isCapital(from)
	case ordinary:
		return listed && companies(r).isSlot(from, to) || r.isProper(from) || t.IsCapital() && !r.hasRival(from, e.subject.Class)
	}
	return true
}

// hasRival reports whether a later word could be the subject in place of one that opens a sentence, as in "Target price for AAPL".
func (r names) hasRival(at int, class Class) bool {
	listed := r.Token(at).HasEnding("s") || r.Is(at+1, "and|vs|versus|or") || r.marked(at+1, ",")
	return !listed && slices.ContainsFunc(r.Tokens[at+1:], func(t text.Token) bool {
		return slices.ContainsFunc(r.names[t.Key], func(e entry) bool { return e.subject != nil && e.subject.Class == class && t.IsCapital() })
	})
}

// findProperNoun takes a run of capitalized words for one name, if a word of it is new or it stands where a company would.
func (r names) findProperNoun(from int) {
	to := from
	for r.inProperNoun(to) && (to == from || r.isJoined(to) && !r.Token(to-1).HasEnding("s")) {
		to++
	}
	opening := r.startsSentence(from) && r.isEnglish(from) && r.at(from) == nil
	if opening && (to < from+2 || r.role(from) != text.Content || r.at(from+1).Is(Company, Fund, Index, Coin, Country) != nil) {
		return
	}
	var spare, novel bool
	for i := from; i < to; i++ {
		if r.at(i) == nil && r.role(i) == text.Content {
			spare, novel = true, novel || !r.Known.Has(i)
		}
	}
	switch long := spare && to > from+1; {
	case long && r.Is(to-1, "@legal|@corporate"), (novel || long) && r.Is(to, "@finances"):
		r.guess(Company, from, to)
	case novel:
		r.guess(Name, from, to).Located = r.Is(to, "@weather")
	}
}

func (r names) inProperNoun(i int) bool {
	if !r.isCapital(i) || r.role(i) == text.Stop || r.Is(i, "@finances|@shares|@acronym") {
		return false
	} else if e := r.at(i); e != nil {
		return e.Is(Time, Party, Name) == nil && !r.Token(i).IsUpper() && !r.marked(e.To, ")")
	}
	return r.isFree(i) && (!r.Token(i).IsUpper() || !r.Known.Has(i))
}

// findUnknownWords takes words that are in no table and no dictionary for a name that was typed without its capitals.
func (r names) findUnknownWords(from int) {
	to := from
	for r.isFree(to) && r.isStrange(to) && !r.Is(to, "@acronym") {
		to++
	}
	if to > from {
		r.guess(Name, from, to).Located = r.Is(to, "@weather")
	}
}
