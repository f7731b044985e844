package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"busbar/internal/simtest"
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

// gesture is a player's batch, or an editor's that may amend the terms.
func gesture(g simtest.Gen, w *sim.World) (sim.Batch, sim.Rights) {
	switch g.IntN(8) {
	case 0:
		return slices.Insert(g.Batch(w), g.IntN(2), g.Amend(w)), sim.Editor
	case 1:
		return g.Batch(w), sim.Editor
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
			if !priced && w.Ledger().Spent == 0 && g.OneIn(8) { // a shift with prices refunds only half
				g.Play(1, w)
			}
			batch, rights := gesture(g, w)
			before, figures := w.HashButNextID(), simtest.Figures(w)
			inverse, err := w.Apply(batch, rights)
			if err != nil {
				continue
			}
			after := w.Hash()
			w.Evaluate()
			redo, err := w.Apply(inverse, rights)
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
	equal(t, "verbs and Amend, with and without prices", len(covered), 2*(simtest.VerbCount+1))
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
