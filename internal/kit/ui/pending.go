package ui

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
)

// Patience is the seconds for which slow work goes on before its progress is shown.
const Patience = 0.25

// Progress is how far some work has come, if it can tell. A job and a figure each have one.
type Progress interface {
	Share() (share float64, known bool)
}

// Overdue reports whether it has been called with an id on every frame for longer than Patience.
func (f *Frame) Overdue(id string) bool { return f.Now-*f.remember(id, "waiting", f.Now) > Patience }

// ProgressBar fills from the left, or slides a block along for work that cannot tell how far it is.
func (f *Frame) ProgressBar(r geom.Rect, progress Progress) {
	const block = 0.3
	share, known := progress.Share()
	if f.Meter(r, share, look.Sky); !known {
		along := (1 - math.Cos(f.Now*3)) / 2
		if f.Calm {
			along = 0.5
		}
		f.Fill(geom.R(r.X+r.W*(1-block)*along, r.Y, r.W*block, r.H), r.H/2, look.Sky)
	}
}

// Pending stands where a figure will be that is still being worked out.
func (c *Column) Pending(id string, progress Progress) {
	c.Bullet(look.Pending, look.Muted, c.Say("work.pending"), Note)
	if c.Overdue(id) {
		c.ProgressBar(c.Take(4), progress)
		c.Space(Gap)
	}
}
