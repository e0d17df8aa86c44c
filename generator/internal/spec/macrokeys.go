package spec

import (
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

var validMacroKey = regexp.MustCompile(`^\w[\w.-]*/\w[\w.-]*$`)

// macroKeys reads x-sugra-macro-keys. It skips entries that are malformed or repeat a key.
func macroKeys(extension any) []model.MacroKey {
	entries, _ := extension.([]any)
	var keys []model.MacroKey
	for _, entry := range entries {
		var k model.MacroKey
		if json.Unmarshal([]byte(literal(entry)), &k, json.MatchCaseInsensitiveNames(true)) != nil {
			continue
		}
		k = model.MacroKey{Key: strings.TrimSpace(k.Key), Title: strings.TrimSpace(k.Title), Freq: strings.TrimSpace(k.Freq)}
		repeated := slices.ContainsFunc(keys, func(other model.MacroKey) bool { return other.Key == k.Key })
		if validMacroKey.MatchString(k.Key) && k.Title != "" && !repeated {
			keys = append(keys, k)
		}
	}
	return keys
}
