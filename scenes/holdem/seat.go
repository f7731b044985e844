// Package holdem is the screens of the card room: its home, the setup form, the lobby,
// the table and the player's past hands. The rules are in sim/holdem and sim/tourney.
package holdem

import (
	"time"

	"busbar/internal/profile"
	"busbar/sim/tourney"
)

// Seat is one person's place at a tournament, offline or online.
type Seat interface {
	// Run is called once a frame.
	Run(elapsed time.Duration)
	// View has a clock that runs on between updates. It must not be changed.
	View() tourney.View
	Config() tourney.Config
	// Do needs a Kind, and for an Act the Hand, Turn and Action.
	Do(tourney.Command)
	// Watch chooses a table for someone who is not in play. 0 is the default one.
	Watch(tourney.TableID)
	// Standings may come a few frames after they are first asked for.
	Standings(skip, count int) []tourney.Standing
	// Hands and Refusals return what has come since they were last called.
	Hands() []tourney.HandRecord
	Refusals() []error
	// Organises reports whether the player may start the tournament early.
	Organises() bool
}

// Solo is a Seat with nobody else waiting on its clock, which can therefore be stopped or hurried.
type Solo interface {
	Seat
	Skip()
	SkipToEnd()
	Skipping() bool
}

// Desk is what the screens need of the rest of the game.
type Desk struct {
	*profile.Profile
	Now func() time.Time
	// SaveFile and OpenFile let the player keep a file, and pick one.
	SaveFile func(name string, data []byte)
	OpenFile func(extension string, use func(name string, data []byte) error)
}
