package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/sugra-go/sugra-api-mcp/server/sandbox"
	"github.com/sugra-go/sugra-api-mcp/server/sandbox/app"
)

func serveCommand() *cobra.Command {
	var (
		host, internalToken string
		port                uint16
		options             sandbox.Options
	)
	cmd := &cobra.Command{
		Use:   "sugra-sandbox",
		Short: "Serve a stand-in Sugra API with synthetic data",
		Long: "Serves a stand-in for the Sugra API and its authorization server, and prints its URL.\n" +
			"Set SUGRA_API_BASE to that URL and SUGRA_API_KEY to any text. All data is synthetic.",
		Args:              cobra.NoArgs,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		RunE: func(cmd *cobra.Command, _ []string) error {
			handler, err := newHandler(options, internalToken)
			if err != nil {
				return err
			}
			listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(int(port))))
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "http://%s\n", listener.Addr())
			return serve(cmd.Context(), listener, handler)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&host, "host", "127.0.0.1", "address to listen on")
	flags.Uint16Var(&port, "port", 8002, "port to listen on; 0 picks a free one")
	flags.IntVar(&options.DailyLimit, "daily-limit", 50_000, "requests a day for each key")
	flags.StringVar(&options.AgentToken, "agent-token", "", "token that opens the agent plane: the server's SUGRA_AGENT_INTERNAL_TOKEN")
	flags.StringVar(&internalToken, "internal-token", "", "token that the authorization server wants: the server's INTERNAL_API_TOKEN")
	cmd.AddCommand(demoCommand())
	return cmd
}

// newHandler puts the API and the authorization server on one port. A ServeMux would not do: it redirects paths
// that hold "//" or "..", which the API must see as they were sent.
func newHandler(options sandbox.Options, internalToken string) (http.Handler, error) {
	api, err := sandbox.New(options)
	if err != nil {
		return nil, err
	}
	authorization := app.New(internalToken)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for _, prefix := range []string{"/oauth/", "/api/internal/", "/.well-known/", "/sandbox/"} {
			if strings.HasPrefix(r.URL.Path, prefix) {
				authorization.ServeHTTP(w, r)
				return
			}
		}
		api.ServeHTTP(w, r)
	}), nil
}

// serve runs until ctx ends.
func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
