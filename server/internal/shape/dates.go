package shape

import (
	"strconv"
	"time"
)

// A dateFormat is a way to write dates. Only dates of one format can be compared.
type dateFormat int

const (
	notADate dateFormat = iota
	number
	instant      // 2024-07-15, 2024-07-15T09:30:00+02:00
	year         // 2024
	dashedMonth  // 2024-07
	packedMonth  // 202407
	letterMonth  // 2024M07
	quarter      // 2024-Q3, 2024Q3
	packedDay    // 20240715
	maxDateBytes = 48
)

// parseDate reads a JSON value as a date. Within one format, later dates have larger positions.
func parseDate(value []byte) (format dateFormat, position float64) {
	switch {
	case len(value) == 0 || len(value) > maxDateBytes:
		return notADate, 0
	case value[0] != '"':
		position, err := strconv.ParseFloat(string(value), 64)
		return formatIf(err == nil, number), position
	}
	text := unquote(value)
	y := digits(text, 0, 4)
	if y < 0 {
		return notADate, 0
	}
	if len(text) >= len(time.DateOnly) && text[4] == '-' && text[7] == '-' {
		day, dayOK := midnight(y, digits(text, 5, 2), digits(text, 8, 2))
		seconds, clockOK := parseClock(text[len(time.DateOnly):])
		return formatIf(dayOK && clockOK, instant), day + seconds
	}
	format, month, day := parsePeriod(text[4:])
	position, ok := midnight(y, month, day)
	return formatIf(ok, format), position
}

func formatIf(ok bool, format dateFormat) dateFormat {
	if ok {
		return format
	}
	return notADate
}

// parsePeriod reads what follows the year, and returns the period's first day.
func parsePeriod(text []byte) (format dateFormat, month, day int) {
	switch n := len(text); {
	case n == 0:
		return year, 1, 1
	case n == 2 && text[0] == 'Q', n == 3 && string(text[:2]) == "-Q":
		return quarter, 3*digits(text, n-1, 1) - 2, 1
	case n == 2:
		return packedMonth, digits(text, 0, 2), 1
	case n == 3 && text[0] == '-':
		return dashedMonth, digits(text, 1, 2), 1
	case n == 3 && text[0] == 'M':
		return letterMonth, digits(text, 1, 2), 1
	case n == 4:
		return packedDay, digits(text, 0, 2), digits(text, 2, 2)
	}
	return notADate, 0, 0
}

// parseClock reads what follows an ISO date as seconds since midnight UTC. A time without a zone counts as UTC.
func parseClock(text []byte) (seconds float64, ok bool) {
	if len(text) == 0 {
		return 0, true
	}
	hour, minute := digits(text, 1, 2), digits(text, 4, 2)
	if min(hour, minute) < 0 || hour > 24 || minute > 59 || text[3] != ':' || (text[0] != 'T' && text[0] != ' ') {
		return 0, false
	}
	seconds, text = float64(hour*3600+minute*60), text[len("T09:30"):]
	if second := digits(text, 1, 2); second >= 0 && second <= 60 && text[0] == ':' {
		seconds, text = seconds+float64(second), text[len(":00"):]
	}
	if end := digitsEnd(text, 1); end > 0 && text[0] == '.' {
		fraction, _ := strconv.ParseFloat(string(text[:end]), 64)
		seconds, text = seconds+fraction, text[end:]
	}
	zone, ok := parseZone(text)
	return seconds - float64(zone), ok
}

// parseZone reads nothing, Z, +02, +0200 or +02:00 as seconds east of UTC.
func parseZone(text []byte) (seconds int, ok bool) {
	hours, minutes := digits(text, 1, 2), -1
	switch n := len(text); {
	case n == 0 || string(text) == "Z":
		return 0, true
	case n == len("+02"):
		minutes = 0
	case n == len("+0200"), n == len("+02:00") && text[3] == ':':
		minutes = digits(text, n-2, 2)
	}
	if seconds = hours*3600 + minutes*60; text[0] == '-' {
		seconds = -seconds
	}
	return seconds, min(hours, minutes) >= 0 && (text[0] == '+' || text[0] == '-')
}

// digits reads count digits as a number, or returns -1.
func digits(text []byte, from, count int) int {
	if from+count > len(text) {
		return -1
	}
	n := 0
	for _, c := range text[from : from+count] {
		if c-'0' > 9 {
			return -1
		}
		n = n*10 + int(c-'0')
	}
	return n
}

func midnight(y, month, day int) (position float64, ok bool) {
	t := time.Date(y, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	return float64(t.Unix()), month >= 1 && month <= 12 && day >= 1 && (day <= 28 || t.Day() == day)
}

// todayAs returns the position of the period that holds today, among dates like sample.
// It fails for numbers that are on no calendar.
func todayAs(sample []byte, today time.Time) (position float64, ok bool) {
	y, m, day := today.UTC().Date()
	month := int(m)
	switch format, size := parseDate(sample); format {
	case number:
		return todayAsNumber(size, y, month, day)
	case year:
		return midnight(y, 1, 1)
	case quarter:
		return midnight(y, month-(month-1)%3, 1)
	case dashedMonth, packedMonth, letterMonth:
		return midnight(y, month, 1)
	default:
		return midnight(y, month, day)
	}
}

// todayAsNumber tells by a sample's size what it counts: 2024, 202407, 20240715, or Unix seconds or milliseconds.
func todayAsNumber(sample float64, y, month, day int) (position float64, ok bool) {
	seconds, _ := midnight(y, month, day)
	switch {
	case sample < 1e4:
		return float64(y), sample >= 1900
	case sample < 1e6:
		return float64(y*100 + month), sample >= 1900e2
	case sample < 1e8:
		return float64(y*10_000 + month*100 + day), sample >= 1900e4
	case sample < 1e11:
		return seconds, true
	}
	return seconds * 1000, sample < 1e14
}
