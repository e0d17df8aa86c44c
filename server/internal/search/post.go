package search

import (
	"math"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// countTerms gives each term its rarity, and room for its postings.
func (x *index) countTerms() {
	type counter struct{ docs, last int32 }
	byTerm, byFamily := make([]counter, len(x.terms)), make([]counter, len(x.terms))
	for i := range x.docs {
		for _, id := range x.docs[i].text {
			for _, c := range []*counter{&byTerm[id], &byFamily[x.terms[id].family]} {
				if c.last != int32(i+1) {
					*c = counter{c.docs + 1, int32(i + 1)}
				}
			}
		}
	}
	var total int32
	for id := range x.terms {
		t := &x.terms[id]
		t.from, t.to, total = total, total, total+byTerm[id].docs
		t.rarity = float32(x.rarityOf(int(byFamily[t.family].docs)))
	}
	x.postings = make([]posting, total)
}

// post turns the docs' texts into postings, by BM25F: fields add up by weight, and the sum saturates.
func (x *index) post() {
	length := 0
	for i := range x.docs {
		length += len(x.docs[i].text)
	}
	sums, valued := make([]float32, len(x.terms)), make([]float32, len(x.terms))
	for i := range x.docs {
		d := &x.docs[i]
		own := 0
		for _, p := range d.phrases {
			weight := x.field[p.field]
			if p.field == inKeyword || p.field == inValue {
				weight /= math.Sqrt(float64(p.to - p.from))
			}
			for _, id := range d.terms(p) {
				if p.field == inValue { // many values share a word without making it more telling
					valued[id] = max(valued[id], float32(weight))
				} else {
					sums[id], own = sums[id]+float32(weight), own+1
				}
			}
		}
		norm := 1 - x.lengthNorm + x.lengthNorm*float64(own*len(x.docs))/float64(length)
		for _, id := range d.text {
			if t, sum := &x.terms[id], float64(sums[id])/norm+float64(valued[id]); sum > 0 && t.role != words.Stop {
				x.postings[t.to] = posting(i<<8 | max(1, int(255*sum/(sum+1))))
				t.to++
			}
			sums[id], valued[id] = 0, 0
		}
	}
}
