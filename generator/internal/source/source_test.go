package source_test

import (
	"compress/gzip"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/source"
)

func TestFetch(t *testing.T) {
	mux := http.NewServeMux()
	start := func(config *tls.Config) *httptest.Server {
		server := httptest.NewUnstartedServer(mux)
		server.Config.ErrorLog = log.New(io.Discard, "", 0)
		if server.TLS = config; config == nil {
			server.Start()
		} else {
			server.StartTLS()
		}
		t.Cleanup(server.Close)
		return server
	}
	plain, secure, mutual := start(nil), start(&tls.Config{}), start(&tls.Config{ClientAuth: tls.RequireAnyClientCert, MaxVersion: tls.VersionTLS12})
	closed := start(nil)
	closed.Close()
	mux.HandleFunc("/secret", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "\uFEFF{}") })
	mux.Handle("/moved", http.RedirectHandler(plain.URL+"/secret", http.StatusFound))
	mux.Handle("/loop", http.RedirectHandler("/loop?secret", http.StatusFound))
	mux.HandleFunc("/status/{code}", func(w http.ResponseWriter, r *http.Request) {
		code, _ := strconv.Atoi(r.PathValue("code"))
		w.WriteHeader(code)
	})
	mux.HandleFunc("/cut", func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "100") })
	mux.HandleFunc("/stalled", func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	mux.HandleFunc("/endless", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		zipped, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		for err := error(nil); err == nil; {
			_, err = zipped.Write(make([]byte, 1<<20))
		}
	})

	trusting := secure.Client().Transport
	for _, c := range []struct {
		transport http.RoundTripper
		url, want string // want is part of the error, or empty for success
	}{
		{trusting, plain.URL + "/secret", ""},
		{trusting, secure.URL + "/secret", ""},
		{trusting, plain.URL + "/moved", ""},
		{trusting, secure.URL + "/moved", "refused: it redirects"},
		{trusting, plain.URL + "/loop", "refused: it redirects"},
		{trusting, plain.URL + "/status/404", "refused: HTTP 404"},
		{trusting, plain.URL + "/status/429", "refused: HTTP 429"},
		{trusting, plain.URL + "/endless", "refused: the document is over 64 MiB"},
		{&http.Transport{}, secure.URL + "/secret", "refused: tls: failed to verify certificate"},
		{trusting, mutual.URL + "/secret", "refused: remote error: tls"},
		{trusting, strings.Replace(plain.URL, "http", "https", 1), "refused"},
		{trusting, strings.Replace(plain.URL, "http", "ftp", 1), "not a valid http or https URL"},
		{trusting, plain.URL + "/%secret", "not a valid http or https URL"},
		{trusting, plain.URL + "/status/500", "outage: HTTP 500"},
		{trusting, plain.URL + "/cut", "outage: unexpected EOF"},
		{trusting, plain.URL + "/stalled", "outage: context deadline exceeded"},
		{trusting, closed.URL, "outage: dial"},
	} {
		timeout := time.Minute
		if strings.HasSuffix(c.url, "/stalled") {
			timeout = 50 * time.Millisecond
		}
		ctx, cancel := context.WithTimeout(t.Context(), timeout)
		document, err := source.Fetch(ctx, c.transport, strings.Replace(c.url, "://", "://secret:secret@", 1)+"?key=secret#secret")
		cancel()
		switch {
		case c.want == "":
			if err != nil || string(document.Text) != "{}" || document.Name != "OpenAPI document from 127.0.0.1" {
				t.Errorf("%s: got %q, %v", c.url, document, err)
			}
		case err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "secret"):
			t.Errorf("%s: got %v, want %q and no secret", c.url, err, c.want)
		case errors.Is(err, source.ErrOutage) != strings.HasPrefix(c.want, "outage"):
			t.Errorf("%s: %v is of the wrong class", c.url, err)
		}
	}
}
