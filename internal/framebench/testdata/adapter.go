package main

import (
	"busbar/internal/app"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
)

type layout = board.Layout

func opens(kind sim.Kind) bool { return kind.String() == "breaker" }

// Save implements window.App.
func (*player) Save() {}

func (*player) attach(*app.App) {}

// The release does all its work within the frame.
func (*player) idle() bool { return true }

func (s *saves) asStore() store.Store { return s }

func (*player) settled() bool { return true }
