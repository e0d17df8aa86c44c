package generator

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/emit"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/notes"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/project"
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
	warn(warnings, p.Findings)
	return files.Write(filepath.Join(root, genDir))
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
