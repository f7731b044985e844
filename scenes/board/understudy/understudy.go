// Package understudy keeps slow work on a site out of the frame, with a second copy of its world.
//
// The copy has two jobs. A [Question], such as a preview, is put to it in slices, while the real world is drawn and
// runs on. And when a move or a tick of the real world outlasts a frame, the copy is drawn in its place. See [Shift].
package understudy

import (
	"busbar/internal/work"
	"busbar/sim"
)

// Understudy is the second copy of one site. The zero Understudy makes it when it is first needed.
type Understudy struct {
	world *sim.World
	// at is how the copy stands, between questions.
	at cue
	// borrower is the job that has the copy, if any.
	borrower *work.Meter
	changes  changes
}

// edition names one state of a board.
type edition struct {
	world    *sim.World
	revision int64
}

func editionOf(world *sim.World) edition { return edition{world, world.Revision()} }

// cue is a moment of the real world, for the copy to go to.
type cue struct {
	edition
	tick   int64
	frozen *sim.Frozen
}

func cueOf(world *sim.World) cue { return cue{editionOf(world), world.Tick(), world.Freeze()} }

func (u *Understudy) isFree() bool { return u.borrower == nil }

// isFit reports whether the copy can be read, or left as it is.
func (u *Understudy) isFit() bool { return u.world != nil && u.world.Settled() }

// lend brings the copy, which must be free, to a cue and lets a job use it. If that is abandoned, it leaves the copy fit.
func (u *Understudy) lend(meter *work.Meter, to cue, use func(*sim.World)) {
	u.borrower = meter
	defer func() {
		if u.borrower = nil; u.world != nil {
			u.world.SetMeter(nil)
		}
	}()
	meter.Guard(u.isFit, func() {
		if u.world == nil {
			u.world, u.at = to.frozen.Thaw(meter), to
		}
		if u.world.SetMeter(meter); u.at.edition != to.edition || u.at.tick != to.tick {
			u.world.Follow(u.at.frozen, to.frozen)
			u.at = to
		}
		u.world.Evaluate()
		use(u.world)
		u.world.Evaluate()
	})
}

// recall has the borrower give the copy back as soon as it can.
func (u *Understudy) recall() {
	if u.borrower != nil {
		u.borrower.Abandon()
	}
}
