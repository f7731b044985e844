package lesson

import (
	"slices"
	"strings"
	"testing"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func xy(x, y int32) sim.Tile { return sim.Tile{X: x, Y: y} }

// pupil plays a level with its lesson.
type pupil struct {
	*history.History
	*Lesson
}

func pupilOf(key string) pupil {
	levels := assets.Campaign()
	level := levels[slices.IndexFunc(levels, func(level assets.Level) bool { return level.Key == key })]
	return pupilOn(level.File)
}

func pupilOn(file []byte) pupil {
	world := must(levelfile.Parse("level", file, nil))
	return pupil{history.New(world, sim.Player), New(world, false)}
}

func entries(lines ...string) []history.Entry {
	return must(history.ParseScript("moves", []byte(strings.Join(lines, "\n")))).Entries
}

// try makes a move as the screen does, which reads the remark that is up.
func (p pupil) try(entry history.Entry) error {
	cue, cued := p.Cue(p.World())
	err := p.Record(entry).Err
	if err == nil && cued {
		p.MovedOn(cue.Index)
	}
	return err
}

func (p pupil) says() string {
	cue, _ := p.Cue(p.World())
	return i18n.English().LevelText(p.World().Terms(), cue.Text)
}

func fine(world *sim.World, tiles ...sim.Tile) bool {
	return !slices.ContainsFunc(tiles, func(at sim.Tile) bool {
		part, ok := world.PartAt(at)
		return !ok || world.PartStatus(part.ID).Condition != sim.Fine
	})
}

func anyCable(world *sim.World, is func(sim.CableStatus) bool) bool {
	return slices.ContainsFunc(world.Cables(), func(cable sim.Cable) bool {
		status, _ := world.CableStatus(cable.Ends)
		return is(status)
	})
}

func ringed(world *sim.World, cue Cue, kind sim.Kind) bool {
	part, ok := world.PartAt(cue.At)
	return ok && part.Kind == kind
}

func between(from, to string) func(*sim.World, Cue) bool {
	return func(world *sim.World, _ Cue) bool {
		now := i18n.Clock(world.Terms().TimeOfDay(world.Tick()))
		return from <= now && now <= to
	}
}

// claims is what has to be true of the board for a prompt that starts with these words to be true.
var claims = map[string]func(*sim.World, Cue) bool{
	"Pick Cable, and lay one from the PC": func(w *sim.World, c Cue) bool { return !fine(w, xy(6, 2)) && ringed(w, c, sim.PC) },
	"The line has too few ports":          func(w *sim.World, _ Cue) bool { return w.Count(sim.Hub) == 0 && w.InService() < 6 },
	"Pick Cable again":                    func(w *sim.World, c Cue) bool { return ringed(w, c, sim.Hub) && !fine(w, c.At) },
	"A hub shares one port": func(w *sim.World, c Cue) bool {
		return ringed(w, c, sim.Hub) && w.InService() < 6 && (w.Tick() > 0 || fine(w, c.At, xy(6, 2)))
	},
	"All six are online":                 func(w *sim.World, _ Cue) bool { return w.InService() == 6 },
	"The Picture desk's four devices":    func(w *sim.World, _ Cue) bool { return w.Count(sim.Switch) == 2 },
	"Cable those four":                   func(w *sim.World, _ Cue) bool { return w.Count(sim.Switch) > 2 && w.InService() < 11 },
	"Start the shift, and watch":         func(w *sim.World, _ Cue) bool { return w.InService() == 11 },
	"It dropped":                         func(w *sim.World, _ Cue) bool { return anyCable(w, func(c sim.CableStatus) bool { return c.Down }) },
	"A red cable is over its limit":      func(w *sim.World, _ Cue) bool { return anyCable(w, strained) },
	"Over the limit":                     func(w *sim.World, _ Cue) bool { return anyCable(w, strained) },
	"The new cameras are here":           func(w *sim.World, _ Cue) bool { return !fine(w, xy(25, 2), xy(25, 5)) || w.InService() < 19 },
	"Every cable on this bridge will be": between("05:00", "06:00"),
	"The bridge is cut":                  between("06:00", "08:00"),
	"The old line is cut at 12:15":       between("09:00", "12:15"),
	"Pick Pole, and place one":           func(w *sim.World, _ Cue) bool { return w.InService() == 0 },
	"At 08:00 a machine arrives":         between("07:00", "08:00"),
	"Now start the shift":                func(w *sim.World, _ Cue) bool { return w.InService() >= 7 },
	"This generator stops at 09:00":      between("08:00", "09:00"),
	"A generator gives 900 kW": func(w *sim.World, _ Cue) bool {
		left, _ := w.StockLeft(sim.Generator)
		return left == 1
	},
	"The generator stops at 18:00":  between("17:30", "18:00"),
	"The sun has gone. At half":     between("10:00", "12:00"),
	"The poles through the tower":   func(w *sim.World, c Cue) bool { return ringed(w, c, sim.Pole) },
	"The generator has stopped":     func(w *sim.World, _ Cue) bool { return w.Terms().InForce(sim.StopsSource, w.Tick()-1) },
	"The stage is in a brownout":    func(w *sim.World, _ Cue) bool { return slices.ContainsFunc(w.Grids(), short) },
	"Select a part that is not":     func(w *sim.World, c Cue) bool { return ringed(w, c, sim.Substation) },
	"At 13:00 a dredger":            between("12:00", "13:00"),
	"At 19:00 the quay's generator": between("18:00", "19:00"),
}

func strained(c sim.CableStatus) bool { return c.Stress >= sim.Whole || c.Loss > 0 || c.Down }

func short(grid sim.Grid) bool { return grid.Demand > grid.Offer }

// judge holds the prompts of many boards to their claims, and notes which it has seen.
type judge struct {
	*testing.T
	seen map[string]bool
}

func (j judge) check(p pupil) {
	j.Helper()
	world := p.World()
	cue, cued := p.Cue(world)
	fail := func(why string) {
		j.Fatalf("%s on tick %d: %q at %v %s, after:\n%s", world.Terms().Name, world.Tick(), p.says(), cue.At, why, history.FormatScript(p.Log()))
	}
	for words, claim := range claims {
		if cued && strings.HasPrefix(p.says(), words) {
			if j.seen[words] = true; !claim(world, cue) {
				fail("is untrue")
			}
		}
	}
	// What a step asks for depends on the board alone, so a player who opens it now is asked the same.
	if cued && !isRemark(cue.Prompt) && world.Tick() == 0 {
		reopened := must(sim.Restore(world.Snapshot()))
		if fresh, _ := New(reopened, true).Cue(reopened); fresh != cue {
			fail("is not what the board says when it is opened afresh")
		}
	}
}

// fumble makes a level's planned moves in any order, among undos, redos and moves of its own.
func (j judge) fumble(p pupil, g simtest.Gen) {
	j.Helper()
	plan := slices.DeleteFunc(entries(p.World().Terms().Solution...), func(entry history.Entry) bool { return entry.Tick > 0 })
	strays := g.OneIn(2)
	for range 4*len(plan) + 10 {
		var entry history.Entry
		switch {
		case g.OneIn(5):
			entry.Action = history.Undo
		case g.OneIn(8):
			entry.Action = history.Redo
		case strays && g.OneIn(2) || len(plan) == 0:
			if entry.Batch = (sim.Batch{g.Move(p.World())}); entry.Batch[0] == (sim.Start{}) {
				continue
			}
		default:
			// The first that the rules allow, from anywhere in the plan.
			for _, i := range g.Perm(len(plan)) {
				if p.try(plan[i]) == nil {
					break
				}
			}
		}
		if entry.Action != history.Do || entry.Batch != nil {
			_ = p.try(entry) // a refusal is a fumble too
		}
		j.check(p)
	}
}

// run plays the shift out, with one rewind.
func (j judge) run(p pupil, g simtest.Gen) {
	j.Helper()
	_ = p.try(history.Entry{Batch: sim.Batch{sim.Start{}}})
	for turnBack := int64(g.IntN(int(p.World().Terms().Ticks))); p.World().Phase() == sim.Running; p.Step() {
		if p.World().Tick() == turnBack {
			p.Rewind(p.At(turnBack/2 + 1))
			turnBack = -1
		}
		if p.World().Tick()%25 == 0 {
			j.check(p)
		}
	}
}

func (j judge) watch(p pupil, script *history.Script) {
	j.Helper()
	must(0, p.Play(script, sim.TicksPerDay, func([]sim.Event) {
		if p.World().Tick()%25 == 0 {
			j.check(p)
		}
	}))
}

func TestEveryLevelsPromptsStayTrueUnderUndoAndShuffledMoves(t *testing.T) {
	j := judge{t, map[string]bool{}}
	for index, level := range assets.Campaign() {
		seeds := uint64(4)
		if index < 2 { // these lead by the hand, and so have the most to get wrong
			seeds = 60
		}
		for seed := range seeds {
			p, g := pupilOn(level.File), simtest.New(seed)
			j.check(p)
			j.fumble(p, g)
			j.run(p, g)
		}
		// No move at all leaves the most remarks up, the solution reaches the last, and the pitfall brings the warnings.
		j.run(pupilOn(level.File), simtest.New(0))
		p := pupilOn(level.File)
		j.watch(p, &history.Script{Entries: entries(p.World().Terms().Solution...)})
		if index > 0 {
			j.watch(pupilOn(level.File), must(history.LoadScript("../../../assets/testdata/pitfalls/"+level.Key+".txt")))
		}
	}
	for words := range claims {
		if !j.seen[words] {
			t.Errorf("no board brought up %q, so its claim was not tested", words)
		}
	}
}

func TestUndoingEveryMoveRetracesEveryLevelsSteps(t *testing.T) {
	for _, level := range assets.Campaign() {
		p := pupilOn(level.File)
		var trail []string
		for _, entry := range entries(p.World().Terms().Solution...) {
			if said := p.says(); entry.Tick == 0 && entry.Batch[0] != (sim.Start{}) && p.Record(entry).Err == nil {
				trail = append(trail, said)
			}
		}
		for _, want := range slices.Backward(trail) {
			if p.Undo(); p.says() != want {
				t.Errorf("%s says %q after an undo, and said %q on that board before", level.Key, p.says(), want)
			}
		}
	}
}
