// Package search finds the operation that answers a question, and reads its inputs from the question.
package search

import (
	"time"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

// An Index searches one catalog. It is safe for concurrent use.
type Index struct{ catalog *model.Catalog }

// New costs nothing: the index is built at its first use.
func New(catalog *model.Catalog) *Index { return &Index{catalog} }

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
func (ix *Index) Search(q Query) (hits []Hit, total int) { return nil, 0 }

// A Question is what fetch_data was given.
type Question struct {
	Text    string
	Params  rawjson.Object // as sent: names may be in another case, values of any type
	HasBody bool
	Now     time.Time
}

// A Plan is what fetch_data should do.
type Plan struct {
	Hits     []Hit            // the best three; none when nothing matches
	Selected *model.Operation // nil when there are no hits
	ByParams bool             // the given parameters chose it over the top hit
	Params   rawjson.Object   // parameters read from the question, never one that was given
	Body     rawjson.Object   // likewise the body of a POST that was given none
	Needs    []string         // required inputs that are neither given nor read
	Doubt    string           // why nothing should be sent, as a sentence for the agent; empty when sure
}

// Plan chooses an operation and fills its inputs.
func (ix *Index) Plan(q Question) Plan { return Plan{} }
