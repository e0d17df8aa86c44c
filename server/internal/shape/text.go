package shape

import (
	"bytes"
	"encoding/binary"
	"iter"

	"github.com/go-json-experiment/json/jsontext"
)

// This file walks text that scan has returned, and so checks nothing.

// members yields the quoted keys and the values of an object, and nothing for other values.
func members(text []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		if !isObject(text) {
			return
		}
		for i := 1; i < len(text)-1; {
			colon := stringEnd(text, i)
			end := valueEnd(text, colon+1)
			if !yield(text[i:colon], text[colon+1:end]) {
				return
			}
			i = end + 1
		}
	}
}

// member returns the first value that an object has under the name, or nil.
func member(text []byte, name string) []byte {
	for key, value := range members(text) {
		if string(unquote(key)) == name {
			return value
		}
	}
	return nil
}

func isObject(text []byte) bool { return len(text) > 0 && text[0] == '{' }

func unquote(quoted []byte) []byte {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, quoted)
	return text
}

func stringEnd(text []byte, i int) int {
	for i++; ; i++ {
		for plain := 8; plain == 8 && i+8 <= len(text); i += plain {
			plain = plainBytes(binary.LittleEndian.Uint64(text[i:]))
		}
		switch text[i] {
		case '"':
			return i + 1
		case '\\':
			i++
		}
	}
}

// valueEnd finds the end of a value that is a member of an object.
func valueEnd(text []byte, i int) int {
	switch text[i] {
	case '"':
		return stringEnd(text, i)
	case '{', '[':
		return containerEnd(text, i)
	}
	for text[i] != ',' && text[i] != '}' {
		i++
	}
	return i
}

func containerEnd(text []byte, i int) int {
	for depth := 0; ; i++ {
		switch text[i] {
		case '"':
			i = stringEnd(text, i) - 1
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
}

// appendKey starts a member of the object that is being written at the end of dst.
func appendKey(dst, key []byte) []byte { return append(append(separate(dst), key...), ':') }

// appendName is appendKey for a name that is not yet quoted.
func appendName(dst []byte, name string) []byte {
	dst, _ = jsontext.AppendQuote(separate(dst), name) // invalid UTF-8 is replaced, which will do
	return append(dst, ':')
}

func separate(dst []byte) []byte {
	if dst[len(dst)-1] == '{' {
		return dst
	}
	return append(dst, ',')
}
