package shape

import (
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/server/internal/rawjson"
)

// recordsKeys are the names under which an object data holds its records.
var recordsKeys = []string{
	"data", "entries", "events", "history", "items", "observations",
	"points", "records", "results", "rows", "series", "timeseries",
}

const subSeriesPath = "data.*.observations"

// shaped is meta.shaped.
type shaped struct {
	Limit           *int           `json:"limit"`
	LimitApplied    bool           `json:"limit_applied"`
	Fields          []string       `json:"fields"`
	FieldsApplied   []string       `json:"fields_applied"`
	FieldsUnmatched []string       `json:"fields_unmatched"`
	FieldsAvailable []string       `json:"fields_available,omitzero"`
	RecordsPath     *string        `json:"records_path"`
	Order           jsontext.Value `json:"order,omitzero"`
	KeptEnd         jsontext.Value `json:"kept_end,omitzero"`
	TableApplied    *bool          `json:"table_applied,omitzero"`
}

// shape applies limit, fields and the table format, in that order.
func (d *draft) shape() error {
	if d.Limit == nil && len(d.Fields) == 0 && !d.Table {
		return nil
	}
	d.watch.start()
	report := shaped{Limit: d.Limit, Fields: d.Fields}
	size := d.root.size(byteCount)
	path, lists := d.findRecords()
	if d.Limit != nil {
		for _, l := range lists {
			d.readOrder(l)
			l.keep(*d.Limit)
		}
	}
	if len(d.Fields) > 0 {
		if err := d.project(path, lists, &report); err != nil {
			return err
		}
	}
	if d.watch.expired() { // an order may be unread
		return d.tooSlow(size)
	}
	if d.root.size(byteCount) < size {
		d.warn()
	}
	if d.Limit != nil {
		d.reportLimit(path, &report)
	}
	if d.Table {
		report.TableApplied = new(false)
		for _, l := range d.lists() {
			*report.TableApplied = l.tabulate() || *report.TableApplied
		}
	}
	d.own = d.own.With("shaped", report)
	return nil
}

// findRecords marks and returns the records list, or the lists of all sub-series.
func (d *draft) findRecords() (path string, lists []*list) {
	if data, enveloped := d.payload(); enveloped {
		path, lists = recordsIn(data)
	}
	for _, l := range lists {
		l.isRecords = true
	}
	return path, lists
}

func recordsIn(data *node) (path string, lists []*list) {
	if data.list != nil {
		return "data", []*list{data.list}
	}
	for _, key := range recordsKeys {
		if m := data.child(key); m != nil && m.list != nil {
			path, lists = "data."+key, append(lists, m.list)
		}
	}
	if len(lists) == 1 {
		return path, lists
	}
	lists = nil
	for i := range data.members {
		observations := data.members[i].child("observations")
		if observations == nil || observations.list == nil {
			return "", nil
		}
		lists = append(lists, observations.list)
	}
	return subSeriesPath, lists
}

// keep drops all but the first steps of the list's walk.
func (l *list) keep(steps int) {
	l.to = min(steps, l.count())
	l.sent = l.sent.slice(l.window())
	l.records, l.written = l.sent, l.sent
	l.order.ahead = min(l.order.ahead, l.to)
}

// reportLimit describes the limited lists that fields left in the result.
func (d *draft) reportLimit(path string, report *shaped) {
	lists := slices.DeleteFunc(d.lists(), func(l *list) bool { return !l.isRecords })
	if len(lists) == 0 {
		return
	}
	report.LimitApplied, report.RecordsPath = true, &path
	if path != subSeriesPath {
		report.Order, report.KeptEnd = rawjson.Marshal(lists[0].order.direction), rawjson.Marshal(lists[0].order.keptEnd)
		return
	}
	orders, ends := []byte{'{'}, []byte{'{'}
	for _, l := range lists {
		name := l.path[len("data.") : len(l.path)-len(".observations")]
		orders = append(appendName(orders, name), `"`+l.order.direction+`"`...)
		ends = append(appendName(ends, name), `"`+l.order.keptEnd+`"`...)
	}
	report.Order, report.KeptEnd = append(orders, '}'), append(ends, '}')
}
