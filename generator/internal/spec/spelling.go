package spec

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// oapi-codegen writes routes and names into string literals and struct tags as they are.
var (
	plainRoute = regexp.MustCompile(`^(/([\pL\pM\pN_.~:@=,+$!*;'() -]|\{\w[\w.-]*\})*)+$`)
	plainName  = regexp.MustCompile(`^[\pL\pM\pN_$@.:\[\]<>!~/*()|^ -]+$`)
)

// checkSpelling refuses a route or a name that the Go client cannot hold.
func checkSpelling(op *model.Operation) error {
	inPath := PathParameters(op.Path)
	if !plainRoute.MatchString(op.Path) || len(slices.Compact(slices.Sorted(slices.Values(inPath)))) < len(inPath) {
		return fmt.Errorf("the route %q cannot be written in the Go client", op.Path)
	}
	if err := checkNames(&model.Schema{Properties: op.Params}); err != nil {
		return err
	}
	return checkNames(op.Body)
}

func checkNames(s *model.Schema) error {
	for ; s != nil; s = s.Items {
		for _, p := range s.Properties {
			if !plainName.MatchString(p.Name) || p.Name == "-" { // in a struct tag, "-" drops the field
				return fmt.Errorf("the name %q cannot be written in the Go client", p.Name)
			}
			if err := checkNames(&p.Schema); err != nil {
				return err
			}
		}
	}
	return nil
}
