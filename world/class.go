package world

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"

	"adit/world/source"
)

// A Class is a named set of objects.
type Class struct {
	Name    string
	Members []ID // in table order
}

// Has reports whether an object is a member.
func (c *Class) Has(id ID) bool {
	_, found := slices.BinarySearch(c.Members, id)
	return found
}

// declareClasses returns the function that enrols an object in its classes
// and fills its empty columns from them. The first class to give a column wins.
func (b *builder) declareClasses() func(*Object, ID) *Object {
	b.classes = map[string]*Class{}
	sizes, inherited := map[string]int{}, 0
	for name, defaults := range b.table.Classes {
		b.classes[name], sizes[name] = &Class{Name: name}, len(fmt.Sprint(defaults))
		if len(defaults.Class) > 0 {
			b.fail(at("classes", name, "class"), "a class cannot have a class; list both on the object")
		}
	}
	fields := objectFields()
	return func(o *Object, id ID) *Object {
		if len(o.Class) == 0 || inherited > maxInherited {
			return o
		}
		merged := *o
		for _, name := range o.Class {
			class := b.classes[name]
			switch {
			case class == nil:
				b.fail(at("objects", o.ID, "class"), "unknown class %q; %s", name, b.mend(name, maps.Keys(b.classes), "declare it under classes"))
			case !class.Has(id):
				class.Members = append(class.Members, id)
				inheritColumns(&merged, b.table.Classes[name], fields)
				inherited += sizes[name]
			}
		}
		if inherited > maxInherited {
			b.fail(at("objects", o.ID, "class"), "classes give their members more than %d MiB of text", maxInherited>>20)
		}
		return &merged
	}
}

func inheritColumns(o *Object, class Object, fields []source.Field) {
	to, from := reflect.ValueOf(o).Elem(), reflect.ValueOf(class)
	for i, f := range fields {
		if f.Key != "" && to.Field(i).IsZero() && !slices.Contains(o.Cleared, f.Key) {
			to.Field(i).Set(from.Field(i))
		}
	}
	if len(class.Attributes) > 0 {
		attributes := maps.Clone(class.Attributes)
		maps.Copy(attributes, o.Attributes)
		o.Attributes = attributes
	}
}

var objectFields = sync.OnceValue(func() []source.Field { return source.Fields(reflect.TypeFor[Object]()) })
