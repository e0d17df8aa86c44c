package upstream

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/server/internal/fault"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

const maxErrorBody = 1 << 20

var (
	dailyLimit = regexp.MustCompile(`^Daily limit of (\d[\d,]*)?`)
	planName   = regexp.MustCompile(`Current plan: ([\w -]+)\.`)
	htmlTag    = regexp.MustCompile(`(?i)<(!doctype|/?(html|head|body|title|h1|div|p|script|center))\b`)
)

// statusFault words a reply of status 300 or more. The status is the news, so a broken body changes nothing.
func statusFault(resp *http.Response, now time.Time) error {
	body, _ := io.ReadAll(io.LimitReader(resp.Body, maxErrorBody))
	object, _ := rawjson.ParseObject(bytes.TrimPrefix(body, []byte("\uFEFF")))
	detail := object.Get("detail")
	inDetail, _ := rawjson.ParseObject(detail)
	said := cmp.Or(message(object.Get("error")), message(detail), message(inDetail.Get("error")))
	code := cmp.Or(said, fmt.Sprint("HTTP ", resp.StatusCode))

	f := fault.New(code).With("status_code", resp.StatusCode).With("url", resp.Request.URL.String())
	if id := resp.Header.Get("X-Request-Id"); id != "" {
		f = f.With("request_id", id)
	}
	wait, hasWait := retryAfter(resp.Header, now)
	if hasWait {
		f = f.With("retry_after", wait)
	}
	if text := cmp.Or(message(detail), said); resp.StatusCode == http.StatusTooManyRequests && dailyLimit.MatchString(text) {
		return dailyLimitFault(f, text, resp.Header, now)
	}
	for _, source := range []jsontext.Value{detail, object.Get("message"), object.Get("error")} {
		if more := details(source, said); more != nil {
			f = f.With("detail", more)
			break
		}
	}
	if location, err := resp.Location(); err == nil && resp.StatusCode < http.StatusBadRequest {
		return f.With("location", location.String()).Hintf("The API answers with an address, which is not followed. Use location; do not retry.")
	}
	return advise(f, resp.StatusCode, hasWait)
}

// message is a string that is fit to show: not a page from some proxy.
func message(value jsontext.Value) string {
	if text, _ := rawjson.Text(value); !htmlTag.MatchString(text) {
		return strings.TrimSpace(text)
	}
	return ""
}

type fieldProblem struct {
	Loc string `json:"loc"`
	Msg string `json:"msg"`
}

// details returns what detail adds to the message, or nil.
func details(detail jsontext.Value, said string) any {
	if text := message(detail); text != said && text != "" {
		return text
	}
	if detail.Kind() != '{' && detail.Kind() != '[' || htmlTag.Match(detail) {
		return nil
	}
	items, _ := rawjson.ParseArray(detail)
	var problems []fieldProblem
	for _, item := range items {
		object, _ := rawjson.ParseObject(item)
		parts, _ := rawjson.ParseArray(object.Get("loc"))
		var loc []string
		for _, part := range parts {
			loc = append(loc, cmp.Or(message(part), string(part)))
		}
		if msg := message(object.Get("msg")); msg != "" {
			problems = append(problems, fieldProblem{strings.Join(loc, "."), msg})
		}
	}
	if problems != nil {
		return problems
	}
	return detail
}

func dailyLimitFault(f *fault.Fault, text string, header http.Header, now time.Time) error {
	reset, ok := resetTime(header)
	if !ok {
		reset = now.UTC().Truncate(24 * time.Hour).Add(24 * time.Hour)
	}
	f = f.With("reason", "daily_limit_reached")
	if f.Details.Get("retry_after") == nil {
		f = f.With("retry_after", secondsUntil(reset, now))
	}
	if limit, err := strconv.Atoi(strings.ReplaceAll(dailyLimit.FindStringSubmatch(text)[1], ",", "")); err == nil {
		f = f.With("daily_limit", limit)
	}
	if plan := planName.FindStringSubmatch(text); plan != nil {
		f = f.With("plan", plan[1])
	}
	return f.Retryf("This key has used all of today's requests. Stop calling for data until %s (%s UTC), and tell the user.",
		reset.UTC().Format(time.RFC3339), reset.UTC().Format("15:04"))
}

func advise(f *fault.Fault, status int, hasWait bool) error {
	switch {
	case status == http.StatusUnauthorized:
		return f.Hintf("The API rejected the key. Do not retry: ask the user to check it at https://app.sugra.ai/developer/keys.")
	case status == http.StatusForbidden:
		return f.Hintf("This key may not have that data. Do not retry: use another source, or tell the user.")
	case status == http.StatusNotFound:
		return f.Hintf("The API has nothing under these values. Check the identifier before you spend another request.")
	case hasWait:
		return f.Retryf("Wait retry_after seconds, then retry once.")
	case status == http.StatusTooManyRequests || status == http.StatusRequestTimeout || status >= http.StatusInternalServerError:
		return f.Retryf("The API or its source is failing or busy. Pause for some seconds and retry once; if it persists, tell the user.")
	}
	return f.Hintf("The API refused this call. Correct what error and detail name; the same call would fail again.")
}
