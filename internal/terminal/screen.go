package terminal

import (
	"io"
	"strings"
	"time"

	"adit/internal/session"
	"adit/world"
	"adit/world/message"
)

const (
	enterScreen = "\x1b[?1049h\x1b[?25l" // the alternate screen, with no cursor
	leaveScreen = "\x1b[?25h\x1b[?1049l"
	home        = "\x1b[H"
	clearToEnd  = "\x1b[K"
	clearBelow  = "\x1b[J"
)

type phase uint8

const (
	starting phase = iota
	running
	paused
	over
)

// An arcade plays a world by its keys. With a clock it takes exactly one
// command a tick, so it is the same game as one line a tick through a pipe.
type arcade struct {
	session *session.Session
	phase   phase
	frame   string
	queue   []string // commands from keys, waiting for their ticks
}

func (t *terminal) playByKeys(s *session.Session) error {
	a := &arcade{session: s, frame: s.Game.Opening()}
	var ticks <-chan time.Time
	if clock := s.World().Clock; clock != nil {
		ticker := time.NewTicker(time.Duration(clock.Milliseconds) * time.Millisecond)
		defer ticker.Stop()
		ticks = ticker.C
	}
	for drawn := ""; !s.Game.Left(); {
		if picture := a.picture(); picture != drawn {
			if err := t.draw(picture); err != nil {
				return err
			}
			drawn = picture
		}
		select {
		case k, open := <-t.keys:
			if !open || !a.press(k) {
				return nil
			}
		case <-ticks:
			a.tick()
		}
	}
	return nil
}

// draw writes over the last picture in one write, and so does not flicker.
func (t *terminal) draw(picture string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.onScreen {
		picture, t.onScreen = enterScreen+picture, true
	}
	_, err := io.WriteString(t.out, picture)
	return err
}

func (a *arcade) picture() string {
	w, shown := a.session.World(), a.frame
	switch a.phase {
	case starting:
		shown = strings.ReplaceAll(w.Message(message.StartScreen), "<text>", w.Title)
	case paused:
		shown += "\n\n" + w.Message(message.PauseScreen)
	case over:
		shown = strings.TrimRight(strings.TrimSuffix(shown, w.Message(message.GameOver)), "\n") + "\n\n" + w.Message(message.EndScreen)
	case running:
	}
	width, height := size()
	lines := strings.Split(wrap(shown, width-1), "\n") // clearing would erase a full line's last column
	lines = lines[max(len(lines)-height, 0):]
	return home + strings.Join(lines, clearToEnd+"\n") + clearToEnd + clearBelow
}

// press acts on a key and reports whether to go on.
func (a *arcade) press(k key) bool {
	name := k.name()
	command := a.session.World().Keys[name]
	switch {
	case k == ctrlC || k == ctrlD || name == "q" && (command == "" || a.phase != running):
		return false
	case a.phase == running && command != "":
		a.enqueue(command)
	case a.phase == running && (name == "p" || k == escape):
		a.phase, a.queue = paused, nil
	case a.phase == paused && (name == "p" || k == escape), a.phase != over && name == "enter":
		a.phase = running
	case name == "enter":
		a.do("restart")
	}
	return true
}

// mostQueued lets a key pressed between two others count, without a held key running on after it is let go.
const mostQueued = 2

func (a *arcade) enqueue(command string) {
	switch n := len(a.queue); {
	case a.session.World().Clock == nil:
		a.do(command)
	case n > 0 && a.queue[n-1] == command:
	case n < mostQueued:
		a.queue = append(a.queue, command)
	default:
		a.queue[n-1] = command
	}
}

func (a *arcade) tick() {
	if a.phase != running {
		return
	}
	command := a.session.World().Clock.Command
	if len(a.queue) > 0 {
		command, a.queue = a.queue[0], a.queue[1:]
	}
	a.do(command)
}

func (a *arcade) do(command string) {
	a.frame, a.phase = string(a.session.Do(command)), running
	switch game := a.session.Game; {
	case game.State().Status() != world.Playing:
		a.phase, a.queue = over, nil
	case game.Fault() != nil:
		a.phase = paused // or the next tick would wipe the message away
	}
}
