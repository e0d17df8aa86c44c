package entity

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const (
	shares         text.List = "shares"
	finances       text.List = "finances"
	pricing        text.List = "pricing"
	dealing        text.List = "dealing"
	legal          text.List = "legal"
	suffixes       text.List = "suffix"
	corporateNouns text.List = "corporate"
)

// isCompanySuffix reports whether a word can end a company's name without changing it: "Inc", "Group", "(The)".
func (r *reader) isCompanySuffix(i int) bool {
	return (legal.Has(r.key(i)) || suffixes.Has(r.key(i))) && (r.isJoined(i) || r.token(i).Before == ", " && len(r.key(i)) > 2) ||
		r.is(i, "the") && strings.HasPrefix(r.token(i).After, ")")
}

// isIssuerSlot reports whether some words stand where a listed company would: "ball stock", "a share of target".
func (r *reader) isIssuerSlot(from, to int) bool {
	for r.role(to) == text.Filler || pricing.Has(r.word(to)) && !shares.Has(r.word(to)) {
		to++
	}
	return shares.Has(r.word(to)) || finances.Has(r.word(to)) && r.role(from) == text.Content && !r.Known.Has(from) || r.issuerFollows(from-1)
}

// issuerFollows reports whether a word ends a phrase such as "the stock price of" or "ticker".
func (r *reader) issuerFollows(i int) bool {
	if r.is(i, "of", "for", "in", "on") {
		i--
	} else if !r.is(i, "ticker", "price", "quote") {
		return false
	}
	if r.is(i, "price", "prices", "quote", "rate", "value") {
		i--
	}
	return shares.Has(r.word(i)) || r.is(i+1, "quote")
}

// readIssuer takes the words before "stock price", or after "stock price of", for one company, unless the tables have
// them all. Another's ticker must never go out because its name is a part of this one.
func (r *reader) readIssuer(cue int) {
	var from, to int
	quoted := r.is(cue+1, "price", "prices", "quote")
	switch {
	case r.issuerFollows(cue) && r.is(cue, "of", "for"):
		from, to, quoted = cue+1, cue+1, !shares.Has(r.word(cue-1))
		for r.inIssuer(to, to-1) && !pricing.Has(r.key(to)) || r.connects(to) && to > from {
			to++
		}
	case shares.Has(r.key(cue)) && (quoted || r.is(cue, "stock", "shares") && (r.role(cue+1) != text.Content || r.at(cue+1) != nil)) ||
		finances.Has(r.key(cue)) && r.key(cue-1) != "" && !r.Known.Has(cue-1) && !r.isEnglish(cue-1):
		to = cue
		for !r.isCapital(to-1) && (r.role(to-1) == text.Filler && r.at(to-1) == nil || pricing.Has(r.key(to-1))) || r.at(to-1).Is(Time) != nil {
			to--
		}
		for from = to; r.inIssuer(from-1, from) && (from == to || !r.token(from-1).HasEnding("s") || r.isCapital(from)) || r.connects(from-1) && from < to; {
			from--
		}
	}
	if to > from && r.isUnknownIssuer(from, to, quoted) {
		r.guess(Company, from, to)
	}
}

// inIssuer reports whether a word can belong to a company's name, as its neighbor does.
func (r *reader) inIssuer(i, neighbor int) bool {
	e := r.at(i)
	switch {
	case r.word(i) == "" || e.Is(Party, Time) != nil || strings.ContainsAny(r.token(max(i, neighbor)).Before, "?!:;"):
		return false
	case r.isCapital(i) && !r.startsSentence(i) && r.word(i) != "i" || e != nil:
		return true
	case r.isCapital(neighbor) && !r.isCapital(i) && !shares.Has(r.word(neighbor)):
		return false
	case r.isCapital(i) && r.isCapital(neighbor) && r.role(i) == text.Filler:
		return r.at(neighbor).Is(Company, Fund, Index, Coin) == nil // "First Majestic", but "Latest Tesla"
	}
	return r.role(i) == text.Content && !shares.Has(r.word(i))
}

// connects reports whether a small word stands inside a capitalized name, as in "Bank of Hawaii".
func (r *reader) connects(i int) bool {
	return r.is(i, "of", "de", "the", "for") && r.isCapital(i+1) && (r.isCapital(i-1) || r.is(i-1, "of")) && !r.issuerFollows(i) && !r.is(i-1, "price", "quote", "value")
}

// isUnknownIssuer reports whether the words of a slot are more than a list of known securities or a sort of stock.
func (r *reader) isUnknownIssuer(from, to int, quoted bool) bool {
	if e := r.at(from); e != nil && e.To >= to {
		return false
	}
	var security, named bool
	for i := to - 1; i >= from; i-- {
		switch e := r.at(i); {
		case e.Is(Company, Fund, Index, Coin) != nil:
			listed := !r.isJoined(e.To) || r.is(to+1, "prices")
			if security && !listed || named {
				return true
			}
			security, i = true, e.From
		case security && e == nil && (dealing.Has(r.word(i)) || !quoted && r.isEnglish(i) && (!r.isCapital(i) || r.startsSentence(i))):
			return false // the verb of "buy nike stock"
		case security:
			return r.isJoined(i+1) && e.Is(Number) == nil
		default:
			named = named || quoted || r.isCapital(i) && !r.startsSentence(i) || e == nil && !r.Known.Has(i) && !r.isEnglish(i)
		}
	}
	return named
}

// readListing takes "NASDAQ: NFLX", in which the exchange is no index and says how the ticker ends.
func (r *reader) readListing(from int) bool {
	ending, ok := r.exchanges[r.key(from)]
	to := r.fieldEnd(from+1, ".-")
	if !ok || strings.TrimSpace(r.token(from).After) != ":" || r.key(from+1) == "" || len(r.typed(from+1, to)) > 10 ||
		!r.token(from+1).IsUpper() && r.isEnglish(from+1) {
		return false
	}
	symbol := strings.ToUpper(r.typed(from+1, to))
	if !strings.HasSuffix(symbol, ending) {
		symbol += ending
	}
	r.add(from, to, r.security(symbol))
	return true
}

// security returns what a ticker stands for. The class of a US share follows a hyphen, as the API writes it.
func (r *reader) security(symbol string) *Subject {
	if head, class, ok := strings.Cut(symbol, "."); ok && (class == "A" || class == "B") {
		symbol = head + "-" + class
	}
	if known := r.securities[symbol]; known != nil {
		return known
	}
	class := Company
	if symbol[0] == '^' {
		class = Index
	}
	return (&Subject{Class: class, Name: symbol}).with(Form{model.KindTicker, symbol})
}

// settleListings joins a name to the ticker in brackets after it, and drops an index that only says where a company trades.
func (r *reader) settleListings() {
	for _, e := range slices.Clone(r.entities) {
		name := r.at(e.From - 1)
		_, exchange := r.exchanges[r.phrase(e.From, e.To)]
		switch {
		case e.Is(Company, Fund) != nil && e.Is(Company, Fund).Forms != nil && strings.Contains(r.token(e.From).Before, "(") && name.Is(Company, Fund, Name) != nil &&
			(name.Guess || !e.Guess):
			name.To, name.Readings, name.Guess, name.Located = e.To, []*Subject{e.Is(Company, Fund)}, false, false
			r.remove(e)
		case exchange && e.Class() == Index && r.count(Company) > 0 && (r.follows(e.From, "on", "in", "at") || strings.Contains(r.token(e.From).Before, "(")):
			r.remove(e)
		}
	}
}

func (r *reader) remove(e *Entity) {
	r.entities = slices.DeleteFunc(r.entities, func(other *Entity) bool { return other == e })
}

// follows reports whether one of some words stands before a token, or before its article.
func (r *reader) follows(i int, keys ...string) bool {
	return r.is(i-1, keys...) || r.is(i-1, "the") && r.is(i-2, keys...)
}
