package search

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// A query is a text as it was understood.
type query struct {
	*index
	text      string
	today     time.Time
	words     []word // those typed, then those that its subjects imply
	typed     int
	recited   []*doc  // those that have the query among their questions
	mentioned wordSet // the words of all mentions
	presumed  wordSet // implied words that stand for the whole of what is wanted
	cut       bool    // the text has more words than were read
	mentions  []mention
	kinds     kinds // that its subjects can fill
	pairKinds kinds // those of which it has two subjects or more
	saysFunds bool  // a noun for funds is among the words
	located   bool  // a country or a place in one is named
	stemmer   words.Stemmer
	buffers
}

// buffers are the large parts of a query, which the next one takes over.
type buffers struct {
	matches []uint8  // by word, then by doc: how strongly the doc has the word or a stand-in for it
	echoAt  []uint16 // by term, its place in echoes, whose first is empty
	echoes  []echo
	scores  []float32 // by doc
	ranked  []candidate
	looks   []closeLook
}

// zeroed returns n zeros, in a buffer if that has room.
func zeroed[T any](buffer []T, n int) []T { return append(buffer[:0], make([]T, n)...) }

// release ends the use of a query and of its candidates.
func (q *query) release() {
	*q = query{index: q.index, buffers: q.buffers}
	q.queries.Put(q)
}

type word struct {
	words.Token
	term     string
	id       termID // of the term, or else of one with its stem
	role     words.Role
	weight   float64
	subject  bool // part of a mention that acts through its kind, not as words
	known    bool
	standIns []standIn
}

// A standIn is a phrase of the catalog that can mean a word of the query.
type standIn struct {
	terms []termID
	worth float64
}

// An echo tells which words of the query a term of the catalog answers to.
type echo struct {
	words wordSet
	worth float32
	parts wordSet // those that it answers to only together with another term
}

func (x *index) read(text string, now time.Time) *query {
	q := x.queries.Get().(*query)
	q.text, q.today = text, entity.Today(now)
	tokens := words.Split(text)
	q.cut, tokens = len(tokens) > maxWords, tokens[:min(len(tokens), maxWords)]
	q.typed, q.words = len(tokens), make([]word, len(tokens), len(tokens)+maxImplied)
	for i := range tokens {
		q.words[i] = q.word(tokens[i])
		if !q.words[i].known || q.words[i].doubtful() {
			tokens[i].Key = x.correct(tokens[i])
			q.words[i] = q.word(tokens[i])
		}
		q.saysFunds = q.saysFunds || x.atlas.ClassOf(tokens[i].Key) == entity.Fund
	}
	q.addSynonyms()
	q.addMentions(x.atlas.Read(entity.Text{Source: text, Tokens: tokens, Now: now, Common: func(i int) bool { return q.words[i].known }}))
	q.matches, q.echoAt = zeroed(q.matches, (q.typed+maxImplied)*len(q.docs)), zeroed(q.echoAt, len(q.terms))
	q.echoes, q.looks = zeroed(q.echoes, 1), q.looks[:0]
	q.matchWords(0)
	q.recited = q.reciters()
	q.imply()
	q.matchWords(q.typed)
	return q
}

func (q *query) word(t words.Token) word {
	w := word{Token: t}
	w.term, w.role = q.lexicon.Classify(t)
	w.id = q.vocabulary[w.term].term
	if w.known = w.role != words.Content || q.lexicon.Synonyms(w.term) != nil; w.role == words.Stop {
		return w
	}
	family := q.vocabulary[q.stemmer.Stem(w.term)].family
	for id := family; id != noTerm; id = q.terms[id].next {
		worth := q.sibling
		if id == w.id {
			worth = 1
		}
		w.standIns = append(w.standIns, standIn{[]termID{id}, worth})
	}
	// A capital on a form that the catalog lacks more likely starts a name than inflects a word.
	w.known = w.known || w.id != noTerm || family != noTerm && (!t.IsCapital() || t.Start == 0 && !t.IsUpper())
	w.id = cmp.Or(w.id, family)
	return w
}

// doubtful reports whether a word is known only by a stem that it may have by accident, as "divident" has.
func (w *word) doubtful() bool {
	exact := slices.ContainsFunc(w.standIns, func(s standIn) bool { return s.worth == 1 })
	return !exact && w.role == words.Content && w.standIns != nil && !slices.ContainsFunc([]string{"ed", "ing", "ly", "er", "s", "est", "ion", "al", "y", "e"},
		func(ending string) bool { return strings.HasSuffix(w.Key, ending) })
}

// correct returns the word that an unknown one is a slip for, or else the word itself.
func (x *index) correct(t words.Token) string {
	_, first := utf8.DecodeRuneInString(t.Text)
	styled := strings.ToLower(t.Text[first:]) != t.Text[first:] && (!t.IsUpper() || len(t.Key) <= 6) // as codes and brands are
	if x.atlas.Knows(t.Key) || styled || strings.ContainsAny(t.Key, "0123456789") {
		return t.Key
	}
	name := t.IsCapital() && t.Start > 0 && len(t.Key) < 8 // if a slip at all, then for another name
	corrected := words.Correct(t.Key, func(candidate []byte) int {
		frequency := 0
		if !name {
			frequency = len(x.postingsOf(x.vocabulary[string(candidate)].term))
		}
		if x.atlas.Spells(candidate) {
			frequency += 3
		}
		return frequency
	})
	if corrected == "" {
		return t.Key
	}
	return corrected
}

// addSynonyms gives each word the synonyms of the phrases that it is in, and the compound it forms with a neighbour.
func (q *query) addSynonyms() {
	for from := range q.typed {
		phrase := ""
		for to := from + 1; to <= min(from+words.LongestSynonym, q.typed); to++ {
			phrase = strings.TrimPrefix(phrase+" "+q.words[to-1].term, " ")
			for _, synonym := range q.lexicon.Synonyms(phrase) {
				if synonym != phrase {
					q.standIn(from, to, q.synonym, strings.Fields(synonym)...)
					q.stress(from, to)
				}
			}
		}
		w := &q.words[from]
		if from+1 < q.typed && w.role != words.Stop && q.words[from+1].role != words.Stop {
			q.standIn(from, from+2, 1, w.Key+q.words[from+1].Key)
		}
		for at := 3; at <= len(w.Key)-3 && w.standIns == nil && !w.IsCapital() && w.role == words.Content; at++ {
			q.standIn(from, from+1, q.synonym, w.Key[:at], w.Key[at:])
		}
	}
}

// stress makes the filler words of a set phrase count, as in "the latest on".
func (q *query) stress(from, to int) {
	for i := from; i < to && to-from > 1; i++ {
		if w := &q.words[i]; w.role == words.Filler || w.role == words.OffTopic {
			w.role = words.Content
		}
	}
}

func (q *query) standIn(from, to int, worth float64, phrase ...string) {
	var terms []termID
	for _, key := range phrase {
		id := q.lookup(key)
		if id == noTerm {
			return
		}
		if q.terms[id].role != words.Stop {
			terms = append(terms, id)
		}
	}
	for i := from; i < to && terms != nil; i++ {
		if w := &q.words[i]; w.role != words.Stop {
			w.standIns = append(w.standIns, standIn{terms, worth})
		}
	}
}

// key returns the folded word at a position, or "" beyond the text.
func (q *query) key(i int) string {
	if i < 0 || i >= q.typed {
		return ""
	}
	return q.words[i].Key
}

func (q *query) is(i int, keys ...string) bool { return slices.Contains(keys, q.key(i)) }
