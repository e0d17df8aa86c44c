package textfile

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// ParseJSON words its errors for the person who edits the file rather than in Go's types.
func ParseJSON(text []byte, into any, options ...json.Options) error {
	err := json.Unmarshal(text, into, options...)
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		line := 1 + bytes.Count(text[:min(int(syntax.ByteOffset), len(text))], []byte("\n"))
		return fmt.Errorf("line %d: not valid JSON%s: %w", line, at(syntax.JSONPointer), syntax.Err)
	}
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		if errors.Is(err, json.ErrUnknownName) {
			return fmt.Errorf("unknown key %q", semantic.JSONPointer.LastToken())
		}
		return fmt.Errorf("the value%s has the wrong type", at(semantic.JSONPointer))
	}
	return err
}

func at(pointer jsontext.Pointer) string {
	if pointer == "" {
		return ""
	}
	return fmt.Sprintf(" at %q", pointer)
}
