package server_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func buildServer(t *testing.T) string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "sugra-api-mcp")
	if out, err := exec.Command("go", "build", "-o", binary, "../cmd/sugra-api-mcp").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return binary
}

func freeAddress(t *testing.T) string {
	t.Helper()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close()
	return l.Addr().String()
}

// launch starts a program that gets SIGTERM when the test ends, and waits until it listens. Its output is added to log.
func launch(t *testing.T, log, address string, env []string, command ...string) *exec.Cmd {
	t.Helper()
	out, err := os.OpenFile(log, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	defer out.Close()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Env, cmd.Stdout, cmd.Stderr = env, out, out
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Wait() // the test may have waited already
		if text, _ := os.ReadFile(log); t.Failed() {
			t.Logf("the log of %s ends:\n%s", command[0], text[max(len(text)-1000, 0):])
		}
	})
	waitUntil(t, command[0]+" to listen", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return cmd
}

// A replica is the built server, with an environment of nothing but its settings.
type replica struct {
	t                        *testing.T
	binary, address, metrics string
	logFile                  string
	settings                 []string
	cmd                      *exec.Cmd
	peak                     int // the most resident memory of any of its processes, in MiB
}

func newReplica(t *testing.T, binary string, settings []string) *replica {
	t.Helper()
	r := &replica{t: t, binary: binary, address: freeAddress(t), metrics: freeAddress(t), logFile: filepath.Join(t.TempDir(), "log"), settings: settings}
	r.start()
	return r
}

func (r *replica) start() {
	_, port, _ := net.SplitHostPort(r.address)
	env := append([]string{"SUGRA_MCP_METRICS_ADDR=" + r.metrics}, r.settings...)
	r.cmd = launch(r.t, r.logFile, r.address, env, r.binary, "--transport", "streamable-http", "--port", port)
	waitUntil(r.t, "the start-up log", func() bool { return strings.Count(r.log(), `"listening"`) > strings.Count(r.log(), `"stopped"`) })
}

// terminate returns once the replica is draining.
func (r *replica) terminate() {
	r.peak = max(r.peak, peakResident(r.t, r.cmd.Process.Pid))
	if err := r.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		r.t.Fatal(err)
	}
	waitUntil(r.t, "the drain to begin", func() bool { return strings.Count(r.log(), `"draining"`) == strings.Count(r.log(), `"listening"`) })
}

func (r *replica) wait() {
	if err := r.cmd.Wait(); err != nil {
		r.t.Errorf("after SIGTERM: %v", err)
	}
}

func (r *replica) log() string {
	text, err := os.ReadFile(r.logFile)
	if err != nil {
		r.t.Fatal(err)
	}
	return string(text)
}

// usage has its sizes in MiB.
type usage struct{ resident, held, working, goroutines float64 }

func (r *replica) sample() usage {
	resp, err := http.Get("http://" + r.metrics + "/metrics")
	if err != nil {
		r.t.Fatal(err)
	}
	defer resp.Body.Close()
	text, _ := io.ReadAll(resp.Body) // a short read lacks a metric
	metric := func(name string) float64 {
		_, rest, _ := strings.Cut(string(text), "\n"+name+" ")
		number, _, _ := strings.Cut(rest, "\n")
		value, err := strconv.ParseFloat(number, 64)
		if err != nil {
			r.t.Fatalf("%s: %v", name, err)
		}
		return value
	}
	return usage{
		metric("process_resident_memory_bytes") / (1 << 20), metric("sugra_mcp_held_bytes") / (1 << 20),
		metric("sugra_mcp_working_bytes") / (1 << 20), metric("go_goroutines"),
	}
}

// awaitRest returns once an idle replica keeps little more than its held replies. Small ones lie scattered over
// pages that cannot be given back, hence the half again.
func (r *replica) awaitRest() (last usage) {
	const programMB = 96
	waitUntil(r.t, "memory to be given back", func() bool {
		time.Sleep(time.Second) // scraping without a pause would keep the replica busy
		last = r.sample()
		return last.working == 0 && last.resident <= 1.5*last.held+programMB
	})
	return last
}

// peakResident returns the most memory that a running process has had, in MiB.
func peakResident(t *testing.T, pid int) int {
	t.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kib int
	if _, unread := fmt.Sscan(line, &kib); unread != nil {
		t.Fatal(err, unread)
	}
	return kib >> 10
}

func waitUntil(t *testing.T, what string, ready func() bool) {
	t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !ready(); time.Sleep(10 * time.Millisecond) {
		if t.Failed() || time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
