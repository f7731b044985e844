package company

import (
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/online/live"
	"busbar/scenes/board"
	"busbar/sim"
)

// Drone is how a player looks to the others. Every place in this file is in tiles.
type Drone struct {
	At      geom.Vec
	Heading float64
	// Lift is the height of a hop, from 0 to 1.
	Lift    float64
	Message string
}

// Cursor is a player's pointer, and what is in their hand.
type Cursor struct {
	At      geom.Vec
	OnBoard bool
	// Wiring is whether a cable is being dragged out of From.
	Wiring bool
	From   sim.Tile
	Tool   board.Tool
}

// Flare points at something. It never changes, as each player flies it by its age.
type Flare struct{ To, From geom.Vec }

// Note is a sticky note, pinned by its top left corner.
type Note struct {
	At   geom.Vec
	Text string
}

// The kinds of live object on a site.
var (
	Drones  = live.Define[Drone]("drone", live.Fleeting)
	Cursors = live.Define[Cursor]("cursor", live.Fleeting)
	Flares  = live.Define[Flare]("flare", live.Fleeting)
	Notes   = live.Define[Note]("note", live.Lasting)
)

const (
	flareFlight, flareLife = 450 * time.Millisecond, 6 * time.Second
	// Texts are limited in characters, which at four bytes each still fit live.MaxText.
	longestMessage, longestNote = 80, 200
)
