package schema

import (
	"reflect"
	"slices"
	"strings"

	"adit/world/source"
)

// definitions are the schemas of the structs that stand in lists and mappings, by type name.
type definitions map[string]*node

// The loader takes any scalar as text, and these words as true and false.
var (
	scalarTypes = []string{"string", "number", "boolean"}
	boolWords   = "^(" + anyCase("true|false|yes|no|on|off") + ")$"
)

// anyCase stands in for the flag that a schema's patterns lack.
func anyCase(pattern string) string {
	var out strings.Builder
	for _, r := range pattern {
		if upper := strings.ToUpper(string(r)); upper != string(r) {
			out.WriteString("[" + upper + string(r) + "]")
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func (d definitions) field(f source.Field) *node {
	var n *node
	switch enum := f.Tag.Get("enum"); {
	case enum != "":
		n = &node{Type: []string{"string"}, Enum: strings.Split(enum, ",")}
	case f.Is("keyed"):
		n = d.mapping(f.Type.Elem())
	default:
		n = d.value(f.Type)
	}
	n.Description = f.Tag.Get("doc")
	return n
}

func (d definitions) value(t reflect.Type) *node {
	switch t.Kind() {
	case reflect.Pointer:
		return d.value(t.Elem())
	case reflect.Struct:
		return d.structure(t)
	case reflect.Map:
		return d.mapping(t.Elem())
	case reflect.Slice:
		n := &node{Type: []string{"array", "null"}, Items: d.element(t.Elem())}
		if t.Elem().Kind() == reflect.String { // a scalar is a list of one
			n.Type = append(n.Type, scalarTypes...)
		}
		return n
	case reflect.Bool:
		return &node{Type: []string{"boolean", "string"}, Pattern: boolWords}
	case reflect.Int:
		return &node{Type: []string{"integer", "string"}, Pattern: "^[+-]?[0-9]+$"}
	default:
		return &node{Type: scalarTypes}
	}
}

func (d definitions) mapping(element reflect.Type) *node {
	return &node{Type: []string{"object", "null"}, Others: &others{d.element(element)}}
}

func (d definitions) element(t reflect.Type) *node {
	if t.Kind() != reflect.Struct {
		return d.value(t)
	}
	d[t.Name()] = d.structure(t)
	return &node{Ref: "#/definitions/" + t.Name()}
}

func (d definitions) structure(t reflect.Type) *node {
	n := &node{Type: []string{"object", "null"}, Properties: map[string]*node{}, Others: &others{}}
	for _, f := range source.Fields(t) {
		if f.Key != "" {
			n.Properties[f.Key] = d.field(f)
		}
		switch {
		case f.Is("rest"):
			n.Others.schema = d.element(f.Type.Elem())
		case f.Is("short"): // keywords for one type pass over the others, so both forms fit in one node
			short := n.Properties[f.Key]
			n.Type, n.Items = slices.Concat([]string{"object"}, short.Type), short.Items
		}
	}
	return n
}
