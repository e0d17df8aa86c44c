package search

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

// fillNumbers reads an amount, a count, and a code that looks like the example of a required input.
func (f *filler) fillNumbers() {
	amount := f.input(model.KindAmount)
	for i := range f.mentions {
		m := &f.mentions[i]
		number := m.Class() == entity.Number
		switch {
		case number && f.set(amount, m.words, m.Subjects[0].Name):
		case m.words&f.used != 0:
		case number && f.isCount(m):
			f.set(f.input(model.KindCount), m.words, m.Subjects[0].Name)
		case number && f.set(f.threshold(m), m.words|f.comparison(m), m.Subjects[0].Name):
		case number || m.Class() == entity.Identifier:
			for _, p := range f.doc.inputs {
				if p.Required && p.Kind == "" && len(m.Text) >= 4 && f.isCode(p, m) && f.set(p, m.words, m.Text) {
					break
				}
			}
		}
	}
	if amount != nil && amount.Required && f.used != 0 && f.count(entity.Number) == 0 {
		f.set(amount, 0, "1") // the plain rate
	}
}

// comparison is the words before a number that make it a bound, as in "above magnitude 6".
func (q *query) comparison(m *mention) (set wordSet) {
	for i := max(m.From-3, 0); i < m.From; i++ {
		if q.is(i, "above", "over", "least", "exceeding", "greater", "stronger", "below", "under", "less") {
			set |= 1 << i
		}
	}
	return set
}

// threshold returns the input, such as min_magnitude, that a bound and the word beside it name, or nil.
func (f *filler) threshold(m *mention) *model.Param {
	prefix := "min"
	if at := bits.TrailingZeros64(uint64(f.comparison(m))); f.is(at, "below", "under", "less") {
		prefix = "max"
	} else if at >= m.From && !strings.HasPrefix(f.text[f.words[m.To-1].End:], "+") {
		return nil
	}
	for _, p := range f.doc.inputs {
		if name, ok := strings.CutPrefix(p.Name, prefix); ok && p.Measures != nil {
			name = strings.TrimPrefix(name, "_")
			if len(name) > 2 && slices.ContainsFunc([]int{m.From - 2, m.From - 1, m.To}, func(i int) bool { return strings.HasPrefix(f.key(i), name) }) {
				return p
			}
		}
	}
	return nil
}

func (q *query) isCount(m *mention) bool {
	return q.is(m.From-1, "top", "last", "latest", "first", "newest") || q.is(m.To, "most", "latest") || strings.HasSuffix(q.key(m.To), "est")
}

// isCode reports whether a code is for an input: it looks like the example, or follows the input's name or its type.
func (f *filler) isCode(p *model.Param, m *mention) bool {
	before := f.key(m.From - 1)
	typed := m.From > 0 && f.used.has(m.From-1) && f.mentionAt(m.From-1) == nil
	return alike(unquote(p.Example), m.Text) || p.Values == nil && (before == p.Name || typed || len(m.Text) > 25 && strings.HasSuffix(p.Name, "address"))
}

// alike reports whether two codes have one length and their digits in the same places.
func alike(example, code string) bool {
	if len(example) != len(code) {
		return false
	}
	for i := range len(code) {
		if words.IsDigits(example[i:i+1]) != words.IsDigits(code[i:i+1]) {
			return false
		}
	}
	return true
}
