package sitegen

import (
	"slices"

	"busbar/internal/work"
	"busbar/sim"
)

// A site with a factory has no pylons. Each lot is a grid of its own, with a switchyard to its north, and feeders
// join them all into one island. Yards with the mains alternate with yards of generators, so power flows east in every
// pair of lots. Since all pairs are much alike, no flow grows with the size of the site.

// MinPartsWithFactory is the smallest such site that makes a clock: a yard, and a lot as far as its first assembler.
const MinPartsWithFactory = 11 + len(cellMachines)

const (
	yardDepth  = 4 // which keeps a yard out of reach of the poles to its north and south
	worksParts = 114
	// gridRating is above what any lot draws, and below what two do.
	gridRating = 4000
	// One yard in so many has a feeder to the north, and one lot a second feed. That gives the 1.35 feeders for each busbar of a real grid.
	tieOneIn = 3
)

// cells is how many whole chains a lot has. Its yard has a source for each.
const cells = 2

type yardSources [cells]sim.Kind

var (
	pairedYards = [2]yardSources{{sim.Mains, sim.Mains}, {sim.Generator, sim.Generator}}
	loneYard    = yardSources{sim.Generator, sim.Mains}
)

// cellMachines are in the order of the chain, so a cell that is cut short starves no other.
var cellMachines = [...]sim.Kind{sim.Furnace, sim.Kiln, sim.Press, sim.Press, sim.Assembler}

// cellRecipes are the usual ones, retimed so that each machine of a cell works without a pause once the first goods have reached it.
func cellRecipes() []sim.Recipe {
	recipes := sim.UsualRecipes()
	for i := range recipes {
		recipes[i].Ticks = recipes[i].Count * sim.TicksPerHour / madeInAnHour[recipes[i].Output]
	}
	return recipes
}

// madeInAnHour is by one machine.
var madeInAnHour = sim.Amounts{sim.Ingot: 8, sim.Glass: 4, sim.Gear: 4, sim.Clock: 4}

var worksUses = []use{{"Works", office.devices, 4, 6}, {"Works", lab.devices, 5, 6}}

// GenerateWithFactory is [Generate] for a site of many grids that feeders join, with a factory that fills an order every eight hours.
func GenerateWithFactory(parts int, seed int64) (*sim.Level, error) {
	s := &builder{wanted: parts, factory: true}
	s.Recipes, s.GridRating, s.Daylight = cellRecipes(), gridRating, sim.UsualDaylight
	level, err := s.build(MinPartsWithFactory, seed, new(work.Meter))
	if err == nil {
		level.Orders = ordersFor(level)
	}
	return level, err
}

// ordersFor takes all that the assemblers make, for as long as a level's orders can.
func ordersFor(level *sim.Level) (orders []sim.Order) {
	const hoursEach, hoursToStart = 8, 2
	var count int64
	for _, part := range level.Parts {
		if part.Kind == cellMachines[len(cellMachines)-1] {
			count += hoursEach * madeInAnHour[sim.Clock]
		}
	}
	for i := range int64(sim.MaxOrders) {
		opens := i * hoursEach * sim.TicksPerHour
		orders = append(orders, sim.Order{Good: sim.Clock, Count: count, Opens: opens, Deadline: opens + (hoursEach+hoursToStart)*sim.TicksPerHour})
	}
	return orders
}

func (s *builder) layOutWorks(meter *work.Meter) {
	columns := 2
	for columns*columns < 2*s.wanted/worksParts { // a site about as wide as a screen is
		columns += 2
	}
	var yards []sim.ID
	var nearEnd bool
	for n := 0; len(s.Parts) < s.wanted; n++ {
		row, column := n/columns, n%columns
		corner := sim.Tile{X: margin + int32(column)*lotSide, Y: margin + yardDepth + int32(row)*(lotSide+yardDepth)}
		// The last pair may be cut short, and a yard with little to feed would overload its neighbours' feeders.
		if column%2 == 0 {
			nearEnd = s.wanted-len(s.Parts) < 3*worksParts
		}
		sources := pairedYards[column%2]
		if nearEnd {
			sources = loneYard
		}
		yard, intake := s.works(corner, sources)
		if column > 0 {
			s.feed(yards[n-1], yard, sim.Heavy)
		}
		switch {
		case row > 0 && column == 0:
			s.feed(yards[n-columns], yard, sim.Heavy)
		case row > 0 && !nearEnd && s.rng.IntN(tieOneIn) == 0:
			s.feed(yards[n-columns], yard, sim.Feeder)
		}
		if column > 0 && s.rng.IntN(tieOneIn) == 0 {
			s.feed(yards[n-1], intake, sim.Heavy)
		}
		yards = append(yards, yard)
		meter.Reach(min(len(s.Parts), s.wanted), s.wanted)
		meter.Spend(usualParts / 4)
	}
}

func (s *builder) feed(from, to sim.ID, kind sim.CableKind) {
	s.Cables = append(s.Cables, sim.Cable{Ends: sim.EndsOf(from, to), Kind: kind})
}

// works builds a lot with cells of machines and benches of devices, and its yard. It returns the busbar of each.
func (s *builder) works(corner sim.Tile, sources yardSources) (yard, intake sim.ID) {
	yardAt, use := corner.Add(sim.Tile{X: lotSide / 2, Y: -2}), worksUses[s.rng.IntN(len(worksUses))]
	yard, intake = s.place(sim.Busbar, yardAt), s.place(sim.Busbar, corner.Add(sim.Tile{X: 2, Y: 2}))
	s.feed(yard, intake, sim.Heavy)
	var line outsideLine
	for n := range int32(baysAcross * baysAcross) {
		if n < cells {
			s.place(sources[n], yardAt.Add(sim.Tile{X: 2*n - 1, Y: -1}))
		}
		centre := s.bay(corner, n)
		if n%baysAcross == 0 {
			line = s.outsideLine(centre.Add(sim.Tile{X: 8, Y: 4}))
		}
		switch plant := centre.Add(sim.Tile{X: 4}); {
		case n == 0:
			s.place(sim.Generator, plant)
		case n == cells:
			// Batteries that filled at different times would make lots unalike, by enough to trip a large site's thin feeders.
			battery := s.place(sim.Battery, plant)
			s.Parts[battery].Charge = sim.BatteryCapacity / 2
		case n > cells:
			s.place(sim.Solar, plant)
		}
		if n < cells {
			s.cell(line, centre)
		} else {
			s.buildBench(s.planBench(use, &line, use.most), line, centre, ring(centre, 3))
		}
	}
	s.nameLot(corner, use.name)
	return yard, intake
}

// cell is a whole chain and its controller round one switch, which a UPS carries.
func (s *builder) cell(line outsideLine, centre sim.Tile) {
	junction, seats := s.place(sim.Switch, centre), ring(centre, 3)
	s.Cables = append(s.Cables, sim.Cable{Ends: sim.EndsOf(line.wan, junction)})
	s.Cables = append(s.Cables, sim.Cable{Ends: sim.EndsOf(junction, s.place(sim.Controller, seats[0])), Kind: sim.Thick})
	for i, kind := range slices.Concat(cellMachines[:], []sim.Kind{sim.Store}) {
		if id := s.place(kind, seats[1+i]); kind.TakesCables() {
			s.Parts[id].Uses = kind.Spec().Uses
			s.Cables = append(s.Cables, sim.Cable{Ends: sim.EndsOf(junction, id)})
		}
	}
	ups := s.place(sim.UPS, centre.Add(sim.Tile{Y: -1}))
	s.Parts[ups].Charge = sim.UPS.Holds()
}
