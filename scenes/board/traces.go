package board

import (
	"busbar/internal/kit/sound"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/scenes/board/render"
	"busbar/scenes/board/understudy"
	"busbar/sim"
)

// tracer follows traffic across the site for the picture. That takes searches, which no frame may wait for.
type tracer struct {
	routes understudy.Question[sim.ID, render.Routes]
	loops  understudy.Question[struct{}, render.Loops]
	// calm means that the last frame had no storm, so that one which is there from the start makes no sound.
	calm bool
}

// trace lights the routes of the selected part and the loops that storm, and sounds what has just changed.
func (b *Board) trace(f *ui.Frame, world *sim.World) {
	t, every := &b.tracer, 0.25 // seconds
	if !explain.Small(world) {
		every = 2
	}
	b.Routes, b.Loops = render.Routes{}, nil
	selected, _ := b.Selection.Single()
	if part, ok := selected.PartIn(world); ok && part.Involves() != 0 && b.tool.Use == Select && explain.Routed(world) {
		b.Routes, _ = t.routes.Ask(b.Asker(f, world), part.ID, every, func(world *sim.World) render.Routes { return render.RoutesOf(world, part) })
	}
	storms := world.HasStorm()
	if storms {
		b.Loops, _ = t.loops.Ask(b.Asker(f, world), struct{}{}, every, render.LoopsOf)
	}
	if storms && t.calm {
		f.Play(sound.Storm)
	}
	if t.calm = !storms; b.Roamed() {
		f.Play(sound.Join)
	}
}
