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
}

// Split returns the items of an array or object of the document.
func (d *Document) Split(container []byte) Items {
	if starts := d.indexed(container); starts != nil {
		return Items{container, starts}
	}
	starts := append(make([]int32, 0, 8), 1)
	for key, value := range d.All(container) {
		starts = append(starts, starts[len(starts)-1]+int32(len(key)+min(len(key), 1)+len(value)+1))
	}
	return Items{container, starts}
}

func (d *Document) indexed(container []byte) []int32 {
	if len(container) < indexFrom {
		return nil
	}
	return d.index[&container[0]]
}

// Len is the number of items.
func (it Items) Len() int { return len(it.starts) - 1 }

// At returns an item's quoted key, which is nil in an array, and its value.
func (it Items) At(i int) (key, value []byte) {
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
		if starts := d.indexed(value); starts != nil {
			items := Items{value, starts}
			for i := 0; i < items.Len() && yield(items.At(i)); i++ {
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
	var value [1][]byte
	d.Pick(object, []string{name}, value[:])
	return value[0]
}

// Pick sets each of values, which must be nil, to the first that an object has under the name at its index.
// It reads no further than it must, since it runs on every row.
func (d *Document) Pick(object []byte, names []string, values [][]byte) {
	if !IsObject(object) {
		return
	}
	starts := d.indexed(object)
	for i, n, left := 1, 1, len(names); i < len(object)-1 && left > 0; n++ {
		colon := stringEnd(object, i)
		name, end := object[i+1:colon-1], 0
		if starts != nil {
			end = int(starts[n]) - 1
		} else {
			end = valueEnd(object, colon+1)
		}
		for j, wanted := range names {
			// Only a longer name can be the wanted one with escapes.
			if values[j] == nil && (string(name) == wanted || len(name) > len(wanted) && string(Unquote(object[i:colon])) == wanted) {
				values[j], left = object[colon+1:end], left-1
			}
		}
		i = end + 1
	}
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
