// Package rawjson handles JSON as text, so that key order and digits survive.
package rawjson

import (
	"encoding/binary"
	"fmt"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Lenient accepts the two flaws that real replies have: duplicate names and invalid UTF-8.
var Lenient = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// Marshal encodes one of the server's own values. It panics on a value that JSON cannot hold, which is a bug.
func Marshal(v any) jsontext.Value {
	text, err := json.Marshal(v, Lenient, json.Deterministic(true))
	if err != nil {
		panic(fmt.Errorf("rawjson: %w", err))
	}
	return text
}

// Chars counts text as size limits do: as if every character beyond ASCII were written as \u escapes.
func Chars(text []byte) int {
	const block = 32
	chars := len(text)
	for len(text) > 0 {
		if len(text) >= block && isASCII((*[block]byte)(text)) {
			text = text[block:]
			continue
		}
		i := 0
		for end := min(block, len(text)); i < end; {
			if text[i] < utf8.RuneSelf {
				i++
				continue
			}
			r, size := utf8.DecodeRune(text[i:])
			if r > 0xFFFF {
				chars += 6
			}
			chars += 6 - size
			i += size
		}
		text = text[i:]
	}
	return chars
}

func isASCII(block *[32]byte) bool {
	words := binary.LittleEndian.Uint64(block[:]) | binary.LittleEndian.Uint64(block[8:]) |
		binary.LittleEndian.Uint64(block[16:]) | binary.LittleEndian.Uint64(block[24:])
	return words&0x8080808080808080 == 0
}
