// Package world is a game's object table and its changing state.
//
// A [World] is made by [Load] from YAML or by [New] from a [Table]. It never
// changes, and any number of games may share it. A [State] is all that does
// change in one game, dice included. It answers where things are
// ([State.Distance], [State.Scope]), moves them ([State.Move]), and can be
// wound back ([State.Rollback]) or written down ([State.Progress]).
//
// The package knows nothing of typed commands or of what verbs do; see
// adit/parser and adit/commands. It does no input or output.
package world
