package jsonscan

import (
	"encoding/binary"
	"math/bits"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

// at returns the byte at i, or 0 outside the text.
func at(text []byte, i int) byte {
	if uint(i) < uint(len(text)) {
		return text[i]
	}
	return 0
}

func (s *scanner) at(i int) byte { return at(s.src, i) }

// replace puts text in the place of src[from:to] in the tidy copy.
func (s *scanner) replace(from, to int, text string) {
	if s.tidy == nil {
		s.tidy = make([]byte, 0, len(s.src))
	}
	s.tidy = append(append(s.tidy, s.src[s.copied:from]...), text...)
	s.copied = to
}

func (s *scanner) space(i int) int {
	if i < len(s.src) && s.src[i] <= ' ' {
		return s.dropSpace(i)
	}
	return i
}

func (s *scanner) dropSpace(from int) int {
	i := from
	for c := s.at(i); c == ' ' || c == '\n' || c == '\t' || c == '\r'; c = s.at(i) {
		i++
	}
	s.replace(from, i, "")
	return i
}

func (s *scanner) word(i int, word string) int {
	if end := i + len(word); end <= len(s.src) && string(s.src[i:end]) == word {
		return end
	}
	return malformed
}

func numberEnd(text []byte, i int) int {
	if at(text, i) == '-' {
		i++
	}
	if at(text, i) == '0' {
		i++
	} else {
		i = digitsEnd(text, i)
	}
	if at(text, i) == '.' {
		i = digitsEnd(text, i+1)
	}
	if c := at(text, i); c == 'e' || c == 'E' {
		if c := at(text, i+1); c == '+' || c == '-' {
			i++
		}
		i = digitsEnd(text, i+1)
	}
	return i
}

// digitsEnd reads one digit or more.
func digitsEnd(text []byte, from int) int {
	i := from
	for uint(i) < uint(len(text)) && text[i]-'0' <= 9 {
		i++
	}
	if i == from {
		return malformed
	}
	return i
}

// quoted reads a string.
func (s *scanner) quoted(i int) int {
	src := s.src
	for i++; i >= 0 && i < len(src); {
		if i+8 <= len(src) {
			plain := plainBytes(binary.LittleEndian.Uint64(src[i:]))
			if i += plain; plain == 8 {
				continue
			}
		}
		switch c := src[i]; {
		case c == '"':
			return i + 1
		case c == '\\':
			i = s.escape(i)
		case c < ' ':
			return malformed
		case c < utf8.RuneSelf:
			i++
		default:
			i = s.beyondASCII(i)
		}
	}
	return malformed
}

// plainBytes counts how many of eight bytes come before a quote, a backslash, a control or a non-ASCII byte.
func plainBytes(w uint64) int {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	special := ((w ^ ones*'"') - ones) | ((w ^ ones*'\\') - ones) | (w - ones*' ') | w
	return bits.TrailingZeros64(special&highs) / 8
}

func (s *scanner) beyondASCII(i int) int {
	for s.at(i) >= utf8.RuneSelf {
		_, size := utf8.DecodeRune(s.src[i:])
		if size == 1 {
			s.replace(i, i+1, "\uFFFD")
		}
		i += size
	}
	return i
}

func (s *scanner) escape(i int) int {
	switch s.at(i + 1) {
	case '"', '\\', '/', 'b', 'f', 'n', 'r', 't':
		return i + 2
	}
	unit := s.codeUnit(i)
	switch {
	case unit < 0:
		return malformed
	case !utf16.IsSurrogate(unit):
	case utf16.DecodeRune(unit, s.codeUnit(i+6)) != utf8.RuneError:
		return i + 12
	default:
		s.replace(i, i+6, "\uFFFD") // strict parsers refuse half a pair
	}
	return i + 6
}

// codeUnit reads \uXXXX.
func (s *scanner) codeUnit(i int) rune {
	if i+6 > len(s.src) || s.src[i] != '\\' || s.src[i+1] != 'u' {
		return malformed
	}
	unit, err := strconv.ParseUint(string(s.src[i+2:i+6]), 16, 16)
	if err != nil {
		return malformed
	}
	return rune(unit)
}
