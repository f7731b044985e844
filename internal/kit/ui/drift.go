package ui

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
)

// Left alone, what moves for show goes on for so many seconds, and then takes so many to stop.
const lively, slowing = 4, 1

// idling is how long the player has left the game alone.
type idling struct {
	last    input.Snapshot
	seconds float64
}

// beginDrift runs before Awake and Calm are reset, since scenes set those after Begin.
func (f *Frame) beginDrift(in input.Snapshot) {
	if f.idling.seconds += f.Elapsed.Seconds(); f.Awake || in.Stirs(&f.idling.last) {
		f.idling.seconds = 0
	}
	f.idling.last, f.Awake = in, false
	if f.Drifted = f.Elapsed.Seconds() * geom.Clamp(1-(f.idling.seconds-lively)/slowing, 0, 1); f.Calm {
		f.Drifted = 0
	}
	f.Drift += f.Drifted
}

// Resting reports whether Drift stands still. What blinks should then stay lit.
func (f *Frame) Resting() bool { return f.Drifted == 0 }
