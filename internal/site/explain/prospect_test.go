package explain

import (
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func wantClauses(t *testing.T, world *sim.World, move sim.Move, want ...string) {
	t.Helper()
	f := Foresee(world, sim.Batch{move}, sim.Editor)
	if got := f.Clauses(words, world); f.Err != nil || !slices.Equal(got, want) {
		t.Errorf("%+v is foreseen as %q, %v, want %q", move, got, f.Err, want)
	}
}

func TestOnlyTheCableThatClosesALoopIsWarnedOf(t *testing.T) {
	s := newSketch(true, false)
	s.Loops = sim.LoopsStorm
	core := s.put("", sim.Switch, 3, 1, s.put("", sim.Wan, 1, 1))
	first := s.put("", sim.Hub, 5, 1, core)
	s.put("", sim.Hub, 7, 5, s.put("", sim.Hub, 9, 1, first))
	s.put("", sim.Hub, 12, 5)
	world, last := s.site(t).World, sim.Tile{X: 7, Y: 5}
	closing := sim.Connect{From: last, To: sim.Tile{X: 5, Y: 1}}
	wantClauses(t, world, sim.Connect{From: last, To: sim.Tile{X: 12, Y: 5}})
	wantClauses(t, world, sim.Connect{From: last, To: sim.Tile{X: 3, Y: 1}})
	wantClauses(t, world, closing, "closes a loop, which will storm")

	world, _ = after(t, world, sim.Batch{closing}, sim.Editor)
	wantClauses(t, world, sim.Connect{From: last, To: sim.Tile{X: 12, Y: 5}})
	wantClauses(t, world, sim.Toggle{At: sim.Tile{X: 3, Y: 1}})
	wantClauses(t, world, sim.Replace{Kind: sim.Switch, At: last}, "ends a storm")
}

func TestAPreviewSaysWhatIsLeftOfAPoEBudget(t *testing.T) {
	s := newSketch(true, true)
	supplier := s.put("", sim.PoESwitch, 1, 1)
	for x := range int32(4) {
		s.put("", sim.Camera, 3+x, 3, supplier)
	}
	s.put("", sim.Camera, 3, 6)
	s.put("", sim.Camera, 4, 6)
	world, fifth := s.site(t).World, sim.Connect{From: sim.Tile{X: 3, Y: 6}, To: sim.Tile{X: 1, Y: 1}}
	wantClauses(t, world, fifth, "leaves 0 kW of PoE")
	world, _ = after(t, world, sim.Batch{fifth}, sim.Editor)
	wantClauses(t, world, sim.Connect{From: sim.Tile{X: 1, Y: 1}, To: sim.Tile{X: 4, Y: 6}}, "not fed by PoE, with 0 kW left")
}

// The counts behind these are kept up as the board is edited.
func TestServicesAndStormsAreThoseOfTheParts(t *testing.T) {
	simtest.Seeds(t, 100, func(t *testing.T, g simtest.Gen) {
		world := simtest.World(t, g.Level())
		for range 20 {
			_, _ = world.Apply(sim.Batch{g.Move(world)}, sim.Editor)
			var services sim.Services
			var storms bool
			for _, part := range world.Parts() {
				if world.Terms().LAN {
					services, storms = services|part.Involves(), storms || world.PartStatus(part.ID).Storms
				}
			}
			if world.Services() != services || world.HasStorm() != storms || len(world.Loops()) > 0 != storms {
				t.Fatalf("the services are %b, want %b, and the loops %v", world.Services(), services, world.Loops())
			}
		}
	})
}
