package sim_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestTheOrderOfPartsAndCablesNeverMatters(t *testing.T) {
	simtest.Seeds(t, 40, func(t *testing.T, g simtest.Gen) {
		level := g.Level()
		ordered := simtest.World(t, level)
		parts, cables := level.Parts, level.Cables
		g.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
		g.Shuffle(len(cables), func(i, j int) { cables[i], cables[j] = cables[j], cables[i] })
		for i := range cables {
			if g.OneIn(2) {
				slices.Reverse(cables[i].Ends[:])
			}
		}
		shuffled := simtest.World(t, level)
		for range 4 {
			simtest.Same(t, shuffled, ordered)
			g.Play(5, ordered, shuffled)
		}
		simtest.Same(t, shuffled, ordered)
	})
}

// gesture is a player's batch, or an editor's that may amend the terms or edit the board.
func gesture(g simtest.Gen, w *sim.World) (sim.Batch, sim.Rights) {
	switch g.IntN(10) {
	case 0:
		return slices.Insert(g.Batch(w), g.IntN(2), g.Amend(w)), sim.Editor
	case 1:
		return g.Batch(w), sim.Editor
	case 2:
		return sim.Batch{g.Edit(w)}, sim.Editor
	case 3:
		return slices.Insert(g.Batch(w), g.IntN(2), g.Edit(w)), sim.Editor
	default:
		return g.Batch(w), sim.Player
	}
}

func TestABatchAndItsInverseCancel(t *testing.T) {
	covered := map[string]bool{}
	simtest.Seeds(t, 60, func(t *testing.T, g simtest.Gen) {
		w := simtest.World(t, g.Level())
		for range 50 {
			priced := w.Terms().Budget.Set
			// In a shift, an inverse pays the shift's prices and takes its time.
			if !priced && w.Ledger().Spent == 0 && g.OneIn(8) {
				g.Play(1, w)
			}
			batch, rights := gesture(g, w)
			if w.Tick() > 0 && w.Terms().BuildTicks+w.Terms().RepairTicks > 0 {
				rights = sim.Editor
			}
			before, figures := w.HashButNextID(), simtest.Figures(w)
			inverse, err := w.Apply(batch, rights)
			if err != nil {
				continue
			}
			after := w.Hash()
			w.Evaluate()
			redo, err := w.Apply(inverse, rights)
			if refusal, ok := errors.AsType[*sim.Refusal](err); ok && refusal.Reason == sim.Reserved {
				continue // the level had put a part on the tile of an arrival
			}
			if err != nil || w.HashButNextID() != before || simtest.Figures(w) != figures {
				t.Fatalf("the inverse of %#v did not cancel it: %v", batch, err)
			}
			for _, move := range batch {
				covered[fmt.Sprintf("%T %v", move, priced)] = true
			}
			if rights == sim.Player { // an editor's terms could bring prices into a shift
				apply(t, w, redo...)
				equal(t, "hash after redo", w.Hash(), after)
			}
		}
	})
	equal(t, "verbs, edits and Amend, with and without prices", len(covered), 2*(simtest.VerbCount+simtest.EditCount+1))
}

func TestAnEditedBoardEqualsOneBuiltAfresh(t *testing.T) {
	simtest.Seeds(t, 40, func(t *testing.T, g simtest.Gen) {
		w := simtest.World(t, g.Level())
		for range 20 {
			move := g.Edit(w)
			refused(t, w, sim.Player, sim.EditorOnly, move)
			_, _ = w.Apply(sim.Batch{move}, sim.Editor)
			simtest.Same(t, w, simtest.World(t, w.Level()))
		}
	})
}

func TestARefusalAndAPreviewChangeNothing(t *testing.T) {
	simtest.Seeds(t, 40, func(t *testing.T, g simtest.Gen) {
		level := g.Level()
		w, untouched := simtest.World(t, level), simtest.World(t, level)
		for range 20 {
			batch, rights := gesture(g, w)
			revision, applied := w.Revision(), restored(t, w)
			_, applyErr := applied.Apply(batch, rights)
			cost, err := w.Preview(batch, rights, func() { simtest.Same(t, w, applied) })
			equal(t, "a preview's error", fmt.Sprint(err), fmt.Sprint(applyErr))
			if err == nil {
				equal(t, "a preview's cost", cost, applied.Ledger().Spent-w.Ledger().Spent)
			}
			if _, err := w.Apply(append(batch, sim.Remove{At: at(-1)}), rights); err == nil {
				t.Fatal("a part was removed from off the board")
			}
			equal(t, "revision", w.Revision(), revision)
			equal(t, "hash", w.Hash(), untouched.Hash())
			g.Play(1, w, untouched)
		}
		simtest.Same(t, w, untouched)
	})
}

func TestSaveLoadAndContinueEqualsAnUnbrokenRun(t *testing.T) {
	simtest.Seeds(t, 40, func(t *testing.T, g simtest.Gen) {
		unbroken := simtest.World(t, g.Level())
		resumed := restored(t, unbroken)
		for range 25 {
			g.Play(1, unbroken, resumed)
			equal(t, "hash", resumed.Hash(), unbroken.Hash())
			resumed = restored(t, resumed)
		}
		simtest.Same(t, resumed, unbroken)
	})
}

func TestAPreviewsFiguresAreThoseOfTheTickThatFollows(t *testing.T) {
	var compared int
	simtest.Seeds(t, 40, func(t *testing.T, g simtest.Gen) {
		w := running(t, g.Level())
		for range 30 {
			g.Play(1, w)
			due := slices.ContainsFunc(w.Terms().Events, func(s sim.Scheduled) bool { return !s.Lasts() && s.Tick == w.Tick() })
			batch, foreseen := g.Batch(w), ""
			if _, err := w.Preview(batch, sim.Player, func() { w.Evaluate(); foreseen = flows(w) }); err != nil || due {
				continue
			}
			apply(t, w, batch...)
			if len(only(sim.CableDown, w.Step())) == 0 {
				equal(t, "figures", flows(w), foreseen)
				compared++
			}
		}
	})
	if compared < 100 {
		t.Errorf("only %d previews were compared", compared)
	}
}

// flows is the figures that a tick derives, without the counts that it moves on.
func flows(w *sim.World) string {
	var out strings.Builder
	for _, part := range w.Parts() {
		status := w.PartStatus(part.ID)
		grid, _ := w.GridOf(part.ID)
		fmt.Fprintln(&out, part.ID, status.Condition, status.Parent, status.Domain, status.BusLoad, grid.ID, grid.Demand, grid.Satisfaction)
	}
	for _, cable := range w.Cables() {
		status, _ := w.CableStatus(cable.Ends)
		fmt.Fprintln(&out, cable.Ends, status.Working, status.Load, status.Stress)
	}
	return out.String()
}

func TestSupposeAndWeaknessChangeNothing(t *testing.T) {
	simtest.Seeds(t, 40, func(t *testing.T, g simtest.Gen) {
		level := g.Level()
		w, untouched := simtest.World(t, level), simtest.World(t, level)
		look := func() { simtest.Figures(w) }
		for range 15 {
			w.Suppose(sim.Finished, look)
			w.Suppose(sim.Sound, func() { w.Suppose(sim.Finished, look); look() })
			kind := sim.AnyCable + sim.Loss(g.IntN(2))
			_, _ = w.Preview(g.Batch(w), sim.Player, func() { w.Suppose(sim.Sound, look); w.Weakness(kind) })
			equal(t, "weakness", w.Weakness(kind), restored(t, w).Weakness(kind))
			simtest.Same(t, w, untouched)
			g.Play(1, w, untouched)
		}
	})
}

// steady takes from a level all that changes with time: the sun, charge, events, the day's demand and overload.
func steady(level *sim.Level) *sim.Level {
	level.Terms = sim.Terms{Size: level.Size, LAN: level.LAN, Power: level.Power, Tariff: sim.Tariff{BuildTicks: 90, RepairTicks: 150}}
	for kind := range sim.KindCount {
		level.Tools.SetPart(kind, !kind.IsDevice() && kind.Holds() == 0 && !kind.UsesSun())
	}
	for i := range level.Cables {
		level.Cables[i].Capacity = 0
	}
	for i := range level.Parts {
		level.Parts[i].Bus = 0
		if part := &level.Parts[i]; part.Kind.IsDevice() {
			part.Demand = sim.Some(sim.Mbit)
		} else if part.Kind.Holds() > 0 || part.Kind == sim.Solar {
			part.Kind, part.Charge, part.Draw = sim.Generator, 0, sim.Optional{}
		}
	}
	return level
}

func TestSupposingWorkFinishedEqualsWaitingForIt(t *testing.T) {
	var changed int
	simtest.Seeds(t, 40, func(t *testing.T, g simtest.Gen) {
		w := running(t, steady(g.Level()))
		for range 5 {
			g.Play(4, w)
			for _, part := range w.Parts() {
				if !part.Hours.Always() { // they change with time too
					apply(t, w, sim.Automate{At: part.At})
				}
			}
			var supposed string
			w.Suppose(sim.Finished, func() { supposed = flows(w) })
			if flows(w) != supposed {
				changed++
			}
			run(w, 150+sim.BootTicks+1)
			equal(t, "figures after the wait", flows(w), supposed)
		}
	})
	if changed < 30 {
		t.Errorf("only %d boards had work to finish", changed)
	}
}

func FuzzRestore(f *testing.F) {
	for seed := range uint64(6) {
		g := simtest.New(seed)
		w := simtest.World(f, g.Level())
		g.Play(int(seed), w)
		f.Add(w.Snapshot())
	}
	f.Fuzz(func(t *testing.T, snapshot []byte) {
		w, err := sim.Restore(snapshot)
		if err != nil {
			return
		}
		again := restored(t, w)
		run(w, 3)
		run(again, 3)
		simtest.Same(t, again, w)
	})
}
