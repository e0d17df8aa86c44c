package shape

import "slices"

// A page number names a list and a step of its walk, so a page starts where the last one ended however much
// room either had.

// nextPage returns the page after this one, or 0.
func (c *cutter) nextPage() int {
	p := c.largestCut()
	if c.Cursor == nil || p.to == p.count() {
		return 0
	}
	return p.to*len(c.parts) + p.ordinal
}

// turnToPage says whether Page is a page of this reply.
func (c *cutter) turnToPage() bool {
	if c.Cursor == nil || len(c.parts) == 0 || c.Page < len(c.parts) {
		return false
	}
	step, ordinal := c.Page/len(c.parts), c.Page%len(c.parts)
	c.paged = c.parts[slices.IndexFunc(c.parts, func(p *part) bool { return p.ordinal == ordinal })]
	if step >= c.paged.count() {
		return false
	}
	c.paged.startAt(step)
	return true
}

// startAt begins a later page. It ends where a forecast turns back, so that its records are neighbours.
func (p *part) startAt(step int) {
	p.from, p.to, p.stop = step, step, p.count()
	if step < p.order.ahead {
		p.stop = p.order.ahead
	}
}

// skipped is meta.truncated.skipped_record: a record that no page has room for.
type skipped struct {
	Index int `json:"index"`
	Chars int `json:"chars"`
}

func (c *cutter) skipRecord() {
	p := c.paged
	c.skipped = &skipped{p.index(p.from), p.cost(p.from) - 1}
	p.startAt(p.from + 1)
}
