package upstream

import (
	"errors"
	"io"
	"net/http"

	"github.com/sugra-go/sugra-api-mcp/server/internal/fault"
	"github.com/sugra-go/sugra-api-mcp/server/internal/shape"
)

const maxBody = 32 << 20

// readBody reads the decoded body, taking each growth of its buffer from the budget first.
func (c *Client) readBody(resp *http.Response, caller string) (body []byte, release func(), err error) {
	var releases []func()
	releaseAll := func() {
		for _, release := range releases {
			release()
		}
	}
	defer func() {
		if err != nil {
			releaseAll()
		}
	}()
	if resp.ContentLength > maxBody {
		return nil, nil, tooLarge(resp, resp.ContentLength)
	}
	// One byte more than is declared leaves room to see the end.
	room := int(resp.ContentLength) + 1
	if resp.ContentLength < 0 {
		room = 32 << 10
	}
	for {
		if len(body) == cap(body) {
			more, err := c.bodies.Acquire(resp.Request.Context(), caller, int64(room-cap(body)))
			if err != nil {
				return nil, nil, err
			}
			releases = append(releases, more)
			body, room = append(make([]byte, 0, room), body...), min(4*room, maxBody+1)
		}
		n, err := resp.Body.Read(body[len(body):cap(body)])
		switch body = body[:len(body)+n]; {
		case len(body) > maxBody:
			return nil, nil, tooLarge(resp, int64(len(body)))
		case errors.Is(err, io.EOF):
			return body, releaseAll, nil
		case err != nil:
			return nil, nil, err
		}
	}
}

func tooLarge(resp *http.Response, size int64) error {
	return fault.New("response_too_large").Of(fault.TooLarge).
		With("message", "The reply is over 32 MiB, the most that is read; a result holds 18,000 characters.").
		With("response_chars", size).With("cap_chars", shape.MaxChars).With("url", resp.Request.URL.String()).
		Hintf("Ask the API itself for less, with this operation's own count, date or filter parameters. The request was spent.")
}
