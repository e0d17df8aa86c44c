package search

import "github.com/sugra-go/sugra-api-mcp/openapi/model"

// weights are the numbers of the ranking, fitted to testdata/dev.jsonl and tune.jsonl.
// The best match of words is worth 1, and the rewards are measured against that.
type weights struct {
	field      [fields]float64 // what one occurrence of a word adds, before saturation
	lengthNorm float64         // BM25's b
	rarest     float64         // the share of operations below which a word counts as no rarer

	filler, subjectWord, placeWord, bankWord, implied float64 // what such a word weighs beside an ordinary one
	sibling, synonym                                  float64 // what a match by stem or by synonym is worth

	covered                           float64 // for the share of the query's words that an operation has
	pairs, whole, likeness, title, id float64 // for the measures of an overlap
	recital                           float64 // for having the very query among its questions

	top, usual, niche, lookup, deprecated float64

	place, code, thing [fits]float64 // by how an operation suits a country or place, an identifier, and another subject
	topic, guess       float64       // the share of that for a subject that is a topic too, and for a guess

	foreign  float64 // for one country's operation when no country is named
	unnamed  float64 // for a required subject of which the query has none
	timely   float64 // for having an input for the stated period
	paired   float64 // for taking two parties when two are named
	complete float64 // for needing no further input
	heeds    float64 // for leaving nothing stated unused
	freeText float64 // for words that go into a search parameter
}

func tuned() weights {
	return weights{
		field:      [fields]float64{inSummary: 1.2, inKeyword: 1.2, inQuestion: 0.75, inValue: 0.6, inID: 0.5, inInstitution: 1, inDescription: 0.25},
		lengthNorm: 0.3, rarest: 0.001,

		filler: 0.35, subjectWord: 0.15, placeWord: 0.6, bankWord: 0.4, implied: 0.45,
		sibling: 0.7, synonym: 0.75,

		covered: 0.35, pairs: 0.2, whole: 0.26, likeness: 0.4, title: 0.1, id: 0.15, recital: 0.15,

		top: 0.21, usual: 0.1, niche: -0.15, lookup: -0.18, deprecated: -0.3,

		place: [fits]float64{conflicts: -0.9, ignores: -0.3, named: 0.15, among: 0.16, takes: 0.38, dedicated: 0.49},
		code:  [fits]float64{conflicts: -0.7, ignores: -0.4, asText: -0.1, named: 0.1, takes: 0.7},
		thing: [fits]float64{conflicts: -0.7, ignores: -0.3, asText: 0.15, named: 0.15, among: 0.2, takes: 0.5, dedicated: 0.42},
		topic: 0.35, guess: 0.6,

		foreign: -0.3, unnamed: -0.08, timely: 0.05, paired: 0.2, complete: 0.08, heeds: 0.18, freeText: 0.22,
	}
}

func (w *weights) priorOf(op *model.Operation) float64 {
	switch {
	case op.Deprecated:
		return w.deprecated
	case op.Weight == model.Top:
		return w.top
	case op.Weight == model.Usual:
		return w.usual
	case op.Weight == model.Niche:
		return w.niche
	case op.Weight == model.Lookup:
		return w.lookup
	}
	return 0
}
