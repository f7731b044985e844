package guest

import (
	"errors"
	"time"

	"busbar/internal/online/coop"
	"busbar/internal/online/wire"
	"busbar/internal/site/history"
	"busbar/internal/site/shift"
	"busbar/internal/work"
	"busbar/sim"
)

var errDrifted = errors.New("the world differs from the server's")

// replica is the copy of the world.
type replica struct {
	world   *sim.World
	editing bool
	rights  sim.Rights
	// following is whether the log's next message applies to world.
	following bool

	progress             coop.Progress
	epoch, seen          int64
	origin, end, reached int64
	events               []sim.Event
	laid                 []sim.Ends
	pace                 shift.Pace
	clock                shift.Clock
	// check is a hash to compare once the world has run to its tick.
	check coop.Reached
	// checking is that comparison, while it is under way.
	checking *work.Job[bool]
	agenda   *work.Agenda
	each     func([]sim.Event) bool
	// last is the latest gesture since the snapshot, and lastBy is its player.
	last   sim.Batch
	lastBy int
	// overruled is what the host has undone or redone for players, since it was last asked for.
	overruled []coop.Moved
}

// World returns the copy to look at. A snapshot replaces it, so do not keep it.
func (r *replica) World() *sim.World { return r.world }

// Editing reports whether the room is an editor.
func (r *replica) Editing() bool { return r.editing }

// Progress is how far the room has come from its first site.
func (r *replica) Progress() coop.Progress { return r.progress }

// Epoch goes up at each rewind, and each round.
func (r *replica) Epoch() int64 { return r.epoch }

// Gestures counts the gestures of all players.
func (r *replica) Gestures() int64 { return r.seen }

// LastGesture is the latest of them. Just after a snapshot its batch is empty.
func (r *replica) LastGesture() (player int, batch sim.Batch) { return r.lastBy, r.last }

// Overruled returns, once, the gestures that the host has undone or redone for players, without their moves.
func (r *replica) Overruled() []coop.Moved {
	overruled := r.overruled
	r.overruled = nil
	return overruled
}

// Events returns what has happened up to End.
func (r *replica) Events() []sim.Event { return r.events }

// Past is the Events before the present tick.
func (r *replica) Past() []sim.Event { return history.Before(r.events, r.world.Tick()) }

// Laid is the cables that have been laid or mended since the last snapshot, the latest last.
func (r *replica) Laid() []sim.Ends { return r.laid }

// Origin is as far back as the host can rewind.
func (r *replica) Origin() history.Place { return history.Place{Tick: r.origin} }

// End is the furthest that the shift has run.
func (r *replica) End() history.Place { return history.Place{Tick: r.end} }

// MovesAhead is none, since running on after a rewind starts afresh.
func (r *replica) MovesAhead() int { return 0 }

// Pace returns how the shift is running.
func (r *replica) Pace() shift.Pace { return r.pace }

// arrival is a snapshot of the room, with its world built.
type arrival struct {
	state coop.State
	world *sim.World
}

func build(message wire.Message, meter *work.Meter) (site arrival, err error) {
	if site.state, err = wire.Read[coop.State](message); err != nil {
		return site, err
	}
	if site.world, err = sim.RestoreMetered(site.state.Board, meter); err == nil {
		site.world.Evaluate()
		site.world.Freeze() // the first copy is the slow one
	}
	return site, err
}

func (r *replica) restore(site arrival) error {
	state, world := site.state, site.world
	*r = replica{
		world: world, editing: state.Editing, rights: state.Rights(), following: true, epoch: state.Epoch, seen: state.Gestures,
		progress: state.Progress, origin: state.Origin, end: state.End, reached: world.Tick(), events: state.Events, each: r.each, agenda: r.agenda,
	}
	return r.reach(coop.Reached{Tick: world.Tick(), Pace: state.Pace})
}

func (r *replica) follow(moved coop.Moved) error {
	if !r.following {
		return nil
	}
	batch, err := sim.RestoreBatch(moved.Moves)
	if err = errors.Join(err, r.runTo(moved.Tick)); err != nil {
		return err
	}
	r.cutFuture()
	r.seen, r.last, r.lastBy = r.seen+1, batch, moved.Player
	if moved.By != 0 {
		r.overruled = append(r.overruled, coop.Moved{Player: moved.Player, Action: moved.Action, By: moved.By})
	}
	inverse, err := r.world.Apply(batch, r.rights)
	r.laid = history.RememberLaid(r.laid, inverse)
	return err
}

func (r *replica) reach(reached coop.Reached) error {
	if !r.following {
		return nil
	}
	if reached.Pace.Speed < 0 || reached.Pace.Speed >= len(shift.Speeds) {
		return errDrifted
	}
	var err error
	if r.reached, r.pace = reached.Tick, reached.Pace; reached.Hash != "" {
		err, r.check = r.runTo(r.check.Tick), reached
	}
	return err
}

// keepPace spreads the ticks over the frames between two messages, and never falls more than a few messages behind.
func (r *replica) keepPace(elapsed time.Duration) error {
	const slack = 100 * time.Millisecond
	next := max(r.world.Tick()+r.clock.TicksDue(r.pace, elapsed), r.reached-r.pace.TicksIn(slack))
	return r.runTo(min(next, r.reached))
}

func (r *replica) runTo(tick int64) error {
	for {
		if check := r.check; check.Hash != "" && check.Tick == r.world.Tick() {
			r.check = coop.Reached{}
			r.compare(check.Hash)
		}
		if r.checking != nil && r.checking.Ended() {
			same, _ := work.Must(r.checking)
			if r.checking = nil; !same {
				return errDrifted
			}
		}
		if r.world.Tick() >= tick {
			return nil
		}
		if r.world.Phase() != sim.Running {
			return errDrifted
		}
		r.cutFuture()
		events := r.world.Step()
		if r.events, r.end = history.Remember(r.events, events), r.world.Tick(); r.each != nil {
			r.each(events)
		}
	}
}

// compare lets a hash pass if the last is still being checked. A world that differs would differ from the next too.
func (r *replica) compare(hash string) {
	if r.checking == nil {
		frozen := r.world.Freeze()
		r.checking = work.Start(r.agenda, func(meter *work.Meter) (bool, error) { return frozen.Hash(meter) == hash, nil })
	}
}

func (r *replica) cutFuture() {
	if r.end > r.world.Tick() {
		r.events, r.end = r.Past(), r.world.Tick()
	}
}
