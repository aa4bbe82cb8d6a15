// Package scaffold starts a new game: a small world, and a transcript that wins it.
package scaffold

import (
	"crypto/rand"
	_ "embed" // for the templates
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"adit/internal/transcript"
	"adit/world"
	"adit/world/text"
)

var (
	//go:embed world.yaml
	worldTemplate string
	//go:embed transcript.txt
	transcriptTemplate []byte
)

// Files are the paths of a new game.
type Files struct{ World, Transcript string }

// Name returns the files for a name as it was typed, with or without a folder and .yaml.
func Name(typed string) (Files, error) {
	stem, extension := typed, ".yaml"
	if e := filepath.Ext(typed); strings.EqualFold(e, ".yaml") || strings.EqualFold(e, ".yml") {
		stem, extension = strings.TrimSuffix(typed, e), e
	}
	switch _, base := filepath.Split(stem); {
	case !utf8.ValidString(typed) || strings.ContainsFunc(typed, unicode.IsControl):
		return Files{}, errors.New("a game's name must be one line of plain text")
	case strings.Trim(base, ". ") == "":
		return Files{}, errors.New("the game needs a name, such as manor or games/manor")
	}
	return Files{World: stem + extension, Transcript: stem + ".txt"}, nil
}

// Create writes both files and any missing folders, or else nothing. It never overwrites a file.
func (f Files) Create() error {
	source := worldFile(strings.TrimSuffix(filepath.Base(f.World), filepath.Ext(f.World)))
	w, err := world.Load(f.World, source)
	if err != nil {
		return err
	}
	t, err := transcript.Read(f.Transcript, transcriptTemplate, w.Prompt)
	if err != nil {
		return err
	}
	// The replies come from playing, so they cannot fall behind the stock messages.
	played := transcript.Runner{World: w}.Run(t)
	return writeAll(file{f.World, source}, file{f.Transcript, played.Updated()})
}

func worldFile(name string) []byte {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' || unicode.IsSpace(r) })
	for i, word := range words {
		words[i] = text.Capitalize(word)
	}
	// The random part keeps apart the saves of games that were given the same name.
	id := append(text.Words(name), strings.ToLower(rand.Text()[:6]))
	// What Go escapes in a quoted string, YAML reads the same way.
	fill := strings.NewReplacer("$TITLE", strconv.Quote(strings.Join(words, " ")), "$ID", strconv.Quote(strings.Join(id, "-")))
	return []byte(fill.Replace(worldTemplate))
}
