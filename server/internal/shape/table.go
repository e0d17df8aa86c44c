package shape

import (
	"bytes"
	"slices"

	"github.com/sugra-go/sugra-api-mcp/server/internal/jsonscan"
)

// columns are the keys that every record of a list has.
type columns struct {
	keys  [][]byte
	index map[string]int // by name, for records that order their keys differently
	head  string         // of {columns, rows}, up to the first row
}

// columnsOf returns nil unless the record is an object with distinct keys.
func columnsOf(doc *jsonscan.Document, record []byte) *columns {
	if !jsonscan.IsObject(record) {
		return nil
	}
	c, head := columns{index: map[string]int{}}, []byte(`{"columns":[`)
	for key := range doc.All(record) {
		c.index[string(jsonscan.Unquote(key))] = len(c.keys)
		c.keys, head = append(c.keys, bytes.Clone(key)), append(appendKey(head, nil), key...)
	}
	if len(c.keys) == 0 || len(c.keys) != len(c.index) {
		return nil
	}
	c.head = string(head) + `],"rows":[`
	return &c
}

// cells appends a record's values by column, and says whether it has exactly these keys.
func (c *columns) cells(cells [][]byte, doc *jsonscan.Document, record []byte) ([][]byte, bool) {
	cells, filled := append(cells[:0], make([][]byte, len(c.keys))...), 0
	for key, value := range doc.All(record) {
		column, known := filled, filled < len(c.keys) && bytes.Equal(key, c.keys[filled])
		if !known && key != nil {
			column, known = c.index[string(jsonscan.Unquote(key))]
		}
		if !known || cells[column] != nil {
			return cells, false
		}
		cells[column] = value
		filled++
	}
	return cells, filled == len(c.keys)
}

// appendRow writes a record as an array. The record may stand in the free room of dst.
func (c *columns) appendRow(dst []byte, doc *jsonscan.Document, record []byte) []byte {
	var cellRoom [16][]byte
	var rowRoom [256]byte
	cells, _ := c.cells(cellRoom[:], doc, record)
	row := append(rowRoom[:0], '[')
	for _, cell := range cells {
		row = append(appendKey(row, nil), cell...)
	}
	return append(append(dst, row...), ']')
}

// arrange turns a record that was opened into the row that appendRow would write.
func (c *columns) arrange(record *node) *node {
	if record.list != nil {
		record = record.openAll()
	}
	row := &node{isArray: true, members: make([]*node, len(c.keys))}
	for i := range row.members {
		row.members[i] = &node{text: []byte("null")}
	}
	for _, m := range record.members {
		if column, known := c.index[m.name()]; known {
			m.key, row.members[column] = nil, m
		}
	}
	return row
}

// tabulate gives the table format to every list at or below n that is not ragged, and reports whether there was one.
func (v *View) tabulate(n *node) (applied bool) {
	if n.list != nil && !v.isScreeningFlag(n.key) {
		c := n.list.commonColumns(n.list.walk.rows(0, n.list.walk.count))
		if applied = c != nil && len(c.head) < v.Cap/2; applied {
			n.list = n.list.reshaped()
			n.list.columns = c
		}
	}
	for _, m := range n.members {
		if n != v.root || !isMeta(m) {
			applied = v.tabulate(m) || applied
		}
	}
	return applied
}

func (l *list) commonColumns(rows []int) *columns {
	if l.Keyed || l.nodes != nil || len(rows) == 0 || len(l.Rows.Lists) > 1 {
		return nil
	}
	doc := l.view.outline.Document
	c := columnsOf(doc, l.record(nil, rows[0]))
	if c == nil || l.isUniform() {
		return c
	}
	var cells [][]byte
	buffer := make([]byte, 0, 1024)
	ragged := func(row int) bool {
		var ok bool
		cells, ok = c.cells(cells, doc, l.record(buffer, row))
		return !ok
	}
	if slices.ContainsFunc(rows, ragged) {
		return nil
	}
	return c
}

// looksTabular judges from records spread over the list whether a table is worth suggesting.
func (l *list) looksTabular() bool {
	const sampled = 8
	if l.isUniform() && len(l.Rows.Lists) == 1 {
		return true
	}
	var rows []int
	for i := 0; i <= sampled && l.walk.count > 0; i++ {
		rows = append(rows, l.walk.row((l.walk.count-1)*i/sampled))
	}
	return l.commonColumns(rows) != nil
}
