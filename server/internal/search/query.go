package search

import (
	"slices"
	"strings"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/world"
)

// A wordSet holds positions in a query, which is why only so many words are read.
type wordSet uint64

const (
	maxWords   = 58
	maxImplied = 64 - maxWords
)

func span(from, to int) wordSet  { return 1<<to - 1<<from }
func (s wordSet) has(i int) bool { return s>>i&1 != 0 }

// A query is a text as it was understood.
type query struct {
	*index
	text     string
	today    time.Time
	words    []word // those typed, then those that its subjects imply
	typed    int
	cut      bool // the text has more words than were read
	mentions []mention
	kinds    kinds   // that its subjects can fill
	located  bool    // a country or a place in one is named
	matches  []uint8 // by word, then by doc: how strongly the doc has the word or a stand-in for it
	echoes   []echo  // by term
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
}

func (x *index) read(text string, now time.Time) *query {
	q := &query{index: x, text: text, today: world.Today(now)}
	tokens := words.Split(text)
	q.cut, tokens = len(tokens) > maxWords, tokens[:min(len(tokens), maxWords)]
	q.typed, q.words = len(tokens), make([]word, len(tokens), len(tokens)+maxImplied)
	for i := range tokens {
		q.words[i] = x.word(tokens[i])
		if !q.words[i].known {
			tokens[i].Key = x.correct(tokens[i])
			q.words[i] = x.word(tokens[i])
		}
	}
	q.addSynonyms()
	q.addMentions(x.atlas.Read(world.Text{Source: text, Tokens: tokens, Now: now, Common: func(i int) bool { return q.words[i].known }}))
	q.imply()
	q.matchWords()
	return q
}

func (x *index) word(t words.Token) word {
	w := word{Token: t, id: noTerm}
	w.term, w.role = x.lexicon.Classify(t)
	if id, ok := x.termIDs[w.term]; ok {
		w.id = id
	}
	if w.known = w.role != words.Content || x.lexicon.Synonyms(w.term) != nil; w.role == words.Stop {
		return w
	}
	family := x.families[words.Stem(w.term)]
	for i, id := range family {
		worth := x.sibling
		if id == w.id {
			worth = 1
		}
		w.standIns = append(w.standIns, standIn{family[i : i+1], worth})
	}
	// A capital on a form that the catalog lacks more likely starts a name than inflects a word.
	w.known = w.known || w.id != noTerm || family != nil && (!t.IsCapital() || t.Start == 0 && !t.IsUpper())
	if w.id == noTerm && family != nil {
		w.id = family[0]
	}
	return w
}

// correct returns the word that an unknown one is a slip for, or else the word itself.
func (x *index) correct(t words.Token) string {
	if x.atlas.Knows(t.Key) || t.IsUpper() && len(t.Key) <= 6 || strings.ContainsAny(t.Key, "0123456789") {
		return t.Key
	}
	corrected := words.Correct(t.Key, func(candidate []byte) int {
		frequency := 0
		if id, ok := x.termIDs[string(candidate)]; ok {
			frequency = len(x.terms[id].postings)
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
				q.standIn(from, to, q.synonym, strings.Fields(synonym)...)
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

// matchWords weighs each word, and finds how strongly each operation has it.
func (q *query) matchWords() {
	q.matches, q.echoes = make([]uint8, len(q.words)*len(q.docs)), make([]echo, len(q.terms))
	for i := range q.words {
		w, row := &q.words[i], q.matches[i*len(q.docs):][:len(q.docs)]
		rarity := q.rarityOf(0)
		if w.id != noTerm {
			rarity = float64(q.terms[w.id].rarity)
		} else if w.standIns != nil {
			rarity = q.rarityOfPhrase(w.standIns[0].terms)
		}
		w.weight = rarity * q.importance(i)
		for _, s := range w.standIns {
			worth := s.worth * min(1, q.rarityOfPhrase(s.terms)/rarity+0.25)
			for _, p := range q.postings(s.terms) {
				row[p.doc()] = max(row[p.doc()], uint8(worth*float64(p.strength())))
			}
			for _, id := range s.terms {
				if e := &q.echoes[id]; len(s.terms) == 1 || e.worth == 0 {
					e.words, e.worth = e.words|1<<i, max(e.worth, float32(worth/float64(len(s.terms))))
				}
			}
		}
	}
}

func (q *query) importance(i int) float64 {
	w := &q.words[i]
	repeated := slices.ContainsFunc(q.words[:i], func(earlier word) bool { return earlier.term == w.term && earlier.weight > 0 && !earlier.subject })
	switch m := q.mentionAt(i); {
	case w.role == words.Stop || repeated:
		return 0
	case i >= q.typed:
		return q.implied
	case m != nil && m.Bank:
		return q.bankWord
	case w.subject:
		return q.subjectWord
	case w.role == words.Filler || m != nil && m.Class() == world.Time && m.Period.Shape != world.Length:
		return q.filler
	}
	return 1
}

func (q *query) rarityOfPhrase(terms []termID) (rarity float64) {
	for _, id := range terms {
		rarity = max(rarity, float64(q.terms[id].rarity))
	}
	return rarity
}

// postings lists the operations that have all of the terms, each at the strength of its weakest.
func (x *index) postings(terms []termID) []posting {
	common := x.terms[terms[0]].postings
	for _, id := range terms[1:] {
		var both []posting
		for others := x.terms[id].postings; len(common) > 0 && len(others) > 0; {
			switch a, b := common[0], others[0]; {
			case a.doc() < b.doc():
				common = common[1:]
			case a.doc() > b.doc():
				others = others[1:]
			default:
				both, common, others = append(both, min(a, b)), common[1:], others[1:]
			}
		}
		common = both
	}
	return common
}

// match is how strongly an operation has a word, from 0 to 1.
func (q *query) match(word int, d *doc) float64 {
	return float64(q.matches[word*len(q.docs)+d.at]) / 255
}

// key returns the folded word at a position, or "" beyond the text.
func (q *query) key(i int) string {
	if i < 0 || i >= q.typed {
		return ""
	}
	return q.words[i].Key
}

func (q *query) is(i int, keys ...string) bool { return slices.Contains(keys, q.key(i)) }

// mass sums the weights of some words.
func (q *query) mass(set wordSet) (sum float64) {
	for i := range q.words {
		if set.has(i) {
			sum += q.words[i].weight
		}
	}
	return sum
}
