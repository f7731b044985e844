package plan

import (
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func at(x, y int32) sim.Tile { return sim.Tile{X: x, Y: y} }

// yard is a board with some walls, and parts that are numbered in order.
func yard(t *testing.T, walls []sim.Box, parts ...sim.Part) *sim.World {
	for i := range parts {
		parts[i].ID = sim.ID(i)
	}
	return simtest.World(t, &sim.Level{Terms: sim.Terms{Size: at(80, 40), LAN: true, Power: true, Walls: walls}, Parts: parts})
}

func apply(t *testing.T, world *sim.World, batch sim.Batch) {
	t.Helper()
	if _, err := world.Apply(batch, sim.Player); err != nil {
		t.Fatalf("%v: %v", batch, err)
	}
}

func TestPolesStandAtFullReach(t *testing.T) {
	pole := func(x int32) sim.Part { return sim.Part{Kind: sim.Pole, At: at(x, 5)} }
	for name, c := range map[string]struct {
		kind  sim.Kind
		parts []sim.Part
		to    int32
		want  []int32
	}{
		"a click":              {sim.Pole, nil, 0, []int32{0}},
		"open ground":          {sim.Pole, nil, 10, []int32{0, 4, 8, 10}},
		"between two poles":    {sim.Pole, []sim.Part{pole(0), pole(12)}, 12, []int32{4, 8}},
		"past a part":          {sim.Pole, []sim.Part{{At: at(4, 5)}}, 7, []int32{0, 3, 7}},
		"pylons from a pole":   {sim.Pylon, []sim.Part{pole(0)}, 70, []int32{4, 34, 64, 70}},
		"from an open breaker": {sim.Pole, []sim.Part{{Kind: sim.Breaker, At: at(0, 5), Open: true}}, 5, []int32{1, 5}},
		"between two sources":  {sim.Pole, []sim.Part{{Kind: sim.Solar, At: at(0, 5)}, {Kind: sim.Solar, At: at(3, 5)}}, 3, []int32{2}},
	} {
		var want sim.Batch
		for _, x := range c.want {
			want = append(want, sim.Place{Kind: c.kind, At: at(x, 5)})
		}
		if got := LineOfPoles(yard(t, nil, c.parts...), c.kind, at(0, 5), at(c.to, 5)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestALineLinksItsEndsRoundAnyObstacleWithAGap(t *testing.T) {
	simtest.Seeds(t, 200, func(t *testing.T, g simtest.Gen) {
		var walls []sim.Box
		for range 4 { // which leave the top row free
			corner := at(2+g.Int32N(60), 1+g.Int32N(20))
			walls = append(walls, sim.BoxOf(corner, corner.Add(at(g.Int32N(12), g.Int32N(19)))))
		}
		from, to := at(1, g.Int32N(40)), at(74, g.Int32N(40))
		world := yard(t, walls, sim.Part{Kind: sim.Generator, At: from}, sim.Part{Kind: sim.Pole, At: to})
		apply(t, world, LineOfPoles(world, []sim.Kind{sim.Pole, sim.Pole, sim.Pylon, sim.Substation}[g.IntN(4)], from, to))
		if grids := world.Grids(); len(grids) != 1 {
			t.Errorf("there are %d grids", len(grids))
		}
	})
}

func TestALineCarriesOnPastWhatItCannotCross(t *testing.T) {
	world := yard(t, []sim.Box{sim.BoxOf(at(10, 0), at(19, 39))})
	apply(t, world, LineOfPoles(world, sim.Pole, at(1, 5), at(24, 5)))
	if _, ok := world.PartAt(at(24, 5)); !ok || world.PartCount() != 5 {
		t.Errorf("the poles are %v", world.Parts())
	}
}

func TestWireLaysOrMends(t *testing.T) {
	a, b := at(0, 0), at(5, 0)
	level := yard(t, nil, sim.Part{Kind: sim.Hub, At: a}, sim.Part{Kind: sim.Hub, At: b}).Level()
	if got := Wire(simtest.World(t, level), a, b, sim.Thin); !slices.Equal(got, sim.Batch{sim.Connect{From: a, To: b}}) {
		t.Errorf("a new cable is %v", got)
	}
	level.Cables = []sim.Cable{{Ends: sim.Ends{0, 1}, Down: true}}
	world, repair := simtest.World(t, level), sim.Repair{From: a, To: b}
	if got := Wire(world, b, a, sim.Thick); !slices.Equal(got, sim.Batch{sim.Recable{From: a, To: b, Kind: sim.Thick}, repair}) {
		t.Errorf("mending is %v", got)
	}
	if got := Wire(world, at(9, 9), b, sim.Thin); got != nil {
		t.Errorf("a cable from an empty tile is %v", got)
	}
	if got := Repairs(world, Part(1)); !slices.Equal(got, sim.Batch{repair}) {
		t.Errorf("the hub's repairs are %v", got)
	}
}

func TestACableHasOneName(t *testing.T) {
	if Cable(sim.Ends{2, 1}) != Cable(sim.Ends{1, 2}) || !Cable(sim.Ends{}).IsNothing() {
		t.Error("a cable's target depends on how its ends are given")
	}
}

func TestLockedPartsAreLeftOutOfAGroup(t *testing.T) {
	locked, free := sim.Part{At: at(1, 1), Locked: true}, sim.Part{At: at(2, 2)}
	for want, got := range map[sim.Tile]sim.Batch{
		free.At: Removals([]sim.Part{locked, free}, sim.Player), locked.At: Removals([]sim.Part{locked}, sim.Player),
	} {
		if !slices.Equal(got, sim.Batch{sim.Remove{At: want}}) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	if got := Removals([]sim.Part{locked, free}, sim.Editor); len(got) != 2 {
		t.Errorf("an editor removes %v", got)
	}
}
