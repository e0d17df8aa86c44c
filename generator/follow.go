package generator

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/drift"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/names"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/project"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/source"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/spec"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/stage"
)

// syncOutputs is all that a sync changes.
var syncOutputs = []string{project.SpecFile, project.SourceFile, project.NamesFile, genDir, "server/testdata/tools", "docs/tools.md"}

// A follower keeps the project in step with a source.
type follower struct {
	transport      http.RoundTripper
	now            time.Time
	root, location string
	timeout        time.Duration
	full, force    bool
}

func (f *follower) drift(ctx context.Context, out io.Writer) error {
	found, err := f.compare(ctx, out)
	if err == nil && found.report.Drifted() {
		return finding{errors.New("the API has drifted")}
	}
	return err
}

func (f *follower) sync(ctx context.Context, out io.Writer) error {
	found, err := f.compare(ctx, out)
	if err != nil {
		return err
	}
	report := found.report
	// A half-started API serves a valid document with most of its routes missing.
	if report.Lost*10 > report.Before && !f.force {
		return finding{fmt.Errorf("sync stopped: the document loses %d of %d operations, over a tenth; if that is right, add --force", report.Lost, report.Before)}
	}
	if err := stage.Run(f.root, syncOutputs, func(dir string) error { return f.regenerate(ctx, dir, found) }); err != nil {
		return finding{fmt.Errorf("sync stopped: %w", err)}
	}
	return nil
}

// A comparison is a fetched document, how it differs, and the names that the project has before it.
type comparison struct {
	document source.Document
	report   *drift.Report
	names    names.Table
}

// compare fetches the source and prints the report.
func (f *follower) compare(ctx context.Context, out io.Writer) (*comparison, error) {
	in, err := project.Read(os.DirFS(f.root))
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, f.timeout)
	defer cancel()
	document, err := source.Fetch(ctx, f.transport, f.location)
	if err != nil {
		return nil, fmt.Errorf("source: %w", err)
	}
	next, err := spec.Parse(document.Text)
	if err != nil {
		return nil, fmt.Errorf("source: %w", err)
	}
	report, limit := drift.Compare(in, next), drift.MaxBytes
	if f.full {
		limit = math.MaxInt
	}
	_, err = io.WriteString(out, report.Markdown(limit))
	return &comparison{document, report, in.Names}, err
}

// regenerate takes the document into the staged copy at dir.
func (f *follower) regenerate(ctx context.Context, dir string, found *comparison) error {
	// FastAPI serves one line, of which a diff shows nothing.
	if err := writeJSON(filepath.Join(dir, project.SpecFile), jsontext.Value(found.document.Text)); err != nil {
		return err
	}
	origin := project.Source{Name: found.document.Name, AsOf: f.now.UTC().Format(time.DateOnly)}
	if err := writeJSON(filepath.Join(dir, project.SourceFile), origin); err != nil {
		return err
	}
	// The project's record of its names may be missing or behind its spec.
	if err := writeNames(dir, found.names); err != nil {
		return err
	}
	if err := generate(dir, io.Discard); err != nil { // the report has its warnings
		return err
	}
	if err := runGo(ctx, dir, "build", "./"+genDir+"/..."); err != nil {
		return err
	}
	// The snapshots come from the server that the new tables make, which this program cannot link.
	return runGo(ctx, dir, "test", "./server", "-run", "^TestSnapshots$", "-update")
}

func writeJSON(path string, value any) error {
	text, err := json.Marshal(value, jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o644)
}

func runGo(ctx context.Context, dir string, args ...string) error {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOWORK=off") // a workspace would list the project, not its copy
	cmd.WaitDelay = time.Second
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, output)
	}
	return nil
}
