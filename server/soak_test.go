//go:build soak

package server_test

import (
	"flag"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/testutil/redistest"
	"github.com/sugra-go/sugra-api-mcp/server/sandbox/app"
)

var soakCalls = flag.Int("soak.calls", 50_000, "tool calls in the soak")

const soakUsers = 64

// TestSoak runs the deployment of docs/self-hosting.md on loopback, and disturbs it under load.
func TestSoak(t *testing.T) {
	total := int64(*soakCalls)
	authority, api, redis := app.New("soak-internal"), newWitness(t), redistest.Start(t)
	appServer, apiServer := httptest.NewServer(authority), httptest.NewServer(api)
	t.Cleanup(appServer.Close)
	t.Cleanup(apiServer.Close)
	front := startAPIFront(t, apiServer.Listener.Addr().String())

	binary, settings := buildServer(t), []string{
		"SUGRA_API_BASE=" + front.url, "SSL_CERT_FILE=" + filepath.Join(front.dir, "fullchain.pem"),
		"SUGRA_APP_URL=" + appServer.URL, "INTERNAL_API_TOKEN=soak-internal",
		"SUGRA_MCP_ALLOWED_HOSTS=" + publicHost, "SUGRA_MCP_TRUST_PROXY_HEADERS=1", "SUGRA_MCP_REDIS_URL=" + redis.URL,
		"SUGRA_MCP_LIMITS=1", "SUGRA_MCP_KEY_LIMIT_PER_MINUTE=50000", "SUGRA_MCP_KEY_LIMIT_PER_DAY=50000",
		"SUGRA_CACHE_TTL=2", // or the cache would still be filling when the run ends
	}
	steady, restarted := newReplica(t, binary, settings), newReplica(t, binary, settings)
	replicas := map[string]*replica{"steady": steady, "restarted": restarted}
	atRest := steady.sample()
	proxy := startNginx(t, steady.address, restarted.address)

	var users []*soakUser
	for id := range soakUsers {
		token := authority.Key(int64(id))
		if id%4 == 3 {
			token = authority.Issue(app.Token{AppURL: appServer.URL, User: int64(id)})
		}
		users = append(users, connectUser(t, proxy, id, token, authority.Key(int64(id))))
	}

	var claimed, done atomic.Int64
	var load sync.WaitGroup
	t.Cleanup(load.Wait)
	began := time.Now()
	for _, u := range users {
		load.Go(func() {
			for n := claimed.Add(1); n <= total && !t.Failed(); n = claimed.Add(1) {
				u.work(n)
				done.Add(1)
			}
		})
	}
	samples := map[string][]usage{}
	for percent := int64(1); percent <= 100; percent++ {
		waitUntil(t, "calls to finish", func() bool { return done.Load() >= total*percent/100 })
		for name, r := range replicas {
			samples[name] = append(samples[name], r.sample())
		}
		switch percent {
		case 40:
			api.holdWhile(t, soakUsers/2, restarted.terminate)
			restarted.wait()
			restarted.start()
		case 50:
			redis.Stop()
		}
	}
	load.Wait()
	took := time.Since(began)
	t.Logf("%d calls by %d users in %.0f s (%.0f a second)", done.Load(), len(users), took.Seconds(), float64(total)/took.Seconds())

	checkUsers(t, users, api)
	proxy.stop()
	front.stop()
	front.checkHTTP2(t)
	apiServer.Close()
	appServer.Close()
	var logged int
	for name, r := range replicas {
		checkLevel(t, name, samples[name])
		var last usage
		waitUntil(t, "goroutines to end with their connections", func() bool {
			last = r.sample()
			return last.goroutines <= atRest.goroutines+3
		})
		t.Logf("%s: %.0f goroutines after the run, %.0f before", name, last.goroutines, atRest.goroutines)
		r.terminate()
		r.wait()
		logged += checkLog(t, name, r.log(), r == restarted)
	}
	if logged != int(total) {
		t.Errorf("the replicas ran %d calls, want each of %d once", logged, total)
	}
}

// checkLevel compares the run's last fifth with the one before, which begins when the disturbances are over.
func checkLevel(t *testing.T, name string, samples []usage) {
	t.Helper()
	before, after := median(samples[60:80]), median(samples[80:])
	t.Logf("%s: resident %.1f then %.1f MiB, heap goal %.1f then %.1f MiB, %.0f then %.0f goroutines", name,
		before.resident, after.resident, before.heapGoal, after.heapGoal, before.goroutines, after.goroutines)
	// A user can hold about six goroutines on one replica, and the users drift between the two.
	if after.resident > 1.15*before.resident || after.heapGoal > 1.25*before.heapGoal || after.goroutines > before.goroutines+2*soakUsers {
		t.Errorf("%s is still growing", name)
	}
}

// checkLog returns how many calls a replica ran.
func checkLog(t *testing.T, name, log string, restarted bool) int {
	t.Helper()
	for line := range strings.Lines(log) {
		if !strings.HasPrefix(line, `{"time":`) || strings.Contains(line, "sugra_sandbox") || strings.Contains(line, "eyJ") || strings.Contains(line, `"ERROR"`) {
			t.Fatalf("%s logged a secret, an error or plain text: %s", name, line)
		}
	}
	const call = `"msg":"call"`
	calls := strings.Count(log, call)
	_, withoutRedis, _ := strings.Cut(log, "Redis failed")
	t.Logf("%s: %d calls, %d of them without Redis", name, calls, strings.Count(withoutRedis, call))
	if calls < *soakCalls*2/5 || strings.Count(withoutRedis, call) < *soakCalls/5 {
		t.Errorf("%s did not take its share", name)
	}
	if restarted {
		_, draining, _ := strings.Cut(log, `"msg":"draining"`)
		draining, _, _ = strings.Cut(draining, `"msg":"stopped"`)
		if t.Logf("%s: %d calls were finished while draining", name, strings.Count(draining, call)); !strings.Contains(draining, call) {
			t.Error("SIGTERM met no call in flight")
		}
	}
	return calls
}

func waitUntil(t *testing.T, what string, ready func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !ready(); time.Sleep(10 * time.Millisecond) {
		if t.Failed() || time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
