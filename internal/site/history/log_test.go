package history

import (
	"fmt"
	"strings"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/internal/work"
	"busbar/sim"
)

func spareGenerator(t *testing.T, budget int32) *sim.World {
	return simtest.World(t, &sim.Level{
		Terms: sim.Terms{Size: sim.Tile{X: 16, Y: 8}, Power: true, Budget: sim.Some(budget)},
		Parts: []sim.Part{{Kind: sim.Generator}},
	})
}

func TestAnOldSaveKeepsItsPricesAndGoesOnAtTodays(t *testing.T) {
	const moves = "0 start\n1 move 0,0 by 1,0\n"
	script, _ := ParseLog("old", []byte(moves))
	old := New(spareGenerator(t, 1000), sim.Player)
	if err := old.Play(script, 3, nil); err != nil {
		t.Fatal(err)
	}
	save := old.Save()
	if save.Moves != moves {
		t.Fatalf("the old moves are saved as %q", save.Moves)
	}
	for _, want := range []int64{300, 500} {
		h, err := Open(save)
		if err != nil || h.Origin().Tick != 0 {
			t.Fatalf("the save %q lost its past: %v", save.Moves, err)
		}
		generator, _ := h.World().Part(0)
		if h.Submit(sim.Batch{sim.Relocate{Tiles: []sim.Tile{generator.At}, By: sim.Tile{X: 1}}}); h.World().Ledger().Spent != want {
			t.Errorf("$%d is spent, want $%d", h.World().Ledger().Spent, want)
		}
		save = h.Save()
	}
}

func TestAMovesFileCannotAskForOldPrices(t *testing.T) {
	if _, err := ParseScript("moves", []byte("1 move 0,0 by 1,0\n"+RulesLine)); err == nil {
		t.Error("a moves file took the line of a stored log")
	}
}

func TestAReplayHasOldPricesOnlyIfItCannotBeAffordedToday(t *testing.T) {
	script, _ := ParseSolution("link", []byte("20000 move 0,0 by 1,0"), new(work.Meter))
	for budget, spent := range map[int32]int64{1000: 300, 100: 0} {
		h, err := Rehearse(spareGenerator(t, budget).Snapshot(), script, new(work.Meter))
		if err != nil {
			t.Fatal(err)
		}
		if h.Rewind(h.End()); h.World().Ledger().MostSpent() != spent || h.HasDated() != (spent == 0) || h.End().Tick != 2*sim.TicksPerDay {
			t.Errorf("with $%d it spends $%d by tick %d, and old prices are %v", budget, h.World().Ledger().MostSpent(), h.End().Tick, h.HasDated())
		}
	}
}

func TestASolutionWithTooManyMovesIsRefused(t *testing.T) {
	var batch strings.Builder
	for x := range 1000 {
		fmt.Fprintf(&batch, "place hub %d,0;", x)
	}
	for moves, refused := range map[string]bool{
		"0 place hub 1,1\n" + strings.Repeat("0 undo\n0 redo\n", sim.MaxSolution/2):      true,
		"0 " + batch.String() + "\n" + strings.Repeat("0 undo\n0 redo\n", 250):           true,
		"0 " + batch.String() + "\n0 start\n" + strings.Repeat("0 undo\n0 redo\n", 250):  true,
		"0 " + batch.String() + "\n" + strings.Repeat("0 place hub 1,1\n0 undo\n", 1000): false,
	} {
		if _, err := ParseSolution("link", []byte(moves), new(work.Meter)); (err != nil) != refused {
			t.Errorf("…%q: got the error %v", moves[len(moves)-40:], err)
		}
	}
}
