package sim_test

import (
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestTheAgendaFollowsTheTermsAndTheClockBothWays(t *testing.T) {
	simtest.Seeds(t, 150, func(t *testing.T, g simtest.Gen) {
		w := running(t, g.Level())
		check := func() { equal(t, "agenda", w.Agenda(), w.PlainAgenda()) }
		for range 10 {
			terms := w.Terms().Clone()
			if terms.DemandScale = sim.Some(g.Int32N(2000)); terms.Ticks > 0 {
				terms.Goals = append(terms.Goals, sim.Goal{Kind: sim.GoalKind(g.IntN(int(sim.SurviveCut))), Target: g.Int64N(1000)})
			}
			// Refusals are a part of play.
			_, _ = w.Preview(sim.Batch{g.Amend(w)}, sim.Editor, check)
			check()
			_, _ = w.Apply(sim.Batch{sim.Amend{Terms: terms}}, sim.Editor)
			for range g.IntN(40) {
				check()
				w.Step()
			}
		}
		for range 50 {
			w.SetTick(max(w.Tick()+g.Int64N(3)-1, 0))
			if events := w.Terms().Events; len(events) > 0 && g.OneIn(3) {
				event := events[g.IntN(len(events))]
				w.SetTick(event.Tick + []int64{0, event.Ticks, sim.GraceTicks}[g.IntN(3)])
			}
			check()
		}
	})
}

func TestTheAgendaFollowsAChoiceAndItsRollback(t *testing.T) {
	w := lenientRun(t, 1)
	check := func() { equal(t, "agenda", w.Agenda(), w.PlainAgenda()) }
	w.EndDay()
	check()
	if _, err := w.Preview(sim.Batch{sim.Choose{Upgrade: w.Offers()[0]}}, sim.Player, check); err != nil {
		t.Fatal(err)
	}
	check()
}

func TestASourceFailsAgainWhenTheClockGoesBack(t *testing.T) {
	level := powerLevel(sim.Generator)
	level.Events = []sim.Scheduled{{What: sim.SourceFails, Tick: 2, Ticks: 2}}
	w := running(t, level)
	for _, tick := range []int64{3, 4, 2, 1} {
		w.SetTick(tick)
		w.Evaluate()
		equal(t, "failed", w.PartStatus(0).Condition == sim.Failed, tick == 2 || tick == 3)
	}
}

func TestAFailureThatEndsWithTheDayIsOverOnTheNext(t *testing.T) {
	level := fourDesks()
	level.Events = []sim.Scheduled{{What: sim.SourceFails, Ticks: sim.TicksPerDay, Part: 6}}
	w := running(t, level)
	w.EndDay()
	apply(t, w, sim.Choose{Upgrade: w.Offers()[0]})
	equal(t, "the generator", w.PartStatus(6).Condition, sim.Fine)
}

// tally is a meter that adds up what it is told.
type tally struct{ spent, done, total int }

func (m *tally) Spend(effort int)      { m.spent += effort }
func (m *tally) Reach(done, total int) { m.done, m.total = done, total }

func metered(t testing.TB, w *sim.World, meter sim.Meter) *sim.World {
	t.Helper()
	copied, err := sim.RestoreMetered(w.Snapshot(), meter)
	if err != nil {
		t.Fatal(err)
	}
	return copied
}

// crowdedTerms is a desk with so many uptime goals, and as many rush hours that start some ticks apart.
func crowdedTerms(count int, apart int64) *sim.Level {
	level := desk()
	level.Ticks, level.Goals = sim.MaxTicks, slices.Repeat([]sim.Goal{{Kind: sim.Uptime}}, count)
	for n := range int64(count) {
		level.Events = append(level.Events, sim.Scheduled{What: sim.RushHour, Tick: n * apart, Scale: sim.Some(sim.Whole)})
	}
	return level
}

func TestEventsAndGoalsTakeEffortOnlyWhenOneStartsOrEnds(t *testing.T) {
	effort := func(count int, apart int64) int {
		var meter tally
		w := metered(t, running(t, crowdedTerms(count, apart)), &meter)
		w.Step()
		meter.spent = 0
		run(w, 100)
		return meter.spent
	}
	equal(t, "effort of quiet ticks", effort(sim.MaxAreas, 0), effort(0, 0))
	if busy := effort(sim.MaxAreas, 1); busy < 10*effort(0, 0) {
		t.Errorf("ticks on which events start took only %d", busy)
	}
}
