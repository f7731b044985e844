package explain

import (
	"busbar/internal/i18n"
	"busbar/sim"
)

// Small reports whether a site is small enough to look through whole on every frame.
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
	// Air is the links that a new laptop or access point would make.
	Air [][2]sim.Tile
	// Wards is the parts that a new UPS would carry.
	Wards []sim.Tile
	// Loop is the parts round one that would begin to storm, and Calms means that a storm would end.
	Loop  []sim.Tile
	Calms bool
	// Overloads and Relieves count the feeders that would begin to be overloaded, and cease to be.
	Overloads, Relieves int64
	// Caps means that a grid's demand would pass the rating, and Curtails that a switchyard would come under it and be held back.
	Caps, Curtails bool

	prospect prospect
	changed  map[sim.Ends]bool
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

// Changes reports whether a cable is among the Cables.
func (f *Forecast) Changes(ends sim.Ends) bool { return f.changed[ends] }

// Foresee previews a batch with the real rules, as the whole site will be once any work and booting are done.
func Foresee(world *sim.World, batch sim.Batch, rights sim.Rights) Forecast {
	var f Forecast
	if len(batch) == 0 {
		return f
	}
	var before survey
	world.Suppose(sim.Finished, func() { before = takeSurvey(world) })
	f.Cost, f.Err = world.Preview(batch, rights, func() {
		world.Suppose(sim.Finished, func() {
			f.compare(before, world)
			f.labelGrids(world, Around(world, tileOf(batch[0])))
			f.findWires(world, batch)
			f.findStorm(before.loops, world)
			if len(batch) == 1 && world.Terms().LAN {
				f.prospect = prospectOf(world, batch[0])
				f.findLinks(world, batch[0])
			}
			if len(batch) == 1 {
				f.foreseeMachine(world, batch[0])
				f.foreseeBackup(world, batch[0])
				f.foreseeFlow(world, batch[0])
			}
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
	case sim.Use:
		return m.At
	case sim.Automate:
		return m.At
	case sim.Make:
		return m.At
	case sim.Rename:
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
	if f.Loop != nil {
		clauses = append(clauses, words.Say("forecast.storms"))
	} else if f.Calms {
		clauses = append(clauses, words.Say("forecast.calms"))
	}
	switch {
	case f.Powered > 0 && f.Served >= 0:
		clauses = append(clauses, words.Count("forecast.powers", f.Powered))
	case f.Powered < 0:
		clauses = append(clauses, words.Count("forecast.unpowers", -f.Powered))
	case f.Served > 0:
		clauses = append(clauses, words.Count("forecast.serves", f.Served))
	case f.Served < 0:
		clauses = append(clauses, words.Count("forecast.cuts-off", -f.Served))
	}
	if clause, ok := f.feederClause(words); ok {
		clauses = append(clauses, clause)
	}
	if f.prospect != nil {
		clauses = append(clauses, f.prospect(words))
	}
	return clauses
}
