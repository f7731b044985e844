package sim

import (
	"errors"
	"fmt"
	"slices"
)

// Scheduled is an event that a level has in store.
type Scheduled struct {
	// What is RushHour, Storm, Nightfall, CableCut, SourceFails or Arrival.
	What Happening
	Tick int64
	// Ticks is how long a rush hour, storm, night or failure lasts. With none, it is for good.
	Ticks int64
	// Scale is what a rush hour does to demand, or a storm to broadcast.
	Scale Optional
	// Area is where a cut is made: it takes down every cable that crosses it.
	Area Box
	// Part is the source that fails.
	Part ID
	// Kind, At and Demand describe what arrives. Its tile is kept free until then.
	Kind   Kind
	At     Tile
	Demand Optional
}

// ActiveOn reports whether a lasting event is in force on a tick.
func (s *Scheduled) ActiveOn(tick int64) bool {
	return s.Tick <= tick && (s.Ticks == 0 || tick < s.Tick+s.Ticks)
}

// Lasts reports whether the event has a duration, and is not over in an instant.
func (s *Scheduled) Lasts() bool { return s.What != CableCut && s.What != Arrival }

func (s *Scheduled) newcomer(id ID) Part {
	return Part{ID: id, Kind: s.Kind, At: s.At, Demand: s.Demand, Locked: true}
}

func (t *Terms) checkScheduled(s Scheduled) error {
	needs := func(system bool, name string) error {
		if !system {
			return fmt.Errorf("a %v event needs a level with the %q system", s.What, name)
		}
		return nil
	}
	bare := Scheduled{What: s.What, Tick: s.Tick}
	var err error
	switch s.What {
	case RushHour, Storm:
		bare.Ticks, bare.Scale = s.Ticks, s.Scale
		err = firstError(needs(t.LAN, "lan"), bound{"scale", s.Scale.Or(0), 0, MaxScale, Whole}.check())
		if !s.Scale.Set {
			err = fmt.Errorf(`a %v event needs a "scale"`, s.What)
		}
	case Nightfall:
		bare.Ticks, err = s.Ticks, needs(t.Power, "power")
	case SourceFails:
		bare.Ticks, bare.Part, err = s.Ticks, s.Part, needs(t.Power, "power")
	case CableCut:
		bare.Area, err = s.Area, firstError(needs(t.LAN, "lan"), t.checkBox(s.Area))
	case Arrival:
		bare.Kind, bare.At, bare.Demand = s.Kind, s.At, s.Demand
		err = firstError(s.newcomer(0).check(), t.checkBox(BoxOf(s.At, s.At)))
		if err == nil {
			err = needs(t.Power || s.Kind.IsLAN(), "power")
		}
		if inBoxes(t.Walls, s.At) {
			err = fmt.Errorf("%v is in a wall", s.At)
		}
	default:
		return errors.New("a level cannot schedule this kind of event")
	}
	if err == nil && s != bare {
		err = fmt.Errorf("a %v event has a key that belongs to another kind of event", s.What)
	}
	return firstError(err,
		bound{"after", s.Tick, 0, MaxTicks, TicksPerHour}.check(), bound{"hours", s.Ticks, 0, MaxTicks, TicksPerHour}.check())
}

func inBoxes(boxes []Box, at Tile) bool {
	return slices.ContainsFunc(boxes, func(box Box) bool { return box.Holds(at) })
}

// Scales is what demand and broadcast are multiplied by on a tick, events included.
func (t *Terms) Scales(tick int64) (demand, broadcast int64) {
	demand, broadcast = t.DemandScale.Or(Whole), t.BroadcastScale.Or(Whole)
	for i := range t.Events {
		switch event := &t.Events[i]; {
		case !event.ActiveOn(tick):
		case event.What == RushHour:
			demand = min(demand*event.Scale.Or(Whole)/Whole, MaxScale)
		case event.What == Storm:
			broadcast = min(broadcast*event.Scale.Or(Whole)/Whole, MaxScale)
		}
	}
	return demand, broadcast
}

// InForce reports whether a kind of lasting event is active on a tick.
func (t *Terms) InForce(what Happening, tick int64) bool {
	for i := range t.Events {
		if t.Events[i].What == what && t.Events[i].ActiveOn(tick) {
			return true
		}
	}
	return false
}

// failing reports whether an event has a generator or panel out of action. It is then rated at nothing.
func (w *World) failing(part Part) bool {
	if specs[part.Kind].Output == 0 {
		return false
	}
	for i := range w.terms.Events {
		if event := &w.terms.Events[i]; event.What == SourceFails && event.Part == part.ID && event.ActiveOn(w.tick) {
			return true
		}
	}
	return false
}

// unclaimedID is the next id that no event names. A level keeps no record of a deleted
// part but the events that were aimed at it, and they must not pass to a newcomer.
func (w *World) unclaimedID() int64 {
	var claimed []int64
	for i := range w.terms.Events {
		if event := &w.terms.Events[i]; event.What == SourceFails && int64(event.Part) >= w.nextID {
			claimed = append(claimed, int64(event.Part))
		}
	}
	slices.Sort(claimed)
	id := w.nextID
	for _, taken := range claimed {
		if taken == id {
			id++
		}
	}
	return id
}

// followFailures tells the grid of sources that have failed or come back.
func (w *World) followFailures() {
	for i := range w.terms.Events {
		if event := &w.terms.Events[i]; event.What == SourceFails {
			if slot, ok := w.slotByID[event.Part]; ok && w.parts[slot].failed != w.failing(w.parts[slot].Part) {
				w.replacePart(slot, w.partIn(slot))
			}
		}
	}
}

// reserved reports whether something is yet to arrive on a tile.
func (w *World) reserved(at Tile) bool {
	for i := range w.terms.Events {
		if event := &w.terms.Events[i]; event.What == Arrival && event.At == at && event.Tick >= w.tick {
			return true
		}
	}
	return false
}

// fireEvents starts what is due on this tick. It runs after the tick's moves.
func (w *World) fireEvents() {
	for i := range w.terms.Events {
		due := &w.terms.Events[i]
		if due.Tick != w.tick {
			continue
		}
		event := Event{Tick: w.tick, What: due.What, Part: NoID, Share: due.Scale.Or(0)}
		switch due.What {
		case CableCut:
			w.cut(due.Area)
			continue
		case SourceFails:
			if part, ok := w.Part(due.Part); !ok || !w.failing(part) {
				continue
			}
			event.Part = due.Part
		case Arrival:
			id := w.nextID
			if specs[due.Kind].Output > 0 { // nothing else can fail
				id = w.unclaimedID()
			}
			if id > MaxID {
				continue
			}
			event.Part = ID(id)
			// The level's own parts may stand on the tile, in which case nothing comes.
			if w.loadPart(partState{Part: due.newcomer(event.Part), boot: BootTicks}) != nil {
				continue
			}
			w.revision++
		default:
		}
		w.events = append(w.events, event)
	}
}

func (w *World) cut(area Box) {
	cables := w.CablesNear(nil, area)
	w.spend(len(cables))
	slices.SortFunc(cables, func(a, b Cable) int { return a.Ends.compare(b.Ends) })
	for _, cable := range cables {
		if cable.Down || !area.Blocks(w.Span(cable.Ends)) {
			continue
		}
		slot, _ := w.cableSlot(cable.Ends)
		state := w.cableIn(slot)
		state.Down, state.loss, state.wait = true, 0, 0
		w.replaceCable(slot, state)
		w.revision++
		w.events = append(w.events, Event{Tick: w.tick, What: CableDown, Ends: cable.Ends, Part: NoID, Cut: true})
	}
}

func (w *World) devicesToCome() (count int64) {
	for i := range w.terms.Events {
		if event := &w.terms.Events[i]; event.What == Arrival && event.Kind.IsDevice() && event.Tick >= w.tick {
			count++
		}
	}
	return count
}
