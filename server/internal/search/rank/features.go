package rank

import (
	"slices"
	"sync"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/bind"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/weights"
)

// A feature is a place in a Vector.
type feature int

// The features that every target gets. A share is of the question's topic, by idf, unless it says otherwise.
const (
	bm25         feature = iota // the mean strength of the topic's words
	bm25Relative                // the same, as a share of the best target's
	coverage                    // the share that it has in more than passing
	fillerText                  // the strength of the fillers
	subjectText                 // of the subjects' words
	impliedText                 // of the implied words
	weightTop                   // the weight in its note
	weightUsual
	weightNiche
	weightLookup
	deprecated
	series         // it is one macro series
	defaultFor     // it is the default for a subject
	defaultForBare // and little else is asked
	foreign        // it keeps to other countries than the US, and none is named
	lacksSubject   // it requires a kind of subject that is not named
	pairsSubjects  // it takes two parties, and two are named
	takesPeriod    // a period is named, and it has an input for one
	forecastAhead  // it is a forecast, and the period is to come
	forecastBehind // or is past

	// The features that the best targets get as well, once their inputs are filled.

	inKeywords // the share that a field has
	inSource
	exact        // the share that it has without stems or synonyms
	wholePhrases // the share in phrases that the question has in full
	wordPairs    // the share that follows the same word as in a phrase
	likeSummary  // the similarity of a field's nearest phrase
	likeKeyword
	likeQuestion
	likeID
	wording        // that of its nearest question, word for word
	sameWording    // and it is the same question
	explained      // the share that fills an input or stands in its note
	allExplained   // all of it does
	missesKeyWord  // how strongly another target has a word that is not explained
	missesModifier // such a word stands just before one that is, as in "literacy rate"
	missesAbout    // or after one that is and "about", as in "news about US tariffs"
	subjectAlone   // it is about the named subject alone: the share that it does not explain
	onlyDescribed  // the share that only its description has
	otherValue     // the share that points to a value that is not chosen
	chosen         // the share that chose known values
	searched       // the share that went into a search text
	framedSearch   // how clearly the other words ask for that search
	searchedList   // it would look for a named subject in a list of terms or codes
	complete       // nothing is missing or unused
	missing        // a required input is
	missingChoice  // and it is no subject, but a table or series to choose
	findable       // one is, but a look-up call finds it
	unusedSubject
	unusedPeriod
	unusedNumber
	unusedQualifier
	severalRequests // it would take more than one
	aimless         // it is about a place or a search text, and has none
	loose           // it answers a stated sum or period only roughly
	assumed         // it was given a value that the question does not state

	fitFeatures // from here on, one for each sort of subject and each fit
)

var names = [fitFeatures]string{
	bm25: "bm25", bm25Relative: "bm25_relative", coverage: "coverage", fillerText: "filler_text", subjectText: "subject_text", impliedText: "implied_text",
	weightTop: "weight_top", weightUsual: "weight_usual", weightNiche: "weight_niche", weightLookup: "weight_lookup", deprecated: "deprecated",
	series: "series", defaultFor: "default_for", defaultForBare: "default_for_bare", foreign: "foreign", lacksSubject: "lacks_subject",
	pairsSubjects: "pairs_subjects", takesPeriod: "takes_period", forecastAhead: "forecast_ahead", forecastBehind: "forecast_behind",
	inKeywords: "in_keywords", inSource: "in_source", exact: "exact",
	wholePhrases: "whole_phrases", wordPairs: "word_pairs", likeSummary: "like_summary", likeKeyword: "like_keyword", likeQuestion: "like_question",
	likeID: "like_id", wording: "wording", sameWording: "same_wording", explained: "explained", allExplained: "all_explained",
	missesKeyWord: "misses_key_word", missesModifier: "misses_modifier", missesAbout: "misses_about", subjectAlone: "subject_alone",
	onlyDescribed: "only_described", otherValue: "other_value", chosen: "chosen", searched: "searched", framedSearch: "framed_search", searchedList: "searched_list",
	complete: "complete", missing: "missing", missingChoice: "missing_choice", findable: "findable", unusedSubject: "unused_subject", unusedPeriod: "unused_period",
	unusedNumber: "unused_number", unusedQualifier: "unused_qualifier", severalRequests: "several_requests", aimless: "aimless", loose: "loose", assumed: "assumed",
}

// The sorts of subject, for which a fit weighs differently.
const (
	placeSort = iota
	thingSort // a company, coin, identifier or pair of currencies
	guessSort // a name that no table has
	indexSort // a stock index
	topicSort // a commodity or region, which also acts through its words
	sorts
)

var (
	sortNames = [sorts]string{"place", "thing", "name", "index", "topic"}
	fitNames  = [bind.Fits]string{"conflicts", "ignored", "searched", "near", "named", "converted", "among", "taken", "dedicated"}
)

// Size is how many features there are.
const Size = int(fitFeatures) + sorts*int(bind.Fits)

// A Vector is a value, or a weight, for each feature.
type Vector [Size]float32

// Names returns the name of each feature.
var Names = sync.OnceValue(func() []string {
	all := slices.Clone(names[:])
	for _, sort := range sortNames {
		for _, fit := range fitNames {
			all = append(all, sort+"_"+fit)
		}
	}
	return all
})

func vectorOf(model weights.Model) (v Vector) {
	for f, name := range Names() {
		v[f] = float32(model[name])
	}
	return v
}

// Features lists the values that are not zero.
func (v *Vector) Features() []weights.Feature {
	list := make([]weights.Feature, 0, Size)
	for f, name := range Names() {
		if v[f] != 0 {
			list = append(list, weights.Feature{Name: name, Value: float64(v[f])})
		}
	}
	return list
}

// A scorer sums weighted features. Every part of a score goes through add, so the explanation is what was scored.
type scorer struct {
	weights *Vector
	values  *Vector // nil when only the score is wanted
	score   float64
}

func (s *scorer) add(f feature, value float64) {
	s.score += float64(s.weights[f]) * value
	if s.values != nil {
		s.values[f] += float32(value)
	}
}

func (s *scorer) flag(f feature, on bool) {
	if on {
		s.add(f, 1)
	}
}
