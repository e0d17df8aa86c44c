package search

import (
	"slices"
	"time"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/decide"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/index"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/query"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/rank"
)

// split searches each part of a question such as "G7 inflation and policy rates". If at least two parts have
// a call that is ready, it returns those parts and their calls, each call once.
func (ix *Index) split(s *rank.Scoring, keep func(*model.Operation) bool) (calls []Call, asks []query.Ask) {
	if s.Foreign {
		return nil, nil
	}
	for _, ask := range s.Asks() {
		call, ready := ix.readyCall(ask.Text, s.Today, keep)
		if !ready && ask.Alone != ask.Text {
			call, ready = ix.readyCall(ask.Alone, s.Today, keep)
		}
		if !ready {
			continue
		}
		asks = append(asks, ask)
		if at := slices.IndexFunc(calls, func(earlier Call) bool { return earlier.String() == call.String() }); at >= 0 {
			calls[at].Ask += "; " + call.Ask
		} else {
			calls = append(calls, call)
		}
	}
	if len(asks) < 2 {
		return nil, nil
	}
	return calls, asks
}

func (ix *Index) readyCall(text string, now time.Time, keep func(*model.Operation) bool) (Call, bool) {
	s := ix.start(text, now)
	defer s.Release()
	ranked := s.Rank(keep)
	if len(ranked) == 0 {
		return Call{}, false
	}
	call, verdict := callOf(ranked[0]), decide.Veto(s, ranked[0])
	call.Ask = text
	return call, (verdict.Sends() || verdict == decide.Several) && decide.IsPlausible(s, ranked, ix.weights().Send)
}

// answersAll reports whether one candidate's reply holds what each of several asks wants.
func answersAll(c rank.Candidate, asks []query.Ask) bool {
	chosen, held := c.Binding.Chosen, c.Overlap.Own()
	if chosen != 0 { // its note tells of all its values, and the reply holds only some
		held = c.Overlap.In[index.Summary] & c.Overlap.In[index.ID]
	}
	return !slices.ContainsFunc(asks, func(ask query.Ask) bool {
		return ask.Topic&chosen == 0 && (ask.Topic&c.Overlap.In[index.Value]&^held != 0 || 2*(ask.Topic&held).Len() <= ask.Topic.Len())
	})
}
