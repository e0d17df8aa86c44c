package shape

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/sugra-go/sugra-api-mcp/server/internal/fault"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

const (
	maxFields         = 32 // a fieldSet has as many bits
	maxPathChars      = 256
	maxPathParts      = 16
	maxProjectedRows  = 100_000
	maxProjectedChars = 2_000_000
)

// CheckFields refuses fields that are past the limits, before a request is spent on them.
func CheckFields(fields []string) error {
	if len(fields) > maxFields {
		return projectionTooLarge("fields", maxFields, len(fields), nil).
			Hintf("Name at most %d fields, or leave fields out to get every key.", maxFields)
	}
	for i, field := range fields {
		if chars := utf8.RuneCountInString(field); chars > maxPathChars {
			return projectionTooLarge("path_chars", maxPathChars, chars, new(i)).
				Hintf("fields[%d] is over %d characters. Give one key or dotted path in each entry.", i, maxPathChars)
		}
		if parts := strings.Count(field, ".") + 1; parts > maxPathParts {
			return projectionTooLarge("path_parts", maxPathParts, parts, new(i)).
				Hintf("fields[%d] has over %d parts. Name an object higher up: it is kept whole.", i, maxPathParts)
		}
	}
	return nil
}

func projectionTooLarge(kind string, limit, actual int, fieldIndex *int) *fault.Fault {
	return fault.New("projection_too_large").
		With("limit_kind", kind).With("limit", limit).With("actual", actual).With("field_index", fieldIndex)
}

// tooMuchToProject is the refusal of a reply that has already cost its request.
func (d *draft) tooMuchToProject(kind string, limit, actual int) error {
	ways := []string{"leave fields out"}
	if _, lists := d.findRecords(); len(lists) > 0 {
		ways = append(ways, "set a limit, which applies before fields")
	}
	return projectionTooLarge(kind, limit, actual, nil).
		Hintf("The reply is too large to apply fields to. Call again and %s.", either(append(ways, d.Levers.narrowing()...)))
}

// tooSlow is the refusal when shaping ran out of time.
func (d *draft) tooSlow(size int) error {
	if len(d.Fields) == 0 {
		return d.tooLarge(size, tookTooLong)
	}
	return d.tooMuchToProject("shaping_ms", int(d.watch.allowed.Milliseconds()), int(time.Since(d.watch.started).Milliseconds()))
}

// project applies fields to the payload if they name anything in it, and else to each of its records.
func (d *draft) project(recordsPath string, lists []*list, report *shaped) error {
	if chars := d.root.size(rawjson.Chars); chars > maxProjectedChars {
		return d.tooMuchToProject("raw_chars", maxProjectedChars, chars)
	}
	payload, enveloped := d.payload()
	p := projection{draft: d, keepsMeta: !enveloped}
	all := selector{active: fieldSet(1)<<len(d.Fields) - 1}
	var records *list
	if len(lists) == 1 && recordsPath != subSeriesPath {
		records = lists[0]
	}

	if isObject(payload.text) {
		if projected, _ := p.node(payload, all); p.matched != 0 {
			*payload = projected
		}
	}
	if p.matched == 0 && records != nil && p.rows <= maxProjectedRows {
		report.RecordsPath, p.rows = &recordsPath, 0
		if projected, matched := p.list(records, all); matched {
			*records = *projected
		}
	}
	if p.rows > maxProjectedRows {
		return d.tooMuchToProject("rows", maxProjectedRows, p.rows)
	}

	for i, field := range d.Fields {
		if p.matched&(1<<i) != 0 {
			report.FieldsApplied = append(report.FieldsApplied, field)
		} else {
			report.FieldsUnmatched = append(report.FieldsUnmatched, field)
		}
	}
	if p.matched == 0 {
		report.FieldsAvailable = availableFields(payload, records, d.Cap/8)
	}
	return nil
}

// availableFields lists the keys of the first records and of the payload. It ends in "..." if room ran out.
func availableFields(payload *node, records *list, room int) []string {
	const sampled = 100
	var objects [][]byte
	for i := 0; records != nil && i < min(records.count(), sampled); i++ {
		objects = append(objects, records.sent.at(i))
	}
	names := []string{}
	for _, object := range append(objects, payload.text) {
		for key := range members(object) {
			name := string(unquote(key))
			if name == "meta" || name == "_meta" || slices.Contains(names, name) {
				continue
			}
			if room -= rawjson.Chars(key) + 1; room < 0 {
				return append(names, "...")
			}
			names = append(names, name)
		}
	}
	return names
}
