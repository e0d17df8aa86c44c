package search

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite testdata/golden.txt")

// TestRecordRankings writes the first hits and the request for each dev query, so that a change shows as a diff.
func TestRecordRankings(t *testing.T) {
	if !*update {
		t.Skip("pass -update to record")
	}
	var text strings.Builder
	for _, l := range querySet(t, "dev") {
		fmt.Fprintf(&text, "%s\n\thits: %s\n", l.Query, strings.Join(found(l.Query, 3), " "))
		if plan := api.Plan(Question{Text: l.Query, Now: now}); sends(plan) {
			fmt.Fprintf(&text, "\tsend: %s\n", request(plan))
		}
	}
	if err := os.WriteFile("testdata/golden.txt", []byte(text.String()), 0o644); err != nil {
		t.Fatal(err)
	}
}
