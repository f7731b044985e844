package sitegen

import (
	"reflect"
	"testing"

	"busbar/sim"
)

func generate(tb testing.TB, parts int, seed int64) *sim.Level {
	tb.Helper()
	level, err := Generate(parts, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return level
}

func generateWithServices(tb testing.TB, parts int, seed int64) *sim.Level {
	tb.Helper()
	level, err := GenerateWithServices(parts, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return level
}

func start(tb testing.TB, level *sim.Level) *sim.World {
	tb.Helper()
	world, err := sim.NewWorld(level)
	if err != nil {
		tb.Fatal(err)
	}
	apply(tb, world, sim.Start{})
	world.Step()
	return world
}

// apply makes one batch, evaluates it, and returns its inverse.
func apply(tb testing.TB, world *sim.World, batch ...sim.Move) sim.Batch {
	inverse, err := world.Apply(batch, sim.Player)
	if err != nil {
		tb.Fatal(err)
	}
	world.Evaluate()
	return inverse
}

func checkWorking(t *testing.T, world *sim.World) {
	t.Helper()
	if world.Devices() == 0 || world.InService() != world.Devices() {
		t.Fatalf("%d parts: on tick %d, %d of %d devices are in service",
			world.PartCount(), world.Tick(), world.InService(), world.Devices())
	}
	for _, grid := range world.Grids() {
		if grid.Offer < grid.Demand {
			t.Fatalf("%d parts: on tick %d a grid is short: %+v", world.PartCount(), world.Tick(), grid)
		}
	}
}

func TestEverySizeIsExactAndWorks(t *testing.T) {
	for parts := MinParts; parts < 3000; parts += 1 + parts/100 {
		world := start(t, generate(t, parts, int64(parts)))
		if world.PartCount() != parts {
			t.Fatalf("got %d parts, want %d", world.PartCount(), parts)
		}
		checkWorking(t, world)
	}
}

func TestASiteRunsAllDayWithASpreadOfStress(t *testing.T) {
	level := generate(t, 3000, 1)
	world := start(t, level)
	var byQuarter [5]int
	for world.Tick() < sim.TicksPerDay {
		if events := world.Step(); len(events) > 0 {
			t.Fatalf("%+v", events)
		}
		checkWorking(t, world)
		if world.Tick()%(sim.TicksPerHour/2) == 0 {
			for _, cable := range level.Cables {
				status, _ := world.CableStatus(cable.Ends)
				byQuarter[min(status.Stress*4/sim.Whole, 4)]++
			}
		}
	}
	if min(byQuarter[0], byQuarter[1], byQuarter[2], byQuarter[3]) == 0 || byQuarter[4] > 0 {
		t.Fatalf("cables by quarter of capacity: %v", byQuarter)
	}
}

func TestEverySizeWithServicesIsExactAndWorks(t *testing.T) {
	for parts := MinPartsWithServices; parts < 3000; parts += 1 + parts/50 {
		world := start(t, generateWithServices(t, parts, int64(parts)))
		if world.PartCount() != parts {
			t.Fatalf("got %d parts, want %d", world.PartCount(), parts)
		}
		checkWorking(t, world)
	}
}

func TestASiteWithServicesCarriesThemAllDayAndAllocatesNothing(t *testing.T) {
	level := generateWithServices(t, 10_000, 1)
	world := start(t, level)
	for world.Tick() < sim.TicksPerDay {
		if events := world.Step(); len(events) > 0 {
			t.Fatalf("%+v", events)
		}
		checkWorking(t, world)
	}
	var carried sim.Services
	for _, cable := range level.Cables {
		for _, flow := range world.AppendFlows(nil, cable.Ends) {
			carried |= sim.ServicesOf(flow.Service)
		}
	}
	if carried != sim.ServicesOf(sim.Outside, sim.Files, sim.Video, sim.Control) || world.Count(sim.Laptop) == 0 {
		t.Errorf("it carries the services %04b, and has %d laptops", carried, world.Count(sim.Laptop))
	}
	if allocations := testing.AllocsPerRun(100, func() { world.Step() }); allocations > 0 {
		t.Errorf("a tick makes %v allocations", allocations)
	}
}

func TestTheSeedDecidesTheSite(t *testing.T) {
	first := generate(t, 2000, 1)
	if !reflect.DeepEqual(first, generate(t, 2000, 1)) || reflect.DeepEqual(first.Parts, generate(t, 2000, 2).Parts) {
		t.Fatal("the same seed must give the same site, and another seed another")
	}
}

func TestTheLargestSiteFitsAndNoLargerIsMade(t *testing.T) {
	if size := generate(t, sim.MaxParts, 1).Size; max(size.X, size.Y) > sim.MaxSide {
		t.Errorf("the board is %v", size)
	}
	for _, parts := range []int{-1, 0, MinParts - 1, sim.MaxParts + 1} {
		if _, err := Generate(parts, 1); err == nil {
			t.Errorf("%d parts were not refused", parts)
		}
	}
}

// survey is what the tests and benchmarks need to know of a site's power system.
type survey struct {
	poles     map[sim.ID]int // by grid
	allPoles  int
	contested int
	ties      []sim.Tile // the breakers between the wings
}

func isTie(part sim.Part) bool { return part.Kind == sim.Breaker && (part.At.Y-margin)%lotSide == 0 }

func surveyOf(world *sim.World) survey {
	s := survey{poles: map[sim.ID]int{}}
	gridOf := func(part sim.Part) sim.ID {
		grid, _ := world.GridOf(part.ID)
		return grid.ID
	}
	for _, part := range world.Parts() {
		switch {
		case part.Kind == sim.Pole:
			s.poles[gridOf(part)]++
			s.allPoles++
		case isTie(part):
			s.ties = append(s.ties, part.At)
		case part.Kind.IsConsumer():
			for _, pole := range world.Covering(part.At) {
				if gridOf(pole) != gridOf(part) {
					s.contested++
					break
				}
			}
		}
	}
	return s
}

func TestTheBenchmarkSitesHaveTheirShape(t *testing.T) {
	for _, parts := range benchmarkSizes {
		world := start(t, generate(t, parts, benchmarkSeed))
		checkWorking(t, world)
		whole := surveyOf(world)
		main := whole.poles[0] // the first part is a pylon of the main grid
		if percent := 100 * main / whole.allPoles; percent != 90 || whole.contested != 1000 || len(whole.ties) != 2 {
			t.Fatalf("%d parts: %d%% of poles in the main grid, %d contested, ties at %v", parts, percent, whole.contested, whole.ties)
		}
		apply(t, world, sim.Toggle{At: whole.ties[0]})
		if cutOnce := surveyOf(world).poles[0]; cutOnce != main {
			t.Errorf("%d parts: the main grid is no loop: one cut left %d of %d poles", parts, cutOnce, main)
		}
		apply(t, world, sim.Toggle{At: whole.ties[1]})
		if west := surveyOf(world).poles[0]; west < main*45/100 || west > main*55/100 {
			t.Errorf("%d parts: two cuts left %d of %d poles in the west", parts, west, main)
		}
	}
}
