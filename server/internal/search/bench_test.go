package search

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// enlarged repeats every operation under new ids.
func enlarged(times int) *model.Catalog {
	big := &model.Catalog{}
	for i := range times {
		for _, op := range catalog.API.Operations {
			again := *op
			again.ID = fmt.Sprint(op.ID, "_", i)
			big.Operations = append(big.Operations, &again)
		}
	}
	slices.SortFunc(big.Operations, func(a, b *model.Operation) int { return cmp.Compare(a.ID, b.ID) })
	return big
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func BenchmarkBuild(b *testing.B) {
	b.ReportAllocs()
	before := liveBytes()
	var built *index
	for b.Loop() {
		built = build(&catalog.API, tuned())
	}
	b.ReportMetric((liveBytes()-before)/1e6, "MB-retained")
	runtime.KeepAlive(built)
}

func BenchmarkSearch(b *testing.B) {
	set := querySet(b, "dev")
	api.built()
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		api.Search(Query{Text: set[i%len(set)].Query, Limit: 10, Now: now})
	}
}

func BenchmarkPlan(b *testing.B) {
	set := querySet(b, "dev")
	api.built()
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		api.Plan(Question{Text: set[i%len(set)].Query, Now: now})
	}
}

// BenchmarkTenfold fails if ten times the catalog costs over twelve times as much, to build or to search.
func BenchmarkTenfold(b *testing.B) {
	set, catalogs := querySet(b, "dev"), [2]*model.Catalog{enlarged(1), enlarged(10)}
	var building, searching [2]time.Duration
	for b.Loop() {
		for i, c := range catalogs {
			ix, start := New(c), time.Now()
			ix.built()
			building[i], start = building[i]+time.Since(start), time.Now()
			for _, l := range set {
				ix.Search(Query{Text: l.Query, Limit: 10, Now: now})
			}
			searching[i] += time.Since(start)
		}
	}
	build, search := float64(building[1])/float64(building[0]), float64(searching[1])/float64(searching[0])
	b.ReportMetric(build, "x-build")
	b.ReportMetric(search, "x-search")
	if build > 12 || search > 12 {
		b.Errorf("ten times the catalog costs %.1fx to build and %.1fx to search, want at most 12x", build, search)
	}
}
