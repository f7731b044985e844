package plan_test

import (
	"slices"
	"testing"

	"busbar/internal/site/plan"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestFindPutsTheLikeliestNamesFirst(t *testing.T) {
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 9, Y: 1}, LAN: true}}
	for i, name := range []string{"A PC", "PC 10", "", "Printer", "pc 2", "PC 100"} {
		level.Parts = append(level.Parts, sim.Part{ID: sim.ID(i), At: sim.Tile{X: int32(i)}, Name: name})
	}
	found := plan.Find(simtest.World(t, level), " ＰＣ", 3)
	var names []string
	for _, part := range found.Parts {
		names = append(names, part.Name)
	}
	if !slices.Equal(names, []string{"pc 2", "PC 10", "PC 100"}) || found.Total != 4 {
		t.Errorf("it lists %q, of %d", names, found.Total)
	}
}
