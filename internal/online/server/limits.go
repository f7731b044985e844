package server

import (
	"cmp"
	"time"
)

// Limits bounds a server. A zero takes its default.
// Of Rooms, LiveRooms, Uploads and Memory, one address may hold half of what the others leave.
type Limits struct {
	Connections, PerAddress int
	// Rooms counts those that are stored, and LiveRooms those in memory.
	Rooms, LiveRooms int
	// Keep is how long a room lasts with nobody in it, and Linger how long of that it stays in memory.
	Keep, Linger time.Duration
	// Uploads is the bytes that large frames, such as sites, may take up together while they are being received. The default is an eighth of Memory, up to 128 MiB.
	Uploads int
	// Memory is the bytes for rooms, connections and uploads together. The default is half of what the machine allows.
	Memory int
}

// DefaultLimits let a whole school in from one address.
var DefaultLimits = Limits{
	Connections: 20_000, PerAddress: 1000, Rooms: 10_000, LiveRooms: 500,
	Keep: 30 * 24 * time.Hour, Linger: 30 * time.Second,
}

// LeastMemory is the smallest Memory in which the largest setup can be received.
const LeastMemory = 128_000_000

// on fills in the defaults, and keeps within what a machine can do.
func (l Limits) on(m machine) Limits {
	d := DefaultLimits
	memory := cmp.Or(l.Memory, m.memory/2)
	l = Limits{
		cmp.Or(l.Connections, d.Connections), cmp.Or(l.PerAddress, d.PerAddress),
		cmp.Or(l.Rooms, d.Rooms), cmp.Or(l.LiveRooms, d.LiveRooms), cmp.Or(l.Keep, d.Keep), cmp.Or(l.Linger, d.Linger),
		cmp.Or(l.Uploads, min(128<<20, memory/8)), memory,
	}
	// A quarter of the files is left for requests, such as a newcomer's.
	sockets := min(m.files-m.files/4, memory/4/connectionBytes)
	if l.Connections = min(l.Connections, sockets); l.PerAddress == d.PerAddress {
		l.PerAddress = min(l.PerAddress, sockets/2)
	}
	return l
}

// Memory is in separate parts, so that players can come back to a server that has no room for more sites.
func (l Limits) backlogMemory() int { return l.Memory / 8 }

func (l Limits) roomMemory() int {
	return l.Memory - l.Connections*connectionBytes - l.backlogMemory() - l.Uploads
}
