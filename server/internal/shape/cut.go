package shape

import (
	"cmp"
	"slices"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

// A part is a list that competes for room. Sizes count a comma after each record.
type part struct {
	*list
	ordinal int // among the draft's lists
	chars   int // of all its records
	entry   int // about what reporting its cut takes
	stop    int // the step at which this page ends at the latest
}

func (p *part) isCut() bool { return p.to-p.from < p.count() }

func (p *part) cost(step int) int { return rawjson.Chars(p.written.at(p.index(step))) + 1 }

// grow shows more records within room, and returns what they take.
func (p *part) grow(room int) (used int) {
	for p.to < p.stop {
		cost := p.cost(p.to)
		if used+cost > room {
			break
		}
		used += cost
		p.to++
	}
	return used
}

// A cutter fits a draft that is too large, or one of its later pages, into the cap.
type cutter struct {
	*draft
	parts    []*part // smallest first
	paged    *part   // on later pages
	skipped  *skipped
	frame    int // the size without any record
	original int
	terse    bool // the hint is kept short
	text     []byte
}

func (d *draft) cut() (Result, error) {
	d.watch.start()
	c := newCutter(d)
	if d.Page != 0 && !c.turnToPage() {
		return Result{}, cursorExpired()
	}
	d.warn()
	if len(c.parts) == 0 || c.frame > d.Cap || !c.fitSomehow() {
		return Result{}, c.refusal()
	}
	// kept_chars counts its own digits.
	for claimed, actual := 0, rawjson.Chars(c.text); claimed != actual; {
		claimed, actual = actual, c.render(actual)
	}
	return Result{JSON: c.text, Paged: c.nextPage() != 0}, nil
}

func newCutter(d *draft) *cutter {
	c := &cutter{draft: d, terse: d.Cap < MaxChars/4}
	if len(d.Fields) == 0 { // else that was done, before fields changed the payload
		d.findRecords()
	}
	for _, l := range d.lists() {
		if l.count() == 0 {
			continue
		}
		d.readOrder(l)
		p := &part{list: l, ordinal: len(c.parts), chars: rawjson.Chars(l.written.all()) + 1, stop: l.count()}
		if p.entry = len(l.path) + 90; l.order.dateKey != "" {
			p.entry += len(`"kept_range":[,],`) + 2*len(l.date(0))
		}
		c.parts = append(c.parts, p)
		c.original += p.chars - 1
		l.to = 0
	}
	slices.SortFunc(c.parts, func(a, b *part) int { return cmp.Or(a.chars-b.chars, b.ordinal-a.ordinal) })
	c.text = d.write(make([]byte, 0, d.Cap+d.Cap/8), d.own)
	c.frame = rawjson.Chars(c.text)
	c.original += c.frame
	return c
}

// fitSomehow gives up the long hint, and then on a later page the record that is in the way.
func (c *cutter) fitSomehow() bool {
	if c.fit() {
		return true
	}
	wasTerse := c.terse
	if c.terse = true; c.fit() {
		return true
	}
	if c.paged == nil {
		return false
	}
	c.terse = wasTerse
	c.skipRecord()
	if c.fit() {
		return true
	}
	c.terse, c.paged.stop = true, c.paged.from
	return c.fit()
}

// fit chooses the records to show, and leaves the result in text.
// The report's size depends on that choice, so each overshoot is taken out of the room and the choice made again.
func (c *cutter) fit() bool {
	for room := c.Cap - c.frame; !c.watch.expired(); {
		used := c.share(room)
		if c.largestCut() == nil {
			return false
		}
		slack := c.Cap - c.render(c.Cap)
		if slack >= 0 {
			c.fill(slack)
			return true
		}
		if used > room {
			return false
		}
		room = used + slack
	}
	return false
}

// share gives each list a record, then keeps the smallest lists whole, and divides what is left among the others.
// On a later page the others get little, since the first page showed them.
func (c *cutter) share(room int) (used int) {
	extras := make([]int, len(c.parts)) // from one record to all
	for i, p := range c.parts {
		least := p.entry
		if p.to = min(p.from+1, p.stop); p.to > p.from {
			least += p.cost(p.from)
		}
		if extras[i] = p.chars - least; extras[i] <= 0 && p != c.paged { // cutting it would save nothing
			p.to, least = p.stop, p.chars
		}
		used += least
	}
	spare := room - used
	if c.paged != nil {
		spare = min(spare, c.Cap/5)
	}
	for i, p := range c.parts {
		if p != c.paged && p.isCut() && extras[i] <= spare {
			p.to, used, spare = p.stop, used+extras[i], spare-extras[i]
		}
	}
	growing := c.growing()
	for i, p := range growing {
		used += p.grow((room - used) / (len(growing) - i))
	}
	return used
}

// growing returns the lists that leftover room goes to.
func (c *cutter) growing() []*part {
	if c.paged != nil {
		return []*part{c.paged}
	}
	return c.cutParts()
}

// fill adds records while any fits.
func (c *cutter) fill(slack int) {
	for grew := true; grew; {
		grew = false
		for _, p := range c.growing() {
			before := p.to
			if p.grow(slack) == 0 {
				continue
			}
			for slack = c.Cap - c.render(c.Cap); slack < 0; slack = c.Cap - c.render(c.Cap) {
				p.to--
			}
			grew = grew || p.to > before
		}
	}
}

func (c *cutter) cutParts() []*part {
	return slices.DeleteFunc(slices.Clone(c.parts), func(p *part) bool { return !p.isCut() })
}

// largestCut returns the list that the report leads with and that pages go through, or nil if none is cut.
func (c *cutter) largestCut() *part {
	if c.paged != nil {
		return c.paged
	}
	for _, p := range slices.Backward(c.parts) {
		if p.isCut() {
			return p
		}
	}
	return nil
}
