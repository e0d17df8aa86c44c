// Package jsonscan validates JSON and splits it into values without decoding it.
//
// It stands in for jsontext where whole replies are read. One pass checks the text, bounds its depth, tidies it and
// notes where the items of large containers start. BenchmarkScan shows what jsontext takes for the same work.
package jsonscan

import (
	"bytes"
	"errors"
	"slices"
)

// MaxDepth is the deepest nesting that Scan accepts.
const MaxDepth = 128

// The errors of Scan.
var (
	ErrMalformed = errors.New("not JSON")
	ErrTooDeep   = errors.New("nested too deeply")
)

const (
	// indexFrom is the size in bytes from which a container's items are noted. Smaller ones are walked again.
	indexFrom = 4096

	// A scanner's methods take an offset and return the next one, or one of these.
	malformed = -1
	tooDeep   = -2
)

// A Document is valid, compact JSON in valid UTF-8. Its values are handed around as slices of Text.
type Document struct {
	Text  []byte
	index map[*byte]*Items // of the large containers, by their first byte
}

// Scan reads text of under 2 GiB, which it does not modify. It skips a byte-order mark, drops white space, and
// replaces invalid UTF-8 with U+FFFD.
func Scan(text []byte) (*Document, error) {
	s := scanner{src: bytes.Trim(bytes.TrimPrefix(text, []byte("\uFEFF")), " \t\r\n"), index: map[*byte]*Items{}}
	switch end := s.value(0, 0); {
	case end == tooDeep:
		return nil, ErrTooDeep
	case end != len(s.src):
		return nil, ErrMalformed
	case s.tidy != nil:
		tidy := append(s.tidy, s.src[s.copied:]...)
		if cap(tidy) > len(tidy)+len(tidy)/4 { // the room of the white space would be held with the reply
			tidy = bytes.Clone(tidy)
		}
		return Scan(tidy)
	}
	return &Document{s.src, s.index}, nil
}

// IndexBytes is about the memory that the document takes beside its text.
func (d *Document) IndexBytes() (size int) {
	for _, items := range d.index {
		size += 160 + 4*len(items.starts) + 24*len(items.keys) + 2*cap(items.ends)
	}
	return size
}

type scanner struct {
	src    []byte
	tidy   []byte // src[:copied] without white space and invalid UTF-8; nil while there was none
	copied int
	starts []int32 // of the items of every container that is open
	index  map[*byte]*Items

	// These two are of the array of records that is being read.
	leads [][]byte // what stands before each value, such as ,"close":
	ends  []uint16
}

func (s *scanner) value(i, depth int) int {
	switch s.at(i) {
	case '{':
		return s.container(i, depth+1, '}')
	case '[':
		if s.at(i+1) == '{' && s.tidy == nil && depth+2 <= MaxDepth {
			if end, ok := s.records(i); ok {
				return end
			}
		}
		return s.container(i, depth+1, ']')
	}
	return s.scalar(i)
}

func (s *scanner) scalar(i int) int {
	switch s.at(i) {
	case '"':
		return s.quoted(i)
	case 't':
		return s.word(i, "true")
	case 'f':
		return s.word(i, "false")
	case 'n':
		return s.word(i, "null")
	}
	return numberEnd(s.src, i)
}

func (s *scanner) container(start, depth int, closing byte) int {
	if depth > MaxDepth {
		return tooDeep
	}
	i, outer := s.space(start+1), len(s.starts)
	if s.at(i) == closing {
		return i + 1
	}
	for {
		if s.starts = append(s.starts, int32(i-start)); closing == '}' {
			if s.at(i) != '"' {
				return malformed
			}
			if i = s.quoted(i); s.at(i) != ':' { // the usual case needs no call
				if i = s.space(max(i, 0)); i == 0 || s.at(i) != ':' {
					return malformed
				}
			}
			i = s.space(i + 1)
		}
		if i = s.value(i, depth); s.at(i) != ',' {
			if i < 0 {
				return i
			}
			if i = s.space(i); s.at(i) != ',' {
				break
			}
		}
		i = s.space(i + 1)
	}
	if s.at(i) != closing {
		return malformed
	}
	if size := i + 1 - start; size >= indexFrom && s.tidy == nil {
		s.index[&s.src[start]] = s.itemsOf(start, size, outer)
	}
	s.starts = s.starts[:outer]
	return i + 1
}

// itemsOf returns the items of a container that has just ended, whose starts follow those of the outer ones.
func (s *scanner) itemsOf(start, size, outer int) *Items {
	return &Items{text: s.src[start : start+size], starts: slices.Concat(s.starts[outer:], []int32{int32(size)})}
}
