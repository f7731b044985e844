package assets_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"busbar/assets"
	"busbar/internal/site/proof"
	"busbar/sim"
)

// The trials are levels that show the grid and the factory to have depth. Each has a folder, with the level and
// with moves files: win-* for its other winning designs, poles for one big grid, and all-day for machines that never rest.

func trials(t *testing.T) (levels []assets.Level) {
	for _, path := range trialFiles(t, "*", "level.json") {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		levels = append(levels, assets.Level{Key: filepath.Base(filepath.Dir(path)), File: file})
	}
	if len(levels) < 5 {
		t.Fatalf("there are only %d trials", len(levels))
	}
	return levels
}

func trialFiles(t *testing.T, key, pattern string) []string {
	paths, err := filepath.Glob(filepath.Join("testdata", "trials", key, pattern))
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

// design is a way to play a trial, and how it fares.
type design struct {
	name string
	proof.Outcome
	headroom int64
}

func playDesign(t *testing.T, level *sim.Level, name string, moves []string) design {
	t.Helper()
	rich := *level
	rich.Budget = sim.Some(sim.MaxMoney) // so that no design fails only for want of money
	outcome, err := proof.Play(&rich, moves)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	headroom, err := proof.Headroom(&rich, moves)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	t.Logf("%-24s won %-5t for $%4d, with headroom %5.1f%%", name, outcome.Won, outcome.Cost, float64(headroom)/10)
	return design{name, outcome, headroom}
}

func storedDesigns(t *testing.T, key string, level *sim.Level, pattern string) (designs []design) {
	t.Helper()
	for _, path := range trialFiles(t, key, pattern+".txt") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		designs = append(designs, playDesign(t, level, filepath.Base(path), strings.Split(strings.TrimSpace(string(text)), "\n")))
	}
	return designs
}

func winningDesigns(t *testing.T, key string, level *sim.Level) []design {
	t.Helper()
	return append(storedDesigns(t, key, level, "win-*"), playDesign(t, level, "solution", level.Solution))
}

func TestTrialsMeetTheCampaignsStandard(t *testing.T) {
	forEach(t, trials(t), func(t *testing.T, _ assets.Level, world *sim.World) {
		level := world.Level()
		report := proof.Verify(level, level.Solution, nil, 0)
		if faults := report.Faults(true); len(faults) > 0 || report.GreedyWins && report.GreedyCost <= report.Par {
			t.Errorf("the faults are %q, and the greedy bot wins for $%d: %t", faults, report.GreedyCost, report.GreedyWins)
		}
	})
}

func TestEachTrialHasThreeDesignsThatTradeCostForHeadroom(t *testing.T) {
	forEach(t, trials(t), func(t *testing.T, file assets.Level, world *sim.World) {
		level := world.Level()
		designs := winningDesigns(t, file.Key, level)
		if len(designs) < 3 {
			t.Fatalf("it has %d designs", len(designs))
		}
		for i, a := range designs {
			if !a.Won || a.Cost > level.Budget.Or(0) {
				t.Errorf("%s does not win within the budget", a.name)
			}
			for _, b := range designs[:i] {
				if !proof.Differ(level, a.Moves, b.Moves) {
					t.Errorf("%s has the structure of %s", a.name, b.name)
				}
				if (a.Cost-b.Cost)*(a.headroom-b.headroom) <= 0 {
					t.Errorf("of %s and %s, one is as good on both scores", a.name, b.name)
				}
			}
		}
	})
}

func TestLazyDesignsLoseOrMissPar(t *testing.T) {
	thickest := strings.NewReplacer(" feeder", " heavy", " thin", " thick")
	forEach(t, trials(t), func(t *testing.T, file assets.Level, world *sim.World) {
		level := world.Level()
		lazy := storedDesigns(t, file.Key, level, "poles")
		if len(lazy) == 0 {
			t.Error("one big grid of poles has not been tried")
		}
		lazy = append(lazy, storedDesigns(t, file.Key, level, "pitfall")...)
		for _, d := range slices.Concat(lazy[1:], winningDesigns(t, file.Key, level)) {
			moves := strings.Split(thickest.Replace(strings.Join(d.Moves, "\n")), "\n")
			lazy = append(lazy, playDesign(t, level, "thickest "+d.name, moves))
		}
		for _, d := range lazy {
			if d.Won && d.Cost <= level.Par.Or(0) {
				t.Errorf("%s wins within par", d.name)
			}
		}
	})
}

func TestRunningEveryMachineAllTheTimeLoses(t *testing.T) {
	factories := slices.DeleteFunc(trials(t), func(file assets.Level) bool { return len(parse(t, file).Terms().Recipes) == 0 })
	if len(factories) < 2 {
		t.Fatalf("only %d trials have a factory", len(factories))
	}
	forEach(t, factories, func(t *testing.T, file assets.Level, world *sim.World) {
		level := world.Level()
		restless := storedDesigns(t, file.Key, level, "all-day")
		for _, d := range winningDesigns(t, file.Key, level) {
			moves := slices.DeleteFunc(d.Moves, func(move string) bool { return strings.Contains(move, "automate") })
			restless = append(restless, playDesign(t, level, "restless "+d.name, moves))
		}
		for _, d := range restless {
			if d.Won {
				t.Errorf("%s wins", d.name)
			}
		}
	})
}
