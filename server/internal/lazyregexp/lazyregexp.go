// Package lazyregexp compiles a pattern at its first use. Compiled at the start, the server's would take a tenth of it.
package lazyregexp

import (
	"regexp"
	"sync"
)

// New returns a function that gives the compiled pattern.
func New(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
