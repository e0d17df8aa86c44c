package shape

import (
	"bytes"
	"runtime"
	"testing"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

const barsPerMB = 8600

// ratio runs two jobs in turn and compares their fastest runs, which other load on the machine disturbs least.
func ratio(b *testing.B, job, baseline func()) float64 {
	b.Helper()
	best := [2]time.Duration{time.Hour, time.Hour}
	for b.Loop() {
		for i, run := range []func(){job, baseline} {
			start := time.Now()
			run()
			best[i] = min(best[i], time.Since(start))
		}
	}
	b.ReportMetric(float64(best[0]), "ns/op")
	return float64(best[0]) / float64(best[1])
}

func allocated(job func()) (size, count float64) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	job()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc), float64(after.Mallocs - before.Mallocs)
}

func replying(b *testing.B, body []byte, o Options) func() {
	b.Helper()
	o.Meta, o.Today, o.Cursor, o.Levers.Shaping = quota(), today(), cursor, true
	return func() {
		if _, err := Reply(b.Context(), body, o); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkReply reports x-validation: the cost against one jsontext validation pass. At 2 MB the target is 3.
func BenchmarkReply(b *testing.B) {
	large := history(2 * barsPerMB)
	indented := jsontext.Value(large)
	if err := indented.Indent(); err != nil {
		b.Fatal(err)
	}
	fields := []string{"date", "close"}
	for _, bench := range []struct {
		name, body string
		options    Options
	}{
		{"300B", history(1), Options{}},
		{"17KB", history(145), Options{}},
		{"300KB/bars", history(barsPerMB * 3 / 10), Options{}},
		{"300KB/forecast", weather(), Options{Forecast: true}},
		{"2MB/cut", large, Options{}},
		{"2MB/limit", large, Options{Limit: new(100)}},
		{"2MB/fields", large, Options{Fields: fields}},
		{"2MB/table", large, Options{Table: true}},
		{"2MB/fields+table", large, Options{Fields: fields, Table: true}},
		{"2MB/indented", string(indented), Options{}},
	} {
		b.Run(bench.name, func(b *testing.B) {
			body := []byte(bench.body)
			job := replying(b, body, bench.options)
			decoder := jsontext.NewDecoder(new(bytes.Buffer))
			b.ReportMetric(ratio(b, job, func() {
				decoder.Reset(bytes.NewBuffer(body), rawjson.Lenient)
				if _, err := decoder.ReadValue(); err != nil {
					b.Fatal(err)
				}
			}), "x-validation")
			size, count := allocated(job)
			b.ReportMetric(size, "B/reply")
			b.ReportMetric(count, "allocs/reply")
		})
	}
}

// BenchmarkGrowth reports the cost of a 20 MB reply against a 2 MB one. The target is 12, in time and in memory.
func BenchmarkGrowth(b *testing.B) {
	small, large := []byte(history(2*barsPerMB)), []byte(history(20*barsPerMB))
	for _, bench := range []struct {
		name    string
		options Options
	}{{"cut", Options{}}, {"table", Options{Table: true}}} {
		b.Run(bench.name, func(b *testing.B) {
			job, baseline := replying(b, large, bench.options), replying(b, small, bench.options)
			const factor = 10 // runs of equal length meet equal noise
			b.ReportMetric(factor*ratio(b, job, func() {
				for range factor {
					baseline()
				}
			}), "x-time")
			largeSize, _ := allocated(job)
			smallSize, _ := allocated(baseline)
			b.ReportMetric(largeSize/smallSize, "x-memory")
		})
	}
}
