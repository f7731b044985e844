package explain

import (
	"slices"
	"testing"

	"busbar/internal/site/history"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// wantCure fails unless there is a fix with each label, and each really leaves a part with nothing wrong.
func (s *site) wantCure(t *testing.T, id sim.ID, labels ...string) {
	t.Helper()
	fixes := s.fixes(plan.Part(id))
	for _, label := range labels {
		i := slices.IndexFunc(fixes, func(fix Fix) bool { return fix.Label == label })
		if i < 0 || !fixes[i].Cures {
			t.Errorf("%q is no cure among %+v", label, fixes)
			continue
		}
		then, err := after(t, s.World, fixes[i].Batch, sim.Player)
		if err != nil {
			t.Fatal(err)
		}
		then.Suppose(sim.Finished, func() { wantTexts(t, Chain(words, then, nil, plan.Part(id))) })
	}
}

func (s *site) wantTroubles(t *testing.T, want ...Trouble) {
	t.Helper()
	var got []Trouble
	for _, problem := range Problems(s.World) {
		got = append(got, problem.Trouble)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the site check has %q, want %q", got, want)
	}
}

// office is a switch on an outside line.
func office(power bool) (s *sketch, core sim.ID) {
	s = newSketch(true, power)
	core = s.put("", sim.Switch, 10, 10, s.put("", sim.Wan, 2, 10))
	s.thicken(0, core)
	if power {
		s.put("", sim.Pole, 10, 11)
		s.put("", sim.Generator, 10, 14)
	}
	return s, core
}

func TestAHostIsBuiltOrCabledIn(t *testing.T) {
	s, core := office(true)
	desk := s.desk(10, 12, 12, core)
	s.Parts[desk].Uses = sim.ServicesOf(sim.Outside, sim.Files)
	s.site(t).wantTroubles(t, NoHost)
	s.site(t).wantCure(t, desk, "Add a server")

	s.Parts[core].Ports = sim.Some(2)
	s.site(t).wantCure(t, desk, "Add a server")

	s.Parts[core].Ports = sim.Optional{}
	s.put("", sim.Server, 8, 12)
	s.site(t).wantCure(t, desk, "Cable to a free port")

	s.Parts[desk].Uses |= sim.ServicesOf(sim.Video)
	if fixes := s.site(t).fixes(plan.Part(desk)); len(fixes) == 0 || fixes[0].Cures || fixes[0].Result != "1 route still lacking" {
		t.Errorf("with two hosts to find, the fixes are %+v", fixes)
	}
}

func TestLaptopsGetAnAccessPointAndTheHostsBehindIt(t *testing.T) {
	s, core := office(true)
	laptop := s.put("", sim.Laptop, 25, 10)
	s.put("", sim.Laptop, 29, 12)
	s.site(t).wantTroubles(t, NoPoint)
	s.site(t).wantCure(t, laptop, "Add an access point")
	if fixes := s.site(t).fixes(plan.Part(laptop)); fixes[0].Result != "2 more online" {
		t.Errorf("the point gives %q", fixes[0].Result)
	}

	s.Parts[core].Kind, s.Parts[laptop].Uses = sim.PoESwitch, sim.ServicesOf(sim.Files)
	s.put("", sim.AccessPoint, 24, 10, core)
	s.site(t).wantCure(t, laptop, "Add a server")
}

func TestFullAirIsSharedOutAndTracedToThePointThatFailed(t *testing.T) {
	s, core := office(false)
	s.Overload = sim.OverloadSlows
	east, west := s.put("East", sim.AccessPoint, 20, 10, core), s.put("West", sim.AccessPoint, 16, 10, core)
	for x := range int32(4) {
		s.Parts[s.put("", sim.Laptop, 15+2*x, 13)].Demand = sim.Some(50 * sim.Mbit)
	}
	s.Events = []sim.Scheduled{{What: sim.PartFails, Tick: 10, Ticks: sim.TicksPerHour, Part: west}}
	site := s.site(t).run(20)
	site.wantTroubles(t, Failures, FullAir)
	wantTexts(t, site.chain(plan.Part(east)),
		"The air of East access point is at 137%", "Laptops came over from West access point", "West access point has failed, and is mended at 07:01")
	site.wantCure(t, east, "Add an access point")
	if failed, _ := site.Part(west); Moved(site.World, failed) != 2 {
		t.Errorf("%d laptops are said to have moved, want 2", Moved(site.World, failed))
	}
}

func TestANearerHostRelievesAChokedCable(t *testing.T) {
	s, core := office(false)
	s.Overload = sim.OverloadSlows
	s.Tools.SetCable(sim.Thick, false)
	s.Tools.SetPart(sim.Recorder, true)
	s.thicken(core, s.put("", sim.Recorder, 10, 5, core))
	desk := s.desk(150, 32, 12, s.put("", sim.Switch, 30, 10, core))
	s.Parts[desk].Uses, s.Cables[2].Capacity = sim.ServicesOf(sim.Video), 50*sim.Mbit
	s.site(t).wantTroubles(t, Congested, Choked)
	s.site(t).wantCure(t, desk, "Add a recorder")
}

func TestAFailedPartGetsAStandIn(t *testing.T) {
	s, core := office(true)
	server, desk := s.put("", sim.Server, 8, 12, core), s.desk(10, 12, 12, core)
	s.Parts[desk].Uses = sim.ServicesOf(sim.Outside, sim.Files)
	for _, failed := range []sim.ID{0, core, 2, server} {
		s.Events = []sim.Scheduled{{What: sim.PartFails, Tick: 10, Part: failed}}
		s.site(t).run(20).wantCure(t, desk, "Build a stand-in")
	}
}

func TestADarkCameraIsFedOverItsCable(t *testing.T) {
	s, core := office(true)
	s.Tools = sim.ToolsThat(sim.Kind.FeedsPoE)
	camera := s.put("", sim.Camera, 40, 10, core)
	s.site(t).wantCure(t, camera, "Make its switch PoE")

	s.Parts[core].Kind, s.Parts[camera].Draw = sim.PoESwitch, sim.Some(25)
	camera = s.put("", sim.Camera, 40, 20, core)
	s.site(t).wantTroubles(t, PastBudget)
	s.site(t).wantCure(t, camera, "Add a PoE switch")

	s.put("", sim.PoESwitch, 12, 12, core)
	s.site(t).wantCure(t, camera, "Use another PoE switch")
}

// hubRing hangs three hubs in a ring from a switch of their own, and gives the office a desk.
func hubRing() (s *sketch, desk sim.ID) {
	s, core := office(false)
	s.Loops, s.Overload = sim.LoopsStorm, sim.OverloadSlows
	desk = s.desk(10, 12, 12, core)
	first := s.put("A", sim.Hub, 25, 10, s.put("", sim.Switch, 20, 10, core))
	s.put("C", sim.Hub, 30, 15, first, s.put("B", sim.Hub, 30, 10, first))
	return s, desk
}

func TestALoopThatHasToStayIsSplitOff(t *testing.T) {
	s, desk := hubRing()
	for i := range s.Cables {
		s.Cables[i].Locked, s.Parts[i].Locked = true, true
	}
	s.site(t).wantTroubles(t, Storms)
	s.site(t).wantCure(t, desk, "Split a domain")
}

func TestAStormNamesTheCableThatWasLastLaidOrMended(t *testing.T) {
	s, desk := hubRing()
	a, b, c := sim.Tile{X: 25, Y: 10}, sim.Tile{X: 30, Y: 10}, sim.Tile{X: 30, Y: 15}
	s.Events = []sim.Scheduled{{What: sim.CableCut, Tick: 400, Area: sim.BoxOf(sim.Tile{X: 27, Y: 12}, sim.Tile{X: 27, Y: 12})}}
	game := history.New(s.site(t).World, sim.Player)
	want := func(text string) {
		t.Helper()
		wantTexts(t, Chain(words, game.World(), game.Past(), plan.Part(desk), game.Laid()...)[1:], text+" a loop with no switch in it")
	}
	want("B hub – C hub closes")
	game.Submit(sim.Batch{sim.Disconnect{From: b, To: c}, sim.Connect{From: b, To: c}, sim.Disconnect{From: a, To: b}, sim.Connect{From: a, To: b}})
	game.Submit(sim.Batch{sim.Place{Kind: sim.PC, At: sim.Tile{X: 33, Y: 10}}, sim.Connect{From: b, To: sim.Tile{X: 33, Y: 10}}, sim.Start{}})
	want("A hub – B hub closed")
	for range 410 {
		game.Step()
	}
	game.Submit(sim.Batch{sim.Repair{From: a, To: c}})
	want("A hub – C hub closed")
	game.Submit(sim.Batch{sim.Disconnect{From: b, To: c}})
	game.Undo()
	want("B hub – C hub closed")
	game.Rewind(game.At(350))
	want("A hub – B hub closed")
}
