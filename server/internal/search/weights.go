package search

import "github.com/sugra-go/sugra-api-mcp/openapi/model"

// weights are the numbers of the ranking. The best match of words is worth 1, and the others are measured against it.
type weights struct {
	field      [fields]float64 // what one occurrence of a word adds, before saturation
	lengthNorm float64         // BM25's b
	rarest     float64         // the share of operations below which a word counts as no rarer

	filler, subjectWord, bankWord, implied float64 // what such a word weighs beside an ordinary one
	sibling, synonym                       float64 // what a match by stem or by synonym is worth

	covered, pairs, whole, likeness float64 // the measures of phrases.go

	top, usual, niche, lookup, deprecated float64

	place, thing [fits]float64 // by how an operation suits a country or place, and any other subject
	topic, guess float64       // the share of that for a subject that is a topic too, and for a guess
	foreign      float64       // for one country's operation when no country is named
	unnamed      float64       // for a required subject of which the query has none
	complete     float64       // for needing no further input
	heeds        float64       // for leaving nothing stated unused
	freeText     float64       // for words that go into a search parameter
}

func tuned() weights {
	return weights{
		field:      [fields]float64{inSummary: 1.2, inKeyword: 1.2, inQuestion: 0.5, inValue: 1, inID: 0.5, inInstitution: 1, inDescription: 0.25},
		lengthNorm: 0.3, rarest: 0.002,
		filler: 0.25, subjectWord: 0.15, bankWord: 0.4, implied: 0.4,
		sibling: 0.75, synonym: 0.7,
		covered: 0.3, pairs: 0.15, whole: 0.2, likeness: 0.3,
		top: 0.18, usual: 0.1, niche: -0.12, lookup: -0.15, deprecated: -0.25,
		place: [fits]float64{conflicts: -0.9, ignores: -0.25, asText: 0, near: 0, named: 0.15, among: 0.2, takes: 0.35, dedicated: 0.4},
		thing: [fits]float64{conflicts: -0.7, ignores: -0.25, asText: 0.1, near: 0, named: 0.15, among: 0.2, takes: 0.45, dedicated: 0.4},
		topic: 0.3, guess: 0.6, foreign: -0.25, unnamed: -0.08, complete: 0.08, heeds: 0.12, freeText: 0.2,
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
