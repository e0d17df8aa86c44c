package shape

import (
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

// truncated is meta.truncated.
type truncated struct {
	Reason        string    `json:"reason"`
	Largest       listCut   `json:",embed"`
	Skipped       *skipped  `json:"skipped_record,omitzero"`
	OriginalChars int       `json:"original_chars"`
	KeptChars     int       `json:"kept_chars"`
	CapChars      int       `json:"cap_chars"`
	RetryHint     string    `json:"retry_hint"`
	Lists         []listCut `json:"lists,omitzero"`
}

// A listCut says which records of one list are shown.
type listCut struct {
	Path          string           `json:"path"`
	OriginalCount int              `json:"original_count"`
	KeptCount     int              `json:"kept_count"`
	Order         string           `json:"order"`
	KeptEnd       string           `json:"kept_end"`
	KeptRange     []jsontext.Value `json:"kept_range,omitzero"`
	// Only later pages have these two.
	KeptOffset     *int `json:"kept_offset,omitzero"`
	RemainingCount *int `json:"remaining_count,omitzero"`
}

func (p *part) report() listCut {
	lo, hi := p.window()
	cut := listCut{Path: p.path, OriginalCount: p.count(), KeptCount: hi - lo, Order: p.order.direction, KeptEnd: p.order.keptEnd}
	if p.order.dateKey != "" && lo < hi {
		cut.KeptRange = []jsontext.Value{p.date(lo), p.date(hi - 1)}
	}
	if p.from > 0 {
		cut.KeptEnd, cut.KeptOffset, cut.RemainingCount = keptPage, new(lo), new(p.count()-p.to)
	}
	return cut
}

// render writes the result with the records now chosen into text, and returns its size.
func (c *cutter) render(keptChars int) int {
	report := truncated{
		Reason: "exceeds_response_size_cap", Largest: c.largestCut().report(), Skipped: c.skipped,
		OriginalChars: c.original, KeptChars: keptChars, CapChars: c.Cap,
	}
	if cut := c.cutParts(); len(cut) > 1 {
		for _, p := range slices.Backward(cut) {
			report.Lists = append(report.Lists, p.report())
		}
	}
	report.RetryHint = c.hint(&report)
	if c.paged == nil {
		report.Largest.KeptRange = nil // the hint has it
	}

	own := append(slices.Clip(c.own), rawjson.Member{Name: "truncated", Value: rawjson.Marshal(&report)})
	if c.Cursor != nil {
		// The name is claimed on the last page too, where the API's own cursor would pass for ours.
		next := rawjson.Member{Name: "next_cursor"}
		if page := c.nextPage(); page != 0 {
			next.Value = rawjson.Marshal(c.Cursor(page))
		}
		own = append(own, next)
	}
	c.text = c.write(c.text[:0], own)
	return rawjson.Chars(c.text)
}
