// Package profile is what the game keeps for a player between visits: settings,
// stars, games in hand and endless runs.
//
// Storage may be full, damaged, or shared with another open copy of the game.
// None of that stops play or loses anything: it becomes a Notice.
package profile

import "busbar/internal/store"

// Profile is one player's saved things. Each of its methods goes to storage, so
// call them when a screen opens, and not on every frame. Notices and Unsaved are free.
type Profile struct {
	Settings Settings
	// saved is Settings as last read or written, to tell which the player has changed.
	saved Settings
	shelf
}

// Open reads a profile from a store.
func Open(from store.Store) *Profile {
	p := &Profile{shelf: shelf{store: from, unsaved: map[string]pending{}}}
	p.loadSettings()
	return p
}
