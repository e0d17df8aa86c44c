package model

// A Param is a named input: a path or query parameter, a property of a body, or an argument of a tool.
type Param struct {
	Name        string
	In          Location
	Description string
	Schema      Schema
	Example     Literal
	Kind        Kind
	Values      []Value
	MaxItems    int // of a list, where the schema does not say
	Required    bool
	Partner     bool
	List        bool
	Slashes     bool

	Customary   string     // the value to send when one is needed and the question states none
	Choices     []string   // the only values that it takes, where the schema does not say
	DateFormat  DateFormat // of a start_period or end_period
	Exclusive   bool       // an end that is itself left out
	Unit        string     // what a count counts: day, week, month, quarter or year
	Measures    []string   // the words for what an at_least or at_most bounds
	YearsBehind int        // how far the newest data of a required year lags
}

// A DateFormat is how an input writes a moment, in the notation of docs/notes.md.
type DateFormat string

// The date formats.
const (
	FormatYear         DateFormat = "YYYY"
	FormatQuarter      DateFormat = "YYYY-Qn"
	FormatMonth        DateFormat = "YYYY-MM"
	FormatShortMonth   DateFormat = "YYYY-M"
	FormatCompactMonth DateFormat = "YYYYMM"
	FormatDay          DateFormat = "YYYY-MM-DD"
	FormatCompactDay   DateFormat = "YYYYMMDD"
	FormatTime         DateFormat = "RFC3339"
	FormatUnix         DateFormat = "unix"
)

// DateFormats lists every date format.
func DateFormats() []DateFormat {
	return []DateFormat{
		FormatYear, FormatQuarter, FormatMonth, FormatShortMonth, FormatCompactMonth, FormatDay, FormatCompactDay, FormatTime, FormatUnix,
	}
}

// Params are inputs in the order that they are shown.
type Params []Param

// Find returns the input with exactly that name, or nil.
func (ps Params) Find(name string) *Param {
	for i := range ps {
		if ps[i].Name == name {
			return &ps[i]
		}
	}
	return nil
}

// Names lists the inputs that keep accepts, or all if keep is nil. The result is never nil.
func (ps Params) Names(keep func(*Param) bool) []string {
	names := []string{}
	for i := range ps {
		if keep == nil || keep(&ps[i]) {
			names = append(names, ps[i].Name)
		}
	}
	return names
}

// Required lists the inputs that must be given.
func (ps Params) Required() []string { return ps.Names(func(p *Param) bool { return p.Required }) }

// Location is where a parameter goes in a request. It is empty for a property of an object.
type Location string

// The locations.
const (
	InPath  Location = "path"
	InQuery Location = "query"
)

// A Value is a known value of a parameter, with the phrases that mean it.
type Value struct {
	Value   string
	Phrases []string
}

// Kind says what a parameter's value is. docs/notes.md gives the form of each.
type Kind string

// The kinds.
const (
	KindTicker           Kind = "ticker"
	KindName             Kind = "name"
	KindText             Kind = "text"
	KindCIK              Kind = "cik"
	KindCUSIP            Kind = "cusip"
	KindISIN             Kind = "isin"
	KindLEI              Kind = "lei"
	KindDOI              Kind = "doi"
	KindCoin             Kind = "coin"
	KindCoinSymbol       Kind = "coin_symbol"
	KindCurrency         Kind = "currency"
	KindAmount           Kind = "amount"
	KindCountryISO2      Kind = "country_iso2"
	KindCountryISO2Lower Kind = "country_iso2_lower"
	KindCountryISO3      Kind = "country_iso3"
	KindCountryM49       Kind = "country_m49"
	KindCountryName      Kind = "country_name"
	KindCountrySlug      Kind = "country_slug"
	KindUSState          Kind = "us_state"
	KindUSStateFIPS      Kind = "us_state_fips"
	KindUSStateName      Kind = "us_state_name"
	KindCity             Kind = "city"
	KindLatitude         Kind = "latitude"
	KindLongitude        Kind = "longitude"
	KindAirportIATA      Kind = "airport_iata"
	KindAirportICAO      Kind = "airport_icao"
	KindFREDSeries       Kind = "fred_series"
	KindIP               Kind = "ip"
	KindCIDR             Kind = "cidr"
	KindASN              Kind = "asn"
	KindDomain           Kind = "domain"
	KindDate             Kind = "date"
	KindStartDate        Kind = "start_date"
	KindEndDate          Kind = "end_date"
	KindYear             Kind = "year"
	KindStartYear        Kind = "start_year"
	KindEndYear          Kind = "end_year"
	KindStartPeriod      Kind = "start_period"
	KindEndPeriod        Kind = "end_period"
	KindRange            Kind = "range"
	KindDays             Kind = "days"
	KindHours            Kind = "hours"
	KindWindow           Kind = "window"
	KindCount            Kind = "count"
	KindOffset           Kind = "offset"
	KindNames            Kind = "names"
	KindRadiusKm         Kind = "radius_km"
	KindRadiusM          Kind = "radius_m"
	KindSouth            Kind = "south"
	KindNorth            Kind = "north"
	KindWest             Kind = "west"
	KindEast             Kind = "east"
	KindBox              Kind = "box"
	KindAtLeast          Kind = "at_least"
	KindAtMost           Kind = "at_most"
	KindMacroSection     Kind = "macro_section"
	KindMacroKey         Kind = "macro_key"
)

// Kinds lists every kind.
func Kinds() []Kind {
	return []Kind{
		KindTicker, KindName, KindText, KindCIK, KindCUSIP, KindISIN, KindLEI, KindDOI, KindCoin, KindCoinSymbol,
		KindCurrency, KindAmount, KindCountryISO2, KindCountryISO2Lower, KindCountryISO3, KindCountryM49,
		KindCountryName, KindCountrySlug, KindUSState, KindUSStateFIPS, KindUSStateName, KindCity, KindLatitude,
		KindLongitude, KindAirportIATA, KindAirportICAO, KindFREDSeries, KindIP, KindCIDR, KindASN, KindDomain,
		KindDate, KindStartDate, KindEndDate, KindYear, KindStartYear, KindEndYear, KindStartPeriod, KindEndPeriod,
		KindRange, KindDays, KindHours, KindWindow, KindCount, KindOffset, KindNames, KindRadiusKm, KindRadiusM, KindSouth,
		KindNorth, KindWest, KindEast, KindBox, KindAtLeast, KindAtMost, KindMacroSection, KindMacroKey,
	}
}
