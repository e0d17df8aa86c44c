package search

import (
	"slices"
	"strings"
	"testing"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

func found(text string, limit int) []string {
	hits, _ := api.Search(Query{Text: text, Limit: limit, Now: now})
	var ids []string
	for _, h := range hits {
		ids = append(ids, h.Operation.ID)
	}
	return ids
}

func TestFirstHit(t *testing.T) {
	for text, prefix := range map[string]string{
		"NASDAQ futures":          "futures_root_",
		"federal deficit":         "treasury_deficit",
		"defi":                    "defi_",
		"LEI":                     "gleif_",
		"SOFR":                    "fed_rates",
		"CAPE":                    "multpl_",
		"WHO health indicators":   "health_who_",
		"tresury yiled curve":     "fixed_income_treasury_yield_curve",
		"labour force":            "ilostat_labor_force",
		"hash rate":               "onchain_bitcoin_mining_hashrate",
		"What does Snowflake do?": "quotes_symbol_info",
		"indicators_atan":         "indicators_atan",
	} {
		if ids := found(text, 3); len(ids) == 0 || !strings.HasPrefix(ids[0], prefix) {
			t.Errorf("%q finds %v, want %s first", text, ids, prefix)
		}
	}
}

func TestDeficitIsNotDeFi(t *testing.T) {
	for _, id := range found("deficit", 50) {
		if strings.HasPrefix(id, "defi_") {
			t.Errorf("deficit finds %s", id)
		}
	}
}

func TestAcronymsAreNoTickers(t *testing.T) {
	for _, text := range []string{"LEI", "SOFR rate", "Shiller CAPE", "CEO pay", "US GDP", "WHAT IS THE PRICE OF OIL NOW"} {
		hits, _ := api.Search(Query{Text: text, Limit: 20, Now: now})
		for _, h := range hits {
			for _, m := range h.Params {
				if h.Operation.Params.Find(m.Name).Kind == model.KindTicker {
					t.Errorf("%q gives %s the ticker %s", text, h.Operation.ID, m.Value)
				}
			}
		}
	}
}

func TestOtherCountriesStayOut(t *testing.T) {
	hits, _ := api.Search(Query{Text: "Canada inflation rate", Limit: 10, Now: now})
	if len(hits) < 10 {
		t.Fatalf("got %d hits, want 10", len(hits))
	}
	for _, h := range hits {
		if countries := h.Operation.Countries; countries != nil && !slices.Contains(countries, "CA") {
			t.Errorf("%s covers %v", h.Operation.ID, countries)
		}
	}
}

func TestFindsNothing(t *testing.T) {
	for _, text := range []string{"pancake recipe", "write a poem about the ocean", "xqzvk wubbly", "the of and", "?!", "\xff\xfe"} {
		if hits, total := api.Search(Query{Text: text, Limit: 5, Now: now}); len(hits) > 0 || total > 0 {
			t.Errorf("%q finds %v", text, found(text, 5))
		}
		if plan := api.Plan(Question{Text: text, Now: now}); plan.Selected != nil {
			t.Errorf("%q selects %s", text, plan.Selected.ID)
		}
	}
}

func TestDeprecatedStandsBelowItsReplacement(t *testing.T) {
	met := 0
	for _, op := range catalog.API.Operations {
		if op.ReplacedBy == "" {
			continue
		}
		for _, text := range slices.Concat([]string{op.ID, op.Summary}, op.Questions, op.Keywords) {
			ids := found(text, 2000)
			if old := slices.Index(ids, op.ID); old >= 0 {
				if met++; !slices.Contains(ids[:old], op.ReplacedBy) {
					t.Errorf("%q has %s above %s", text, op.ID, op.ReplacedBy)
				}
			}
		}
	}
	if met == 0 {
		t.Error("no deprecated operation was found")
	}
}

func TestKeepAndLimit(t *testing.T) {
	forex := func(op *model.Operation) bool { return op.Toolset == "forex" }
	for _, text := range []string{"exchange rate", " "} {
		hits, total := api.Search(Query{Text: text, Keep: forex, Limit: 3, Now: now})
		if len(hits) != 3 || total <= 3 || hits[0].Operation.Weight != model.Top {
			t.Fatalf("%q: got %d hits of %d, want 3 of more with an everyday one first", text, len(hits), total)
		}
		for _, h := range hits {
			if !forex(h.Operation) {
				t.Errorf("%q finds %s", text, h.Operation.ID)
			}
		}
		if hits, counted := api.Search(Query{Text: text, Keep: forex, Now: now}); hits != nil || counted != total {
			t.Errorf("%q with no room: got %d hits of %d, want none of %d", text, len(hits), counted, total)
		}
	}
}

func TestHitSaysWhyAndWithWhat(t *testing.T) {
	hits, _ := api.Search(Query{Text: "Nvidia dividend", Limit: 1, Now: now})
	if want := []string{"matches dividend", "takes Nvidia"}; !slices.Equal(hits[0].Why, want) {
		t.Errorf("why is %q, want %q", hits[0].Why, want)
	}
	if got := string(hits[0].Params.JSON()); got != `{"symbol":"NVDA"}` {
		t.Errorf("params are %s", got)
	}
}

func TestOperationWithoutNotes(t *testing.T) {
	ix := New(&model.Catalog{Operations: []*model.Operation{
		{ID: "glaciers_list", Summary: "List glaciers"},
		{ID: "pollen_daily", Summary: "Daily pollen counts", Params: model.Params{{Name: "site", In: model.InPath, Required: true}}},
	}})
	if plan := ix.Plan(Question{Text: "pollen count"}); plan.Selected == nil || !slices.Equal(plan.Needs, []string{"site"}) {
		t.Errorf("got %+v, want pollen_daily needing site", plan)
	}
	if hits, _ := New(&model.Catalog{}).Search(Query{Text: "Canada pollen", Limit: 1}); hits != nil {
		t.Errorf("an empty catalog finds %v", hits)
	}
}
