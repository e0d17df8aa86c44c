// Package redistest runs a real redis-server for a test.
package redistest

import (
	"bufio"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
)

// A Server is a redis-server on loopback that keeps nothing on disk. It stops when the test ends.
type Server struct {
	URL string

	t    testing.TB
	port string
	cmd  *exec.Cmd
}

// Start returns a server that is ready. Without redis-server it skips the test, or fails it if
// SUGRA_TEST_REQUIRE_TOOLS is set.
func Start(t testing.TB) *Server {
	t.Helper()
	if _, err := exec.LookPath("redis-server"); err != nil {
		if os.Getenv("SUGRA_TEST_REQUIRE_TOOLS") != "" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	port := strconv.Itoa(free.Addr().(*net.TCPAddr).Port)
	free.Close()
	s := &Server{URL: "redis://127.0.0.1:" + port, t: t, port: port}
	t.Cleanup(s.Stop)
	s.Restart()
	return s
}

// Restart brings up an empty server at the same URL.
func (s *Server) Restart() {
	s.t.Helper()
	s.Stop()
	cmd := exec.Command("redis-server", "--bind", "127.0.0.1", "--port", s.port, "--save", "", "--dir", s.t.TempDir())
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		s.t.Fatal(err)
	}
	s.cmd = cmd
	var log strings.Builder
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if strings.Contains(lines.Text(), "Ready to accept connections") {
			return
		}
		log.WriteString(lines.Text() + "\n")
	}
	s.t.Fatalf("redis-server did not start:\n%s", &log)
}

// Do runs a command as an operator would, and fails the test if Redis refuses it.
func (s *Server) Do(command ...any) {
	s.t.Helper()
	client := redis.NewClient(&redis.Options{Addr: "127.0.0.1:" + s.port})
	defer client.Close()
	if err := client.Do(s.t.Context(), command...).Err(); err != nil {
		s.t.Fatalf("%v: %v", command, err)
	}
}

// Fill leaves no room under maxmemory, with data that no policy for expiring keys can evict. The function that it
// returns makes room again.
func (s *Server) Fill() (empty func()) {
	s.t.Helper()
	const filler = 32 << 20
	s.Do("setrange", "filler", filler, "x")
	s.Do("config", "set", "maxmemory", filler)
	return func() {
		s.Do("config", "set", "maxmemory", 0)
		s.Do("del", "filler")
	}
}

// Stop ends the server abruptly, as a crash would.
func (s *Server) Stop() {
	if s.cmd != nil {
		_ = s.cmd.Process.Kill() // it may have ended already
		_ = s.cmd.Wait()         // the error is the kill
		s.cmd = nil
	}
}
