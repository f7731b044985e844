package render

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
)

const (
	// mostNames bounds the names that a frame tries to find room for.
	mostNames = 150
	// A device's name shows from so many points to a tile, and any other part's as soon as parts are drawn.
	deviceNamesFrom = 18
	widestName      = 130 // points
)

// drawNames writes the names of parts, where they hide nothing. The figures have had their pick, and devices come last.
func (p figurePainter) drawNames() {
	left, view := mostNames, p.Visible()
	for _, devices := range [...]bool{false, true} {
		for i := range p.stage.parts {
			part := &p.stage.parts[i]
			if part.Name == "" || part.Kind.IsDevice() != devices || devices && p.tile < deviceNamesFrom || left == 0 || !view.Holds(p.Camera.At(part.At)) {
				continue
			}
			if left == mostNames {
				p.gatherForNames()
			}
			left--
			p.drawName(part)
		}
	}
}

func (p figurePainter) gatherForNames() {
	if len(p.figures.all) == 0 { // or else they were gathered for the figures
		p.gatherObstacles()
	}
	for _, box := range p.figures.smallPrint {
		p.figures.scenery.add(box, box)
	}
}

func (p figurePainter) drawName(part *stagedPart) {
	f, style := &p.figures, ui.Strong.Sized(geom.Round(geom.Clamp(p.tile*0.36, 10, 12))).In(look.Soft).Centred()
	name := p.Abridged(explain.PartName(p.Words, p.world, part.Part), widestName, style)
	size := geom.V(p.Width(name, style)+6, style.Size+3)
	var place geom.Rect
	for spot := range spotsAround(p.Camera.At(part.At), p.partSide()*1.35, size) {
		if spot.box.Within(p.Visible()) != spot.box || f.pills.touches(spot.box) || f.scenery.touches(spot.box) {
			continue
		}
		if !f.cables.touches(spot.box) {
			place = spot.box
			break
		}
		if place.W == 0 {
			place = spot.box
		}
	}
	if place.W == 0 {
		return
	}
	f.take(place)
	_, opacity := p.Routes.ofPart(&part.Part)
	p.Faded(opacity*p.emphasis(LayerOf(part.Kind)), func() {
		p.Fill(place, 4, look.Night.Fade(0.88))
		p.Text(name, place.Centre(), style)
	})
}
