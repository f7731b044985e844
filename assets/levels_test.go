package assets_test

import (
	"bytes"
	"path/filepath"
	"slices"
	"testing"

	"busbar/assets"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/proof"
	"busbar/sim"
)

func freeLevels() []assets.Level { return []assets.Level{assets.Sandbox(), assets.Showcase()} }

func allLevels(t *testing.T) []assets.Level {
	return slices.Concat(assets.Campaign(), freeLevels(), []assets.Level{assets.School()}, trials(t))
}

// forEach runs a subtest for each level, on a world of its own.
func forEach(t *testing.T, levels []assets.Level, test func(*testing.T, assets.Level, *sim.World)) {
	t.Helper()
	for _, level := range levels {
		t.Run(level.Key, func(t *testing.T) { test(t, level, parse(t, level)) })
	}
}

func parse(t *testing.T, level assets.Level) *sim.World {
	t.Helper()
	world, err := levelfile.Parse(level.Key, level.File, nil)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

// plan loads a level's moves from a folder of testdata. All must be made before the shift starts.
func plan(t *testing.T, folder string, level assets.Level) *history.Script {
	t.Helper()
	script, err := history.LoadScript(filepath.Join("testdata", folder, level.Key+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range script.Entries {
		if entry.Tick != 0 {
			t.Fatalf("the plan has a move on tick %d", entry.Tick)
		}
	}
	return script
}

func play(t *testing.T, world *sim.World, script *history.Script, until int64, each func([]sim.Event)) {
	t.Helper()
	if err := history.New(world, sim.Player).Play(script, until, each); err != nil {
		t.Fatal(err)
	}
}

func highestStress(world *sim.World) (highest int64) {
	for _, cable := range world.Cables() {
		status, _ := world.CableStatus(cable.Ends)
		highest = max(highest, status.Stress)
	}
	return highest
}

func standbyCables(world *sim.World) (standby []sim.Ends) {
	for _, cable := range world.Cables() {
		if status, _ := world.CableStatus(cable.Ends); status.Standby() {
			standby = append(standby, cable.Ends)
		}
	}
	return standby
}

// Progress is stored under a level's key, so two levels must never share one.
func TestKeysAreDistinct(t *testing.T) {
	seen := map[string]bool{}
	for _, level := range assets.Campaign() {
		if seen[level.Key] {
			t.Errorf("two levels have the key %q", level.Key)
		}
		seen[level.Key] = true
	}
}

func TestChapterMatchesTheSystems(t *testing.T) {
	systems := map[int][2]bool{1: {true, false}, 2: {true, false}, 3: {false, true}, 4: {true, true}}
	forEach(t, assets.Campaign(), func(t *testing.T, level assets.Level, world *sim.World) {
		if got := [2]bool{world.Terms().LAN, world.Terms().Power}; got != systems[level.Chapter] {
			t.Errorf("LAN and power are %v in chapter %d", got, level.Chapter)
		}
	})
}

func TestFilesAreAsTheGameWritesThem(t *testing.T) {
	forEach(t, allLevels(t), func(t *testing.T, level assets.Level, world *sim.World) {
		if written := levelfile.Format(world.Level()); !bytes.Equal(written, level.File) {
			t.Errorf("the game would write:\n%s", written)
		}
	})
}

func TestRoomsLeaveSpaceForTheirNames(t *testing.T) {
	const longestName, labelTiles = 14, 4
	forEach(t, allLevels(t), func(t *testing.T, _ assets.Level, world *sim.World) {
		terms := world.Terms()
		taken := slices.Clone(terms.Walls)
		for _, room := range terms.Rooms {
			if room.Name == "" || len(room.Name) > longestName {
				t.Errorf("the name %q must have 1 to %d characters", room.Name, longestName)
			}
			if slices.ContainsFunc(taken, room.Overlaps) {
				t.Errorf("%s overlaps a wall or another room", room.Name)
			}
			taken = append(taken, room.Box)
			label := sim.BoxOf(room.Min, room.Min.Add(sim.Tile{X: labelTiles - 1}))
			for _, part := range world.PartsIn(nil, label) {
				t.Errorf("the %v at %v hides the name of %s", part.Kind, part.At, room.Name)
			}
		}
	})
}

func TestDevicesAndWansAreGiven(t *testing.T) {
	given := func(kind sim.Kind) bool { return kind.IsDevice() || kind == sim.Wan }
	forEach(t, assets.Campaign(), func(t *testing.T, _ assets.Level, world *sim.World) {
		for kind := range sim.KindCount {
			if given(kind) && world.Terms().Offers(kind) {
				t.Errorf("the player may build a %v", kind)
			}
		}
		for _, part := range world.Parts() {
			if given(part.Kind) && !part.Locked {
				t.Errorf("the %v at %v is not locked", part.Kind, part.At)
			}
		}
	})
}

func TestCampaignIsProven(t *testing.T) {
	var beaten, seconds int
	uses := map[string]int{}
	campaign := assets.Campaign()
	forEach(t, campaign, func(t *testing.T, file assets.Level, world *sim.World) {
		level := world.Level()
		report := proof.Verify(level, level.Solution, level.SecondSolution, 0)
		for _, fault := range report.Faults(true) {
			t.Error(fault)
		}
		if opening := file.Key == campaign[0].Key || file.Key == campaign[1].Key; opening && !report.GreedyWins {
			t.Error("the greedy bot is no honest try if it loses an opening level")
		}
		if len(level.Hints) < 2 {
			t.Errorf("it has %d hints", len(level.Hints))
		}
		if report.GreedyBeaten {
			beaten++
		}
		if report.Second != nil {
			seconds++
		}
		for _, used := range report.Uses {
			uses[used]++
		}
	})
	if len(campaign) < 24 || beaten < 16 || seconds < 12 {
		t.Errorf("%d levels, of which %d beat the greedy bot and %d have a second solution; want 24, 16 and 12", len(campaign), beaten, seconds)
	}
	for _, tool := range []string{"thin", "thick", "hub", "switch", "split", "pole", "pylon", "substation", "breaker", "generator", "solar", "battery"} {
		if uses[tool] == 0 {
			t.Errorf("no solution uses %q", tool)
		}
	}
	if finale := parse(t, campaign[len(campaign)-1]); finale.PartCount() < 150 {
		t.Errorf("the finale has %d parts", finale.PartCount())
	}
}

func TestSchoolIsProvenAndNeedsEachStepOfItsSolution(t *testing.T) {
	level := parse(t, assets.School()).Level()
	for _, fault := range proof.Verify(level, level.Solution, nil, 0).Faults(true) {
		t.Error(fault)
	}
	for i, step := range level.Solution {
		if outcome, err := proof.Play(level, slices.Delete(slices.Clone(level.Solution), i, i+1)); err == nil && outcome.Won {
			t.Errorf("it is won without %q", step)
		}
	}
}

// The first level has no pitfall: it only teaches the controls and ports.
func TestObviousPlanLoses(t *testing.T) {
	forEach(t, assets.Campaign()[1:], func(t *testing.T, level assets.Level, world *sim.World) {
		play(t, world, plan(t, "pitfalls", level), world.Terms().Ticks, nil)
		if world.Phase() != sim.Lost {
			t.Errorf("the shift is not lost: %+v", world.Ledger())
		}
	})
}

func TestMondayMorningCascadesThroughItsStandby(t *testing.T) {
	campaign := assets.Campaign()
	level := campaign[slices.IndexFunc(campaign, func(l assets.Level) bool { return l.Key == "monday-morning" })]
	world := parse(t, level)
	standby := standbyCables(world)
	if len(standby) != 1 {
		t.Fatalf("the standby cables are %v, want one", standby)
	}
	var tookOver, cascaded bool
	play(t, world, plan(t, "pitfalls", level), world.Terms().Ticks, func(events []sim.Event) {
		cascaded = cascaded || tookOver && len(events) > 0
		status, _ := world.CableStatus(standby[0])
		tookOver = tookOver || status.Working && !status.Standby()
	})
	if !cascaded {
		t.Errorf("no cable drops after the standby takes over (taken over: %t)", tookOver)
	}
}

func TestFreeLevelsRunForADay(t *testing.T) {
	forEach(t, freeLevels(), func(t *testing.T, _ assets.Level, world *sim.World) {
		var highest int64
		play(t, world, &history.Script{}, sim.TicksPerDay, func([]sim.Event) { highest = max(highest, highestStress(world)) })
		ledger := world.Ledger()
		if world.Tick() != sim.TicksPerDay || ledger.Served == 0 || ledger.Served != ledger.Wanted || ledger.Drops != 0 {
			t.Errorf("after %d ticks the ledger is %+v", world.Tick(), ledger)
		}
		if highest > sim.Whole {
			t.Errorf("a cable reaches %d thousandths of its capacity", highest)
		}
	})
}

func TestSandboxShowsEverything(t *testing.T) {
	world := parse(t, assets.Sandbox())
	for kind := range sim.KindCount {
		alike := func(other sim.Kind) bool {
			return other.Spec().Role == kind.Spec().Role && other.Spec().Source == kind.Spec().Source && other.Covers() == kind.Covers()
		}
		if world.CountThat(alike) == 0 {
			t.Errorf("it has nothing that does what a %v does", kind)
		}
	}
	if !slices.ContainsFunc(world.Parts(), func(part sim.Part) bool { return part.Split }) {
		t.Error("it has no split switch")
	}
	if len(standbyCables(world)) == 0 {
		t.Error("it has no standby cable")
	}
}
