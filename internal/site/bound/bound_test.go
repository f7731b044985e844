package bound_test

import (
	"errors"
	"strings"
	"testing"

	"busbar/assets"
	"busbar/internal/site/bound"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/simtest"
	"busbar/internal/work"
	"busbar/sim"
)

// refusals are past a limit. Each must be refused within so many millions of steps, of which most go on reading it.
var refusals = []struct {
	name     string
	make     func() input
	millions int64
	want     string
}{
	{"a crowd of pylons", func() input { return files(crowd(300_000, sim.Pylon), "") }, 1,
		"level: building the level is past the limit of 20 million steps of work: too many of its poles, pylons and substations stand close together"},
	{"a year of a large site", func() input { return files(site(10_000, sim.MaxTicks), "") }, 1,
		"moves: playing the shift is past the limit of 200 million steps of work: it has 5256000 ticks, and a board of this size may have"},
	{"millions of undos", func() input { return undos(1, 4_000_000) }, 9, "moves: making the moves is past the limit of 3 million"},
	{"undos of a large batch", func() input { return undos(10_000, 1000) }, 1, "moves: making the moves is past the limit of 3 million"},
	{"a million undos in a code", func() input { return undos(1, 1_000_000).coded() }, 1, "a replay may have at most 100000 lines"},
	{"splits on every tick", func() input { return splits(10_000, 500_000) }, 5, "too much of the board has kept changing"},
}

func TestWhatIsPastALimitIsRefusedEarlyWithTheCause(t *testing.T) {
	for _, r := range refusals {
		meter := new(work.Meter)
		if err := r.make().run(meter); err == nil || !strings.Contains(err.Error(), r.want) || meter.Spent() > r.millions*1e6 {
			t.Errorf("%s: after %d steps, got the error %v", r.name, meter.Spent(), err)
		}
	}
}

func TestInputsOfTheUsualSizeAreWellInsideTheLimits(t *testing.T) {
	for _, cost := range costs {
		meter := new(work.Meter)
		if err := cost.make(cost.usual).run(meter); err != nil || meter.Spent() > bound.Building.Most/10 {
			t.Errorf("%s: after %d steps, got the error %v", cost.name, meter.Spent(), err)
		}
	}
	for _, level := range assets.Campaign() {
		world, err := levelfile.Parse(level.Key, level.File, nil)
		if err != nil {
			t.Fatal(err)
		}
		meter := new(work.Meter)
		err = input{level: level.File, moves: []byte(strings.Join(world.Terms().Solution, "\n"))}.run(meter)
		if err != nil || meter.Spent() > bound.Playing.Most/1000 {
			t.Errorf("%s: after %d steps, got the error %v", level.Key, meter.Spent(), err)
		}
	}
}

// lower sets a limit for one test, so that it is soon reached.
func lower(t *testing.T, limit *bound.Limit, most int64) {
	was := *limit
	t.Cleanup(func() { *limit = was })
	limit.Most = most
}

func TestWhatNoEstimateShowsIsRefusedWhenItsCountGetsThere(t *testing.T) {
	lower(t, &bound.Building, 100_000)
	lower(t, &bound.Playing, 100_000)
	lower(t, &bound.Moves, 100_000)
	for want, in := range map[string]input{
		"they change too many parts and cables":                    shifts(1000),
		"its 10000 cables must each be checked against 2000 walls": files(walled(2000, 10_000), ""),
		"its goal has too many losses to try":                      files(simtest.Tangle(100), ""),
		"too much of the board has kept changing":                  splits(1000, 1000),
	} {
		if err := in.run(new(work.Meter)); !errors.Is(err, bound.ErrPast) || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}

func TestATangleOfFeedersIsRefusedWithTheCause(t *testing.T) {
	lower(t, &bound.Building, 100_000)
	lower(t, &bound.Playing, 100_000)
	for want, in := range map[string]input{
		"its feeders are too tangled":             files(simtest.Knot(2000, 4), ""),
		"its goal has too many losses to try":     files(brittle(100), ""),
		"too much of the board has kept changing": files(sunlit(simtest.Knot(500, 4), 1200), ""),
	} {
		if err := in.run(new(work.Meter)); !errors.Is(err, bound.ErrPast) || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
	if err := files(simtest.Country(2000), "").run(new(work.Meter)); err != nil {
		t.Errorf("as many busbars in a sparse grid give the error %v", err)
	}
}

func TestOneTickIsBoundedEvenIfItWasAskedFor(t *testing.T) {
	lower(t, &bound.OneTick, 100_000)
	err := history.New(simtest.World(t, simtest.Tangle(60)), sim.Player).PlayAsked(&history.Script{}, 1, nil)
	if !errors.Is(err, bound.ErrPast) || !strings.Contains(err.Error(), "too many losses") {
		t.Errorf("got the error %v", err)
	}
}

func TestTicksThatAreAskedForAndDraftsHaveNoLimit(t *testing.T) {
	lower(t, &bound.Building, 1000)
	lower(t, &bound.Playing, 1000)
	const ticks = 500
	text := levelfile.Format(site(1000, ticks))
	if _, err := levelfile.Parse("site", text, nil); !errors.Is(err, bound.ErrPast) {
		t.Fatalf("as a file it gives the error %v", err)
	}
	world, err := levelfile.ParseDraft("site", text, new(work.Meter))
	if err != nil {
		t.Fatal(err)
	}
	game := history.New(world, sim.Player)
	if err := game.Play(&history.Script{}, ticks, nil); !errors.Is(err, bound.ErrPast) {
		t.Errorf("playing it through gives the error %v", err)
	}
	if err := game.PlayAsked(&history.Script{}, ticks, nil); err != nil || world.Tick() != ticks {
		t.Errorf("it ran to tick %d, with the error %v", world.Tick(), err)
	}
}

func TestASaveWhoseMovesArePastALimitOpensWithoutThem(t *testing.T) {
	in := splits(1000, 1000)
	world, _ := levelfile.Parse("level", in.level, nil)
	script, _ := history.ParseScript("moves", in.moves)
	game := history.New(world, sim.Player)
	if err := game.Play(script, 999, nil); err != nil {
		t.Fatal(err)
	}
	for _, most := range []int64{bound.Playing.Most, 100_000} {
		lower(t, &bound.Playing, most)
		opened, err := history.Open(game.Save())
		if err != nil || opened.World().Hash() != world.Hash() || opened.CanUndo() != (most > 100_000) {
			t.Errorf("with a limit of %d it has another board, the wrong undo, or the error %v", most, err)
		}
	}
}
