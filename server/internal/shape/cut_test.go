package shape

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestCapCountsEscapes(t *testing.T) {
	for char, chars := range map[string]int{"x": 1, "é": 6, "漢": 6, "😀": 12} {
		text := strings.Repeat(char, 100) + strings.Repeat("x", MaxChars-len(`{"data":""}`)-100*chars)
		succeed(t, `"`+text+`"`, Options{})
		expect(t, refuse(t, `"x`+text+`"`, Options{}, "response_too_large"), "response_chars", "18001", "cap_chars", "18000")
	}
}

func TestCutKeepsTheNewestBars(t *testing.T) {
	body, o := history(15*252), gateway()
	o.Meta = quota()
	result := succeed(t, body, o)
	all, kept := recordsAt(t, []byte(body), "data.data"), recordsAt(t, result, "data.data")
	if !slices.Equal(kept, all[len(all)-len(kept):]) || MaxChars-len(result) > len(all[0]) {
		t.Errorf("kept %d bars in %d characters, from %s", len(kept), len(result), kept[0])
	}
	expect(t, result, "data.symbol", `"AAPL"`, "meta.provider", `"Sugra Finance"`, "meta.quota.limit", "50")
	expect(t, get(result, "meta.truncated"), "reason", `"exceeds_response_size_cap"`, "path", `"data.data"`,
		"original_count", "3780", "kept_count", fmt.Sprint(len(kept)), "order", `"asc"`, "kept_end", `"newest"`,
		"original_chars", fmt.Sprint(len(body)+len(`,"quota":`)+len(o.Meta[0].Value)),
		"kept_chars", fmt.Sprint(len(result)), "cap_chars", "18000", "lists", "")
}

func calendar() string {
	var sections []string
	for i, name := range []string{"earnings", "dividends", "splits", "economic_events"} {
		n := []int{900, 600, 3, 400}[i]
		rows := listOf(n, func(i int) string { return fmt.Sprintf(`{"date":%q,"symbol":"S%d","name":"Name"}`, day(i/50-2), i) })
		sections = append(sections, fmt.Sprintf(`%q:{"count":%d,"rows":%s}`, name, n, rows))
	}
	return `{"data":{` + strings.Join(sections, ",") + `}}`
}

func TestCutSharesTheRoom(t *testing.T) {
	o := Options{Forecast: true, Today: today()}
	forecast := succeed(t, weather(), o)
	expect(t, forecast, "data.daily", string(get([]byte(weather()), "data.daily")), "meta.truncated.kept_end", `"nearest"`)
	expect(t, []byte(recordsAt(t, forecast, "data.hourly")[0]), "time", `"2026-09-28T00:00"`)

	lists := decode[[]listCut](t, get(succeed(t, calendar(), o), "meta.truncated.lists"))
	for i, name := range []string{"earnings", "dividends", "economic_events"} {
		l := lists[i]
		if l.Path != "data."+name+".rows" || l.KeptCount < 100 || string(l.KeptRange[0]) != `"2026-09-28"` || len(lists) != 3 {
			t.Errorf("list %d of %d: %+v", i, len(lists), l)
		}
	}
}

func TestCutWithoutEnvelope(t *testing.T) {
	notes := listOf(50, func(int) string { return filler(20) })
	result := succeed(t, `{"peers":{"v4":`+bars(500)+`},"_meta":{"notes":`+notes+`}}`, Options{Cap: 3000})
	expect(t, result, "meta.truncated.path", `"peers.v4"`, "_meta.notes", notes)
}

func TestHints(t *testing.T) {
	const next = " For the next page, repeat this call with cursor set to meta.next_cursor: that costs no request."
	with := func(change func(*Options)) Options {
		o := gateway()
		change(&o)
		return o
	}
	tests := []struct {
		name, body string
		options    Options
		want       string
	}{
		{
			"gateway", history(1000), with(func(o *Options) { o.Levers.Window = []string{"params.start", "params.end"} }),
			"Kept the newest 149 of 1000 records of data.data (2026-05-03 to 2026-09-28)." + next +
				` To reshape, call again: format: "table" fits more records; fields keeps only the keys you need, as in fields=["date","open"];` +
				` limit takes fewer records. At the cost of another request, narrow or move the dates with params.start, params.end.`,
		},
		{
			"typed", history(1000), Options{Levers: Levers{Count: []string{"last_n"}, Offset: []string{"offset"}}},
			"Kept the newest 151 of 1000 records of data.data (2026-05-01 to 2026-09-28). " +
				"At the cost of another request, lower last_n, or page with offset.",
		},
		{
			"no levers", `{"results":` + listOf(99, func(int) string { return filler(997) }) + `}`, Options{},
			"Kept the first 17 of 99 records of results.",
		},
		{
			"forecast", weather(), with(func(o *Options) { o.Forecast, o.Table = true, true }),
			"Kept the 14 of 384 records of data.hourly nearest today (2026-09-28T00:00 to 2026-09-28T13:00)." + next +
				` To reshape, call again: fields keeps only the keys you need, as in fields=["hourly.time","hourly.temperature"];` +
				` fields=["daily"] returns only what is whole.`,
		},
		{
			"several lists", calendar(), with(func(o *Options) { o.Forecast = true }),
			"Kept the 106 of 900 records of data.earnings.rows nearest today (2026-09-28 to 2026-09-30). " +
				"Other lists were cut too (see lists)." + next + ` To reshape, call again: format: "table" fits more records;` +
				` fields keeps only the keys you need, as in fields=["earnings.rows.date","earnings.rows.symbol"];` +
				` fields=["dividends.rows"] gives that list all the room; fields=["splits.rows"] returns only what is whole.`,
		},
		{
			"too large for fields", history(20_000), with(func(o *Options) { o.Cursor, o.Table = nil, true }),
			"Kept the newest 287 of 20000 records of data.data (2025-12-16 to 2026-09-28). To reshape, call again: limit takes fewer records.",
		},
		{
			"small share", history(1000), with(func(o *Options) { o.Cap, o.Cursor = 1300, nil }),
			`Kept the newest 6 of 1000 records of data.data (2026-09-23 to 2026-09-28). To reshape, call again: format: "table" fits more records.`,
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got := textAt(succeed(t, test.body, test.options), "meta.truncated.retry_hint"); got != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
		})
	}
}

// Each refusal names its cause, and the fields that it suggests do give a result.
func TestRefusals(t *testing.T) {
	pair := func(n int) string { return listOf(2, func(int) string { return `{"id":1,"text":` + filler(n) + `}` }) }
	tests := []struct{ name, body, cause, fields string }{
		{"alone", `{"data":{"items":` + pair(20_000) + `}}`, "One record of data.items alone", `["id"]`},
		{"key of data too", `{"data":{"id":0,"items":` + pair(20_000) + `}}`, "alone", `["items.id"]`},
		{"beside", `{"data":{"about":` + filler(9000) + `,"docs":` + pair(10_000) + `}}`, "beside the rest", `["docs.id"]`},
		{"together", `{"data":{"a":` + pair(10_000) + `,"b":` + pair(9000) + `}}`, "2 lists are too large together", `["b"]`},
		{"outside", `{"data":{"text":` + filler(20_000) + `,"n":1,"rows":` + bars(500) + `}}`, "outside the lists", `["n","rows"]`},
		{"no envelope", `{"text":` + filler(20_000) + `,"n":1,"_meta":{}}`, "outside the lists", `["n"]`},
		{"too deep to cut", `{"data":{"a":{"b":{"c":` + bars(500) + `}}}}`, "outside the lists", ``},
		{"meta", `{"data":{"a":1},"meta":` + filler(20_000) + `}`, "outside the lists", ``},
		{"too large for fields", `{"data":{"n":1,"text":` + filler(maxProjectedChars) + `}}`, "outside the lists", ``},
		{"long key", `{"data":{` + filler(30_000) + `:[1]}}`, "outside the lists", ``},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			o := gateway()
			message := textAt(refuse(t, test.body, o, "response_too_large"), "message")
			_, fields, _ := strings.Cut(message, "fields=")
			fields, _, _ = strings.Cut(fields, " ")
			if !strings.Contains(message, test.cause) || !strings.Contains(message, fmt.Sprint(len(test.body))) || fields != test.fields {
				t.Fatalf("message = %s", message)
			}
			if fields != "" {
				o.Fields = decode[[]string](t, []byte(fields))
				succeed(t, test.body, o)
			}
			if typed := refuse(t, test.body, Options{}, "response_too_large"); strings.Contains(string(typed), "fields") {
				t.Errorf("offers fields to a tool without them: %s", typed)
			}
		})
	}
}

func TestPagingPassesAnOversizedRecord(t *testing.T) {
	body, o := `[1,2,`+filler(20_000)+`,`+filler(17_900)+`,5,`+filler(20_000)+`]`, gateway()
	for _, want := range [][2]string{{`[1,2]`, ``}, {`[]`, `2`}, {`[5]`, `3`}, {`[]`, `5`}} {
		result := succeed(t, body, o)
		expect(t, result, "data", want[0], "meta.truncated.skipped_record.index", want[1])
		if hint := textAt(result, "meta.truncated.retry_hint"); strings.Contains(hint, "too large for any page") != (want[1] != "") {
			t.Errorf("hint = %s", hint)
		}
		o.Page = nextPage(result)
	}
	if o.Page != 0 {
		t.Error("the last page has a cursor")
	}
}

func TestLastPageHidesTheAPIsCursor(t *testing.T) {
	body, o := `{"data":`+bars(200)+`,"meta":{"next_cursor":"theirs"}}`, gateway()
	o.Page = nextPage(succeed(t, body, o))
	expect(t, succeed(t, body, o), "meta.next_cursor", "", "meta.api_next_cursor", `"theirs"`,
		"meta.truncated.kept_end", `"page"`, "meta.truncated.kept_offset", "0", "meta.truncated.remaining_count", "0")
}

func TestPageThatMakesNoSense(t *testing.T) {
	for _, test := range []struct {
		body string
		page int
	}{{history(1000), -1}, {history(1000), 1000}, {history(1000), 1 << 62}, {weather(), 1}, {`{"data":1}`, 1}, {`[]`, 1}} {
		o := gateway()
		o.Page = test.page
		refuse(t, test.body, o, "cursor_expired")
	}
	refuse(t, history(1000), Options{Page: 5}, "cursor_expired")
}
