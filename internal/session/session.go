// Package session is a game together with the files around it: saves,
// autosaves, a transcript being recorded, and a world that is being edited.
// Every front end plays through it.
package session

import (
	"fmt"
	"maps"
	"os"

	"adit/commands"
	"adit/internal/saves"
	"adit/world"
	"adit/world/text"
	"adit/world/verb"
)

// Config says what to play.
type Config struct {
	World    *world.World
	Seed     uint64
	Services map[verb.Verb]commands.Service
	// Reload, if set, is asked before each command for a new version of the
	// world, or nil if there is none. It also turns on the author's commands.
	Reload func() (*world.World, error)
}

// A Session is one sitting at a game.
type Session struct {
	Game *commands.Game

	config   Config
	folder   *saves.Folder
	autosave *saves.Autosave // nil unless it is on
	failing  bool            // the player has been told that autosaving fails
	script   *os.File
	fresh    bool // nothing has been played or resumed
	tracing  bool
	notes    []byte // remarks from outside the game, to go before its reply
}

// New starts a session at the opening of the game.
func New(config Config) *Session {
	s := &Session{config: config, folder: saves.For(config.World.ID), fresh: true}
	s.Game = commands.New(config.World, s.options())
	return s
}

// World is the world as it now stands.
func (s *Session) World() *world.World { return s.config.World }

func (s *Session) options() commands.Options {
	services := map[verb.Verb]commands.Service{verb.Script: s.toggleScript}
	maps.Copy(services, s.config.Services)
	options := commands.Options{Seed: s.config.Seed, Saves: s.folder, Services: services, Replacing: s.branch}
	if s.config.Reload != nil {
		options.Trace = s.trace
	}
	return options
}

func (s *Session) note(format string, args ...any) {
	s.notes = append(append(s.notes, text.Plain(fmt.Sprintf(format, args...))...), '\n')
}

// Do plays a line. The reply is valid until the next call.
func (s *Session) Do(line string) []byte {
	s.notes = s.notes[:0]
	if s.config.Reload != nil {
		s.reload()
	}
	var reply []byte
	if s.config.Reload != nil && isAuthorCommand(line) {
		reply = []byte(s.author(line))
	} else {
		reply = s.play(line)
	}
	if s.autosave != nil {
		s.keepProgress()
	}
	if len(s.notes) == 0 {
		return reply
	}
	return append(s.notes, reply...)
}

func (s *Session) play(line string) []byte {
	recording := s.script
	reply := s.Game.DoBytes(line)
	switch s.script {
	case nil:
	case recording:
		s.record(line, reply)
	default:
		s.beginScript()
	}
	s.fresh = false
	return reply
}
