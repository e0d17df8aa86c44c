// Package project joins the spec, the notes and the typed tools into one checked model.
package project

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/notes"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/spec"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/textfile"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// The inputs, from the project's root.
const (
	SpecFile   = "openapi/openapi.json"
	SourceFile = "openapi/source.json"
	ToolsFile  = "typed_tools.json"
)

// A Project is everything that the emitters need.
type Project struct {
	Catalog  model.Catalog
	Tools    []model.Tool
	Findings notes.Findings
}

// Source says where the spec came from and when. The live document does not say so itself.
type Source struct {
	Name string `json:"name"`
	AsOf string `json:"as_of"`
}

// Load reads and checks the inputs below the project's root.
func Load(root fs.FS) (*Project, error) {
	document, err := textfile.Read(root, SpecFile)
	if err != nil {
		return nil, err
	}
	ops, err := spec.Parse(document)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", SpecFile, err)
	}
	var source Source
	if err := readJSON(root, SourceFile, &source); err != nil {
		return nil, err
	}
	if _, err := time.Parse(time.DateOnly, source.AsOf); err != nil {
		return nil, fmt.Errorf("%s: as_of %q is not a date written YYYY-MM-DD", SourceFile, source.AsOf)
	}
	known, err := notes.Load(root)
	if err != nil {
		return nil, err
	}
	definitions, err := LoadTools(root)
	if err != nil {
		return nil, err
	}

	p := &Project{}
	kept, findings := known.Apply(ops)
	p.Findings = findings
	p.Catalog = model.Catalog{
		Source:       fmt.Sprintf("%s, %s (%s)", source.Name, source.AsOf, hash(document)),
		AsOf:         source.AsOf,
		Operations:   kept,
		Toolsets:     known.Toolsets(kept),
		Institutions: institutions(kept),
	}
	p.Tools, err = definitions.Resolve(slices.Concat(kept, findings.HeldBack))
	return p, err
}

// hash names a document that passed spec.Parse, whatever its white space and line ends.
func hash(document jsontext.Value) string {
	compact := document.Clone()
	_ = compact.Compact()
	sum := sha256.Sum256(compact)
	return fmt.Sprintf("sha256:%x", sum[:4])
}

func institutions(ops []*model.Operation) []model.Institution {
	counts := map[string]int{}
	for _, op := range ops {
		for _, name := range op.Institutions {
			counts[name]++
		}
	}
	var list []model.Institution
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		list = append(list, model.Institution{Name: name, Operations: counts[name]})
	}
	return list
}

func readJSON(root fs.FS, name string, into any) error {
	text, err := textfile.Read(root, name)
	if err != nil {
		return err
	}
	if err := decode(text, into); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
