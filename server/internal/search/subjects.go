package search

import (
	"slices"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

type mention struct {
	entity.Mention
	words   wordSet
	kinds   []kinds // by reading, the kinds of parameter that take it
	subject bool    // it acts through its kind; else it is a topic, and acts mostly as words
	crowded bool    // the query has another of its sort
	share   float64 // of the full reward or penalty for how an operation suits it
}

// counts reports whether an operation is judged by how it suits the mention, before any input is filled.
func (m *mention) counts() bool { return m.Class() != entity.Time && m.Class() != entity.Number }

// brief is the mention as typed, short enough to quote.
func (m *mention) brief() string {
	const most = 40
	if runes := []rune(m.Text); len(runes) > most {
		return string(runes[:most]) + "..."
	}
	return m.Text
}

func (q *query) addMentions(found []entity.Mention) {
	q.mentions = make([]mention, len(found))
	for i := range found {
		m := &q.mentions[i]
		*m = mention{Mention: found[i], words: span(found[i].From, found[i].To), share: 1}
		q.mentioned |= m.words
		for _, s := range m.Subjects {
			var set kinds
			for _, form := range representative(s).Forms {
				set |= q.kindBits[form.Kind]
			}
			m.kinds, q.kinds = append(m.kinds, set), q.kinds|set
			q.located = q.located || s.Country != "" || s.Members != nil
		}
		switch m.Class() {
		case entity.Commodity, entity.Place, entity.Index, entity.Globe, entity.Currency:
			m.share = q.topic
		case entity.Time:
			m.subject = m.Period.Shape == entity.Dated
		default:
			m.subject = true
		}
		if m.Guess {
			m.share = q.guess
		}
		for at := m.From; at < m.To; at++ {
			// A known word in a guessed name may as well say what is wanted.
			w := &q.words[at]
			w.subject = w.subject || m.subject && (m.Class() != entity.Name || !m.Guess || !w.known)
		}
	}
	for i := range q.mentions {
		m := &q.mentions[i]
		m.crowded = slices.ContainsFunc(q.mentions, func(other mention) bool {
			return other.Subjects[0] != m.Subjects[0] && (other.Class() == m.Class() || other.kinds[0]&m.kinds[0]&q.kindBits[model.KindTicker] != 0)
		})
		if m.crowded && (m.Is(entity.City) == nil || q.isSecond(m)) {
			q.pairKinds |= m.kinds[0]
		}
		if m.crowded && m.Class() == entity.Currency { // a pair
			m.share, m.subject = 1, true
			for at := m.From; at < m.To; at++ {
				q.words[at].subject = true
			}
		}
	}
}

// representative is the subject whose forms stand for those of a group.
func representative(s *entity.Subject) *entity.Subject {
	if len(s.Members) > 0 {
		return s.Members[0]
	}
	return s
}

func (q *query) mentionAt(word int) *mention {
	for i := range q.mentions {
		if word >= 0 && q.mentions[i].words.has(word) {
			return &q.mentions[i]
		}
	}
	return nil
}

func (q *query) count(classes ...entity.Class) (n int) {
	for i := range q.mentions {
		if slices.Contains(classes, q.mentions[i].Class()) {
			n++
		}
	}
	return n
}

// imply adds the words that go without saying: a ticker alone asks for its price, and two currencies for their rate.
func (q *query) imply() {
	for i := range q.mentions {
		m := &q.mentions[i]
		always, alone := q.atlas.Implied(&m.Mention, q.today)
		bare := len(q.recited) == 0
		for at, w := range q.words[:q.typed] {
			label := m.Class() == entity.Identifier && slices.Contains(always, w.Key)
			bare = bare && (w.role != words.Content || w.subject || label || m.words.has(at) || q.isAside(at))
		}
		bare = bare && !slices.ContainsFunc(q.mentions, func(other mention) bool { return other.Bank && !m.Bank })
		if m.Class() == entity.Currency && !m.subject && len(q.mentions) > 1 {
			continue // it only says in what money
		}
		if !bare {
			alone = nil
		}
		for _, key := range slices.Concat(always, alone) {
			if len(q.words) < q.typed+maxImplied && !slices.ContainsFunc(q.words, func(w word) bool { return w.Key == key && !w.subject }) {
				q.words = append(q.words, q.word(words.Token{Text: key, Key: key}))
			}
		}
		if len(alone) > 0 {
			q.presumed = span(q.typed, len(q.words))
		}
	}
}

// isAside reports whether a word only says for when, or in what money.
func (q *query) isAside(word int) bool {
	m := q.mentionAt(word)
	return m != nil && (m.Class() == entity.Time || m.Class() == entity.Currency)
}
