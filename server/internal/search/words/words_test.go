package words

import (
	"slices"
	"strings"
	"testing"
)

func TestKey(t *testing.T) {
	for text, want := range map[string]string{
		"Apple's P/E, and the S&P 500?": "apple pe and the sp 500",
		"U.S. 10-K vs 10-year":          "us 10k vs 10 year",
		"USD/BRL 1,000.50 or 20,50":     "usd brl 1000.50 or 20 50",
		"São Paulo’s H.4.1":             "sao paulo h41",
		"\xff--":                        "",
	} {
		if got := Key(text); got != want {
			t.Errorf("Key(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestClassify(t *testing.T) {
	lexicon := Load()
	for _, c := range []struct {
		text, term string
		role       Role
	}{
		{"Companies", "company", Content}, {"labour", "labor", Content}, {"taxes", "tax", Content}, {"futures", "futures", Content},
		{"mines", "mine", Content}, {"who", "who", Stop}, {"WHO", "WHO", Content}, {"figures", "figure", Filler}, {"recipes", "recipe", OffTopic},
	} {
		if term, role := lexicon.Classify(Split(c.text)[0]); term != c.term || role != c.role {
			t.Errorf("%s is %q with role %d, want %q with %d", c.text, term, role, c.term, c.role)
		}
	}
}

func TestSynonyms(t *testing.T) {
	lexicon := Load()
	if !slices.Contains(lexicon.Synonyms("cost of living"), "inflation") || slices.Contains(lexicon.Synonyms("inflation"), "cost of living") {
		t.Error("cost of living should mean inflation, and not the reverse")
	}
	for phrase := range lexicon.synonyms {
		if len(strings.Fields(phrase)) > LongestSynonym {
			t.Errorf("%q is too long to be matched", phrase)
		}
	}
}

func TestCorrect(t *testing.T) {
	known := map[string]int{"yield": 9, "treasury": 9, "dividend": 9, "price": 9, "exports": 9, "rate": 9}
	for typed, want := range map[string]string{
		"yiled": "yield", "tresury": "treasury", "divident": "dividend", "pricce": "price", "treasuury": "treasury",
		"experts": "", "rice": "", "rat": "", "race": "",
	} {
		if got := Correct(typed, func(word []byte) int { return known[string(word)] }); got != want {
			t.Errorf("Correct(%q) = %q, want %q", typed, got, want)
		}
	}
}
