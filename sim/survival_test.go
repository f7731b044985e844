package sim_test

import (
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// ring is a wan and two switches in a triangle of thin cable, with a PC on each switch.
func ring(demand int32) *sim.Level {
	level := wire(lanLevel(sim.Wan, sim.Switch, sim.Switch, sim.PC, sim.PC), 0, 1, 0, 2, 1, 2, 1, 3, 2, 4)
	level.Parts[3].Demand, level.Parts[4].Demand = sim.Some(demand*sim.Mbit), sim.Some(demand*sim.Mbit)
	return level
}

func TestTheWorstCutCountsItsCascade(t *testing.T) {
	equal(t, "with room to spare", simtest.World(t, ring(50)).Weakness(sim.AnyCable), sim.Weakness{Survivors: 1, Ends: sim.Ends{1, 3}, Part: sim.NoID})
	equal(t, "with none", simtest.World(t, ring(150)).Weakness(sim.AnyCable), sim.Weakness{Survivors: 0, Ends: sim.Ends{0, 1}, Part: sim.NoID})
}

func TestASecondPoleSurvivesTheLossOfTheFirst(t *testing.T) {
	w := simtest.World(t, powerLevel(sim.Generator, sim.Pole, sim.PC))
	none := sim.Ends{sim.NoID, sim.NoID}
	equal(t, "one pole", w.Weakness(sim.AnyCarrier), sim.Weakness{Survivors: 0, Ends: none, Part: 1})
	apply(t, w, sim.Place{Kind: sim.Pole, At: at(3)})
	equal(t, "two", w.Weakness(sim.AnyCarrier), sim.Weakness{Survivors: 1, Ends: none, Part: sim.NoID})
}

func TestStressAndSurvivalGoalsAreMetAtTheirFigureAndNoFurther(t *testing.T) {
	for _, c := range []struct {
		level                   *sim.Level
		kind                    sim.GoalKind
		figure, tooHard, lostAt int64
	}{
		{ring(50), sim.Stress, 261, 260, 1},
		{ring(50), sim.SurviveCut, 1, 2, 10},
		{powerLevel(sim.Generator, sim.Pole, sim.PC, sim.Pole, sim.PC), sim.SurvivePole, 1, 2, 10},
	} {
		c.level.Ticks, c.level.Goals = 10, []sim.Goal{{Kind: c.kind, Target: c.figure}}
		won := running(t, c.level)
		c.level.Goals[0].Target = c.tooHard
		lost := running(t, c.level)
		run(won, 10)
		run(lost, 10)
		equal(t, c.kind.String(), [2]sim.Phase{won.Phase(), lost.Phase()}, [2]sim.Phase{sim.Won, sim.Lost})
		equal(t, "tick of the loss", lost.Tick(), c.lostAt)
	}
}

func TestSupposingAllSoundSeesPastDropsAndDarkness(t *testing.T) {
	level := wire(bothLevel(sim.Wan, sim.PC), 0, 1)
	level.Cables[0].Down = true
	w := running(t, level)
	w.Suppose(sim.Finished, func() { equal(t, "in service once finished", w.InService(), 0) })
	w.Suppose(sim.Sound, func() { equal(t, "in service if sound", w.InService(), 1) })
	equal(t, "in service", w.InService(), 0)
}
