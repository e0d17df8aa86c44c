package shape

import "bytes"

// columns are the keys of a list's first record.
type columns struct {
	keys  [][]byte
	index map[string]int // by name, for records that order their keys differently
	cells [][]byte       // of the record last read
}

// columnsOf returns nil unless the first record is an object with distinct keys.
func columnsOf(records rows) *columns {
	if records.count() == 0 {
		return nil
	}
	c := columns{index: map[string]int{}}
	for key := range members(records.at(0)) {
		c.index[string(unquote(key))] = len(c.keys)
		c.keys = append(c.keys, key)
	}
	if len(c.keys) == 0 || len(c.keys) != len(c.index) {
		return nil
	}
	c.cells = make([][]byte, len(c.keys))
	return &c
}

// read fills the cells from a record, and says whether it has exactly these keys.
func (c *columns) read(record []byte) bool {
	clear(c.cells)
	filled := 0
	for key, value := range members(record) {
		column, known := filled, filled < len(c.keys) && bytes.Equal(key, c.keys[filled])
		if !known {
			column, known = c.index[string(unquote(key))]
		}
		if !known || c.cells[column] != nil {
			return false
		}
		c.cells[column] = value
		filled++
	}
	return filled == len(c.keys)
}

// tabulate turns the list into {columns, rows}, unless it is ragged.
func (l *list) tabulate() bool {
	c := columnsOf(l.records)
	if c == nil {
		return false
	}
	table := newRows(l.records)
	for i := range l.count() {
		if !c.read(l.records.at(i)) {
			return false
		}
		table.text = appendArray(table.text, c.cells)
		table.endRow()
	}
	l.written, l.tail = table, "]}"
	l.head = append(appendArray([]byte(`{"columns":`), c.keys), `,"rows":[`...)
	return true
}

// looksTabular judges from records spread over the list whether a table is worth suggesting.
func (l *list) looksTabular() bool {
	const sampled = 8
	c := columnsOf(l.records)
	for i := 1; i <= sampled; i++ {
		if c == nil || !c.read(l.records.at((l.count()-1)*i/sampled)) {
			return false
		}
	}
	return true
}

// appendArray writes one value or more as an array.
func appendArray(dst []byte, values [][]byte) []byte {
	dst = append(dst, '[')
	for _, value := range values {
		dst = append(append(dst, value...), ',')
	}
	dst[len(dst)-1] = ']'
	return dst
}
