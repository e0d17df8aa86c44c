// Package generator is the sugra-gen command. It imports nothing generated, so it runs with gen/ deleted.
package generator

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/source"
)

// The exit codes. Scripts rely on them.
const (
	exitFinding = 1 // drift found some; generate or sync stopped
	exitInvalid = 2 // nothing could be compared: the source, the command line or the project is at fault
	exitOutage  = 3
)

// A finding is an error that exits with exitFinding.
type finding struct{ error }

func asFinding(err error) error {
	if err == nil {
		return nil
	}
	return finding{err}
}

// Main runs sugra-gen with the process's arguments and returns its exit code.
func Main() int {
	// A sync that is interrupted still removes its copy.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	err := command(http.DefaultTransport, time.Now()).ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, "sugra-gen:", err)
	if _, ok := errors.AsType[finding](err); ok {
		return exitFinding
	}
	if errors.Is(err, source.ErrOutage) {
		return exitOutage
	}
	return exitInvalid
}

func command(transport http.RoundTripper, now time.Time) *cobra.Command {
	f := follower{transport: transport, now: now}
	cmd := &cobra.Command{
		Use: "sugra-gen", Short: "Generate the client, the catalog and the typed tools, and follow the live API",
		SilenceUsage: true, SilenceErrors: true, CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	cmd.PersistentFlags().StringVar(&f.root, "root", ".", "the project's root folder")
	generateCmd := &cobra.Command{
		Use: "generate", Short: "Write gen/ from the spec, the notes and typed_tools.json", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return asFinding(generate(f.root, cmd.ErrOrStderr())) },
	}
	driftCmd := &cobra.Command{
		Use: "drift", Short: "Report how the source differs from the project's spec", Args: cobra.NoArgs,
		Long: "Report how the source differs from the project's spec.\n\n" +
			"Exits 0 for no drift, 1 for drift, 2 for an invalid or refused source, 3 for an outage.",
		RunE: func(cmd *cobra.Command, _ []string) error { return f.drift(cmd.Context(), cmd.OutOrStdout()) },
	}
	syncCmd := &cobra.Command{
		Use: "sync", Short: "Take the source in and regenerate, all or nothing", Args: cobra.NoArgs,
		Long: "Take the source in and regenerate code, snapshots and the tool reference, all or nothing.\n\n" +
			"Exits 0 when done, 1 when stopped, 2 for an invalid or refused source, 3 for an outage.",
		RunE: func(cmd *cobra.Command, _ []string) error { return f.sync(cmd.Context(), cmd.OutOrStdout()) },
	}
	for _, c := range []*cobra.Command{driftCmd, syncCmd} {
		c.Flags().StringVar(&f.location, "source", source.Live, "the URL or file of an OpenAPI document")
		c.Flags().DurationVar(&f.timeout, "timeout", 2*time.Minute, "how long the download may take")
		c.Flags().BoolVar(&f.full, "full", false, "do not cut the report to fit a pull request")
	}
	syncCmd.Flags().BoolVar(&f.force, "force", false, "take a document that loses over a tenth of the operations")
	cmd.AddCommand(generateCmd, driftCmd, syncCmd)
	return cmd
}
