package rank

import (
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/bind"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/index"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// Examine binds a candidate to the question, around the inputs that are given, and scores it by all features.
func (s *Scoring) Examine(c Candidate, given []string) Candidate {
	c.Details = &Details{Overlap: s.Matches.Overlap(c.doc, s.pattern)}
	c.Binding = bind.Bind(s.Question, c.Target, &c.Overlap, given)
	sum := scorer{weights: &s.rerank, values: &c.Values}
	s.addRetrieval(&sum, c.doc)
	s.addOverlap(&sum, c)
	s.addBinding(&sum, c)
	c.Score = sum.score
	return c
}

// Share is the part of the topic that some words are, by idf.
func (s *Scoring) Share(words text.Set) float64 {
	return s.Matches.Mass(words&s.Topic) / max(s.Matches.Mass(s.Topic), 1)
}

// Unexplained returns the words of the topic that neither fill an input of a candidate nor stand in its note.
func (s *Scoring) Unexplained(c Candidate) text.Set {
	return s.Topic &^ (c.Binding.Used | c.Overlap.Described() | s.Named | s.Summed)
}

// Dropped returns the words without which a candidate's reply is about something else: a measure that it lacks and another
// operation has, a word that narrows one as in "menu prices" or "GDP per capita" or is listed with one as in "subscribers and
// revenue", a time that was not read, or a value that it knows and would not send.
func (s *Scoring) Dropped(c Candidate) (dropped text.Set) {
	b, left, demands := &c.Binding, s.Unexplained(c), s.Qualifiers
	if !c.Screening && !b.Converts { // else the rest is talk about the name or the sum
		measured := s.Topic &^ (left | s.Named)
		listed := (measured<<1&s.and)<<1 | (measured>>1&s.and)>>1
		dropped = left & (s.measures | measured>>1 | s.per<<1 | listed) &^ s.vague
	}
	if c.Returns.Covers.Span != model.History && !b.Converts {
		demands |= s.Unread
	}
	if c.Returns.Order != model.Ranked && b.Searched == 0 { // a search ranks its hits
		demands |= s.Ranking
	}
	return dropped | demands&^(b.Used|c.Overlap.Described()) | b.Passed&^(b.Used|c.Overlap.Headline())
}

// IsElsewhere reports whether a candidate keeps to one strait or to another country than the US, and no word is its own enough to point there.
func (s *Scoring) IsElsewhere(c Candidate) bool {
	isPlace := func(subject bind.Subject) bool { // the pound points to no Canadian operation
		return subject.Class() != entity.Currency || slices.Contains(c.Countries, subject.Subject().Country)
	}
	located := s.Located && slices.ContainsFunc(s.Subjects, isPlace) || s.Has(entity.Identifier) && c.Binding.Unused == nil
	if unnamed := c.IsForeign() && !located || s.Omits(c.Target) && s.Subjects == nil; !unnamed || c.Binding.HasGiven {
		return false
	}
	own := (c.Overlap.Own()&^s.common | c.Overlap.Publisher()&^s.Find("@publisher")) & (s.Topic | s.SubjectWords)
	return own == 0 && c.Overlap.Wording < 1
}

func (s *Scoring) addOverlap(sum *scorer, c Candidate) {
	o := &c.Overlap
	sum.add(exact, s.Share(o.Exact|c.Binding.Chosen))
	sum.add(wholePhrases, s.Share(o.Whole))
	sum.add(wordPairs, s.Share(o.Paired))
	sum.add(likeSummary, o.Alike[index.Summary])
	sum.add(likeQuestion, o.Alike[index.Question])
	sum.add(likeID, o.Alike[index.ID])
	sum.add(wording, o.Wording*o.Wording)
}

func (s *Scoring) addBinding(sum *scorer, c Candidate) {
	o, b := &c.Overlap, &c.Binding
	accounted := o.Own() | b.Used&^b.Searched
	sum.add(explained, s.Share(accounted))
	sum.flag(missesAbout, s.Unexplained(c).After((s.Topic&accounted&(s.about>>1)).First()) != 0)
	sum.add(onlyDescribed, s.Share(o.In[index.Description]&^accounted))
	sum.add(otherValue, s.Share(o.In[index.Value]&^(b.Used|o.Headline())))
	sum.add(chosen, s.Share(b.Chosen))
	if b.Searched != 0 {
		sum.add(framedSearch, s.Share(o.Whole&^b.Searched)/max(s.Share(^b.Searched), 0.01))
		sum.add(searched, s.Matches.Mass(b.Searched)/s.Matches.Mass(b.Searched|s.Topic))
		sum.flag(searchedList, c.Weight == model.Lookup && s.Subjects != nil && c.Finds == nil)
	}

	unused := func(classes ...entity.Class) bool {
		return slices.ContainsFunc(b.Unused, func(e *entity.Entity) bool { return slices.Contains(classes, e.Class()) })
	}
	sum.flag(complete, b.IsComplete())
	sum.flag(missing, b.Missing != nil && b.Lookup == nil)
	sum.flag(findable, b.Lookup != nil)
	sum.flag(unusedSubject, slices.ContainsFunc(b.Unused, func(e *entity.Entity) bool { return e.Is(entity.Time, entity.Number) == nil }))
	sum.flag(unusedPeriod, unused(entity.Time) || b.Untimely != 0)
	sum.flag(unusedNumber, unused(entity.Number))
	sum.flag(dropped, s.Dropped(c)|b.Untimely != 0)
	sum.flag(elsewhere, s.IsElsewhere(c))
	sum.flag(severalRequests, b.Each != nil || b.Conflict != "")
	sum.flag(loose, b.Loose)
	sum.flag(assumed, b.Guessed)
}

// Why names the words and subjects that a candidate answers to.
func (s *Scoring) Why(c Candidate) []string {
	var why []string
	if matched := s.TermsOf((s.Topic | s.Fillers | s.Implied) & (c.Overlap.Described() | c.Overlap.In[index.Value])); matched != nil {
		why = append(why, "matches "+strings.Join(matched[:min(len(matched), 6)], ", "))
	}
	for i := range s.Subjects[:min(len(s.Subjects), 3)] {
		switch subject := &s.Subjects[i]; {
		case c.Binding.Used&subject.Tokens() != 0:
			why = append(why, "takes "+s.Quote(subject.Tokens()))
		case s.FitOf(subject, c.doc) >= bind.Among:
			why = append(why, "covers "+s.Quote(subject.Tokens()))
		case slices.Contains(c.Binding.Unused, subject.Entity) && !s.Topic.Has(subject.From):
			why = append(why, "not for "+s.Quote(subject.Tokens()))
		}
	}
	if c.Series != nil {
		why = append(why, "series: "+strings.TrimSuffix(c.Series.Title+", "+c.Series.Freq, ", "))
	}
	if c.Deprecated {
		why = append(why, "deprecated")
	}
	if why == nil {
		return []string{"related"}
	}
	return why
}
