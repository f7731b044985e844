package audit

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"busbar/internal/i18n"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/sim"
)

const hour = sim.TicksPerHour

// factory has the usual chain on offer, and eight hours in which to fill one order.
func factory(l *sim.Level) {
	l.Ticks, l.Recipes, l.Goals = 8*hour, sim.UsualRecipes(), []sim.Goal{{Kind: sim.OrdersFilled, Target: 1}}
	l.Orders = []sim.Order{{Good: sim.Clock, Count: 4}}
	l.Parts = l.Parts[:3]
	offer(l, sim.Switch, sim.Pole, sim.Controller, sim.Furnace, sim.Press, sim.Kiln, sim.Assembler)
}

func orders(list ...sim.Order) edit { return func(l *sim.Level) { l.Orders = list } }
func barred(kind sim.Kind) edit     { return func(l *sim.Level) { l.Tools.SetPart(kind, false) } }
func onlyOne(kind sim.Kind) edit {
	return func(l *sim.Level) { l.Stock[kind] = sim.Some(1) }
}

func ingots(count, deadline int64) sim.Order {
	return sim.Order{Good: sim.Ingot, Count: count, Deadline: deadline}
}

func lastPart(change func(*sim.Part)) edit {
	return func(l *sim.Level) { change(&l.Parts[len(l.Parts)-1]) }
}

const unfillable = "too-few-fillable goals 0: 1 > 0; "

// A case that wants nothing is the nearest sound level to the case before it.
var factoryCases = []struct {
	want  string
	edits []edit
}{
	{"", nil},
	{unfillable + "no-maker orders 0", []edit{barred(sim.Assembler)}},
	{"", []edit{barred(sim.Assembler), part(sim.Assembler, press)}},
	{unfillable + "missing-stage recipes 3; no-maker orders 0", []edit{barred(sim.Press)}},
	{"", []edit{barred(sim.Press), barred(sim.Assembler), orders(ingots(4, 0))}},
	{unfillable + "recipe-needs-controller recipes 1; maker-stalls orders 0", []edit{barred(sim.Controller)}},
	{"", []edit{barred(sim.Controller), func(l *sim.Level) { l.Recipes[1].Hops = 0 }}},
	{unfillable + "recipe-too-hungry recipes 0: 300 kW > 299 kW; maker-stalls orders 0", []edit{output(299)}},
	{"", []edit{output(300)}},
	{unfillable + "order-too-late orders 0", []edit{orders(sim.Order{Good: sim.Ingot, Count: 1, Opens: 8 * hour})}},
	{unfillable + "order-too-soon orders 0: 30.1 > 30.0", []edit{orders(ingots(4, hour/2))}},
	{"", []edit{orders(ingots(4, hour/2+1))}},
	{unfillable + "too-few-batches orders 0: 61 > 60", []edit{onlyOne(sim.Furnace), orders(ingots(61, 0))}},
	{"", []edit{onlyOne(sim.Furnace), orders(ingots(60, 0))}},
	{unfillable + "too-few-batches orders 0: 30 > 28", []edit{onlyOne(sim.Press), orders(sim.Order{Good: sim.Clock, Count: 15})}},
	{"", []edit{onlyOne(sim.Press), orders(sim.Order{Good: sim.Clock, Count: 14})}},
	{unfillable + "too-little-energy orders 0: 562 kW > 500 kW", []edit{output(500), orders(ingots(60, 0))}},
	{unfillable + "too-dear-machines orders 0: $400 > $399", []edit{budget(399), orders(sim.Order{Good: sim.Ingot, Count: 61, Pay: 900})}},
	{"", []edit{budget(399), orders(ingots(61, 0), sim.Order{Good: sim.Ingot, Count: 1, Pay: 900})}},
	{"par-too-low rules -1: $400 > $399", []edit{budget(900), par(399), orders(ingots(61, 0))}},
	{"too-little-fuel goals 1: 3.0 MJ > 2.0 MJ", []edit{orders(ingots(4, 0)), func(l *sim.Level) {
		l.Goals = append(l.Goals, sim.Goal{Kind: sim.FuelBurnt, Target: 2000})
	}}},
	{"too-few-orders goals 0: 2 > 1", []edit{goal(sim.OrdersFilled, 2)}},
	{"too-few-batches goals 0: 13 > 12", []edit{goal(sim.OrdersFilled, 3), onlyOne(sim.Furnace), orders(ingots(4, 0), ingots(8, 2*hour), ingots(5, 2*hour))}},
	{"", []edit{goal(sim.OrdersFilled, 2), onlyOne(sim.Furnace), orders(ingots(4, 0), ingots(8, 2*hour), ingots(5, 2*hour))}},
	{"no-recipe recipes -1 at 20,15", []edit{part(sim.Kiln, press), part(sim.Kiln, at(21, 15)), func(l *sim.Level) { l.Recipes = slices.Delete(l.Recipes, 2, 3) }}},
	{"no-such-recipe site -1 at 20,15", []edit{part(sim.Kiln, press), lastPart(func(p *sim.Part) { p.Makes = sim.Lamp })}},
	{"uses-no-controller site -1 at 20,15", []edit{budget(900), part(sim.Press, press)}},
	{"", []edit{budget(900), part(sim.Press, press), lastPart(func(p *sim.Part) { p.Uses = sim.ServicesOf(sim.Control) })}},
	{"idle-store recipes -1 at 20,15", []edit{part(sim.Store, press), goal(sim.Online, 1), func(l *sim.Level) { l.Recipes, l.Orders = nil, nil }}},
	{"", []edit{part(sim.Store, press)}},
	// The pay of an order may buy what another goal needs.
	{"", []edit{budget(300), goal(sim.Online, 9), orders(sim.Order{Good: sim.Ingot, Count: 1, Pay: 2000})}},
}

func TestProblemsOfAFactory(t *testing.T) {
	for i, c := range factoryCases {
		var found []string
		for _, problem := range problemsAfter(t, append([]edit{factory}, c.edits...)) {
			found = append(found, summary(problem))
			for _, words := range []*i18n.Words{i18n.English(), i18n.In("ja")} {
				if text := problem.Text(words); strings.ContainsAny(text, "<{") {
					t.Errorf("case %d reads %q", i, text)
				}
			}
		}
		if got := strings.Join(found, "; "); got != c.want {
			t.Errorf("case %d gave %q, want %q", i, got, c.want)
		}
	}
}

// Each order is cut down to just what play gave it, and is due on the tick after that.
func TestOrdersThatPlayFillsAreNeverCalledImpossible(t *testing.T) {
	filled := 0
	simtest.Seeds(t, 300, func(t *testing.T, g simtest.Gen) {
		level := g.Factory()
		level.Endless, level.Floor, level.Patience = false, sim.Optional{}, sim.Optional{}
		level.Ticks, level.Goals, level.Challenges = hour, nil, nil
		for i := range level.Orders {
			level.Orders[i].Count, level.Orders[i].Pay = sim.MaxOrderCount, 0
		}
		for kind := range sim.KindCount {
			level.Tools.SetPart(kind, g.OneIn(6))
		}
		played := simtest.World(t, level)
		g.Play(10, played)
		met := slices.Clone(level.Orders)
		for i := range met {
			met[i].Count = 0
		}
		for {
			for i := range met {
				if delivered := played.OrderStatus(i).Delivered; delivered > met[i].Count {
					met[i].Count, met[i].Deadline = delivered, played.Tick()
				}
			}
			if played.Phase() != sim.Running {
				break
			}
			played.Step()
		}
		level.Orders = slices.DeleteFunc(met, func(order sim.Order) bool { return order.Count == 0 })
		level.Goals = []sim.Goal{{Kind: sim.OrdersFilled, Target: int64(len(level.Orders))}}
		if level.Power {
			level.Goals = append(level.Goals, sim.Goal{Kind: sim.FuelBurnt, Target: played.Progress(sim.Goal{Kind: sim.FuelBurnt}).Value})
		}
		filled += len(level.Orders)
		for _, problem := range Problems(simtest.World(t, level)) {
			if problem.Section == Goals || problem.Section == Orders {
				t.Errorf("%s, though play filled %+v", summary(problem), level.Orders)
			}
		}
	})
	if filled < 50 {
		t.Errorf("play filled only %d orders", filled)
	}
}

func TestFactoriesThatAreKnownToWorkHaveNone(t *testing.T) {
	trials, err := filepath.Glob("../../../assets/testdata/trials/*/level.json")
	if err != nil || len(trials) == 0 {
		t.Fatalf("there are no trials: %v", err)
	}
	for _, path := range trials {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if world, err := levelfile.Parse(path, text, nil); err != nil {
			t.Error(err)
		} else if problems := Problems(world); len(problems) > 0 {
			t.Errorf("%s has %v", path, problems)
		}
	}
	site, err := sitegen.GenerateWithFactory(1000, 1)
	if err != nil {
		t.Fatal(err)
	}
	offer(site)
	if problems := Problems(simtest.World(t, site)); len(problems) > 0 {
		t.Errorf("a generated site has %v", problems)
	}
}
