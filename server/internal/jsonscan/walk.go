package jsonscan

import (
	"bytes"
	"encoding/binary"
	"iter"

	"github.com/go-json-experiment/json/jsontext"
)

// This file walks text that Scan has accepted, and so checks nothing.

// Items are the values of an array, or the members of an object.
type Items struct {
	text   []byte
	starts []int32 // of each item, and of where one more would be
	keys   [][]byte
	ends   []uint16 // of the value of each of keys in each record, from the record's start
}

// Split returns the items of an array or object of the document.
func (d *Document) Split(container []byte) *Items {
	if items := d.indexed(container); items != nil {
		return items
	}
	starts := append(make([]int32, 0, 8), 1)
	for key, value := range d.All(container) {
		starts = append(starts, starts[len(starts)-1]+int32(len(key)+min(len(key), 1)+len(value)+1))
	}
	return &Items{text: container, starts: starts}
}

func (d *Document) indexed(container []byte) *Items {
	if len(container) < indexFrom {
		return nil
	}
	return d.index[&container[0]]
}

// Len is the number of items.
func (it *Items) Len() int { return len(it.starts) - 1 }

// At returns an item's quoted key, which is nil in an array, and its value.
func (it *Items) At(i int) (key, value []byte) {
	item := it.text[it.starts[i] : it.starts[i+1]-1]
	if it.text[0] == '[' {
		return nil, item
	}
	colon := stringEnd(item, 0)
	return item[:colon], item[colon+1:]
}

// All yields what At returns for each item of an array or object, and nothing for other values.
func (d *Document) All(value []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		if items := d.indexed(value); items != nil {
			for i := range items.Len() {
				if !yield(items.At(i)) {
					break
				}
			}
			return
		}
		if !IsContainer(value) {
			return
		}
		for i := 1; i < len(value)-1; {
			var key []byte
			if value[0] == '{' {
				key = value[i:stringEnd(value, i)]
				i += len(key) + 1
			}
			end := valueEnd(value, i)
			if !yield(key, value[i:end]) {
				return
			}
			i = end + 1
		}
	}
}

// Member returns the first value that an object has under the name, or nil.
func (d *Document) Member(object []byte, name string) []byte {
	if !IsObject(object) {
		return nil
	}
	if len(object) < indexFrom {
		if value := flatMember(object, name); value != nil {
			return value
		}
	}
	for key, value := range d.All(object) {
		if string(Unquote(key)) == name {
			return value
		}
	}
	return nil
}

// flatMember searches for a name, which is several times faster than walking to it, and this runs on every row.
// It returns nil where the search proves nothing.
func flatMember(object []byte, name string) []byte {
	for i := range len(name) {
		if c := name[i] | 0x20; (c < 'a' || c > 'z') && (i == 0 || name[i] == '"' || name[i] == '\\') {
			return nil
		}
	}
	for at := len(`{"`); at < len(object) && name != ""; at++ {
		if object[at] != name[0] {
			skipped := bytes.IndexByte(object[at:], name[0])
			if skipped < 0 {
				return nil
			}
			at += skipped
		}
		// A quote that follows { or , is not escaped, and one that a letter follows closes no string.
		colon := at + len(name) + 1
		if object[at-1] == '"' && (at == len(`{"`) || object[at-2] == ',') && colon < len(object) &&
			object[colon] == ':' && object[colon-1] == '"' && string(object[at:colon-1]) == name {
			if bytes.IndexByte(object[1:at], '{') >= 0 { // it may be a nested object's
				return nil
			}
			return object[colon+1 : valueEnd(object, colon+1)]
		}
	}
	return nil
}

// IsObject reports whether value is an object.
func IsObject(value []byte) bool { return len(value) > 0 && value[0] == '{' }

// IsArray reports whether value is an array.
func IsArray(value []byte) bool { return len(value) > 0 && value[0] == '[' }

// IsContainer reports whether value is an object or an array.
func IsContainer(value []byte) bool { return IsObject(value) || IsArray(value) }

// IsString reports whether value is a string.
func IsString(value []byte) bool { return len(value) > 0 && value[0] == '"' }

// IsNumber reports whether value is a number.
func IsNumber(value []byte) bool { return len(value) > 0 && (value[0] == '-' || value[0]-'0' <= 9) }

// IsNull reports whether value is null or absent.
func IsNull(value []byte) bool { return len(value) == 0 || value[0] == 'n' }

// Unquote returns the text of a string, and any other value as it is.
func Unquote(value []byte) []byte {
	if !IsString(value) {
		return value
	}
	if bytes.IndexByte(value, '\\') < 0 {
		return value[1 : len(value)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, value)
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

// valueEnd finds the end of a value that stands in a container.
func valueEnd(text []byte, i int) int {
	switch text[i] {
	case '"':
		return stringEnd(text, i)
	case '{', '[':
		return containerEnd(text, i)
	}
	for text[i] != ',' && text[i]|0x20 != '}' { // the bit tells ] from }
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
