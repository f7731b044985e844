package explain

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/sim"
)

// survey is the figures of a whole site that a forecast compares, as they are shown.
type survey struct {
	served, powered int64
	// cables are by the number that the world gives each. Those that are not working are zero.
	cables    []shownCable
	grids     []sim.Grid
	loops     [][]sim.ID
	overloads []sim.CableStatus // of feeders
}

type shownCable struct {
	ends    sim.Ends
	percent int32
}

func shown(cable sim.CableStatus) shownCable {
	if !cable.Working {
		return shownCable{}
	}
	return shownCable{cable.Ends, int32(i18n.PercentOf(cable.Stress))}
}

func takeSurvey(world *sim.World) survey {
	s := survey{world.InService(), world.Powered(), make([]shownCable, world.Bulk().Cables), world.Grids(), world.Loops(), world.OverloadedFeeders()}
	for number, cable := range world.CableStatuses() {
		s.cables[number] = shown(cable)
	}
	return s
}

// compare finds what has changed since a survey, which it uses up.
func (f *Forecast) compare(before survey, world *sim.World) {
	f.Served, f.Powered = world.InService()-before.served, world.Powered()-before.powered
	f.compareCables(before.cables, world)
	f.compareFeeders(before.overloads, world)
	for _, grid := range world.Grids() {
		var was sim.Grid
		if at, ok := slices.BinarySearchFunc(before.grids, grid.ID, func(g sim.Grid, id sim.ID) int { return int(g.ID - id) }); ok {
			was = before.grids[at]
		}
		// What an island has to spare is on offer to each of its grids, and is no news of any one.
		if f.compareRating(was, grid); was.Demand != grid.Demand || was.OwnOffer != grid.OwnOffer || min(was.Offer, was.Demand) != min(grid.Offer, grid.Demand) {
			oldest, _ := world.Part(grid.ID)
			f.Grids = append(f.Grids, GridChange{grid, oldest.At})
		}
	}
}

func (f *Forecast) compareCables(before []shownCable, world *sim.World) {
	var suspects []sim.Ends
	for number, cable := range world.CableStatuses() {
		if number < len(before) && cable.Working && before[number] == shown(cable) {
			before[number] = shownCable{}
		} else {
			suspects = append(suspects, cable.Ends)
		}
	}
	// A cable that has been lifted and laid again may have another number.
	left := map[sim.Ends]shownCable{}
	for _, cable := range before {
		if cable != (shownCable{}) {
			world.Spend(1)
			left[cable.ends] = cable
		}
	}
	for _, ends := range suspects {
		world.Spend(1)
		if cable, _ := world.CableStatus(ends); left[ends] != shown(cable) {
			from, to := world.Span(ends)
			f.Cables = append(f.Cables, CableChange{cable, from, to})
		}
	}
	f.changed = make(map[sim.Ends]bool, len(f.Cables))
	for _, cable := range f.Cables {
		world.Spend(1)
		f.changed[cable.Ends] = true
	}
}

// labelGrids moves each grid's figure into an area, if it has a part there: to a generator, where a player looks for it.
func (f *Forecast) labelGrids(world *sim.World, area sim.Box) {
	if len(f.Grids) == 0 {
		return
	}
	placed := make([]bool, len(f.Grids))
	for _, part := range world.PartsIn(nil, area) {
		if part.Kind.IsLAN() {
			continue
		}
		grid, onGrid := world.GridOf(part.ID)
		at, changed := slices.BinarySearchFunc(f.Grids, grid.ID, func(g GridChange, id sim.ID) int { return int(g.ID - id) })
		if onGrid && changed && (!placed[at] || part.Kind.BurnsFuel()) {
			f.Grids[at].At, placed[at] = part.At, true
		}
	}
}
