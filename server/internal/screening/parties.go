package screening

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A choice is the columns that together make up a name.
type choice []int

// findParties returns the one choice that can hold the parties. It fails if there is none, or if another could too.
func (t table) findParties() (choice, error) {
	choices := t.withoutCopies(t.likelyChoices())
	rivals := t.rivals(choices)
	if len(choices) == 1 && len(rivals) == 0 {
		return choices[0], nil
	}
	if len(choices) > 0 {
		all := slices.Concat(choices, rivals, t.continuations(choices))
		return nil, fmt.Errorf("has several columns that may hold the parties. Choose one, and run again for any other:%s", t.offer(all))
	}
	return nil, t.noParties()
}

func (t table) noParties() error {
	var all []choice
	for _, c := range t.columns {
		if c.holdsText() || c.usual == abbreviation {
			all = append(all, choice{c.index})
		}
	}
	if all == nil {
		return fmt.Errorf("has no column that holds names; line %d reads %.200q", t.rows[0].Line, strings.Join(t.rows[0].Cells, ", "))
	}
	return fmt.Errorf("has columns, but no header says which holds the names. Choose one, or give --lines if each whole line is a name:%s", t.offer(all))
}

func (t table) where(test func(column) bool) (found []column) {
	for _, c := range t.columns {
		if test(c) {
			found = append(found, c)
		}
	}
	return found
}

func each(columns []column) (choices []choice) {
	for _, c := range columns {
		choices = append(choices, choice{c.index})
	}
	return choices
}

// likelyChoices goes from the strongest evidence to the weakest, and stops at the first that some column has.
func (t table) likelyChoices() []choice {
	named := t.where(func(c column) bool {
		return c.claim() == claimsParty && (c.holdsText() || c.isLineOfName()) && !t.isKey(c)
	})
	roleVaries := slices.ContainsFunc(named, func(c column) bool { return c.header.has(role) && !c.isConstant() })
	// A column with one value is the list's owner. But a statement for one supplier is still about that supplier.
	varied := slices.DeleteFunc(slices.Clone(named), func(c column) bool { return c.isConstant() && (roleVaries || !c.header.has(role)) })
	if choices := t.withPerson(each(varied)); choices != nil {
		return choices
	}
	if unnamed := t.where(column.showsParties); unnamed != nil {
		return each(unnamed)
	}
	if named != nil {
		return each(named)
	}
	// Such as IBM and BP, or only marks such as N/A.
	return each(t.where(func(c column) bool { return c.claim() == claimsParty && !c.holdsFigures() && c.usual != label }))
}

// showsParties reports whether a column is a list of parties, although its header is not understood.
func (c column) showsParties() bool {
	switch c.claim() {
	case noClaim:
		hints := c.header.has(nameWord|party|role) && !c.header.has(topic)
		return !c.isConstant() && (c.holdsCompanies() || hints && c.holdsText())
	case claimsAside:
		return !c.isConstant() && c.holdsCompanies()
	}
	return false
}

// isKey reports whether a column such as "Vendor" holds the short keys of the parties in "Vendor name".
func (t table) isKey(c column) bool {
	if c.spaced > 0 || c.header.has(nameWord) {
		return false
	}
	wanted := append(words(t.header.Cell(c.index)), "name")
	return slices.ContainsFunc(t.columns, func(other column) bool {
		return other.holdsText() && slices.Equal(words(t.header.Cell(other.index)), wanted) && t.shortens(c, other)
	})
}

// shortens reports whether a column's words are made from the names beside them, as SMITHJ is from John Smith. One in five
// may differ, since a key outlives a change of name.
func (t table) shortens(key, name column) bool {
	strangers := 0
	for _, row := range t.body {
		short, long := row.Cell(key.index), row.Cell(name.index)
		strangers += count(kindOf(short) == text && long != "" && !isSpelledFrom(short, long))
	}
	return 5*strangers <= key.counts[text]
}

// isSpelledFrom reports whether the long text has each letter of the short one, as often.
func isSpelledFrom(short, long string) bool {
	left := map[rune]int{}
	for _, r := range strings.Join(words(long), "") {
		left[r]++
	}
	for _, r := range strings.Join(words(short), "") {
		if left[r]--; left[r] < 0 && unicode.IsLetter(r) {
			return false
		}
	}
	return true
}

// withPerson adds the choice of a person's name in parts. If one half is missing, a plain "Name" is that half.
func (t table) withPerson(choices []choice) []choice {
	parts := map[meaning]choice{}
	for _, c := range t.where(func(c column) bool { return c.claim() == claimsPart && c.filled() > 0 }) {
		parts[c.part()] = append(parts[c.part()], c.index)
	}
	plain := slices.IndexFunc(choices, func(c choice) bool { return t.columns[c[0]].header.only(nameWord) })
	for missing, present := range map[meaning]meaning{givenName: familyName, familyName: givenName} {
		if plain >= 0 && parts[missing] == nil && parts[present] != nil && !t.covers(choices[plain], parts[present]) {
			parts[missing] = choices[plain]
			choices = slices.Delete(choices, plain, plain+1)
		}
	}
	if parts[givenName] == nil || parts[familyName] == nil {
		return choices
	}
	return append(choices, slices.Concat(parts[givenName], parts[middleName], parts[familyName]))
}

// covers reports whether, in every row, each word of the other columns is in the name. Nothing is then left out.
func (t table) covers(name, other choice) bool {
	for _, row := range t.body {
		have := words(name.join(row))
		for _, word := range words(other.join(row)) {
			if !slices.Contains(have, word) {
				return false
			}
		}
	}
	return true
}

// withoutCopies drops the choices that say nothing beyond another, as "Search name" beside "Name".
func (t table) withoutCopies(choices []choice) (kept []choice) {
	if len(choices) > maxOffered {
		return choices
	}
	for _, c := range choices {
		if !slices.ContainsFunc(kept, func(other choice) bool { return t.covers(other, c) }) {
			kept = append(slices.DeleteFunc(kept, func(other choice) bool { return t.covers(c, other) }), c)
		}
	}
	return kept
}

// rivals are the other columns that could hold the parties.
func (t table) rivals(choices []choice) []choice {
	if len(choices) == 0 {
		return nil
	}
	chosen, taken := t.columns[choices[0][0]], slices.Concat(choices...)
	return each(t.where(func(c column) bool {
		return !slices.Contains(taken, c.index) && !c.isConstant() && c.rivals(chosen) && !t.covers(choices[0], choice{c.index})
	}))
}

// rivals asks the more of a column, the more its header speaks against it and the more speaks for the chosen one.
func (c column) rivals(chosen column) bool {
	hasRole := chosen.header.has(role)
	isSure := hasRole || chosen.holdsCompanies() && !chosen.isConstant()
	mostlyDistinct := 2*c.distinct > c.counts[text]
	hasCompanies := c.companies > 0 && 10*c.companies >= c.counts[text]
	switch {
	case !hasRole && chosen.isConstant() && c.header.has(role): // the payer, beside suppliers that have only numbers
		return true
	case !c.holdsText():
		return false
	case c.claim() == claimsAside && c.header.only(side|nameWord) && chosen.header.has(side):
		return true
	}
	switch c.claim() {
	case claimsParty: // which was passed over for a reason
		return false
	case claimsPart:
		return true
	case claimsNoParty:
		if !isSure && c.header.has(topic) { // the chosen name may be the contact at a bank
			return hasCompanies || mostlyDistinct && c.spaced > 0
		}
		headersMayBeWrong := 2*c.companies > c.rows && c.companies > 2*chosen.companies
		return headersMayBeWrong && !c.header.has(topic)
	case claimsAside:
		isStaff := c.holdsPeople() && chosen.claim() != claimsPart && !chosen.isConstant()
		return c.holdsCompanies() || !isSure && !isStaff
	}
	switch {
	case hasCompanies, c.holdsPeople(), c.header.has(nameWord) && mostlyDistinct:
		return true
	case chosen.isEnglish && mostlyDistinct && c.holdsCoinedNames(): // in another language, every word looks coined
		return true
	case !isSure:
		return mostlyDistinct || c.spaced > 0
	}
	// "Company" may hold the owner's own companies.
	looksLikeNames := mostlyDistinct && 2*c.proper > c.counts[text]
	return !hasRole && (c.header.has(role) || chosen.header.has(party) && looksLikeNames)
}

// continuations joins "Name 1" and "Name 2", which holds the rest of a long name in some rows and a department in others.
func (t table) continuations(choices []choice) (joined []choice) {
	for i, c := range choices[1:] {
		if previous := choices[i]; len(c) == 1 && c[0] == previous[0]+1 && t.columns[c[0]].header.has(numeral) {
			joined = append(joined, slices.Concat(previous, c))
		}
	}
	return joined
}

const maxOffered = 12

// offer shows the flags for each choice, with its first values.
func (t table) offer(choices []choice) string {
	var lines strings.Builder
	for _, c := range choices[:min(len(choices), maxOffered)] {
		var flags []string
		for _, index := range c {
			flags = append(flags, "--column "+t.address(index))
		}
		fmt.Fprintf(&lines, "\n  %s    %s", strings.Join(flags, " "), strings.Join(t.samples(c), ", "))
	}
	if len(choices) > maxOffered {
		fmt.Fprintf(&lines, "\n  and %d more", len(choices)-maxOffered)
	}
	return lines.String()
}

// samples returns the first three different values, in quotes.
func (t table) samples(c choice) (values []string) {
	for i := 0; i < len(t.body) && len(values) < 3; i++ {
		if value := fmt.Sprintf("%.50q", tidy(c.join(t.body[i]))); value != `""` && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}

// address is what --column takes for a column: its header if that is its own and safe in a shell, or else its number.
func (t table) address(index int) string {
	header := tidy(t.header.Cell(index))
	if _, isNumber := columnNumber(header); isNumber || len(headed(t.header, header)) != 1 || strings.ContainsAny(header, "$`!") {
		return strconv.Itoa(index + 1)
	}
	return strconv.Quote(header)
}
