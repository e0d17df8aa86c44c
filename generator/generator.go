// Package generator is the sugra-gen command. It imports nothing generated, so it runs with gen/ deleted.
package generator

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/emit"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/notes"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/project"
)

// Main runs sugra-gen with the process's arguments and returns its exit code.
func Main() int {
	var root string
	cmd := &cobra.Command{
		Use: "sugra-gen", Short: "Generate the client, the catalog and the typed tools",
		SilenceUsage: true, SilenceErrors: true,
	}
	cmd.PersistentFlags().StringVar(&root, "root", ".", "the project's root folder")
	cmd.AddCommand(&cobra.Command{
		Use: "generate", Short: "Write gen/ from the spec, the notes and typed_tools.json", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return generate(root, cmd.ErrOrStderr()) },
	})
	if err := cmd.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "sugra-gen:", err)
		return 1
	}
	return 0
}

// generate writes nothing unless every input is good.
func generate(root string, warnings io.Writer) error {
	p, err := project.Load(os.DirFS(root))
	if err != nil {
		return err
	}
	files, err := emit.Project(p)
	if err != nil {
		return err
	}
	warn(warnings, p.Findings)
	return files.Write(filepath.Join(root, "gen"))
}

func warn(w io.Writer, found notes.Findings) {
	for _, entry := range found.Unmatched {
		fmt.Fprintf(w, "note matches nothing: %s\n", entry)
	}
	for _, op := range found.HeldBack {
		fmt.Fprintf(w, "held back: %s (%s %s)\n", op.ID, op.Method, op.Path)
	}
	for _, tag := range found.UnmappedTags {
		fmt.Fprintf(w, "tag has no toolset: %q\n", tag)
	}
	if len(found.Unnoted) > 0 {
		fmt.Fprintf(w, "operations without a note: %d\n", len(found.Unnoted))
	}
}
