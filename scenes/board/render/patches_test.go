package render

import (
	"image/color"
	"testing"

	"busbar/internal/kit/ui"
	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/sim"
)

func TestTheOverviewShowsAMoveOnTheNextFrame(t *testing.T) {
	level, err := sitegen.Generate(10_000, 1)
	if err != nil {
		t.Fatal(err)
	}
	var o overview
	world, f := simtest.World(t, level), ui.NewFrame()
	for o.sweep(f, world, mapped, lighting{}); o.next != (sim.Tile{}); {
		o.sweep(f, world, mapped, lighting{})
	}
	last := level.Parts[len(level.Parts)-1].At
	block := blockAt(sim.Tile{X: last.X / sim.BlockSide * sim.BlockSide, Y: last.Y / sim.BlockSide * sim.BlockSide})
	shows := func() bool {
		at := o.site.pixelsOf(sim.BoxOf(last, last)).Min
		return o.site.shown.RGBAAt(at.X, at.Y) != color.RGBA{}
	}
	var clearance sim.Batch
	for _, part := range world.PartsIn(nil, block) {
		clearance = append(clearance, sim.Remove{At: part.At})
	}
	undo, err := world.Apply(clearance, sim.Editor)
	if err != nil || !shows() {
		t.Fatalf("the part was not there to remove: %v", err)
	}
	if o.sweep(f, world, mapped, lighting{}); shows() {
		t.Error("a part that was removed still shows")
	}
	if _, err := world.Apply(undo, sim.Editor); err != nil {
		t.Fatal(err)
	}
	if o.sweep(f, world, mapped, lighting{}); !shows() {
		t.Error("a part that was put back does not show")
	}
}
