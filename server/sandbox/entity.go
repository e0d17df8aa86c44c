package sandbox

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

const disclaimer = "Synthetic screening from the sandbox. It is no determination about any real person or company."

type match struct {
	Name      string  `json:"matched_name"`
	Score     float64 `json:"score"`
	List      string  `json:"list"`
	Type      string  `json:"match_type"`
	Program   string  `json:"program"`
	Rationale string  `json:"rationale"`
	SourceID  string  `json:"source_id"`
	Published string  `json:"list_published"`
}

type screening struct {
	Status  string  `json:"status"`
	Matches []match `json:"matches"`
}

type screeningMeta struct {
	meta
	Disclaimer string            `json:"disclaimer"`
	Freshness  map[string]string `json:"list_freshness"`
	Stale      bool              `json:"stale_screening"`
}

func (r *request) screeningMeta() screeningMeta {
	return screeningMeta{r.meta(), disclaimer, map[string]string{"sandbox_list": date(r.today)}, false}
}

// screeningOf lets the subject choose the outcome, by holding "sanctioned" or "review".
func (r *request) screeningOf(subject string) screening {
	matched := func(status, kind string, score float64) screening {
		return screening{status, []match{{
			strings.ToUpper(subject), score, "sandbox_list", kind, "SANDBOX", "The name asks the sandbox for this outcome.",
			"SBX-" + ticker(seedOf(subject)), date(r.today),
		}}}
	}
	switch lower := strings.ToLower(subject); {
	case strings.Contains(lower, "sanctioned"):
		return matched("hit", "exact", 0.98)
	case strings.Contains(lower, "review"):
		return matched("review", "fuzzy", 0.78)
	default:
		return screening{"clear", []match{}}
	}
}

func screen(r *request) reply {
	var body struct {
		Name       string
		Identifier struct{ Value string }
	}
	_ = json.Unmarshal(r.body, &body) // checked against the spec already, or absent from a GET
	subject := cmp.Or(body.Name, body.Identifier.Value, r.get("value"), r.get("address"))
	if subject == "" {
		return unprocessable("Field required", nil, "body", "name")
	}
	return success(envelope{struct {
		Screening screening `json:"screening"`
	}{r.screeningOf(subject)}, r.screeningMeta()})
}

// screenBatch has a shape of our own: all that is known of the real one is that it has a summary, and that each item
// gets a status and its id, which is its index unless it brought one.
func screenBatch(r *request) reply {
	type row struct {
		ID string `json:"id"`
		screening
	}
	var body struct{ Items []struct{ ID, Name string } }
	_ = json.Unmarshal(r.body, &body) // checked against the spec already
	var data struct {
		Results []row          `json:"results"`
		Summary map[string]int `json:"summary"`
	}
	data.Summary = map[string]int{"clear": 0, "review": 0, "hit": 0}
	for i, item := range body.Items {
		verdict := r.screeningOf(item.Name)
		data.Results = append(data.Results, row{cmp.Or(item.ID, strconv.Itoa(i)), verdict})
		data.Summary[verdict.Status]++
	}
	return success(envelope{data, r.screeningMeta()})
}

type entityProfile struct {
	ID          string            `json:"id"`
	Anchor      map[string]string `json:"anchor"`
	Name        string            `json:"name"`
	Country     string            `json:"country"`
	Type        string            `json:"type"`
	Status      string            `json:"status"`
	Identifiers map[string]string `json:"identifiers"`
}

type entityScreening struct {
	screening
	FiftyPercentRule struct {
		Triggered bool `json:"triggered"`
	} `json:"fifty_percent_rule"`
}

type ownership struct {
	DirectParent   string `json:"direct_parent"`
	UltimateParent string `json:"ultimate_parent"`
}

type adverseMedia struct {
	Count int     `json:"count"`
	Items []story `json:"items"`
}

func lookup(r *request) reply {
	anchor, value := r.get("anchor"), r.get("value")
	if anchors := []string{"lei", "vat"}; !slices.Contains(anchors, anchor) {
		return disallow("Unknown anchor", anchors, anchor)
	}
	var data struct {
		Entity       entityProfile   `json:"entity"`
		Screening    entityScreening `json:"screening"`
		Ownership    *ownership      `json:"ownership"`
		AdverseMedia *adverseMedia   `json:"adverse_media"`
	}
	s, ids := seedOf(value), map[string]string{anchor: value}
	data.Entity = entityProfile{anchor + ":" + value, ids, companyName(ticker(s)), "DE", "company", "ACTIVE", ids}
	data.Screening.screening = r.screeningOf(value)
	if slices.Contains(r.list("include"), "ownership") {
		data.Ownership = &ownership{companyName(ticker(s + 1)), companyName(ticker(s + 2))}
	}
	if slices.Contains(r.list("include"), "adverse") {
		data.AdverseMedia = &adverseMedia{Items: []story{}}
	}
	return success(envelope{data, struct {
		screeningMeta
		Partial bool `json:"partial"`
	}{screeningMeta: r.screeningMeta()}})
}
