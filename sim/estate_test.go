package sim_test

import (
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// These tests are of the places where feeders, breakers, UPSes and the factory act on one another.

// meddle does to a world all that should leave no trace.
func meddle(g simtest.Gen, w *sim.World) {
	look := func() { w.InService() }
	batch, rights := gesture(g, w)
	_, _ = w.Preview(batch, rights, func() {
		if look(); g.OneIn(2) {
			w.Suppose(sim.Finished, look)
		}
	})
	if g.OneIn(3) {
		w.Suppose(sim.Sound, look)
	}
}

func TestAnEstateGoesOnAlikeWhateverItsPast(t *testing.T) {
	seen := map[sim.Happening]bool{}
	simtest.Seeds(t, 20, func(t *testing.T, g simtest.Gen) {
		level := g.Estate()
		live, meddled := running(t, level), running(t, level)
		past, inverses := []*sim.Frozen{meddled.Freeze()}, []sim.Batch{nil}
		for range 12 {
			batch, pause := g.Batch(live), 4*g.Pause()
			if g.OneIn(3) {
				batch = inverses[g.IntN(len(inverses))]
			}
			worlds := []*sim.World{meddled, restored(t, live), live.Freeze().Thaw(nil)}
			if inverse, err := live.Apply(batch, sim.Player); err == nil {
				inverses = append(inverses, inverse)
			}
			events := slices.DeleteFunc(record(live, pause), isBrownout)
			for _, event := range events {
				seen[event.What] = true
			}
			for _, w := range worlds {
				_, _ = w.Apply(batch, sim.Player)
				deepEqual(t, "events", slices.DeleteFunc(record(w, pause), isBrownout), events)
				simtest.Same(t, w, live)
			}
			past = append(past, meddled.Freeze())
			meddled.Revert(past[g.IntN(len(past))])
			simtest.Same(t, meddled, restored(t, meddled))
			run(meddled, g.IntN(3))
			meddled.Revert(past[len(past)-1])
			meddle(g, meddled)
		}
	})
	for _, what := range []sim.Happening{sim.CableDown, sim.LoadShed, sim.Reclosed, sim.TookOver, sim.RanOut, sim.HoursEnded, sim.BatchSpoilt, sim.OrderFilled} {
		equal(t, "some estate has "+what.String(), seen[what], true)
	}
}

// isBrownout is for the one event whose part is not saved.
func isBrownout(event sim.Event) bool { return event.What == sim.Brownout }

func TestWhatIfAgreesWithTheShiftOfAnEstate(t *testing.T) {
	simtest.Seeds(t, 40, func(t *testing.T, g simtest.Gen) {
		level := g.Estate()
		level.Ticks, level.Goals, level.Challenges, level.Overload = 0, nil, nil, sim.OverloadSlows
		w := running(t, level)
		start := w.Freeze()
		events := record(w, 1+g.IntN(600))
		if w.Ledger().Drops > 0 || w.Phase() != sim.Running {
			return
		}
		_, cuts := start.WhatIf(w.Tick()-1, nil, nil)
		equal(t, "cuts", len(cuts), len(only(sim.CableDown, events)))
		ahead, _ := start.WhatIf(w.Tick(), nil, nil)
		equal(t, "goods made", ahead.Made(), w.Made())
		simtest.Same(t, ahead, restored(t, ahead))
	})
}
