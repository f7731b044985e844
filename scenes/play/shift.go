package play

import (
	"time"

	"busbar/internal/site/history"
	"busbar/internal/site/shift"
	"busbar/scenes/board"
	"busbar/sim"
)

// Shift is a site on which time runs. Its methods are those of [shift.Shift].
type Shift interface {
	board.Site
	Gestures() int64
	Events() []sim.Event
	Origin() history.Place
	End() history.Place
	MovesAhead() int

	Begin()
	Pace() shift.Pace
	SetPace(shift.Pace)
	Run(elapsed time.Duration, each func([]sim.Event) bool)
	RewindTo(tick int64)
}

// flow is how fast packets move: a drift in planning, and still when paused.
func (s *Scene) flow() float64 {
	switch pace := s.Shift.Pace(); {
	case s.world().Phase() == sim.Planning:
		return 0.4
	case pace.Running:
		return [len(shift.Speeds)]float64{1, 1.8, 3}[pace.Speed]
	default:
		return 0
	}
}
