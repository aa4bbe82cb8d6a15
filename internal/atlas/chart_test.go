package atlas_test

import (
	"encoding/xml"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"adit/internal/atlas"
	"adit/internal/shelf"
	"adit/world"

	"github.com/google/go-cmp/cmp"
)

func load(t *testing.T, yaml string) *world.World {
	t.Helper()
	w, err := world.Load("test", []byte(yaml))
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// statements returns the lines of a map that are about places and links.
func statements(source string) (lines []string) {
	for line := range strings.Lines(source) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "p") || strings.HasPrefix(line, "class ") || strings.HasPrefix(line, "linkStyle") {
			lines = append(lines, line)
		}
	}
	return lines
}

const manor = `
objects:
  hall: {exits: {north: {to: vault, door: gate}, east: {to: yard, condition: gate.open}}}
  vault: {dark: true, exits: {south: {to: hall, door: gate}}}
  yard: {exits: {west: hall, in: hall}}
  gate: {description: a gate, kind: door, locked: true}
  chute: {description: a chute, location: yard, destination: vault}
  player: {location: hall}
rules: [{on: jump, in: vault, do: player.location = yard}]`

func TestDOT(t *testing.T) {
	want := []string{
		`p1 [label="hall\n(start)", peripheries=2]`,
		`p2 [label="vault", fillcolor=gray25, fontcolor=white]`,
		`p3 [label="yard"]`,
		`p3 -> p2 [label=" a chute ", dir=forward]`,
		`p1 -> p2 [label=" ↑ south \n ↓ north \n a gate (locked) ", dir=none, color=firebrick, penwidth=2]`,
		`p1 -> p3 [label=" ↑ west, in \n ↓ east? ", dir=none, style=dashed]`,
		`p3 -> p2 [label=" jump ", dir=back, style=dotted, color=royalblue, fontcolor=royalblue]`,
	}
	if diff := cmp.Diff(want, statements(atlas.New(load(t, manor)).DOT())); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestMermaid(t *testing.T) {
	want := []string{
		`p1("hall<br>(start)")`, `class p1 start`, `p2("vault")`, `class p2 dark`, `p3("yard")`,
		`p3 -->|"a chute"| p2`,
		`p2 ---|"south / north<br>a gate (locked)"| p1`, `linkStyle 1 stroke:firebrick,stroke-width:3px`,
		`p1 -.-|"east? / west, in"| p3`,
		`p2 -.->|"jump"| p3`, `linkStyle 3 stroke:royalblue`,
	}
	if diff := cmp.Diff(want, statements(atlas.New(load(t, manor)).Mermaid())); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestMovesByRules(t *testing.T) {
	const rooms = `
objects:
  hall: {}
  loft: {}
  player: {location: hall}
  rope: {location: hall, fixed: true}
  wand: {location: hall}
rules:
  - `
	for rule, drawn := range map[string]bool{
		`{on: jump, when: here == hall and turn > 1, do: player.location = loft}`: true,
		`{on: jump, when: rope.location == here, do: "move(player, loft)"}`:       true,
		`{on: jump, when: near(rope), do: player.location = loft}`:                true,
		`{on: jump, do: "if hall == here: player.location = loft"}`:               true,
		`{on: climb rope, do: player.location = loft}`:                            true,
		`{on: enter hall, do: player.location = loft}`:                            true,
		`{on: touch wand, do: player.location = loft}`:                            false,
		`{on: jump, when: here == hall or turn > 1, do: player.location = loft}`:  false,
		`{on: jump, in: hall, do: player.location = wand.location}`:               false,
		`{on: jump, in: hall, do: wand.location = loft}`:                          false,
	} {
		if got := atlas.New(load(t, rooms+rule)).DOT(); strings.Contains(got, "p1 -> p2") != drawn {
			t.Errorf("%s: want drawn to be %v in\n%s", rule, drawn, got)
		}
	}
}

// hostile has each text that means something to Graphviz or Mermaid, and its Mermaid label.
var hostile = map[string]string{
	`"]; x -> y ["`: `#34;#93;#59; x #45;#62; y #91;#34;`,
	`\N \l \`:       `#92;N #92;l #92;`,
	"<b>&amp;</b>":  `#60;b#62;#38;amp#59;#60;/b#62;`,
	"%% --> end":    `#37;#37; #45;#45;#62; end`,
	"`a` #35; |{}":  `#96;a#96; #35;35#59; #124;#123;#125;`,
	"direction LR":  `direction#32;LR`,
	"fa:fa-x $$y$$": `fa#58;fa#45;x #36;#36;y#36;#36;`,
	"two\nlines":    `two lines`,
}

// chartOf puts a text everywhere that a map shows one: in the title, an id, a place, a door and a passage.
func chartOf(t *testing.T, text string) *atlas.Chart {
	t.Helper()
	w, err := world.New(world.Table{Title: text, Objects: []world.Object{
		{ID: text, Description: text},
		{ID: "hall"},
		{ID: "player", Location: "hall"},
		{ID: "door", Description: text, Kind: world.Door},
		{ID: "way", Description: text, Location: "hall", Destination: text, Door: "door"},
	}})
	if err != nil {
		t.Fatal(err)
	}
	return atlas.New(w)
}

func TestMermaidKeepsTextAsText(t *testing.T) {
	for text, label := range hostile {
		want := []string{`p1("` + label + `")`, `p2("hall<br>(start)")`, `class p2 start`, `p2 -->|"` + label + "<br>" + label + `"| p1`}
		if diff := cmp.Diff(want, statements(chartOf(t, text).Mermaid())); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
}

func TestGraphvizShowsTextAsText(t *testing.T) {
	if _, err := exec.LookPath("dot"); err != nil {
		t.Skip("Graphviz is not installed")
	}
	for text := range hostile {
		dot := exec.CommandContext(t.Context(), "dot", "-Tsvg")
		dot.Stdin = strings.NewReader(chartOf(t, text).DOT())
		svg, err := dot.Output()
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		var picture struct {
			Title  string   `xml:"g>text"`
			Labels []string `xml:"g>g>text"`
		}
		if err := xml.Unmarshal(svg, &picture); err != nil {
			t.Fatal(err)
		}
		got := slices.Concat(picture.Labels, []string{picture.Title})
		for i := range got {
			got[i] = strings.TrimSpace(got[i])
		}
		shown := strings.ReplaceAll(text, "\n", " ")
		if diff := cmp.Diff([]string{shown, "hall", "(start)", shown, shown, shown}, got); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
}

func TestLongTextIsCut(t *testing.T) {
	if lines := statements(chartOf(t, strings.Repeat("x", 20_000)).DOT()); slices.ContainsFunc(lines, func(line string) bool { return len(line) > 1000 }) {
		t.Error("a label is as long as its description")
	}
}

func TestLittleCaveInTheDocsIsCurrent(t *testing.T) {
	w, err := shelf.Open("little-cave")
	if err != nil {
		t.Fatal(err)
	}
	kept, err := os.ReadFile("../../docs/little-cave.dot")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.ReplaceAll(string(kept), "\r\n", "\n"), atlas.New(w).DOT()); diff != "" {
		t.Errorf("run: go run . map little-cave | tee docs/little-cave.dot | dot -Tsvg > docs/little-cave.svg\n%s", diff)
	}
}
