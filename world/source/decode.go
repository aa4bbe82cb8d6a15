package source

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"

	"adit/world/text"

	"go.yaml.in/yaml/v4"
)

// aliasAllowance is how many bytes aliases may add to a file, beyond eight times its size.
const aliasAllowance = 1 << 20

type decoder struct {
	file     *File
	extra    []string
	layouts  map[reflect.Type]*layout
	budget   int
	alias    *yaml.Node // the last one followed
	problems Problems
}

// Decode fills as much of a struct as it can from the file. Structs with a
// rest field accept the extra keys besides their own.
func Decode[T any](f *File, into *T, extra []string) Problems {
	f.mu.Lock()
	defer f.mu.Unlock()
	d := decoder{file: f, extra: extra, layouts: map[reflect.Type]*layout{}, budget: 8*len(f.text) + aliasAllowance}
	_, root, _ := f.find(nil)
	d.value(root, reflect.ValueOf(into).Elem(), &Field{Key: "the file"})
	if d.budget < 0 { // the half that was read would only give false errors
		*into, d.problems = *new(T), nil
		d.fail(cmp.Or(d.alias, root), "aliases make this file too large; use classes to share columns")
	}
	return d.problems
}

func (d *decoder) fail(n *yaml.Node, format string, args ...any) {
	d.problems = append(d.problems, Problem{d.file.at(n), fmt.Sprintf(format, args...)})
}

func isNull(n *yaml.Node) bool { return n.Tag == "!!null" && n.Value == "" }

func (d *decoder) value(n *yaml.Node, v reflect.Value, f *Field) {
	if d.budget < 0 {
		return
	}
	if n.Alias != nil {
		d.alias, n = n, n.Alias
	}
	if d.budget -= 1 + len(n.Value); d.budget < 0 {
		return
	}
	if n.Style&yaml.TaggedStyle != 0 && n.Tag != "!!str" {
		d.fail(n, "YAML reads %s as a tag and drops it; write not for !, or put the value in quotes", n.Tag)
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.value(n, v.Elem(), f)
	case reflect.Struct:
		d.structure(n, v, f)
	case reflect.Map:
		d.mapping(n, v, f)
	case reflect.Slice:
		d.slice(n, v, f)
	default:
		d.scalar(n, v, f)
	}
}

// pairs yields a mapping's keys and values, each key once.
func (d *decoder) pairs(n *yaml.Node, f *Field) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if n.Kind != yaml.MappingNode {
			if !isNull(n) {
				d.fail(n, "%s must be a mapping, such as {name: value}", f.Key)
			}
			return
		}
		seen := make(map[string]int, len(n.Content)/2)
		for i := 0; i < len(n.Content) && d.budget >= 0; i += 2 {
			key, value := n.Content[i], n.Content[i+1]
			d.budget -= len(key.Value)
			switch line, repeated := seen[key.Value]; {
			case key.Kind != yaml.ScalarNode:
				d.fail(key, "a key must be a plain name; put quotes round text that starts with a bracket")
			case key.Tag == "!!merge":
				d.fail(key, "merge keys are not read; use classes to share columns")
			case repeated:
				d.fail(key, "duplicate %q: it is already on line %d; rename or delete one", key.Value, line)
			case isNull(value) && i > 0 && n.Style&yaml.FlowStyle != 0 && n.Content[i-1].Kind == yaml.ScalarNode:
				d.fail(key, "%q has no value; if it belongs to the text before the comma, put that whole text in quotes", key.Value)
			default:
				if seen[key.Value] = key.Line; !yield(key, value) {
					return
				}
			}
		}
	}
}

func (d *decoder) layout(t reflect.Type) *layout {
	if d.layouts[t] == nil {
		d.layouts[t] = newLayout(t)
	}
	return d.layouts[t]
}

func (d *decoder) structure(n *yaml.Node, v reflect.Value, f *Field) {
	l := d.layout(v.Type())
	if l.short != nil && n.Kind != yaml.MappingNode {
		d.value(n, v.FieldByIndex(l.short.Index), l.short)
		return
	}
	for key, value := range d.pairs(n, f) {
		switch field := l.byKey[key.Value]; {
		case field != nil:
			target := v.FieldByIndex(field.Index)
			if d.value(value, target, field); l.zeros != nil && target.IsZero() {
				zeros := v.FieldByIndex(l.zeros.Index)
				zeros.Set(reflect.Append(zeros, reflect.ValueOf(key.Value)))
			}
		case l.rest != nil && slices.Contains(d.extra, key.Value):
			d.entry(key, value, v.FieldByIndex(l.rest.Index), l.rest)
		default:
			d.unknownKey(key, l)
		}
	}
}

func (d *decoder) unknownKey(key *yaml.Node, l *layout) {
	known := slices.Sorted(maps.Keys(l.byKey))
	what, advice := "key", "the keys here are "+text.List(known, "and")
	if l.rest != nil {
		known = append(known, d.extra...)
		what, advice = "column", "if it is your own, declare it under attributes"
	}
	if strings.Contains(key.Value, " ") {
		advice = "if it belongs to the text before it, put that whole text in quotes"
	}
	d.fail(key, "unknown %s %q; %s", what, key.Value, text.Mend(key.Value, slices.Values(known), advice))
}

func (d *decoder) mapping(n *yaml.Node, v reflect.Value, f *Field) {
	for key, value := range d.pairs(n, f) {
		d.entry(key, value, v, f)
	}
}

func (d *decoder) entry(key, value *yaml.Node, m reflect.Value, f *Field) {
	if m.IsNil() {
		m.Set(reflect.MakeMap(m.Type()))
	}
	element, before := reflect.New(m.Type().Elem()).Elem(), len(d.problems)
	d.value(value, element, &Field{Key: key.Value, options: f.options})
	if len(d.problems) == before || element.Kind() == reflect.Struct {
		m.SetMapIndex(reflect.ValueOf(key.Value), element)
	}
}

func (d *decoder) slice(n *yaml.Node, v reflect.Value, f *Field) {
	grow := func() reflect.Value {
		v.Grow(1)
		v.SetLen(v.Len() + 1)
		return v.Index(v.Len() - 1)
	}
	switch {
	case f.Is("keyed"):
		v.Grow(len(n.Content) / 2)
		keyField := d.layout(v.Type().Elem()).key
		for key, value := range d.pairs(n, f) {
			element := grow()
			element.FieldByIndex(keyField.Index).SetString(key.Value)
			d.value(value, element, &Field{Key: key.Value})
		}
	case n.Kind == yaml.SequenceNode:
		v.Grow(len(n.Content))
		for _, item := range n.Content {
			d.value(item, grow(), f)
		}
	case isNull(n):
	case n.Kind == yaml.ScalarNode && v.Type().Elem().Kind() == reflect.String:
		d.scalar(n, grow(), f)
	default:
		d.fail(n, "%s must be a list, with a dash before each item", f.Key)
	}
}
