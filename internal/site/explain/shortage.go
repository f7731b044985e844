package explain

import (
	"cmp"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// addShortGrid points at the pole that feeds a part, which may be far nearer than the one that names the grid.
func (t *tracer) addShortGrid(sufferer sim.Part, grid sim.Grid) plan.Target {
	pole, ok := t.world.PoleOf(sufferer.ID)
	if !ok {
		pole = sufferer.ID
	}
	with := i18n.With{"Grid": GridName(t.words, t.world, grid.ID), "Share": i18n.Percent(grid.Satisfaction)}
	t.add("grid", with, plan.Part(pole), ShortGrid).sufferer = sufferer.ID
	return plan.Part(pole)
}

// shortage says why a part's grid is short.
func (t *tracer) shortage(sufferer sim.Part, grid sim.Grid) {
	t.letDown(sufferer)
	here := t.addShortGrid(sufferer, grid)
	if t.rated(grid, here) || t.severed(grid, here) {
		return
	}
	if lost, ok := t.failedSource(grid); ok {
		t.trace(plan.Part(lost))
		return
	}
	if lost, ok := t.brokenPart(func(part sim.Part) bool { return wouldSupply(t.world, part, grid) }); ok {
		t.trace(plan.Part(lost.ID))
		return
	}
	if breaker, ok := cutOffBy(t.world, sufferer.At, grid); ok {
		t.openBreaker(breaker, grid)
		return
	}
	if t.heldBack(grid, here) {
		return
	}
	if grid = pooled(t.world, grid); grid.Batteries > 0 && grid.Charge < sim.Megajoule/10 {
		t.add("flat", nil, here, NoFault)
	}
	// A short grid takes all that is on offer, so less than its rating means less sun.
	dimmed := t.world.Terms().Sun(t.world.Tick()) < sim.Whole && grid.Gives()-grid.FromBatteries < grid.Capacity*sim.Kilowatt
	if !dimmed || grid.Demand > grid.Capacity {
		t.shortIsland(grid, here)
	}
	if dimmed {
		t.lowSun(here)
	}
}

// unpowered blames the switch that feeds a part, or else a pole that would cover it and has failed.
func (t *tracer) unpowered(part sim.Part, with i18n.With) {
	if supplier, fed := t.world.FedBy(part.ID); fed {
		with["Switch"] = NameOf(t.words, t.world, supplier)
		t.add("unfed", with, plan.Part(part.ID), NoFault)
		if cable := plan.Cable(sim.EndsOf(part.ID, supplier)); t.broken(cable) {
			t.trace(cable)
		} else {
			t.trace(plan.Part(supplier))
		}
		return
	}
	pole, ok := t.brokenPart(func(pole sim.Part) bool {
		return pole.Kind.Covers() && sim.BoxOf(pole.At, pole.At).Grow(pole.Kind.Spec().Cover/2).Holds(part.At)
	})
	if !ok {
		t.add("unpowered", with, plan.Part(part.ID), Uncovered)
		t.letDown(part)
		if supplier, ok := pastBudgetOf(t.world, part); ok {
			t.add("past-budget", i18n.With{"Switch": PartName(t.words, t.world, supplier)}, plan.Part(supplier.ID), NoFault)
		}
		return
	}
	t.add("dark", with, plan.Part(part.ID), Uncovered)
	t.letDown(part)
	t.trace(plan.Part(pole.ID))
}

// brokenPart finds a part that an event has broken, and that passes a test.
func (t *tracer) brokenPart(pass func(sim.Part) bool) (sim.Part, bool) {
	for event := range t.world.Terms().EventsThat(sim.BreaksPart) {
		t.world.Spend(1)
		if part, ok := t.world.Part(event.Part); ok && event.ActiveOn(t.world.Tick()) && pass(part) {
			return part, true
		}
	}
	return sim.Part{}, false
}

// wouldSupply reports whether a power part that is in no grid would bring one a charge of its own, or link it to another with supply to spare.
func wouldSupply(world *sim.World, part sim.Part, grid sim.Grid) bool {
	if !part.Kind.IsPower() {
		return false
	}
	touches, spare := false, part.Charge > 0
	for _, side := range world.Links(part.Kind, part.At) {
		other, _ := world.GridOf(side.ID)
		touches, spare = touches || other.Island == grid.Island, spare || other.Island != grid.Island && other.Offer > other.Demand
	}
	return touches && spare
}

// cutOffBy finds the open breaker that is nearest to a tile, of those between a grid and another that has supply to spare.
func cutOffBy(world *sim.World, at sim.Tile, grid sim.Grid) (sim.Part, bool) {
	if world.CountThat(sim.Kind.Opens) == 0 {
		return sim.Part{}, false
	}
	var found []sim.Part
	for part := range world.Conditions() {
		if OpeningOf(world, part) == Closed {
			continue
		}
		world.Spend(16)
		if cutsOff(world, part, grid) {
			found = append(found, part)
		}
	}
	if len(found) == 0 {
		return sim.Part{}, false
	}
	return slices.MinFunc(found, func(a, b sim.Part) int {
		return cmp.Or(cmp.Compare(squaredDistance(at, a.At), squaredDistance(at, b.At)), cmp.Compare(a.ID, b.ID))
	}), true
}
