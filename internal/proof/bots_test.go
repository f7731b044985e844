package proof_test

import (
	"slices"
	"testing"

	"busbar/internal/proof"
	"busbar/sim"
)

func TestGreedyWinsEasyLevels(t *testing.T) {
	walled, short, growing := office(10), office(10), office(10)
	walled.Walls = []sim.Box{{Min: at(5, 0), Max: at(5, 12)}, {Min: at(9, 3), Max: at(9, 15)}}
	short.LongestCable = sim.Some(3)
	growing.Events = []sim.Scheduled{{What: sim.Arrival, Tick: 300, Kind: sim.PC, At: at(20, 3)}}
	growing.Goals[0].Target++
	rush := office(10)
	rush.Events = []sim.Scheduled{{What: sim.RushHour, Tick: 300, Scale: sim.Some(9 * sim.Whole)}}
	both := site(append(office(10).Parts, sim.Part{Kind: sim.Generator, At: at(28, 2)})...)
	levels := map[string]*sim.Level{
		"quiet": office(10), "busy": office(90), "walled": walled, "short cable": short,
		"arrival": growing, "rush hour": rush, "power": yard(), "both": both,
	}
	for name, level := range levels {
		t.Run(name, func(t *testing.T) {
			got := proof.Greedy(level)
			if !got.Won {
				t.Errorf("lost: %+v", got)
			}
			checkReplays(t, level, got)
			if again := proof.Greedy(level); !slices.Equal(again.Moves, got.Moves) {
				t.Errorf("played %q and then %q", got.Moves, again.Moves)
			}
		})
	}
}

func TestGreedyKeepsToTheBudget(t *testing.T) {
	level := office(10)
	level.Budget = sim.Some(quietCost - 1)
	if got := proof.Greedy(level); got.Won || got.Cost >= quietCost {
		t.Errorf("%+v", got)
	}
}

func TestRepairerPaysForEachDrop(t *testing.T) {
	level := office(90)
	got, tried := proof.Repairer(level, star("switch", "thick"))
	if !tried || !got.Won || !slices.ContainsFunc(got.Moves, func(line string) bool { return line[0] != '0' }) {
		t.Errorf("tried %v: %+v", tried, got)
	}
	checkReplays(t, level, got)

	level.RepairTicks = 5 * sim.TicksPerSecond
	if got, tried := proof.Repairer(level, star("switch", "thick")); !tried || got.Won {
		t.Errorf("with slow repairs, tried %v: %+v", tried, got)
	}
	if got, tried := proof.Repairer(office(10), star("switch", "thick")); tried {
		t.Errorf("nothing drops in a quiet office, yet it tried %+v", got)
	}
}
