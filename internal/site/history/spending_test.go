package history

import (
	"fmt"
	"strings"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestMostSpentIsTheHighestSinceTheShiftBegan(t *testing.T) {
	var fell int
	simtest.Seeds(t, 40, func(t *testing.T, g simtest.Gen) {
		level := g.Level()
		level.Budget = sim.Some(10_000)
		h := New(simtest.World(t, level), sim.Player)
		highest := map[Place]int64{}
		for round := range 80 {
			was := h.World().Ledger().MostSpent()
			switch g.IntN(8) {
			case 0, 1:
				h.Undo()
			case 2:
				h.Redo()
			default:
				h.Submit(g.Batch(h.World()))
			}
			want := h.World().Ledger().Spent
			if h.World().Tick() > 0 && was > want {
				want, fell = was, fell+1
			}
			if got := h.World().Ledger().MostSpent(); got != want {
				t.Fatalf("the most spent is %d, want %d", got, want)
			}
			if highest[h.Now()] = want; round > 20 {
				h.Submit(sim.Batch{sim.Start{}})
				h.Step()
			}
		}
		for tick := h.End().Tick - 1; tick > 0; tick -= 7 {
			h.Rewind(h.At(tick))
			if got := h.World().Ledger().MostSpent(); got != highest[h.Now()] {
				t.Fatalf("the most spent, after a rewind is %d, want %d", got, highest[h.Now()])
			}
		}
	})
	if fell < 50 {
		t.Errorf("spending was below its peak only %d times", fell)
	}
}

// worth is the least that it takes to turn a level's board into a world's.
func worth(level, w *sim.World) (total int64) {
	terms := w.Terms()
	for _, part := range w.Parts() {
		given, ok := level.Part(part.ID)
		if !ok || given.Kind != part.Kind {
			total += terms.Price(part.Kind)
		}
		if part.Split && !given.Split {
			total += sim.SplitPrice
		}
	}
	tiles := func(w *sim.World, cable sim.Cable) int64 {
		from, to := w.Span(cable.Ends)
		return int64(from.Distance(to))
	}
	for _, cable := range w.Cables() {
		price := tiles(w, cable) * terms.CablePrice(cable.Kind)
		for _, given := range level.Cables() {
			if given.Ends != cable.Ends || given.Kind != cable.Kind {
				continue
			}
			mended := max(price-tiles(level, given)*terms.CablePrice(given.Kind), 0)
			if given.Down && !cable.Down {
				mended += sim.RepairPrice
			}
			price = min(price, mended)
		}
		total += price
	}
	return total
}

func TestNoOrderOfTwoPlayersMovesAndUndosBuildsForLessThanThePrice(t *testing.T) {
	simtest.Seeds(t, 300, func(t *testing.T, g simtest.Gen) {
		level := &sim.Level{
			Terms:  sim.Terms{Size: sim.Tile{X: 10, Y: 4}, LAN: true, Budget: sim.Some(100_000)},
			Parts:  []sim.Part{{Kind: sim.Wan}, {ID: 1, Kind: sim.Switch, At: sim.Tile{X: 3}, Split: true}, {ID: 2, Kind: sim.Hub, At: sim.Tile{X: 9}}},
			Cables: []sim.Cable{{Ends: sim.Ends{0, 1}, Down: true}, {Ends: sim.Ends{1, 2}}},
		}
		given, h := simtest.World(t, level), New(simtest.World(t, level), sim.Player)
		for round := range 150 {
			entry := Entry{Player: g.IntN(2), Action: Action(g.IntN(3))}
			if entry.Action == Do {
				entry.Batch = g.Batch(h.World())
			}
			h.Record(entry)
			if spent, least := h.World().Ledger().Spent, worth(given, h.World()); spent < least {
				var log strings.Builder
				for _, entry := range h.Log() {
					fmt.Fprintf(&log, "player %d: %s", entry.Player, FormatScript([]Entry{entry}))
				}
				t.Fatalf("$%d has built what costs $%d:\n%s", spent, least, &log)
			}
			if round == 120 {
				h.Submit(sim.Batch{sim.Start{}})
			}
			h.Step()
		}
	})
}
