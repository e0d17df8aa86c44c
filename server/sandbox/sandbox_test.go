package sandbox_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/sandbox"
)

const priceURL = "/api/v2/quotes/AAPL/price"

// monday is 28 September 2026, at 18:00.
func monday() time.Time { return time.Date(2026, 9, 28, 18, 0, 0, 0, time.UTC) }

type client struct {
	api        http.Handler
	key, token string
}

func start(t testing.TB, o sandbox.Options) client {
	t.Helper()
	if o.Now == nil {
		o.Now = monday
	}
	api, err := sandbox.New(o)
	if err != nil {
		t.Fatal(err)
	}
	return client{api, "sugra_test", o.AgentToken}
}

type answer struct{ *httptest.ResponseRecorder }

// send makes a GET or, given "URL BODY", a POST.
func (c client) send(request string) answer {
	method := http.MethodGet
	target, body, hasBody := strings.Cut(request, " ")
	if hasBody {
		method = http.MethodPost
	}
	req := httptest.NewRequest(method, target, strings.NewReader(body))
	req.Header = http.Header{"X-Api-Key": {c.key}, "X-Internal-Token": {c.token}, "Content-Type": {"application/json"}}
	w := httptest.NewRecorder()
	c.api.ServeHTTP(w, req)
	return answer{w}
}

// at prints the value at a dotted path. In a list, -1 is the last item and # the length.
func (a answer) at(path string) string {
	var value any
	if err := json.Unmarshal(a.Body.Bytes(), &value); err != nil {
		return err.Error()
	}
	for step := range strings.SplitSeq(path, ".") {
		switch v := value.(type) {
		case map[string]any:
			value = v[step]
		case []any:
			if i, err := strconv.Atoi(step); err == nil && i < len(v) && -i <= len(v) {
				value = v[(i+len(v))%len(v)]
			} else {
				value = len(v)
			}
		default:
			value = nil
		}
	}
	return fmt.Sprint(value)
}

// An exchange is a request, its status, and "path=value" for parts of its reply.
type exchange struct {
	request string
	status  int
	parts   []string
}

func expect(request string, status int, parts ...string) exchange {
	return exchange{request, status, parts}
}

func (c client) check(t *testing.T, exchanges ...exchange) {
	t.Helper()
	for _, x := range exchanges {
		got := c.send(x.request)
		if got.Code != x.status {
			t.Errorf("%s: status %d, want %d: %.300s", x.request, got.Code, x.status, got.Body)
			continue
		}
		for _, part := range x.parts {
			if path, want, _ := strings.Cut(part, "="); got.at(path) != want {
				t.Errorf("%s: %s is %.200s, want %s", x.request, path, got.at(path), want)
			}
		}
	}
}

func (a answer) checkHeaders(t *testing.T, want map[string]string) {
	t.Helper()
	for name, value := range want {
		if got := a.Header().Get(name); got != value {
			t.Errorf("%s is %q, want %q", name, got, value)
		}
	}
}

func TestWantsAKey(t *testing.T) {
	c := start(t, sandbox.Options{})
	for key, status := range map[string]int{"": 401, "sugra_invalid_1": 401, "anything": 200} {
		c.key = key
		c.check(t, expect(priceURL, status))
	}
}

func TestRefusesANegativeLimit(t *testing.T) {
	if _, err := sandbox.New(sandbox.Options{DailyLimit: -1}); err == nil {
		t.Error("no error")
	}
}

func TestQuotaIsForOneKeyAndOneDay(t *testing.T) {
	now := monday()
	c := start(t, sandbox.Options{DailyLimit: 2, Now: func() time.Time { return now }})
	c.send(priceURL).checkHeaders(t, map[string]string{
		"X-RateLimit-Limit": "2", "X-RateLimit-Remaining": "1", "X-RateLimit-Reset": "2026-09-29T00:00:00Z", "Retry-After": "",
	})
	c.check(t, expect(priceURL+"?wasted=1", 422), expect(priceURL, 429,
		"detail=Daily limit of 2 requests reached. Current plan: free. Upgrade at https://sugra.systems/api/pricing"))
	c.send(priceURL).checkHeaders(t, map[string]string{"X-RateLimit-Remaining": "0", "Retry-After": "21600"})

	client{api: c.api, key: "another"}.check(t, expect(priceURL, 200))
	now = now.Add(6 * time.Hour)
	c.check(t, expect(priceURL, 200))
}

func TestBulkCostsOneForEachItem(t *testing.T) {
	c, bulk := start(t, sandbox.Options{DailyLimit: 5}), `/api/v1/network/bulk/asn {"asns":[1,2,3]}`
	c.send(bulk).checkHeaders(t, map[string]string{"X-RateLimit-Cost": "3", "X-RateLimit-Remaining": "2"})
	c.check(t, expect(bulk, 429), expect(priceURL, 200))
}

func TestConcurrentRequestsShareTheQuotaAndNoID(t *testing.T) {
	c := start(t, sandbox.Options{DailyLimit: 20})
	answers := make([]answer, 50)
	var wg sync.WaitGroup
	for i := range answers {
		wg.Go(func() { answers[i] = c.send(priceURL) })
	}
	wg.Wait()
	statuses, ids := map[int]int{}, map[string]bool{}
	for _, a := range answers {
		statuses[a.Code]++
		ids[a.Header().Get("X-Request-ID")] = true
	}
	if statuses[200] != 20 || statuses[429] != 30 || len(ids) != 50 {
		t.Errorf("statuses %v with %d ids; want 20 served, 30 refused and 50 ids", statuses, len(ids))
	}
}

func BenchmarkRequest(b *testing.B) {
	for name, request := range map[string]string{
		"price": priceURL, "generic": "/api/v1/network/prefix/192.0.2.0/24", "history": "/api/v2/quotes/AAPL/historical",
	} {
		b.Run(name, func(b *testing.B) {
			c := start(b, sandbox.Options{DailyLimit: 1 << 30})
			for b.Loop() {
				if got := c.send(request); got.Code != http.StatusOK {
					b.Fatal(got.Body)
				}
			}
		})
	}
}
