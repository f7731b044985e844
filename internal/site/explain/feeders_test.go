package explain

import (
	"slices"
	"testing"

	"busbar/internal/site/plan"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

// yard is a busbar. With a draw it has a pole and a machine, and with less than none a generator of so many kW.
func (s *sketch) yard(name string, x, y, draw int32) (busbar, other sim.ID) {
	busbar = s.put(name, sim.Busbar, x, y)
	switch {
	case draw < 0:
		other = s.put(name, sim.Generator, x-1, y)
		s.Parts[other].Output = sim.Some(-draw)
	case draw > 0:
		s.put(name, sim.Pole, x+1, y)
		other = s.put(name, sim.Machine, x+2, y)
		s.Parts[other].Draw = sim.Some(draw)
	}
	return busbar, other
}

func (s *sketch) feed(ids ...sim.ID) {
	for i := range ids[1:] {
		s.Cables = append(s.Cables, sim.Cable{Ends: sim.EndsOf(ids[i], ids[i+1]), Kind: sim.Feeder})
	}
}

// twoPaths has a plant, and a shop of 1,500 kW that it feeds by way of the north and of the south.
func twoPaths() (s *sketch, plant, north, south, shop, machine sim.ID) {
	s = newSketch(false, true)
	plant, _ = s.yard("Plant", 4, 20, -3000)
	north, _ = s.yard("North", 20, 4, 0)
	south, _ = s.yard("South", 20, 36, 0)
	shop, machine = s.yard("Shop", 36, 20, 1500)
	s.feed(plant, north, shop, south, plant)
	return s, plant, north, south, shop, machine
}

// wantCure makes the fix with a label, and fails unless the site then runs on with nothing wrong.
func wantCure(t *testing.T, s *site, chain []Cause, label string) {
	t.Helper()
	p := proposer{words: words, world: s.World, rights: sim.Player, trialsLeft: mostTrials}
	for _, cause := range chain {
		p.mend(cause)
	}
	i := slices.IndexFunc(p.fixes, func(fix Fix) bool { return fix.Label == label && fix.Cures })
	if i < 0 {
		t.Fatalf("%q is no cure among %+v", label, p.fixes)
	}
	world, err := after(t, s.World, p.fixes[i].Batch, sim.Player)
	if err != nil {
		t.Fatal(err)
	}
	drops := world.Ledger().Drops
	(&site{World: world}).run(400)
	if demand, _ := world.PowerBalance(); world.Ledger().Drops > drops || slices.ContainsFunc(world.Grids(), sim.Grid.Short) || demand == 0 {
		t.Errorf("%q leaves %v", label, Problems(world))
	}
}

func TestABlackoutIsTracedThroughATripToACut(t *testing.T) {
	s, _, _, _, _, machine := twoPaths()
	s.Events = []sim.Scheduled{{What: sim.CableCut, Tick: 10, Area: sim.BoxOf(sim.Tile{X: 12}, sim.Tile{X: 12, Y: 15})}}
	site := s.site(t).run(300)
	chain := site.chain(plan.Part(machine))
	wantTexts(t, chain, "Shop machine has stopped", "Shop grid is at 0%", "It has lost a way to more supply",
		"South busbar – Shop busbar tripped at 06:25", "Load at 150% of its capacity", "The flow was thrown this way",
		"Plant busbar – North busbar was cut at 06:01")
	wantCure(t, site, chain, "Repair the feeders together")
	if got := Event(words, site.World, site.past[len(site.past)-2]); got != "The feeder South busbar – Shop busbar tripped, at 150% of its capacity" {
		t.Errorf("the news is %q", got)
	}
}

func TestThePreviewOfACascadeHasItsTripsInOrder(t *testing.T) {
	s, plant, north, _, shop, machine := twoPaths()
	s.feed(plant, shop)
	s.Cables[1].Capacity, s.Cables[2].Capacity, s.Cables[3].Kind = 700*sim.Kilowatt, 1200*sim.Kilowatt, sim.Heavy
	s.Cables[0].Kind = sim.Heavy
	world, downs := s.site(t).Freeze().WhatIf(0, []sim.Outage{sim.CableOut(sim.EndsOf(plant, shop))}, nil)
	var blamed []plan.Target
	for _, cause := range Chain(words, world, downs, plan.Part(machine)) {
		if cause.key == "tripped" || cause.key == "cut" {
			blamed = append(blamed, cause.Target)
		}
	}
	if last := len(blamed) - 1; len(downs) != 3 || last != 2 || blamed[1] != cableOf(north, shop) || blamed[last] != cableOf(plant, shop) {
		t.Errorf("after %v it blames %v", downs, blamed)
	}
}

func TestANewLineThatDrawsTheFlowIsNamed(t *testing.T) {
	s, plant, north, south, shop, _ := twoPaths()
	s.Parts[north].At, s.Parts[south].At = sim.Tile{X: 10, Y: 14}, sim.Tile{X: 30, Y: 26}
	s.Rooms[north].Box, s.Rooms[south].Box = sim.BoxOf(s.Parts[north].At, s.Parts[north].At), sim.BoxOf(s.Parts[south].At, s.Parts[south].At)
	s.Cables[0].Capacity = 800 * sim.Kilowatt
	site, line := s.site(t), sim.Connect{From: s.Parts[north].At, To: s.Parts[south].At, Kind: sim.Heavy}
	forecast := Foresee(site.World, sim.Batch{line}, sim.Player)
	if got := forecast.Clauses(words, site.World); !slices.Equal(got, []string{"overloads 1 feeder", "carries 321 kW"}) {
		t.Errorf("the forecast is %q", got)
	}
	if _, err := site.Apply(sim.Batch{line}, sim.Player); err != nil {
		t.Fatal(err)
	}
	chain := Chain(words, site.World, nil, cableOf(plant, north), sim.EndsOf(south, shop), sim.EndsOf(north, south))
	wantTexts(t, chain, "Load at 114% of its capacity",
		"The new line North busbar – South busbar drew the flow this way. Without it, no feeder would be overloaded")
	for _, label := range []string{"Remove the line that draws the flow", "Upgrade to heavy", "Add a second path", "Generate at the far end"} {
		wantCure(t, site, chain, label)
	}
	site.run(400)
	wantCure(t, site, site.chain(cableOf(plant, north)), "Remove that line, repair")
}

func TestAChainCrossesFromTheLANToAFeeder(t *testing.T) {
	s := newSketch(true, true)
	plant, _ := s.yard("Plant", 4, 20, -3000)
	office, _ := s.yard("Office", 30, 20, 1200)
	s.feed(plant, office)
	controller := s.put("Office", sim.Controller, 31, 21)
	s.put("", sim.Pole, 4, 30)
	s.put("", sim.Generator, 5, 30)
	machine := s.put("Shop", sim.Machine, 4, 31, controller)
	s.Parts[machine].Uses = sim.ServicesOf(sim.Control)
	chain := s.site(t).run(400).chain(plan.Part(machine))
	wantTexts(t, chain[len(chain)-6:], "Office controller is asleep", "Office grid is at 0%", "It has lost a way to more supply",
		"Plant busbar – Office busbar tripped at 06:29", "Load at 121% of its capacity", "1,210 kW go this way, to Office grid or beyond")
}

func TestAFailedSourceThatThrowsTheFlowIsNamed(t *testing.T) {
	s := newSketch(false, true)
	far, _ := s.yard("Far", 4, 20, -2000)
	shop, _ := s.yard("Shop", 30, 20, 1500)
	near, generator := s.yard("Near", 30, 30, -2000)
	s.feed(far, shop, near)
	s.Events = []sim.Scheduled{{What: sim.SourceFails, Tick: 5, Part: generator}}
	wantTexts(t, s.site(t).run(10).chain(cableOf(far, shop)), "Load at 150% of its capacity", "The flow was thrown this way", "Near generator has failed")
}

func TestTransitThroughAGridIsTheCause(t *testing.T) {
	s := newSketch(false, true)
	plant, _ := s.yard("Plant", 4, 20, -3000)
	in, _ := s.yard("Middle", 20, 20, 0)
	out, _ := s.yard("Middle", 23, 20, 0)
	east, _ := s.yard("East", 40, 20, 400)
	end, _ := s.yard("End", 40, 30, 400)
	s.feed(plant, in)
	s.feed(out, east, end)
	s.GridRating = 500
	site := s.site(t)
	chain := site.chain(cableOf(plant, in))
	wantTexts(t, chain, "Power passing through Middle grid at 160% of the rating", "800 kW go this way, to Middle grid or beyond")
	wantCure(t, site, chain, "Add a second path")
}

func TestAGridPastItsRatingIsSplit(t *testing.T) {
	s := newSketch(false, true)
	plant, _ := s.yard("Plant", 4, 20, -3000)
	shop, machine := s.yard("Shop", 20, 20, 400)
	s.put("", sim.Pole, 25, 20)
	s.put("", sim.Pole, 29, 20)
	s.Parts[s.put("", sim.Machine, 30, 20)].Draw = sim.Some(400)
	s.feed(plant, shop)
	s.GridRating = 500
	site := s.site(t)
	chain := site.chain(plan.Part(machine))
	wantTexts(t, chain, "Shop machine runs at 62%", "Shop grid is at 62%", "It draws 800 kW, and a grid's wires are rated at 500 kW")
	if problems := Problems(site.World); len(problems) != 1 || problems[0].Trouble != OverRating {
		t.Errorf("the problems are %v", problems)
	}
	wantCure(t, site, chain, "Split the grid in two")
}

func TestAPoleThatPutsAPlantUnderTheRatingIsTheCause(t *testing.T) {
	s := newSketch(false, true)
	plant, _ := s.yard("Plant", 4, 20, -3000)
	north, machine := s.yard("North", 20, 4, 400)
	south, _ := s.yard("South", 20, 36, 400)
	s.feed(north, plant, south)
	s.GridRating = 500
	site, pole := s.site(t), sim.Batch{sim.Place{Kind: sim.Pole, At: sim.Tile{X: 4, Y: 22}}}
	forecast := Foresee(site.World, pole, sim.Player)
	if got := forecast.Clauses(words, site.World); !slices.Equal(got, []string{"puts a switchyard under the rating"}) {
		t.Errorf("the forecast is %q", got)
	}
	if _, err := site.Apply(pole, sim.Player); err != nil {
		t.Fatal(err)
	}
	chain := site.chain(plan.Part(machine))
	wantTexts(t, chain[2:], "Its island wants 800 kW, and has 500 kW",
		"The wires of Plant grid hold its sources to 500 kW. With one busbar and no pole, they would be free")
	for _, label := range []string{"Make it a switchyard", "Add a generator", "Add mains"} {
		wantCure(t, site, chain, label)
	}
}

func TestASecondBusbarAtAPlantIsGatheredIntoTheFirst(t *testing.T) {
	s := newSketch(false, true)
	plant, _ := s.yard("Plant", 4, 20, -3000)
	spare, _ := s.yard("Plant", 4, 22, 0)
	north, machine := s.yard("North", 20, 4, 400)
	south, _ := s.yard("South", 20, 36, 400)
	s.feed(north, plant)
	s.feed(spare, south)
	s.GridRating = 500
	site := s.site(t)
	wantCure(t, site, site.chain(plan.Part(machine)), "Make it a switchyard")
}

func TestWhatLiesBehindABreakerOutsideItsHoursIsNotSaidToLackASource(t *testing.T) {
	s := newSketch(false, true)
	s.put("", sim.Generator, 2, 2)
	breaker := s.put("", sim.Breaker, 6, 2)
	s.Parts[breaker].Hours = sim.Hours{From: 20 * 60, Until: 21 * 60}
	s.put("", sim.Pole, 10, 2)
	s.put("", sim.Machine, 11, 2)
	if problems := Problems(s.site(t).World); len(problems) != 1 || problems[0].Trouble != Asleep {
		t.Errorf("the problems are %v", problems)
	}
}

func TestADarkGridIsLinkedByAFeederThatCanCarryIt(t *testing.T) {
	s := newSketch(false, true)
	s.yard("Plant", 4, 20, -3000)
	s.put("", sim.Pole, 25, 20)
	machine := s.put("", sim.Machine, 26, 20)
	s.Parts[machine].Draw = sim.Some(1500)
	site := s.site(t)
	wantCure(t, site, site.chain(plan.Part(machine)), "Link grids by a feeder")
}

func TestAGridThatIsFedOverFeedersHasNoProblem(t *testing.T) {
	s, _, _, _, _, machine := twoPaths()
	if site := s.site(t); Problems(site.World) != nil || site.chain(plan.Part(machine)) != nil {
		t.Errorf("the problems are %v", Problems(site.World))
	}
}

// feederClaims is what must hold for each link about feeders and islands.
var feederClaims = map[string]func(claim) bool{
	"tripped":          func(c claim) bool { return c.cable().Down && c.wasFull() },
	"feeder-dead":      func(c claim) bool { return !c.cable().Working && !c.cable().Down },
	"feeder-bypassed":  func(c claim) bool { return c.cable().Bypassed },
	"full-transit":     func(c claim) bool { return c.wasFull() && c.Terms().GridRating > 0 },
	"capped":           func(c claim) bool { return c.grid().Demand > c.Terms().GridRating },
	"curtailed":        func(c claim) bool { return c.grid().Curtailed },
	"severed":          func(c claim) bool { return c.island().Short() || c.island().Offer == 0 },
	"island-overdrawn": func(c claim) bool { return c.island().Short() || c.island().Offer == 0 },
	"island-no-source": func(c claim) bool { return c.island().Capacity == 0 },
	"no-source":        func(c claim) bool { return c.island().Capacity == 0 },
	"draws-flow":       claim.removalCures, "shortest-way": claim.removalCures,
}

func (c claim) grid() sim.Grid {
	grid, _ := c.GridOf(c.part().ID)
	return grid
}

func (c claim) island() sim.Island {
	island, _ := c.IslandOf(c.part().ID)
	return island
}

// removalCures can be checked only while nothing has tripped since.
func (c claim) removalCures() (cures bool) {
	_, _ = c.Preview(plan.Removal(c.World, c.Target), sim.Editor, func() { cures = worstOverload(c.World, c.cableEnds()[0]) == 0 })
	return cures || c.Ledger().Drops > 0
}

func (c claim) cableEnds() sim.Ends {
	ends, _ := c.Target.Cable()
	return ends
}

func TestWhatIsSaidOfFeedersIsTrueAndTheirCuresWork(t *testing.T) {
	seen := map[string]int{}
	simtest.Seeds(t, 150, func(t *testing.T, g simtest.Gen) {
		level := g.Yards()
		level.Cables = slices.DeleteFunc(level.Cables, func(sim.Cable) bool { return !g.OneIn(3) }) // so that islands fall apart
		s := &site{World: simtest.World(t, level)}
		for range 3 {
			targets := s.failures()
			for _, problem := range Problems(s.World) {
				targets = append(targets, problem.Places...)
			}
			for _, target := range targets {
				for _, cause := range s.chain(target) {
					if holds := feederClaims[cause.key]; holds != nil && !holds(claim{site: s, Cause: cause}) {
						t.Fatalf("on tick %d %q is untrue, in %+v", s.Tick(), cause.Text, s.chain(target))
					}
					seen[cause.key]++
				}
			}
			s.wantFeederCuresToHold(t, seen)
			_, _ = s.Apply(g.Batch(s.World), sim.Player) // often refused
			s.run(g.Int64N(400))
		}
	})
	for key := range feederClaims {
		if seen[key] == 0 || seen["cure"] < 20 {
			t.Errorf("no board brought up %q, or there were only %d cures", key, seen["cure"])
		}
	}
}

func (s *site) wantFeederCuresToHold(t *testing.T, seen map[string]int) {
	for _, feeder := range s.OverloadedFeeders() {
		for _, fix := range Fixes(words, s.World, s.chain(plan.Cable(feeder.Ends))[:1], sim.Player) {
			world, err := after(t, s.World, fix.Batch, sim.Player)
			if err != nil {
				t.Fatal(err)
			}
			world.Suppose(sim.Finished, func() {
				if left, _ := world.CableStatus(feeder.Ends); fix.Cures && left.Stress > sim.Whole {
					t.Errorf("%q leaves %+v", fix.Label, left)
				}
			})
			if fix.Cures {
				seen["cure"]++
			}
		}
	}
}
