package args

import (
	"bytes"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

// Request builds the call's request from the catalog's table.
func (c *Call) Request(base string) (*http.Request, error) {
	query := url.Values{}
	for _, m := range c.Params {
		if p := c.Operation.Params.Find(m.Name); p == nil || p.In == model.InQuery {
			values, _ := queryValues(m.Value)
			// The API keeps only the last of a repeated key, unless it declares a list. An open query takes comma lists.
			if p == nil && c.Operation.OpenQuery && len(values) > 1 {
				values = []string{strings.Join(values, ",")}
			}
			query[m.Name] = values
		}
	}
	var body io.Reader
	if c.Body != nil {
		body = bytes.NewReader(c.Body)
	}
	req, err := http.NewRequest(c.Operation.Method, base+c.Path, body)
	if err != nil {
		return nil, err
	}
	req.URL.RawQuery = query.Encode()
	if c.Body != nil {
		req.Header.Set("Content-Type", "application/json")
	}
	return req, nil
}

// TypedRequest builds the same request through the generated client, and restores the two things that the client
// changes: slashes in the path, and digits that a float64 does not carry.
func (c *Call) TypedRequest(base string, tool *model.Tool) (*http.Request, error) {
	if c.Unchecked { // the client has no place for what the spec does not allow
		return c.Request(base)
	}
	req, err := tool.Request(base+"/", c.Params.JSON())
	if err != nil { // nor for a number beyond 64 bits
		return c.Request(base)
	}
	req.URL.RawPath = strings.ReplaceAll(req.URL.EscapedPath(), "%2F", "/")
	query := req.URL.Query()
	for _, m := range c.Params {
		if m.Value.Kind() == '0' && query.Has(m.Name) {
			query.Set(m.Name, string(m.Value))
		}
	}
	req.URL.RawQuery = query.Encode()
	return req, nil
}

func queryValues(value jsontext.Value) ([]string, bool) {
	items := []jsontext.Value{value}
	if value.Kind() == '[' {
		items, _ = rawjson.ParseArray(value)
	}
	if len(items) > maxItems {
		return nil, false
	}
	var texts []string
	for _, item := range slices.DeleteFunc(items, isNull) {
		text, ok := Text(item)
		if !ok {
			return nil, false
		}
		texts = append(texts, text)
	}
	return texts, true
}
