package sim

import (
	"errors"
	"iter"
	"math"
	"slices"

	"busbar/sim/usererr"
)

// Scheduled is an event that a level has in store. The effects of its kind say which fields it has.
type Scheduled struct {
	What Happening
	Tick int64
	// Ticks is how long it lasts. With none, it is for good.
	Ticks int64
	Scale Optional
	// Area is where a cut is made.
	Area Box
	// Part is the one that fails.
	Part ID
	// Kind, At, Demand and Uses describe what arrives. Its tile is kept free until then.
	Kind   Kind
	At     Tile
	Demand Optional
	Uses   Services
}

// ActiveOn reports whether a lasting event is in force on a tick.
func (s *Scheduled) ActiveOn(tick int64) bool { return s.Tick <= tick && tick < s.end() }

// end is the first tick on which a lasting event is over.
func (s *Scheduled) end() int64 {
	if s.Ticks == 0 {
		return math.MaxInt64
	}
	return s.Tick + s.Ticks
}

// Lasts reports whether the event has a duration, and is not over in an instant.
func (s *Scheduled) Lasts() bool { return s.What.Does(Lasting) }

// Needs is the systems that a level must have for the event.
func (s *Scheduled) Needs() (systems System) {
	if s.What.Does(Scaling) {
		systems |= LANSystem
	}
	if s.What.Does(HidesSun | StopsSource) {
		systems |= PowerSystem
	}
	if s.What.Does(BringsPart) {
		systems |= s.Kind.needs()
	}
	return systems
}

func (s *Scheduled) newcomer(id ID) Part {
	return Part{ID: id, Kind: s.Kind, At: s.At, Demand: s.Demand, Uses: s.Uses, Locked: true}
}

func (t *Terms) checkScheduled(s Scheduled) error {
	if s.What >= ScheduledCount {
		return errors.New("a level cannot schedule this kind of event")
	}
	own, err := t.checkEffects(s)
	switch {
	case err != nil:
		return err
	case !t.Has(s.Needs() & LANSystem):
		return usererr.Errorf("a %v event needs a level with the %q system", s.What, "lan")
	case !t.Has(s.Needs()):
		return usererr.Errorf("a %v event needs a level with the %q system", s.What, "power")
	case s != own:
		return usererr.Errorf("a %v event has a key that belongs to another kind of event", s.What)
	}
	return firstError(
		bound{"after", s.Tick, 0, MaxTicks, TicksPerHour}.check(), bound{"hours", s.Ticks, 0, MaxTicks, TicksPerHour}.check())
}

// checkEffects checks the fields that an event's effects read, and returns the event with no others.
func (t *Terms) checkEffects(s Scheduled) (own Scheduled, err error) {
	own = Scheduled{What: s.What, Tick: s.Tick}
	if s.Lasts() {
		own.Ticks = s.Ticks
	}
	if s.What.Does(Scaling) {
		if own.Scale = s.Scale; !s.Scale.Set {
			return own, usererr.Errorf(`a %v event needs a "scale"`, s.What)
		}
		err = bound{"scale", s.Scale.Or(0), 0, MaxScale, Whole}.check()
	}
	if s.What.Does(Failing) {
		own.Part = s.Part
	}
	if s.What.Does(CutsCables) {
		own.Area, err = s.Area, firstError(err, t.checkBox(s.Area))
	}
	if s.What.Does(BringsPart) {
		if own.Kind, own.At, own.Demand, own.Uses = s.Kind, s.At, s.Demand, s.Uses; inBoxes(t.Walls, s.At) {
			return own, usererr.Errorf("%v is in a wall", s.At)
		}
		err = firstError(err, s.newcomer(0).check(), t.checkBox(BoxOf(s.At, s.At)))
	}
	return own, err
}

func inBoxes(boxes []Box, at Tile) bool {
	return slices.ContainsFunc(boxes, func(box Box) bool { return box.Holds(at) })
}

// EventsThat yields the scheduled events that have any of some effects. The caller must not change them.
func (t *Terms) EventsThat(effects Effects) iter.Seq[*Scheduled] {
	return func(yield func(*Scheduled) bool) {
		for i := range t.Events {
			if event := &t.Events[i]; event.What.Does(effects) && !yield(event) {
				return
			}
		}
	}
}

// Scales is what demand and broadcast are multiplied by on a tick, events included.
func (t *Terms) Scales(tick int64) (demand, broadcast int64) {
	demand, broadcast = t.DemandScale.Or(Whole), t.BroadcastScale.Or(Whole)
	for event := range t.EventsThat(Scaling) {
		if !event.ActiveOn(tick) {
			continue
		}
		if event.What.Does(ScalesDemand) {
			demand = min(demand*event.Scale.Or(Whole)/Whole, MaxScale)
		}
		if event.What.Does(ScalesBroadcast) {
			broadcast = min(broadcast*event.Scale.Or(Whole)/Whole, MaxScale)
		}
	}
	return demand, broadcast
}

// InForce reports whether an event with any of some lasting effects is active on a tick.
func (t *Terms) InForce(effects Effects, tick int64) bool {
	for event := range t.EventsThat(effects) {
		if event.ActiveOn(tick) {
			return true
		}
	}
	return false
}

// unclaimedID is the first id from next on that no event with some effects names. A level keeps no record of a
// deleted part but the events that were aimed at it, and they must not pass to a newcomer.
func (t *Terms) unclaimedID(next int64, by Effects) int64 {
	var claimed []int64
	for event := range t.EventsThat(by) {
		if int64(event.Part) >= next {
			claimed = append(claimed, int64(event.Part))
		}
	}
	slices.Sort(claimed)
	for _, taken := range claimed {
		if taken == next {
			next++
		}
	}
	return next
}

// reserved reports whether something is yet to arrive on a tile.
func (t *Terms) reserved(at Tile, tick int64) bool {
	for event := range t.EventsThat(BringsPart) {
		if event.At == at && event.Tick >= tick {
			return true
		}
	}
	return false
}
