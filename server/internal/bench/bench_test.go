//go:build bench

// Package bench measures the built binary beside a bare go-sdk server, on Linux. It reports, and fails only on a
// failed call. docs/performance.md has the method and the figures.
package bench

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"text/tabwriter"
	"time"
)

const (
	initialized = `{"jsonrpc":"2.0","method":"notifications/initialized"}`
	listTools   = `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`
)

func initialize(client string) string {
	return `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"` + client + `","version":"1"}}}`
}

func call(tool, arguments string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":%q,"arguments":%s}}`, tool, arguments)
}

// The symbol is the size of the reply that is wanted.
func productCall(size int) string {
	return call("call_endpoint", fmt.Sprintf(`{"operation_id":"quotes_symbol_historical","params":{"symbol":"%d"}}`, size))
}

func baselineCall(size int) string {
	return call("get", fmt.Sprintf(`{"path":"/api/v2/quotes/%d/historical"}`, size))
}

func bars(size int) string {
	var text strings.Builder
	text.WriteString(`{"meta":{"source":"bench","data_time":"2026-01-01T00:00:00Z"},"data":{"symbol":"X","data":[`)
	for i := 0; text.Len() < size-60; i++ {
		fmt.Fprintf(&text, `{"date":%q,"open":101.25,"high":103.50,"low":99.75,"close":102.10,"adj_close":102.10,"volume":%d},`,
			time.Date(2010, 1, 1+i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly), 48_000_000+i)
	}
	return strings.TrimSuffix(text.String(), ",") + "]}}"
}

func fixedAPI(t *testing.T) string {
	replies := map[string]string{"300": bars(300), "17000": bars(17_000), "300000": bars(300_000)}
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		reply := replies[strings.Split(req.URL.Path, "/")[4]]
		w.Header().Set("Content-Length", strconv.Itoa(len(reply)))
		w.Header().Set("X-RateLimit-Limit", "50")
		w.Header().Set("X-RateLimit-Remaining", "41")
		w.Header().Set("X-RateLimit-Reset", "2030-01-01T00:00:00Z")
		_, _ = io.WriteString(w, reply)
	}))
	t.Cleanup(api.Close)
	return api.URL
}

func TestAgainstBaseline(t *testing.T) {
	api := fixedAPI(t)
	product, baseline := build(t, "../../../cmd/sugra-api-mcp", api), build(t, "./baseline", api)
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	defer table.Flush()
	fmt.Fprintln(table, "MEASURE\tPRODUCT\tAGAINST\tRATIO\tTARGET")

	// compare takes the two in turn, so that a busy machine slows both, and reports medians.
	compare := func(measure string, target float64, rounds int, ours, theirs func() float64) {
		var a, b []float64
		for range rounds {
			a, b = append(a, ours()), append(b, theirs())
		}
		slices.Sort(a)
		slices.Sort(b)
		fmt.Fprintf(table, "%s\t%.1f\t%.1f\t%.2f\t%.2f\n", measure, a[rounds/2], b[rounds/2], a[rounds/2]/b[rounds/2], target)
	}
	start := func(p program, client string) func() float64 {
		return func() float64 { ms, _ := p.session(initialize(client), initialized, listTools); return ms }
	}
	peak := func(p program, calls ...string) func() float64 {
		return func() float64 {
			_, mib := p.session(append([]string{initialize("bench"), initialized, listTools}, calls...)...)
			return mib
		}
	}
	var searches []string
	for _, query := range []string{
		"What is the inflation rate in Canada?", "NVIDIA price today", "G7 inflation and policy rates", "convert 100 dollars to yen",
		"LEI of Siemens", "Red Sea shipping", "latest financial news", "crude oil prcies",
	} {
		searches = append(searches, call("search_endpoints", fmt.Sprintf(`{"query":%q}`, query)))
	}
	compare("start to tools/list, ms", 2, 101, start(product, "bench"), start(baseline, "bench"))
	compare("the same with the typed listing, ms", 2, 101, start(product, "openai-mcp"), start(baseline, "bench"))
	compare("peak memory after a search and a call, MiB", 2.5, 11, peak(product, searches[0], productCall(17_000)), peak(baseline, baselineCall(17_000)))

	ours, theirs := product.serve("--transport", "streamable-http", "--port"), baseline.serve()
	cpu := func(s service, calls int, requests ...string) func() float64 {
		return func() float64 { us, _ := s.load(calls, "bench", requests...); return us }
	}
	perKilobyte := func(calls int, request string) func() float64 {
		return func() float64 { us, size := ours.load(calls, "openai-mcp", request); return us / size * 1000 }
	}
	compare("CPU a call, 300 B, µs", 1.25, 7, cpu(ours, 3000, productCall(300)), cpu(theirs, 3000, baselineCall(300)))
	compare("CPU a call, 17 KB, µs", 1, 7, cpu(ours, 1000, productCall(17_000)), cpu(theirs, 1000, baselineCall(17_000)))
	compare("CPU a call, 300 KB, µs", 0.5, 5, cpu(ours, 300, productCall(300_000)), cpu(theirs, 100, baselineCall(300_000)))
	compare("ChatGPT's tools/list against a 17 KB call, µs a KB", 2, 5, perKilobyte(300, listTools), perKilobyte(600, productCall(17_000)))
	compare("a search against a describe, µs", 3, 5, cpu(ours, 3000, searches...), cpu(ours, 3000, call("describe_endpoint", `{"operation_id":"quotes_symbol_historical"}`)))
}
