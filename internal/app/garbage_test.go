package app

import (
	"testing"

	"busbar/assets"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/store"
)

// In wasm, allocating is slow, and the collector shares the frames' thread.
func TestAFrameOfTheLargestLevelStaysLean(t *testing.T) {
	const mostAllocations, mostShapes = 260, 2600
	p := newPlayer(t, store.Memory{})
	p.PlayCustom(open(assets.Campaign()[levelNamed("the-port")]))
	p.key("Space")
	p.pointer = geom.V(500, 360)
	allocations := testing.AllocsPerRun(100, func() { p.show(input.Snapshot{}) })
	if !p.running() {
		t.Fatal("the shift is not running")
	}
	var shapes int
	for _, run := range p.frame.Runs() {
		shapes += len(run.Shapes)
	}
	if allocations > mostAllocations || shapes > mostShapes {
		t.Errorf("a frame makes %v allocations and %d shapes", allocations, shapes)
	}
}

func TestAFrameStaysLeanAmongThousandsOfGoals(t *testing.T) {
	const mostAllocations = 20_000 // a few for each line of the briefing
	p := newPlayer(t, store.Memory{})
	p.follow("testdata/many-goals.code.txt")
	if allocations := testing.AllocsPerRun(3, func() { p.show(input.Snapshot{}) }); allocations > mostAllocations || len(p.world().Terms().Goals) < 1000 {
		t.Errorf("a frame makes %v allocations, with %d goals", allocations, len(p.world().Terms().Goals))
	}
}
