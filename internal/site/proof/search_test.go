package proof_test

import (
	"slices"
	"strings"
	"testing"

	"busbar/internal/site/proof"
	"busbar/sim"
)

const effort = 10_000

func TestSearchRemovesPlantedWaste(t *testing.T) {
	inherited := office(10)
	inherited.Parts = append(inherited.Parts, sim.Part{ID: 9, Kind: sim.Hub, At: at(28, 1)})
	tests := []struct {
		name     string
		level    *sim.Level
		wasteful []string
		want     int64
	}{
		{"thick cable", office(10), star("hub", "thick"), quietCost},
		{"switch for a hub", office(10), star("switch", "thin"), quietCost},
		{"split", office(90), with(star("switch", "thick"), "0 toggle 12,8"), busyCost},
		{"junction out of place", office(10), with(star("hub", "thin"), "0 move 12,8 by 9,-6"), quietCost},
		{"detour", office(10), with(star("hub", "thin"), "0 disconnect 2,8 12,8|0 place hub 7,1|0 connect 2,8 7,1|0 connect 7,1 12,8"), quietCost},
		{"the level's own hub unused", inherited, star("hub", "thin"), quietCost - 15},
		{"extra pole", yard(), with(yardPoles, "0 place pole 20,2"), 15},
		{"poles too close", yard(), lines("0 place pole 5,8|0 place pole 8,8|0 place pole 11,8|0 place pole 14,8"), 15},
		{"substation for a pole", yard(), lines("0 place pole 6,8|0 place pole 10,8|0 place substation 14,8"), 15},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if before := play(t, test.level, test.wasteful); before.Stars != 3 || before.Cost <= test.want {
				t.Fatalf("the planted plan gives %+v", before)
			}
			got := proof.Search(test.level, test.wasteful, effort, 1)
			if got.Stars != 3 || got.Cost > test.want {
				t.Errorf("found %+v, want a cost of %d", got, test.want)
			}
			checkReplays(t, test.level, got)
		})
	}
}

func TestSearchKeepsWhatOnlyAChallengeNeeds(t *testing.T) {
	level := office(50)
	level.Challenges = []sim.Goal{{Kind: sim.Stress, Target: 500}}
	got := proof.Search(level, star("switch", "thick"), effort, 1)
	if got.Stars != 3 || !strings.Contains(strings.Join(got.Moves, "\n"), "thick") {
		t.Errorf("%+v", got)
	}
	checkReplays(t, level, got)
}

func TestSearchKeepsTimedMoves(t *testing.T) {
	level := yard()
	solution := lines("0 place pole 6,8|0 place breaker 10,8|0 toggle 10,8|0 place pylon 14,8|0 place pole 15,7|60 toggle 10,8")
	got := proof.Search(level, solution, effort, 1)
	if got.Cost != 20 || got.Moves[len(got.Moves)-1] != "60 toggle 10,8" {
		t.Errorf("%+v", got)
	}
	checkReplays(t, level, got)
}

func TestSearchKeepsAndCheapensACableThatWaitsForAnArrival(t *testing.T) {
	level := site(sim.Part{Kind: sim.Wan, At: at(2, 8)}, sim.Part{Kind: sim.PC, At: at(3, 8)})
	level.Events = []sim.Scheduled{{What: sim.Arrival, Tick: 300, Kind: sim.PC, At: at(2, 3)}}
	level.Goals[0].Target++
	got := proof.Search(level, lines("0 connect 2,8 3,8|0 connect 2,8 2,3 thick"), effort, 1)
	if got.Stars != 3 || got.Cost != 6*3 {
		t.Errorf("%+v", got)
	}
	checkReplays(t, level, got)
}

func TestSearchTidiesAndRepeats(t *testing.T) {
	messy := with(star("switch", "thick"), "0 place hub 1,1|0 undo|0 replace hub 12,8; recable 2,8 12,8 thin")
	if got := proof.Search(office(10), messy, 0, 1); len(got.Moves) != 5 || got.Cost != quietCost {
		t.Errorf("tidied to %+v", got)
	}
	wasteful := with(yardPoles, "0 place pylon 20,2")
	if a, b := proof.Search(yard(), wasteful, effort, 7), proof.Search(yard(), wasteful, effort, 7); !slices.Equal(a.Moves, b.Moves) {
		t.Errorf("one seed gave %q and %q", a.Moves, b.Moves)
	}
}
