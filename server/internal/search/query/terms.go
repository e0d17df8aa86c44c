package query

import (
	"bytes"
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const (
	foreignWords      text.List = "foreign"
	legalForms        text.List = "legal"
	screeningWords    text.List = "screening"
	screeningRequests text.List = "screening_request"
)

// readTerms gives each token its term, correcting typos, and returns those that the catalog or the lexicon knows.
func (q *Query) readTerms(vocabulary Vocabulary) (known text.Set) {
	q.Terms = make([]text.Word, len(q.Tokens), len(q.Tokens)+4)
	for i := range q.Tokens {
		t, w := &q.Tokens[i], &q.Terms[i]
		has := func() bool {
			w.Term, w.Role = text.Classify(*t)
			return w.Role != text.Content || vocabulary.Frequency([]byte(w.Term)) > 0 || text.Synonyms(w.Term) != nil
		}
		switch {
		case has():
		case q.correct(i, vocabulary) && has():
		// A capital on a form that the catalog lacks more likely starts a name than inflects a word.
		case t.IsCapital() && (i > 0 || !text.IsEnglish(t.Key)) || !vocabulary.HasStem(w.Term):
			continue
		}
		known |= 1 << i
	}
	return known
}

// correct changes the key of a token that is a typo for a word of the catalog or for a well-known name.
func (q *Query) correct(i int, vocabulary Vocabulary) bool {
	t := &q.Tokens[i]
	styled := strings.ContainsFunc(t.Text[1:], unicode.IsUpper) && (!t.IsUpper() || len(t.Key) <= 6) // as codes and brands are
	plain := !strings.ContainsFunc(t.Text, func(r rune) bool { return r > unicode.MaxASCII || unicode.IsDigit(r) })
	if styled || !plain || text.IsEnglish(t.Key) || foreignWords.Has(t.Key) || q.isInName(i) || legalForms.Has(q.Key(i+1)) {
		return false
	}
	// A name is more likely one that the tables lack than a typo, and no request must go out for its neighbor.
	name := t.IsCapital() && i > 0 || q.Is(i+1, "stock", "shares", "share") || q.Is(i-1, "in", "near") || q.Is(i-2, "in") && q.Terms[i-1].Role == text.Content
	corrected := text.Correct(t.Key, func(candidate []byte) (frequency int) {
		slight := len(t.Key) >= 5 && len(candidate) >= 6 && !changesLetter(t.Key, candidate) // two letters swapped, or one left out
		if !name || slight && len(t.Key) >= 7 {
			frequency = vocabulary.Frequency(candidate)
		}
		if entity.Spells(candidate) && (slight || !name && (len(t.Key) >= 7 || len(t.Key) >= 5 && !changesLetter(t.Key, candidate))) {
			frequency += 3
		}
		return frequency
	})
	if corrected != "" {
		t.Key = corrected
	}
	return corrected != ""
}

// isInName reports whether the tables have a word, alone or after those before it.
func (q *Query) isInName(i int) bool {
	for phrase, from := q.Key(i), i; from >= max(0, i-2); from-- {
		if entity.Knows(phrase) {
			return true
		}
		phrase = q.Key(from-1) + " " + phrase
	}
	return false
}

// changesLetter reports whether a candidate lacks a letter that was typed, as Micron does of Macron. A doubled one may go.
func changesLetter(typed string, candidate []byte) bool {
	for _, letter := range slices.Compact([]byte(typed)) {
		if bytes.Count(candidate, []byte{letter}) < bytes.Count(slices.Compact([]byte(typed)), []byte{letter}) {
			return true
		}
	}
	return false
}

// sortTerms puts each typed word that is no stop word in Topic, Fillers or SubjectWords. A repeated one counts once.
func (q *Query) sortTerms() {
	currencies, screens := 0, q.namesParty() && q.Listed(screeningRequests) != 0
	for _, e := range q.Entities {
		if e.Class() == entity.Currency {
			currencies++
		}
	}
	for i := range q.Terms {
		w, e := &q.Terms[i], q.At(i)
		w.Name = e != nil && q.Tokens[i].IsCapital()
		switch {
		case w.Role == text.Stop:
		case e != nil && !isTopic(e, currencies):
			q.SubjectWords |= 1 << i
		case slices.ContainsFunc(q.Terms[:i], func(earlier text.Word) bool { return earlier == *w }) && e == nil:
		case screens && e == nil && !screeningWords.Has(q.Key(i)) && !q.Is(i, "screen", "screening", "vet"): // the talk around the request
		case w.Role == text.Filler && !q.inSetPhrase(i) && e == nil || e != nil && e.Class() == entity.Globe:
			q.Fillers |= 1 << i
		default:
			q.Topic |= 1 << i
		}
	}
}

func (q *Query) namesParty() bool {
	return slices.ContainsFunc(q.Entities, func(e *entity.Entity) bool { return e.Class() == entity.Party })
}

// isTopic reports whether an entity also says what is wanted, as gold, the VIX and a 10-year maturity do.
func isTopic(e *entity.Entity, currencies int) bool {
	switch e.Class() {
	case entity.Commodity, entity.Region, entity.Index, entity.Globe:
		return true
	case entity.Currency:
		return currencies == 1
	case entity.Time:
		return e.Period.Shape == entity.Length
	}
	return false
}

// inSetPhrase reports whether a filler is part of a phrase that has synonyms, as in "the latest on".
func (q *Query) inSetPhrase(word int) bool {
	for from := max(0, word-text.LongestSynonym+1); from <= word; from++ {
		phrase := q.Terms[from].Term
		for last := from + 1; last < min(from+text.LongestSynonym, len(q.Terms)); last++ {
			if phrase += " " + q.Terms[last].Term; last >= word && text.Synonyms(phrase) != nil {
				return true
			}
		}
	}
	return false
}

//go:embed data/implied.txt
var impliedTable string

var implied = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for row := range text.Rows(impliedTable) {
		all[row[0]] = strings.Fields(row[1])
	}
	return all
})

// imply adds the words that go without saying: a coin brings "crypto", and a past date "history".
func (q *Query) imply() {
	for _, e := range q.Entities {
		key := string(e.Class())
		switch p := e.Period; {
		case e.Class() == entity.Identifier && e.Subject().Forms != nil:
			key = string(e.Subject().Forms[0].Kind)
		case e.Bank:
			key = "bank"
		case p.Shape == entity.Ahead || p.First.After(q.Today):
			key = "future"
		case p.IsPast(q.Today):
			key = "past"
		}
		for _, term := range implied()[key] {
			if len(q.Terms) < text.SetSize && !slices.Contains(q.Terms[len(q.Tokens):], text.Word{Term: term}) {
				q.Implied, q.Terms = q.Implied|1<<len(q.Terms), append(q.Terms, text.Word{Term: term})
			}
		}
	}
}

// isForeign weighs the words that are English against those that cannot be. Names count for neither side.
func (q *Query) isForeign(known text.Set) bool {
	var english, listed, strange int
	for i, t := range q.Tokens {
		e := q.At(i)
		switch typed := text.Fold(t.Text); {
		case e != nil && (!e.Guess && e.Class() != entity.Name || e.Class() == entity.Company && t.IsCapital()) || strings.ContainsAny(typed, "0123456789") && len(typed) < 9:
		case strings.ContainsFunc(typed, func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }):
			listed++
		case foreignWords.Has(typed) && (e == nil || i == e.From && !e.Located):
			listed++
		case text.IsEnglish(typed) || known.Has(i) && (listed == 0 || typed == t.Key && len(typed) > 3):
			english++
		case !t.IsCapital() && (e == nil || !e.Located || english < 2):
			strange++
		}
	}
	return listed > 0 && listed+strange >= english && (listed >= english || strange > 1) || strange >= 3 && strange > english
}
