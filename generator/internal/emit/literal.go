package emit

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"
)

// lines lays a composite literal out with one element a line.
var lines = jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}

// fields writes the fields that are set in a struct of package model, so that a new field needs no new emitter.
func fields(v any) []jen.Code {
	var set []jen.Code
	for field, value := range reflect.ValueOf(v).Fields() {
		if !value.IsZero() && (value.Kind() != reflect.Slice || value.Len() > 0) {
			set = append(set, jen.Id(field.Name).Op(":").Add(typeOf(value.Type()), elided(value)))
		}
	}
	return set
}

// elided writes a value without its type, as it stands inside a slice.
func elided(v reflect.Value) jen.Code {
	switch v.Kind() {
	case reflect.Pointer:
		return elided(v.Elem())
	case reflect.Struct:
		return jen.Values(fields(v.Interface())...)
	case reflect.Slice:
		var items []jen.Code
		for _, item := range v.Seq2() {
			items = append(items, elided(item))
		}
		if v.Type().Elem().Kind() == reflect.Struct {
			return jen.Custom(lines, items...)
		}
		return jen.Values(items...)
	case reflect.String:
		if text := v.String(); strings.Contains(text, `"`) && strconv.CanBackquote(text) {
			return jen.Id("`" + text + "`")
		}
		return jen.Lit(v.String())
	default:
		return jen.Lit(v.Interface())
	}
}

// typeOf writes what stands before a composite literal's brace, and nothing for a constant.
func typeOf(t reflect.Type) jen.Code {
	switch t.Kind() {
	case reflect.Pointer:
		return jen.Op("&").Add(typeName(t.Elem()))
	case reflect.Struct, reflect.Slice:
		return typeName(t)
	default:
		return jen.Null()
	}
}

func typeName(t reflect.Type) jen.Code {
	switch {
	case t.PkgPath() != "":
		return jen.Qual(t.PkgPath(), t.Name())
	case t.Kind() == reflect.Slice:
		return jen.Index().Add(typeName(t.Elem()))
	default:
		return jen.Id(t.Name())
	}
}
