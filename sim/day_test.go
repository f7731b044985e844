package sim_test

import (
	"fmt"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestTheSunOverADay(t *testing.T) {
	const hundredth = sim.TicksPerDay / 100
	for percent, want := range map[int64]int64{0: 1000, 50: 1000, 55: 750, 60: 500, 70: 0, 80: 0, 85: 250, 95: 750, 100: 1000, 160: 500} {
		equal(t, fmt.Sprint("sun at ", percent, "%"), new(sim.Terms).Sun(percent*hundredth), want)
	}
	level := powerLevel(sim.Solar, sim.Pole)
	level.Start = 60 * hundredth
	equal(t, "time of day", level.TimeOfDay(0), 20*sim.TicksPerHour+24*sim.TicksPerMinute)
	_, offer := simtest.World(t, level).PowerBalance()
	equal(t, "a panel at dusk", offer, 30)
}

func TestDemandStaysWithinATenthOfItsKindsCurve(t *testing.T) {
	for _, c := range []struct {
		kind          sim.Kind
		minutes, mbit int64 // minutes after 06:00
	}{
		{sim.PC, 5 * 60, 40}, {sim.PC, 5*60 + 30, 32}, {sim.PC, 21 * 60, 3},
		{sim.Printer, 10 * 60, 18}, {sim.Camera, 6 * 60, 16}, {sim.Camera, 17*60 + 30, 28},
		{sim.Machine, 8 * 60, 20}, {sim.Hub, 0, 0},
	} {
		seen := map[int64]bool{}
		for seed := range int64(50) {
			terms := sim.Terms{Seed: seed}
			demand := terms.DemandAt(sim.Part{Kind: c.kind}, c.minutes*sim.TicksPerMinute)
			if seen[demand] = true; demand < c.mbit*900 || demand > c.mbit*1100 {
				t.Errorf("%+v with seed %d: got %d kbit/s", c, seed, demand)
			}
		}
		equal(t, "the seed sways a device", len(seen) > 10, c.kind.IsDevice())
	}
}

func TestAScaledDemandIsRoundedDown(t *testing.T) {
	terms := sim.Terms{DemandScale: sim.Some(1500)}
	equal(t, "demand", terms.DemandAt(sim.Part{Demand: sim.Some(333)}, 77), 499)
}

func TestDemandAtIsWhatTheTickUses(t *testing.T) {
	level := lanLevel(sim.PC, sim.PC, sim.Printer, sim.Camera, sim.Machine)
	level.Seed, level.Start, level.DemandScale = -7, 130, sim.Some(1234)
	w := running(t, level)
	for tick := range int64(sim.TicksPerDay + 10) {
		w.Step()
		for _, part := range level.Parts {
			equal(t, "demand", w.PartStatus(part.ID).Demand, level.DemandAt(part, tick))
		}
	}
}
