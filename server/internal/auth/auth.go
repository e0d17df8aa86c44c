// Package auth turns the bearer token of a request into an API key.
package auth

import "strings"

// IsKey reports whether a bearer token is itself an API key.
func IsKey(bearer string) bool { return strings.HasPrefix(bearer, "sugra_") }
