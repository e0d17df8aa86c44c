package shape

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

// hint says what was kept and how to get the rest, the free way first.
func (c *cutter) hint(report *truncated) string {
	sentences := []string{describeCut(&report.Largest)}
	if c.skipped != nil {
		sentences = append(sentences, c.describeSkip())
	}
	if len(report.Lists) > 0 {
		sentences = append(sentences, "Other lists were cut too (see lists).")
	}
	paging := c.nextPage() != 0
	if paging {
		sentences = append(sentences, "For the next page, repeat this call with cursor set to meta.next_cursor: that costs no request.")
	}
	if c.paged != nil {
		if !paging {
			sentences = append(sentences, "This is the last page.")
		}
		return strings.Join(sentences, " ")
	}
	if c.terse && paging {
		return strings.Join(sentences, " ")
	}
	if ways := c.reshaping(); len(ways) > 0 {
		lead := "To reshape, call again: "
		if c.Levers.Uncached {
			lead = "To reshape, spend another request: "
		}
		sentences = append(sentences, lead+strings.Join(ways, "; ")+".")
	}
	if ways := c.Levers.narrowing(); len(ways) > 0 {
		sentences = append(sentences, "At the cost of another request, "+either(ways)+".")
	}
	return strings.Join(sentences, " ")
}

func describeCut(cut *listCut) string {
	var text string
	switch path := clip(cut.Path); cut.KeptEnd {
	case keptPage:
		text = fmt.Sprintf("This page holds %d of the %d records of %s", cut.KeptCount, cut.OriginalCount, path)
	case keptNearest:
		text = fmt.Sprintf("Kept the %d of %d records of %s nearest today", cut.KeptCount, cut.OriginalCount, path)
	default:
		text = fmt.Sprintf("Kept the %s %d of %d records of %s", cut.KeptEnd, cut.KeptCount, cut.OriginalCount, path)
	}
	if dates := cut.KeptRange; dates != nil {
		text += " (" + strings.Trim(string(dates[0]), `"`) + " to " + strings.Trim(string(dates[1]), `"`) + ")"
	}
	return text + "."
}

func (c *cutter) describeSkip() string {
	text := fmt.Sprintf("The record at index %d is too large for any page (%d characters) and was skipped", c.skipped.Index, c.skipped.Chars)
	if c.Levers.Shaping {
		text += "; a new call with fewer fields may show it"
	}
	return text + "."
}

// reshaping returns the tool's own arguments that would help.
func (c *cutter) reshaping() (ways []string) {
	p := c.largestCut()
	if !c.Levers.Shaping {
		return nil
	}
	if !c.Table && p.looksTabular() {
		ways = append(ways, `format: "table" fits more records`)
	}
	if c.terse {
		return ways
	}
	if c.offersFields() {
		ways = append(ways, c.projecting(p)...)
	}
	if p.isRecords {
		ways = append(ways, "limit takes fewer records")
	}
	return ways
}

// offersFields says whether the tool has fields, and the reply is small enough for it.
func (c *cutter) offersFields() bool {
	chars, rows := c.original, 0
	for _, p := range c.parts {
		chars += len(p.records.all()) - len(p.written.all()) // what a table saved
		rows += p.count()
	}
	return c.Levers.Shaping && (len(c.Fields) > 0 || (chars <= maxProjectedChars && rows <= maxProjectedRows))
}

// projecting returns uses of fields that would help when p is the largest list cut.
func (c *cutter) projecting(p *part) (ways []string) {
	if example := c.recordFields(p); len(example) > 2 && len(c.Fields) == 0 {
		ways = append(ways, "fields keeps only the keys you need, as in "+fieldsArgument(example[:2]))
	}
	var whole, cut []string
	for _, other := range slices.Backward(c.parts) {
		switch name := c.fieldName(other); {
		case other == p || !isField(name):
		case other.isCut():
			cut = append(cut, name)
		case isObject(other.records.at(0)):
			whole = append(whole, name)
		}
	}
	if len(cut) > 0 {
		ways = append(ways, fieldsArgument(cut[:1])+" gives that list all the room")
	}
	if len(whole) > 0 {
		ways = append(ways, fieldsArgument(whole[:min(len(whole), 4)])+" returns only what is whole")
	}
	return ways
}

// fieldName returns the entry of fields that names a list; "" for data itself.
func (c *cutter) fieldName(p *part) string {
	if _, enveloped := c.payload(); enveloped {
		return strings.TrimPrefix(strings.TrimPrefix(p.path, "data"), ".")
	}
	return p.path
}

// recordPrefix returns what an entry of fields needs before a key of p's records.
// A bare key works in the records list, unless data has a key of that name as well.
func (c *cutter) recordPrefix(p *part) string {
	name := c.fieldName(p)
	if name == "" {
		return ""
	}
	payload, _ := c.payload()
	bare := p.isRecords && !strings.Contains(name, ".") && len(c.Fields) == 0 // fields may have hidden keys of data
	for key := range members(p.records.at(p.index(0))) {
		if bare = bare && !c.watch.expired() && payload.child(string(unquote(key))) == nil; !bare {
			return name + "."
		}
	}
	return ""
}

// recordFields returns entries of fields for the first three keys of p's records.
func (c *cutter) recordFields(p *part) (fields []string) {
	prefix := c.recordPrefix(p)
	for key := range members(p.records.at(p.index(0))) {
		if field := prefix + string(unquote(key)); isField(field) {
			if fields = append(fields, field); len(fields) == 3 {
				break
			}
		}
	}
	return fields
}

// narrowing returns the operation's parameters that make the API send less.
func (l Levers) narrowing() (ways []string) {
	if len(l.Window) > 0 {
		ways = append(ways, "narrow or move the dates with "+strings.Join(l.Window, ", "))
	}
	if len(l.Count) > 0 {
		ways = append(ways, "lower "+strings.Join(l.Count, " or "))
	}
	if len(l.Offset) > 0 {
		ways = append(ways, "page with "+strings.Join(l.Offset, " or "))
	}
	return ways
}

func either(ways []string) string { return strings.Join(ways, ", or ") }

func fieldsArgument(fields []string) string { return "fields=" + string(rawjson.Marshal(fields)) }

// maxQuotedBytes bounds a key or path of the reply that a hint repeats.
const maxQuotedBytes = 64

// isField says whether a hint can offer name as an entry of fields.
func isField(name string) bool {
	return name != "" && len(name) <= maxQuotedBytes && strings.Count(name, ".") < maxPathParts
}

func clip(path string) string {
	if len(path) <= maxQuotedBytes {
		return path
	}
	return strings.ToValidUTF8(path[:maxQuotedBytes], "") + "..."
}
