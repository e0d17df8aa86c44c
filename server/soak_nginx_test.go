//go:build soak

package server_test

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type nginx struct {
	url, dir string
	trust    *tls.Config
	stop     func()
}

// startNginx runs the example of the docs, with only its addresses and its certificate's folder changed.
func startNginx(t *testing.T, first, second string) *nginx {
	t.Helper()
	page, err := os.ReadFile("../docs/self-hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```nginx\n")
	example, _, _ = strings.Cut(example, "```")
	address := freeAddress(t)
	changes := []string{"127.0.0.1:8001", first, "127.0.0.1:8011", second, "listen 443", "listen " + address, "/etc/ssl/" + publicHost + "/", ""}
	for i := 0; i < len(changes); i += 2 {
		if !strings.Contains(example, changes[i]) {
			t.Fatalf("the nginx example no longer holds %q", changes[i])
		}
	}
	return runNginx(t, address, "log_format path $uri;\naccess_log access.log path buffer=64k;\n"+strings.NewReplacer(changes...).Replace(example))
}

// checkNoLinks reads the logs of a proxy that has stopped.
func (n *nginx) checkNoLinks(t *testing.T) {
	t.Helper()
	for _, name := range []string{"access.log", "log"} {
		if log, err := os.ReadFile(filepath.Join(n.dir, name)); err != nil || strings.Contains(string(log), "/exports/") {
			t.Errorf("nginx's %s holds an export link, or cannot be read: %v", name, err)
		}
	}
}

// apiFront makes the connections to the API short-lived and narrow, and logs each request's connection and protocol.
const apiFront = `
log_format connections "$connection $server_protocol";
access_log access.log connections buffer=64k;
upstream api { server %s; keepalive 128; }
server {
	listen %s ssl http2;
	ssl_certificate fullchain.pem;
	ssl_certificate_key privkey.pem;
	keepalive_requests 200;
	keepalive_timeout 10s;
	http2_max_concurrent_streams 16;
	location / {
		proxy_pass http://api;
		proxy_http_version 1.1;
		proxy_set_header Connection "";
		proxy_next_upstream off;
		proxy_buffering off;
	}
}
`

// startAPIFront puts TLS and HTTP/2 before the API.
func startAPIFront(t *testing.T, api string) *nginx {
	t.Helper()
	address := freeAddress(t)
	return runNginx(t, address, fmt.Sprintf(apiFront, api, address))
}

// checkHTTP2 reads the log of an API front that has stopped.
func (n *nginx) checkHTTP2(t *testing.T) {
	t.Helper()
	log, err := os.ReadFile(filepath.Join(n.dir, "access.log"))
	if err != nil {
		t.Fatal(err)
	}
	requests := slices.Sorted(strings.Lines(string(log)))
	t.Logf("%d requests reached the API over %d connections", len(requests), len(slices.Compact(slices.Clone(requests))))
	if overHTTP2 := strings.Count(string(log), " HTTP/2.0\n"); overHTTP2 == 0 || overHTTP2 != len(requests) {
		t.Errorf("%d of them came over HTTP/2", overHTTP2)
	}
}

// runNginx runs the directives of an http block, in a folder that holds fullchain.pem and privkey.pem.
func runNginx(t *testing.T, address, directives string) *nginx {
	t.Helper()
	dir := t.TempDir()
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		directives += fmt.Sprintf("%s_temp_path %s;\n", kind, kind)
	}
	files, trust := certificate(t)
	files["nginx.conf"] = []byte("daemon off;\npid nginx.pid;\nevents { worker_connections 1024; }\nhttp {\n" + directives + "}\n")
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cmd := launch(t, filepath.Join(dir, "log"), address, nil, "nginx", "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	return &nginx{"https://" + address, dir, trust, func() { _, _ = cmd.Cancel(), cmd.Wait() }}
}

// certificate borrows httptest's, and returns its files and a configuration that trusts it.
func certificate(t *testing.T) (map[string][]byte, *tls.Config) {
	t.Helper()
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	return map[string][]byte{
		"fullchain.pem": pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		"privkey.pem":   pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
	}, lender.Client().Transport.(*http.Transport).TLSClientConfig
}
