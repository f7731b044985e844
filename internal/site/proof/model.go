package proof

import (
	"slices"

	"busbar/sim"
)

// intricate reports whether a design needs rules that the estimator leaves out: those of feeders, the factory, and parts that act by themselves.
func (d *design) intricate() bool {
	return d.level.GridRating > 0 || slices.ContainsFunc(d.nodes, func(n node) bool {
		return n.kind.TakesFeeders() || n.kind.IsFactory() || n.kind.Spec().Backup > 0 || n.settings != settings{}
	})
}

// readModel is a reading by the real rules, which takes many times as long as an estimate.
func readModel(d *design, m *moment) reading {
	world, err := sim.NewWorld(d.modelAt(m))
	if err != nil {
		return reading{}
	}
	return readingOf(world)
}

func readingOf(world *sim.World) (r reading) {
	world.Suppose(sim.Finished, func() {
		r.served, r.stress = world.InService(), world.PeakStress()
		for part := range world.Conditions() {
			if world.MachineStatus(part.ID).Activity != sim.TooFar {
				r.work += world.Pace(part.ID)
			}
		}
		for _, cable := range world.CableStatuses() {
			if cable.Kind.IsFeeder() && cable.Working || cable.Standby() { // of feeders, it is the number that gives a second way
				r.standby++
			}
		}
	})
	return r
}

// modelAt is a level that begins as the design would stand at a moment, with its batteries charged.
func (d *design) modelAt(m *moment) *sim.Level {
	model := &sim.Level{Terms: d.termsAt(m.tick)}
	ids, next := make([]sim.ID, len(d.nodes)), sim.ID(0)
	for n, node := range d.nodes {
		if ids[n] = next; d.isGiven(n) {
			ids[n] = d.level.Parts[n].ID
		}
		if next = max(next, ids[n]+1); !node.present(m) {
			continue
		}
		part := d.part(n)
		part.ID, part.At, part.Uses, part.Charge = ids[n], node.at, node.uses, node.kind.Spec().Holds
		part.Split, part.Open = node.split, node.kind.Opens() && node.open != slices.Contains(m.flipped, n)
		part.Hours, part.Priority, part.Makes = node.hours, node.priority, node.makes
		model.Parts = append(model.Parts, part)
	}
	for _, l := range d.links {
		if !d.nodes[l.a].present(m) || !d.nodes[l.b].present(m) || l.due > m.tick {
			continue
		}
		cable := sim.Cable{Ends: sim.EndsOf(ids[l.a], ids[l.b]), Kind: l.kind, Down: !d.isUp(l, m)}
		if was, _ := d.givenAs(l); was.Kind == l.kind {
			cable.Capacity, cable.Reactance = was.Capacity, was.Reactance
		}
		model.Cables = append(model.Cables, cable)
	}
	return model
}

// termsAt begins on a tick of the level's shift, under the events that are then in force.
func (d *design) termsAt(tick int64) sim.Terms {
	terms := d.level.Terms
	terms.Start = (terms.Start + tick - tick%sim.TicksPerMinute) % sim.TicksPerDay
	terms.Events, terms.Prompts, terms.Hints, terms.Solution, terms.SecondSolution = nil, nil, nil, nil, nil
	for _, event := range d.level.Events {
		if event.Lasts() && event.ActiveOn(tick) {
			event.Tick = 0
			terms.Events = append(terms.Events, event)
		}
	}
	return terms
}
