package shape

import (
	"fmt"
	"slices"

	"github.com/sugra-go/sugra-api-mcp/server/internal/fault"
	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

const (
	tookTooLong = "Cutting it took too long."
	reportChars = 500 // about what meta.truncated and a cursor take
)

// tooLarge is the refusal of a result that cannot be made to fit. ways are levers beyond the operation's own.
func (d *draft) tooLarge(chars int, cause string, ways ...string) error {
	hint := "The same call will fail again. Ask for something narrower, or tell the user."
	if ways = append(ways, d.Levers.narrowing()...); len(ways) > 0 {
		hint = "Call again and " + either(ways) + "."
	}
	return fault.New("response_too_large").
		With("message", fmt.Sprintf("The result has %d characters and the cap is %d. %s", chars, d.Cap, cause)).
		With("response_chars", chars).With("cap_chars", d.Cap).
		Hintf("%s", hint)
}

// refusal explains why no cut fits.
func (c *cutter) refusal() error {
	if c.watch.expired() {
		return c.tooLarge(c.original, tookTooLong)
	}
	var worst *part // the list whose first record is to blame
	record, records := 0, 0
	for _, p := range c.parts {
		p.from, p.to = 0, 1
		chars := p.cost(0) - 1
		if records += chars; chars > record {
			worst, record = p, chars
		}
	}
	room := c.Cap - c.frame - reportChars

	var cause string
	switch {
	case worst == nil || c.frame > c.Cap || (room < 0 && record < reportChars):
		cause = fmt.Sprintf("The part outside the lists, which cannot be cut, takes %d.", c.frame)
		worst = nil
	case record > c.Cap:
		cause = fmt.Sprintf("One record of %s alone takes %d.", clip(worst.path), record)
	case record > room || len(c.parts) == 1:
		cause = fmt.Sprintf("One record of %s takes %d, too much beside the rest of the result.", clip(worst.path), record)
	default:
		cause = fmt.Sprintf("Its %d lists are too large together, even with one record each.", len(c.parts))
		worst = nil
	}
	if !c.offersFields() {
		return c.tooLarge(c.original, cause)
	}
	var fields []string
	if worst != nil {
		fields = c.smallerRecord(worst, room-(records-record))
	}
	if fields == nil {
		fields = c.smallerPayload()
	}
	if fields == nil {
		return c.tooLarge(c.original, cause)
	}
	return c.tooLarge(c.original, cause+" "+fieldsArgument(fields)+" would fit.", "set fields as message suggests")
}

func (c *cutter) smallerRecord(p *part, room int) []string {
	record := node{text: p.records.at(p.index(0))}
	return c.fieldsWithin(record.opened(), c.recordPrefix(p), room)
}

// smallerPayload counts each list with the one record that it shows by now.
func (c *cutter) smallerPayload() []string {
	payload, enveloped := c.payload()
	if payload.list != nil {
		return nil
	}
	candidates := slices.DeleteFunc(slices.Clone(payload.opened()), func(m node) bool { return !enveloped && isMeta(&m) })
	around := rawjson.Chars(c.write(c.text[:0], c.own))
	for _, m := range candidates {
		around -= memberChars(&m)
	}
	return c.fieldsWithin(candidates, "", c.Cap-around-reportChars)
}

func memberChars(m *node) int { return rawjson.Chars(m.key) + m.size(rawjson.Chars) + len(":,") }

// fieldsWithin names the smallest members that fit in room together, in the order of the reply.
func (c *cutter) fieldsWithin(members []node, prefix string, room int) (fields []string) {
	type sized struct{ index, chars int }
	sizes := make([]sized, len(members))
	for i := range members {
		sizes[i] = sized{i, memberChars(&members[i]) + len(prefix)}
		if members[i].members != nil || members[i].list != nil {
			sizes[i].chars += reportChars / 2 // it may be cut, and reported
		}
	}
	slices.SortStableFunc(sizes, func(a, b sized) int { return a.chars - b.chars })

	var chosen []int
	naming := c.Cap / 6 // the refusal has to fit as well
	for _, s := range sizes {
		field := prefix + members[s.index].name()
		if !isField(field) {
			continue
		}
		chars := rawjson.Chars(rawjson.Marshal(field)) + 1
		room -= s.chars + 2*chars // meta.shaped repeats it twice
		if naming -= chars; room < 0 || naming < 0 || len(chosen) == maxFields {
			break
		}
		chosen = append(chosen, s.index)
	}
	slices.Sort(chosen)
	for _, i := range chosen {
		fields = append(fields, prefix+members[i].name())
	}
	return fields
}
