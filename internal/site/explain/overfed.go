package explain

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// This file says why a feeder is, or was, overloaded. Flows cannot be followed as routes can,
// so each suspect is undone on a preview of the board, and is blamed only if that relieves the feeder.

// mostSuspects bounds the previews of each sort, since each solves the island.
const mostSuspects = 8

// overfeed is an overload of a feeder on some tick. transit is the busbar whose grid set the stress, or NoID.
type overfeed struct {
	ends         sim.Ends
	transit      sim.ID
	stress, tick int64
}

// suspect is something that has happened to the grid, and the editor's moves that would undo it.
type suspect struct {
	target plan.Target
	undo   sim.Batch
}

// finding is what has been found to blame for an overload. It is worded once the board is as it was.
type finding struct {
	lost plan.Target
	// line is a feeder without which nothing would be overloaded.
	line           sim.Ends
	hasLine        bool
	flow, charging int64 // watts
	receiver       sim.ID
	stillThere     bool
}

func (t *tracer) feeder(feeder sim.CableStatus, with i18n.With) {
	here := plan.Cable(feeder.Ends)
	switch {
	case feeder.Down:
		t.dropped(feeder.Ends, with)
	case feeder.WorkLeft > 0:
		t.add("cable-work", with, here, NoFault)
	case !feeder.Working:
		t.add("feeder-dead", with, here, NoFault)
		t.deadEnd(feeder.Ends)
	case feeder.Bypassed:
		t.add("feeder-bypassed", with, here, NoFault)
	case feeder.Stress > sim.Whole:
		t.overfed(overfeed{feeder.Ends, feeder.FullestBus, feeder.Stress, t.world.Tick()})
	}
}

// feederEvent is [Event] for a feeder that has been cut, has tripped or has begun to wear.
func feederEvent(words *i18n.Words, world *sim.World, event sim.Event, with i18n.With) string {
	key := "event.feeder-" + event.What.String()
	switch grid, byTransit := world.GridOf(event.Part); {
	case event.Cut:
		key = "event.feeder-cut"
	case byTransit:
		key, with["Grid"] = key+"-transit", GridName(words, world, grid.ID)
	}
	return words.Phrase(key, with)
}

// deadEnd blames a busbar that is out of action, or else the lack of supply.
func (t *tracer) deadEnd(ends sim.Ends) {
	for _, id := range ends {
		if t.world.PartStatus(id).Condition != sim.Fine {
			t.trace(plan.Part(id))
			return
		}
	}
	busbar, _ := t.world.Part(ends[0])
	grid, _ := t.world.GridOf(busbar.ID)
	t.shortage(busbar, grid)
}

func (t *tracer) overfed(o overfeed) {
	here, with := plan.Cable(o.ends), i18n.With{"Share": i18n.Percent(o.stress)}
	if grid, ok := t.world.GridOf(o.transit); ok {
		with["Grid"] = GridName(t.words, t.world, grid.ID)
		t.add("full-transit", with, here, Strained)
	} else {
		t.add("full-cable", with, here, Strained)
	}
	found := t.inquire(o)
	switch line := plan.Cable(found.line); {
	case !found.lost.IsNothing():
		t.add("flow-shifted", nil, here, NoFault)
		t.trace(found.lost)
	case found.hasLine && found.line == o.ends:
		t.add("shortest-way", nil, here, NoFault)
	case found.hasLine && slices.Contains(t.laid, found.line):
		t.add("new-line", i18n.With{"Cable": CableName(t.words, t.world, found.line)}, line, NoFault)
	case found.hasLine:
		t.add("draws-flow", i18n.With{"Cable": CableName(t.words, t.world, found.line)}, line, NoFault)
	case !found.stillThere:
		t.add("demand", i18n.With{"Time": i18n.Clock(t.world.Terms().TimeOfDay(o.tick))}, here, NoFault)
	default:
		t.add("towards", i18n.With{"Load": i18n.Watts(found.flow), "Grid": GridName(t.words, t.world, found.receiver)}, here, NoFault)
		if found.charging > 0 {
			t.add("charging", i18n.With{"Load": i18n.Watts(found.charging)}, here, NoFault)
		}
	}
}

// joinsBusbars reports whether a cable between two parts is a feeder, or would be.
func joinsBusbars(world *sim.World, ends sim.Ends) bool {
	end, ok := world.Part(ends[0])
	return ok && end.Kind.TakesFeeders()
}
