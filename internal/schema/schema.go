// Package schema describes the world file as a JSON Schema. It reads the same
// struct tags as the loader, so the two cannot drift apart.
package schema

import (
	"encoding/json"
	"io"
	"maps"
	"reflect"
	"slices"

	"adit/world"
	"adit/world/message"
)

// A node is a schema, in the part of draft 7 that is needed. Editors know that draft best.
type node struct {
	Draft         string           `json:"$schema,omitempty"`
	Ref           string           `json:"$ref,omitempty"`
	Title         string           `json:"title,omitempty"`
	Description   string           `json:"description,omitempty"`
	Type          []string         `json:"type,omitempty"`
	Enum          []string         `json:"enum,omitempty"`
	Pattern       string           `json:"pattern,omitempty"`
	Items         *node            `json:"items,omitempty"`
	Required      []string         `json:"required,omitempty"`
	Properties    map[string]*node `json:"properties,omitempty"`
	PropertyNames *node            `json:"propertyNames,omitempty"`
	Others        *others          `json:"additionalProperties,omitempty"`
	If            *node            `json:"if,omitempty"`
	Else          *node            `json:"else,omitempty"`
	Definitions   definitions      `json:"definitions,omitempty"`
}

// others is the schema of the keys that a mapping does not list. With none, they are forbidden.
type others struct{ schema *node }

func (o others) MarshalJSON() ([]byte, error) {
	if o.schema == nil {
		return []byte("false"), nil
	}
	return json.Marshal(o.schema)
}

// Write writes the schema.
func Write(out io.Writer) error {
	d := definitions{}
	root := d.structure(reflect.TypeFor[world.Table]())
	root.Draft, root.Title, root.Definitions = "http://json-schema.org/draft-07/schema#", "Adit world file", d
	root.Type, root.Required = []string{"object"}, []string{"objects"}
	root.Properties["objects"].Required = []string{"player"}
	root.Properties["messages"].PropertyNames = &node{Enum: slices.Sorted(maps.Keys(message.ByName()))}

	// A schema cannot tell which attributes a world declares, only whether it has any.
	columns := &node{Enum: slices.Sorted(maps.Keys(d[reflect.TypeFor[world.Object]().Name()].Properties))}
	stockRows := &node{Others: &others{&node{PropertyNames: columns}}}
	root.If = &node{Required: []string{"attributes"}}
	root.Else = &node{Properties: map[string]*node{"objects": stockRows, "classes": stockRows}}

	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(root)
}
