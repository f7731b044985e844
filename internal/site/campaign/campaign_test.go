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
