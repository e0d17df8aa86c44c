// Package decide says whether a request is to be sent, or why not.
//
// There is one rule: every part of the question is carried by the request, is known to be harmless, or stops it.
// A request that passes must also be likely enough to be the right one.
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
	NeedsSQL        Reason = "needs_sql"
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
	Doubtful  = Verdict{LowConfidence, "The requests in calls may not be what is meant, so check them first."}
)

// Computation is the verdict on a figure that no operation gives, but that can be worked out from what some do.
func Computation(words string) Verdict {
	return abstain(NeedsSQL, "No operation gives %q ready-made. calls fetches the data, and sql over the result does the rest.", words)
}

// Best returns the top hit, unless a part of the question stops it and one that scores nearly as well carries them all.
func Best(s *rank.Scoring, ranked []rank.Candidate) rank.Candidate {
	const considered, nearly = 5, 5.0
	top := ranked[0]
	reason := Veto(s, top).Reason
	choosable := reason == NeedsParams && top.Binding.Lookup == nil && s.Subjects != nil
	if reason != UnusedValue && !choosable && !s.IsElsewhere(top) {
		return top
	}
	for _, c := range ranked[1:min(len(ranked), considered)] {
		if c.Details != nil && top.Score-c.Score <= nearly && c.Binding.Searched == 0 && Veto(s, c).Sends() {
			return c
		}
	}
	return top
}

// Decide judges the candidate that was chosen from a ranking, whether it takes one request or several.
func Decide(s *rank.Scoring, c rank.Candidate, ranked []rank.Candidate, send weights.Model) Verdict {
	// Where the very series starts too late, one whose start is not known is no likelier to have the figure.
	tooLate := slices.IndexFunc(ranked[:min(len(ranked), 5)], func(other rank.Candidate) bool {
		return other.Details != nil && s.Period != nil && other.Binding.Since > s.Period.Period.Last.Year() && s.Unexplained(other) == 0
	})
	switch v := Veto(s, c); {
	case !v.Sends():
		return v
	case tooLate >= 0 && c.Binding.Since == 0 && !c.Binding.HasGiven:
		return abstain(UnusedValue, "%s starts in %d, and no other operation is known to reach further back.", ranked[tooLate].ID, ranked[tooLate].Binding.Since)
	case IsLedByID(s, c) || send.Score(Features(s, c, ranked)) >= send[weights.Threshold]:
		return v
	case s.Unexplained(c) != 0:
		return abstain(LowConfidence, "The best match may not cover %q.", s.Quote(s.Unexplained(c)))
	}
	return abstain(LowConfidence, "The best match may not be what is meant.")
}

// IsLedByID reports whether the caller gave an id, which says more than the words do unless most of them point elsewhere.
func IsLedByID(s *rank.Scoring, c rank.Candidate) bool {
	return c.Binding.HasGivenID && s.Share(s.Unexplained(c)) < 0.5
}

// Veto finds a part of the question that a request would drop, or an input that it lacks.
func Veto(s *rank.Scoring, c rank.Candidate) Verdict {
	b := &c.Binding
	unclear := slices.IndexFunc(b.Unused, func(e *entity.Entity) bool { return e.Ambiguous || e.Period.Fiscal && c.TakesTime() })
	unused := slices.IndexFunc(b.Unused, func(e *entity.Entity) bool { return !isPassingName(s, c, e) })
	switch {
	case s.Foreign:
		return Foreign
	case s.TooLong:
		return abstain(TooLong, "The question is too long to be sure of. Ask for one thing in a few words.")
	case unclear >= 0:
		return abstain(Ambiguous, "%q %s", s.Quote(b.Unused[unclear].Tokens()), advice(b.Unused[unclear]))
	case s.AboutCatalog && !b.HasGiven && c.Weight != model.Lookup && c.Overlap.Wording < 1:
		return abstain(AboutCatalog, "The question asks what data there is. The candidates show that, and search_endpoints lists more.")
	case s.Negated&^(b.Chosen|c.Overlap.Own()) != 0 && !b.HasGiven: // a value may hold the negation, as "excluding food" can
		return abstain(Negation, "The question rules something out (%q), which the best match cannot do. Ask for what you do want.", s.Quote(s.Negated))
	case b.Conflict != "":
		return abstain(SeveralRequests, "The question states more for %s than one request takes. Ask for one at a time.", b.Conflict)
	case b.Lookup != nil:
		return abstain(NeedsParams, "%s needs %s, which the call in lookup finds.", c.ID, strings.Join(b.Missing, " and "))
	case b.Untimely != 0:
		return abstain(UnusedValue, "The best match has no data for %q.%s", s.Quote(b.Untimely), b.Reach)
	case unused >= 0:
		return abstain(UnusedValue, "The best match would leave out the %s %q.", b.Unused[unused].Class(), s.Quote(b.Unused[unused].Tokens()))
	case b.Missing != nil:
		return abstain(NeedsParams, "%s also needs %s.", c.ID, strings.Join(b.Missing, " and "))
	case s.Dropped(c) != 0 && !b.HasGivenID:
		return abstain(UnusedValue, "The best match would leave out %q.", s.Quote(s.Dropped(c)))
	case s.IsElsewhere(c):
		return abstain(Ambiguous, "The question names no place, and the best match covers only some. Name the country or the place.")
	}
	return Verdict{}
}

// Harmless lists the words that a request leaves out although it may be sent, each run of them as it was typed.
func Harmless(s *rank.Scoring, c rank.Candidate) []string {
	left := s.Unexplained(c) | (s.Fillers|s.Summed)&^(c.Binding.Used|c.Overlap.Described()|s.Named|s.Find("@recency|@plain"))
	for _, e := range c.Binding.Unused {
		left |= e.Tokens()
	}
	words := slices.Clone(s.Asides)
	for from := range (left &^ (left << 1)).All() {
		words = append(words, s.Quote(text.Span(from, (^left).After(from).First())))
	}
	return words
}

// isPassingName reports whether a name that no table has stands where it need not be a subject: it may be a typo, or a
// term of the trade beside the company that is asked about. The confidence weighs those.
func isPassingName(s *rank.Scoring, c rank.Candidate, e *entity.Entity) bool {
	listed := s.Precedes("and|or|vs|versus|with|than", e) || s.Is(e.To, "and|or|vs|versus")
	switch first := s.Token(e.From); {
	case e.Class() != entity.Name || !e.Guess || listed || s.Token(e.To-1).HasEnding("s"):
		return false
	case first.IsCapital():
		return first.IsUpper() && s.Has(entity.Company) && c.Binding.Used&s.SubjectWords != 0
	}
	narrowsTopic := s.Topic.Has(e.To) // an iphone price is not the share's
	return !narrowsTopic && !s.Precedes("of|for|in|at|on|from|to|about|by", e)
}

func advice(e *entity.Entity) string {
	switch {
	case e.Period.Fiscal:
		return "starts on another day for each company. Give its first and last day."
	case e.Class() == entity.Number:
		return "can be read as more than one number. Write it with digits and a decimal point alone, as in 1500 or 1.5."
	case e.Class() == entity.Time:
		return "is not one real day. Write it as YYYY-MM-DD."
	case e.Class() == entity.Party:
		return "may be a whole name or part of one. Put each name in double quotes."
	}
	return `names a country and a US state alike. Put "the country" or "the state" after it.`
}
