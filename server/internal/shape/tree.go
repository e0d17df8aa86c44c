package shape

import "slices"

// A node is a JSON value. Only lists that may be cut, and the objects that lead to them, are more than text.
type node struct {
	key     []byte // quoted; nil at the root
	text    []byte // what is written, unless members or list is set
	members []node
	list    *list
}

func (n *node) name() string { return string(unquote(n.key)) }

func (n *node) is(name string) bool { return string(unquote(n.key)) == name }

// child returns the last member with that name, as JSON parsers do, or nil.
func (n *node) child(name string) *node {
	for i := range slices.Backward(n.members) {
		if n.members[i].is(name) {
			return &n.members[i]
		}
	}
	return nil
}

// opened returns the members of an object, indexed or not.
func (n *node) opened() []node {
	if n.members != nil {
		return n.members
	}
	var opened []node
	for key, value := range members(n.text) {
		opened = append(opened, node{key: key, text: value})
	}
	return opened
}

// size adds up measure over what write would write.
func (n *node) size(measure func([]byte) int) int {
	switch {
	case n.list != nil:
		return measure(n.list.head) + measure(n.list.shown()) + len(n.list.tail)
	case n.members == nil:
		return measure(n.text)
	}
	size := max(2, 1+2*len(n.members)) // braces, colons and commas
	for i := range n.members {
		size += measure(n.members[i].key) + n.members[i].size(measure)
	}
	return size
}

func byteCount(text []byte) int { return len(text) }

func (n *node) write(dst []byte) []byte {
	switch {
	case n.list != nil:
		return append(append(append(dst, n.list.head...), n.list.shown()...), n.list.tail...)
	case n.members == nil:
		return append(dst, n.text...)
	}
	dst = append(dst, '{')
	for i := range n.members {
		dst = n.members[i].write(appendKey(dst, n.members[i].key))
	}
	return append(dst, '}')
}

// rows are consecutive values in text, each followed by one separating byte.
type rows struct {
	text   []byte
	starts []int32 // of each row, and of where one more would be
}

// offset narrows a position in a body, which maxBodyBytes keeps far below the limit of int32.
func offset(i int) int32 { return int32(i) } //nolint:gosec // see above

// newRows makes room for rows that are no more and no longer than those of like.
func newRows(like rows) rows {
	return rows{make([]byte, 0, len(like.all())+1), make([]int32, 1, len(like.starts))}
}

// endRow closes the row that was appended to text.
func (r *rows) endRow() {
	r.text = append(r.text, ',')
	r.starts = append(r.starts, offset(len(r.text)))
}

func (r rows) count() int { return len(r.starts) - 1 }

func (r rows) at(i int) []byte { return r.text[r.starts[i] : r.starts[i+1]-1] }

func (r rows) slice(lo, hi int) rows { return rows{r.text, r.starts[lo : hi+1]} }

// all returns the rows with commas between them.
func (r rows) all() []byte {
	if r.count() == 0 {
		return nil
	}
	return r.text[r.starts[0] : r.starts[r.count()]-1]
}

// A list holds the same records in up to three forms, and knows which of them the result shows.
type list struct {
	sent    rows // as the API sent them; dates are read here
	records rows // after fields
	written rows // after tabling
	head    []byte
	tail    string

	path      string // set by draft.lists
	isRecords bool   // limit applies to it
	order     order
	from, to  int // the steps of order's walk that are shown
}

func newList(records rows) *list {
	count := max(records.count(), 0)
	return &list{
		sent: records, records: records, written: records, head: []byte("["), tail: "]",
		order: order{ahead: count}, to: count,
	}
}

func (l *list) count() int { return l.sent.count() }

// window returns the indexes of the records shown.
func (l *list) window() (lo, hi int) { return l.order.span(l.count(), l.from, l.to) }

// index returns the index of the record at a step of the walk.
func (l *list) index(step int) int {
	lo, _ := l.order.span(l.count(), step, step+1)
	return lo
}

func (l *list) shown() []byte { return l.written.slice(l.window()).all() }
