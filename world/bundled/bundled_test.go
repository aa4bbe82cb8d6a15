package bundled_test

import (
	"bytes"
	"flag"
	"os"
	"testing"

	"adit/world"
	"adit/world/bundled"
)

var update = flag.Bool("update", false, "rewrite the prepared worlds")

func prepare(t *testing.T, name string) (data, prepared []byte) {
	data, _ = bundled.File(name)
	prepared, err := world.Prepare(name+".yaml", data)
	if err != nil {
		t.Fatal(err)
	}
	return data, prepared
}

func TestPreparedWorldsAreCurrent(t *testing.T) {
	for _, name := range bundled.Names() {
		_, want := prepare(t, name)
		path := "prepared/" + name + ".json"
		if *update {
			if err := os.WriteFile(path, want, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is out of date (%v); run: go generate ./...", path, err)
		}
	}
}

func TestEditedFileWinsOverItsCache(t *testing.T) {
	data, prepared := prepare(t, bundled.Default)
	w, err := world.LoadPrepared("x.yaml", bytes.Replace(data, []byte("\ntitle: "), []byte("\ntitle: New "), 1), prepared)
	if err != nil || w.Title != "New Little Cave Adventure" {
		t.Errorf("got %+v, %v", w.Settings, err)
	}
}

func TestPreparedWorldKnowsItsLines(t *testing.T) {
	data, _ := bundled.File(bundled.Default)
	parsed, err := world.Load(bundled.Default+".yaml", data)
	if err != nil {
		t.Fatal(err)
	}
	cached, err := bundled.Load(bundled.Default)
	if err != nil {
		t.Fatal(err)
	}
	for id := range parsed.All() {
		if want, got := parsed.ObjectPosition(id), cached.ObjectPosition(id); got != want {
			t.Errorf("%s is at %v, not %v", parsed.Traits(id).ID, want, got)
		}
	}
}
