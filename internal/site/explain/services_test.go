package explain

import (
	"testing"

	"busbar/internal/site/plan"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestADeviceIsTracedToTheHostThatItLacks(t *testing.T) {
	s := newSketch(true, false)
	core := s.put("", sim.Switch, 5, 0, s.put("", sim.Wan, 0, 0))
	desk := s.desk(10, 10, 0, core)
	s.Parts[desk].Uses, s.Parts[desk].Name = sim.ServicesOf(sim.Outside, sim.Files), "Reception"
	wantTexts(t, s.site(t).chain(plan.Part(desk)), "Reception is offline", "The site has no server")

	server := s.put("", sim.Server, 5, 5)
	wantTexts(t, s.site(t).chain(plan.Part(desk)), "Reception is offline", "None of its cables leads to a server")

	s.Cables = append(s.Cables, sim.Cable{Ends: sim.EndsOf(core, server), Down: true})
	wantTexts(t, s.site(t).chain(plan.Part(desk)), "Reception is offline", "It uses a server, and has lost its way to one", "Switch – Server is down")
}

func TestALaptopIsTracedToItsAccessPoint(t *testing.T) {
	s := newSketch(true, false)
	s.put("", sim.Wan, 0, 0)
	laptop := s.put("", sim.Laptop, 20, 0)
	wantTexts(t, s.site(t).chain(plan.Part(laptop)), "Laptop is offline", "No access point is in reach, with no wall between")

	s.put("Hall", sim.AccessPoint, 15, 0)
	wantTexts(t, s.site(t).chain(plan.Part(laptop)), "Laptop is offline", "It has joined Hall access point", "It has no cable")

	s.Power = true
	wantTexts(t, s.site(t).chain(plan.Part(laptop)), "Laptop is offline", "No access point in its reach is awake", "Hall access point is in no pole's square")
}

func TestAStormIsTracedToItsLoopAndIsStillBlamedOnceItHasBurntOut(t *testing.T) {
	s := newSketch(true, false)
	s.Loops = sim.LoopsStorm
	first := s.put("A", sim.Hub, 5, 0, s.put("", sim.Wan, 0, 0))
	second := s.put("B", sim.Hub, 10, 0, first)
	s.put("C", sim.Hub, 10, 5, first, second)
	desk := s.desk(10, 15, 0, second)
	site := s.site(t)
	wantTexts(t, site.chain(plan.Part(desk)), "PC is in a broadcast storm", "B hub – C hub closes a loop with no switch in it")

	site.wantCure(t, desk, "Open the loop", "Make it a switch")

	chain := site.run(sim.TicksPerSecond).chain(plan.Part(desk))
	wantTexts(t, chain[len(chain)-2:], "A broadcast storm, from a loop", "B hub – C hub closes a loop with no switch in it")
	site.run(5*sim.TicksPerSecond).wantCure(t, desk, "Open the loop, repair")
}

func TestCongestionIsTracedToTheWorstCable(t *testing.T) {
	s := newSketch(true, false)
	s.Overload = sim.OverloadSlows
	machine := s.put("", sim.Machine, 5, 0, s.put("", sim.Wan, 0, 0))
	s.Parts[machine].Demand = sim.Some(250*sim.Mbit - sim.Broadcast)
	wantTexts(t, s.site(t).chain(plan.Part(machine))[:3], "Machine runs at 80%", "The fullest cable on its routes is Outside line – Machine", "Load at 125% of its capacity")

	s.Parts[machine].Demand = sim.Some(500*sim.Mbit - sim.Broadcast)
	site := s.site(t)
	wantTexts(t, site.chain(plan.Part(machine))[1:4],
		"It is choked, with a route at 250%", "The fullest cable on its routes is Outside line – Machine", "Load at 250% of its capacity")
	if fixes := site.fixes(plan.Part(machine)); len(fixes) == 0 || !fixes[0].Cures {
		t.Errorf("the fixes are %+v", fixes)
	}
}

func TestAnOutageIsTracedToThePartThatFailed(t *testing.T) {
	s, machine, _ := workshop(sim.Generator)
	s.Parts[len(s.Parts)-1].At.X += 4
	relay := s.put("Yard", sim.Pole, 33, 2)
	for failed, want := range map[sim.ID][]string{
		0:     {"It is offline", "Outside line has failed"},
		1:     {"It is offline", "Shop switch has failed"},
		3:     {"It is offline", "Shop switch has no power", "Pole has failed"},
		relay: {"It is asleep", "Grid 5 is at 0%", "Yard pole has failed"},
	} {
		s.Events = []sim.Scheduled{{What: sim.PartFails, Tick: 10, Part: failed}}
		wantTexts(t, s.site(t).run(20).chain(plan.Part(machine))[1:], want...)
	}
}

func TestADarkCameraIsTracedToItsPoESwitch(t *testing.T) {
	s := newSketch(true, true)
	supplier := s.put("", sim.PoESwitch, 5, 0, s.put("", sim.Wan, 0, 0))
	camera := s.put("", sim.Camera, 30, 0, supplier)
	wantTexts(t, s.site(t).chain(plan.Part(camera)), "Camera gets no power from PoE switch", "PoE switch is in no pole's square")

	s.Cables[1].Down = true
	wantTexts(t, s.site(t).chain(plan.Part(camera)), "Camera gets no power from PoE switch", "PoE switch – Camera is down")

	s.Parts[camera].Draw = sim.Some(26)
	wantTexts(t, s.site(t).chain(plan.Part(camera)), "Camera is in no pole's square", "PoE switch has too little of its budget left to feed it")
}

func TestEveryFailureOnACampusHasACauseAndHonestFixes(t *testing.T) {
	simtest.Seeds(t, 15, func(t *testing.T, g simtest.Gen) {
		s := (&site{World: simtest.World(t, g.Campus())}).run(int64(g.Pause()))
		for _, target := range s.failures() {
			chain := s.chain(target)
			if len(chain) == 0 {
				t.Errorf("%v has no cause", target)
			}
			for _, cause := range chain {
				wantFilled(t, cause.Text)
			}
			for _, fix := range s.fixes(target) {
				checkFix(t, s.World, fix)
			}
		}
	})
}
