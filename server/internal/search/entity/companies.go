package entity

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// companies finds listings, and the companies that the tables lack.
type companies struct{ *scan }

// nameEnd takes in the words that end a company's name without changing it: "Inc", "Group", "(The)".
// They do change a ticker: "DHI Group" is not DHI.
func (r companies) nameEnd(s *Subject, from, to int) int {
	endings := "@legal|@suffix"
	if typed := r.typed(from, to); strings.EqualFold(typed, s.As(model.KindTicker)) && !strings.EqualFold(typed, s.Name) {
		endings = "@legal"
	}
	for s.Class == Company && (r.free.Is(to, endings) && !r.startsSentence(to) || r.Is(to, "the") && r.marked(to, "(")) {
		to++
	}
	return to
}

// isSlot reports whether some words stand where a listed company would: "ball stock", "a share of target".
func (r companies) isSlot(from, to int) bool {
	return r.Is(to, "@shares, @pricing @shares") || r.Follows(from, "ticker|quote, @shares|quote of|for|in|on|price, @shares price of|for")
}

// findIssuer takes the words before "stock price", or after "stock price of", for one company, unless the tables have
// them. Another's ticker must never go out because its name is a part of this one.
func (r companies) findIssuer(cue int) {
	from, to := cue, cue
	inName := func(i int) bool {
		word := r.isFree(i) && (r.isProper(i) || r.role(i) == text.Content && !r.Is(i, "@pricing|@dealing|@shares"))
		return word || r.connects(i) || r.at(i) != nil && r.at(i).Is(Party, Time) == nil
	}
	if r.Follows(cue, "@shares price|prices|quote of|for") {
		for inName(to) && !r.marked(to, "?!:;") {
			to++
		}
	} else if r.free.Is(cue, "@shares price|quote, stock|shares") {
		for inName(from-1) && !r.marked(from, "?!:;") {
			from--
		}
	}
	quoted := to > cue || r.Is(cue+1, "price|quote")
	for i := from; i < to; i++ {
		if !r.standsAlone(r.at(i), from, to) && (quoted || r.isProper(i) || r.isStrange(i)) {
			r.guess(Company, from, to)
			return
		}
	}
}

// standsAlone reports whether an entity fills a slot, or is one security of a list in it.
func (r companies) standsAlone(e *Entity, from, to int) bool {
	if e.Is(Company, Fund, Index, Coin) == nil {
		return e != nil && e.From <= from && e.To >= to
	}
	listed := !r.isJoined(e.To) || r.Is(to+1, "prices")
	return e.To >= to || listed || !e.Guess && strings.EqualFold(e.Text, e.Subject().As(model.KindTicker))
}

// connects reports whether a small word stands inside a capitalized name, as in "Bank of Hawaii".
func (r companies) connects(i int) bool {
	return r.Is(i, "of|de|the|for") && r.isCapital(i-1) && r.isCapital(i+1) && !r.Follows(i, "price|quote|value|@shares")
}

// findListing takes "NASDAQ: NFLX", in which the exchange is no index and says how the ticker ends.
func (r companies) findListing(from int) bool {
	ending, exchange := r.exchanges[r.Key(from)]
	if !exchange || strings.TrimSpace(r.Token(from).After) != ":" || !r.isFree(from+1) || r.isEnglish(from+1) && !r.Token(from+1).IsUpper() {
		return false
	}
	to := codes(r).fieldEnd(from+1, ".-")
	r.add(from, to, r.security(strings.TrimSuffix(strings.ToUpper(r.typed(from+1, to)), ending)+ending))
	return true
}

// security returns what a ticker stands for. The class of a US share follows a hyphen, as the API writes it.
func (r companies) security(symbol string) *Subject {
	if head, class, _ := strings.Cut(symbol, "."); class == "A" || class == "B" {
		symbol = head + "-" + class
	}
	if known := r.securities[symbol]; known != nil {
		return known
	}
	return (&Subject{Class: Company, Name: symbol}).with(Form{model.KindTicker, symbol})
}

// joinListings joins a name to the ticker after it, and drops an index that only says where a company trades.
func (r companies) joinListings() {
	for _, e := range slices.Clone(r.entities) {
		if _, exchange := r.exchanges[r.phrase(e.From, e.To)]; exchange && r.count(Company) > 0 && r.Follows(e.From, "on|in|at, on|in|at the") {
			r.drop(e.From, e.To)
		} else if security := e.Is(Company, Fund); security != nil && (r.marked(e.From, "(") || r.isHomeListing(e)) {
			if from := r.nameBefore(e); from < e.From {
				r.drop(from, e.To)
				r.add(from, e.To, security)
			}
		}
	}
}

// isHomeListing reports whether a ticker with an exchange's ending follows a name directly, as in "Siemens SIE.DE".
func (r companies) isHomeListing(e *Entity) bool {
	return symbolForm().MatchString(e.Text) && strings.Contains(e.Text, ".") && r.isJoined(e.From) && !r.Token(e.From-1).IsUpper()
}

// nameBefore returns where the name starts that a ticker belongs to.
func (r companies) nameBefore(ticker *Entity) (from int) {
	inName := func(i int) bool {
		return r.isProper(i) || r.isCapital(i) && r.role(i) == text.Content && !r.Is(i, "@dealing")
	}
	if known := r.at(ticker.From - 1); known.Is(Company, Fund) != nil && !known.Guess && !r.isProper(known.From-1) {
		if ticker.Guess { // "Tesla (FSD)"
			return ticker.From
		}
		return known.From
	}
	for from = ticker.From; inName(from-1) || r.connects(from-1); {
		if from--; !r.isJoined(from) && !r.Is(from, "@legal") {
			break
		}
	}
	return from
}
