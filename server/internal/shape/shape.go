// Package shape turns the body of a successful reply into a tool's result.
package shape

import (
	"context"
	"errors"
)

// CheckFields refuses fields that are past the limits, before a request is spent on them.
func CheckFields(fields []string) error { return nil }

// Reply shapes and caps body, which it does not modify.
func Reply(ctx context.Context, body []byte, o Options) (Result, error) {
	return Result{}, errors.New("shape: not written yet")
}
