package audit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/sim"
)

func at(x, y int32) sim.Tile { return sim.Tile{X: x, Y: y} }

func around(tile sim.Tile, margin int32) sim.Box { return sim.BoxOf(tile, tile).Grow(margin) }

var desk, press = at(20, 5), at(20, 15)

// workshop is a sound level: a wan, a generator, a PC and a machine.
func workshop() *sim.Level {
	level := &sim.Level{Terms: sim.Terms{
		Size: at(30, 20), LAN: true, Power: true, Ticks: 2 * sim.TicksPerHour, Goals: []sim.Goal{{Kind: sim.Online, Target: 2}},
	}}
	add(level, sim.Wan, at(2, 5))
	add(level, sim.Generator, at(2, 15))
	add(level, sim.PC, desk)
	add(level, sim.Machine, press)
	offer(level, sim.Hub, sim.Pole)
	return level
}

func add(l *sim.Level, kind sim.Kind, tile sim.Tile) {
	l.Parts = append(l.Parts, sim.Part{ID: sim.ID(len(l.Parts)), Kind: kind, At: tile, Locked: true})
}

func offer(l *sim.Level, kinds ...sim.Kind) {
	for kind := range sim.KindCount {
		l.Tools.SetPart(kind, slices.Contains(kinds, kind))
	}
}

type edit func(*sim.Level)

func goal(kind sim.GoalKind, target int64) edit {
	return func(l *sim.Level) { l.Goals = []sim.Goal{{Kind: kind, Target: target}} }
}

func challenge(kind sim.GoalKind, target int64) edit {
	return func(l *sim.Level) { l.Challenges = []sim.Goal{{Kind: kind, Target: target}} }
}

func tools(kinds ...sim.Kind) edit           { return func(l *sim.Level) { offer(l, kinds...) } }
func part(kind sim.Kind, tile sim.Tile) edit { return func(l *sim.Level) { add(l, kind, tile) } }
func events(list ...sim.Scheduled) edit      { return func(l *sim.Level) { l.Events = list } }
func prompt(p sim.Prompt) edit               { return func(l *sim.Level) { l.Prompts = []sim.Prompt{p} } }
func budget(dollars int32) edit              { return func(l *sim.Level) { l.Budget = sim.Some(dollars) } }
func par(dollars int32) edit                 { return func(l *sim.Level) { l.Par = sim.Some(dollars) } }
func longest(tiles int32) edit               { return func(l *sim.Level) { l.LongestCable = sim.Some(tiles) } }
func output(kilowatts int32) edit {
	return func(l *sim.Level) { l.Parts[1].Output = sim.Some(kilowatts) }
}

func rating(kilowatts int64) edit { return func(l *sim.Level) { l.GridRating = kilowatts } }
func fuelPrice(dollars int32) edit {
	return func(l *sim.Level) { l.FuelPrice = sim.Some(dollars * sim.Whole) }
}

func noFeeders(l *sim.Level) {
	for _, kind := range sim.CableKindsOf(sim.PowerSystem) {
		l.Tools.SetCable(kind, false)
	}
}

func clearAround(tile sim.Tile, margin int32) edit {
	return func(l *sim.Level) { l.KeepClear = []sim.Box{around(tile, margin)} }
}

func uses(services ...sim.Service) edit {
	return func(l *sim.Level) { l.Parts[2].Uses = sim.ServicesOf(services...) }
}

func demand(mbits int32) edit {
	return func(l *sim.Level) { l.Parts[2].Demand = sim.Some(mbits * sim.Mbit) }
}

// diamond shuts a tile in with four walls that meet only at their corners.
func diamond(tile sim.Tile) edit {
	return func(l *sim.Level) {
		for _, side := range []sim.Tile{at(1, 0), at(-1, 0), at(0, 1), at(0, -1)} {
			l.Walls = append(l.Walls, around(tile.Add(side), 0))
		}
	}
}

func arrival(tile sim.Tile, tick int64) sim.Scheduled {
	return sim.Scheduled{What: sim.Arrival, Kind: sim.PC, At: tile, Tick: tick}
}

func summary(p Problem) string {
	text := fmt.Sprint(p.Key, " ", p.Section, " ", p.Index)
	if p.Challenge {
		text += " challenge"
	}
	if p.HasPlace {
		text += " at " + p.Place.Min.String()
	}
	if most, ok := p.With["Most"]; ok {
		text += ": " + p.With["Need"] + " > " + most
	}
	return text
}

// A case that wants nothing is the nearest sound level to the case before it.
var cases = []struct {
	want  string
	edits []edit
}{
	{"", nil},
	{"no-goal goals -1", []edit{func(l *sim.Level) { l.Goals = nil }}},
	{"par-above-budget rules -1: $501 > $500", []edit{budget(500), par(501)}},
	{"par-too-low rules -1: $68 > $67", []edit{budget(500), par(67)}},
	{"too-little-money goals 0: $68 > $64", []edit{budget(60)}},
	{"", []edit{budget(68), par(68)}},
	{"too-few-devices goals 0 challenge: 3 > 2", []edit{challenge(sim.Online, 3)}},
	{"too-few-devices goals 0: 3 > 2; event-too-late events 0 at 9,9", []edit{goal(sim.Online, 3), events(arrival(at(9, 9), 1200))}},
	{"", []edit{goal(sim.Online, 3), events(arrival(at(9, 9), 600))}},
	{"", []edit{goal(sim.Online, 3), tools(sim.PC, sim.Pole)}},
	{"too-few-goods goals 0: 5 > 4", []edit{goal(sim.Shipped, 5)}},
	{"", []edit{goal(sim.Shipped, 4)}},
	{"no-devices goals 0", []edit{goal(sim.Uptime, 500), func(l *sim.Level) { l.Parts = l.Parts[:2] }}},
	{"no-wan goals 0", []edit{goal(sim.Uptime, 500), func(l *sim.Level) { l.Parts = l.Parts[1:] }}},
	{"no-source goals 0", []edit{func(l *sim.Level) { l.Parts[1].Kind = sim.Pole }}},
	{"no-poles goals 0", []edit{tools(sim.Hub)}},
	{"too-few-ports goals 0: 2 > 1", []edit{tools(sim.Pole), func(l *sim.Level) { l.Parts[0].Ports = sim.Some(1) }}},
	{"", []edit{func(l *sim.Level) { l.Parts[0].Ports = sim.Some(1) }}},
	{"cut-costs-one goals 0: 2 > 1", []edit{goal(sim.SurviveCut, 2)}},
	{"", []edit{goal(sim.SurviveCut, 2), func(l *sim.Level) { l.Parts[2].Ports, l.Parts[3].Ports = sim.Some(2), sim.Some(2) }}},
	{"too-little-cable goals 0: 21 > 20", []edit{func(l *sim.Level) { l.CableStock = [sim.CableKindCount]sim.Optional{sim.Some(15), sim.Some(5)} }}},
	{"too-little-power goals 0: 80 kW > 79 kW", []edit{output(79)}},
	{"", []edit{output(80)}},
	{"too-little-power goals 0: 150 kW > 80 kW", []edit{output(80), goal(sim.Shipped, 4)}},
	{"too-little-fuel goals 0 challenge: 3.0 MJ > 2.0 MJ", []edit{goal(sim.Shipped, 4), challenge(sim.FuelBurnt, 2000)}},
	{"", []edit{goal(sim.Shipped, 4), challenge(sim.FuelBurnt, 2000), tools(sim.Pole, sim.Solar)}},
	{"too-small-a-bill goals 0 challenge: $3 > $2", []edit{goal(sim.Shipped, 4), challenge(sim.Bill, 2), fuelPrice(4)}},
	{"", []edit{goal(sim.Shipped, 4), challenge(sim.Bill, 2), fuelPrice(4), tools(sim.Pole, sim.Mains)}},
	{"mains-burn-no-fuel rules -1", []edit{goal(sim.Shipped, 4), challenge(sim.FuelBurnt, 2000), tools(sim.Pole, sim.Mains)}},
	{"", []edit{goal(sim.Bill, 20), challenge(sim.FuelBurnt, 2000), tools(sim.Pole, sim.Mains)}},
	{"", []edit{goal(sim.Drops, 0), tools(sim.Pole, sim.Busbar), func(l *sim.Level) { l.LAN = false }}},
	{"over-rating site -1 at 20,15", []edit{rating(74)}},
	{"", []edit{rating(75)}},
	{"prices-need-mains rules -1", []edit{func(l *sim.Level) { l.MainsRates = sim.UsualMainsRates() }}},
	{"rating-needs-power rules -1", []edit{rating(75), func(l *sim.Level) { l.Power, l.Parts = false, slices.Delete(l.Parts, 1, 2) }}},
	{"busbars-need-feeders rules -1", []edit{tools(sim.Pole, sim.Busbar), noFeeders}},
	{"", []edit{tools(), part(sim.Substation, at(18, 10)), part(sim.Busbar, at(3, 15)), part(sim.Busbar, at(17, 10))}},
	{"goal-needs-lan goals 0", []edit{goal(sim.Drops, 0), func(l *sim.Level) { l.LAN = false }}},
	{"goal-needs-power goals 0", []edit{goal(sim.FuelBurnt, 0), func(l *sim.Level) { l.Power, l.Parts[1].Kind = false, sim.Hub }}},

	{"no-port site -1 at 20,5", []edit{func(l *sim.Level) { l.Parts[2].Ports = sim.Some(0) }}},
	{"walled-in site -1 at 20,5", []edit{diamond(desk)}},
	{"", []edit{diamond(desk), func(l *sim.Level) { l.Walls = l.Walls[1:] }}},
	{"", []edit{diamond(desk), func(l *sim.Level) { l.Parts[2].Locked = false }}},
	{"walled-in events 0 at 9,9", []edit{diamond(at(9, 9)), events(arrival(at(9, 9), 0))}},
	{"beyond-cable site -1 at 20,15", []edit{longest(18), tools(sim.Pole)}},
	{"", []edit{longest(18)}},
	{"", []edit{longest(18), tools(sim.Pole), part(sim.Hub, at(10, 10))}},
	{"beyond-cable site -1 at 20,15", []edit{longest(18), tools(sim.Pole), part(sim.Hub, at(25, 15))}},
	{"beyond-cable site -1 at 20,5", []edit{longest(3), clearAround(desk, 3), tools(sim.Hub, sim.Substation)}},
	{"beyond-cover site -1 at 20,5", []edit{clearAround(desk, 2)}},
	{"", []edit{clearAround(desk, 1)}},
	{"", []edit{clearAround(desk, 2), part(sim.Pole, at(22, 7))}},
	{"dead-grid site -1 at 20,5; dead-grid site -1 at 20,15", []edit{tools(), part(sim.Substation, at(18, 10))}},
	{"", []edit{tools(), part(sim.Substation, at(18, 10)), part(sim.Pylon, at(4, 15))}},

	{"", []edit{clearAround(desk, 2), part(sim.Pole, at(22, 7)), events(sim.Scheduled{What: sim.PartFails, Part: 4, Ticks: 10})}},
	{"too-much-demand site -1 at 20,5: 800.0 > 700.0", []edit{demand(800)}},
	{"", []edit{demand(800), events(sim.Scheduled{What: sim.RushHour, Scale: sim.Some(500)})}},
	{"lacks-server site -1 at 20,5", []edit{uses(sim.Outside, sim.Files)}},
	{"", []edit{uses(sim.Outside, sim.Files), tools(sim.Hub, sim.Pole, sim.Server)}},
	{"", []edit{uses(sim.Files), func(l *sim.Level) { l.Tools = sim.Tools{} }}},
	{"lacks-recorder events 0 at 9,9", []edit{events(sim.Scheduled{What: sim.Arrival, Kind: sim.Camera, At: at(9, 9), Uses: sim.ServicesOf(sim.Video)})}},
	{"beyond-air site -1 at 9,9", []edit{part(sim.Laptop, at(9, 9)), part(sim.AccessPoint, at(17, 9))}},
	{"", []edit{part(sim.Laptop, at(9, 9)), part(sim.AccessPoint, at(16, 9))}},
	{"", []edit{part(sim.Laptop, at(9, 9)), tools(sim.Pole, sim.AccessPoint)}},

	{"part-gone events 0", []edit{events(sim.Scheduled{What: sim.SourceFails, Part: 9})}},
	{"not-a-source events 0 at 20,5", []edit{events(sim.Scheduled{What: sim.SourceFails, Part: 2})}},
	{"", []edit{events(sim.Scheduled{What: sim.SourceFails, Part: 1, Tick: 1199})}},
	{"arrival-tile-taken events 0 at 20,5", []edit{events(arrival(desk, 5))}},
	{"arrivals-share-tile events 1 at 9,9", []edit{events(arrival(at(9, 9), 5), arrival(at(9, 9), 6))}},

	{"prompt-blank teaching 0 at 20,5", []edit{prompt(sim.Prompt{Text: " ", At: desk, Points: true})}},
	{"prompt-tool teaching 0", []edit{prompt(sim.Prompt{Text: "Go", Tool: "switch"})}},
	{"", []edit{prompt(sim.Prompt{Text: "Go", Tool: "thick"})}},
	{"prompt-never-due teaching 0", []edit{prompt(sim.Prompt{Text: "Go", When: sim.Trigger{Kind: sim.DevicesOnline, Value: 3}})}},
	{"prompt-never-due teaching 0", []edit{prompt(sim.Prompt{Text: "Go", When: sim.Trigger{Kind: sim.TimePassed, Value: 1200}})}},
	{"prompt-never-done teaching 0", []edit{prompt(sim.Prompt{Text: "Go", Until: sim.Trigger{Kind: sim.DevicesOnline, Value: 3}})}},
	{"prompt-never-seen teaching 0", []edit{prompt(sim.Prompt{Text: "Go", Until: sim.Trigger{Kind: sim.PartsBuilt}})}},
}

func problemsAfter(t *testing.T, edits []edit) []Problem {
	level := workshop()
	for _, change := range edits {
		change(level)
	}
	return Problems(simtest.World(t, level))
}

func TestProblems(t *testing.T) {
	words := i18n.English()
	for i, c := range cases {
		var found []string
		for _, problem := range problemsAfter(t, c.edits) {
			found = append(found, summary(problem))
			if text := words.Phrase("audit."+problem.Key, problem.With); strings.Contains(text, "<no value>") {
				t.Errorf("case %d reads %q", i, text)
			}
		}
		if got := strings.Join(found, "; "); got != c.want {
			t.Errorf("case %d gave %q, want %q", i, got, c.want)
		}
	}
}

func TestTheGamesOwnLevelsHaveNone(t *testing.T) {
	for _, level := range append(assets.Campaign(), assets.Sandbox(), assets.Showcase(), assets.School()) {
		world, err := levelfile.Parse(level.Key, level.File, nil)
		if err != nil {
			t.Fatal(err)
		}
		before := world.Hash()
		if problems := Problems(world); len(problems) > 0 || world.Hash() != before {
			t.Errorf("%s has %v, or was changed", level.Key, problems)
		}
	}
	if problems := Problems(simtest.World(t, sim.Endless(1))); len(problems) > 0 {
		t.Errorf("an endless run has %v", problems)
	}
}

func TestWhatPlayAchievesIsNeverCalledImpossible(t *testing.T) {
	simtest.Seeds(t, 500, func(t *testing.T, g simtest.Gen) {
		level := g.Level()
		if g.OneIn(2) {
			level = g.Campus()
		}
		level.Endless, level.Floor, level.Patience = false, sim.Optional{}, sim.Optional{}
		level.Ticks, level.Goals, level.Challenges = sim.TicksPerHour, nil, nil
		for i := range level.Parts {
			level.Parts[i].Locked = !g.OneIn(8)
		}
		for kind := range sim.KindCount {
			level.Tools.SetPart(kind, g.OneIn(4))
		}
		if g.OneIn(8) {
			level.Tools = sim.Tools{}
		}
		played := simtest.World(t, level)
		g.Play(20, played)
		for played.Phase() == sim.Running {
			played.Step()
		}
		for _, kind := range []sim.GoalKind{sim.Uptime, sim.Online, sim.Shipped} {
			level.Goals = append(level.Goals, sim.Goal{Kind: kind, Target: played.Progress(sim.Goal{Kind: kind}).Value})
		}
		for _, problem := range Problems(simtest.World(t, level)) {
			if problem.Section == Goals {
				t.Errorf("%s, though play met %v", summary(problem), level.Goals)
			}
			if part, ok := played.PartAt(problem.Place.Min); ok && problem.Section == Site && !aboutItsRecipe(problem) && staysInService(played, part.ID) {
				t.Errorf("%s, though it is in service", summary(problem))
			}
		}
	})
}

// aboutItsRecipe is true of the problems that a machine can have while it is in service.
func aboutItsRecipe(p Problem) bool {
	return p.Key == "no-such-recipe" || p.Key == "uses-no-controller"
}

func staysInService(world *sim.World, id sim.ID) bool {
	worst, _ := world.Bottleneck(id)
	_, aboutToDrop := worst.TicksToDrop()
	return world.PartStatus(id).Condition == sim.Fine && !aboutToDrop
}

func generated(t testing.TB, parts int) *sim.World {
	level, err := sitegen.Generate(parts, 1)
	if err != nil {
		t.Fatal(err)
	}
	for i := range level.Parts {
		level.Parts[i].Locked = true
	}
	offer(level)
	level.Ticks, level.Goals = sim.TicksPerHour, []sim.Goal{{Kind: sim.Uptime, Target: sim.Whole}, {Kind: sim.Online, Target: sim.MaxParts}}
	return simtest.World(t, level)
}

func TestALargeSiteGetsOnlyItsTrueProblem(t *testing.T) {
	for _, parts := range []int{500, MaxParts, MaxParts + 1} {
		if problems := Problems(generated(t, parts)); len(problems) != 1 || problems[0].Key != "too-few-devices" {
			t.Errorf("%d parts have %v", parts, problems)
		}
	}
}

func BenchmarkProblems(b *testing.B) {
	for _, parts := range []int{100, MaxParts, 100_000} {
		b.Run(fmt.Sprint(parts), func(b *testing.B) {
			world := generated(b, parts)
			for b.Loop() {
				Problems(world)
			}
		})
	}
}
