package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/server/internal/search/text"
)

const (
	credit      = "# Written by cmd/tables from GeoNames (geonames.org), CC BY 4.0: a selection, with rounded figures.\n"
	townsHeader = credit + "# Folded name | country, with the state in the US | latitude and longitude | thousands of people"
	areasHeader = credit + "# Country or US state | south, west, north, east | km from the middle to the farthest edge | capital | its latitude and longitude"

	leastPeople   = 15_000
	leastPeopleUS = 5_000 // where namesakes are many, and a state tells them apart
	marginDegrees = 0.5   // of an area, around its outermost towns
)

type place struct {
	name, ascii, feature string
	country, area        string // area adds the state in the US
	latitude, longitude  float64
	people               int
}

// readPlaces reads a GeoNames dump, and puts the largest places first.
func readPlaces(name string) ([]place, error) {
	file, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var places []place
	for line := range strings.Lines(string(file)) {
		cells := strings.Split(line, "\t")
		if len(cells) < 15 {
			return nil, fmt.Errorf("%s: not a GeoNames row: %q", name, line)
		}
		p := place{name: cells[1], ascii: cells[2], feature: cells[7], country: cells[8], area: cells[8]}
		if _, err := fmt.Sscan(cells[4]+" "+cells[5]+" "+cells[14], &p.latitude, &p.longitude, &p.people); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", name, p.name, err)
		}
		if p.country == "US" {
			p.area += "-" + cells[10]
		}
		places = append(places, p)
	}
	slices.SortStableFunc(places, func(a, b place) int { return b.people - a.people })
	return places, nil
}

func (p place) point() string { return degrees(p.latitude) + " " + degrees(p.longitude) }

func degrees(value float64) string {
	return strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64)
}

// townRows is sorted by name for text.Seek, with the largest of namesakes first.
func townRows(places []place) []string {
	var rows []string
	for _, p := range places {
		if p.people < leastPeople && (p.country != "US" || p.people < leastPeopleUS) && p.feature != "PPLC" {
			continue
		}
		for _, key := range slices.Compact([]string{text.Key(p.name), text.Key(p.ascii)}) {
			rows = append(rows, fmt.Sprintf("%s|%s|%s|%d", key, p.area, p.point(), p.people/1000))
		}
	}
	key := func(row string) string { return row[:strings.IndexByte(row, '|')+1] }
	slices.SortStableFunc(rows, func(a, b string) int { return strings.Compare(key(a), key(b)) })
	return rows
}

func areaRows(places []place) []string {
	areas := map[string][]place{}
	for _, p := range places {
		if areas[p.country] = append(areas[p.country], p); p.area != p.country {
			areas[p.area] = append(areas[p.area], p)
		}
	}
	var rows []string
	for _, code := range slices.Sorted(maps.Keys(areas)) {
		rows = append(rows, areaRow(code, areas[code]))
	}
	return rows
}

func areaRow(code string, places []place) string {
	seat := "PPLC"
	if strings.Contains(code, "-") {
		seat = "PPLA"
	}
	capital := places[max(0, slices.IndexFunc(places, func(p place) bool { return p.feature == seat }))]
	// A box cannot cross the 180th meridian, so what lies beyond it is left out.
	places = slices.DeleteFunc(slices.Clone(places), func(p place) bool { return math.Abs(p.longitude-capital.longitude) > 180 })
	byLatitude := func(a, b place) int { return cmp.Compare(a.latitude, b.latitude) }
	byLongitude := func(a, b place) int { return cmp.Compare(a.longitude, b.longitude) }
	slices.SortFunc(places, byLongitude)
	for i := range len(places) / 100 { // a far island would put the middle out to sea
		if places[i+1].longitude-places[i].longitude > 20 {
			places = places[i+1:]
			break
		}
	}
	south, north := slices.MinFunc(places, byLatitude).latitude-marginDegrees, slices.MaxFunc(places, byLatitude).latitude+marginDegrees
	west, east := slices.MinFunc(places, byLongitude).longitude-marginDegrees, slices.MaxFunc(places, byLongitude).longitude+marginDegrees
	var radius float64
	for _, p := range places {
		radius = max(radius, kilometers((south+north)/2, (west+east)/2, p.latitude, p.longitude))
	}
	return fmt.Sprintf("%s|%.1f %.1f %.1f %.1f|%.0f|%s|%s", code, south, max(west, -180), north, min(east, 180),
		math.Ceil(radius/50)*50+50, capital.name, capital.point())
}

// kilometers is the great-circle distance between two points.
func kilometers(latitude1, longitude1, latitude2, longitude2 float64) float64 {
	const earthRadius, radians = 6371, math.Pi / 180
	a, b := latitude1*radians, latitude2*radians
	return earthRadius * math.Acos(min(1, math.Sin(a)*math.Sin(b)+math.Cos(a)*math.Cos(b)*math.Cos((longitude1-longitude2)*radians)))
}
