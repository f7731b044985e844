package main

import (
	"runtime"
	"strings"
	"sync/atomic"

	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/sim"
)

// saves is a real store that notes when a game has been written.
type saves struct {
	store.Store
	written atomic.Bool
}

// Write implements store.Store.
func (s *saves) Write(name string, text []byte) error {
	defer s.note(name)
	return s.Store.Write(name, text)
}

func (s *saves) note(name string) {
	if strings.HasPrefix(name, "game.") {
		s.written.Store(true)
	}
}

// newlyHold reports whether a game has been written since the last call, and has a part on a tile.
func (s *saves) newlyHold(tile sim.Tile) bool {
	if !s.written.Swap(false) {
		return false
	}
	defer runtime.GC() // or the game's frames would pay for this garbage
	for _, game := range profile.Open(s.Store).Games(profile.Custom) {
		if world, err := sim.Restore(game.Save.Board); err == nil {
			_, held := world.PartAt(tile)
			return held
		}
	}
	return false
}
