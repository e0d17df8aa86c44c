package sandbox

import (
	"math"
	"slices"
	"time"
)

const maxCalendarDays = 366

type calendarRow struct {
	Date   string `json:"date"`
	Symbol string `json:"symbol"`
	Name   string `json:"name"`
}

type calendarSection struct {
	Count int           `json:"count"`
	Rows  []calendarRow `json:"rows"`
}

// calendar's sections differ in size, as real ones do, so that a week of it is over the server's cap.
func calendar(r *request) reply {
	first, last, refusal := r.window("start_date", "end_date", r.today, r.today.Add(7*day))
	if refusal != nil {
		return *refusal
	}
	last = earlier(last, first.Add(maxCalendarDays*day))
	section := func(name string, perDay int) *calendarSection {
		if wanted := r.list("sections"); len(wanted) > 0 && !slices.Contains(wanted, name) {
			return nil
		}
		rows := page(calendarRows(name, weekdays(first, last), perDay), r.integer("offset", 0), r.integer("limit", math.MaxInt))
		return &calendarSection{len(rows), rows}
	}
	return r.wrap(struct {
		Start     string           `json:"start_date"`
		End       string           `json:"end_date"`
		Earnings  *calendarSection `json:"earnings,omitzero"`
		Dividends *calendarSection `json:"dividends,omitzero"`
		Splits    *calendarSection `json:"splits,omitzero"`
		Events    *calendarSection `json:"economic_events,omitzero"`
	}{date(first), date(last), section("earnings", 60), section("dividends", 25), section("splits", 1), section("economic_events", 12)})
}

func calendarRows(section string, days []time.Time, perDay int) []calendarRow {
	rows := []calendarRow{}
	for _, t := range days {
		for i := range perDay {
			symbol := ticker(seedOf(section, date(t)) + seed(i)*7919)
			row := calendarRow{date(t), symbol, companyName(symbol)}
			if section == "economic_events" {
				row.Name = "Sandbox indicator " + symbol
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// ticker spells a seed as four letters.
func ticker(s seed) string {
	letters := make([]byte, 4)
	for i := range letters {
		letters[i], s = 'A'+byte(s%26), s/26
	}
	return string(letters)
}
