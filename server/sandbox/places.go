package sandbox

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // for machines without a zone database
)

type place struct {
	name                string
	latitude, longitude float64
	zone                string
}

var cities = []place{
	{"Tokyo", 35.68, 139.69, "Asia/Tokyo"}, {"Beijing", 39.9, 116.41, "Asia/Shanghai"}, {"Singapore", 1.35, 103.82, "Asia/Singapore"},
	{"Jakarta", -6.2, 106.82, "Asia/Jakarta"}, {"Mumbai", 19.08, 72.88, "Asia/Kolkata"}, {"Dubai", 25.2, 55.27, "Asia/Dubai"},
	{"Sydney", -33.87, 151.21, "Australia/Sydney"}, {"Auckland", -36.85, 174.76, "Pacific/Auckland"}, {"Honolulu", 21.31, -157.86, "Pacific/Honolulu"},
	{"London", 51.51, -0.13, "Europe/London"}, {"Paris", 48.86, 2.35, "Europe/Paris"}, {"Berlin", 52.52, 13.4, "Europe/Berlin"},
	{"Oslo", 59.91, 10.75, "Europe/Oslo"}, {"Cairo", 30.04, 31.24, "Africa/Cairo"}, {"Nairobi", -1.29, 36.82, "Africa/Nairobi"},
	{"New York", 40.71, -74.01, "America/New_York"}, {"Chicago", 41.88, -87.63, "America/Chicago"},
	{"Los Angeles", 34.05, -118.24, "America/Los_Angeles"}, {"Sao Paulo", -23.55, -46.63, "America/Sao_Paulo"},
}

// place finds where a request asks about. A city that is not on file lies anywhere, and a point that is near no
// city has the zone of its longitude.
func (r *request) place() place {
	s := seedOf(r.get("city"))
	p := place{latitude: float64(s%120) - 60, longitude: float64(s%360) - 180}
	if i := slices.IndexFunc(cities, func(c place) bool { return strings.EqualFold(c.name, r.get("city")) }); i >= 0 {
		p = cities[i]
	}
	p.latitude, p.longitude = r.coordinate("latitude", "lat", p.latitude), r.coordinate("longitude", "lon", p.longitude)
	p.zone = fmt.Sprintf("Etc/GMT%+d", -int(math.Round(p.longitude/15))) // these names have the sign reversed
	for _, c := range cities {
		if math.Hypot(c.latitude-p.latitude, c.longitude-p.longitude) < 1.5 {
			p.zone = c.zone
		}
	}
	return p
}

func (r *request) coordinate(name, alias string, fallback float64) float64 {
	if degrees, err := strconv.ParseFloat(cmp.Or(r.get(name), r.get(alias)), 64); err == nil && math.Abs(degrees) <= 180 {
		return degrees
	}
	return fallback
}

func (p place) seed() seed {
	return seed(math.Float64bits(p.latitude) ^ math.Float64bits(p.longitude)>>1)
}

// localToday is the date on the place's own clocks, or on those of the zone asked for, as a midnight in UTC.
// Times counted from it are wall-clock times, so every day has 24 hours.
func (r *request) localToday(p *place) (time.Time, *reply) {
	if asked := r.get("timezone"); asked != "" && asked != "auto" {
		p.zone = asked
	}
	zone, err := time.LoadLocation(p.zone)
	if err != nil {
		return time.Time{}, new(unprocessable("Input should be an IANA time zone, or auto", p.zone, "query", "timezone"))
	}
	year, month, dayOfMonth := r.now.In(zone).Date()
	return time.Date(year, month, dayOfMonth, 0, 0, 0, 0, time.UTC), nil
}
