package commands

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"adit/world"
	"adit/world/message"
	"adit/world/text"
)

// A Save is all that is needed to go on with a game.
type Save struct {
	world.Progress
	Pronouns map[string][]string `json:"pronouns,omitempty"` // object ids
}

// A Store keeps the saves of one world. Its errors are shown to the player.
// The names that it is given have passed [CleanName].
type Store interface {
	Put(name string, s Save) error
	Get(name string) (Save, error) // the error is [ErrNoSave] if there is none
	Names() ([]string, error)      // the most recent first
}

// ErrNoSave is the error for a name that has no save.
var ErrNoSave = errors.New(`there is no save of that name; type "saves" to list them`)

const (
	defaultName = "default"
	longestName = 100 // bytes
)

// CleanName returns a typed name as it is stored, or why it will not do. A clean name is never a path.
func CleanName(typed string) (string, error) {
	name := strings.Join(strings.Fields(strings.ToLower(typed)), " ")
	foreign := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) && !strings.ContainsRune(" -_.'", r)
	}
	switch {
	case name == "":
		return defaultName, nil
	case len(name) > longestName:
		return "", fmt.Errorf("a name has at most %d bytes", longestName)
	case strings.ContainsFunc(name, foreign) || name[0] == '.':
		return "", errors.New("a name has only letters, digits, spaces, hyphens, underscores and dots, and is not a path")
	}
	return name, nil
}

// Save writes the game down.
func (g *Game) Save() Save {
	s, p := Save{g.state.Progress(), map[string][]string{}}, g.parser.Pronouns
	for word, ids := range map[string][]world.ID{"it": {p.It}, "him": {p.Him}, "her": {p.Her}, "them": p.Them} {
		for _, id := range ids {
			if id != world.Nowhere {
				s.Pronouns[word] = append(s.Pronouns[word], g.world.Traits(id).ID)
			}
		}
	}
	return s
}

func (g *Game) restorePronouns(s Save) {
	p := &g.parser.Pronouns
	for word, referent := range map[string]*world.ID{"it": &p.It, "him": &p.Him, "her": &p.Her} {
		for _, id := range s.Pronouns[word] {
			*referent = g.world.Find(id)
		}
	}
	for _, id := range s.Pronouns["them"] {
		if found := g.world.Find(id); found != world.Nowhere {
			p.Them = append(p.Them, found)
		}
	}
}

func (g *Game) save(typed string) bool {
	name, err := CleanName(typed)
	if err == nil {
		err = g.options.Saves.Put(name, g.Save())
	}
	return g.tell(err, message.Saved, message.NotSaved, name)
}

func (g *Game) restore(typed string) bool {
	name, err := CleanName(typed)
	if names, _ := g.options.Saves.Names(); typed == "" && len(names) > 0 && !slices.Contains(names, name) {
		name = names[0]
	}
	var s Save
	if err == nil {
		s, err = g.options.Saves.Get(name)
	}
	var restored *world.State
	if err == nil {
		restored, err = g.world.Restore(s.Progress)
	}
	if g.tell(err, message.Restored, message.NotRestored, name) {
		g.replace(func() { g.state.Load(restored.Memory()) })
		g.restorePronouns(s)
		g.glance()
	}
	return err == nil
}

// tell says how something that can fail went, and reports whether it went well.
func (g *Game) tell(err error, success, failure message.ID, name string) bool {
	if err != nil {
		g.say(failure, about{text: text.Plain(err.Error())})
	} else {
		g.say(success, about{text: name})
	}
	return err == nil
}

func (g *Game) listSaves(world.Action) bool {
	names, err := g.options.Saves.Names()
	if len(names) == 0 {
		g.tell(err, message.NoSaves, message.NotRestored, "")
		return true
	}
	g.say(message.SaveList, about{})
	for _, name := range slices.Sorted(slices.Values(names)) {
		if s, err := g.options.Saves.Get(name); err != nil {
			g.print(text.Plain(fmt.Sprintf("%s (%v)", name, err)))
		} else {
			g.print(fmt.Sprintf("%s (turn %d)", name, s.Turn))
		}
	}
	return true
}

// memoryStore keeps saves for as long as the game lasts.
type memoryStore struct {
	saves map[string]Save
	names []string
}

func (m *memoryStore) Put(name string, s Save) error {
	if m.saves == nil {
		m.saves = map[string]Save{}
	}
	m.saves[name] = s
	m.names = slices.Insert(slices.DeleteFunc(m.names, func(n string) bool { return n == name }), 0, name)
	return nil
}

func (m *memoryStore) Get(name string) (Save, error) {
	if s, ok := m.saves[name]; ok {
		return s, nil
	}
	return Save{}, ErrNoSave
}

func (m *memoryStore) Names() ([]string, error) { return m.names, nil }
