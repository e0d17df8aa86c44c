// Package search finds the operation that answers a question, and reads its inputs from the question.
// docs/search.md explains the method.
package search

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

// An Index searches one catalog. It is safe for concurrent use.
type Index struct{ built func() *index }

// New costs nothing: the index is built at its first use.
func New(catalog *model.Catalog) *Index {
	return &Index{sync.OnceValue(func() *index { return build(catalog, tuned()) })}
}

// A Query is a search.
type Query struct {
	Text  string                      // when blank, the operations that Keep accepts are browsed, the usual ones first
	Keep  func(*model.Operation) bool // nil keeps all
	Limit int
	Now   time.Time // what "last year" counts from
}

// A Hit is an operation that may answer a query.
type Hit struct {
	Operation *model.Operation
	Score     float64
	Why       []string
	Params    rawjson.Object // path and query parameters read from the query
}

// Search returns the best hits, and how many operations matched.
func (ix *Index) Search(q Query) (hits []Hit, total int) {
	if q.Keep == nil {
		q.Keep = keepAll
	}
	if strings.TrimSpace(q.Text) == "" {
		return ix.built().browse(q.Keep, q.Limit)
	}
	read := ix.built().read(q.Text, q.Now)
	defer read.release()
	ranked := read.rank(q.Keep)
	return read.hits(ranked, q.Limit), len(ranked)
}

func keepAll(*model.Operation) bool { return true }

func (x *index) browse(keep func(*model.Operation) bool, limit int) (hits []Hit, total int) {
	var kept []*doc
	for i := range x.docs {
		if keep(x.docs[i].Operation) {
			kept = append(kept, &x.docs[i])
		}
	}
	slices.SortStableFunc(kept, func(a, b *doc) int { return cmp.Compare(b.prior, a.prior) })
	for _, d := range kept[:max(0, min(limit, len(kept)))] {
		hits = append(hits, Hit{Operation: d.Operation, Why: []string{"passes the filter"}})
	}
	return hits, len(kept)
}

func (q *query) hits(ranked []candidate, limit int) []Hit {
	hits := slices.Grow([]Hit(nil), max(0, min(limit, len(ranked))))
	for i := range max(0, min(limit, len(ranked))) {
		c := &ranked[i]
		q.examine(c)
		params, _ := c.call.json()
		hits = append(hits, Hit{c.Operation, 10 * c.score, q.why(c), params})
	}
	return hits
}

// why names the words and subjects that a hit answers to.
func (q *query) why(c *candidate) []string {
	var matched, why []string
	for i, w := range q.words {
		if w.weight > 0 && !w.subject && q.match(i, c.doc) > 0 && !slices.Contains(matched, w.Key) {
			matched = append(matched, w.Key)
		}
	}
	if matched != nil {
		why = append(why, "matches "+strings.Join(matched[:min(len(matched), 6)], ", "))
	}
	for i := range q.mentions {
		if m := &q.mentions[i]; m.counts() && len(why) < 4 {
			switch how := q.fit(m, c.doc); {
			case c.call.used&m.words != 0:
				why = append(why, "takes "+m.brief())
			case how >= among:
				why = append(why, "covers "+m.brief())
			case how <= ignores && m.subject:
				why = append(why, "not for "+m.brief())
			}
		}
	}
	if c.Deprecated {
		why = append(why, "deprecated")
	}
	if why == nil {
		why = []string{"related"}
	}
	return why
}
