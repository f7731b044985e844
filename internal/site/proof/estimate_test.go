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
		level.Parts[i].Charge = level.Parts[i].Kind.Spec().Holds
	}
	return level
}

func TestTheEstimateIsWhatTheRulesGive(t *testing.T) {
	var seen reading
	simtest.Seeds(t, 1500, func(t *testing.T, g simtest.Gen) {
		level := steadyLevel(g)
		world := simtest.World(t, level)
		if level.LAN && world.CountThat(sim.Kind.Provides) == 0 {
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
