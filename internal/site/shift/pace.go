package shift

import (
	"time"

	"busbar/sim"
)

// Speeds is how many times as fast as usual a shift can run.
var Speeds = [...]int64{1, 4, 16}

// Pace is whether a shift runs, and how fast.
type Pace struct {
	Running bool `json:"running"`
	// Speed is an index into Speeds.
	Speed int `json:"speed"`
}

// TicksIn returns the whole ticks that pass in a time.
func (p Pace) TicksIn(span time.Duration) int64 { return new(Clock).TicksDue(p, span) }

// Clock turns the time between frames into ticks, so that a shift keeps its pace whatever the frame rate.
type Clock struct {
	// owed is the part of a tick left over, in billionths.
	owed int64
}

// TicksDue moves the clock on.
func (c *Clock) TicksDue(pace Pace, elapsed time.Duration) int64 {
	if !pace.Running {
		return 0
	}
	c.owed += elapsed.Nanoseconds() * sim.TicksPerSecond * Speeds[pace.Speed]
	ticks := c.owed / int64(time.Second)
	c.owed %= int64(time.Second)
	return ticks
}
