package sim_test

import (
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func playedAtRandom(t *testing.T, g simtest.Gen) *sim.World {
	level := g.Level()
	if g.OneIn(2) {
		level = g.Campus()
	}
	world := simtest.World(t, level)
	g.Play(g.IntN(6), world)
	return world
}

func TestEachTollIsWhatThePreviewOfThatOutageShows(t *testing.T) {
	var tolled, cascaded int
	simtest.Seeds(t, 80, func(t *testing.T, g simtest.Gen) {
		world := playedAtRandom(t, g)
		before, frozen := world.Hash(), world.Freeze()
		tolls, found := frozen.Tolls(nil), map[sim.Outage]int64{}
		tolls.Try(sim.Tile{}, func(toll sim.Toll) { found[toll.Outage] = toll.Devices })

		intact, cut := frozen.WhatIf(tolls.Tick, nil, nil)
		var outages []sim.Outage
		for _, part := range intact.Parts() {
			outages = append(outages, sim.PartOut(part.ID))
		}
		for _, cable := range intact.Cables() {
			outages = append(outages, sim.CableOut(cable.Ends))
		}
		for _, outage := range outages {
			after, downs := frozen.WhatIf(tolls.Tick, []sim.Outage{outage}, nil)
			if want := max(tolls.Standing-after.InService(), 0); found[outage] != want {
				t.Fatalf("the toll of %v is %d, and its preview loses %d", outage, found[outage], want)
			}
			if copied := after.Freeze().Thaw(nil); copied.InService() != after.InService() {
				t.Fatalf("a copy of the preview of %v serves %d, and the preview %d", outage, copied.InService(), after.InService())
			}
			if len(downs) > len(cut)+1 {
				cascaded++
			}
		}
		// The tolls take every machine as working, and a look ahead does not.
		if tolled += len(found); intact.InService() != tolls.InService && !world.Terms().HasFactory() || world.Hash() != before {
			t.Errorf("%d are in service, want %d, or the world has changed", tolls.InService, intact.InService())
		}
	})
	if tolled < 150 || cascaded < 25 {
		t.Errorf("only %d outages took a toll, and %d cascaded", tolled, cascaded)
	}
}

// offGrid is a machine on a panel and a battery, which loses the sun for a while.
func offGrid(g simtest.Gen) *sim.Level {
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 9, Y: 9}, Power: true}}
	for id, kind := range []sim.Kind{sim.Solar, sim.Battery, sim.Pole, sim.Machine} {
		level.Parts = append(level.Parts, sim.Part{ID: sim.ID(id), Kind: kind, At: sim.Tile{X: int32(id)}})
	}
	level.Parts[0].Output = sim.Optional{Value: 200, Set: true}
	level.Events = []sim.Scheduled{{Tick: g.Int64N(2000), What: sim.Nightfall, Ticks: 1 + g.Int64N(300)}}
	return level
}

func TestALookAheadHasTheChargeAndArrivalsOfTheRealShift(t *testing.T) {
	var charged int
	simtest.Seeds(t, 300, func(t *testing.T, g simtest.Gen) {
		level := g.Level()
		if level.Endless {
			level = offGrid(g)
		}
		level.Goals, level.Ticks = nil, 2000
		world, tick := simtest.World(t, level), g.Int64N(1999)
		ahead, _ := world.Freeze().WhatIf(tick, nil, nil)
		if _, err := world.Apply(sim.Batch{sim.Start{}}, sim.Player); err != nil {
			t.Fatal(err)
		}
		for world.Tick() < tick {
			for _, event := range only(sim.CableDown, world.Step()) {
				if down, _ := world.Cable(event.Ends); down.Kind.IsFeeder() && !event.Cut {
					return // a look ahead lets no cable wear out, and batteries feel a trip
				}
			}
		}
		for _, part := range world.Parts() {
			if seen, _ := ahead.Part(part.ID); seen != part || ahead.Tick() != tick {
				t.Fatalf("on tick %d it shows %+v, and tick %d has %+v", ahead.Tick(), seen, tick, part)
			}
			if part.Charge > 0 {
				charged++
			}
		}
	})
	if charged < 20 {
		t.Errorf("only %d batteries had a charge", charged)
	}
}

func TestALookAtThePlanAsItIsChangesNothing(t *testing.T) {
	simtest.Seeds(t, 100, func(t *testing.T, g simtest.Gen) {
		level := g.Level()
		level.Events = nil
		world := simtest.World(t, level)
		seen, _ := world.Freeze().WhatIf(0, nil, nil)
		simtest.Same(t, seen, world)
	})
}

func TestALookAheadShowsAnOverloadAndAnOutageDropsIt(t *testing.T) {
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 9, Y: 9}, LAN: true, Ticks: sim.TicksPerDay}}
	level.Events = []sim.Scheduled{{Tick: 600, What: sim.RushHour, Scale: sim.Optional{Value: 3000, Set: true}}}
	busy := sim.Optional{Value: 100 * sim.Mbit, Set: true}
	level.Parts = []sim.Part{{Kind: sim.Wan}, {ID: 1, Kind: sim.PC, At: sim.Tile{X: 2}, Demand: busy}, {ID: 2, Kind: sim.PC, At: sim.Tile{Y: 2}}}
	level.Cables = []sim.Cable{{Ends: sim.Ends{0, 1}}, {Ends: sim.Ends{0, 2}}}
	frozen := simtest.World(t, level).Freeze()

	rush, _ := frozen.WhatIf(700, nil, nil)
	if cable, _ := rush.CableStatus(sim.Ends{0, 1}); cable.Stress <= sim.Whole || rush.InService() != 2 {
		t.Errorf("in the rush the stress is %d, and %d are in service", cable.Stress, rush.InService())
	}
	for tick, want := range map[int64]int64{0: 1, 700: 0} {
		if after, _ := frozen.WhatIf(tick, []sim.Outage{sim.PartOut(2)}, nil); after.InService() != want {
			t.Errorf("an outage on tick %d leaves %d, want %d", tick, after.InService(), want)
		}
	}
}
