package understudy

import (
	"slices"
	"time"

	"busbar/internal/kit/ui"
	"busbar/internal/work"
	"busbar/sim"
)

// change is one thing to do to the real world.
type change struct {
	do func(*work.Meter)
	// batch is its moves, if it has any.
	batch sim.Batch
	// rewinds means that another rewind straight after it makes it needless.
	rewinds bool
	// hasty means that it does not wait for the copy. If that is not ready to stand in, it is made at once.
	hasty bool
}

// changes is those that have been asked for, and the job that makes them in order.
type changes struct {
	real  func() *sim.World
	queue []change
	job   *work.Job[struct{}]
	// running is whether the job is in a slice, and midway whether it is in a change.
	running, midway bool
	// fetching is whether the job is waiting for the copy, and hurried whether it may wait for nothing.
	fetching, hurried bool
}

func (c *changes) needsCopy() bool { return c.fetching || c.midway }

func (c *changes) add(next change) {
	if last := len(c.queue) - 1; next.rewinds && last > 0 && c.queue[last].rewinds { // the first may have begun
		c.queue = c.queue[:last]
	}
	c.queue = append(c.queue, next)
}

// StandsIn reports whether the real world is in the middle of a change, so that the copy has to be shown.
func (u *Understudy) StandsIn() bool { return u.changes.midway && !u.changes.running }

// Busy reports whether any change has yet to be made.
func (u *Understudy) Busy() bool { return len(u.changes.queue) > 0 }

// Late reports whether a change has outlasted the frame in which it was asked for.
func (u *Understudy) Late() bool { return u.changes.job != nil }

// Pending returns the batches that have yet to be made, the oldest first.
func (u *Understudy) Pending() (batches []sim.Batch) {
	for _, c := range u.changes.queue {
		if c.batch != nil {
			batches = append(batches, c.batch)
		}
	}
	return batches
}

// Share is how far the change in hand has come, if it can tell.
func (u *Understudy) Share() (share float64, known bool) {
	if u.changes.job == nil {
		return 0, false
	}
	return u.changes.job.Share()
}

// EndFrame has the changes that wait made once the frame has been drawn, in the time that it has to spare.
func (u *Understudy) EndFrame(f *ui.Frame) {
	if u.Busy() && u.changes.job == nil {
		f.Work.AddUrgent(u.begin())
	}
}

// Finish makes all the changes that wait, however long that takes.
func (u *Understudy) Finish() {
	c := &u.changes
	if !u.Busy() || c.running {
		return
	}
	if c.hurried = true; c.job == nil {
		u.begin()
	}
	task{u, work.Watched(c.job)}.Run(work.Forever)
	c.hurried = false
}

func (u *Understudy) begin() task {
	c := &u.changes
	c.job = work.New(func(meter *work.Meter) (struct{}, error) {
		for ; len(c.queue) > 0; c.queue = slices.Delete(c.queue, 0, 1) {
			u.perform(meter, c.queue[0])
		}
		c.job = nil
		return struct{}{}, nil
	})
	return task{u, work.Watched(c.job)}
}

// perform makes a change, and lets it outlast the frame if the copy can stand in.
func (u *Understudy) perform(meter *work.Meter, next change) {
	c := &u.changes
	world := c.real()
	if !next.hasty && u.world != nil {
		u.fetch(meter, world)
	}
	if u.isFit() && u.at.edition == editionOf(world) {
		world.SetMeter(meter)
	}
	c.midway = true
	next.do(meter)
	if world.Evaluate(); !next.hasty && world.Meter() != nil {
		world.Freeze() // now, in slices, or the next question would copy all that has changed in the middle of a frame
	}
	world.SetMeter(nil)
	c.midway = false
}

// fetch brings the copy level with the real world.
func (u *Understudy) fetch(meter *work.Meter, world *sim.World) {
	c := &u.changes
	c.fetching = true
	u.recall()
	if meter.Await(func() bool { return u.isFree() || c.hurried }); !c.hurried {
		u.lend(meter, cueOf(world), func(*sim.World) {})
	}
	c.fetching = false
}

// task is the job of the changes, as an agenda runs it.
type task struct {
	u *Understudy
	work.Task
}

func (t task) Run(slice time.Duration) (ended bool) {
	t.u.changes.running = true
	ended = t.Task.Run(slice)
	if t.u.changes.running = false; t.u.StandsIn() {
		t.u.recall()
		t.u.world.SetMeter(nil)
	}
	return ended
}
