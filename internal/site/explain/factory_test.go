package explain

import (
	"slices"
	"strings"
	"testing"

	"busbar/internal/site/plan"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

const hour = sim.TicksPerHour

// hall has power alone, and plenty of it. Its machines are parts 2 and up.
func hall(kinds ...sim.Kind) *sketch {
	s := newSketch(false, true)
	s.Recipes, s.Ticks = sim.UsualRecipes(), 24*hour
	s.Parts[s.put("", sim.Generator, 10, 8)].Output = sim.Some(5000)
	s.put("", sim.Substation, 10, 10)
	for i, kind := range kinds {
		s.put("", kind, 4+2*int32(i), 13)
	}
	return s
}

func (s *sketch) machine(name string, kind sim.Kind, x, y int32, uplink sim.ID) sim.ID {
	id := s.put(name, kind, x, y, uplink)
	s.Parts[id].Uses = sim.ServicesOf(sim.Control)
	return id
}

func labelsOf(fixes []Fix) (labels []string) {
	for _, fix := range fixes {
		labels = append(labels, fix.Label+": "+fix.Result)
	}
	return labels
}

func wantFixes(t *testing.T, fixes []Fix, want ...string) {
	t.Helper()
	if got := labelsOf(fixes); !slices.Equal(got, want) {
		t.Errorf("the fixes are %q, want %q", got, want)
	}
}

func TestTheBottleneckIsTheStageThatLimitsWhatIsMade(t *testing.T) {
	kinds := []sim.Kind{sim.Furnace, sim.Press, sim.Kiln, sim.Assembler}
	for _, want := range []sim.Kind{sim.Press, sim.Assembler, sim.Kiln, sim.Furnace} {
		s := hall(kinds...)
		s.Orders, s.Ticks = []sim.Order{{Good: sim.Clock, Count: sim.MaxOrderCount}}, 0
		site := s.site(t)
		stage, most := PlantOf(site.World).Bottleneck(sim.Clock)
		before := site.run(5 * hour).Made()[sim.Clock]
		if made := site.run(20 * hour).Made()[sim.Clock] - before; stage.Machine != want || max(float64(made)-20*most, 20*most-float64(made)) > 1 {
			t.Errorf("with %v, the %v allows %v an hour, and %d are made in 20", kinds, stage.Machine, most, made)
		}
		kinds = append(kinds, want)
	}
}

func TestAStalledMachineIsTracedAlongTheChain(t *testing.T) {
	site := hall(sim.Press, sim.Kiln, sim.Assembler).site(t).run(8 * hour)
	wantTexts(t, site.chain(plan.Part(4)), "Assembler is starved of gears", "Press is starved of ingots", "No furnace makes ingots")
	wantFixes(t, site.fixes(plan.Part(4)), "Add a furnace: 8 an hour")
	if problems := Problems(site.World); len(problems) != 1 || problems[0].Text(words) != "1 machine needs a good that nothing makes" {
		t.Errorf("the problems are %v", problems)
	}

	site = hall(sim.Furnace).site(t).run(8 * hour)
	wantTexts(t, site.chain(plan.Part(2)), "Furnace has no room for more ingots", "No machine or order takes ingots")

	site = hall(sim.Furnace, sim.Press, sim.Press, sim.Press).site(t).run(10)
	wantTexts(t, site.chain(plan.Part(5)))
}

func TestAMachineThatIsTooFarIsBroughtNearer(t *testing.T) {
	s := newSketch(true, false)
	s.Recipes = sim.UsualRecipes()
	core := s.put("Core", sim.Switch, 5, 5)
	s.put("", sim.Controller, 3, 5, core)
	press := s.machine("Yard", sim.Press, 14, 5, s.put("Edge", sim.Switch, 12, 5, core))
	site := s.site(t).run(1)
	wantTexts(t, site.chain(plan.Part(press)), "Yard press is 3 hops from its controller, and its recipe allows 2")
	wantFixes(t, site.fixes(plan.Part(press)), "Plug it in nearer: 4 an hour", "Add a controller: 4 an hour")
}

func TestALateOrderIsForeseenAndItsFixesAreRunAhead(t *testing.T) {
	s := hall(sim.Furnace, sim.Press)
	s.Orders = []sim.Order{{Good: sim.Gear, Count: 80, Deadline: 23 * hour}}
	s.Parts[2].Hours = sim.Hours{From: 6 * 60, Until: 18 * 60}
	site := s.site(t)
	if got := Doom(words, ForeseeOrders(site.Freeze(), nil)[0]); got != "The order for 80 gears will be late, with 52 delivered" {
		t.Error(got)
	}
	rescue := RescueOrder(words, site.Freeze(), nil, nil, 0, nil)
	wantTexts(t, rescue.Chain[1:], "Press is starved of ingots", "Furnace works only from 06:00 to 18:00")
	wantFixes(t, rescue.Fixes, "Add a press: filled by day 1, 16:30", "Make ingots all day: filled by day 2, 02:30", "Add a store: 76 of 80 in time")
}

func TestAFixThatWouldLoseTheShiftIsNoCure(t *testing.T) {
	s := hall(sim.Furnace, sim.Press)
	s.Orders = []sim.Order{{Good: sim.Gear, Count: 80, Deadline: 23 * hour}}
	s.Parts[2].Hours = sim.Hours{From: 6 * 60, Until: 18 * 60}
	s.Goals = []sim.Goal{{Kind: sim.Bill, Target: 5}}
	fix := RescueOrder(words, s.site(t).Freeze(), nil, nil, 0, nil).Fixes[0]
	if fix.Cures || fix.Result != "filled, but Bill over $5" {
		t.Errorf("the first fix is %+v", fix)
	}
}

func TestALimitIsForeseenOnTheTickThatItLosesTheShift(t *testing.T) {
	s := hall(sim.Furnace, sim.Press)
	s.Orders = []sim.Order{{Good: sim.Gear, Count: 80, Deadline: 23 * hour}}
	s.Goals = []sim.Goal{{Kind: sim.Bill, Target: 5}}
	world := s.site(t).World
	breach := ForeseeBreach(world.Freeze(), Ceilings(world), nil)
	if loose := ForeseeBreach(world.Freeze(), []sim.Goal{{Kind: sim.Bill, Target: 5000}}, nil); loose != (Breach{}) {
		t.Errorf("a limit that is kept gives %+v", loose)
	}
	for _, _ = world.Apply(sim.Batch{sim.Start{}}, sim.Player); !world.Phase().Over(); {
		world.Step()
	}
	if text := breach.Text(words, world.Terms()); breach.Tick != world.Tick() || !strings.HasPrefix(text, "Bill will pass $5 at ") {
		t.Errorf("%q is for tick %d, and the shift is lost on %d", text, breach.Tick, world.Tick())
	}
}

func TestAnOutageThatHasPassedByTheDeadlineIsStillBlamed(t *testing.T) {
	s := hall(sim.Kiln)
	s.Orders = []sim.Order{{Good: sim.Glass, Count: 24, Deadline: 9 * hour}}
	s.Events = []sim.Scheduled{{What: sim.SourceFails, Tick: hour, Ticks: 3 * hour}}
	chain := RescueOrder(words, s.site(t).Freeze(), nil, nil, 0, nil).Chain
	if !strings.Contains(chain[1].Text, "lost its batch") || !strings.HasPrefix(chain[len(chain)-1].Text, "Generator has failed") {
		t.Errorf("the chain is %+v", chain)
	}
}

func TestOrdersEndAsTheyWereForeseenAndAsTheirFixesSay(t *testing.T) {
	var foreseen, fixed int
	simtest.Seeds(t, 60, func(t *testing.T, g simtest.Gen) {
		level := g.Factory()
		level.Goals, level.Challenges = nil, nil
		world := simtest.World(t, level)
		if g.Play(g.IntN(2), world); !HasOutlook(world) {
			return
		}
		playOut := func(batch sim.Batch) *site {
			then, err := after(t, world, batch, sim.Player)
			if err != nil {
				t.Fatal(err)
			}
			return (&site{World: then}).run(lastDue(world) - world.Tick())
		}
		outlook, untouched := ForeseeOrders(world.Freeze(), nil), playOut(nil)
		for index, fate := range outlook {
			if fate.Tick > 0 && fate.OrderStatus != untouched.OrderStatus(index) {
				t.Fatalf("%+v was foreseen, and it ended as %+v", fate, untouched.OrderStatus(index))
			}
		}
		for _, index := range outlook.Doomed() {
			rescue := RescueOrder(words, world.Freeze(), nil, nil, index, nil)
			if foreseen++; len(rescue.Chain) < 2 {
				t.Fatalf("the chain is %+v", rescue.Chain)
			}
			for _, fix := range rescue.Fixes {
				fixed++
				if order := playOut(fix.Batch).OrderStatus(index); order.Delivered <= outlook[index].Delivered || fix.Cures != (order.State == sim.Filled) {
					t.Fatalf("%+v left the order as %+v", fix, order)
				}
			}
		}
	})
	if foreseen < 40 || fixed < 10 {
		t.Errorf("only %d late orders were foreseen, and %d fixes checked", foreseen, fixed)
	}
}

func TestALateOrderIsTracedAcrossAllThreeSystems(t *testing.T) {
	s, _, north, south, _, _ := twoPaths()
	s.Parts[north].At, s.Parts[south].At = sim.Tile{X: 10, Y: 14}, sim.Tile{X: 30, Y: 26}
	s.Rooms[north].Box, s.Rooms[south].Box = sim.BoxOf(s.Parts[north].At, s.Parts[north].At), sim.BoxOf(s.Parts[south].At, s.Parts[south].At)
	s.Cables[0].Capacity = 800 * sim.Kilowatt
	s.Budget = sim.Some(5000)
	s.LAN, s.Recipes, s.Orders = true, sim.UsualRecipes(), []sim.Order{{Good: sim.Gear, Count: 24, Deadline: 7 * hour}}
	// The machines have a grid of their own, but the furnace's controller stands in the shop.
	s.put("", sim.Substation, 50, 20)
	s.put("", sim.Generator, 51, 20)
	s.machine("Foundry", sim.Furnace, 46, 22, s.put("Shop", sim.Controller, 37, 21))
	s.machine("Stamping", sim.Press, 54, 22, s.put("Stamping", sim.Controller, 54, 24))

	site, line := s.site(t), sim.EndsOf(north, south)
	if fate := ForeseeOrders(site.Freeze(), nil)[0]; fate.State != sim.Filled {
		t.Fatalf("with no new line, the order ends as %+v", fate)
	}
	if _, err := site.Apply(sim.Batch{sim.Connect{From: s.Parts[north].At, To: s.Parts[south].At, Kind: sim.Heavy}}, sim.Player); err != nil {
		t.Fatal(err)
	}
	rescue := RescueOrder(words, site.Freeze(), nil, []sim.Ends{line}, 0, nil)
	if len(rescue.Fixes) == 0 || rescue.Fixes[0].Label != "Remove the line that draws the flow" || !rescue.Fixes[0].Cures {
		t.Errorf("the fixes are %q", labelsOf(rescue.Fixes))
	}

	site.run(7 * hour)
	wantTexts(t, OrderChain(words, site.World, site.past, 0, line),
		"The order for 24 gears is late, with 4 delivered", "Stamping press is starved of ingots",
		"Foundry furnace has stopped", "It is offline", "It uses a controller, and has lost its way to one", "Shop controller is asleep",
		"Shop grid is at 0%", "It has lost a way to more supply",
		"Plant busbar – South busbar tripped at 06:55", "Load at 151% of its capacity", "The flow was thrown this way",
		"Plant busbar – North busbar tripped at 06:31", "Load at 115% of its capacity",
		"The new line North busbar – South busbar drew the flow this way. Without it, no feeder would be overloaded")
}
