package annals

import (
	"math"
	"slices"
	"testing"

	"busbar/internal/site/plan"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

// hall has a generator (0), a substation (1), and so many PCs.
func hall(t *testing.T, pcs int32) *sim.World {
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 17 * (pcs/250 + 1), Y: 17}, Power: true}}
	put := func(kind sim.Kind, x, y int32) {
		level.Parts = append(level.Parts, sim.Part{ID: sim.ID(len(level.Parts)), Kind: kind, At: sim.Tile{X: x, Y: y}})
	}
	put(sim.Generator, 7, 8)
	for i := range pcs {
		bay, seat := i/250, i%250
		if seat == 0 {
			put(sim.Substation, 17*bay+8, 8)
		}
		put(sim.PC, 17*bay+seat%17, (seat/17+9)%17)
	}
	world := simtest.World(t, level)
	apply(t, world, sim.Start{})
	return world
}

func apply(t testing.TB, world *sim.World, move sim.Move) {
	t.Helper()
	if _, err := world.Apply(sim.Batch{move}, sim.Player); err != nil {
		t.Fatal(err)
	}
}

func (a *Annals) run(world *sim.World, ticks int) {
	for ; ticks > 0 && world.Phase() == sim.Running; ticks-- {
		world.Step()
		a.Record(world)
	}
}

var drawnByPCs = Key{Measure: Drawn, Kind: sim.PC}

func TestARewindHidesWhatIsAheadAndANewTickReplacesIt(t *testing.T) {
	var a Annals
	world := hall(t, 2)
	a.run(world, 2*Step)
	early := world.Freeze()
	apply(t, world, sim.Place{Kind: sim.Machine, At: sim.Tile{X: 3, Y: 3}})
	a.run(world, 2*Step)
	late := world.Freeze()
	want := func(when string, key Key, values ...float64) {
		t.Helper()
		if got := a.Means(key, WindowOn(world, sim.TicksPerHour)); !slices.Equal(got, values) {
			t.Errorf("%s: got %v, want %v", when, got, values)
		}
	}
	machines := Key{Measure: Drawn, Of: plan.Part(0), Kind: sim.Machine}
	world.Revert(early)
	want("rewound", machines, 0, 0)
	world.Revert(late)
	want("forward again", machines, 0, 0, 150, 150)
	world.Revert(early)
	a.run(world, 2*Step)
	want("run again with no machine", machines, 0, 0, 0, 0)
	want("the generator", Key{Measure: Supplied, Kind: sim.Generator}, 20, 20, 20, 20)
}

func TestWhatWasNotRecordedIsAGap(t *testing.T) {
	var a, before Annals
	world := hall(t, 1)
	before.run(world, Step)
	a.run(world, Step)
	if got := a.Means(drawnByPCs, WindowOn(world, sim.TicksPerHour)); len(got) != 2 || !math.IsNaN(got[0]) || got[1] != 10 {
		t.Errorf("got %v", got)
	}
	if got := a.Recent(Key{Measure: Load, Of: plan.Part(0)}, world.Tick(), 9); !slices.Equal(got, []float64{10}) {
		t.Errorf("the grid's recent demand is %v", got)
	}
}

func TestALargeSiteIsCountedOverSeveralTicks(t *testing.T) {
	var a Annals
	world := hall(t, 3*partsPerTick)
	if a.run(world, Step); !slices.Equal(a.Recent(drawnByPCs, Step, 1), []float64{30 * partsPerTick}) {
		t.Errorf("its PCs draw %v", a.Recent(drawnByPCs, Step, 1))
	}
	if allocations := testing.AllocsPerRun(Step/2, func() { a.run(world, 1) }); allocations > 0 {
		t.Errorf("a tick between samples allocates %v times", allocations)
	}
}

func TestOnlySoMuchIsKept(t *testing.T) {
	var a Annals
	world := hall(t, 1)
	a.run(world, sim.TicksPerHour)
	apply(t, world, sim.Remove{At: sim.Tile{Y: 9}})
	a.run(world, Kept+Kept/2)
	for key, track := range a.tracks {
		if key == drawnByPCs || len(track.values) > Kept/Step*9/8+1 {
			t.Errorf("%+v has %d samples", key, len(track.values))
		}
	}
	if wanted := a.Means(Key{Measure: Wanted}, WindowOn(world, Kept)); len(wanted) != mostColumns || slices.ContainsFunc(wanted, math.IsNaN) {
		t.Errorf("the longest window has %v", wanted)
	}
}

func TestDemandByKindAddsUpAndSupplyNeverPassesIt(t *testing.T) {
	simtest.Seeds(t, 30, func(t *testing.T, g simtest.Gen) {
		var a Annals
		world := simtest.World(t, g.Blackouts())
		apply(t, world, sim.Start{})
		a.run(world, 10*Step)
		window := WindowOn(world, sim.TicksPerHour)
		for column, wanted := range a.Means(Key{Measure: Wanted}, window) {
			var drawn, supplied float64
			for kind := range sim.KindCount {
				drawn += a.Means(Key{Measure: Drawn, Kind: kind}, window)[column]
				supplied += a.Means(Key{Measure: Supplied, Kind: kind}, window)[column]
			}
			if math.Abs(drawn-wanted) > 0.001 || supplied > wanted+0.001 {
				t.Fatalf("column %d wants %v, draws %v and is supplied %v", column, wanted, drawn, supplied)
			}
		}
	})
}

func TestSteadyWorkHasALevelOutput(t *testing.T) {
	recipe := sim.Recipe{Machine: sim.Kiln, Output: sim.Glass, Count: 2, Ticks: 40 * sim.TicksPerMinute, Draw: 250}
	var a Annals
	world := hall(t, 1)
	terms := world.Terms().Clone()
	terms.Recipes = []sim.Recipe{recipe}
	batch := sim.Batch{sim.Amend{Terms: terms}, sim.Place{Kind: sim.Kiln, At: sim.Tile{X: 3}}, sim.Place{Kind: sim.Store, At: sim.Tile{X: 4}}}
	if _, err := world.Apply(batch, sim.Editor); err != nil {
		t.Fatal(err)
	}
	a.run(world, 6*sim.TicksPerHour)
	if output := a.Output(&recipe, WindowOn(world, 4*sim.TicksPerHour)); slices.Min(output) != 3 || slices.Max(output) != 3 {
		t.Errorf("a kiln that makes three an hour has %v", output)
	}
}
