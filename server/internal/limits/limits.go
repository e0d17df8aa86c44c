// Package limits holds back callers that send too much.
package limits

import (
	"context"

	"github.com/sugra-go/sugra-api-mcp/server/internal/config"
	"github.com/sugra-go/sugra-api-mcp/server/internal/shared"
)

// A Limiter counts requests.
type Limiter struct{}

// New returns a limiter.
func New(config.Config, *shared.Redis) *Limiter { return &Limiter{} }

// AdmitCall counts a tool call against its key. It has no limits yet.
func (*Limiter) AdmitCall(context.Context, string) error { return nil }
