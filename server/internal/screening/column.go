package screening

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sugra-go/sugra-api-mcp/server/internal/lazyregexp"
	lexicon "github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
	"github.com/sugra-go/sugra-api-mcp/server/internal/sheet"
)

// A kind is what a cell holds.
type kind int

const (
	blank        kind = iota // or a mark such as N/A
	text                     // which alone can be a party's name
	number                   // 1,200.00
	date                     // 31/01/2026
	code                     // V-0042, an email address
	abbreviation             // DE, EUR, Y
	label                    // Yes, Vendor
	suffix                   // Inc.
	kinds
)

var (
	dateForm     = lazyregexp.New(`^\d{1,4}[-/. ](\d\d?|\pL{3,9})[-/. ]\d{2,4}\b`)
	missingMarks = []string{"n/a", "#n/a", "null", "nan", "none"}
	answers      = []string{"yes", "no", "true", "false", "ja", "nein", "wahr", "falsch", "oui", "non", "vrai", "faux"}
)

func kindOf(cell string) kind {
	letters, digits := countFunc(cell, unicode.IsLetter), countFunc(cell, unicode.IsDigit)
	isCapitals := countFunc(cell, unicode.IsUpper) == letters
	isOneOf := func(words []string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, cell) })
	}
	switch {
	case letters+digits == 0 || isOneOf(missingMarks):
		return blank
	case digits > 3 && dateForm().MatchString(cell):
		return date
	case letters == 0:
		return number
	case digits > 0 && isCapitals && !strings.Contains(cell, " "), isLink(cell), isNumberOrCode(cell):
		return code
	case isCapitals && len(cell) <= 2:
		return abbreviation
	}
	switch p := phraseOf(cell); {
	case isOneOf(answers) || p.only(role|party):
		return label
	case p.has(legalForm) && p.only(legalForm|formQualifier):
		return suffix
	case isCapitals && len(cell) <= 3:
		return abbreviation
	}
	return text
}

// A column is a header, and what stands below it.
type column struct {
	index     int
	header    phrase
	isEnglish bool // its header is
	rows      int
	counts    [kinds]int
	usual     kind // that of two in three values; blank if there is none, or one value alone would decide it

	// Of the cells that hold text:
	companies int // those with a legal form
	proper    int // those written as a person's name is
	people    int // those of them with a common given name
	coined    int // those that start with a capital and have a word that no English dictionary does
	spaced    int // those of several words
	distinct  int
}

func readColumn(index int, header string, rows []sheet.Row) column {
	c := column{index: index, header: headerPhrase(header), isEnglish: isEnglish(header), rows: len(rows)}
	seen := map[string]bool{}
	for _, row := range rows {
		cell := row.Cell(index)
		k := kindOf(cell)
		if c.counts[k]++; k != text {
			continue
		}
		seen[strings.ToLower(cell)] = true
		p := phraseOf(cell)
		if p.isCompany() || strings.Contains(cell, "公司") || strings.Contains(cell, "会社") {
			c.companies++
		}
		if isProper(cell, p) {
			c.proper++
			c.people += count(p.has(forename))
		}
		c.coined += count(isCoined(cell))
		if strings.Contains(cell, " ") {
			c.spaced++
		}
	}
	c.distinct = len(seen)
	for k := text; k < kinds; k++ {
		if c.counts[k] > 1 && 3*c.counts[k] >= 2*c.filled() {
			c.usual = k
		}
	}
	return c
}

// isProper reports whether text is two to five words with no digit, of which the first and the last are not in lower case,
// and none is a word of bookkeeping.
func isProper(cell string, p phrase) bool {
	parts := strings.Fields(cell)
	if len(parts) < 2 || len(parts) > 5 || strings.ContainsAny(cell, "0123456789&/") || p.has(attribute|topic|standIn) {
		return false
	}
	return unicode.In([]rune(parts[0])[0], unicode.Lu, unicode.Lo) && unicode.In([]rune(parts[len(parts)-1])[0], unicode.Lu, unicode.Lo)
}

// isCoined tells Zvezda and Vostok Marine from Public Health, and from a sentence.
func isCoined(cell string) bool {
	isLower := func(word string) bool { return unicode.IsLower([]rune(word)[0]) }
	if strings.ContainsAny(cell, "0123456789") || slices.ContainsFunc(strings.Fields(cell), isLower) {
		return false
	}
	return !isEnglish(cell)
}

func isEnglish(cell string) bool {
	return !slices.ContainsFunc(words(cell), func(word string) bool { return !lexicon.IsEnglish(word) })
}

func (c column) filled() int { return c.rows - c.counts[blank] }

// fits reports whether a column of dates, figures or codes has one in that row.
func (c column) fits(row sheet.Row) bool {
	return c.usual > text && c.usual == kindOf(row.Cell(c.index))
}

// lacksValue reports whether a row has something there that the column should not. References come with and without letters.
func (c column) lacksValue(row sheet.Row) bool {
	switch found := kindOf(row.Cell(c.index)); found {
	case blank:
		return c.isFull()
	case number, code:
		return c.usual != number && c.usual != code
	default:
		return found != c.usual
	}
}

func (c column) holdsFigures() bool {
	return 2*(c.counts[number]+c.counts[date]+c.counts[code]) > c.filled()
}

// holdsText is false for a column of codes in which a few happen to be words.
func (c column) holdsText() bool { return c.spaced > 0 || 2*c.counts[text] > c.filled() }

func (c column) holdsCompanies() bool { return c.companies > 0 && 3*c.companies >= c.filled() }

func (c column) holdsPeople() bool { return c.people > 0 && 4*c.people >= c.counts[text] }

func (c column) holdsCoinedNames() bool { return c.coined > 1 && 2*c.coined > c.counts[text] }

func (c column) isFull() bool { return 5*c.filled() >= 4*c.rows }

func (c column) isConstant() bool {
	return c.distinct == 1 && c.rows > 1 && c.counts[text] == c.filled() && c.isFull() && !c.isLineOfName()
}

// isLineOfName reports whether a column such as "Name 2" is in use. Whatever it holds may be part of the name.
func (c column) isLineOfName() bool {
	return c.header.has(nameWord) && c.header.has(numeral) && c.filled() > 0
}

// A claim is what a header says of its column.
type claim int

const (
	noClaim       claim = iota
	claimsParty         // Supplier, Company, Name
	claimsPart          // First name
	claimsAside         // Contact, Approved by
	claimsNoParty       // Supplier address, Project name
)

const nameParts = givenName | middleName | familyName

func (c column) claim() claim {
	const plain = role | party | nameWord | nameParts | filler | numeral
	switch h := c.header; {
	case h.has(attribute | country | birth | total):
		return claimsNoParty
	case h.has(aside):
		return claimsAside
	case c.part() != 0:
		return claimsPart
	case h.has(role|party|nameWord) && h.only(plain):
		return claimsParty
	case h.has(nameWord) && (h.has(role) || h.has(party) && h.only(plain|topic)): // "Funding org name"
		return claimsParty
	case len(h) > 0 && h[len(h)-1].has(role|addressee): // "Awarded supplier" is one, and "Supplier rating" is not
		return claimsParty
	case h.has(topic) && !h.has(role|party):
		return claimsNoParty
	}
	return noClaim
}

// part says which part of a person's name the header names, if it names just one.
func (c column) part() meaning {
	if !c.header.has(nameWord) && !c.header.only(nameParts|role|party|filler|numeral) {
		return 0 // as in "Last order"
	}
	for _, part := range []meaning{givenName, middleName, familyName} {
		if c.header.has(part) && !c.header.has(nameParts&^part) {
			return part
		}
	}
	return 0
}
