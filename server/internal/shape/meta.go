package shape

import (
	"slices"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

const screeningWarning = "Part of this screening reply is not shown, and that part may hold a hit. " +
	"Do not report anyone as clear from this result."

// displaced is put before the name of an API's member that the server needs for one of its own.
const displaced = "api_"

var (
	// screeningFlags survive every step, wherever in a screening reply they stand.
	screeningFlags = []string{"disclaimer", "stale_screening", "list_freshness", "stale", "stale_since"}

	// dataFacts are what a compact result keeps of the API's meta.
	dataFacts = slices.Concat(screeningFlags, []string{
		"count", "currency", "frequency", "granularity", "has_more", "interval", "next_offset", "note", "notes",
		"retry_hint", "total", "truncated", "unit", "units", "warning", "warnings", "attribution", "data_age_days",
		"data_time", "period", "source", "provider", "partial", "fallback_used", "repaired", "cache",
	})

	// requestTraces are dropped from the root of a compact result.
	requestTraces = []string{"request_id", "requestId", "trace_id", "request_url", "elapsed_ms", "quota", "rate_limit"}
	// envelopeTraces are dropped only beside data: in a reply without envelope they may be the data.
	envelopeTraces = []string{"url", "endpoint", "response_time", "response_time_ms", "duration_ms", "latency_ms", "billing"}
)

func isMeta(n *node) bool { return n.is("meta") || n.is("_meta") }

func among(names []string, key []byte) bool { return slices.Contains(names, string(unquote(key))) }

func (d *draft) protects(key []byte) bool { return d.Screening && among(screeningFlags, key) }

// warn notes that something was left out, if this is a screening reply.
func (d *draft) warn() {
	if d.Screening {
		d.own = d.own.With("screening_warning", screeningWarning)
	}
}

// compact leaves only facts about the data outside data.
func (d *draft) compact() {
	_, enveloped := d.payload()
	d.root.members = slices.DeleteFunc(d.root.members, func(m node) bool {
		return among(requestTraces, m.key) || (enveloped && among(envelopeTraces, m.key))
	})
	for i, m := range d.root.members {
		if !isMeta(&m) || !isObject(m.text) {
			continue
		}
		facts := append(make([]byte, 0, len(m.text)), '{')
		for key, value := range members(m.text) {
			if among(dataFacts, key) {
				facts = append(appendKey(facts, key), value...)
			}
		}
		d.root.members[i] = node{key: m.key, text: append(facts, '}')}
	}
}

// write appends the result as it stands, with own merged into meta.
func (d *draft) write(dst []byte, own rawjson.Object) []byte {
	if len(own) == 0 {
		return d.root.write(dst)
	}
	meta := d.root.child("meta")
	dst = append(dst, '{')
	for i := range d.root.members {
		if m := &d.root.members[i]; m == meta {
			dst = appendMeta(appendKey(dst, m.key), m.text, own)
		} else {
			dst = m.write(appendKey(dst, m.key))
		}
	}
	if meta == nil {
		dst = appendMeta(appendName(dst, "meta"), nil, own)
	}
	return append(dst, '}')
}

// appendMeta writes the API's meta and then own, losing nothing of either.
// A member of own without a value only claims its name.
func appendMeta(dst, theirs []byte, own rawjson.Object) []byte {
	dst = append(dst, '{')
	if theirs != nil && !isObject(theirs) && string(theirs) != "null" {
		dst = append(appendName(dst, displaced+"meta"), theirs...)
	}
	for key, value := range members(theirs) {
		name := unquote(key)
		if slices.ContainsFunc(own, func(m rawjson.Member) bool { return m.Name == string(name) }) {
			dst = appendName(dst, displaced+string(name))
		} else {
			dst = appendKey(dst, key)
		}
		dst = append(dst, value...)
	}
	for _, m := range own {
		if m.Value != nil {
			dst = append(appendName(dst, m.Name), m.Value...)
		}
	}
	return append(dst, '}')
}

// rawOmitted is meta.raw_omitted.
type rawOmitted struct {
	Reason      string `json:"reason"`
	MaxRawChars int    `json:"max_raw_chars"` // the room beside the result
	ActualChars int    `json:"actual_chars"`
}

// withRaw returns the whole result with the reply beside it as raw. If that does not fit, it says so in meta.
func (d *draft) withRaw(sent []byte) []byte {
	both := *d
	both.root.members = append(slices.Clone(d.root.members), node{key: []byte(`"raw"`), text: sent})
	for i := range d.root.members {
		if m := &both.root.members[i]; m.is("raw") {
			m.key = []byte(`"` + displaced + `raw"`)
		}
	}
	if text := both.whole(); text != nil {
		return text
	}
	room := 0
	if text := d.whole(); text != nil {
		room = max(0, d.Cap-rawjson.Chars(text)-len(`,"raw":`))
	}
	d.own = d.own.With("raw_omitted", rawOmitted{"exceeds_raw_size_limit", room, rawjson.Chars(sent)})
	return nil
}
