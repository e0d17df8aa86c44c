//go:build bench

package bench

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// A program is a built server.
type program struct {
	t    *testing.T
	path string
	env  []string
}

func build(t *testing.T, dir, pkg, api string) program {
	path := filepath.Join(t.TempDir(), "server")
	if out, err := exec.Command("go", "build", "-C", dir, "-o", path, pkg).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	// GOGC is what the product would choose itself.
	return program{t, path, []string{"GOGC=200", "SUGRA_API_BASE=" + api, "SUGRA_APP_URL=" + api, "SUGRA_API_KEY=sugra_bench", "SUGRA_CACHE_TTL=0"}}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// session starts the program on stdio and sends the requests in turn. It returns the milliseconds from the start to
// the last reply, and the peak resident memory in MiB.
func (p program) session(requests ...string) (milliseconds, mebibytes float64) {
	cmd := exec.Command(p.path)
	cmd.Env = p.env
	in, out := must(cmd.StdinPipe()), bufio.NewReader(must(cmd.StdoutPipe()))
	started := time.Now()
	if err := cmd.Start(); err != nil {
		p.t.Fatal(err)
	}
	defer func() { in.Close(); _ = cmd.Wait() }()
	for _, request := range requests {
		must(io.WriteString(in, request+"\n"))
		if strings.Contains(request, `"id"`) {
			p.wantSuccess(must(out.ReadBytes('\n')))
		}
	}
	elapsed := time.Since(started)
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid)))
	peak := must(strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64))
	return elapsed.Seconds() * 1000, peak / 1024
}

func (p program) wantSuccess(reply []byte) {
	if !bytes.Contains(reply[:min(len(reply), 60)], []byte(`"result"`)) || bytes.Contains(reply[max(len(reply)-30, 0):], []byte(`"isError"`)) {
		p.t.Errorf("%s answered %.300s", p.path, reply)
	}
}

// A service is a program serving HTTP.
type service struct {
	program
	pid int
	url string
}

// serve passes the program a free port as its last argument.
func (p program) serve(args ...string) service {
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	address := free.Addr().(*net.TCPAddr)
	free.Close()
	cmd := exec.CommandContext(p.t.Context(), p.path, append(args, strconv.Itoa(address.Port))...)
	cmd.Env, cmd.Stderr = p.env, must(os.Create(filepath.Join(p.t.TempDir(), "log")))
	if err := cmd.Start(); err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(func() { _ = cmd.Wait() })
	for range 500 {
		if conn, err := net.Dial("tcp", address.String()); err == nil {
			conn.Close()
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	return service{p, cmd.Process.Pid, "http://" + address.String() + "/mcp"}
}

const clients = 16

// load makes that many calls, taking the requests in turn, and returns the server's CPU microseconds and the bytes
// that it sent, a call.
func (s service) load(calls int, userAgent string, requests ...string) (microseconds, size float64) {
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients}}
	defer client.CloseIdleConnections()
	var group sync.WaitGroup
	var begun, sent atomic.Int64
	before := s.cpu()
	for i := range clients {
		group.Go(func() {
			var reply bytes.Buffer
			for n := int(begun.Add(1)); n <= calls; n = int(begun.Add(1)) {
				req := must(http.NewRequest(http.MethodPost, s.url, strings.NewReader(requests[n%len(requests)])))
				req.Header = http.Header{
					"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}, "User-Agent": {userAgent},
					"Mcp-Protocol-Version": {"2025-06-18"}, "Authorization": {fmt.Sprint("Bearer sugra_bench_", i)},
				}
				resp, err := client.Do(req)
				if err != nil {
					s.t.Error(err)
					return
				}
				reply.Reset()
				sent.Add(must(reply.ReadFrom(resp.Body)))
				resp.Body.Close()
				s.wantSuccess(reply.Bytes())
			}
		})
	}
	group.Wait()
	return (s.cpu() - before).Seconds() * 1e6 / float64(calls), float64(sent.Load()) / float64(calls)
}

// cpu is the time that the process's threads have run.
func (s service) cpu() (total time.Duration) {
	for _, path := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.pid))) {
		total += time.Duration(must(strconv.ParseInt(strings.Fields(string(must(os.ReadFile(path))))[0], 10, 64)))
	}
	return total
}
