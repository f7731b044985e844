package power

import (
	"math"
	"math/bits"
)

// stake is what a grid asks of its island and brings to it, as far as the rating allows. An island's is the sum of its grids'.
type stake struct {
	wants                    int64 // kW
	solar, mains, generators int64 // watts on offer
	reserve, room            int64 // watts that the batteries could give, and take

	demand            int64 // kW
	batteries, charge int64
}

func (s *stake) add(other *stake, sign int64) {
	s.wants += sign * other.wants
	s.solar += sign * other.solar
	s.mains += sign * other.mains
	s.generators += sign * other.generators
	s.reserve += sign * other.reserve
	s.room += sign * other.room
	s.demand += sign * other.demand
	s.batteries += sign * other.batteries
	s.charge += sign * other.charge
}

// made is the watts on offer from all but batteries.
func (s *stake) made() int64 { return s.solar + s.mains + s.generators }

func (s *stake) offer() int64 { return s.made() + s.reserve }

// supply derives the figures of the stale grids, and of whatever else that changes in their islands.
func (n *Network) supply() {
	n.spend(len(n.stale) / gridsPerEffort)
	for _, g := range n.stale {
		n.measure(g)
		if in := g.island; !in.isStale {
			in.isStale, n.staleIslands = true, append(n.staleIslands, in)
		}
	}
	for _, in := range n.staleIslands {
		n.shareSupply(in)
		in.isStale = false
	}
	for _, g := range n.stale {
		n.serve(g)
		g.isStale = false
	}
	n.stale, n.staleIslands = n.stale[:0], n.staleIslands[:0]
}

// measure reads a grid's tally. The sun takes up the rating first, then the mains, generators and batteries.
// Charging counts against the rating along with the demand.
func (n *Network) measure(g *grid) {
	n.enter(g, -1)
	g.island.add(&g.stake, -1)

	t := n.graph.Total(g.name)
	g.census = census{t.consumers, t.counted, t.working, t.lit}
	g.hasPanels, g.switchyard, g.curtailed = t.solar > 0, t.isSwitchyard(), false
	limit := n.limitOf(g)
	left := limit * kilowatt
	carry := func(watts int64) int64 {
		g.curtailed = g.curtailed || watts > left
		watts = min(watts, left)
		left -= watts
		return watts
	}
	g.stake = stake{
		wants: min(t.demand, limit), demand: t.demand, batteries: t.batteries.count, charge: t.batteries.charge,
		solar: carry(t.solar * n.sun), // sun is in thousandths, so this is in watts
		mains: carry(t.mains * kilowatt), generators: carry(t.generators * kilowatt),
	}
	if g.batteries > 0 {
		g.reserve = carry(n.flowAt(g, draining, fullShare).energy)
		g.room = min(n.flowAt(g, filling, fullShare).energy, (limit-g.wants)*kilowatt)
	} else {
		n.setShare(g, 0, 0)
	}

	g.island.add(&g.stake, +1)
	n.enter(g, +1)
}

// limitOf is the most kW that a grid's own wires carry.
func (n *Network) limitOf(g *grid) int64 {
	if n.rating == 0 || g.switchyard {
		return math.MaxInt64 / kilowatt
	}
	return n.rating
}

// shareSupply meets what an island wants from the sun, then the mains, generators and batteries.
// Only what the first three have to spare charges the last.
func (n *Network) shareSupply(in *island) {
	n.enterIsland(in, -1)
	wasMet, wasLive := in.satisfaction, in.offered > 0
	wanted, made := in.wants*kilowatt, in.made()
	switch in.offered = in.offer(); {
	case in.offered == 0:
		in.satisfaction = 0
	case in.offered >= wanted:
		in.satisfaction = satisfied
	default:
		in.satisfaction = in.offered / in.wants
	}

	in.mix = Mix{}
	if made < wanted {
		in.mix.FromBatteries = n.shareAmongBatteries(in, draining, wanted-made)
	} else {
		in.mix.ToBatteries = n.shareAmongBatteries(in, filling, made-wanted)
	}
	used := min(made, wanted) + in.mix.ToBatteries
	in.mix.FromSolar = min(in.solar, used)
	in.mix.FromMains = min(in.mains, used-in.mix.FromSolar)
	in.mix.FromGenerators = used - in.mix.FromSolar - in.mix.FromMains
	n.enterIsland(in, +1)

	if len(in.grids) == 1 {
		return
	}
	n.inject(in)
	// A grid that the rating caps has a satisfaction of its own, which a shortage can change by itself.
	if in.satisfaction != wasMet || in.offered > 0 != wasLive || in.satisfaction < satisfied && in.demand > in.wants {
		n.spend(len(in.grids) / glancesPerEffort)
		for _, g := range in.grids {
			n.serve(g)
		}
	}
}

// serve derives a grid's satisfaction from its island's.
func (n *Network) serve(g *grid) {
	in := g.island
	satisfaction := in.satisfaction
	switch {
	case g.demand == 0 && in.offered > 0:
		satisfaction = satisfied
	case g.demand > g.wants:
		satisfaction = g.gets() / g.demand
	}
	if satisfaction != g.satisfaction {
		n.enter(g, -1)
		g.satisfaction = satisfaction
		n.enter(g, +1)
	}
	n.mayFlip = n.mayFlip || g.mayFlip()
}

// gets is the watts that a grid's consumers have.
func (g *grid) gets() int64 {
	return portion(min(g.island.offered, g.island.wants*kilowatt), g.wants, g.island.wants)
}

// enter adds a grid to the site's sums, or with a sign of -1 takes it off.
func (n *Network) enter(g *grid, sign int64) {
	n.sums.Demand += sign * g.demand
	n.sums.Work += sign * int64(g.working) * g.satisfaction
	if g.isShort() {
		n.sums.Short += sign
	}
	if g.isLit() {
		n.sums.Powered += sign * int64(g.consumers)
		n.sums.Lit += sign * int64(g.counted)
	}
}

// enterIsland is enter for the figures that belong to a whole island.
func (n *Network) enterIsland(in *island, sign int64) {
	n.sums.Offer += sign * (in.offered / kilowatt)
	n.sums.Fuel += sign * in.mix.FromGenerators
	n.sums.Mains += sign * in.mix.FromMains
}

// portion is amount × part / whole, rounded down, for a part that is at most the whole.
func portion(amount, part, whole int64) int64 {
	if part == whole && whole > 0 {
		return amount
	}
	high, low := bits.Mul64(uint64(amount), uint64(part))
	quotient, _ := bits.Div64(high, low, uint64(max(whole, 1)))
	return int64(quotient)
}

// figuresOf works out the rest of a grid's figures, which no tick needs.
func (n *Network) figuresOf(g *grid) Grid {
	in, gets := g.island, g.gets()
	spare := max(in.offered-in.wants*kilowatt, 0)
	return Grid{
		ID: g.id, Island: in.id, Capacity: g.rated, Demand: g.demand, Wants: g.wants, OwnOffer: g.offer() / kilowatt,
		Offer: min((gets+spare)/kilowatt, n.limitOf(g)), Satisfaction: g.satisfaction,
		Mix: Mix{
			FromSolar: portion(in.mix.FromSolar, g.solar, in.solar), FromMains: portion(in.mix.FromMains, g.mains, in.mains),
			FromGenerators: portion(in.mix.FromGenerators, g.generators, in.generators),
			FromBatteries:  max(-g.stored, 0), ToBatteries: max(g.stored, 0),
		},
		Gets: gets, Transit: g.transit, Batteries: g.batteries, Charge: g.charge,
		Live: in.offered > 0, Switchyard: g.switchyard, Curtailed: g.curtailed,
	}
}
