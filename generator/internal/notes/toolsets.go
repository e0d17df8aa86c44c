package notes

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

var toolsetName = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

func (n *Notes) checkToolsets() error {
	owners := map[string]string{}
	fallbacks := 0
	for _, name := range slices.Sorted(maps.Keys(n.toolsets)) {
		if !toolsetName.MatchString(name) {
			return fmt.Errorf("%s: toolset %q must be lower-case letters, digits and _", Dir, name)
		}
		if n.toolsets[name].Description == "" {
			return fmt.Errorf("%s: toolset %s needs a description", Dir, name)
		}
		for _, tag := range n.toolsets[name].Tags {
			if other, taken := owners[tag]; taken {
				return fmt.Errorf("%s: tag %q is in both %s and %s", Dir, tag, other, name)
			}
			owners[tag] = name
		}
		if n.toolsets[name].Fallback {
			fallbacks++
		}
	}
	if fallbacks != 1 {
		return fmt.Errorf("%s: exactly one toolset needs `fallback: true`, and %d have it", Dir, fallbacks)
	}
	return nil
}

// Toolsets lists the toolsets that hold any of ops, by name.
func (n *Notes) Toolsets(ops []*model.Operation) []model.Toolset {
	counts := map[string]int{}
	for _, op := range ops {
		counts[op.Toolset]++
	}
	var toolsets []model.Toolset
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		toolsets = append(toolsets, model.Toolset{Name: name, Operations: counts[name], Description: n.toolsets[name].Description})
	}
	return toolsets
}

// toolsetOf does not depend on the order of the tags, which means nothing.
func (n *Notes) toolsetOf(tags []string) string {
	tagged := n.toolsetWhere(func(t toolset) bool {
		return slices.ContainsFunc(t.Tags, func(tag string) bool { return slices.Contains(tags, tag) })
	})
	return cmp.Or(tagged, n.toolsetWhere(func(t toolset) bool { return t.Fallback }))
}

// toolsetWhere returns the first match by name, or "".
func (n *Notes) toolsetWhere(match func(toolset) bool) (first string) {
	for name, t := range n.toolsets {
		if match(t) && (first == "" || name < first) {
			first = name
		}
	}
	return first
}

func (n *Notes) unmappedTags(ops []*model.Operation) []string {
	var tags []string
	for _, op := range ops {
		for _, tag := range op.Tags {
			if n.toolsetWhere(func(t toolset) bool { return slices.Contains(t.Tags, tag) }) == "" {
				tags = append(tags, tag)
			}
		}
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}
