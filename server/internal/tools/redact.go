package tools

import (
	"bytes"
	"strings"
)

// redact removes secrets that the API or the agent echoed. Text that could as well be data or JSON's own syntax is
// no real secret, and replacing it would corrupt the result.
func redact(text []byte, secrets ...string) []byte {
	for _, secret := range secrets {
		if len(secret) >= 8 && bytes.Contains(text, []byte(rareEnd(secret))) && bytes.Contains(text, []byte(secret)) &&
			!strings.ContainsAny(secret, `"\,:[]{}`) && strings.Trim(secret, "0123456789.-+eE") != "" {
			text = bytes.ReplaceAll(text, []byte(secret), []byte("***"))
		}
	}
	return text
}

// rareEnd returns a secret from its first uncommon letter on. A search stops at every byte that is like its first, so
// this one passes over a large reply several times faster.
func rareEnd(secret string) string {
	const least = 4 // bytes, so that the end is seldom found alone
	return secret[max(strings.IndexAny(secret[:len(secret)-least], "bjkqwxzBJKQWXZ"), 0):]
}
