package proof

import (
	"slices"
	"testing"

	"busbar/internal/site/history"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

// steadyLevel has nothing that the estimate does not claim to know: its batteries are full, and no event changes its board.
func steadyLevel(g simtest.Gen) *sim.Level {
	level := g.Level()
	if g.OneIn(2) {
		level = g.Campus()
	}
	level.Events = slices.DeleteFunc(level.Events, func(event sim.Scheduled) bool { return !event.Lasts() })
	if g.OneIn(3) {
		level.Events = append(level.Events, sim.Scheduled{What: sim.PartFails, Part: level.Parts[g.IntN(len(level.Parts))].ID})
	}
	for i := range level.Parts {
		if part := &level.Parts[i]; part.Kind.Stores() {
			part.Charge = sim.BatteryCapacity
		}
	}
	return level
}

func readingOf(world *sim.World) reading {
	r := reading{served: world.InService()}
	for _, part := range world.Parts() {
		r.work += world.Pace(part.ID)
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
	simtest.Seeds(t, 1500, func(t *testing.T, g simtest.Gen) {
		level := steadyLevel(g)
		world := simtest.World(t, level)
		if level.LAN && world.CountThat(sim.Kind.Provides) == 0 {
			return // such a design serves nobody, so the search never keeps one
		}
		if level.GridRating > 0 || world.CountThat(sim.Kind.TakesFeeders)+world.CountThat(sim.Kind.BuysPower) > 0 {
			return // the estimate knows only grids that stand alone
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
