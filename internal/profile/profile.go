// Package profile is what the game keeps for a player between visits: settings,
// stars, games in hand and endless runs.
//
// Whatever is deleted, or replaced by anything but the player's own next move, goes to the bin.
// Storage may be full, damaged, or shared with another open copy of the game.
// None of that stops play or loses anything: it becomes a Notice.
package profile

import (
	"time"

	"busbar/internal/store"
)

// Profile is one player's saved things. Each of its methods goes to storage, so call them when
// a screen opens, and not on every frame. Notices, NewlyBinned, Saving and Unsaved are free.
type Profile struct {
	Settings Settings
	// Now dates what goes to the bin.
	Now func() time.Time

	// saved is Settings as last read or written, to tell which the player has changed.
	saved       Settings
	newlyBinned []Item
	shelf
}

// Open reads a profile from a store.
func Open(from store.Store) *Profile {
	p := &Profile{Now: time.Now, shelf: shelf{store: from, unsaved: map[string]pending{}, sound: map[string]soundText{}}}
	p.loadSettings()
	return p
}
