package explain

import (
	"busbar/internal/i18n"
	"busbar/sim"
)

// Small reports whether a site is small enough to compare whole, before and
// after a move, several times a second.
func Small(world *sim.World) bool { return world.PartCount() <= 2000 }

// Around is the whole of a Small site, and of a large one about a screenful round a tile.
func Around(world *sim.World, at sim.Tile) sim.Box {
	const nearby = 32
	if Small(world) {
		return world.Terms().Bounds()
	}
	return sim.BoxOf(at, at).Grow(nearby)
}

// Weight is about how many parts and cables a batch touches.
func Weight(batch sim.Batch) int {
	if len(batch) == 1 {
		if move, ok := batch[0].(sim.Relocate); ok {
			return len(move.Tiles)
		}
	}
	return len(batch)
}

// Forecast is what a batch would cost and change.
type Forecast struct {
	Cost int64
	Err  error
	// Served and Powered are the gains in devices in service, and in consumers with power.
	Served, Powered int64
	Cables          []CableChange
	Grids           []GridChange
	// Wires are the links that new poles would make.
	Wires [][2]sim.Tile
}

// CableChange is a cable as it would be.
type CableChange struct {
	sim.CableStatus
	From, To sim.Tile
}

// GridChange is a grid as it would be, and a tile of it.
type GridChange struct {
	sim.Grid
	At sim.Tile
}

// survey is the figures that a forecast compares.
type survey struct {
	served, powered int64
	cables          []CableChange
	grids           []GridChange
}

// Foresee previews a batch with the real rules, as it will be once any work and
// booting are done. It looks at what is Around the batch's first move.
func Foresee(world *sim.World, batch sim.Batch, rights sim.Rights) Forecast {
	var f Forecast
	if len(batch) == 0 {
		return f
	}
	var before survey
	area := Around(world, tileOf(batch[0]))
	world.Suppose(sim.Finished, func() { before = takeSurvey(world, area) })
	f.Cost, f.Err = world.Preview(batch, rights, func() {
		world.Suppose(sim.Finished, func() {
			f.compare(before, takeSurvey(world, area))
			f.findWires(world, batch)
		})
	})
	return f
}

func tileOf(move sim.Move) sim.Tile {
	switch m := move.(type) {
	case sim.Place:
		return m.At
	case sim.Replace:
		return m.At
	case sim.Remove:
		return m.At
	case sim.Toggle:
		return m.At
	case sim.Connect:
		return m.To
	case sim.Recable:
		return m.To
	case sim.Disconnect:
		return m.To
	case sim.Repair:
		return m.To
	case sim.Relocate:
		if len(m.Tiles) == 0 {
			return sim.Tile{}
		}
		return m.Tiles[0].Add(m.By)
	default:
		return sim.Tile{}
	}
}

func takeSurvey(world *sim.World, area sim.Box) survey {
	s := survey{served: world.InService()}
	seen := map[sim.ID]int{}
	for _, part := range world.PartsIn(nil, area) {
		grid, ok := world.GridOf(part.ID)
		switch index, known := seen[grid.ID]; {
		case !ok:
		case part.Kind.IsConsumer():
			if grid.Satisfaction >= sim.Whole/2 {
				s.powered++
			}
		case !known:
			seen[grid.ID] = len(s.grids)
			s.grids = append(s.grids, GridChange{grid, part.At})
		case part.Kind.BurnsFuel():
			s.grids[index].At = part.At // where a player looks for a grid's figure
		}
	}
	for _, cable := range world.CablesNear(nil, area) {
		status, _ := world.CableStatus(cable.Ends)
		from, to := world.Span(cable.Ends)
		s.cables = append(s.cables, CableChange{status, from, to})
	}
	return s
}

// compare keeps the cables and grids whose figure, as it is shown, would differ.
func (f *Forecast) compare(before, after survey) {
	f.Served, f.Powered = after.served-before.served, after.powered-before.powered
	shown := func(c CableChange) string {
		if !c.Working {
			return ""
		}
		return i18n.Percent(c.Stress)
	}
	cables := map[sim.Ends]string{}
	for _, cable := range before.cables {
		cables[cable.Ends] = shown(cable)
	}
	for _, cable := range after.cables {
		if cables[cable.Ends] != shown(cable) {
			f.Cables = append(f.Cables, cable)
		}
	}
	grids := map[sim.ID][2]int64{}
	for _, grid := range before.grids {
		grids[grid.ID] = [2]int64{grid.Demand, grid.Offer}
	}
	for _, grid := range after.grids {
		if grids[grid.ID] != [2]int64{grid.Demand, grid.Offer} {
			f.Grids = append(f.Grids, grid)
		}
	}
}

func (f *Forecast) findWires(world *sim.World, batch sim.Batch) {
	const most = 200
	for _, move := range batch[:min(len(batch), most)] {
		if part, ok := world.PartAt(tileOf(move)); ok {
			for _, other := range world.Wires(part.ID) {
				f.Wires = append(f.Wires, [2]sim.Tile{part.At, other.At})
			}
		}
	}
}

// Clauses puts the price, and the gain or loss that matters most, into words.
func (f *Forecast) Clauses(words *i18n.Words, world *sim.World) []string {
	var clauses []string
	if world.Terms().Budget.Set {
		clauses = append(clauses, Price(words, f.Cost))
	}
	switch {
	case f.Powered > 0:
		clauses = append(clauses, words.Count("forecast.powers", f.Powered))
	case f.Powered < 0:
		clauses = append(clauses, words.Count("forecast.unpowers", -f.Powered))
	case f.Served > 0:
		clauses = append(clauses, words.Count("forecast.serves", f.Served))
	case f.Served < 0:
		clauses = append(clauses, words.Count("forecast.cuts-off", -f.Served))
	}
	return clauses
}
