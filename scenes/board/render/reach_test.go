package render

import (
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestAReachIsJustWhereALaptopJoins(t *testing.T) {
	point := sim.Part{Kind: sim.AccessPoint, At: sim.Tile{X: 5, Y: 8}}
	walls := []sim.Box{{Min: sim.Tile{X: 8, Y: 6}, Max: sim.Tile{X: 8, Y: 9}}, {Min: sim.Tile{X: 4, Y: 11}, Max: sim.Tile{X: 4, Y: 11}}}
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 16, Y: 18}, LAN: true, Walls: walls}, Parts: []sim.Part{point}}
	for i := range level.Size.X * level.Size.Y {
		if tile := (sim.Tile{X: i % level.Size.X, Y: i / level.Size.X}); tile != point.At && !level.Walled(tile, tile) {
			level.Parts = append(level.Parts, sim.Part{ID: sim.ID(len(level.Parts)), Kind: sim.Laptop, At: tile})
		}
	}
	world := simtest.World(t, level)
	reach := reachOf(world.Terms(), radio{point.At, point.Kind.Spec().Range})
	for _, laptop := range level.Parts[1:] {
		_, joined := world.PointOf(laptop.ID)
		if shown := slices.ContainsFunc(reach.rows, func(row sim.Box) bool { return row.Holds(laptop.At) }); shown != joined {
			t.Errorf("at %v, shown is %v and joined is %v", laptop.At, shown, joined)
		}
	}
}
