package sim

import "slices"

// Join returns the smallest box that holds this one and a tile.
func (b Box) Join(t Tile) Box { return Box{BoxOf(b.Min, t).Min, BoxOf(b.Max, t).Max} }

// IsFree reports whether a part could stand on a tile.
func (w *World) IsFree(at Tile) bool {
	_, taken := w.slotByTile[at]
	return !taken && w.terms.Bounds().Holds(at) && !slices.ContainsFunc(w.terms.Walls, func(wall Box) bool { return wall.Holds(at) })
}
