package explain

import (
	"slices"
	"strings"
	"testing"

	"busbar/internal/site/plan"
	"busbar/sim"
)

// workshop is a machine on a sound grid, behind a switch on a grid of its own with one source.
func workshop(source sim.Kind) (s *sketch, machine, feed sim.ID) {
	s = newSketch(true, true)
	wan := s.put("", sim.Wan, 0, 0)
	machine = s.put("Shop", sim.Machine, 30, 0, s.put("Shop", sim.Switch, 5, 0, wan))
	s.put("", sim.Pole, 5, 1)
	feed = s.put("Yard", source, 5, 3)
	s.put("", sim.Pole, 30, 1)
	s.put("", sim.Generator, 30, 3)
	return s, machine, feed
}

func TestAStoppedMachineIsTracedToNightfall(t *testing.T) {
	s, machine, _ := workshop(sim.Solar)
	s.Events = []sim.Scheduled{{What: sim.Nightfall, Tick: 10}}
	site := s.site(t).run(5)
	wantTexts(t, site.chain(plan.Part(machine)))
	chain := site.run(sim.TicksPerHour).chain(plan.Part(machine))
	wantTexts(t, chain, "Shop machine has stopped", "It is offline", "Shop switch is asleep", "Grid 3 is at 0%", "Nightfall")
	if chain[2].Target != plan.Part(1) || chain[3].Target != plan.Part(3) {
		t.Errorf("the links lead to %v and %v", chain[2].Target, chain[3].Target)
	}
	if fixes := site.fixes(plan.Part(machine)); len(fixes) == 0 || !fixes[0].Cures || fixes[0].Result != "100% supply" {
		t.Errorf("the fixes are %+v", fixes)
	}
}

func TestAFailedGeneratorIsNamedAndHasAFix(t *testing.T) {
	s, machine, generator := workshop(sim.Generator)
	s.Events = []sim.Scheduled{{What: sim.SourceFails, Tick: 10, Part: generator}}
	site := s.site(t).run(20)
	wantTexts(t, site.chain(plan.Part(machine))[2:], "Shop switch is asleep", "Grid 3 is at 0%", "Yard generator has failed")
	if len(site.fixes(plan.Part(generator))) == 0 {
		t.Error("the generator itself offers no fix")
	}
}

func TestNightIsNamedWhileBatteriesMakeUpSomeOfIt(t *testing.T) {
	s := newSketch(false, true)
	s.put("", sim.Pole, 5, 5)
	s.put("", sim.Solar, 5, 8)
	s.Parts[s.put("", sim.Battery, 6, 8)].Charge = sim.BatteryCapacity
	machine := s.put("Shop", sim.Machine, 5, 4)
	s.Parts[machine].Draw = sim.Some(400)
	s.Start = 18 * sim.TicksPerHour // midnight
	wantTexts(t, s.site(t).chain(plan.Part(machine)),
		"Shop machine runs at 75%", "Grid 0 is at 75%", "It draws 400 kW, and its sources give 300 kW", "Nightfall")
}

// ring has two ways from an office to the outside line: by East, which the tree takes, and by West.
func ring(west sim.Kind, power bool) (s *sketch, wan, east, westward, office sim.ID) {
	s = newSketch(true, power)
	wan = s.put("", sim.Wan, 20, 0)
	east, westward = s.put("East", sim.Switch, 40, 5, wan), s.put("West", west, 10, 5, wan)
	office = s.put("Office", sim.Switch, 12, 10, east, westward)
	s.desk(110, 11, 12, office)
	s.desk(110, 13, 12, office)
	return s, wan, east, westward, office
}

func TestACascadeIsTracedToItsFirstDrop(t *testing.T) {
	s, wan, east, west, office := ring(sim.Switch, false)
	s.thicken(east, office)
	s.thicken(west, office)
	site := s.site(t).run(700)
	wantTexts(t, site.chain(cableOf(wan, west)),
		"Outside line – West switch dropped at 07:04", "Load at 112% of its capacity", "Traffic came round this way",
		"Outside line – East switch dropped at 06:32", "Load at 112% of its capacity", "The ordinary demand of 06:32")

	if _, err := site.Apply(plan.Repairs(site.World, cableOf(wan, east)), sim.Player); err != nil {
		t.Fatal(err)
	}
	wantTexts(t, site.chain(cableOf(wan, west))[2:],
		"Traffic came round this way", "The cable Outside line – East switch dropped, at 112% of its capacity")
}

func TestABusOverloadedByACutIsTracedFromAnyOfItsCables(t *testing.T) {
	s, wan, east, west, office := ring(sim.Hub, false)
	s.thicken(wan, east)
	s.thicken(east, office)
	s.thicken(wan, west)
	s.thicken(west, office)
	leaf := s.desk(1, 8, 5, west)
	s.Budget = sim.Some(250)
	s.Events = []sim.Scheduled{{What: sim.CableCut, Tick: 10, Area: sim.BoxOf(sim.Tile{X: 30, Y: 1}, sim.Tile{X: 30, Y: 4})}}
	site := s.site(t).run(20)
	want := []string{"West hub at 189% of its bus", "Traffic came round this way", "Outside line – East switch was cut at 06:01"}
	wantTexts(t, site.chain(plan.Part(west)), want...)
	wantTexts(t, site.run(300).chain(cableOf(west, leaf))[1:], want...)

	fixes := site.fixes(plan.Part(leaf))
	if i := slices.IndexFunc(fixes, func(f Fix) bool { return f.Label == "Repair, as a switch" }); i < 0 || len(fixes[i].Batch) != 4 {
		t.Errorf("no fix replaces the hub and repairs its three cables: %+v", fixes)
	}
}

func TestABrownoutThatReroutesTrafficIsTheCause(t *testing.T) {
	s, wan, east, west, office := ring(sim.Switch, true)
	s.thicken(wan, east)
	s.thicken(east, office)
	s.put("", sim.Substation, 14, 8)
	s.put("", sim.Generator, 15, 8)
	s.put("", sim.Pole, 40, 6)
	s.Events = []sim.Scheduled{{What: sim.SourceFails, Tick: 10, Ticks: 400, Part: s.put("East", sim.Generator, 41, 6)}}
	site := s.site(t)
	wantTexts(t, site.run(20).chain(cableOf(wan, west)), "Load at 112% of its capacity",
		"Traffic came round this way", "East switch is asleep", "Grid 8 is at 0%", "East generator has failed")
	wantTexts(t, site.run(600).chain(cableOf(wan, west))[2:], "Traffic came round this way",
		"East switch lost power, and fell asleep", "Grid 8 fell to 0% of its demand", "East generator failed")
}

func TestABreakThatTheTreeWouldNotUseIsNotBlamed(t *testing.T) {
	s, wan, east, west, office := ring(sim.Switch, false)
	s.Events = []sim.Scheduled{{What: sim.RushHour, Scale: sim.Some(1100)}, {What: sim.Storm, Scale: sim.Some(500)}}
	site := &site{World: withDown(t, s.site(t).World, sim.EndsOf(west, office))}
	wantTexts(t, site.chain(cableOf(wan, east)), "Load at 122% of its capacity", "Rush hour")
}

func TestEveryFailureHasAChainThatChangesNothing(t *testing.T) {
	check := func(t *testing.T, s *site) {
		hash := s.Hash()
		for _, target := range s.failures() {
			chain := s.chain(target)
			if len(chain) == 0 {
				t.Fatalf("%v has no chain on tick %d", target, s.Tick())
			}
			for _, cause := range chain {
				if !cause.Target.In(s.World) || strings.Contains(cause.Text, "<no value>") {
					t.Fatalf("%v has the link %+v", target, cause)
				}
			}
		}
		if s.Hash() != hash {
			t.Fatal("the hash changed")
		}
	}
	acrossCampaign(t, check)
	acrossRandomBoards(t, 100, check)
}
