package picture

import (
	"errors"
	"slices"

	"busbar/internal/site/bound"
	"busbar/sim"
)

// checkEffort refuses a picture that is past [bound.Drawing]. A few parts can ask for much,
// since a cable is drawn dash by dash, and every area is painted over the last.
func checkEffort(world *sim.World, page layout) error {
	const effortPerCableTile, pixelsPerEffort = 4, 64
	var cableTiles, areaTiles int64
	for _, cable := range world.Cables() {
		from, to := world.Span(cable.Ends)
		cableTiles += int64(from.Distance(to))
	}
	if cableTiles*effortPerCableTile > bound.Drawing.Most {
		return bound.Drawing.Refuse(errors.New("its cables are too long in all"))
	}
	terms := world.Terms()
	boxes := slices.Concat(terms.Walls, terms.KeepClear)
	for _, room := range terms.Rooms {
		boxes = append(boxes, room.Box)
	}
	for _, box := range boxes {
		areaTiles += int64(box.Max.X-box.Min.X+1) * int64(box.Max.Y-box.Min.Y+1)
	}
	if cableTiles*effortPerCableTile+int64(float64(areaTiles)*page.tile*page.tile)/pixelsPerEffort > bound.Drawing.Most {
		return bound.Drawing.Refuse(errors.New("its rooms, walls and other areas lie too many deep for a picture this wide"))
	}
	return nil
}
