package render

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// Thumbnail draws a small plan of a level. Of a large site it shows only the rooms.
func Thumbnail(f *ui.Frame, world *sim.World, area geom.Rect) {
	f.Fill(area, 6, look.Night)
	camera := Camera{focus: area.Inset(3, 3)}
	camera.pose = camera.fitting(homeOf(world))
	f.Clip(area, func() { drawPlan(f, world, &camera) })
}

func drawPlan(f *ui.Frame, world *sim.World, camera *Camera) {
	terms := world.Terms()
	for _, room := range terms.Rooms {
		f.Fill(camera.RectOf(room.Box), 2, look.Raised)
	}
	for _, wall := range terms.Walls {
		f.Fill(camera.RectOf(wall), 0, look.Wall)
	}
	if !explain.Small(world) {
		return
	}
	for _, cable := range world.Cables() {
		from, to := world.Span(cable.Ends)
		if cable.Kind.IsFeeder() {
			Painter{Frame: f}.drawConductors(conduit{camera.At(from), camera.At(to), geom.Clamp(camera.zoom*0.4, 3, 7)}, look.Violet, look.Night)
		} else {
			f.Line(camera.At(from), camera.At(to), 1, look.Teal.Fade(0.8))
		}
	}
	parts := world.Parts()
	for _, part := range parts {
		if !part.Kind.Roams() {
			continue
		}
		if point, ok := world.PointOf(part.ID); ok {
			from, to := world.Span(sim.Ends{part.ID, point})
			f.Dashes(camera.At(from), camera.At(to), 1, 0, 2.5, look.Sky)
		}
	}
	for _, part := range parts {
		colour := speckOf(part.Kind, sim.Fine)
		if part.Kind.IsDevice() {
			colour = look.Muted
		}
		switch at, side := camera.At(part.At), min(camera.zoom, 32); {
		case side >= 12: // as in a blueprint
			f.Fill(geom.Around(at, side-1, side-1), side/4, look.Raised)
			f.Icon(look.PartIcon(part.Kind), at, side*0.8, colour.Mix(look.White, 0.3))
		case part.Kind.IsHost():
			f.Icon(look.MarkOf(part.Kind.Spec().Serves).Solid, at, max(side*1.6, 6), colour)
		default:
			f.Disc(at, max(side*0.45, 1), colour)
		}
	}
}
