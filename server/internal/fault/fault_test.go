package fault

import (
	"flag"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"pgregory.net/rapid"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line is parsed later, and wins
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}

func TestRenderFitsAndKeepsEveryKey(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := func() string {
			return strings.Repeat(rapid.SampledFrom([]string{"a", "é", "😀", `"`, "\x01"}).Draw(t, "character"), rapid.IntRange(1, 20_000).Draw(t, "length"))
		}
		f := New(text()).With("list", []string{text(), text()}).With("object", map[string]string{"k": text()}).With("status_code", 500).Hintf("%s", text())
		limit := rapid.SampledFrom([]int{1000, maxChars}).Draw(t, "limit")

		rendered := jsontext.Value(f.RenderWithin(limit))
		got, _ := rawjson.ParseObject(rendered)
		if !rendered.IsValid() || rawjson.Chars(rendered) > limit || string(got.Get("status_code")) != "500" {
			t.Fatalf("%d characters: %.200s", rawjson.Chars(rendered), rendered)
		}
		for _, m := range f.members() {
			value := string(got.Get(m.Name))
			clipped := strings.HasSuffix(strings.TrimSuffix(value, "]"), `..."`) && got.Get(m.Name+"_truncated") != nil
			if (value == string(m.Value)) == clipped {
				t.Fatalf("%s is neither whole nor marked: %.100s", m.Name, value)
			}
		}
	})
}

func TestShortValuesSurviveALongOne(t *testing.T) {
	got, _ := rawjson.ParseObject(New("oops").With("url", strings.Repeat("x", 70_000)).Hintf("Send less.").Render(0))
	if string(got.Get("hint")) != `"Send less."` || len(got.Get("url")) < 16_000 {
		t.Errorf("got %.200s", got.JSON())
	}
}
