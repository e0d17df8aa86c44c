package query

import (
	"slices"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

// When is the time that a question asks about.
type When struct {
	Period       *entity.Entity // one that holds all of the stated times, or nil
	PeriodWords  text.Set
	Past         text.Set // words such as "history", which ask for more than the latest figure and give no dates
	Ever         text.Set // words such as "all-time", which ask for all that there is
	Future       text.Set // the "will" of a question about what is to come
	Unread       text.Set // words such as "previous" or "year", which tell of a time that was not read
	Superlatives text.Set // words such as "strongest", unless the question keeps to what is recent
	AsksWhen     bool     // it asks when or where something happened

	Frequency      entity.Unit // how often a figure is wanted; 0 when that is not stated
	FrequencyWords text.Set
}

var frequencyTerms = map[entity.Unit]string{
	entity.Day: "daily", entity.Week: "weekly", entity.Month: "monthly", entity.Quarter: "quarterly", entity.Year: "annual",
}

// FindFrequency returns the first word that says how often, as in "monthly" or "by month", apart from some.
func FindFrequency(words text.Tokens, apart text.Set) (at int, unit entity.Unit) {
	at = (words.Find("@frequency, by|each|every day|week|month|quarter|year") &^ words.Find("by|each|every") &^ apart).First()
	return at, entity.FrequencyOf(words.Key(at))
}

// readFrequency gives "by month" and "annually" the terms that the notes use.
func (q *Query) readFrequency() {
	past := q.Says("@past") || slices.ContainsFunc(q.Entities, func(e *entity.Entity) bool { return e.Period.IsPast(q.Today) })
	if at, unit := FindFrequency(q.Tokens, q.Named); q.Is(at, "daily @movement, daily price|percent @movement") && !past {
		q.Terms[at] = text.Word{Term: "today", Role: text.Filler}
	} else if unit != 0 {
		q.Terms[at], q.Frequency, q.FrequencyWords = text.Word{Term: frequencyTerms[unit]}, unit, 1<<at
	}
}

func (q *Query) readPeriod() {
	for _, e := range q.Entities {
		if shape := e.Period.Shape; shape == 0 || shape == entity.Length || shape == entity.Clock {
			continue
		}
		if q.PeriodWords |= e.Tokens(); q.Period == nil {
			q.Period = e
		} else {
			both := *q.Period
			both.Text, both.Period = both.Text+", "+e.Text, both.Period.Join(e.Period)
			q.Period = &both
		}
	}
	if q.Period == nil || q.Period.Period.Last.After(q.Today) {
		q.Future = q.Find("will") &^ q.Find("will you|i|we, i|we will") &^ q.Named
	}
	q.Computed = q.Listed("@computed, standard deviation, ratio between, how many days")
	usual := q.Listed("@usual, when does it")
	if q.Period != nil && q.Period.Period.Yearless && !q.Says("was|were|did|last|this") {
		usual |= q.Listed("average|mean")
	}
	if usual != 0 && q.Says("@weather") {
		q.readNormal(usual)
	}
	if q.Period == nil {
		q.Past = q.Listed("@past, over time, over|through the years|decades, time series, used to, back in|then")
		q.Ever = q.Listed("ever, all time, on record, in history, record high|low|highs|lows, since inception|launch|listing, full|entire|complete history")
		q.Unread = q.Listed("@timing") &^ (q.FrequencyWords | q.Past | q.Ever)
		if q.Says("has|have") {
			q.Past |= q.Listed("@changed")
		}
		if q.Says("was|been") && !q.Says("@recency") {
			q.Ever |= q.Listed("highest|lowest|peak")
		}
		if q.AsksWhen = q.Says("when|where did|was|were, last time"); !q.Says("@recency") {
			q.Superlatives = q.Find("@superlative")
		}
	}
	if q.LooksBack() {
		q.Summed = q.Listed("@summed")
	}
}

// LooksBack reports whether a question asks for more than the newest figure.
func (q *Query) LooksBack() bool {
	return q.Past|q.Ever != 0 || q.Period != nil && q.Period.Period.IsPast(q.Today)
}

// readNormal takes the usual weather of a month for something to work out from ten years of it.
func (q *Query) readNormal(words text.Set) {
	p := entity.Year.Around(entity.Year.Add(q.Today, -1), entity.Dated)
	p.First = entity.Day.Add(entity.Year.Add(p.Last, -10), 1)
	q.Computed, q.PeriodWords = q.Computed|words, q.PeriodWords|words
	q.Period = &entity.Entity{
		From: words.First(), To: words.First() + 1, Text: q.Quote(q.PeriodWords), Readings: []*entity.Subject{{Class: entity.Time}}, Period: p,
	}
}
