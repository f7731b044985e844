package sim_test

import (
	"fmt"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// troubledShift has 600 ticks. Its machine works throughout, and its PC is cut
// off after tick 180. Together they draw 160 kW.
func troubledShift() *sim.Level {
	level := wire(bothLevel(sim.Wan, sim.Machine, sim.PC, sim.Substation, sim.Generator), 0, 1, 0, 2)
	level.Parts[2].Demand = sim.Some(397_800) // a stress of 2000, with broadcast
	level.Ticks = 600
	return level
}

func TestEachGoalIsMetAtItsFigureAndNoFurther(t *testing.T) {
	for _, c := range []struct {
		kind            sim.GoalKind
		figure, tooHard int64
		lostAt          int64
	}{
		{sim.Uptime, 650, 651, 600},
		{sim.Uptime, 650, 900, 302},
		{sim.Online, 1, 2, 600},
		{sim.Shipped, 2, 3, 600},
		{sim.FuelBurnt, 1600, 1599, 600},
		{sim.FuelBurnt, 1600, 800, 301},
		{sim.Drops, 1, 0, 181},
	} {
		level := troubledShift()
		level.Goals = []sim.Goal{{Kind: c.kind, Target: c.figure}}
		won := running(t, level)
		run(won, 700)
		equal(t, "phase", won.Phase(), sim.Won)
		equal(t, c.kind.String(), restored(t, won).Progress(level.Goals[0]).Value, c.figure)

		level.Goals[0].Target = c.tooHard
		lost := running(t, level)
		run(lost, 700)
		equal(t, fmt.Sprint(level.Goals), fmt.Sprint(lost.Phase(), lost.Tick(), lost.Stars().Count()), fmt.Sprint(sim.Lost, c.lostAt, 0))
	}
}

func TestProgressInPlanningIsThatOfTheBoard(t *testing.T) {
	w := simtest.World(t, wire(lanLevel(sim.Wan, sim.PC, sim.PC), 0, 1))
	equal(t, "uptime", w.Progress(sim.Goal{Kind: sim.Uptime}).Value, 500)
	equal(t, "online", w.Progress(sim.Goal{Kind: sim.Online}).Value, 1)
}

func TestStars(t *testing.T) {
	for _, c := range []struct {
		par   sim.Optional
		drops int64
		want  sim.Stars
		count int
	}{
		{sim.Some(5), 1, sim.Stars{Passed: true, WithinPar: true, Challenged: true}, 3},
		{sim.Some(4), 1, sim.Stars{Passed: true, Challenged: true}, 2},
		{sim.Optional{}, 0, sim.Stars{Passed: true, WithinPar: true}, 2},
		{sim.Some(0), 0, sim.Stars{Passed: true}, 1},
	} {
		level := troubledShift()
		level.Budget, level.Par, level.Challenges = sim.Some(50), c.par, []sim.Goal{{Kind: sim.Drops, Target: c.drops}}
		w := running(t, level)
		apply(t, w, sim.Place{Kind: sim.Pole, At: at(40)})
		run(w, 599)
		equal(t, "stars before the end", w.Stars(), sim.Stars{})
		w.Step()
		equal(t, "stars", w.Stars(), c.want)
		equal(t, "count", w.Stars().Count(), c.count)
	}
}
