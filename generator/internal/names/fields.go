package names

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// Body is the place of a body's own properties. Parameters are at the place "".
const Body = "body,"

// Within is the place of the properties of an input. No input's name holds a comma.
func Within(place string, p model.Param) string { return place + p.Name + "," }

// Field is the Go name of an input at a place.
func (e Entry) Field(place string, p model.Param) string {
	return cmp.Or(e.Fields[place+p.Name], usualField(p))
}

// snakeCase names each have a Go name that no other such name has. So they need no record: one gets its usual name
// unless a recorded input holds it.
var snakeCase = regexp.MustCompile(`^[a-z][a-z0-9]*(_[a-z][a-z0-9]*)*$`)

func (e Entry) addFields(place string, s *model.Schema, earlier Entry) {
	for ; s != nil; s = s.Items {
		inputs := slices.SortedFunc(slices.Values(s.Properties), func(a, b model.Param) int {
			return cmp.Or(count(snakeCase.MatchString(b.Name))-count(snakeCase.MatchString(a.Name)), strings.Compare(a.Name, b.Name))
		})
		var claims []claim
		for _, p := range inputs {
			claims = append(claims, claim{earlier: earlier.Fields[place+p.Name], wanted: usualField(p)})
		}
		for i, name := range settle(claims) {
			p := inputs[i]
			if name != usualField(p) || !snakeCase.MatchString(p.Name) {
				e.Fields[place+p.Name] = name
			}
			e.addFields(Within(place, p), &p.Schema, earlier)
		}
	}
}
