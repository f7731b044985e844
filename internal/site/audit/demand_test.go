package audit

import (
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestDemandPastEveryCableAndABlankHintAreProblems(t *testing.T) {
	for demand, want := range map[int32][]string{700: {"hint-blank"}, 701: {"too-much-demand", "hint-blank"}} {
		world := simtest.World(t, &sim.Level{
			Terms: sim.Terms{Size: sim.Tile{X: 9, Y: 9}, LAN: true, Hints: []string{"A cable.", " "}},
			Parts: []sim.Part{{Kind: sim.Wan}, {ID: 1, At: sim.Tile{X: 4}, Demand: sim.Some(demand * sim.Mbit)}},
		})
		var got []string
		for _, problem := range Problems(world) {
			got = append(got, problem.Key)
		}
		if !slices.Equal(got, want) {
			t.Errorf("at %d Mbit/s the problems are %q, want %q", demand, got, want)
		}
	}
}
