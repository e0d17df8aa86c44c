package generator

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/emit"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/names"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/project"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/spec"
)

const genDir = "gen"

// generate writes nothing unless every input is good.
func generate(root string, warnings io.Writer) error {
	in, err := project.Read(os.DirFS(root))
	if err != nil {
		return err
	}
	p, err := in.Join()
	if err != nil {
		return err
	}
	files, err := emit.Project(p)
	if err != nil {
		return err
	}
	warn(warnings, in.Selection)
	if err := writeNames(root, p.Names); err != nil {
		return err
	}
	return files.Write(filepath.Join(root, genDir))
}

func writeNames(root string, given names.Table) error {
	return os.WriteFile(filepath.Join(root, project.NamesFile), given.JSON(), 0o644)
}

func warn(w io.Writer, found *project.Selection) {
	for _, entry := range found.Unmatched {
		fmt.Fprintf(w, "note matches nothing: %s\n", entry)
	}
	for _, op := range found.HeldBack {
		fmt.Fprintf(w, "held back: %s (%s): %s\n", op.ID, printable(spec.Route(op)), printable(found.Cause(op)))
	}
	for _, clash := range found.Clashes() {
		fmt.Fprintf(w, "name clash: %s (%s): %s\n", clash.Operation.ID, spec.Route(clash.Operation), clash.Outcome)
	}
	for _, tag := range found.UnmappedTags {
		fmt.Fprintf(w, "tag has no toolset: %q\n", tag)
	}
	if len(found.Unnoted) > 0 {
		fmt.Fprintf(w, "operations without a note: %d\n", len(found.Unnoted))
	}
}

// printable keeps text from the document on its line, and from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
