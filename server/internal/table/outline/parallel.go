package outline

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/jsontree"
	"github.com/sugra-go/sugra-api-mcp/server/internal/table/formats"
)

// maxSpread is the most items of an array that may each hold a column.
const maxSpread = 64

// Rows are one list, or several of one length whose items belong together by position.
type Rows struct {
	Lists []*List // the one that holds the dates comes first
}

// Len is the number of rows.
func (r *Rows) Len() int { return r.Lists[0].Len() }

// ID is the same for these rows however often they are opened.
func (r *Rows) ID() jsontree.Value { return r.Lists[0].Value }

// Names names parallel lists by their keys, or where those clash by what holds them.
func (r *Rows) Names() (names []string) {
	uses := map[string]int{}
	for _, l := range r.Lists {
		uses[l.Name()]++
	}
	for _, l := range r.Lists {
		name := l.Name()
		if depth := len(l.path); uses[name] > 1 && depth > 1 {
			holder := l.path[depth-2]
			label := cmp.Or(holder.Name(), holder.Value.Get("label").Text(), holder.Value.Get("name").Text(), holder.Value.Get("id").Text())
			if name == "data" || name == "values" {
				name = cmp.Or(label, name)
			} else {
				name = strings.Trim(label+"_"+name, "_")
			}
		}
		names = append(names, cmp.Or(name, "value"))
	}
	return names
}

// joinParallel finds the lists that are columns of one table. Each goes to the nearest column of dates that is as long
// as it is, or else to its siblings of that length.
func (r *reader) joinParallel() {
	if len(r.lists) < 2 {
		return
	}
	anchors, beforeSpreading := r.dateColumns(), len(r.lists)
	followers := map[*List][]*List{}
	var undated []*List
	for i := 0; i < len(r.lists); i++ { // spreading an array adds lists
		l := r.lists[i]
		anchor := nearest(l, anchors)
		switch {
		case l.Keyed || anchor == l:
		case anchor != nil && l.IsColumn() && (i >= beforeSpreading || l.isNear(anchor)):
			followers[anchor] = append(followers[anchor], l)
		case r.canSpread(l, anchors):
			l.List = nil
			r.members(l.Node, l.path)
		case anchor != nil && l.Len() >= leastLong && l.isSibling(anchor) && !l.looksDated():
			followers[anchor] = append(followers[anchor], l)
		case l.Len() > 1 && l.IsColumn():
			at := slices.IndexFunc(undated, func(other *List) bool { return other.Len() == l.Len() && l.isSibling(other) })
			if at < 0 {
				undated = append(undated, l)
			} else {
				followers[undated[at]] = append(followers[undated[at]], l)
			}
		}
	}
	for first, others := range followers {
		if lists := append([]*List{first}, others...); belongTogether(lists, slices.Contains(anchors, first)) {
			for _, l := range lists {
				l.Rows = first.Rows
			}
			first.Rows.Lists = lists
		}
	}
}

// leastLong is the length from which lists are seldom equally long by chance.
const leastLong = 8

var axisNames = []string{"x", "y", "index", "labels", "keys", "names", "categories", "values", "value", "data"}

// belongTogether looks for more than their length to say that lists are columns, since a limit makes any two equally long.
func belongTogether(lists []*List, isDated bool) bool {
	first := lists[0]
	isAxis := func(l *List) bool { return slices.Contains(axisNames, l.Name()) }
	isPlural := strings.HasSuffix(first.Name(), "s")
	switch {
	case slices.ContainsFunc(lists, isAxis):
		return true
	case slices.ContainsFunc(lists, func(l *List) bool { return !l.IsColumn() }):
		return slices.ContainsFunc(lists, (*List).namesTime)
	case isDated && isPlural && !slices.ContainsFunc(lists[1:], (*List).mayHoldFigures):
		return false // years and countries are what there is to choose from
	case slices.ContainsFunc(lists, (*List).namesTime):
		return true
	case isDated:
		return len(lists) > 2 || !isPlural || strings.Contains(strings.ToLower(first.Name()), "time")
	}
	holdsNumbers := func(l *List) bool {
		return slices.ContainsFunc(l.Sample(), func(item jsontree.Value) bool { return item.Raw().IsNumber() })
	}
	return len(lists) > 2 && first.Len() >= leastLong && slices.ContainsFunc(lists, holdsNumbers)
}

// mayHoldFigures is false for a column of nothing but words.
func (l *List) mayHoldFigures() bool {
	sample := l.Sample()
	return len(sample) == 0 || slices.ContainsFunc(sample, func(item jsontree.Value) bool {
		return !item.Raw().IsString() || strings.ContainsAny(item.Text(), "0123456789")
	})
}

// dateColumns returns the columns that date rows: of those of one length in an object, the best named.
func (r *reader) dateColumns() (anchors []*List) {
	for _, l := range r.lists {
		if l.Len() == 0 || !l.IsColumn() || !l.looksDated() {
			continue
		}
		rival := slices.IndexFunc(anchors, func(a *List) bool { return a.Len() == l.Len() && a.isSibling(l) })
		if rival < 0 {
			anchors = append(anchors, l)
		} else if formats.TimeNameOf(l.Name()) > formats.TimeNameOf(anchors[rival].Name()) {
			anchors[rival] = l
		}
	}
	return anchors
}

func nearest(l *List, anchors []*List) (best *List) {
	for _, anchor := range anchors {
		if anchor.Len() == l.Len() && (best == nil || l.commonDepth(anchor) > l.commonDepth(best)) {
			best = anchor
		}
	}
	return best
}

func (l *List) commonDepth(other *List) (depth int) {
	for depth < min(len(l.path), len(other.path)) && l.path[depth] == other.path[depth] {
		depth++
	}
	return depth
}

// isBelow reports whether the list lies anywhere inside the object that holds another.
func (l *List) isBelow(other *List) bool { return l.commonDepth(other) == len(other.path)-1 }

func (l *List) isSibling(other *List) bool { return len(l.path) == len(other.path) && l.isBelow(other) }

// isNear asks the shorter lists to stand the closer, as a place's coordinates may be as many as the dates.
func (l *List) isNear(anchor *List) bool {
	const boxLength = 4
	if l.isSibling(anchor) || l.Len() >= leastLong {
		return true
	}
	isOfRecords := slices.ContainsFunc(l.path[l.commonDepth(anchor):], func(n *Node) bool { return slices.Contains(RecordKeys, n.Name()) })
	return l.isBelow(anchor) && (l.Len() > boxLength || isOfRecords)
}

// canSpread reports whether a short array's items hold columns for dates that stand outside it, as in
// {"labels":[…],"datasets":[{"data":[…]},{"data":[…]}]}.
func (r *reader) canSpread(l *List, anchors []*List) bool {
	if l.Len() == 0 || l.Len() > min(maxSpread, r.nodesLeft) || l.Header.Exists() {
		return false
	}
	return slices.ContainsFunc(anchors, func(anchor *List) bool {
		mayBeBounds := anchor.Len() <= 2 && !anchor.namesTime() // a first and a last day date no rows
		return !mayBeBounds && holdsColumn(l.At(0), anchor.Len())
	})
}

func (l *List) namesTime() bool { return formats.TimeNameOf(l.Name()) == formats.Subject }

// holdsColumn reports whether a value leads to an undated column of that length, and to no dates of its own.
func holdsColumn(value jsontree.Value, length int) (found bool) {
	inner := reader{nodesLeft: maxSpread}
	inner.read(&Node{Value: value}, nil)
	for _, l := range inner.lists {
		switch {
		case l.Keyed || l.Len() == 0:
		case l.Len() == length && l.IsColumn():
			if found = !l.looksDated(); !found {
				return false
			}
		case l.Len() <= maxSpread:
			found = found || holdsColumn(l.At(0), length)
		}
	}
	return found
}
