package proof_test

import (
	"slices"
	"strings"
	"testing"

	"busbar/internal/site/proof"
	"busbar/sim"
)

func user(kind sim.Kind, x, y int32, uses ...sim.Service) sim.Part {
	return sim.Part{Kind: kind, At: at(x, y), Uses: sim.ServicesOf(uses...), Demand: sim.Some(10 * sim.Mbit)}
}

func TestGreedyBuildsTheHostsAndAccessPointsThatAreNeeded(t *testing.T) {
	line := sim.Part{Kind: sim.Wan, At: at(2, 8)}
	mixed := []sim.Part{
		line, user(sim.PC, 12, 7, sim.Outside, sim.Files), user(sim.Camera, 14, 2, sim.Video), user(sim.Machine, 14, 12, sim.Control),
		user(sim.Laptop, 25, 3, sim.Files), user(sim.Laptop, 27, 4), user(sim.Laptop, 28, 14),
	}
	local := site(user(sim.PC, 5, 5, sim.Files), user(sim.PC, 9, 5, sim.Files), user(sim.Laptop, 20, 5, sim.Files))
	local.LAN = true
	failing := site(line, user(sim.Laptop, 12, 8), sim.Part{Kind: sim.AccessPoint, At: at(10, 8)})
	failing.Events = []sim.Scheduled{{What: sim.PartFails, Tick: 300, Part: 2}}
	for name, level := range map[string]*sim.Level{
		"all four":        site(mixed...),
		"with power":      site(append(mixed, sim.Part{Kind: sim.Generator, At: at(4, 2)})...),
		"no outside line": local,
		"a given host":    site(line, user(sim.PC, 12, 7, sim.Files), sim.Part{Kind: sim.Server, At: at(20, 2)}),
		"a point fails":   failing,
	} {
		t.Run(name, func(t *testing.T) {
			level.Loops = sim.LoopsStorm
			got := proof.Greedy(level)
			if !got.Won {
				t.Errorf("lost: %+v", got)
			}
			checkReplays(t, level, got)
		})
	}
}

func TestSearchPlacesMovesAndSwapsAmenities(t *testing.T) {
	fixed := func(kind sim.Kind, x, y int32) sim.Part { return sim.Part{Kind: kind, At: at(x, y)} }
	ends := site(fixed(sim.Wan, 1, 1), user(sim.PC, 2, 8, sim.Files), user(sim.Camera, 30, 8, sim.Video))
	ends.Prices[sim.Hub], ends.Prices[sim.Miniswitch] = sim.Some(500), sim.Some(500)
	apart := site(fixed(sim.Wan, 1, 1), fixed(sim.Hub, 2, 8), fixed(sim.Hub, 30, 8), user(sim.PC, 2, 9, sim.Files), user(sim.PC, 30, 9, sim.Files))
	apart.Prices[sim.Server] = sim.Some(20)
	dark := site(fixed(sim.Wan, 1, 8), fixed(sim.Generator, 1, 10), fixed(sim.Pole, 3, 9), user(sim.Camera, 27, 8))
	dark.Prices[sim.Pole], dark.Prices[sim.Pylon] = sim.Some(40), sim.Some(200)
	dark.Parts[0].Ports = sim.Some(1)
	for _, test := range []struct {
		name, wasteful string
		level          *sim.Level
		want           int64
		uses           string
	}{
		{
			"a far server", "0 place server 28,2|0 connect 2,8 28,2|0 connect 2,8 3,8",
			site(fixed(sim.Wan, 2, 8), user(sim.PC, 3, 8, sim.Files)), 150 + 2*3, "place server",
		},
		{"hosts at the wrong ends", "0 place server 29,8|0 place recorder 3,8|0 connect 2,8 29,8|0 connect 3,8 30,8", ends, 150 + 90 + 2*3, "place recorder"},
		{"a second server for a long cable", "0 place server 2,7|0 connect 2,8 2,7|0 connect 2,8 2,9|0 connect 2,8 30,8|0 connect 30,8 30,9", apart, 2*20 + 4*3, "place server"},
		{
			"two points for one", "0 place ap 10,4|0 place ap 10,12|0 connect 2,8 10,4|0 connect 2,8 10,12",
			site(fixed(sim.Wan, 2, 8), user(sim.Laptop, 10, 3), user(sim.Laptop, 10, 13)), 45 + 4*3, "place ap",
		},
		{
			"poles for PoE", "0 place hub 2,8|0 connect 1,8 2,8|0 connect 2,8 27,8|0 place pole 7,9|0 place pole 11,9|0 place pole 15,9|0 place pole 19,9|0 place pole 23,9|0 place pole 27,9",
			dark, 90 + 26*3, "place poeswitch",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			if before := play(t, test.level, lines(test.wasteful)); before.Stars != 3 || before.Cost <= test.want {
				t.Fatalf("the planted plan gives %+v", before)
			}
			got := proof.Search(test.level, lines(test.wasteful), 5*effort, 1)
			if got.Stars != 3 || got.Cost > test.want || !slices.ContainsFunc(got.Moves, func(line string) bool { return strings.Contains(line, test.uses) }) {
				t.Errorf("found %+v, want a cost of %d", got, test.want)
			}
			checkReplays(t, test.level, got)
		})
	}
}
