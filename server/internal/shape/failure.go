package shape

import (
	"cmp"

	"github.com/sugra-go/sugra-api-mcp/server/internal/fault"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

func invalidResponse() error {
	return fault.New("invalid_response").
		Retryf("The API's reply was not JSON, or broke off. Retry once; if it happens again, tell the user.")
}

func responseTooDeep() error {
	return fault.New("response_too_deep").With("max_depth", maxDepth).
		Retryf("The API's reply is nested more than %d levels deep. Retry once; if it happens again, tell the user.", maxDepth)
}

func cursorExpired() error {
	return fault.New("cursor_expired").
		Hintf("This cursor points at no page of this result. Call again without cursor, and use the new meta.next_cursor.")
}

// reportedFailure returns the failure of a reply that has an error and no data, with what else the reply says.
func reportedFailure(root *node) error {
	reported := root.child("error")
	if reported == nil {
		return nil
	}
	if data := root.child("data"); data != nil && string(data.text) != "null" {
		return nil
	}
	switch string(reported.text) {
	case "null", "false", `""`:
		return nil
	}

	code, isText := rawjson.Text(reported.text)
	failure := fault.New(code)
	if !isText {
		code, _ = rawjson.Text(member(reported.text, "code"))
		message, _ := rawjson.Text(member(reported.text, "message"))
		failure.Code = cmp.Or(code, message, "upstream_error")
		failure.Details = rawjson.Object{{Name: "detail", Value: reported.text}}
	}
	// A fault drops no key to fit, so it gets few, and short ones.
	const maxDetails, maxKeyBytes = 8, 32
	for i := range root.members {
		m := &root.members[i]
		if m.is("error") || m.is("data") || isMeta(m) || len(m.key) > maxKeyBytes || failure.Details.Get(m.name()) != nil {
			continue
		}
		if len(failure.Details) < maxDetails {
			failure.Details = append(failure.Details, rawjson.Member{Name: m.name(), Value: m.text})
		}
	}
	return failure.Retryf("The API answered with this error instead of data. " +
		"If it names an argument, correct that; otherwise retry once, then tell the user.")
}
