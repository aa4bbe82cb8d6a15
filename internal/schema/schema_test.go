package schema_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"adit/internal/schema"
	"adit/world"
	"adit/world/bundled"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"
)

func generate(t *testing.T) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := schema.Write(&out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// validator returns a function that checks a world file as an editor would.
func validator(t *testing.T) func(file []byte) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(generate(t)))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("world.json", document); err != nil {
		t.Fatal(err)
	}
	compiled := compiler.MustCompile("world.json")
	return func(file []byte) error {
		var root yaml.Node
		if err := yaml.Unmarshal(file, &root); err != nil {
			t.Fatal(err)
		}
		instance, err := jsonschema.UnmarshalJSON(strings.NewReader(asJSON(root.Content[0])))
		if err != nil {
			t.Fatal(err)
		}
		return compiled.Validate(instance)
	}
}

func asJSON(n *yaml.Node) string {
	quote := func(s string) string { quoted, _ := json.Marshal(s); return string(quoted) }
	var parts []string
	switch {
	case n.Alias != nil:
		return asJSON(n.Alias)
	case n.Kind == yaml.MappingNode:
		for pair := range slices.Chunk(n.Content, 2) {
			parts = append(parts, quote(pair[0].Value)+":"+asJSON(pair[1]))
		}
		return "{" + strings.Join(parts, ",") + "}"
	case n.Kind == yaml.SequenceNode:
		for _, item := range n.Content {
			parts = append(parts, asJSON(item))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case n.Tag == "!!null":
		return "null"
	case n.Tag != "!!str" && json.Valid([]byte(n.Value)):
		return n.Value
	}
	return quote(n.Value)
}

func TestCopyInTheDocsIsCurrent(t *testing.T) {
	if kept, err := os.ReadFile("../../docs/world.schema.json"); err != nil || !bytes.Equal(kept, generate(t)) {
		t.Errorf("it is not (%v); run: go run . schema > docs/world.schema.json", err)
	}
}

func TestBundledWorldsAreValid(t *testing.T) {
	validate := validator(t)
	for _, name := range bundled.Names() {
		data, _ := bundled.File(name)
		if err := validate(data); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestWorldsInTheDocsAreValid(t *testing.T) {
	validate, worlds := validator(t), 0
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range pages {
		data, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range regexp.MustCompile("(?ms)^```yaml.*?$(.*?)^```").FindAllSubmatch(data, -1) {
			if !bytes.Contains(block[1], []byte("\nobjects:")) {
				continue
			}
			worlds++
			if err := validate(block[1]); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
	if worlds == 0 {
		t.Error("the docs have no worlds")
	}
}

func TestSchemaAgreesWithTheLoader(t *testing.T) {
	const start = "objects:\n  player: {location: hall}\n  hall:\n"
	validate := validator(t)
	for rest, valid := range map[string]bool{
		"":                                   true,
		"    dark: Yes":                      true,
		"    dark: very":                     false,
		"    description: 1984":              true,
		"    description: [a, b]":            false,
		"    description:":                   false,
		"    tags: lobby":                    true,
		"    points: '5'":                    true,
		"    points: 1.5":                    false,
		"    kind: room":                     false,
		"    exits: {up: hall}":              true,
		"    exits: {up: {to: hall}}":        true,
		"    exits: {up: {too: hall}}":       false,
		"    heat: 1":                        false,
		"    heat: 1\nattributes: {heat: 0}": true,
		"verbs: {hum: hum, sing: [sing], cry: {patterns: cry}}": true,
		"rules: [{on: turn, say: Tick.}]":                       true,
		"rules: [{on: turn, print: Tick.}]":                     false,
		"rules: tick":                                           false,
		"messages: {taken: Got.}":                               true,
		"messages: {takn: Got.}":                                false,
		"titel: Hall":                                           false,
	} {
		file := []byte(start + rest + "\n")
		_, loadErr := world.Load("hall.yaml", file)
		if schemaErr := validate(file); (loadErr == nil) != valid || (schemaErr == nil) != valid {
			t.Errorf("%q: valid should be %t\nloader: %v\nschema: %v", rest, valid, loadErr, schemaErr)
		}
	}
}
