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
	MaxItems    int // of a comma list; known from prose, so never enforced
	Required    bool
	Partner     bool
	List        bool
	Slashes     bool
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
	KindWindow           Kind = "window"
	KindCount            Kind = "count"
	KindOffset           Kind = "offset"
)

// Kinds lists every kind.
func Kinds() []Kind {
	return []Kind{
		KindTicker, KindName, KindText, KindCIK, KindCUSIP, KindISIN, KindLEI, KindDOI, KindCoin, KindCoinSymbol,
		KindCurrency, KindAmount, KindCountryISO2, KindCountryISO2Lower, KindCountryISO3, KindCountryM49,
		KindCountryName, KindCountrySlug, KindUSState, KindUSStateFIPS, KindUSStateName, KindCity, KindLatitude,
		KindLongitude, KindAirportIATA, KindAirportICAO, KindFREDSeries, KindIP, KindCIDR, KindASN, KindDomain,
		KindDate, KindStartDate, KindEndDate, KindYear, KindStartYear, KindEndYear, KindStartPeriod, KindEndPeriod,
		KindRange, KindDays, KindWindow, KindCount, KindOffset,
	}
}
