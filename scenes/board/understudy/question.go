package understudy

import (
	"busbar/internal/kit/ui"
	"busbar/internal/work"
	"busbar/sim"
)

// Question is something that a screen wants to know of a site, and that may take frames to find out.
// Its answer is never that of another board, or of another key.
type Question[K comparable, T any] struct {
	work.Figure[asking[K], T]
	// tick and since are those of when it was last put to the copy, and askedAt is when it was last wanted.
	tick           int64
	since, askedAt float64
}

type asking[K comparable] struct {
	edition
	key K
}

// Asker is who asks in one frame, and about which world.
type Asker struct {
	Frame      *ui.Frame
	Understudy *Understudy
	World      *sim.World
}

// Ask returns the answer, if it is known yet. The key holds all that it depends on, besides the board.
// As the shift runs it is found out again every so many seconds. find is given a copy of the world, which
// it must leave as it was. It may run on later frames, so it must not read anything else that changes.
func (q *Question[K, T]) Ask(by Asker, key K, every float64, find func(*sim.World) T) (answer T, known bool) {
	u := by.Understudy
	if u.StandsIn() {
		q.Forget()
		return answer, false
	}
	switch now := by.Frame.Now; {
	case by.World.Tick() == q.tick:
	case now-q.askedAt > 1.5*by.Frame.Elapsed.Seconds(): // it has been out of sight, and has not kept up
		q.Forget()
	case now-q.since >= every:
		q.Renew()
	}
	q.askedAt = by.Frame.Now
	return q.Get(by.Frame.Work, asking[K]{editionOf(by.World), key}, func() func(*work.Meter) T {
		q.tick, q.since = by.World.Tick(), by.Frame.Now
		at := cueOf(by.World)
		return func(meter *work.Meter) (answer T) {
			meter.Await(func() bool { return u.isFree() && !u.changes.needsCopy() })
			u.lend(meter, at, func(world *sim.World) { answer = find(world) })
			return answer
		}
	})
}
