// Package simtest makes seeded random levels and moves for tests.
//
// A new term, kind of move or derived figure needs one line here, in terms,
// verbs, edits or Figures, and every property test then covers it.
package simtest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"busbar/sim"
)

// Gen is a source of levels and moves. The same seed gives the same ones.
type Gen struct{ *rand.Rand }

// New returns the source for a seed.
func New(seed uint64) Gen { return Gen{rand.New(rand.NewPCG(seed, 0))} }

// Seeds checks a property once for each seed below count. A subtest is named by its seed.
func Seeds(t *testing.T, count uint64, property func(*testing.T, Gen)) {
	t.Helper()
	for seed := range count {
		if !t.Run(fmt.Sprint("seed", seed), func(t *testing.T) { property(t, New(seed)) }) {
			return
		}
	}
}

// OneIn is true once in so many calls.
func (g Gen) OneIn(calls int) bool { return g.IntN(calls) == 0 }

func pick[T any](g Gen, items ...T) (item T) {
	if len(items) > 0 {
		item = items[g.IntN(len(items))]
	}
	return item
}

// World starts a level that must be sound.
func World(t testing.TB, level *sim.Level) *sim.World {
	t.Helper()
	w, err := sim.NewWorld(level)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// Figures is all that the rules derive for the coming tick, as text to compare.
func Figures(w *sim.World) string {
	w.Evaluate()
	var out strings.Builder
	for _, part := range w.Parts() {
		grid, onGrid := w.GridOf(part.ID)
		pole, _ := w.PoleOf(part.ID)
		fmt.Fprintln(&out, "part", part.ID, w.PartStatus(part.ID), grid.ID, onGrid, pole, w.Routes(part.ID), w.Loop(part.ID))
		share, fromBackup := w.Supply(part.ID)
		backup, _ := w.BackupOf(part.ID)
		fmt.Fprintln(&out, "supply", share, fromBackup, w.IsOpen(part.ID), w.Pace(part.ID), backup.Load, backup.Taking, backup.Giving)
	}
	for _, cable := range w.Cables() {
		status, _ := w.CableStatus(cable.Ends)
		fmt.Fprintln(&out, "cable", status)
	}
	fmt.Fprintln(&out, "factory", factoryFigures(w))
	demand, offer := w.PowerBalance()
	fmt.Fprintln(&out, "site", w.Grids(), w.Islands(), demand, offer, w.InService(), w.Powered(), w.Devices(), w.Funds(), w.Run())
	return out.String()
}

// Same fails unless two worlds agree in all that is saved and all that is derived.
func Same(t testing.TB, got, want *sim.World) {
	t.Helper()
	if a, b := Figures(got), Figures(want); a != b {
		t.Fatalf("on tick %d the figures are\n%s\nwant\n%s", got.Tick(), a, b)
	}
	if got.Hash() != want.Hash() {
		t.Fatalf("the hashes differ, on ticks %d and %d", got.Tick(), want.Tick())
	}
}
