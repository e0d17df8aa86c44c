package shape

import (
	"math/bits"
	"strings"
)

// A fieldSet has bit i set for Fields[i].
type fieldSet uint32

// A selector holds the fields that lead into one object. They share the path so far, which is at bytes long.
type selector struct {
	active fieldSet
	at     int
}

// A projection copies what fields name, in the order of the reply.
type projection struct {
	*draft
	keepsMeta bool // the payload is the root, whose meta survives
	matched   fieldSet
	rows      int
}

// pick returns the fields that end at a key, and the selector of those that go on below it.
func (p *projection) pick(sel selector, key []byte) (ending fieldSet, below selector) {
	name := unquote(key)
	below.at = sel.at + len(name) + 1
	for set := sel.active; set != 0; set &= set - 1 {
		i := bits.TrailingZeros32(uint32(set))
		switch rest := p.Fields[i][sel.at:]; {
		case len(rest) > 0 && len(name) > 0 && rest[0] != name[0]: // the usual case, without a call
		case len(rest) == len(name) && rest == string(name):
			ending |= 1 << i
		case len(rest) > len(name) && rest[len(name)] == '.' && rest[:len(name)] == string(name):
			below.active |= 1 << i
		}
	}
	return ending, below
}

// literals returns the dotted fields that are a key of object as they stand, and so lead into nothing.
func (p *projection) literals(object []byte, sel selector) (literals fieldSet) {
	for set := sel.active; set != 0; set &= set - 1 {
		if i := bits.TrailingZeros32(uint32(set)); strings.IndexByte(p.Fields[i][sel.at:], '.') < 0 {
			sel.active &^= 1 << i
		}
	}
	if sel.active == 0 {
		return 0
	}
	for key := range members(object) {
		ending, _ := p.pick(sel, key)
		literals |= ending
	}
	return literals
}

// enters says whether a value may hold something to keep.
func (p *projection) enters(value []byte, below selector) bool {
	return isObject(value) && (below.active != 0 || p.Screening)
}

// object appends the projection of an object to dst.
func (p *projection) object(dst, object []byte, sel selector) []byte {
	literals := p.literals(object, sel)
	dst = append(dst, '{')
	for key, value := range members(object) {
		ending, below := p.pick(sel, key)
		p.matched |= ending
		below.active &^= literals
		whole := ending != 0 || p.protects(key)
		if p.enters(value, below) { // even if it is kept whole, to learn which fields match
			before := len(dst)
			dst = appendKey(dst, key)
			start := len(dst)
			if dst = p.object(dst, value, below); whole || len(dst)-start == len("{}") {
				dst = dst[:before]
			}
		}
		if whole {
			dst = append(appendKey(dst, key), value...)
		}
	}
	return append(dst, '}')
}

// node is object for the indexed part of a reply, where lists stay lists and a path may enter their records.
func (p *projection) node(n *node, sel selector) (projected node, kept bool) {
	projected = node{key: n.key, text: n.text}
	switch {
	case n.list != nil && sel.active != 0:
		projected.list, kept = p.list(n.list, sel)
		return projected, kept
	case !p.enters(n.text, sel):
		return projected, false
	case n.members == nil:
		projected.text = p.object(nil, n.text, sel)
		return projected, len(projected.text) > len("{}")
	}
	var literals fieldSet
	for _, m := range n.members {
		ending, _ := p.pick(sel, m.key)
		literals |= ending
	}
	p.matched |= literals
	projected.members = []node{}
	for i := range n.members {
		m := &n.members[i]
		ending, below := p.pick(sel, m.key)
		below.active &^= literals
		part, kept := p.node(m, below)
		if ending != 0 || p.protects(m.key) || (p.keepsMeta && sel.at == 0 && isMeta(m)) {
			part, kept = *m, true
		}
		if kept {
			projected.members = append(projected.members, part)
		}
	}
	return projected, len(projected.members) > 0
}

// list projects each record into a copy of l. Records that are no objects stay as they are.
func (p *projection) list(l *list, sel selector) (projected *list, matched bool) {
	if p.rows += l.count(); p.rows > maxProjectedRows {
		return l, false
	}
	earlier := p.matched
	p.matched = 0
	records := newRows(l.sent)
	for i := range l.count() {
		if i%1024 == 1023 && p.watch.expired() {
			return l, false
		}
		if record := l.sent.at(i); isObject(record) {
			records.text = p.object(records.text, record, sel)
		} else {
			records.text = append(records.text, record...)
		}
		records.endRow()
	}
	projected = new(*l)
	projected.records, projected.written = records, records
	matched = p.matched != 0
	p.matched |= earlier
	return projected, matched
}
