package emit

import (
	"fmt"
	"go/token"
	"strings"

	"github.com/sugra-go/sugra-api-mcp/generator/internal/names"
	"github.com/sugra-go/sugra-api-mcp/generator/internal/project"
)

func packageName(toolset string) string { return strings.ReplaceAll(toolset, "_", "") }

// A scope maps Go names to the entries that own them.
type scope map[string]string

func (s scope) claim(name, entry string) error {
	if other, taken := s[name]; taken {
		return fmt.Errorf("%s and %s collide on the Go name %s", other, entry, name)
	}
	s[name] = entry
	return nil
}

// checkNames finds collisions among the names that we choose ourselves: those of toolsets and of typed tools.
func checkNames(p *project.Project) error {
	packages := scope{"main": "a Go command", "internal": "Go's internal folders", "testdata": "Go's test data", "vendor": "Go's vendor folders"}
	for _, toolset := range p.Catalog.Toolsets {
		name := packageName(toolset.Name)
		if token.IsKeyword(name) {
			packages[name] = "a Go keyword"
		}
		if err := packages.claim(name, "toolset "+toolset.Name); err != nil {
			return err
		}
	}
	tools := scope{}
	for _, tool := range p.Tools {
		if err := tools.claim(names.Exported(tool.Name), tool.Name); err != nil {
			return fmt.Errorf("%s: %w", project.ToolsFile, err)
		}
	}
	return nil
}
