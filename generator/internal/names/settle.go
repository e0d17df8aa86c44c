package names

import (
	"slices"
	"strconv"
)

// A claim asks for a name.
type claim struct {
	earlier   string // the name given before, if any
	wanted    string
	second    string                     // a second choice, if any
	separator string                     // between wanted and a number, when both choices are taken
	uses      func(name string) []string // all the names that one takes up; nil for itself alone
}

// settle gives each claim a different name. Earlier names are given first, then first choices, then the rest.
func settle(claims []claim, reserved ...string) []string {
	taken := map[string]bool{}
	for _, name := range reserved {
		taken[name] = true
	}
	given := make([]string, len(claims))
	try := func(i int, name string) {
		used := []string{name}
		if claims[i].uses != nil {
			used = claims[i].uses(name)
		}
		if given[i] != "" || name == "" || slices.ContainsFunc(used, func(name string) bool { return taken[name] }) {
			return
		}
		given[i] = name
		for _, name := range used {
			taken[name] = true
		}
	}
	for i, c := range claims {
		try(i, c.earlier)
	}
	for i, c := range claims {
		try(i, c.wanted)
	}
	for i, c := range claims {
		try(i, c.second)
		for n := 2; given[i] == ""; n++ {
			try(i, c.wanted+c.separator+strconv.Itoa(n))
		}
	}
	return given
}
