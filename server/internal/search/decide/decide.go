// Package decide says whether a request is to be sent, or why not.
package decide

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/rank"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/weights"
)

// A Reason says why nothing is sent. Programs read these, so they never change.
type Reason string

// The reasons.
const (
	NoMatch         Reason = "no_match"
	NotEnglish      Reason = "not_english"
	TooLong         Reason = "too_long"
	AboutCatalog    Reason = "about_catalog"
	Ambiguous       Reason = "ambiguous"
	Negation        Reason = "negation"
	SeveralRequests Reason = "several_requests"
	NeedsParams     Reason = "needs_params"
	UnusedValue     Reason = "unused_value"
	LowConfidence   Reason = "low_confidence"
)

// A Verdict is to send, if it has no reason.
type Verdict struct {
	Reason Reason
	Words  string // the reason, as sentences for the agent
}

// Sends reports whether the request is to be sent.
func (v Verdict) Sends() bool { return v.Reason == "" }

func abstain(reason Reason, format string, args ...any) Verdict {
	return Verdict{reason, fmt.Sprintf(format, args...)}
}

// The verdicts that need no details.
var (
	Foreign   = Verdict{NotEnglish, "The question does not seem to be in English, which is the only language read here. Ask again in English."}
	Unmatched = Verdict{NoMatch, "Nothing in the catalog matches. Name the data in other words, or see list_toolsets for what is covered."}
	Several   = Verdict{SeveralRequests, "The question takes more than one request. calls has them ready."}
)

// StandIn returns the first of the top hits that can be sent as it stands, if the best one cannot take all that is
// stated, and the other scores nearly as well and misses no more words. Else it returns the best one.
func StandIn(s *rank.Scoring, ranked []rank.Candidate) rank.Candidate {
	const considered, nearly = 4, 3.0
	best := ranked[0]
	if reason := Veto(s, best).Reason; reason != UnusedValue && (reason != NeedsParams || s.Lacks(best.Target) || best.Binding.Lookup != nil || s.Subjects == nil) {
		return best
	}
	for _, c := range ranked[1:min(len(ranked), considered)] {
		if c.Details != nil && best.Score-c.Score <= nearly && c.Binding.Searched == 0 && s.Unexplained(c)&^s.Unexplained(best) == 0 && Veto(s, c).Sends() {
			return c
		}
	}
	return best
}

// Decide judges the candidate that was chosen from a ranking.
func Decide(s *rank.Scoring, c rank.Candidate, ranked []rank.Candidate, send weights.Model) Verdict {
	if v := Veto(s, c); !v.Sends() {
		return v
	}
	if isOneOfSeveralCountries(s, c, ranked) {
		return abstain(Ambiguous, "The question names no country, and the likeliest operation covers only some. Name the country.")
	}
	// An id that the caller gave says more than the words do, so only words that point elsewhere count against it.
	if c.Binding.Opaque && s.Share(s.Unexplained(c)) < 0.5 || send.Score(Features(s, c, ranked)) >= send[weights.Threshold] {
		return Verdict{}
	}
	if left := s.Unexplained(c); left != 0 {
		return abstain(LowConfidence, "The likeliest operation may not cover %q. Check that it is what you need.", s.Quote(left))
	}
	return abstain(LowConfidence, "The likeliest operation may not be the one that is meant. Check that it is what you need.")
}

// isOneOfSeveralCountries reports whether nothing in the question points to a candidate's country rather than to a rival's.
func isOneOfSeveralCountries(s *rank.Scoring, c rank.Candidate, ranked []rank.Candidate) bool {
	said := c.Overlap.Own() & (s.Topic | s.SubjectWords)
	return c.IsForeign() && !s.Located && !c.Binding.Steered && slices.ContainsFunc(ranked[:min(len(ranked), 5)], func(other rank.Candidate) bool {
		return other.Details != nil && other.Home() != "" && other.Home() != c.Home() && said&^other.Overlap.Own() == 0
	})
}

// Veto finds what would make a request something other than what was asked, however well its words match.
func Veto(s *rank.Scoring, c rank.Candidate) Verdict {
	b := &c.Binding
	unclear := slices.IndexFunc(b.Unused, func(e *entity.Entity) bool { return e.Ambiguous })
	dropped := slices.IndexFunc(b.Unused, func(e *entity.Entity) bool { return !isPassingName(s, c, e) })
	switch {
	case s.Foreign:
		return Foreign
	case s.TooLong:
		return abstain(TooLong, "The question is too long to be sure of. Ask for one thing in a few words.")
	case unclear >= 0:
		return ambiguity(s, b.Unused[unclear])
	case s.AboutCatalog && !b.Steered && c.Weight != model.Lookup && c.Overlap.Wording < 1:
		return abstain(AboutCatalog, "The question asks what data there is. The candidates show that, and search_endpoints lists more; neither spends a request.")
	case s.Negated != 0 && !b.Steered && !meansNegation(s, c):
		return abstain(Negation, "The question rules something out (%q), which the likeliest operation cannot do. Ask for what you do want.", s.Quote(s.Negated))
	case b.Each != nil:
		return Several
	case b.Conflict != "":
		return abstain(SeveralRequests, "The question states more for %s than one request takes. Ask for one at a time.", b.Conflict)
	case b.Lookup != nil:
		return abstain(NeedsParams, "%s needs %s, which the call in lookup finds.", c.ID, strings.Join(b.Missing, " and "))
	case dropped >= 0:
		return abstain(UnusedValue, "The question names the %s %q, which the likeliest operation would not take into account as it stands. "+
			"Give it in the form that a parameter takes, or choose an operation that covers it.", b.Unused[dropped].Class(), s.Quote(b.Unused[dropped].Tokens()))
	case b.Missing != nil:
		return abstain(NeedsParams, "%s also needs %s.", c.ID, strings.Join(b.Missing, " and "))
	case s.DroppedQualifiers(c) != 0 && !b.Opaque:
		return abstain(UnusedValue, "The question asks for the figure as %q, which the likeliest operation does not give.", s.Quote(s.DroppedQualifiers(c)))
	}
	return Verdict{}
}

// meansNegation reports whether a value or a phrase of the candidate's holds the negation, as "excluding food" can.
func meansNegation(s *rank.Scoring, c rank.Candidate) bool {
	said := c.Binding.Chosen | c.Overlap.Own()
	return s.Negated&^said == 0 || c.Overlap.Wording >= 1
}

// isPassingName reports whether a name that no table has stands where it need not be a subject: it may be a typo, or a
// term of the trade beside the company that is asked about. The confidence weighs those.
func isPassingName(s *rank.Scoring, c rank.Candidate, e *entity.Entity) bool {
	if e.Class() != entity.Name || !e.Guess || e.Located || s.Tokens[e.To-1].HasEnding("s") ||
		s.Follows(e, "and", "or", "vs", "versus", "with", "than") || s.Is(e.To, "and", "or", "vs", "versus") {
		return false
	}
	if !s.Tokens[e.From].IsCapital() {
		return !s.Follows(e, "of", "for", "in", "at", "on", "from", "to", "about", "by")
	}
	company := slices.ContainsFunc(s.Entities, func(other *entity.Entity) bool {
		return other.Class() == entity.Company && c.Binding.Used.Has(other.From)
	})
	return company && (s.Tokens[e.From].IsUpper() || text.IsEnglish(s.Key(e.From)))
}

func ambiguity(s *rank.Scoring, e *entity.Entity) Verdict {
	advice := `is a country and a US state. Put "the country" or "the state" after it.`
	switch e.Class() {
	case entity.Number:
		advice = "can be read as more than one number. Write it with digits and a decimal point alone, as in 1500 or 1.5."
	case entity.Time:
		advice = "is not one real day. Write it as YYYY-MM-DD."
	case entity.Party:
		advice = "may be a whole name or part of one. Put each name in double quotes."
	case entity.Name:
		advice = "may lie in the country or in the US state. Name the place by its coordinates."
	}
	return abstain(Ambiguous, "%q %s", s.Quote(e.Tokens()), advice)
}
