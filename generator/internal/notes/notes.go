// Package notes reads openapi/notes and lays it over the spec's operations. docs/notes.md gives the format.
package notes

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/textfile"
	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// Dir is where the notes are, from the project's root.
const Dir = "openapi/notes"

// Notes are all the files together.
type Notes struct {
	files     []*file
	fileOf    map[string]*file // by operation id
	toolsets  map[string]toolset
	macroKeys []model.MacroKey
}

// A file keeps its notes as nodes: decoding one over another is what lets a note override a default, even with false.
type file struct {
	name       string
	Toolsets   map[string]toolset   `yaml:"toolsets"`
	Defaults   yaml.Node            `yaml:"defaults"`
	Operations map[string]yaml.Node `yaml:"operations"`
}

type toolset struct {
	Description string   `yaml:"description"`
	Tags        []string `yaml:"tags"`
	Fallback    bool     `yaml:"fallback"`
}

// Load reads every notes file below the project's root.
func Load(root fs.FS) (*Notes, error) {
	entries, err := fs.ReadDir(root, Dir)
	if err != nil {
		return nil, err
	}
	n := &Notes{fileOf: map[string]*file{}, toolsets: map[string]toolset{}}
	for _, entry := range entries {
		name := path.Join(Dir, entry.Name())
		if ext := strings.ToLower(path.Ext(name)); ext != ".yaml" && ext != ".yml" || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if err := n.read(root, name); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	if n.macroKeys, err = readMacroKeys(root); err != nil {
		return nil, fmt.Errorf("%s: %w", macroKeysFile, err)
	}
	return n, n.checkToolsets()
}

func (n *Notes) read(root fs.FS, name string) error {
	text, err := textfile.Read(root, name)
	if err != nil {
		return err
	}
	f := &file{name: name}
	dec := yaml.NewDecoder(bytes.NewReader(text))
	dec.KnownFields(true)
	if err := dec.Decode(f); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if err := dec.Decode(new(yaml.Node)); !errors.Is(err, io.EOF) {
		return errors.New("holds a second YAML document; keep one to a file")
	}
	if err := check(f.Defaults); err != nil {
		return fmt.Errorf("defaults: %w", err)
	}
	for _, id := range slices.Sorted(maps.Keys(f.Operations)) {
		if other := n.fileOf[id]; other != nil {
			return fmt.Errorf("%s: duplicate note, also in %s", id, other.name)
		}
		if err := check(f.Operations[id]); err != nil {
			return fmt.Errorf("%s: %w", id, err)
		}
		n.fileOf[id] = f
	}
	for _, name := range slices.Sorted(maps.Keys(f.Toolsets)) {
		if _, taken := n.toolsets[name]; taken {
			return fmt.Errorf("%s: duplicate toolset", name)
		}
		n.toolsets[name] = f.Toolsets[name]
	}
	n.files = append(n.files, f)
	return nil
}

// Has reports whether the operation has a note of its own.
func (n *Notes) Has(id string) bool { return n.fileOf[id] != nil }
