// Package source fetches an OpenAPI document from a URL or a file, and tells an outage from a refusal.
package source

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/textfile"
)

// Live is where the API publishes its document.
const Live = "https://sugra.ai/openapi.json"

const (
	maxBytes     = 64 << 20
	maxRedirects = 10
)

// ErrOutage marks a failure that a later try may not meet.
var ErrOutage = errors.New("outage")

var (
	errTooLarge = fmt.Errorf("the document is over %d MiB", maxBytes>>20)
	errRedirect = errors.New("it redirects in a loop, or from https to http")
)

// A Document is a source's text.
type Document struct {
	Text []byte
	Name string // gets committed and shown to clients, so it has no part of a path or a URL but the host
}

// Fetch reads location, an http(s) URL or a file's path. Its errors hold no more of a URL than Document.Name does.
func Fetch(ctx context.Context, transport http.RoundTripper, location string) (Document, error) {
	if !strings.Contains(location, "://") {
		text, err := readFile(location)
		return Document{Text: text, Name: "OpenAPI document from a file"}, err
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, location, nil)
	if err != nil || req.URL.Host == "" || req.URL.Scheme != "http" && req.URL.Scheme != "https" {
		return Document{}, errors.New("not a valid http or https URL")
	}
	text, err := download(&http.Client{Transport: transport, CheckRedirect: checkRedirect}, req)
	if err != nil {
		return Document{}, fmt.Errorf("%s: %w", req.URL.Hostname(), err)
	}
	return Document{Text: text, Name: "OpenAPI document from " + req.URL.Hostname()}, nil
}

func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return read(f)
}

func download(client *http.Client, req *http.Request) ([]byte, error) {
	req.Header.Set("Accept", "application/json")
	req.Header.Set("User-Agent", "sugra-gen")
	resp, err := client.Do(req)
	if err != nil {
		return nil, classify(errors.Unwrap(err)) // the wrapper quotes the URL
	}
	defer resp.Body.Close()
	switch {
	case resp.StatusCode >= http.StatusInternalServerError:
		return nil, fmt.Errorf("%w: HTTP %d", ErrOutage, resp.StatusCode)
	case resp.StatusCode != http.StatusOK:
		return nil, fmt.Errorf("refused: HTTP %d", resp.StatusCode)
	}
	text, err := read(resp.Body)
	if err != nil {
		return nil, classify(err)
	}
	return text, nil
}

func checkRedirect(req *http.Request, via []*http.Request) error {
	if len(via) >= maxRedirects || via[0].URL.Scheme == "https" && req.URL.Scheme != "https" {
		return errRedirect
	}
	return nil
}

// classify takes a failure for an outage unless waiting cannot mend it.
func classify(err error) error {
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	_, notTLS := errors.AsType[tls.RecordHeaderError](err)
	op, _ := errors.AsType[*net.OpError](err)
	tlsAlert := op != nil && op.Op == "remote error"
	if badCertificate || notTLS || tlsAlert || errors.Is(err, http.ErrSchemeMismatch) || errors.Is(err, errRedirect) || errors.Is(err, errTooLarge) {
		return fmt.Errorf("refused: %w", err)
	}
	return fmt.Errorf("%w: %w", ErrOutage, err)
}

func read(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, errTooLarge
	}
	return textfile.Decode(data)
}
