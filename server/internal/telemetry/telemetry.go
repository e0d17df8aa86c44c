// Package telemetry tells operators what the server does. It never sees arguments, keys or tokens.
package telemetry

import (
	"context"
	"log/slog"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/config"
)

// A Recorder writes the log line for each call.
type Recorder struct{ log *slog.Logger }

// New returns a recorder.
func New(cfg config.Config) *Recorder { return &Recorder{log: cfg.Logger} }

// Call records one finished tool call.
func (r *Recorder) Call(tool, operation, outcome string, d time.Duration) {
	r.log.LogAttrs(context.Background(), slog.LevelInfo, "call", slog.String("tool", tool),
		slog.String("operation", operation), slog.String("outcome", outcome), slog.Int64("duration_ms", d.Milliseconds()))
}
