package web

import (
	"context"
	"net"
	"net/http"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/config"
	"github.com/sugra-go/sugra-api-mcp/server/internal/telemetry"
)

// Serve serves h on l. When ctx ends, it finishes the requests in flight and returns nil.
func Serve(ctx context.Context, cfg config.Config, l net.Listener, h http.Handler, _ *telemetry.Recorder) error {
	server := &http.Server{Handler: h, ReadHeaderTimeout: 10 * time.Second}
	cfg.Logger.Info("listening", "address", l.Addr().String())
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(l) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return server.Shutdown(context.WithoutCancel(ctx))
	}
}
