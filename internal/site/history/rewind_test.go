package history

import (
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

// freshRun makes the first entries of a log from the level, with no checkpoint or rewind.
func freshRun(t *testing.T, level *sim.Level, log []Entry, to Place) *History {
	t.Helper()
	h := New(simtest.World(t, level), sim.Player)
	for _, entry := range log[:to.Sequence] {
		h.run(int(entry.Tick - h.world.Tick()))
		if err := h.Record(entry).Err; err != nil {
			t.Fatal(err)
		}
	}
	h.run(int(to.Tick - h.world.Tick()))
	return h
}

func TestRewindEqualsAFreshRunToThatPlace(t *testing.T) {
	var thinned, cut int
	simtest.Seeds(t, 25, func(t *testing.T, g simtest.Gen) {
		level := g.Level()
		h := New(simtest.World(t, level), sim.Player)
		const gap = 10
		h.checkpoints.gap, h.checkpoints.budget = gap, g.IntN(20_000)
		for range 4 {
			places := []Place{h.Origin(), h.Now()}
			for range 20 {
				h.wander(g)
				places = append(places, h.Now())
			}
			log, all := h.Log(), slices.Clone(h.Events())
			for _, to := range []Place{h.At(g.Int64N(h.End().Tick + 1)), h.End(), places[g.IntN(len(places))]} {
				h.Rewind(to)
				fresh := freshRun(t, level, log, to)
				if !slices.Equal(h.Past(), fresh.Events()) || !slices.Equal(h.Events(), all) {
					t.Fatalf("at %+v the past is %v, want %v; all events are %v, want %v", to, h.Past(), fresh.Events(), h.Events(), all)
				}
				sameHistory(t, h, fresh)
			}
			held := 0
			for i, c := range h.checkpoints.list[1:] {
				held += c.board.BytesBeyond(h.checkpoints.list[i].board)
			}
			if held > h.checkpoints.budget {
				t.Fatalf("checkpoints hold %d bytes, with a budget of %d", held, h.checkpoints.budget)
			}
			if h.Now() != h.End() {
				cut++
			}
		}
		if h.checkpoints.gap > gap {
			thinned++
		}
	})
	if thinned < 5 || cut < 25 {
		t.Errorf("only %d histories met their budget, and %d futures were cut", thinned, cut)
	}
}

func TestTheFutureStaysUntilAMoveOrTickCutsIt(t *testing.T) {
	h := emptySite(t, sim.Player)
	h.Submit(place(1))
	h.Submit(start)
	h.run(700)
	h.Submit(place(2))
	end := h.End()

	h.Rewind(h.At(0))
	if h.world.Phase() != sim.Planning || h.world.PartCount() != 1 {
		t.Fatalf("at tick 0 the phase is %v, with %d parts", h.world.Phase(), h.world.PartCount())
	}
	h.Step()
	h.Submit(place(1))
	if h.End() != end {
		t.Fatalf("a refusal or a step in planning cut the end to %+v", h.End())
	}

	h.Rewind(h.At(50))
	h.Step()
	h.Rewind(end)
	if want := (Place{2, 51}); h.End() != want || h.Now() != want {
		t.Errorf("at %+v of %+v, want both to be %+v", h.Now(), h.End(), want)
	}
}

func TestStartIsACopyOfTheFirstWorld(t *testing.T) {
	simtest.Seeds(t, 10, func(t *testing.T, g simtest.Gen) {
		level := g.Level()
		h := New(simtest.World(t, level), sim.Player)
		for range 20 {
			h.wander(g)
		}
		now := h.World().Hash()
		g.Play(3, h.Start())
		simtest.Same(t, h.Start(), simtest.World(t, level))
		if h.World().Hash() != now {
			t.Error("playing the copy changed the history's world")
		}
	})
}
