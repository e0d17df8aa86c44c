package sandbox

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"net/http"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
)

// A problem is one entry of FastAPI's 422 reply.
type problem struct {
	Loc   []string `json:"loc"`
	Msg   string   `json:"msg"`
	Input any      `json:"input"`
}

// check holds a request to the spec. It is stricter than FastAPI in one way, so that tests catch a misspelt name:
// it refuses a query parameter that the operation does not declare.
func (r *request) check() []problem {
	sent := *r.http
	sent.Body = io.NopCloser(bytes.NewReader(r.body))
	err := openapi3filter.ValidateRequest(sent.Context(), &openapi3filter.RequestValidationInput{
		Request: &sent, Route: r.route.spec, PathParams: r.path, QueryParams: r.query,
		Options: &openapi3filter.Options{MultiError: true, SkipSettingDefaults: true},
	})
	var problems []problem
	failures, _ := errors.AsType[openapi3.MultiError](err)
	for _, failure := range failures {
		problems = append(problems, r.explain(failure))
	}
	for _, name := range slices.Sorted(maps.Keys(r.query)) {
		if !r.route.facts.OpenQuery && r.route.spec.Operation.Parameters.GetByInAndName(openapi3.ParameterInQuery, name) == nil {
			problems = append(problems, problem{[]string{"query", name}, "Extra inputs are not permitted", r.query.Get(name)})
		}
	}
	return problems
}

func (r *request) explain(err error) problem {
	p := problem{Loc: []string{"body"}, Msg: err.Error()}
	if failed, ok := errors.AsType[*openapi3filter.RequestError](err); ok && failed.Parameter != nil {
		p.Loc = []string{failed.Parameter.In, failed.Parameter.Name}
		if r.has(failed.Parameter.Name) {
			p.Input = r.get(failed.Parameter.Name)
		}
	}
	if errors.Is(err, openapi3filter.ErrInvalidRequired) {
		p.Msg = "Field required"
	} else if cause, ok := errors.AsType[*openapi3.SchemaError](err); ok {
		p.Loc, p.Msg, p.Input = append(p.Loc, cause.JSONPointer()...), cause.Reason, cause.Value
	}
	return p
}

// checkGroups wants one of the operation's sets of parameters whole and, if they are exclusive, nothing of another.
func (r *request) checkGroups() *reply {
	facts := r.route.facts
	if len(facts.Groups) == 0 {
		return nil
	}
	received := []string{}
	for _, name := range slices.Concat(facts.Groups...) {
		if r.has(name) && !slices.Contains(received, name) {
			received = append(received, name)
		}
	}
	for _, group := range facts.Groups {
		whole := !slices.ContainsFunc(group, func(name string) bool { return !r.has(name) })
		if whole && (!facts.GroupsExclusive || len(received) == len(group)) {
			return nil
		}
	}
	return new(disallow("Send exactly one complete group of parameters", facts.Groups, received))
}

// disallow makes the API's 400, which says what it would have taken.
func disallow(message string, allowed, received any) reply {
	return refuse(http.StatusBadRequest, struct {
		Error    string `json:"error"`
		Allowed  any    `json:"allowed"`
		Received any    `json:"received"`
	}{message, allowed, received})
}

// unprocessable makes a 422 for one value.
func unprocessable(msg string, input any, loc ...string) reply {
	return refuse(http.StatusUnprocessableEntity, []problem{{loc, msg, input}})
}
