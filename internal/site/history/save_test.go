package history

import (
	"strings"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func open(t *testing.T, save Save) *History {
	t.Helper()
	h, err := Open(save)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestASaveReopensWhole(t *testing.T) {
	simtest.Seeds(t, 40, func(t *testing.T, g simtest.Gen) {
		h := New(simtest.World(t, g.Level()), sim.Player)
		for range g.IntN(40) {
			h.wander(g)
		}
		if g.OneIn(3) {
			h.Rewind(h.At(h.End().Tick / 2))
		}
		reopened := open(t, h.Save())
		sameHistory(t, reopened, h)
		earlier := reopened.At(h.Now().Tick / 2)
		h.Rewind(earlier)
		reopened.Rewind(earlier)
		sameHistory(t, reopened, h)
	})
}

func TestASaveFallsBackToItsBoard(t *testing.T) {
	h := emptySite(t, sim.Player)
	h.Submit(place(1))
	h.Submit(start)
	h.run(20)
	for name, spoil := range map[string]func(*Save){
		"moves that lead elsewhere": func(s *Save) { s.Moves = strings.ReplaceAll(s.Moves, "hub", "switch") },
		"a move that is refused":    func(s *Save) { s.Moves = strings.ReplaceAll(s.Moves, "hub", "wan") },
		"moves that do not parse":   func(s *Save) { s.Moves += "7 pla" },
		"a cut origin":              func(s *Save) { s.Origin = s.Origin[:20] },
		"no history":                func(s *Save) { s.Origin, s.Moves = nil, "" },
	} {
		save := h.Save()
		spoil(&save)
		got := open(t, save)
		if got.world.Hash() != h.world.Hash() || got.Origin() != (Place{0, 20}) || got.CanUndo() {
			t.Errorf("%s: opened at %+v, from %+v", name, got.Now(), got.Origin())
		}
	}
	if _, err := Open(Save{Board: h.Save().Board[:20]}); err == nil {
		t.Error("a cut board was opened")
	}
}

func TestAnEditorsSaveIsItsBoard(t *testing.T) {
	h := emptySite(t, sim.Editor)
	h.Submit(sim.Batch{sim.Amend{Terms: sim.Terms{Name: "Draft", Size: sim.Tile{X: 3, Y: 3}, Power: true}}})
	if name := open(t, h.Save()).world.Terms().Name; name != "Draft" {
		t.Errorf("the name is %q", name)
	}
}
