package proof_test

import (
	"strings"
	"testing"

	"busbar/internal/site/proof"
	"busbar/sim"
)

// twoSheds has a generator, and two far sheds that each draw as much as a grid may carry.
func twoSheds() *sim.Level {
	machine := func(y int32) sim.Part { return sim.Part{Kind: sim.Machine, At: at(28, y), Draw: sim.Some(400)} }
	level := site(
		sim.Part{Kind: sim.Generator, At: at(2, 8)}, sim.Part{Kind: sim.Busbar, At: at(4, 8)},
		machine(4), sim.Part{Kind: sim.Pole, At: at(27, 4)}, sim.Part{Kind: sim.Busbar, At: at(24, 4)},
		machine(12), sim.Part{Kind: sim.Pole, At: at(27, 12)}, sim.Part{Kind: sim.Busbar, At: at(24, 12)},
	)
	level.GridRating, level.Goals = 400, []sim.Goal{{Kind: sim.Shipped, Target: 8}}
	return level
}

var (
	spokes = lines("0 connect 4,8 24,4 feeder|0 connect 4,8 24,12 feeder")
	chain  = lines("0 connect 4,8 24,4 feeder|0 connect 24,4 24,12 feeder")
)

// gearWorks has power for one press, and an order that takes it an hour.
func gearWorks() *sim.Level {
	level := site(sim.Part{Kind: sim.Generator, At: at(2, 8)}, sim.Part{Kind: sim.Pole, At: at(4, 8)})
	level.Recipes = []sim.Recipe{{Machine: sim.Press, Output: sim.Gear, Count: 1, Ticks: sim.TicksPerHour / 4, Draw: 100}}
	level.Orders = []sim.Order{{Good: sim.Gear, Count: 3}}
	level.Goals, level.Challenges = []sim.Goal{{Kind: sim.OrdersFilled, Target: 1}}, nil
	return level
}

func TestHeadroomIsThatOfTheFullestLine(t *testing.T) {
	for _, test := range []struct {
		level *sim.Level
		moves []string
		want  int64
	}{
		{twoSheds(), spokes, 600},
		{twoSheds(), chain, 200},
		{office(90), star("switch", "thin"), -366},
	} {
		if got, err := proof.Headroom(test.level, test.moves); got != test.want || err != nil {
			t.Errorf("%q has %d, want %d (%v)", test.moves, got, test.want, err)
		}
	}
}

func TestDesignsDifferByTheirFeedersButNotByTheirWeight(t *testing.T) {
	ring := with(spokes, "0 connect 24,4 24,12 feeder")
	if level := twoSheds(); !proof.Differ(level, spokes, ring) || proof.Differ(level, spokes, with(spokes, "0 recable 4,8 24,4 heavy")) {
		t.Error("a ring must differ from spokes, and a heavy spoke must not")
	}
	if proof.Differ(gearWorks(), lines("0 place press 5,8"), lines("0 place press 5,9|0 automate 5,9 06:00 07:00")) {
		t.Error("a machine differs by its tile or its hours")
	}
}

func TestSearchLightensAndJoinsFeeders(t *testing.T) {
	level := twoSheds()
	got := proof.Search(level, lines("0 connect 4,8 24,4 heavy|0 connect 4,8 24,12 heavy"), effort/4, 1)
	if got.Stars != 3 || got.Cost > play(t, level, chain).Cost {
		t.Errorf("%+v", got)
	}
	checkReplays(t, level, got)
}

func TestSearchKeepsHoursAndDropsASpareMachine(t *testing.T) {
	level := gearWorks()
	got := proof.Search(level, lines("0 place press 5,8|0 place press 5,9|0 automate 5,8 06:00 07:00|0 automate 5,9 06:00 07:00"), 100, 1)
	if got.Cost != level.Price(sim.Press) || !strings.Contains(got.Moves[len(got.Moves)-1], "06:00 07:00") {
		t.Errorf("%+v", got)
	}
	checkReplays(t, level, got)
}

func TestGreedyBotBuildsAFactory(t *testing.T) {
	level := gearWorks()
	got := proof.Greedy(level)
	if !got.Won || got.Cost != level.Price(sim.Press) {
		t.Errorf("%+v", got)
	}
	checkReplays(t, level, got)
}
