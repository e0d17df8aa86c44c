package search

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/language"

	"github.com/sugra-go/sugra-api-mcp/gen/catalog"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
	"github.com/sugra-go/sugra-api-mcp/server/internal/search/entity"
)

var (
	api = New(&catalog.API)
	now = time.Date(2026, 10, 14, 12, 0, 0, 0, time.UTC) // a Wednesday
)

// A labelled query lists every operation that answers it. Its params are named as the first of them names them.
type labelled struct {
	Query  string                    `json:"query"`
	Accept []string                  `json:"accept"`
	Kind   string                    `json:"kind"`
	Params map[string]jsontext.Value `json:"params"`
}

func querySet(t testing.TB, name string) []labelled {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name + ".jsonl")
	if err != nil {
		t.Fatal(err)
	}
	var set []labelled
	for line := range strings.Lines(string(text)) {
		var l labelled
		if err := json.Unmarshal([]byte(line), &l); err != nil {
			t.Fatal(err)
		}
		set = append(set, l)
	}
	return set
}

type tally struct{ queries, top1, top5, right, wrong int }

func (t tally) percent(n int) float64 { return 100 * float64(n) / float64(t.queries) }

func (t tally) String() string {
	return fmt.Sprintf("%7d %6.1f %6.1f %6.1f %6.1f %9.1f", t.queries, t.percent(t.top1), t.percent(t.top5),
		t.percent(t.right), t.percent(t.wrong), t.percent(t.queries-t.right-t.wrong))
}

func (t tally) plus(u tally) tally {
	return tally{t.queries + u.queries, t.top1 + u.top1, t.top5 + u.top5, t.right + u.right, t.wrong + u.wrong}
}

// grade scores one query. One that nothing answers is found only if there are no hits, and is never fetched right.
func grade(ix *Index, l labelled) tally {
	t := tally{queries: 1}
	hits, _ := ix.Search(Query{Text: l.Query, Limit: 5, Now: now})
	at := slices.IndexFunc(hits, func(h Hit) bool { return slices.Contains(l.Accept, h.Operation.ID) })
	if nothing := len(l.Accept) == 0 && len(hits) == 0; at == 0 || nothing {
		t.top1, t.top5 = 1, 1
	} else if at > 0 {
		t.top5 = 1
	}
	switch plan := ix.Plan(Question{Text: l.Query, Now: now}); {
	case !sends(plan):
	case slices.Contains(l.Accept, plan.Selected.ID) && carries(ix.built().atlas, plan, l):
		t.right = 1
	default:
		t.wrong = 1
	}
	return t
}

func sends(p Plan) bool { return p.Selected != nil && p.Doubt == "" && len(p.Needs) == 0 }

// carries reports whether a plan has every labelled value. If it sends the labelled parameter, the value must be there.
// Otherwise it may be in any parameter, in a default, or be what the operation is about. A value that only selects
// something within the first accepted operation, such as a table's key, is not asked of another.
func carries(atlas *entity.Atlas, plan Plan, l labelled) bool {
	op, sent := plan.Selected, slices.Concat(plan.Params, plan.Body)
	first := catalog.API.Find(l.Accept[0])
	for name, value := range l.Params {
		var kind model.Kind
		if p := inputOf(first, name); p != nil {
			kind = p.Kind
		}
		var have []string
		switch p := inputOf(op, name); {
		case op != first && (kind == "" || kind == model.KindFREDSeries && p == nil):
			continue
		case sent.Get(name) != nil:
			have = meanings(atlas, op, p, sent.Get(name))
		case op != first && implicit(op, kind, sent):
			continue
		default:
			have = slices.Concat(op.Countries, op.Coins)
			for _, m := range sent {
				have = append(have, meanings(atlas, op, inputOf(op, m.Name), m.Value)...)
			}
			for _, p := range op.Params {
				if sent.Get(p.Name) == nil && (p.Name == name || op != first) {
					have = append(have, items(jsontext.Value(p.Schema.Default))...)
				}
			}
		}
		for _, want := range items(value) {
			if !slices.ContainsFunc(have, func(got string) bool { return same(atlas, got, want) }) {
				return false
			}
		}
	}
	return true
}

// meanings lists the items of a value, and the subjects that they are codes for.
func meanings(atlas *entity.Atlas, op *model.Operation, p *model.Param, value jsontext.Value) []string {
	list := items(value)
	for _, known := range atlas.Values(op, p) {
		if slices.Contains(items(value), known.Value) {
			list = append(list, slices.DeleteFunc(slices.Clone(known.Phrases), func(phrase string) bool { return atlas.Named(phrase) == nil })...)
		}
	}
	return list
}

// implicit reports whether an operation holds a labelled value without having it in that form.
func implicit(op *model.Operation, kind model.Kind, sent rawjson.Object) bool {
	has := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(string(kind), prefix) })
	}
	sendsKind := func(kinds ...model.Kind) bool {
		return slices.ContainsFunc(op.Params, func(p model.Param) bool { return slices.Contains(kinds, p.Kind) && sent.Get(p.Name) != nil })
	}
	switch {
	case has("country"):
		return op.Worldwide && len(sent) == 0
	case has("city", "latitude", "longitude", "airport"):
		return sendsKind(model.KindCity, model.KindLatitude, model.KindAirportIATA, model.KindAirportICAO)
	case has("year", "date", "start", "end", "range", "days"):
		return sendsKind(model.KindYear, model.KindDate, model.KindStartDate, model.KindStartYear, model.KindStartPeriod, model.KindRange, model.KindDays)
	}
	return false
}

func inputOf(op *model.Operation, name string) *model.Param {
	if p := op.Params.Find(name); p != nil || op.Body == nil {
		return p
	}
	return op.Body.Properties.Find(name)
}

func items(value jsontext.Value) []string {
	var list []string
	for item := range strings.FieldsFuncSeq(string(value), func(r rune) bool { return strings.ContainsRune(`[]",`, r) }) {
		if item = strings.TrimSpace(item); item != "" {
			list = append(list, item)
		}
	}
	return list
}

// same compares values in any case, and subjects in any of their forms.
func same(atlas *entity.Atlas, a, b string) bool {
	forms := func(value string) []string {
		all := []string{strings.ToLower(strings.TrimSpace(value))}
		for _, s := range slices.Concat(atlas.Named(value), atlas.Named(strings.ToUpper(value))) {
			all = append(all, strings.ToLower(s.Name))
			for _, f := range s.Forms {
				all = append(all, strings.ToLower(f.Value))
			}
			if s.Class == entity.Currency {
				all = append(all, strings.ToLower(s.Country))
			}
		}
		if len(value) == 3 {
			if region, err := language.ParseRegion(value); err == nil {
				all = append(all, strings.ToLower(region.String()))
			}
		}
		return all
	}
	others := forms(b)
	return slices.ContainsFunc(forms(a), func(form string) bool { return slices.Contains(others, form) })
}

// TestEval prints scores only: the held-out queries stay unseen by whoever changes the ranking.
func TestEval(t *testing.T) {
	for _, set := range []struct {
		name                     string
		top1, top5, right, wrong float64
	}{
		{"dev", 95, 98, 66, 4},
		{"tune", 96, 98, 71, 2.5},
		{"heldout", 91, 96, 63, 5.5},
	} {
		t.Run(set.name, func(t *testing.T) {
			var all tally
			byKind := map[string]tally{}
			for _, l := range querySet(t, set.name) {
				score := grade(api, l)
				all, byKind[l.Kind] = all.plus(score), byKind[l.Kind].plus(score)
			}
			table := fmt.Sprintf("\n%-9s queries  top-1  top-5  right  wrong abstained", set.name)
			for _, kind := range slices.SortedFunc(maps.Keys(byKind), cmp.Compare) {
				table += fmt.Sprintf("\n%-9s %s", kind, byKind[kind])
			}
			t.Logf("%s\n%-9s %s", table, "all", all)
			if all.percent(all.top1) < set.top1 || all.percent(all.top5) < set.top5 ||
				all.percent(all.right) < set.right || all.percent(all.wrong) > set.wrong {
				t.Errorf("want top-1 %v, top-5 %v and right %v or more, and wrong %v or less", set.top1, set.top5, set.right, set.wrong)
			}
		})
	}
}
