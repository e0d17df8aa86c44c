package outline

import (
	"bytes"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/server/internal/jsonscan"
)

// Number reads a number, also one that was sent as text. Digits with a leading zero are an identifier, not a number.
func Number(value []byte) (float64, bool) {
	text := Digits(value)
	if text == nil {
		return 0, false
	}
	// A short decimal is a quotient of two exact numbers, which is much faster than the general way.
	whole, scale := 0, 0
	for i, c := range text[:min(len(text), 15)] {
		if c == '.' {
			scale = 1
		} else if c-'0' > 9 {
			break
		} else if whole, scale = whole*10+int(c-'0'), scale*10; i == len(text)-1 {
			return float64(whole) / float64(max(scale, 1)), true
		}
	}
	number, err := strconv.ParseFloat(string(text), 64)
	return number, err == nil
}

// Digits returns a number as the API wrote it, without any quotes, or nil for other values.
func Digits(value []byte) []byte {
	if jsonscan.IsNumber(value) {
		return value
	}
	if !jsonscan.IsString(value) {
		return nil
	}
	text := bytes.TrimSpace(value[1 : len(value)-1])
	if !jsonscan.IsNumber(text) || !jsontext.Value(text).IsValid() {
		return nil
	}
	return text
}

// placeholders stand for a missing figure at statistical offices and in data vendors' files.
var placeholders = []string{"", ".", "..", "...", ":", "-", "--", "NA", "N/A", "n.a.", "NaN", "ND", "None", "null", "(D)", "(NA)", "(X)", "*"}

// IsMissing reports whether a value is absent, null, or a mark such as FRED's ".".
func IsMissing(value []byte) bool {
	if !jsonscan.IsString(value) {
		return jsonscan.IsNull(value)
	}
	text := bytes.TrimSpace(value[1 : len(value)-1])
	for _, mark := range placeholders {
		if len(text) == len(mark) && bytes.EqualFold(text, []byte(mark)) {
			return true
		}
	}
	return false
}
