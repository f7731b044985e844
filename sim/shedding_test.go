package sim_test

import (
	"testing"

	"busbar/sim"
)

// shortAtFirst is a site whose first breaker sheds, since one of its two generators is out for the first 100 ticks.
func shortAtFirst() *sim.Level {
	level := shedding(300)
	level.Parts = append(level.Parts, sim.Part{ID: 9, Kind: sim.Generator, At: sim.Tile{X: 21, Y: 3}})
	level.Events = []sim.Scheduled{{What: sim.SourceFails, Part: 9, Ticks: 100}}
	return level
}

func TestALateUndoDoesNotBringBackASheddingThatIsOver(t *testing.T) {
	for _, move := range []sim.Move{
		sim.Automate{At: at(24), Priority: 3}, sim.Automate{At: at(24)}, sim.Toggle{At: at(24)},
		sim.Replace{Kind: sim.Pole, At: at(24)}, sim.Remove{At: at(24)},
	} {
		w := running(t, shortAtFirst())
		run(w, 10)
		equal(t, "open in the shortage", w.IsOpen(3), true)
		undo := apply(t, w, move)
		run(w, sim.RecloseTicks)
		if apply(t, w, undo...); w.IsOpen(3) {
			t.Errorf("the undo of %#v shed a load that there is room for", move)
		}
	}
}

func TestABreakerThatLinksNothingIsNotSaidToReclose(t *testing.T) {
	w := running(t, shedding(300))
	run(w, 10)
	apply(t, w, sim.Toggle{At: at(24)})
	equal(t, "reclosings", len(only(sim.Reclosed, record(w, 2*sim.RecloseTicks))), 0)
}

func TestALoadThatIsShedOntoAnotherIslandMakesThatShedAtOnce(t *testing.T) {
	// A second island covers machine 5 too. It has room for that or for its own, which is behind breaker 11.
	level := shedding(300)
	level.Parts[5].At = sim.Tile{X: 30, Y: 2}
	level.Parts = append(level.Parts,
		sim.Part{ID: 9, Kind: sim.Pole, At: sim.Tile{X: 32, Y: 4}},
		sim.Part{ID: 10, Kind: sim.Generator, At: sim.Tile{X: 32, Y: 7}, Output: sim.Some(200)},
		sim.Part{ID: 11, Kind: sim.Breaker, At: sim.Tile{X: 36, Y: 4}, Priority: 1},
		sim.Part{ID: 12, Kind: sim.Pole, At: sim.Tile{X: 40, Y: 4}},
		sim.Part{ID: 13, Kind: sim.Machine, At: sim.Tile{X: 41, Y: 4}},
	)
	w := running(t, level)
	deepEqual(t, "shed", only(sim.LoadShed, record(w, sim.TicksPerHour)), []sim.Event{{What: sim.LoadShed, Part: 3, Count: 2}})
	equal(t, "the work of the three that are kept", w.Ledger().Work, 3*sim.TicksPerHour*sim.Whole)
}
