package sitegen

import (
	"fmt"
	"slices"
	"testing"

	"busbar/sim"
)

func generateWithFactory(tb testing.TB, parts int, seed int64) *sim.Level {
	tb.Helper()
	level, err := GenerateWithFactory(parts, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return level
}

func feedersOf(level *sim.Level) []sim.Cable {
	return slices.DeleteFunc(slices.Clone(level.Cables), func(cable sim.Cable) bool { return !cable.Kind.Spec().Feeds })
}

// runWorks fails at any event but a filled order, and at a machine that waits for its inputs once the chain is full.
func runWorks(t *testing.T, world *sim.World, until int64) {
	t.Helper()
	for world.Tick() < until {
		for _, event := range world.Step() {
			if event.What != sim.OrderFilled {
				t.Fatalf("%d parts: %+v", world.PartCount(), event)
			}
		}
		if world.Tick()%50 != 0 {
			continue
		}
		checkWorking(t, world)
		for id, status := range world.MachineStatuses() {
			// The cell that is cut short may make more than is used.
			if world.Tick() > sim.TicksPerHour && status.Activity != sim.Working && status.Activity != sim.NoRoom {
				t.Fatalf("%d parts: on tick %d, machine %d is %v", world.PartCount(), world.Tick(), id, status.Activity)
			}
		}
	}
}

func TestEverySizeWithAFactoryIsExactAndWorks(t *testing.T) {
	for parts := MinPartsWithFactory; parts < 1500; parts += 1 + parts/40 {
		world := start(t, generateWithFactory(t, parts, int64(parts)))
		runWorks(t, world, 3*sim.TicksPerHour/2)
		if world.PartCount() != parts || world.Made()[sim.Clock] == 0 || len(world.Islands()) != 1 {
			t.Fatalf("asked for %d parts: %d in %d islands made %v", parts, world.PartCount(), len(world.Islands()), world.Made())
		}
	}
	if _, err := GenerateWithFactory(MinPartsWithFactory-1, 1); err == nil {
		t.Error("a site too small for a chain was not refused")
	}
}

func TestASiteWithAFactoryFillsItsOrdersAllDayAndAllocatesNothing(t *testing.T) {
	level := generateWithFactory(t, 5000, 1)
	world := start(t, level)
	runWorks(t, world, sim.TicksPerDay+sim.TicksPerHour)
	if filled := world.Progress(sim.Goal{Kind: sim.OrdersFilled}).Value; filled != 3 {
		t.Errorf("%d orders were filled", filled)
	}
	var byQuarter [5]int
	for _, feeder := range feedersOf(level) {
		status, _ := world.CableStatus(feeder.Ends)
		byQuarter[status.Stress*4/sim.Whole]++
	}
	if min(byQuarter[0], byQuarter[1], byQuarter[2]) == 0 {
		t.Errorf("feeders by quarter of capacity: %v", byQuarter)
	}
	if allocations := testing.AllocsPerRun(sim.TicksPerHour, func() { world.Step() }); allocations > 0 {
		t.Errorf("a tick makes %v allocations", allocations)
	}
}

func TestTheLargestSiteWithAFactoryIsWithinTheLimits(t *testing.T) {
	level := generateWithFactory(t, sim.MaxParts, 1)
	if max(level.Size.X, level.Size.Y) > sim.MaxSide || len(feedersOf(level)) > sim.MaxFeeders || level.Orders[0].Count > sim.MaxOrderCount {
		t.Errorf("the board is %v, with %d feeders and the order %+v", level.Size, len(feedersOf(level)), level.Orders[0])
	}
}

// BenchmarkFactory times a site with feeders and a working factory, by day, when the sun changes every grid's supply.
func BenchmarkFactory(b *testing.B) {
	for _, parts := range benchmarkSizes {
		level := generateWithFactory(b, parts, benchmarkSeed)
		var world *sim.World
		run := func(name string, session func(*editor)) {
			b.Run(fmt.Sprint(name, "/", parts), func(b *testing.B) {
				if world == nil {
					for world = start(b, level); world.Tick() < sim.TicksPerHour; { // until every stage is at work
						world.Step()
					}
				}
				e := newEditor(b, level)
				e.world = world
				e.measure(session)
			})
		}
		feeders := feedersOf(level)
		machines := slices.DeleteFunc(slices.Clone(level.Parts), func(part sim.Part) bool { return !part.Kind.FollowsRecipes() })
		run("tick", func(e *editor) { e.time(func() { e.world.Step() }) })
		run("freeze", func(e *editor) {
			e.world.Step()
			e.time(func() { e.world.Freeze() })
		})
		run("feeder", func(e *editor) {
			from, to := e.world.Span(feeders[e.rng.IntN(len(feeders))].Ends)
			e.editAndUndo(sim.Disconnect{From: from, To: to})
		})
		run("machine", func(e *editor) { e.editAndUndo(sim.Remove{At: machines[e.rng.IntN(len(machines))].At}) })
		run("random", (*editor).atRandom)
	}
}

// Chance differences between rows add up across a site, so a small one says little of a large one's margin.
func TestALargeSiteWithAFactoryHasRoomOnEveryFeeder(t *testing.T) {
	level := generateWithFactory(t, 50_000, 2)
	world, feeders := start(t, level), feedersOf(level)
	for world.Tick() < sim.TicksPerHour {
		runWorks(t, world, world.Tick()+sim.TicksPerHour/4)
		for _, feeder := range feeders {
			if status, _ := world.CableStatus(feeder.Ends); status.Stress > sim.Whole*9/10 {
				t.Fatalf("on tick %d: %+v", world.Tick(), status)
			}
		}
	}
}
