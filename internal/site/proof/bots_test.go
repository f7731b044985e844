package proof_test

import (
	"slices"
	"testing"

	"busbar/internal/site/proof"
	"busbar/sim"
)

func TestGreedyWinsEasyLevels(t *testing.T) {
	walled, short, growing := office(10), office(10), office(10)
	walled.Walls = []sim.Box{{Min: at(5, 0), Max: at(5, 12)}, {Min: at(9, 3), Max: at(9, 15)}}
	short.LongestCable = sim.Some(3)
	growing.Events = []sim.Scheduled{{What: sim.Arrival, Tick: 300, Kind: sim.PC, At: at(20, 3)}}
	growing.Goals[0].Target++
	rush := office(10)
	rush.Events = []sim.Scheduled{{What: sim.RushHour, Tick: 300, Scale: sim.Some(9 * sim.Whole)}}
	both := site(append(office(10).Parts, sim.Part{Kind: sim.Generator, At: at(28, 2)})...)
	levels := map[string]*sim.Level{
		"quiet": office(10), "busy": office(90), "walled": walled, "short cable": short,
		"arrival": growing, "rush hour": rush, "power": yard(), "both": both,
	}
	for name, level := range levels {
		t.Run(name, func(t *testing.T) {
			got := proof.Greedy(level)
			if !got.Won {
				t.Errorf("lost: %+v", got)
			}
			checkReplays(t, level, got)
			if again := proof.Greedy(level); !slices.Equal(again.Moves, got.Moves) {
				t.Errorf("played %q and then %q", got.Moves, again.Moves)
			}
		})
	}
}

func TestGreedyKeepsToTheBudget(t *testing.T) {
	level := office(10)
	level.Budget = sim.Some(quietCost - 1)
	if got := proof.Greedy(level); got.Won || got.Cost >= quietCost {
		t.Errorf("%+v", got)
	}
}

// The solution's last step is a standby. Without it, one repair of the cut wins more cheaply.
func TestRepairerTriesASolutionThatIsLeftUnfinished(t *testing.T) {
	level := &sim.Level{
		Terms: sim.Terms{
			Size: sim.Tile{X: 9, Y: 9}, LAN: true, Ticks: 1000, Budget: sim.Some(200), Goals: []sim.Goal{{Kind: sim.Uptime, Target: 900}},
			Events: []sim.Scheduled{{What: sim.CableCut, Tick: 100, Area: sim.BoxOf(sim.Tile{X: 2}, sim.Tile{X: 2})}},
		},
		Parts: []sim.Part{
			{Kind: sim.Wan}, {ID: 1, Kind: sim.Hub, At: sim.Tile{X: 4}}, {ID: 2, At: sim.Tile{X: 6}}, {ID: 3, Kind: sim.Wan, At: sim.Tile{X: 4, Y: 8}},
		},
	}
	got, tried := proof.Repairer(level, []string{"0 connect 4,0 6,0", "0 connect 0,0 4,0", "0 connect 4,0 4,8"})
	if want := int64(6 + 12 + sim.RepairPrice); !tried || !got.Won || got.Cost != want {
		t.Errorf("tried %v: %+v, want a win for $%d", tried, got, want)
	}
}

func TestRepairerPaysForEachDrop(t *testing.T) {
	level := office(90)
	got, tried := proof.Repairer(level, star("switch", "thick"))
	if !tried || !got.Won || !slices.ContainsFunc(got.Moves, func(line string) bool { return line[0] != '0' }) {
		t.Errorf("tried %v: %+v", tried, got)
	}
	checkReplays(t, level, got)

	level.RepairTicks = 5 * sim.TicksPerSecond
	if got, tried := proof.Repairer(level, star("switch", "thick")); !tried || got.Won {
		t.Errorf("with slow repairs, tried %v: %+v", tried, got)
	}
	if got, tried := proof.Repairer(office(10), star("switch", "thick")); tried {
		t.Errorf("nothing drops in a quiet office, yet it tried %+v", got)
	}
}
