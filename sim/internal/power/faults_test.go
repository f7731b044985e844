package power

import (
	"math/rand/v2"
	"slices"
	"testing"

	"busbar/sim/internal/dynconn"
	"busbar/sim/internal/spatial"
)

const noon, midnight = 1000, 0

// row places poles at full reach, from one x to another.
func (s *site) row(from, to, y int32) {
	for x := from; x <= to; x += 4 {
		s.place(pole, x, y)
	}
}

func TestMovingABridgeAwaySplitsTheGrid(t *testing.T) {
	s := newSite(t)
	s.place(generator(900), 0, 1)
	s.row(0, 8, 0)
	lamp := s.load(10, 9, 0)
	s.check(noon)
	s.clear(4, 0)
	s.place(pole, 4, 20)
	s.check(noon)
	if g := s.gridOf(lamp); g.Satisfaction != 0 || s.lit[lamp] {
		t.Fatalf("the far side still has power: %+v", g)
	}
}

func TestRemovingTheMiddleOfThreeLeavesTheOthersLinked(t *testing.T) {
	for _, order := range [][]int32{{0, 2, 4}, {2, 0, 4}, {0, 4, 2}} {
		s := newSite(t)
		for _, x := range order {
			s.place(pole, x, 0)
			s.check(noon)
		}
		s.clear(2, 0)
		s.check(noon)
		if len(s.Grids()) != 1 || len(s.wires()) != 1 {
			t.Errorf("placed in order %v, the ends have wires %v", order, s.wires())
		}
	}
}

func TestAnEditWhilePausedShowsAtOnceAndMovesNoCharge(t *testing.T) {
	s := newSite(t)
	post, cell := s.place(pole, 0, 0), s.place(battery(Megajoule), 1, 0)
	s.check(noon)
	s.load(400, 0, 1)
	s.place(generator(50), 2, 0)
	for range 3 {
		s.check(noon)
	}
	if g := s.gridOf(post); g.Demand != 400 || g.Offer != 350 || g.Satisfaction != 875 || s.Charge(cell) != Megajoule {
		t.Fatalf("got %+v", g)
	}
}

func TestAReloadedOrShiftedSiteRunsTheSame(t *testing.T) {
	s := scribbler{site: newSite(t), rng: rand.New(rand.NewPCG(5, 5)), side: 40, longReach: 1}
	for range 900 {
		s.edit()
		s.add()
		s.Evaluate(noon)
		s.Advance()
	}
	copies := []*Network{s.reloaded(spatial.Point{}), s.reloaded(spatial.Point{X: 1013, Y: 27})}
	for sun := range int64(1000) {
		s.Evaluate(sun)
		s.Advance()
		for _, loaded := range copies {
			loaded.Evaluate(sun)
			loaded.Advance()
			if !slices.Equal(loaded.Grids(), s.Grids()) {
				t.Fatalf("on tick %d got %+v, want %+v", sun, loaded.Grids(), s.Grids())
			}
		}
	}
}

func TestEachBatteryKeepsItsChargeThroughMergesAndSplits(t *testing.T) {
	s := newSite(t)
	s.row(0, 8, 0)
	full, empty := s.place(battery(BatteryCapacity), 0, 1), s.place(battery(0), 8, 1)
	s.load(60, 9, 0)
	for range 5 {
		s.place(pole, 4, 0)
		s.tick(midnight)
		s.clear(4, 0)
		s.tick(midnight)
	}
	if got, want := s.Charge(full), int64(BatteryCapacity-5*60*kilowatt); got != want || s.Charge(empty) != 0 {
		t.Fatalf("the batteries hold %d and %d, want %d and 0", got, s.Charge(empty), want)
	}
}

func TestSupplyComesInOrder(t *testing.T) {
	for _, c := range []struct{ demand, solar, generators, drained, stored, satisfaction int64 }{
		{demand: 0, solar: 30, generators: 270, stored: 300, satisfaction: 1000},
		{demand: 400, solar: 30, generators: 500, stored: 130, satisfaction: 1000},
		{demand: 600, solar: 30, generators: 500, drained: 70, satisfaction: 1000},
		{demand: 2000, solar: 30, generators: 500, drained: 300, satisfaction: 415},
	} {
		s := newSite(t)
		post := s.place(pole, 0, 0)
		s.place(panel, 1, 0)
		s.place(generator(500), 2, 0)
		s.place(battery(Megajoule), 3, 0)
		s.load(c.demand, 0, 1)
		s.tick(noon / 2)
		g := s.gridOf(post)
		got := [...]int64{g.FromSolar, g.FromGenerators, g.FromBatteries, g.ToBatteries, g.Satisfaction}
		if got != [...]int64{c.solar * kilowatt, c.generators * kilowatt, c.drained * kilowatt, c.stored * kilowatt, c.satisfaction} {
			t.Errorf("got %+v, want %+v", g, c)
		}
	}
}

func TestUnevenBatteriesRunDownAndUpWithoutAFlicker(t *testing.T) {
	s := newSite(t)
	s.row(0, 40, 0)
	for x := range int32(40) {
		s.place(battery(int64(x*x)*7919), x, 1)
	}
	s.place(Node{Reach: 4, Source: Solar, Output: 15_000}, 0, 2)
	lamp := s.load(290, 1, 2)
	for s.tick(midnight); s.gridOf(lamp).Charge >= 290*kilowatt; s.tick(midnight) {
		if g := s.gridOf(lamp); g.Satisfaction != satisfied {
			t.Fatalf("a dip with charge to spare: %+v", g)
		}
	}
	for range 1100 {
		s.tick(noon)
	}
	s.checkCharges()
	if g := s.gridOf(lamp); g.Charge != 40*BatteryCapacity {
		t.Fatalf("the batteries are not full: %+v", g)
	}
}

func TestAFarSplitCanPutAConsumerBetweenGrids(t *testing.T) {
	s := newSite(t)
	first := s.place(pole, 0, 0)
	second := s.place(pole, 4, 4) // out of the first's reach
	between := s.load(10, 2, 2)
	for y := int32(4); y <= 80; y += 4 { // two arms, which meet far away
		s.place(pole, -y, 0)
		s.place(pole, 4, 4+y)
	}
	s.place(pylon, -80, 2)
	for i := range int32(6) {
		s.place(pylon, -66+14*i, 16+14*i)
	}
	s.place(generator(900), 5, 60)
	s.check(noon)
	if pole, _ := s.PoleOf(between); pole != first || len(s.Grids()) != 1 {
		t.Fatalf("fed by %d among %d grids, want %d in one", pole, len(s.Grids()), first)
	}
	s.clear(-38, 44)
	s.check(noon)
	if pole, _ := s.PoleOf(between); pole != second {
		t.Fatalf("fed by %d, want %d on the generator's side", pole, second)
	}
}

func TestPylonsSideBySideKeepFewLinks(t *testing.T) {
	const side = 60
	s := newSite(t)
	for _, i := range rand.New(rand.NewPCG(6, 6)).Perm(side * side) {
		s.place(pylon, int32(i%side), int32(i/side))
	}
	s.Evaluate(noon)
	ends := 0
	for v := range side * side {
		for range s.graph.Neighbours(dynconn.Vertex(v)) {
			ends++
		}
	}
	if len(s.Grids()) != 1 || ends/2 > 4*side*side {
		t.Fatalf("%d grids and %d links", len(s.Grids()), ends/2)
	}
}

func TestALargePasteAndDeleteAreEachSettledOnce(t *testing.T) {
	s := newSite(t)
	for _, edit := range []func(x, y int32){func(x, y int32) { s.place(pole, x, y) }, s.clear} {
		before := s.settlements
		for i := range int32(900) {
			edit(i%30*3, i/30*3)
		}
		s.check(noon)
		if settled := s.settlements - before; settled != 1 {
			t.Fatalf("one batch was settled %d times", settled)
		}
	}
}

func TestAnIdleTickAllocatesNothing(t *testing.T) {
	s := scribbler{site: newSite(t), rng: rand.New(rand.NewPCG(8, 8)), side: 60}
	for range 600 {
		s.add()
	}
	s.tick(noon)
	if allocations := testing.AllocsPerRun(100, func() {
		s.Evaluate(noon / 2)
		s.Flips(func(int32, bool) {})
		s.Advance()
	}); allocations > 0 {
		t.Fatalf("%v allocations a tick", allocations)
	}
}
