package play

import (
	"time"

	"busbar/sim"
)

var speeds = [...]int64{1, 4, 16}

// clock turns the time between frames into ticks, so that the shift runs at
// the same pace whatever the frame rate.
type clock struct {
	running bool
	speed   int // an index into speeds
	// owed is the part of a tick left over, in billionths.
	owed int64
}

func (c *clock) ticksDue(elapsed time.Duration) int64 {
	if !c.running {
		return 0
	}
	c.owed += elapsed.Nanoseconds() * sim.TicksPerSecond * speeds[c.speed]
	ticks := c.owed / int64(time.Second)
	c.owed %= int64(time.Second)
	return ticks
}

// flow is how fast packets move: a drift in planning, and still when paused.
func (c *clock) flow(phase sim.Phase) float64 {
	switch {
	case phase == sim.Planning:
		return 0.4
	case c.running:
		return [len(speeds)]float64{1, 1.8, 3}[c.speed]
	default:
		return 0
	}
}
