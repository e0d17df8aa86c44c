package jsonscan

import (
	"bytes"
	"math"
	"slices"
)

// Most large replies are an array of flat records that all have the same keys in the same order. Scan notes where each
// value of such records ends, so that a column is read without walking the rows again.

// records reads an array of that kind, and reports whether it is one. If not, it leaves the scanner as it was.
func (s *scanner) records(start int) (end int, ok bool) {
	outer := len(s.starts)
	s.leads, s.ends = s.leads[:0], s.ends[:0]
	end = s.firstRecord(start + 1)
	for s.starts = append(s.starts, 1); s.at(end) == ','; end = s.nextRecord(end + 1) {
		if cap(s.ends)-len(s.ends) < len(s.leads) {
			s.makeRoom(start, end)
		}
		s.starts = append(s.starts, int32(end+1-start))
	}
	ok = s.at(end) == ']' && s.tidy == nil
	if size := end + 1 - start; ok && size >= indexFrom {
		items := s.itemsOf(start, size, outer)
		for _, lead := range s.leads {
			items.keys = append(items.keys, lead[len("{"):len(lead)-len(":")])
		}
		if items.ends = s.ends; cap(s.ends) > len(s.ends)+len(s.ends)/4 { // the spare room would be held with the reply
			items.ends = slices.Clone(s.ends)
		} else {
			s.ends = nil
		}
		s.index[&s.src[start]] = items
	}
	s.starts, s.tidy, s.copied = s.starts[:outer], nil, 0
	return end + 1, ok
}

// makeRoom guesses from the records so far how many will follow. Growing by append would leave four times the index
// behind as garbage.
func (s *scanner) makeRoom(start, end int) {
	read := len(s.ends) / len(s.leads)
	rows := min((len(s.src)-end)/((end-start)/read), max(32*read, 1<<16/len(s.leads)))
	rows += rows/16 + read/4 + 1
	s.starts, s.ends = slices.Grow(s.starts, rows), slices.Grow(s.ends, rows*len(s.leads))
}

// firstRecord reads a record, and learns what leads to each of its values.
func (s *scanner) firstRecord(start int) int {
	i := start
	for s.at(i+1) == '"' && (i == start || s.at(i) == ',') {
		colon := s.quoted(i + 1)
		if s.at(colon) != ':' {
			return malformed
		}
		s.leads = append(s.leads, s.src[i:colon+1])
		if i = s.scalar(colon + 1); i < 0 {
			return malformed
		}
		s.ends = append(s.ends, uint16(i-start))
	}
	return s.closeRecord(start, i)
}

func (s *scanner) nextRecord(start int) int {
	i, src, ends := start, s.src, s.ends
	for _, lead := range s.leads {
		if !bytes.HasPrefix(src[i:], lead) {
			return malformed
		}
		if i += len(lead); IsNumber(src[i:]) { // the usual case needs one call less
			i = numberEnd(src, i)
		} else {
			i = s.scalar(i)
		}
		if i < 0 {
			return malformed
		}
		ends = append(ends, uint16(i-start))
	}
	s.ends = ends
	return s.closeRecord(start, i)
}

func (s *scanner) closeRecord(start, i int) int {
	if s.at(i) != '}' || i-start > math.MaxUint16 {
		return malformed
	}
	return i + 1
}

// Keys returns the quoted keys of a large array's records if all are flat and have just those, in that order.
// Otherwise it returns nil.
func (it *Items) Keys() [][]byte { return it.keys }

// Column returns the place of a name in Keys, or -1.
func (it *Items) Column(name string) int {
	return slices.IndexFunc(it.keys, func(key []byte) bool { return string(Unquote(key)) == name })
}

// Cell returns a record's value for one of Keys.
func (it *Items) Cell(row, column int) []byte {
	n, start := row*len(it.keys)+column, int(it.starts[row])
	from := start + len(it.keys[column]) + len("{:")
	if column > 0 {
		from += int(it.ends[n-1])
	}
	return it.text[from : start+int(it.ends[n])]
}
