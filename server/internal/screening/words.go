package screening

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A meaning is a set of the groups of words.txt, which explains each.
type meaning uint32

const (
	role meaning = 1 << iota
	party
	addressee
	nameWord
	givenName
	middleName
	familyName
	country
	birth
	attribute
	topic
	aside
	side
	filler
	legalForm
	formQualifier
	title
	keptBack
	standIn
	qualifier
	total
	forename
	numeral
	unknown
)

func (m meaning) has(some meaning) bool { return m&some != 0 }

//go:embed words.txt
var wordsFile string

var vocabulary = sync.OnceValue(func() map[string]meaning {
	groups := map[string]meaning{
		"[role]": role, "[party]": party, "[addressee]": addressee, "[name]": nameWord,
		"[given]": givenName, "[middle]": middleName, "[family]": familyName,
		"[country]": country, "[birth]": birth, "[attribute]": attribute, "[topic]": topic, "[aside]": aside,
		"[side]": side, "[filler]": filler,
		"[legal form]": legalForm, "[form qualifier]": formQualifier, "[title]": title,
		"[kept back]": keptBack, "[stand-in]": standIn, "[qualifier]": qualifier, "[total]": total, "[forename]": forename | unknown,
	}
	meanings := map[string]meaning{}
	var group meaning
	for line := range strings.SplitSeq(wordsFile, "\n") {
		if next, ok := groups[strings.TrimSpace(line)]; ok {
			group = next
		} else if !strings.HasPrefix(line, "#") {
			for _, word := range words(line) {
				meanings[word] |= group
			}
		}
	}
	return meanings
})

// words splits text into words in lower case and without accents. "VendorName1" has three, and "S.A." and "N/A" have one.
func words(text string) (all []string) {
	runes := []rune(norm.NFD.String(text))
	var word []rune
	end := func() {
		if len(word) > 0 {
			all, word = append(all, string(word)), word[:0]
		}
	}
	var previous rune
	letters := 0 // since the last mark of any kind
	for i, r := range runes {
		switch isInitial := letters == 1 && (r == '.' || r == '/'); {
		case unicode.IsMark(r):
			continue
		case isInitial:
			letters = 0
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			isInside := letters > 1 && i+1 < len(runes) && unicode.IsLetter(runes[i+1]) // GmbH is one word
			isHump := isInside && unicode.IsLower(previous) && unicode.IsUpper(r)
			if isHump || unicode.IsDigit(r) != unicode.IsDigit(previous) {
				end()
			}
			word = append(word, unicode.ToLower(r))
			letters++
		default:
			end()
			letters = 0
		}
		previous = r
	}
	end()
	return all
}

func meaningOf(word string) meaning {
	if m, ok := vocabulary()[word]; ok {
		return m
	}
	if m := vocabulary()[strings.TrimSuffix(word, "s")] &^ (legalForm | filler | forename); m != 0 {
		return m
	}
	if strings.TrimFunc(word, unicode.IsDigit) == "" {
		return numeral
	}
	return unknown
}

// A phrase is the meaning of each word of a cell.
type phrase []meaning

func phraseOf(text string) (p phrase) {
	for _, word := range words(text) {
		p = append(p, meaningOf(word))
	}
	return p
}

// headerPhrase also reads words that are run together, such as VENDORNAME and Lieferantennummer.
func headerPhrase(text string) (p phrase) {
	for _, word := range words(text) {
		p = append(p, compound(word)...)
	}
	return p
}

func compound(word string) phrase {
	const longest = 40
	whole := meaningOf(word)
	for at := 3; whole == unknown && at < len(word)-1 && len(word) <= longest; at++ {
		for _, joint := range []string{"", "n", "en"} {
			first, second := meaningOf(strings.TrimSuffix(word[:at], joint)), meaningOf(word[at:])
			if !first.has(unknown) && second.has(nameWord|attribute|party|country) {
				return phrase{first, second}
			}
		}
	}
	return phrase{whole}
}

// has reports whether some word has one of the meanings.
func (p phrase) has(m meaning) bool {
	for _, word := range p {
		if word.has(m) {
			return true
		}
	}
	return false
}

// only reports whether there are words, and each has one of the meanings.
func (p phrase) only(m meaning) bool {
	for _, word := range p {
		if !word.has(m) {
			return false
		}
	}
	return len(p) > 0
}

// isCompany reports whether a legal form ends or starts a name.
func (p phrase) isCompany() bool {
	return len(p) > 1 && (p[len(p)-1].has(legalForm) || p[0] == legalForm && p[1].has(unknown))
}
