package proof

import (
	"slices"
	"testing"

	"busbar/internal/site/history"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

// steadyLevel has nothing that the estimate does not claim to know: its batteries are full,
// no event changes its board, and all traffic goes by usual cables to a wan.
func steadyLevel(g simtest.Gen) *sim.Level {
	level := g.Level()
	level.Events = slices.DeleteFunc(level.Events, func(event sim.Scheduled) bool { return !event.Lasts() || event.What.Does(sim.BreaksPart) })
	level.Loops, level.Overload = sim.LoopsAreSafe, sim.OverloadDrops
	for i := range level.Parts {
		part := &level.Parts[i]
		if part.Uses, part.Bus = 0, 0; part.Kind.IsHost() || part.Kind.IsAccessPoint() || part.Kind.Roams() || part.Kind.FeedsPoE() {
			part.Kind, part.Split, part.Ports = sim.PC, false, sim.Some(int32(part.PortCount()))
		}
		if part.Kind.Stores() {
			part.Charge = sim.BatteryCapacity
		}
	}
	for i := range level.Cables {
		level.Cables[i].Capacity = 0
	}
	return level
}

func readingOf(world *sim.World) reading {
	r := reading{served: world.InService()}
	for _, part := range world.Parts() {
		grid, onGrid := world.GridOf(part.ID)
		switch inService := world.PartStatus(part.ID).Condition == sim.Fine; {
		case !part.Kind.MakesGoods():
		case inService && !world.Terms().Power:
			r.work += sim.Whole
		case inService || onGrid && !world.Terms().LAN:
			r.work += grid.Satisfaction
		}
	}
	for _, cable := range world.Cables() {
		status, _ := world.CableStatus(cable.Ends)
		if r.stress = max(r.stress, status.Stress); status.Standby() {
			r.standby++
		}
	}
	return r
}

func TestTheEstimateIsWhatTheRulesGive(t *testing.T) {
	var seen reading
	simtest.Seeds(t, 600, func(t *testing.T, g simtest.Gen) {
		level := steadyLevel(g)
		world := simtest.World(t, level)
		if level.LAN && world.CountThat(sim.Kind.IsGateway) == 0 {
			return // such a design serves nobody, so the search never keeps one
		}
		d := designOf(level, history.New(simtest.World(t, level), sim.Player))
		first := momentOn(&d, 0)
		got, want := newEstimator().read(&d, &first), readingOf(world)
		if got != want {
			t.Errorf("the estimate is %+v, and the rules give %+v", got, want)
		}
		seen = reading{seen.served + want.served, seen.work + want.work, seen.stress + want.stress, seen.standby + want.standby}
	})
	if min(seen.served, seen.work, seen.stress, seen.standby) < 50 {
		t.Errorf("the levels add up to only %+v", seen)
	}
}
