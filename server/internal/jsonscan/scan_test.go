package jsonscan

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

func bars(n int) []byte {
	var text bytes.Buffer
	for i := range n {
		fmt.Fprintf(&text, `,{"date":"2026-09-28","open":%d.25,"high":101.50,"low":98.75,"close":100.50,"adj_close":100.40,"volume":%d}`, i, 7919*i)
	}
	return []byte(`{"data":[` + text.String()[1:] + `]}`)
}

// rewrite builds a value again from its items, by index where there is one.
func rewrite(doc *Document, value []byte) string {
	if !IsContainer(value) {
		return string(value)
	}
	items := doc.Split(value)
	texts := make([]string, items.Len())
	for i := range texts {
		key, item := items.At(i)
		if texts[i] = rewrite(doc, item); key != nil {
			texts[i] = string(key) + ":" + texts[i]
		}
		if items.Keys() != nil {
			var members []string
			for column, key := range items.Keys() {
				members = append(members, string(key)+":"+string(items.Cell(i, column)))
			}
			texts[i] = "{" + strings.Join(members, ",") + "}"
		}
	}
	return string(value[:1]) + strings.Join(texts, ",") + string(value[len(value)-1:])
}

// Scan accepts what jsontext accepts, and changes no token.
func FuzzScan(f *testing.F) {
	for _, seed := range []string{
		string(bars(100)), `{"a":{"b":[{"t":1},[],{}]},"":[]}`, `{"ip":"é\ud83d\ude00\udc00","_meta":{}}`,
		"\uFEFF [ -0.1e+5, true, false, null, \"\xff\\u00e9\\n\" ] ", `[01]`, `[1.]`, `[-]`, `[1e]`, `{"x":{"y":0,"a":1},"z":",\"b\":","a":2,"ab":3,"b":4}`, `{"a":1,}`,
		`"\u12"`, `"\u+123"`, `"\x"`, "\"\x01\"", "[\x00]", `{"a" 1}`, `{1:1}`, `[tru]`, `[[{"a":1,}]]`, `[{"a":[}]]`, ``,
	} {
		f.Add([]byte(seed))
	}
	for _, last := range []string{`{"a":1,"b":"é"}`, `{"a":1}`, `{"b":1,"a":2}`, `{"a":1,"b":[]}`, `{"a":1,"b":2,"c":3}`, `{"a":1,"b": 2}`,
		"{\"a\":1,\"b\":\"\xff\"}", `{"a":1,"b":"` + strings.Repeat("x", 1<<16) + `"}`, `{"a":1,"b":01}`, `{"a":1,"b":`, `null`, ``} {
		f.Add([]byte("[" + strings.Repeat(`{"a":-1.5,"b":null},`, 250) + last + "]"))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		sent := jsontext.Value(bytes.Clone(bytes.TrimPrefix(text, []byte("\uFEFF"))))
		doc, err := Scan(text)
		if errors.Is(err, ErrTooDeep) {
			return
		}
		if valid := sent.IsValid(rawjson.Lenient); valid != (err == nil) {
			t.Fatalf("valid = %v, and Scan says %v", valid, err)
		} else if !valid {
			return
		}
		if written := rewrite(doc, doc.Text); written != string(doc.Text) {
			t.Errorf("the items of %s make %s", doc.Text, written)
		}
		for _, name := range []string{"a", "b", "t", "close"} {
			var want []byte
			for key, value := range doc.All(doc.Text) {
				if want == nil && key != nil && string(Unquote(key)) == name && len(key) == len(name)+2 {
					want = value
				}
			}
			if got := doc.Member(doc.Text, name); want != nil && !bytes.Equal(got, want) && !bytes.Contains(doc.Text, []byte(`\u`)) {
				t.Errorf("%s of %s is %s", name, doc.Text, got)
			}
		}
		got := jsontext.Value(bytes.Clone(doc.Text))
		if err := errors.Join(got.Format(jsontext.AllowDuplicateNames(true)), sent.Format(rawjson.Lenient)); err != nil || !bytes.Equal(got, sent) {
			t.Errorf("got %s, want %s (%v)", got, sent, err)
		}
	})
}

// BenchmarkScan reports x-jsontext: what reading 2,500 rows token by token takes against Scan. jsontext has no other
// way to learn the depth of a text and where its items start.
func BenchmarkScan(b *testing.B) {
	text, decoder := bars(2500), new(jsontext.Decoder)
	best := [2]time.Duration{time.Hour, time.Hour}
	for b.Loop() {
		start := time.Now()
		if _, err := Scan(text); err != nil {
			b.Fatal(err)
		}
		best[0], start = min(best[0], time.Since(start)), time.Now()
		decoder.Reset(bytes.NewBuffer(text), rawjson.Lenient)
		for err := error(nil); !errors.Is(err, io.EOF); {
			_, err = decoder.ReadToken()
		}
		best[1] = min(best[1], time.Since(start))
	}
	b.ReportMetric(float64(best[0]), "ns/op")
	b.ReportMetric(float64(best[1])/float64(best[0]), "x-jsontext")
}
