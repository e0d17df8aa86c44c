package rawjson

import (
	"bytes"
	"errors"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// A Member is one name and value of an object.
type Member struct {
	Name  string
	Value jsontext.Value
}

// An Object is a JSON object that keeps its members in order.
type Object []Member

// ParseObject splits an object into its members, whose values point into text.
func ParseObject(text []byte) (Object, error) {
	dec := jsontext.NewDecoder(bytes.NewBuffer(text), Lenient)
	if token, err := dec.ReadToken(); err != nil || token.Kind() != '{' {
		return nil, errors.New("not a JSON object")
	}
	object := Object{}
	for dec.PeekKind() != '}' {
		token, err := dec.ReadToken()
		if err != nil {
			return nil, err
		}
		name := token.String()
		value, err := next(dec, text)
		if err != nil {
			return nil, err
		}
		object = append(object, Member{name, value})
	}
	_, err := dec.ReadToken()
	return object, err
}

// ParseArray splits an array into its items, which point into text.
func ParseArray(text []byte) ([]jsontext.Value, error) {
	dec := jsontext.NewDecoder(bytes.NewBuffer(text), Lenient)
	if token, err := dec.ReadToken(); err != nil || token.Kind() != '[' {
		return nil, errors.New("not a JSON array")
	}
	items := []jsontext.Value{}
	for dec.PeekKind() != ']' {
		item, err := next(dec, text)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	_, err := dec.ReadToken()
	return items, err
}

// next reads a value as a slice of text, since the decoder's own result is void after its next read.
func next(dec *jsontext.Decoder, text []byte) (jsontext.Value, error) {
	value, err := dec.ReadValue()
	end := int(dec.InputOffset())
	return text[end-len(value) : end : end], err
}

// Text returns the string that value holds, if it is one.
func Text(value jsontext.Value) (string, bool) {
	if value.Kind() != '"' {
		return "", false
	}
	text, _ := jsontext.AppendUnquote(make([]byte, 0, len(value)), value) // invalid UTF-8 is replaced, which will do
	return string(text), true
}

// Quote is Marshal for a string.
func Quote(text string) jsontext.Value {
	quoted, _ := jsontext.AppendQuote(make([]byte, 0, len(text)+2), text) // invalid UTF-8 is replaced, which will do
	return quoted
}

// Get returns the last value with that name, as JSON parsers do, or nil.
func (o Object) Get(name string) jsontext.Value {
	for _, m := range slices.Backward(o) {
		if m.Name == name {
			return m.Value
		}
	}
	return nil
}

// With returns a copy of o in which name has the value, in its old place or else at the end.
func (o Object) With(name string, value any) Object {
	member := Member{name, Marshal(value)}
	at := slices.IndexFunc(o, func(m Member) bool { return m.Name == name })
	if at < 0 {
		return append(slices.Clip(o), member)
	}
	return slices.Insert(o.Without(name), at, member)
}

// Without returns a copy of o that lacks the names.
func (o Object) Without(names ...string) Object {
	return slices.DeleteFunc(slices.Clone(o), func(m Member) bool { return slices.Contains(names, m.Name) })
}

// JSON writes the object with its values as they are.
func (o Object) JSON() jsontext.Value {
	size := len("{}")
	for _, m := range o {
		size += len(m.Name) + len(m.Value) + len(`"":,`)
	}
	text := append(make([]byte, 0, size), '{')
	for i, m := range o {
		if i > 0 {
			text = append(text, ',')
		}
		text, _ = jsontext.AppendQuote(text, m.Name) // invalid UTF-8 is replaced, which will do
		text = append(append(text, ':'), m.Value...)
	}
	return append(text, '}')
}

// MarshalJSON lets an Object stand inside other values.
func (o Object) MarshalJSON() ([]byte, error) { return o.JSON(), nil }

// UnmarshalJSON is the reverse of MarshalJSON.
func (o *Object) UnmarshalJSON(text []byte) (err error) {
	*o, err = ParseObject(bytes.Clone(text))
	return err
}
