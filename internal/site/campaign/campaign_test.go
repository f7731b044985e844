package campaign

import (
	"slices"
	"strings"
	"testing"

	"busbar/internal/site/history"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

func copyOf(t *testing.T, index int) *sim.Level { return simtest.World(t, levels()[index]).Level() }

func solved(t *testing.T, level *sim.Level, until int64) *history.History {
	script, err := history.ParseScript("solution", []byte(strings.Join(level.Solution, "\n")))
	h := history.New(simtest.World(t, level), sim.Player)
	if err == nil {
		err = h.Play(script, until, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestALevelIsKnownWhateverItsWordsAndHoweverItIsPlayed(t *testing.T) {
	for index := range levels() {
		level := copyOf(t, index)
		won := solved(t, level, level.Ticks).World()
		level.Name, level.Prompts, level.Solution = "Mine", nil, nil
		if Index(level) != index || Behind(won) != index {
			t.Errorf("level %d is taken for %d, and once won for %d", index, Index(level), Behind(won))
		}
		g, h := simtest.New(uint64(index)), history.New(simtest.World(t, level), sim.Player)
		for round := range 300 {
			if h.Submit(g.Batch(h.World())); g.OneIn(4) {
				h.Undo()
			}
			if round > 150 {
				h.Submit(sim.Batch{sim.Start{}})
				h.Step()
			}
			if round%10 == 0 && Behind(h.World()) != index {
				t.Fatalf("level %d is not known after\n%s", index, history.FormatScript(h.Log()))
			}
		}
	}
}

func TestAnEasedCopyIsNotTheCampaigns(t *testing.T) {
	device := func(level *sim.Level) int {
		return slices.IndexFunc(level.Parts, func(part sim.Part) bool { return part.Kind.IsDevice() })
	}
	for name, ease := range map[string]func(*sim.Level){
		"half the demand": func(l *sim.Level) { l.DemandScale = sim.Some(int32(l.DemandScale.Or(sim.Whole) / 2)) },
		"a frugal device": func(l *sim.Level) { l.Parts[device(l)].Draw = sim.Some(0) },
		"a loose device":  func(l *sim.Level) { l.Parts[device(l)].Locked = false },
		"a device fewer": func(l *sim.Level) {
			gone := l.Parts[device(l)]
			editor := simtest.World(t, l)
			_, _ = editor.Apply(sim.Batch{sim.Remove{At: gone.At}}, sim.Editor)
			*l = *editor.Level()
		},
		"the plan built in": func(l *sim.Level) { *l = *solved(t, l, 1).World().Level() },
	} {
		for index := range levels() {
			level := copyOf(t, index)
			if ease(level); Index(level) >= 0 || Behind(simtest.World(t, level)) >= 0 {
				t.Errorf("%s with %s passes for the campaign's", level.Name, name)
			}
		}
	}
}

// A player can waste money in the shift until it covers what the editor built in.
// forbiddenMoves gives nil for a level that does not have the limit.
var forbiddenMoves = map[string]func(*sim.Level, []sim.Tile) sim.Batch{
	"a switch past the stock": func(l *sim.Level, free []sim.Tile) sim.Batch {
		if l.Stock[sim.Switch] != sim.Some(1) {
			return nil
		}
		return sim.Batch{sim.Place{Kind: sim.Switch, At: free[1]}, sim.Place{Kind: sim.Switch, At: free[2]}}
	},
	"a hub on ground kept clear": func(l *sim.Level, _ []sim.Tile) sim.Batch {
		if len(l.KeepClear) == 0 {
			return nil
		}
		return sim.Batch{sim.Place{Kind: sim.Hub, At: l.KeepClear[0].Min}}
	},
	"a hub where something arrives": func(l *sim.Level, _ []sim.Tile) sim.Batch {
		for _, event := range l.Events {
			if event.What == sim.Arrival {
				return sim.Batch{sim.Place{Kind: sim.Hub, At: event.At}}
			}
		}
		return nil
	},
	"a cable past the longest": func(l *sim.Level, free []sim.Tile) sim.Batch {
		if !l.LongestCable.Set {
			return nil
		}
		for _, from := range free[1:] {
			if to := from.Add(sim.Tile{X: l.LongestCable.Value + 1}); slices.Contains(free, to) && !l.Walled(from, to) {
				return sim.Batch{sim.Place{Kind: sim.Hub, At: from}, sim.Place{Kind: sim.Hub, At: to}, sim.Connect{From: from, To: to}}
			}
		}
		return nil
	},
}

func TestNoSpendingExcusesWhatALevelForbids(t *testing.T) {
	for name, forbidden := range forbiddenMoves {
		tried := 0
		for index, level := range levels() {
			editor := simtest.World(t, level)
			free := freeTiles(editor)
			if !level.Offers(sim.Hub) || forbidden(level, free) == nil {
				continue
			}
			if _, err := editor.Apply(forbidden(level, free), sim.Editor); err != nil {
				continue
			}
			h := history.New(simtest.World(t, editor.Level()), sim.Player)
			h.Submit(sim.Batch{sim.Start{}})
			h.Step()
			for range 100 {
				h.Submit(sim.Batch{sim.Place{Kind: sim.Hub, At: free[0]}, sim.Remove{At: free[0]}})
			}
			if cost, possible := leastCost(level, h.World()); possible && cost <= h.World().Ledger().Spent {
				tried++
			}
			if Behind(h.World()) >= 0 {
				t.Errorf("level %d with %s passes for the campaign's", index+1, name)
			}
		}
		if tried == 0 {
			t.Errorf("no level could pay for %s", name)
		}
	}
}

// freeTiles are those where a player could build a hub, row by row.
func freeTiles(w *sim.World) (free []sim.Tile) {
	for y := range w.Terms().Size.Y {
		for x := range w.Terms().Size.X {
			if _, err := w.Preview(sim.Batch{sim.Place{Kind: sim.Hub, At: sim.Tile{X: x, Y: y}}}, sim.Player, nil); err == nil {
				free = append(free, sim.Tile{X: x, Y: y})
			}
		}
	}
	return free
}
