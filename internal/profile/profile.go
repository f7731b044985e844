// Package profile is what the game keeps for a player between visits: settings,
// stars and games in hand.
//
// Storage may be full, damaged, or shared with another open copy of the game.
// None of that stops play or loses anything: it becomes a Notice.
package profile

import (
	"fmt"

	"busbar/internal/store"
)

// Settings is the player's choices.
type Settings struct {
	// InterfaceSize is in per cent.
	InterfaceSize int `json:"interface_size"`
	// AllFigures puts a figure on every cable.
	AllFigures bool `json:"all_figures"`
}

// Profile is one player's saved things.
type Profile struct {
	Settings Settings
	shelf
}

const settingsName = "settings"

// Open reads a profile from a store.
func Open(from store.Store) *Profile {
	p := &Profile{shelf: shelf{store: from, unsaved: store.Memory{}}}
	p.loadSettings()
	return p
}

func (p *Profile) loadSettings() {
	const smallest, usual, largest = 50, 100, 200
	p.Settings = Settings{InterfaceSize: usual}
	read(&p.shelf, settingsName, &p.Settings)
	p.Settings.InterfaceSize = min(max(p.Settings.InterfaceSize, smallest), largest)
}

// SaveSettings stores Settings as they are now.
func (p *Profile) SaveSettings() { write(&p.shelf, settingsName, p.Settings) }

// award is a win. Each count of stars has a record of its own, so that two
// copies of the game only ever add to each other's progress.
type award struct {
	Spent int64 `json:"spent"`
}

func awardName(level string, stars int) string { return fmt.Sprintf("stars.%s.%d", level, stars) }

// Stars is the most that the player has earned on a level.
func (p *Profile) Stars(level string) int {
	for stars := 3; stars > 0; stars-- {
		if read(&p.shelf, awardName(level, stars), &award{}) {
			return stars
		}
	}
	return 0
}

// Award notes a win.
func (p *Profile) Award(level string, stars int, spent int64) {
	if stars > p.Stars(level) {
		write(&p.shelf, awardName(level, stars), award{spent})
	}
}
