package model

import (
	"net/http"
	"slices"
)

// A Tool is a typed tool: one GET operation under a name of its own.
type Tool struct {
	Name        string
	Title       string
	Description string
	Operation   string
	Unlisted    bool
	Inputs      Params

	// Request builds the request through the generated client, from arguments that were checked against Inputs.
	Request func(server string, arguments []byte) (*http.Request, error)
}

// Narrow returns op as the tool shows it: with the tool's inputs, and only the groups that they can complete.
func (t *Tool) Narrow(op *Operation) *Operation {
	narrowed := *op
	narrowed.Params, narrowed.OpenQuery = t.Inputs, false
	narrowed.Groups = slices.DeleteFunc(slices.Clone(op.Groups), func(group []string) bool {
		return slices.ContainsFunc(group, func(name string) bool { return t.Inputs.Find(name) == nil })
	})
	return &narrowed
}
