package plan

import (
	"slices"

	"busbar/sim"
)

// Joining is what the parts that a batch places would link to.
type Joining struct {
	// Grids is those that its busbars would join, in id order.
	Grids []sim.ID
	// EndsSwitchyard means that one with sources would become a plain grid, and so come under the level's rating.
	EndsSwitchyard bool
}

// JoiningOf looks only round each part, so it costs little on any site.
func JoiningOf(world *sim.World, batch sim.Batch) (j Joining) {
	const mostMoves = 200
	rated := world.Terms().GridRating > 0
	for _, move := range batch[:min(len(batch), mostMoves)] {
		place, ok := move.(sim.Place)
		if !ok || !place.Kind.IsPower() || !rated && !place.Kind.TakesFeeders() {
			continue
		}
		grids := gridsInReach(world, place)
		for _, grid := range grids {
			// A source leaves a switchyard as it is, unless it links that to another grid.
			if rated && IsPlant(&grid) && (!place.Kind.IsSource() || len(grids) > 1) {
				j.EndsSwitchyard = true
			}
			if place.Kind.TakesFeeders() {
				j.Grids = append(j.Grids, grid.ID)
			}
		}
	}
	slices.Sort(j.Grids)
	j.Grids = slices.Compact(j.Grids)
	return j
}

func gridsInReach(world *sim.World, place sim.Place) (grids []sim.Grid) {
	for _, part := range world.Links(place.Kind, place.At) {
		if grid, ok := world.GridOf(part.ID); ok && !slices.ContainsFunc(grids, func(known sim.Grid) bool { return known.ID == grid.ID }) {
			grids = append(grids, grid)
		}
	}
	return grids
}

// IsPlant reports whether a grid is a switchyard with a source in it, and not a busbar alone.
func IsPlant(grid *sim.Grid) bool { return grid.Switchyard && grid.Capacity+grid.Batteries > 0 }
