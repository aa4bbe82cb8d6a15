// Package transcript writes transcripts, reads them, and replays them as tests.
package transcript

import (
	"fmt"

	"adit/commands"
	"adit/internal/saves"
	"adit/world/text"
)

// DefaultSeed is the seed of piped play and of a transcript that names none,
// so that recording a test needs no options.
const DefaultSeed = 1

// Format is the version of the transcript format that this package reads.
const Format = 1

// Opening returns the start of a transcript. With a save, it starts from that.
func Opening(seed uint64, start *commands.Save, opening string) []byte {
	out := fmt.Appendf(nil, "# seed: %d\n", seed)
	if start != nil {
		out = append(append(out, "# start: "...), saves.Encode(*start, "")...)
	}
	return AppendReply(out, []byte(opening))
}

// AppendPrompt appends what stands between a reply and the next command.
func AppendPrompt(out []byte, prompt string) []byte { return append(append(out, '\n'), prompt...) }

// AppendEcho appends a command as it stands after the prompt.
func AppendEcho(out []byte, line string) []byte {
	return append(append(out, text.Plain(line)...), '\n')
}

// AppendReply appends a reply, which may be empty.
func AppendReply(out, reply []byte) []byte {
	if len(reply) == 0 {
		return out
	}
	return append(append(out, reply...), '\n')
}
