package source

import (
	"reflect"
	"slices"
	"strings"
)

// A Field is one field of a struct, as its tags describe it.
type Field struct {
	reflect.StructField
	Key     string // empty for the key, rest and zeros fields
	options []string
}

// Is reports whether the field's yaml tag has an option.
func (f Field) Is(option string) bool { return slices.Contains(f.options, option) }

// Fields returns the fields of a struct type.
func Fields(t reflect.Type) []Field {
	fields := make([]Field, 0, t.NumField())
	for f := range t.Fields() {
		parts := strings.Split(f.Tag.Get("yaml"), ",")
		fields = append(fields, Field{f, parts[0], parts[1:]})
	}
	return fields
}

// layout is what the decoder needs of a struct type.
type layout struct {
	byKey                   map[string]*Field
	key, short, rest, zeros *Field
}

func newLayout(t reflect.Type) *layout {
	fields := Fields(t)
	l := &layout{byKey: make(map[string]*Field, len(fields))}
	for i := range fields {
		f := &fields[i]
		if f.Key != "" {
			l.byKey[f.Key] = f
		}
		switch {
		case f.Is("key"):
			l.key = f
		case f.Is("short"):
			l.short = f
		case f.Is("rest"):
			l.rest = f
		case f.Is("zeros"):
			l.zeros = f
		}
	}
	return l
}
