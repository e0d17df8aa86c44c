package shape

import (
	"bytes"
	"slices"
)

const (
	maxDepth   = 128
	indexDepth = 3 // lists are cut down to data.<k>.<k>

	// A scanner's methods take an offset and return the next one, or one of these.
	malformed = -1
	tooDeep   = -2
)

// A scanner validates JSON, and in the same pass finds its lists and their records, bounds its depth and tidies it.
// With jsontext these are four passes.
type scanner struct {
	src    []byte
	tidy   []byte // src[:copied] without white space and invalid UTF-8; nil while there was none
	copied int
}

// scan returns the tree of body, whose text is compact and valid UTF-8.
func scan(body []byte) (node, error) {
	s := scanner{src: bytes.Trim(bytes.TrimPrefix(body, []byte("\uFEFF")), " \t\r\n")}
	root, end := s.node(0, 0)
	switch {
	case end == tooDeep:
		return node{}, responseTooDeep()
	case end != len(s.src):
		return node{}, invalidResponse()
	case s.tidy != nil:
		return scan(append(s.tidy, s.src[s.copied:]...))
	}
	return root, nil
}

// node reads a value and indexes it.
func (s *scanner) node(i, depth int) (n node, end int) {
	switch c := s.at(i); {
	case c == '{' && depth < indexDepth:
		n.members, end = s.members(i, depth+1)
	case c == '[':
		records := rows{text: s.src}
		end = s.array(i, depth+1, &records)
		n.list = newList(records)
	default:
		end = s.value(i, depth)
	}
	if end >= 0 {
		n.text = s.src[i:end]
	}
	return n, end
}

// members reads an object, and returns its members if it is the root or leads to a list.
func (s *scanner) members(i, depth int) ([]node, int) {
	var room [16]node
	members, wanted := room[:0], depth == 1
	i, more := s.open(i, '}')
	for more {
		keyEnd, value := s.key(i)
		if value < 0 {
			return nil, value
		}
		m, end := s.node(value, depth)
		m.key = s.src[i:keyEnd]
		members = append(members, m)
		wanted = wanted || m.list != nil || m.members != nil
		i, more = s.next(end, '}')
	}
	if !wanted {
		return nil, i
	}
	return append(make([]node, 0, len(members)), members...), i
}

func (s *scanner) value(i, depth int) int {
	switch s.at(i) {
	case '"':
		return s.quoted(i)
	case '{':
		return s.object(i, depth+1)
	case '[':
		return s.array(i, depth+1, nil)
	case 't':
		return s.word(i, "true")
	case 'f':
		return s.word(i, "false")
	case 'n':
		return s.word(i, "null")
	}
	return s.number(i)
}

func (s *scanner) object(i, depth int) int {
	if depth > maxDepth {
		return tooDeep
	}
	i, more := s.open(i, '}')
	for more {
		if _, i = s.key(i); i < 0 {
			return i
		}
		if i = s.value(i, depth); s.at(i) == ',' { // the usual case, without a call
			i = s.space(i + 1)
			continue
		}
		i, more = s.next(i, '}')
	}
	return i
}

// array notes where the items start in index, if there is one.
func (s *scanner) array(i, depth int, index *rows) int {
	if depth > maxDepth {
		return tooDeep
	}
	i, more := s.open(i, ']')
	for more {
		if index != nil {
			s.mark(index, i)
		}
		i, more = s.next(s.value(i, depth), ']')
	}
	if index != nil && i >= 0 {
		s.mark(index, i)
	}
	return i
}

// mark adds an offset to index, which grows by what the rest of the text may hold, judging by the rows so far.
func (s *scanner) mark(index *rows, i int) {
	if n := len(index.starts); n == cap(index.starts) {
		expected := 0
		if n > 0 {
			expected = (len(s.src) - i) / ((i - int(index.starts[0])) / n)
		}
		index.starts = slices.Grow(index.starts, 8+min(expected+n/4, 16*n))
	}
	index.starts = append(index.starts, offset(i))
}

// open steps into an object or array, and says whether it holds anything.
func (s *scanner) open(i int, closing byte) (next int, more bool) {
	if i = s.space(i + 1); s.at(i) == closing {
		return i + 1, false
	}
	return i, true
}

// next steps from the end of a value to the next one, or out of the container.
func (s *scanner) next(i int, closing byte) (next int, more bool) {
	if i < 0 {
		return i, false
	}
	switch i = s.space(i); s.at(i) {
	case ',':
		return s.space(i + 1), true
	case closing:
		return i + 1, false
	}
	return malformed, false
}

// key reads a member's name and colon.
func (s *scanner) key(i int) (end, value int) {
	if s.at(i) != '"' {
		return 0, malformed
	}
	if end = s.quoted(i); end < 0 {
		return 0, malformed
	}
	if i = s.space(end); s.at(i) != ':' {
		return 0, malformed
	}
	return end, s.space(i + 1)
}
