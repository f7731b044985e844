package app

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/site/explain"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/plan"
	"busbar/internal/site/simtest"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
)

// kindCase is one kind of part, cable, goal or event, in a level that uses it and has no power.
type kindCase struct {
	name  string
	level *sim.Level
	// words are the prefixes under which the catalogue must have its name.
	words []string
	// rules checks what is particular to its sort of thing.
	rules func(*testing.T, *sim.World)
	// subject is what to select, tool what to hold, and page the editor's widgets to press.
	subject plan.Target
	tool    board.Tool
	page    []string
}

var benchSpot = sim.Tile{X: 9, Y: 6}

// bench has a generator, but no pole to carry its power.
func bench() *sim.Level {
	return &sim.Level{
		Terms: sim.Terms{Size: sim.Tile{X: 16, Y: 10}, LAN: true, Power: true, Ticks: sim.TicksPerHour, Recipes: sim.UsualRecipes()},
		Parts: []sim.Part{
			{ID: 0, Kind: sim.Wan, At: sim.Tile{X: 2, Y: 2}}, {ID: 1, Kind: sim.PC, At: sim.Tile{X: 5, Y: 2}},
			{ID: 2, Kind: sim.Generator, At: sim.Tile{X: 14, Y: 1}},
		},
		Cables: []sim.Cable{{Ends: sim.Ends{0, 1}}},
	}
}

func partCase(kind sim.Kind) kindCase {
	s := kindCase{
		name: kind.String(), level: bench(), words: []string{"tool.", "about.", "noun."},
		subject: plan.Part(3), tool: board.Tool{Use: board.Build, Part: kind}, page: []string{"tab/rules"},
	}
	if s.level.Parts = append(s.level.Parts, sim.Part{ID: 3, Kind: kind, At: benchSpot}); kind.TakesCables() {
		s.level.Cables = append(s.level.Cables, sim.Cable{Ends: sim.Ends{0, 3}})
	}
	if kind.Roams() {
		s.level.Parts = append(s.level.Parts, sim.Part{ID: 4, Kind: sim.AccessPoint, At: benchSpot.Add(sim.Tile{X: -2})})
		s.level.Cables = append(s.level.Cables, sim.Cable{Ends: sim.Ends{0, 4}})
	}
	if kind.IsConsumer() {
		s.words = append(s.words, "plural.")
	}
	if kind.IsDevice() {
		s.words = append(s.words, "count.")
	}
	s.rules = func(t *testing.T, world *sim.World) {
		spec := kind.Spec()
		if look.PartIcon(kind) == nil || kind.IsDevice() != (spec.Curve != nil) || (kind.IsLAN() || kind.BacksUp() || kind.HoldsGoods()) == (spec.Reach > 0) || kind.TakesCables() && spec.Ports == 0 {
			t.Fatalf("it needs an icon, a curve if it is a device, and ports if it takes cables, and either a role or a reach: %+v", spec)
		}
		_, onGrid := world.GridOf(3)
		if dark := world.PartStatus(3).Condition == sim.Unpowered; dark != kind.IsConsumer() || onGrid != (spec.Reach > 0) {
			t.Errorf("with no power, its condition is %v and whether it is on a grid %v", world.PartStatus(3).Condition, onGrid)
		}
		must(world.Apply(sim.Batch{sim.Place{Kind: sim.Substation, At: sim.Tile{X: 12, Y: 3}}}, sim.Player))
		if world.PartStatus(3).Condition != sim.Fine || world.DemandByKind(2)[kind] < spec.Draw || (world.PartStatus(3).Demand > 0) != kind.IsDevice() {
			t.Errorf("with power, it is %+v and the grid's demand %v", world.PartStatus(3), world.DemandByKind(2))
		}
		wantMoveToRoundTrip(t, sim.Place{Kind: kind, At: benchSpot})
	}
	return s
}

func cableCase(kind sim.CableKind) kindCase {
	s := kindCase{
		name: kind.String(), level: bench(), words: []string{"tool.", "about.", "deed.make-", "inspect.cable-"},
		tool: board.Tool{Use: board.Lay, Cable: kind}, page: []string{"tab/rules"},
	}
	ends := sim.Ends{0, 1}
	if kind.IsFeeder() {
		ends = sim.Ends{3, 4}
		s.level.Parts = append(s.level.Parts, sim.Part{ID: 3, Kind: sim.Busbar, At: sim.Tile{X: 2, Y: 6}}, sim.Part{ID: 4, Kind: sim.Busbar, At: benchSpot})
	}
	s.level.Cables, s.subject = []sim.Cable{{Ends: ends, Kind: kind}}, plan.Cable(ends)
	if kind != sim.CableKindsOf(kind.Needs())[0] {
		s.words = append(s.words, "fix.")
	}
	s.rules = func(t *testing.T, world *sim.World) {
		if status, _ := world.CableStatus(ends); look.CableIcon(kind) == nil || look.CableWidth(kind) == 0 || kind.Spec().Capacity == 0 || status.Working {
			t.Errorf("it needs an icon, a width and a capacity, and must be dark with no power: %+v", status)
		}
		wantMoveToRoundTrip(t, sim.Connect{To: benchSpot, Kind: kind})
	}
	return s
}

func goalCase(kind sim.GoalKind) kindCase {
	s := kindCase{name: kind.String(), level: bench(), words: []string{"goal.", "goal-kind.", "gauge."}, page: []string{"tab/goals"}}
	s.level.Goals = []sim.Goal{must(sim.NewWorld(bench())).UsualGoal(kind)}
	s.rules = func(t *testing.T, world *sim.World) {
		spec, figure := kind.Spec(), world.Progress(sim.Goal{Kind: kind}).Value
		harder := sim.Goal{Kind: kind, Target: figure + 1}
		if spec.Ceiling {
			harder.Target = figure - 1
		}
		if spec.About == "" || spec.Unit < 1 || !world.Progress(sim.Goal{Kind: kind, Target: figure}).Met || world.Progress(harder).Met {
			t.Errorf("it needs a description and a unit, and must be met at %d and no further: %+v", figure, spec)
		}
	}
	return s
}

func eventCase(what sim.Happening) kindCase {
	s := kindCase{name: what.String(), level: bench(), words: []string{"event-kind.", "schedule."}, page: []string{"tab/events", "field/event/0/fold"}}
	event := sim.Scheduled{What: what, Tick: 1}
	if what.Does(sim.Scaling) {
		event.Scale = sim.Some(what.Spec().UsualScale)
	}
	if what.Does(sim.CutsCables) {
		event.Area = sim.BoxOf(sim.Tile{X: 3}, sim.Tile{X: 3, Y: 4})
	}
	if what.Does(sim.Failing) {
		event.Part = 2
	}
	if what.Does(sim.BringsPart) {
		event.At = benchSpot
	}
	s.level.Events = []sim.Scheduled{event}
	s.rules = func(t *testing.T, world *sim.World) {
		must(world.Apply(sim.Batch{sim.Start{}}, sim.Player))
		world.Step()
		events := world.Step()
		if len(events) == 0 || what.Spec().Effects == 0 {
			t.Fatal("it does nothing")
		}
		for _, language := range i18n.Languages {
			if explain.Event(i18n.In(language.Tag), world, events[0]) == "" {
				t.Errorf("it has no news in %s", language.Tag)
			}
		}
	}
	return s
}

func wantMoveToRoundTrip(t *testing.T, move sim.Move) {
	text := history.FormatScript([]history.Entry{{Batch: sim.Batch{move}}})
	if _, err := history.ParseScript("moves", text); err != nil {
		t.Error(err)
	}
	if read, err := sim.DecodeBatch(sim.Batch{move}.Encode()); err != nil || !slices.Equal(read, sim.Batch{move}) {
		t.Errorf("%v is decoded as %v: %v", move, read, err)
	}
}

// This is the checklist for a new kind of part, cable, goal or event. See CONTRIBUTING.md.
func TestEveryKindIsWhole(t *testing.T) {
	var cases []kindCase
	for kind := range sim.KindCount {
		cases = append(cases, partCase(kind))
	}
	for kind := range sim.CableKindCount {
		cases = append(cases, cableCase(kind))
	}
	for kind := range sim.GoalKindCount {
		cases = append(cases, goalCase(kind))
	}
	for what := range sim.ScheduledCount {
		cases = append(cases, eventCase(what))
	}
	for _, s := range cases {
		s.wantWordsAndDocs(t)
	}
	if t.Failed() {
		return // any screen may panic on a string that is missing
	}
	for _, s := range cases {
		t.Run(s.name, func(t *testing.T) {
			s.rules(t, simtest.World(t, s.level))
			s.wantRoundTrips(t)
			for _, language := range i18n.Languages {
				s.wantScreens(t, language.Tag)
			}
		})
	}
}

func (s kindCase) wantWordsAndDocs(t *testing.T) {
	if s.name == "" {
		t.Fatal("a kind has a constant, and no declaration")
	}
	for _, prefix := range s.words {
		for _, language := range i18n.Languages {
			if !i18n.In(language.Tag).HasOwn(prefix + s.name) {
				t.Errorf("assets/strings/%s/game.toml lacks %s", language.Tag, prefix+s.name)
			}
		}
	}
	if !strings.Contains(string(must(os.ReadFile("../../docs/level.schema.json"))), fmt.Sprintf("%q", s.name)) {
		t.Errorf("the schema lacks %s: run go test ./internal/site/levelfile -run Published -update", s.name)
	}
	for _, page := range []string{"docs/players/rules.md", "docs/teachers/formats.md"} {
		if !strings.Contains(string(must(os.ReadFile("../../"+page))), "`"+s.name+"`") {
			t.Errorf("%s does not describe `%s`", page, s.name)
		}
	}
}

func (s kindCase) wantRoundTrips(t *testing.T) {
	world := simtest.World(t, s.level)
	simtest.Same(t, must(sim.Restore(world.Snapshot())), world)
	if read, err := levelfile.Parse(s.name, levelfile.Format(s.level), nil); err != nil || !reflect.DeepEqual(read.Level(), world.Level()) {
		t.Errorf("its file does not read back: %v\n%s", err, levelfile.Format(s.level))
	}
}

// wantScreens shows its panel and its tool, in play and in the editor, and then the editor's page for it.
func (s kindCase) wantScreens(t *testing.T, language string) {
	p := newPlayer(t, store.Memory{})
	p.profile.Settings.Language, p.frameTime = language, time.Second/5
	for _, open := range []func(*sim.World){p.PlayCustom, p.drafts.edit} {
		open(simtest.World(t, s.level))
		p.wantAllToFit("the board")
		view, _ := p.onBoard()
		if !s.subject.IsNothing() {
			view.Selection.Set(s.subject)
			p.wantAllToFit("its panel")
			if _, open := p.sees("inspector"); !open {
				t.Error("it has no panel")
			}
			view.Hold(s.tool)
			if p.wantAllToFit("its tool"); !p.shows("tool/" + s.name) {
				t.Error("it is not in the toolbar")
			}
			view.Hold(board.Tool{})
		}
	}
	p.press(s.page...)
	p.wantAllToFit("its page of the editor")
}
