// Package words splits English text into words and says which of them mean the same.
package words

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"golang.org/x/text/unicode/norm"
)

// A Token is a word of a text.
type Token struct {
	Text       string // as typed, less a possessive ending
	Key        string // folded, and corrected if it was a slip
	Start, End int    // byte offsets
}

// Split returns the words of a text.
func Split(text string) []Token {
	var tokens []Token
	for start, word := range Scan(text) {
		tokens = append(tokens, Token{word, Fold(word), start, start + len(word)})
	}
	return tokens
}

// Scan yields each word with its offset. P/E, S&P, U.S., 10-K, H.4.1 and 1,000.5 are one word each.
func Scan(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := 0; at < len(text); {
			start, end := at, at+run(text[at:])
			if end == start {
				_, size := utf8.DecodeRuneInString(text[at:])
				at += size
				continue
			}
			for last := text[start:end]; end < len(text); {
				next := text[end+1:][:run(text[end+1:])]
				if !joins(last, text[end], next) {
					break
				}
				last, end = next, end+1+len(next)
			}
			if !yield(start, text[start:end]) {
				return
			}
			at = end + clitic(text[end:])
		}
	}
}

// run measures the letters and digits that text starts with.
func run(text string) int {
	for i, r := range text {
		if lower := r | 0x20; lower >= 'a' && lower <= 'z' || r >= '0' && r <= '9' {
			continue
		}
		if r < utf8.RuneSelf || !unicode.IsLetter(r) && !unicode.IsMark(r) {
			return i
		}
	}
	return len(text)
}

func joins(left string, mark byte, right string) bool {
	if right == "" {
		return false
	}
	initial := func(s string) bool { return len(s) == 1 && !IsDigits(s) }
	switch mark {
	case '&':
		return true
	case '/':
		return initial(left) && initial(right)
	case '.':
		return initial(left) && initial(right) || IsDigits(right[:1]) && (initial(left) || IsDigits(left))
	case ',':
		return IsDigits(left) && len(left) <= 3 && IsDigits(right) && len(right) == 3
	case '-':
		return IsDigits(left) && initial(right) || initial(left) && IsDigits(right)
	}
	return false
}

// clitic measures an ending such as 's or 'll.
func clitic(text string) int {
	rest, ok := strings.CutPrefix(text, "'")
	if !ok {
		rest, ok = strings.CutPrefix(text, "’")
	}
	if n := run(rest); ok && n <= 2 {
		return len(text) - len(rest) + n
	}
	return 0
}

// IsDigits reports whether text is one or more digits.
func IsDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}

// Fold drops a word's case, accents and inner marks, but for a decimal point.
func Fold(word string) string { return reuse(word, AppendFold(make([]byte, 0, 32), word)) }

// AppendFold appends a folded word.
func AppendFold(key []byte, word string) []byte {
	decimal := word != "" && IsDigits(word[:1])
	for _, r := range norm.NFD.String(word) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '.' && decimal {
			key = utf8.AppendRune(key, unicode.ToLower(r))
		}
	}
	return key
}

// Key folds a phrase, with one space between its words.
func Key(phrase string) string { return reuse(phrase, AppendKey(make([]byte, 0, 64), phrase)) }

// AppendKey appends the Key of a phrase to an empty buffer.
func AppendKey(key []byte, phrase string) []byte {
	for _, word := range Scan(phrase) {
		if len(key) > 0 {
			key = append(key, ' ')
		}
		key = AppendFold(key, word)
	}
	return key
}

// reuse saves a copy where folding changed nothing.
func reuse(text string, folded []byte) string {
	if string(folded) == text {
		return text
	}
	return string(folded)
}

// A Stemmer reduces folded words to what their inflections and derivations share. It serves one goroutine.
type Stemmer struct{ env snowballstem.Env }

// Stem returns the stem of a word.
func (s *Stemmer) Stem(word string) string {
	s.env.SetCurrent(word)
	english.Stem(&s.env)
	return s.env.Current()
}

// IsUpper reports whether the word was typed in capitals.
func (t Token) IsUpper() bool { return t.IsCapital() && strings.ToUpper(t.Text) == t.Text }

// IsCapital reports whether the word was typed with a capital first.
func (t Token) IsCapital() bool {
	first, _ := utf8.DecodeRuneInString(t.Text)
	return unicode.IsUpper(first)
}

// Rows yields the lines of a data table, less blank ones and # comments.
func Rows(table string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(table) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !yield(line) {
				return
			}
		}
	}
}

// Items splits a comma list of a data table.
func Items(list string) []string {
	items := make([]string, 0, strings.Count(list, ",")+1)
	for item := range strings.SplitSeq(list, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
