package shape

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestLimitFindsTheRecords(t *testing.T) {
	tests := []struct{ name, body, data, path string }{
		{"array", `[1,2,3]`, `[1,2]`, `"data"`},
		{"data", `{"data":[[1,2,3],2,3]}`, `[[1,2,3],2]`, `"data"`},
		{"one named list", `{"data":{"count":3,"items":[1,2,3],"tags":[1,2,3]}}`, `{"count":3,"items":[1,2],"tags":[1,2,3]}`, `"data.items"`},
		{"escaped name", `{"data":{"it\u0065ms":[1,2,3]}}`, `{"it\u0065ms":[1,2]}`, `"data.items"`},
		{"two named lists", `{"data":{"items":[1,2,3],"rows":[]}}`, `{"items":[1,2,3],"rows":[]}`, `null`},
		{"other name", `{"data":{"hourly":[1,2,3]}}`, `{"hourly":[1,2,3]}`, `null`},
		{"scalar", `{"data":1}`, `1`, `null`},
		{"no envelope", `{"items":[1,2,3]}`, ``, `null`},
		{
			"sub-series", `{"data":{"a":{"observations":[1,2,3]},"b":{"n":1,"observations":[4]}}}`,
			`{"a":{"observations":[1,2]},"b":{"n":1,"observations":[4]}}`, `"data.*.observations"`,
		},
		{"not all sub-series", `{"data":{"a":{"observations":[1,2,3]},"b":1}}`, `{"a":{"observations":[1,2,3]},"b":1}`, `null`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			expect(t, succeed(t, test.body, Options{Limit: new(2)}), "data", test.data,
				"meta.shaped.records_path", test.path, "meta.shaped.limit_applied", fmt.Sprint(test.path != "null"))
		})
	}
}

func TestLimitReport(t *testing.T) {
	expect(t, succeed(t, `[{"date":"2024","v":1},{"date":"2025","v":2}]`, Options{Limit: new(1), Fields: []string{"v", "w"}}),
		"data", `[{"v":2}]`,
		"meta.shaped", `{"limit":1,"limit_applied":true,"fields":["v","w"],"fields_applied":["v"],"fields_unmatched":["w"],`+
			`"records_path":"data","order":"asc","kept_end":"newest"}`)
	expect(t, succeed(t, `[1]`, Options{Limit: new(0)}), "data", `[]`)
	expect(t, succeed(t, `{"data":{"a.b":{"observations":[{"t":1},{"t":2}]},"c":{"observations":[]}}}`, Options{Limit: new(1)}),
		"meta.shaped.order", `{"a.b":"asc","c":"unknown"}`, "meta.shaped.kept_end", `{"a.b":"newest","c":"first"}`)
}

func datedBy(dates string) string {
	values := strings.Split(dates, ",")
	return listOf(len(values), func(i int) string { return fmt.Sprintf(`{"i":%d,"date":%s}`, i, values[i]) })
}

func TestOrder(t *testing.T) {
	tests := map[string][]string{
		"asc": {
			`9,10,11.5`, `"2024","2025"`, `"2024-07","2024-11"`, `"202407","202501"`, `"2024-Q3","2025-Q1"`, `"2024Q3","2024Q4"`,
			`"2024M09","2024M11"`, `"20240229","20240301"`, `"2024-01-01","2024-01-01","2024-01-02"`, `"2024-01-01","2024-01-01T00:01"`,
			`"2024-01-01T23:00:00+09:00","2024-01-01T15:00:00Z"`, `"2024-01-01 10:00:00.25","2024-01-01 10:00:00.5"`,
			`"2024-01-01T10:00+0100","2024-01-01T09:30-00"`, `"1871-01-01","1969-12-31"`,
		},
		"desc": {`3,2,2,-1`, `"2025-01-02","2024-12-31"`, `"2024-01-01T20:00:00-05:00","2024-01-02T00:00:00Z"`},
		"unknown": {
			`1`, `1,1`, `1,3,2`, `1,0,2`, `1,null,2`, `2024,"2025"`, `"2024","2025-01"`, `"2024-07","2024M08"`, `"9","10"`,
			`"01/02/2024","01/03/2024"`, `"2024-12","2024-13"`, `"2024-Q4","2024-Q5"`, `"2023-02-28","2023-02-29"`,
			`"2024-01-01","2024-01-02 est."`, `"2024-01-01T10:00Z","2024-01-01T11:00 CET"`, `[1],[2]`, `false,true`,
		},
	}
	for want, lists := range tests {
		for _, dates := range lists {
			t.Run(dates, func(t *testing.T) {
				kept, end := 0, `"newest"`
				switch want {
				case "asc":
					kept = strings.Count(dates, ",")
				case "unknown":
					end = `"first"`
				}
				expect(t, succeed(t, datedBy(dates), Options{Limit: new(1), Fields: []string{"i"}}),
					"meta.shaped.order", `"`+want+`"`, "meta.shaped.kept_end", end, "data", fmt.Sprintf(`[{"i":%d}]`, kept))
			})
		}
	}
}

func TestOrderKey(t *testing.T) {
	for body, want := range map[string]string{
		`[{"published":1,"date":2},{"published":2,"date":1}]`:   `"desc"`,
		`[{"year":2024,"month":1},{"year":2024,"month":2}]`:     `"asc"`,
		`[{"date":1,"Start Date":2},{"v":0,"Start Date":1}]`:    `"desc"`,
		`[{"id":1,"geo":{"date":1}},{"id":2,"geo":{"date":2}}]`: `"unknown"`,
	} {
		expect(t, succeed(t, body, Options{Limit: new(1)}), "meta.shaped.order", want)
	}
}

func TestLimitOnAForecast(t *testing.T) {
	tests := []struct{ dates, want string }{
		{`"2026-09-27","2026-09-28","2026-09-29","2026-09-30"`, "1 2"},
		{`"2026-09-30","2026-09-29","2026-09-28","2026-09-27"`, "1 2"},
		{`"2026-09-25","2026-09-26","2026-09-27","2026-09-28"`, "2 3"},
		{`"2020-01-01","2020-01-02","2020-01-03"`, "1 2"},
		{`"2030-01-03","2030-01-02","2030-01-01"`, "1 2"},
		{`"2026-09-27T23:00","2026-09-28T00:00","2026-09-28T01:00","2026-09-28T16:00"`, "1 2"},
		{`"2026-08","2026-09","2026-10","2026-11"`, "1 2"},
		{`"2026-Q2","2026-Q3","2026-Q4","2027-Q1"`, "1 2"},
		{`2025,2026,2027,2028`, "1 2"},
		{`20260927,20260928,20260929,20260930`, "1 2"},
		{`1790553599,1790553600,1790553601,1790553602`, "1 2"},
		{`1790553599000,1790553600000,1790553601000,1790553602000`, "1 2"},
		{`0,1,2,3`, "0 1"},
	}
	for _, test := range tests {
		t.Run(test.dates, func(t *testing.T) {
			first, second, _ := strings.Cut(test.want, " ")
			result := succeed(t, datedBy(test.dates), Options{Limit: new(2), Fields: []string{"i"}, Forecast: true, Today: today()})
			expect(t, result, "data", `[{"i":`+first+`},{"i":`+second+`}]`)
		})
	}
}

func TestFields(t *testing.T) {
	const news = `{"data":{"total":2,"source":"s","items":[{"title":"a","source":{"id":1}},{"title":"b"}]}}`
	tests := []struct{ name, body, fields, path, want, unmatched string }{
		{"records", `[{"a":1,"b":2,"c":3},{"c":4},5]`, "b,a", "data", `[{"a":1,"b":2},{},5]`, `[]`},
		{"dotted", `[{"geo":{"city":"x","lat":1},"n":{"a":1}}]`, "geo.city,n.b", "data", `[{"geo":{"city":"x"}}]`, `["n.b"]`},
		{"literal wins", `[{"a":{"b":1},"a.b":2},{"a":{"b":3}}]`, "a.b", "data", `[{"a.b":2},{"a":{"b":3}}]`, `[]`},
		{"dotted key on the way", `[{"a.b":{"c":1,"d":2}}]`, "a.b.c", "data", `[{"a.b":{"c":1}}]`, `[]`},
		{"whole and part", `[{"a":{"b":1,"c":2},"d":3}]`, "a.b,a", "data", `[{"a":{"b":1,"c":2}}]`, `[]`},
		{"list in a record", `[{"a":[{"b":1}],"c":2}]`, "a.b,c", "data", `[{"c":2}]`, `["a.b"]`},
		{"keys beside the list", news, "title", "data", `{"total":2,"source":"s","items":[{"title":"a"},{"title":"b"}]}`, `[]`},
		{"key of data", news, "total,title", "data", `{"total":2}`, `["title"]`},
		{"path that ends in data", news, "source.id", "data.items", `[{"source":{"id":1}},{}]`, `[]`},
		{"path through a list", news, "total,items.title", "data", `{"total":2,"items":[{"title":"a"},{"title":"b"}]}`, `[]`},
		{"object", `{"data":{"a":1,"b":{"c":2,"d":3}}}`, "b.d", "data", `{"b":{"d":3}}`, `[]`},
		{"sub-series", `{"data":{"a":{"observations":[1]},"b":{"observations":[2]}}}`, "b", "data", `{"b":{"observations":[2]}}`, `[]`},
		{"no envelope", `{"ip":1,"asn":2,"_meta":{"a":1}}`, "ip", "_meta", `{"a":1}`, `[]`},
		{"no envelope drops", `{"ip":1,"asn":2,"meta":{"a":1}}`, "ip", "asn", ``, `[]`},
		{"no match", news, "x", "data.items", `[{"title":"a","source":{"id":1}},{"title":"b"}]`, `["x"]`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			result := succeed(t, test.body, Options{Fields: strings.Split(test.fields, ",")})
			expect(t, result, test.path, test.want, "meta.shaped.fields_unmatched", test.unmatched)
		})
	}
	expect(t, succeed(t, news, Options{Fields: []string{"x"}}), "meta.shaped.fields_available", `["title","source","total","items"]`)
	expect(t, succeed(t, news, Options{Fields: []string{"total"}, Limit: new(1)}),
		"meta.shaped.limit_applied", "false", "meta.shaped.records_path", "null", "meta.shaped.fields_available", "")
	expect(t, succeed(t, news, Options{Fields: []string{"items"}, Limit: new(1)}),
		"meta.shaped.limit_applied", "true", "data", `{"items":[{"title":"a","source":{"id":1}}]}`)
}

func TestFieldLimits(t *testing.T) {
	ones := func(n int) string { return listOf(n, func(int) string { return `{"a":1}` }) }
	long := `[{"a":1},{"b":` + filler(maxProjectedChars) + `}]`
	tests := []struct {
		body                 string
		fields               []string
		kind, actual, faulty string
	}{
		{`1`, slices.Repeat([]string{"a"}, 33), "fields", "33", "null"},
		{`1`, []string{"a", strings.Repeat("é", 257)}, "path_chars", "257", "1"},
		{`1`, []string{strings.Repeat("é.", 16)}, "path_parts", "17", "0"},
		{ones(100_001), []string{"a"}, "rows", "100001", "null"},
		{long, []string{"a"}, "raw_chars", "2000027", "null"},
	}
	for _, test := range tests {
		failure := refuse(t, test.body, Options{Fields: test.fields}, "projection_too_large")
		expect(t, failure, "limit_kind", `"`+test.kind+`"`, "actual", test.actual, "field_index", test.faulty)
		if strings.Contains(string(failure), "é") {
			t.Errorf("repeats the field: %s", failure)
		}
	}

	most := append(slices.Repeat([]string{"x"}, 29), strings.Repeat("é", 256), strings.Repeat(".", 15), "a")
	expect(t, succeed(t, ones(100_000), Options{Fields: most}), "meta.shaped.fields_applied", `["a"]`)
	expect(t, succeed(t, long, Options{Fields: []string{"a"}, Limit: new(1)}), "data", `[{"a":1}]`)
}

func TestTable(t *testing.T) {
	for body, want := range map[string]string{
		`[{"a":0.10,"b":[1]},{"b":null,"a":"x"}]`:     `{"columns":["a","b"],"rows":[[0.10,[1]],["x",null]]}`,
		`{"data":{"x":{"rows":[{"a":1}]},"y":[1,2]}}`: `{"x":{"rows":{"columns":["a"],"rows":[[1]]}},"y":[1,2]}`,
	} {
		expect(t, succeed(t, body, Options{Table: true}), "data", want, "meta.shaped.table_applied", "true")
	}
	for _, ragged := range []string{
		`[]`, `[{}]`, `[1]`, `[{"a":1},2]`, `[{"a":1},{"b":1}]`, `[{"a":1},{"a":1,"b":2}]`, `[{"a":1,"b":2},{"a":1}]`,
		`[{"a":1,"a":2}]`, `[{"a":1,"b":2},{"a":1,"a":2}]`,
	} {
		expect(t, succeed(t, ragged, Options{Table: true}), "data", ragged, "meta.shaped.table_applied", "false")
	}
}

func TestTableHoldsMoreBars(t *testing.T) {
	o := gateway()
	records := len(recordsAt(t, succeed(t, history(1000), o), "data.data"))
	o.Table = true
	rows := len(recordsAt(t, succeed(t, history(1000), o), "data.data"))
	t.Logf("%d rows against %d records", rows, records)
	if rows*10 < records*17 {
		t.Error("want at least 1.7 times as many")
	}
}
