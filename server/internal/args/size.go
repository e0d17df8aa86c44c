package args

import (
	"bytes"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

// These are far above what any operation takes: the largest is a list of 1,000 small objects.
const (
	maxMembers = 1000 // of one object
	maxTokens  = 100_000
)

// checkSize refuses arguments that are too large to be a call, without reading the rest. What is malformed is left to the parser.
func checkSize(value jsontext.Value) error {
	if len(value) < maxMembers {
		return nil
	}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(value), rawjson.Lenient)
	for range maxTokens {
		token, err := decoder.ReadToken()
		if err != nil {
			return nil //nolint:nilerr // it has ended, or is malformed
		}
		if token.Kind() == '"' { // an object or a list may be sent as text
			if err := checkSize(jsontext.Value(token.String())); err != nil {
				return err
			}
		}
		if kind, tokens := decoder.StackIndex(decoder.StackDepth()); kind == '{' && tokens > 2*maxMembers {
			return Invalid("arguments", fmt.Sprintf("hold an object of over %d names; send only those that the operation takes", maxMembers))
		}
	}
	return Invalid("arguments", fmt.Sprintf("hold over %d names and values; send less in each call", maxTokens))
}
