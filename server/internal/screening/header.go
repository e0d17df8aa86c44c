package screening

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/sheet"
)

// headerWords are those that a header may be made of.
const headerWords = ^(unknown | forename | legalForm | formQualifier | keptBack | standIn | qualifier)

// findHeader returns the index of the header, or -1.
func findHeader(s sheet.Sheet, wanted []string) (int, error) {
	holdsWanted := func(row sheet.Row) bool {
		return slices.ContainsFunc(wanted, func(name string) bool { return headed(row, name) != nil })
	}
	at := s.Titles()
	first, below := s.Rows[at], s.Rows[at+1:]
	switch {
	case holdsWanted(first):
		return at, nil
	case isHeader(first, below):
		// A title may be as wide as the table, and a header may have two rows.
		if len(below) > 0 && (holdsWanted(below[0]) || knownShare(below[0]) == 1) {
			return at + 1, nil
		}
		return at, nil
	case at > 0 && first.Follows(s.Rows[at-1]): // a header with few names looks like a title
		if above := s.Rows[at-1]; holdsWanted(above) || len(above.Cells) > 1 && isHeader(above, s.Rows[at:]) {
			return at - 1, nil
		}
	}
	for i, row := range below[:min(len(below), 20)] {
		if !holdsWanted(row) && !isPlainHeader(row) {
			continue
		}
		if !row.Follows(s.Rows[at+i]) && !slices.ContainsFunc(s.Rows[at:at+i+1], isNoRemark) {
			return at + i + 1, nil
		}
		return -1, aboveHeader(first, row)
	}
	return -1, nil
}

// isNoRemark is false for a row such as "Exported by,J. Roe".
func isNoRemark(row sheet.Row) bool { return !isTitle(row.Cell(0)) }

// isTitle reports whether a line is about the list, as "Vendor list, May 2026" and "Prepared by" are.
func isTitle(line string) bool {
	p := headerPhrase(line)
	isRemark := strings.HasPrefix(line, "#") || strings.Contains(line+" ", ": ")
	return !p.isCompany() && (isRemark || p.has(title) || p.only(headerWords))
}

func aboveHeader(row, header sheet.Row) error {
	return fmt.Errorf("line %d looks like data, but stands above the header on line %d: move it below, or remove it", row.Line, header.Line)
}

// isHeader asks for evidence, since a party that is taken for a header is never screened.
func isHeader(row sheet.Row, below []sheet.Row) bool {
	var known, namingParties, sayingName, aboveFigures, values int
	for i := range min(len(row.Cells), maxColumns) {
		c, k := readColumn(i, row.Cell(i), below[:min(len(below), 50)]), kindOf(row.Cell(i))
		isKnown := c.header.only(headerWords) && !c.header.only(numeral|filler)
		holdsKinds := 2*c.counts[label] > c.filled() // where "Vendor" is a value
		known += count(isKnown)
		namingParties += count(isKnown && c.header.has(role|party|nameWord|nameParts) && !holdsKinds)
		sayingName += count(c.header.has(nameWord) && !c.header.has(keptBack|standIn))
		aboveFigures += count(k == text && c.holdsFigures())
		values += count(k == number || k == date || !isKnown && c.header.isCompany())
	}
	// Above a blank line, one such word may be in a title.
	if isSetOff := len(below) > 0 && !below[0].Follows(row); namingParties > 0 && (!isSetOff || known+aboveFigures > 1) {
		return true
	}
	standsOut := aboveFigures > 0 && known+aboveFigures > 1
	return values == 0 && (sayingName > 0 || known == row.Filled() || standsOut)
}

// knownShare is the share of a row's cells that are header words. It is 0 unless there are several, and one names parties.
func knownShare(row sheet.Row) float64 {
	known, namesParties := 0, false
	for _, cell := range row.Cells {
		if c := (column{header: headerPhrase(cell)}); c.header.only(headerWords) && !c.header.only(numeral|filler) {
			known++
			namesParties = namesParties || c.claim() == claimsParty
		}
	}
	if known < 2 || !namesParties {
		return 0
	}
	return float64(known) / float64(row.Filled())
}

// isPlainHeader reports whether a row among others is a header.
func isPlainHeader(row sheet.Row) bool { return knownShare(row) >= 0.75 }

// checkHeader fails if a party may stand where none is read: right above the header, as after sorting, or in another
// column of a second table, as when two exports are pasted together.
func (t table) checkHeader(parties choice) error {
	at := slices.IndexFunc(t.Rows, func(row sheet.Row) bool { return row.Line == t.header.Line })
	if err := t.CheckQuotes(t.Rows[:at+1], len(t.columns)); err != nil {
		return err
	}
	if at > 0 {
		above := t.Rows[at-1]
		name := tidy(parties.join(above))
		p := phraseOf(name)
		isLikeData := slices.ContainsFunc(t.body, func(row sheet.Row) bool { return row.Span() == 1 })
		isParty := isLikeData || p.isCompany() || isProper(name, p) && p.has(forename)
		isHeading := above.Filled() == 1 && above.Span() == 1 && !isParty
		isAboutList := isHeading || above.IsMerged() || isTitle(name) || isTitle(above.Cell(0))
		if kindOf(name) == text && !isAboutList && t.header.Follows(above) {
			return aboveHeader(above, t.header)
		}
	}
	for _, row := range t.rows {
		name := parties.join(row)
		if !headerPhrase(name).only(headerWords) || strings.EqualFold(name, parties.join(t.header)) {
			continue
		}
		if isPlainHeader(row) || row.Filled() > 1 && headed(t.header, name) != nil {
			return fmt.Errorf("line %d looks like the header of another table: give each table a file of its own", row.Line)
		}
	}
	return nil
}
