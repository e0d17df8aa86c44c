package notes

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/sugra-go/sugra-api-mcp/openapi/model"
)

// familyDepth is how many parts of a route name its family: "", "api", "v1" and the family.
const familyDepth = 4

// A mapping is one level of a note, undecoded.
type mapping = map[string]yaml.Node

// inherited returns the defaults for an operation without a note: what the files that describe its route family
// agree on, and over that what those of its nearer neighbours do. One family may take several files.
func (n *Notes) inherited(op *model.Operation, ops []*model.Operation) yaml.Node {
	defaults, parameters := mapping{}, mapping{}
	parts := strings.Split(op.Path, "/")
	for depth := familyDepth; depth <= len(parts); depth++ {
		var levels []mapping
		byName := map[string][]mapping{}
		for _, f := range n.filesBelow(strings.Join(parts[:depth], "/"), ops) {
			levels = append(levels, layered[mapping](f.Defaults))
			for name, node := range layered[note](f.Defaults).Parameters {
				byName[name] = append(byName[name], layered[mapping](node))
			}
		}
		maps.Copy(defaults, agreed(levels))
		// A file that says nothing of a parameter has no use for it, which is not to disagree.
		for name, levels := range byName {
			parameters[name] = encoded(agreed(levels))
		}
	}
	defaults["parameters"] = encoded(parameters)
	return encoded(defaults)
}

func (n *Notes) filesBelow(route string, ops []*model.Operation) []*file {
	var files []*file
	for _, op := range ops {
		rest, below := strings.CutPrefix(op.Path, route)
		if !below || rest != "" && rest[0] != '/' {
			continue
		}
		if f := n.fileOf[op.ID]; f != nil && !slices.Contains(files, f) {
			files = append(files, f)
		}
	}
	return files
}

// agreed keeps the keys that have one value in all the mappings.
func agreed(all []mapping) mapping {
	if len(all) == 0 {
		return nil
	}
	kept := maps.Clone(all[0])
	for _, other := range all[1:] {
		maps.DeleteFunc(kept, func(key string, value yaml.Node) bool {
			return !reflect.DeepEqual(layered[any](value), layered[any](other[key]))
		})
	}
	return kept
}

// encoded builds a mapping node by hand: Node.Encode would print and parse it, and lose the anchors of its aliases.
func encoded(values mapping) yaml.Node {
	node := yaml.Node{Kind: yaml.MappingNode}
	for key, value := range values {
		node.Content = append(node.Content, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: key}, &value)
	}
	return node
}
