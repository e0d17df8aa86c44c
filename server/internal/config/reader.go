package config

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
)

// A reader collects its errors. They never quote a value, which could be a secret in the wrong variable.
type reader struct {
	getenv func(string) string
	errs   []error
}

func (r *reader) text(name string) string { return strings.TrimSpace(r.getenv(name)) }

// read returns a variable's text, and notes an error if it is set but not valid.
func (r *reader) read(name, want string, valid func(string) bool) string {
	text := r.text(name)
	if text != "" && !valid(text) {
		r.errs = append(r.errs, fmt.Errorf("%s must be %s", name, want))
		return ""
	}
	return text
}

func (r *reader) isOn(name string) bool {
	on, off := []string{"1", "true", "yes", "on"}, []string{"0", "false", "no", "off"}
	text := r.read(name, "1, true, yes or on, or else 0, false, no or off", func(text string) bool {
		return slices.Contains(slices.Concat(on, off), strings.ToLower(text))
	})
	return slices.Contains(on, strings.ToLower(text))
}

func (r *reader) seconds(name string, value, least time.Duration) time.Duration {
	const most = 365 * 24 * 60 * 60
	r.read(name, fmt.Sprintf("a number of seconds from %g to %d", least.Seconds(), most), func(text string) bool {
		seconds, err := strconv.ParseFloat(text, 64)
		value = time.Duration(seconds * float64(time.Second))
		return err == nil && seconds >= least.Seconds() && seconds <= most
	})
	return value
}

func (r *reader) count(name string) (n int) {
	r.read(name, "a whole number, or 0 for no limit", func(text string) bool {
		var err error
		n, err = strconv.Atoi(text)
		return err == nil && n >= 0
	})
	return n
}

func (r *reader) webURL(name, fallback string) string {
	text := r.read(name, "an http or https URL without user, query or fragment", func(text string) bool {
		u, err := url.Parse(text)
		return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" &&
			u.User == nil && !strings.ContainsAny(text, "?#")
	})
	if text == "" {
		return fallback
	}
	return strings.TrimRight(text, "/")
}

func (r *reader) redisURL(name string) string {
	return r.read(name, "a URL such as redis://host:6379/0", func(text string) bool {
		_, err := redis.ParseURL(text)
		return err == nil
	})
}

func (r *reader) address(name string) string {
	return r.read(name, "an address such as 127.0.0.1:9090", func(text string) bool {
		_, _, err := net.SplitHostPort(text)
		return err == nil
	})
}

func (r *reader) token(name string) string { return r.read(name, "printable ASCII", Sendable) }

func (r *reader) list(name, want string, valid func(string) bool) []string {
	var items []string
	for item := range strings.SplitSeq(r.text(name), ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	r.read(name, want+", separated by commas", func(string) bool {
		return !slices.ContainsFunc(items, func(item string) bool { return !valid(item) })
	})
	return items
}

func isHost(text string) bool { return text != "" && !strings.ContainsAny(text, "/ ") }

func isOrigin(text string) bool {
	_, host, _ := strings.Cut(strings.TrimSuffix(text, "/"), "://")
	return text == "*" || isHost(host)
}

// megabytes returns 0 for a variable that is not set.
func (r *reader) megabytes(name string, least int) (n int) {
	const most = 1 << 20
	r.read(name, fmt.Sprintf("a whole number of MiB from %d to %d", least, most), func(text string) bool {
		var err error
		n, err = strconv.Atoi(text)
		return err == nil && n >= least && n <= most
	})
	return n
}

// folder returns "" for "off", and by default a folder of that name in the user's cache.
func (r *reader) folder(name, inCache string) string {
	switch text := r.text(name); {
	case strings.EqualFold(text, "off"):
		return ""
	case text != "":
		return text
	}
	cache, err := os.UserCacheDir()
	if err != nil { // a shared temporary folder would not be private
		return ""
	}
	return filepath.Join(cache, "sugra-api-mcp", inCache)
}
