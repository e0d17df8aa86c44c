package entity

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/currency"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/words"
)

var atlas = Load()

func read(text string) []Mention {
	tokens := words.Split(text)
	common := strings.Fields("price target for in of what is the rate stock weather show us lat lon cost sofr")
	return atlas.Read(Text{text, tokens, time.Date(2026, 10, 14, 12, 0, 0, 0, time.UTC), func(i int) bool {
		return slices.Contains(common, tokens[i].Key)
	}})
}

func TestSubjects(t *testing.T) {
	for text, want := range map[string]string{
		"Aussie rate, Bank of Japan":    "country Australia, country Japan",
		"North Korea, New Mexico":       "country North Korea, US state New Mexico",
		"show us the Fama-French rate":  "",
		"Target price for AAPL":         "company Apple",
		"Target stock, cost of COST":    "company Target, company Costco",
		"nvda, $f, ZZQX, SOFR, CEO":     "company Nvidia, company Ford, company ZZQX",
		"Siemens AG, BRK.B, 9988.HK":    "company Siemens, company Berkshire Hathaway, company 9988.HK",
		"ETH in Canadian dollars":       "coin Ethereum, currency Canadian dollar",
		"€2.5k, 2000 won":               "number 2500, currency euro, number 2000, currency Korean won",
		"weather in Austin, TX":         "city Austin, US state Texas",
		"weather lat -33.9 lon 151.2":   "point -33.9,151.2",
		"10.0.0.0/8, 2001:db8::1, AS13": "identifier 10.0.0.0/8, identifier 2001:db8::1, identifier 13",
		"https://Example.org/a":         "identifier example.org",
		`Oleg Deripaska, "going under"`: "name Oleg Deripaska, name going under",
	} {
		var got []string
		for _, m := range read(text) {
			got = append(got, string(m.Class())+" "+m.Subjects[0].Name)
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%q\n got %s\nwant %s", text, strings.Join(got, ", "), want)
		}
	}
}

func TestPeriods(t *testing.T) {
	for text, want := range map[string]string{
		"in 2024":           "2024-01-01 2024-12-31",
		"2019-2021":         "2019-01-01 2021-12-31",
		"the 1990s":         "1990-01-01 1999-12-31",
		"since March 2025":  "2025-03-01 2026-10-14",
		"Q1 2024":           "2024-01-01 2024-03-31",
		"2024-02":           "2024-02-01 2024-02-29",
		"5th of March 2024": "2024-03-05 2024-03-05",
		"in December":       "2025-12-01 2025-12-31",
		"last 30 days":      "2026-09-14 2026-10-14",
		"the next 2 weeks":  "2026-10-14 2026-10-28",
		"the past decade":   "2016-10-14 2026-10-14",
		"five years ago":    "2021-10-01 2021-10-31",
		"year to date":      "2026-01-01 2026-10-14",
		"last quarter":      "2026-07-01 2026-09-30",
		"next week":         "2026-10-19 2026-10-25",
		"last Friday":       "2026-10-09 2026-10-09",
		"$2000":             "",
		"what may rise":     "",
	} {
		var got []string
		for _, m := range read(text) {
			if m.Class() == Time {
				got = append(got, m.Period.First.Format(time.DateOnly), m.Period.Last.Format(time.DateOnly))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q is %v, want %s", text, got, want)
		}
	}
}

func TestCountryForms(t *testing.T) {
	var got []string
	for _, f := range atlas.Named("Britain")[0].Forms {
		got = append(got, f.Value)
	}
	if want := []string{"GB", "gb", "GBR", "826", "United Kingdom", "united_kingdom"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTablesAgree(t *testing.T) {
	for _, e := range atlas.names {
		if name, s := e.key, e.subject; s != nil {
			if s.Country != "" && atlas.countries[s.Country] == nil || s.State != "" && atlas.states[s.State] == nil || slices.Contains(s.Members, nil) {
				t.Errorf("%s refers to an unknown country or state", name)
			}
			if _, err := currency.ParseISO(s.As(model.KindCurrency)); s.Class == Currency && err != nil && s.Country != "VE" { // x/text predates VES
				t.Errorf("%s: %v", name, err)
			}
			for kind, limit := range map[model.Kind]float64{model.KindLatitude: 90, model.KindLongitude: 180} {
				if degrees, err := strconv.ParseFloat(s.As(kind), 64); (s.Class == City || s.Class == Airport) && (err != nil || math.Abs(degrees) > limit) {
					t.Errorf("%s has the %s %q", name, kind, s.As(kind))
				}
			}
		}
	}
}

func TestCodeListsExtendOnlyTheirOwn(t *testing.T) {
	for _, c := range []struct {
		institution, value, phrase string
		extended                   bool
	}{
		{"Food and Agriculture Organization (FAO)", "27", "rice", true},
		{"Food and Agriculture Organization (FAO)", "27", "mineral fuels", false},
		{"Commodity Futures Trading Commission (CFTC)", "WHEAT", "wheat", true},
		{"US Department of Agriculture (USDA)", "WHEAT", "wheat", false},
	} {
		p := &model.Param{Values: []model.Value{{Value: c.value, Phrases: []string{c.phrase}}}}
		if values := atlas.Values(&model.Operation{Institutions: []string{c.institution}}, p); len(values) > 1 != c.extended {
			t.Errorf("%s at %s has %d values", c.phrase, c.institution, len(values))
		}
	}
}
