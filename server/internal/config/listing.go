package config

import "fmt"

// A Listing is a set of tools that a client is shown.
type Listing string

// The listings.
const (
	Gateway Listing = "gateway"
	Typed   Listing = "typed"
)

// ParseListing reads the value of --tools or ?tools=. Empty means no choice.
func ParseListing(text string) (Listing, error) {
	if l := Listing(text); l == "" || l == Gateway || l == Typed {
		return l, nil
	}
	return "", fmt.Errorf("tools must be %s or %s", Gateway, Typed)
}
