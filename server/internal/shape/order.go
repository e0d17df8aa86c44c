package shape

import (
	"cmp"
	"slices"
	"sort"
)

// dateKeys are the keys that date a record, the most telling first.
var dateKeys = []string{
	"date", "period", "year", "time", "t", "d", "timestamp", "month", "quarter", "fiscal_year", "TIME_PERIOD",
	"TimeDim", "TimePeriod", "Reference", "Start Date", "AUC_BOND_AUCTION_DATE", "AUC_TBILL_AUCTION_DATE",
	"announcement_date", "asOfDate", "as_of", "auction_date", "claimDate", "created_time", "data", "data_time",
	"date_added", "date_announced", "date_published", "date_reported", "datum_primjene", "end", "ex_dividend_date",
	"execution_date", "expiration_date", "fecha", "filing_date", "from_date", "issueDate", "last_update",
	"last_updated", "latest_transaction_date", "metadata_modified", "period_current", "period_end", "periodo",
	"position_date", "price_date", "pubDate", "published", "record_date", "release_date", "report_date",
	"report_date_as_yyyy_mm_dd", "settlement_date", "snapshot_date", "source_event_time", "start", "start_date",
	"start_time", "survey_date", "timeLabel", "timePeriodStart", "time_period", "time_tag", "updated_time",
	"valid_for", "valid_time", "value_date", "week_ending",
}

// The values of order and kept_end in meta.
const (
	ascending  = "asc"
	descending = "desc"
	unknown    = "unknown"

	keptFirst   = "first"
	keptNewest  = "newest"
	keptNearest = "nearest"
	keptPage    = "page"
)

// An order says how a list is sorted, and gives the walk over its records that limit, the cap and pages all follow.
// The walk takes ahead steps to one end of the list, and then goes back from where it began.
// Only a forecast begins in the middle.
type order struct {
	direction string // empty until read
	keptEnd   string
	dateKey   string
	ahead     int
	down      bool // the first steps go toward index 0
}

// span returns the indexes of the steps from..to in a list of n. Only steps that start at 0 may cross the turn.
func (o order) span(n, from, to int) (lo, hi int) {
	switch {
	case to <= o.ahead:
		lo, hi = n-o.ahead+from, n-o.ahead+to
	case from >= o.ahead:
		lo, hi = n-to, n-from
	default:
		lo, hi = n-to, n
	}
	if o.down {
		return n - hi, n - lo
	}
	return lo, hi
}

// readOrder settles the order of l, once.
func (d *draft) readOrder(l *list) {
	if l.order.direction != "" {
		return
	}
	l.order = order{direction: unknown, keptEnd: keptFirst, ahead: l.count()}
	for _, key := range candidateKeys(l.sent) {
		if d.watch.expired() {
			return
		}
		if direction := directionBy(key, l.sent); direction != unknown {
			l.order.direction, l.order.dateKey = direction, key
			d.chooseEnd(l)
			return
		}
	}
}

func (d *draft) chooseEnd(l *list) {
	o, n := &l.order, l.count()
	if !d.Forecast {
		o.keptEnd, o.down = keptNewest, o.direction == ascending
		return
	}
	today, ok := todayAs(l.date(0), d.Today)
	if !ok {
		return
	}
	o.keptEnd, o.down = keptNearest, o.direction == descending
	o.ahead = sort.Search(n, func(fromLatest int) bool {
		i := n - 1 - fromLatest
		if o.down {
			i = fromLatest
		}
		_, position := parseDate(l.date(i))
		return position < today
	})
}

// date returns the date of a record as it was written.
func (l *list) date(i int) []byte { return member(l.sent.at(i), l.order.dateKey) }

// candidateKeys returns the date keys that the first of several records has.
func candidateKeys(records rows) []string {
	if records.count() < 2 {
		return nil
	}
	var ranks []int
	for key := range members(records.at(0)) {
		if rank := slices.Index(dateKeys, string(unquote(key))); rank >= 0 && !slices.Contains(ranks, rank) {
			ranks = append(ranks, rank)
		}
	}
	slices.Sort(ranks)
	keys := make([]string, len(ranks))
	for i, rank := range ranks {
		keys[i] = dateKeys[rank]
	}
	return keys
}

// directionBy says which way the dates under key run, if all have one format and the ends differ.
func directionBy(key string, records rows) string {
	format, previous := parseDate(member(records.at(0), key))
	_, last := parseDate(member(records.at(records.count()-1), key))
	trend := cmp.Compare(last, previous)
	if format == notADate || trend == 0 {
		return unknown
	}
	for i := 1; i < records.count(); i++ {
		f, position := parseDate(member(records.at(i), key))
		if f != format || cmp.Compare(position, previous) == -trend {
			return unknown
		}
		previous = position
	}
	if trend > 0 {
		return ascending
	}
	return descending
}
