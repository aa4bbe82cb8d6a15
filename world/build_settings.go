package world

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"adit/world/message"
	"adit/world/text"
)

var keyNames = []string{"left", "right", "up", "down", "space", "tab"}

func (b *builder) settings() {
	t := b.table
	b.Settings = Settings{
		Title: oneLine(t.Title), ID: oneLine(cmp.Or(t.ID, t.Title)), Intro: prose(t.Intro), Instructions: prose(t.Instructions),
		Prompt: oneLine(cmp.Or(t.Prompt, "--> ")), MaxScore: t.MaxScore,
		Parser: cmp.Or(t.Parser, Full), Letters: t.Letters, AutoLook: t.AutoLook,
	}
	b.oneOf(string(b.Parser), at("parser"), string(Full), string(TwoWord), string(Exact))
	if t.Letters < 0 || t.Letters > 0 && b.Parser != TwoWord {
		b.fail(at("letters"), "letters is a number above 0, and goes with parser: two-word")
	}
	if first := strings.TrimSpace(b.Prompt); first == "" || first[0] == '#' {
		b.fail(at("prompt"), "a prompt must be visible and not start with #, so that transcripts can be read")
	}
	b.replaceMessages()
	b.bindKeys()
}

func (b *builder) oneOf(value string, path []string, choices ...string) bool {
	if slices.Contains(choices, value) {
		return true
	}
	b.fail(path, "unknown %s %q; %s", path[len(path)-1], value, b.mend(value, slices.Values(choices), "write "+text.List(choices, "or")))
	return false
}

func (b *builder) replaceMessages() {
	if b.messages = message.Defaults(); len(b.table.Messages) == 0 {
		return
	}
	ids := message.ByName()
	for name, replacement := range b.table.Messages {
		id, ok := ids[name]
		if !ok {
			b.failKey(at("messages", name), "unknown message %q; %s", name, b.mend(name, maps.Keys(ids), "the manual lists them all"))
			continue
		}
		if err := message.Check(replacement); err != nil {
			b.fail(at("messages", name), "%v", err)
		}
		b.messages[id] = prose(replacement)
	}
}

func (b *builder) bindKeys() {
	b.Keys = map[string]string{}
	for _, written := range slices.Sorted(maps.Keys(b.table.Keys)) {
		switch key := strings.ToLower(written); {
		case utf8.RuneCountInString(key) != 1 && !slices.Contains(keyNames, key):
			b.failKey(at("keys", written), "unknown key %q; write one character, or %s", written, text.List(keyNames, "or"))
		case b.Keys[key] != "":
			b.failKey(at("keys", written), "the key %q is bound twice; letter case does not count", key)
		default:
			b.Keys[key] = oneLine(b.table.Keys[written])
		}
	}
	if clock := b.table.Clock; clock != nil {
		if clock.Milliseconds < 10 || clock.Command == "" {
			b.fail(at("clock"), "a clock needs a command, and at least 10 milliseconds")
		}
		b.Clock = &Clock{clock.Milliseconds, oneLine(clock.Command)}
	}
}
