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
func readModel(d *design, m *moment) (r reading) {
	world, err := sim.NewWorld(d.modelAt(m))
	if err != nil {
		return reading{}
	}
	world.Suppose(sim.Finished, func() {
		r.served, r.stress = world.InService(), world.PeakStress()
		for part := range world.Conditions() {
			if world.MachineStatus(part.ID).Activity != sim.TooFar {
				r.work += world.Pace(part.ID)
			}
		}
		for _, cable := range world.CableStatuses() {
			if cable.Kind.IsFeeder() || cable.Standby() { // of feeders, it is the number that gives a second way
				r.standby++
			}
		}
	})
	return r
}

// modelAt is a level that begins as the design would stand at a moment, with its batteries charged.
func (d *design) modelAt(m *moment) *sim.Level {
	t := &d.level.Terms
	_, broadcast := t.Scales(m.tick)
	model := &sim.Level{Terms: sim.Terms{
		Size: t.Size, LAN: t.LAN, Power: t.Power, Walls: t.Walls, Loops: t.Loops, Overload: t.Overload, BroadcastScale: sim.Some(int32(broadcast)),
		Start: (t.Start + m.tick - m.tick%sim.TicksPerMinute) % sim.TicksPerDay, Daylight: t.Daylight, GridRating: t.GridRating, Recipes: t.Recipes,
	}}
	stands := func(n int) bool { return d.nodes[n].present(m) && !slices.Contains(m.broken, n) }
	for n, node := range d.nodes {
		if !stands(n) {
			continue
		}
		part := d.part(n)
		part.ID, part.At, part.Uses, part.Charge = sim.ID(n), node.at, node.uses, node.kind.Spec().Holds
		part.Split, part.Open = node.split, node.kind.Opens() && node.open != slices.Contains(m.flipped, n)
		part.Hours, part.Priority, part.Makes = node.hours, node.priority, node.makes
		if node.kind.IsDevice() && n < len(m.demand) {
			part.Demand = sim.Some(int32(m.demand[n]))
		}
		if node.kind.Generates() && (slices.Contains(m.failed, n) || node.kind.UsesSun() && m.sun == 0) {
			part.Output = sim.Some(0)
		}
		model.Parts = append(model.Parts, part)
	}
	for _, l := range d.links {
		if !stands(l.a) || !stands(l.b) || !d.isUp(l, m) {
			continue
		}
		cable := sim.Cable{Ends: sim.EndsOf(sim.ID(l.a), sim.ID(l.b)), Kind: l.kind}
		if was, _ := d.givenAs(l); was.Kind == l.kind {
			cable.Capacity, cable.Reactance = was.Capacity, was.Reactance
		}
		model.Cables = append(model.Cables, cable)
	}
	return model
}
