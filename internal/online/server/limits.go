package server

import (
	"cmp"
	"time"
)

// Limits bounds a server. A zero takes its default.
// Of Rooms, LiveRooms and Uploads, one address may hold half of what the others leave.
type Limits struct {
	Connections, PerAddress int
	// Rooms counts those that are stored, and LiveRooms those in memory.
	Rooms, LiveRooms int
	// Keep is how long a room lasts with nobody in it, and Linger how long of that it stays in memory.
	Keep, Linger time.Duration
	// Uploads is the bytes that large frames, such as sites, may take up together while they are being received.
	Uploads int
}

// DefaultLimits let a whole school in from one address.
var DefaultLimits = Limits{
	Connections: 20_000, PerAddress: 1000, Rooms: 10_000, LiveRooms: 500,
	Keep: 30 * 24 * time.Hour, Linger: 30 * time.Second, Uploads: 128 << 20,
}

func (l Limits) orDefaults() Limits {
	d := DefaultLimits
	return Limits{
		cmp.Or(l.Connections, d.Connections), cmp.Or(l.PerAddress, d.PerAddress),
		cmp.Or(l.Rooms, d.Rooms), cmp.Or(l.LiveRooms, d.LiveRooms), cmp.Or(l.Keep, d.Keep), cmp.Or(l.Linger, d.Linger),
		cmp.Or(l.Uploads, d.Uploads),
	}
}
