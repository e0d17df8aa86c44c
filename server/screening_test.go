package server_test

import (
	"strings"
	"testing"

	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/servertest"
)

const (
	validLEI   = "5493001KJTIIGC8Y1R12"
	lookupCall = `{"anchor":"lei","value":"` + validLEI + `"`
	screenByID = `{"operation_id":"post_entity_screen","body":{"name":"A"}`
	oneMatch   = `{"matched_name":"A B","score":0.90,"list":"OFAC","match_type":"alias","program":"SDGT","source_id":"77","rationale":"x"}`
)

func TestScreeningFailsClosed(t *testing.T) {
	for _, body := range []string{
		`{}`, `null`, `[]`, `{"data":{}}`, `{"data":null}`, `{"data":{"screening":{"matches":[]}}}`,
		`{"data":{"screening":{"status":"pending","matches":[]}}}`, `{"data":{"status":"clear","matches":"none"}}`,
		`{"data":{"status":"clear","screening":{"status":null}}}`, `{"status":"clear"}`,
	} {
		c := servertest.Start(t, servertest.Answer(200, body), nil).Connect(as{})
		for tool, arguments := range map[string]string{
			"sugra_entity_screen": `{"name":"A"}`, "sugra_entity_lookup": lookupCall + "}", "call_endpoint": screenByID + "}",
		} {
			c.Call(tool, arguments).Want("error", `"screening_unavailable"`, "matches", "", "status", "")
		}
	}
	const lei, twoNames = `"anchor":"lei","value":"` + validLEI + `"`, `"body":{"items":[{"name":"A"},{"name":"B"}]}`
	for _, tc := range []struct{ id, arguments, data, want string }{
		{"entity_wallet_address_screen", `"address":"0x1"`, `{"status":"error","hit":false}`, `"screening_unavailable"`},
		{"entity_anchor_value", lei, `{"entity":{"name":"X"}}`, `"screening_unavailable"`},
		{"entity_anchor_value", lei + `,"include":"profile"`, `{"entity":{"name":"X"},"screening":null}`, ""},
		{"entity_anchor_value_slice_name", lei + `,"slice_name":"screening"`, `{"matches":[]}`, `"screening_unavailable"`},
		{"post_entity_screen_batch", twoNames, `{"results":[{"status":"clear"},{}],"summary":{"clear":1,"hit":0}}`, `"screening_unavailable"`},
		{"post_entity_screen_batch", twoNames, `{"results":[{"status":"clear"},{"status":"hit"}]}`, ""},
	} {
		servertest.Start(t, servertest.Answer(200, `{"data":`+tc.data+`}`), nil).Connect(as{}).Call(target(tc.id, tc.arguments)).Want("error", tc.want)
	}
}

func TestLargeOwnershipCannotHideAHit(t *testing.T) {
	body := `{"data":{"screening":{"status":"hit"},"ownership":{"graph":{"children":[` + strings.Repeat(oneMatch+",", 900) + `1]}}}}`
	servertest.Start(t, servertest.Answer(200, body), nil).Connect(as{}).Call("sugra_entity_lookup", lookupCall+`,"include":["ownership"]}`).
		Want("screening.status", `"hit"`, "partial", "true", "ownership.omitted", "~may hold a hit")
}

func TestScreenName(t *testing.T) {
	for _, data := range []string{`{"screening":{"status":"hit","matches":[` + oneMatch + `]}}`, `{"status":"hit","matches":[` + oneMatch + `]}`} {
		rig := servertest.Start(t, servertest.Answer(200, `{"data":`+data+`,"meta":{"stale_screening":true,"list_freshness":{"ofac":"2024"}}}`, quotaHeaders...), nil)
		c := rig.Connect(as{})
		for range 2 { // never cached
			c.Call("sugra_entity_screen", `{"name":" A ","dob":"1970-01-31","country":""}`).Want(
				"status", `"hit"`, "matches", `[{"name":"A B","score":0.90,"list":"OFAC","type":"alias","program":"SDGT","source_id":"77","rationale":"x"}]`,
				"name", `"A"`, "screened_at", "~Z", "meta.quota.remaining", "41",
				"disclaimer", "~not a legal", "stale_screening", "true", "list_freshness", `{"ofac":"2024"}`)
			if sent := rig.WantRequests(1)[0]; sent.URI+sent.Body != `/api/v1/entity/screen{"name":"A","dob":"1970-01-31"}` {
				t.Errorf("sent %v", sent)
			}
		}
		c.Call("call_endpoint", screenByID+"}").Want("meta.disclaimer", "~not a legal")
	}
}

func TestScreeningInputIsCheckedFirst(t *testing.T) {
	rig := servertest.Start(t, okAPI, nil)
	c := rig.Connect(as{})
	for _, arguments := range []string{`{"name":" "}`, `{"name":"A","dob":"31/01/1970"}`, `{"name":"A","dob":"1970-02-30"}`} {
		c.Call("sugra_entity_screen", arguments).Want("error", `"invalid_arguments"`)
	}
	for _, arguments := range []string{
		`{"anchor":"lei","value":"123"}`, `{"anchor":"lei","value":"5493001KJTIIGC8Y1R13"}`, `{"anchor":"duns","value":"1"}`, lookupCall + `,"include":["news"]}`,
	} {
		c.Call("sugra_entity_lookup", arguments).Want("error", `"invalid_arguments"`)
	}
	c.Call("sugra_entity_lookup", `{"anchor":"vat","value":"DE1/screening"}`).Want("error", `"unresolved_path_parameters"`)
	rig.WantRequests(0)
}

func TestLookUpEntity(t *testing.T) {
	reply := func(rule string) string {
		return `{"data":{"entity":{"name":"Acme","country":"DE","status":"ACTIVE","identifiers":{"bic":"X"}},"screening":{"status":"review",` +
			`"matches":[{"score":0.1},{"score":0.2},{"score":0.3},` + oneMatch + `],"fifty_percent_rule":` + rule + `},"ownership":{"parents":[1]}},` +
			`"meta":{"disclaimer":"theirs","partial":true}}`
	}
	rig := servertest.Start(t, servertest.Answer(200, reply(`{"triggered":true}`), quotaHeaders...), nil)
	rig.Connect(as{}).Call("sugra_entity_lookup", `{"anchor":"LEI","value":"`+strings.ToLower(validLEI)+`","include":"ownership,adverse_media"}`).Want(
		"entity", `{"name":"Acme","anchor":"lei","value":"`+validLEI+`","status":"ACTIVE","country":"DE"}`,
		"screening.hit_count", "4", "screening.top_matches.#", "3", "screening.top_matches.0", `{"name":"A B","score":0.90,"list":"OFAC"}`,
		"screening.fifty_percent_rule", `{"triggered":true}`, "ids", `{"bic":"X"}`, "disclaimer", `"theirs"`, "partial", "true",
		"ownership", `{"parents":[1]}`, "adverse_media", "null", "meta.quota.remaining", "41")
	if sent := rig.WantRequests(1)[0]; sent.URI != "/api/v1/entity/lei/"+validLEI+"?include=profile%2Cscreening%2Cownership%2Cadverse" {
		t.Errorf("sent %s", sent.URI)
	}
	servertest.Start(t, servertest.Answer(200, reply(`{"triggered":false}`)), nil).Connect(as{}).Call("sugra_entity_lookup", lookupCall+"}").
		Want("screening.status", `"review"`, "screening.fifty_percent_rule", "", "ownership", "", "adverse_media", "")
}

func TestCutScreeningWarns(t *testing.T) {
	body := `{"data":{"screening":{"status":"hit","matches":[` + strings.Repeat(oneMatch+",", 900) + oneMatch + `]}},"meta":{"disclaimer":"theirs","stale_screening":true}}`
	c := servertest.Start(t, servertest.Answer(200, body), nil).Connect(as{})
	c.Call("sugra_entity_screen", `{"name":"A"}`).Want("meta.screening_warning", "~hit", "disclaimer", `"theirs"`, "stale_screening", "true")
	c.Call("call_endpoint", screenByID+`,"fields":["screening.status"]}`).
		Want("meta.screening_warning", "~hit", "meta.disclaimer", `"theirs"`, "meta.stale_screening", "true")
}

func TestNullForADateOfBirthIsAbsent(t *testing.T) {
	rig := servertest.Start(t, sandboxAPI(t), nil)
	rig.Connect(as{}).Call("sugra_entity_screen", `{"name":"A","dob":"null"}`).Want("status", `"clear"`)
	if sent := rig.WantRequests(1)[0].Body; sent != `{"name":"A"}` {
		t.Errorf("sent %s", sent)
	}
}
