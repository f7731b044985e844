package room

import "busbar/internal/work"

// MostEffort bounds one call of the rules. Past it the room ends, and its players are told why.
// It is over ten times what it takes to try every cut of a campus of 1,000 parts.
const MostEffort = 500_000_000

// Resources is what a room's rules may use of their server. Long work tells the Meter, and so can be paused or cancelled.
type Resources struct {
	*work.Meter
	Memory
}

// Memory is a room's part of its server's. Each size is of the whole room, in bytes.
type Memory interface {
	// Reserve comes before the room grows. Its error is a *wire.Refusal.
	Reserve(size int) error
	// Settle gives back what was not needed, or counts what has been taken whether or not it fits.
	Settle(size int)
}
