package audit

import (
	"slices"

	"busbar/sim"
)

const (
	// MaxParts is the largest site whose parts are looked at one by one. A larger
	// one gets only the checks that its terms and its count of each kind allow.
	MaxParts = 20_000
	// plenty stands for a stock with no end.
	plenty = sim.MaxParts
)

// inventory is all that a level gives the player to work with.
type inventory struct {
	world *sim.World
	terms *sim.Terms
	// detailed is whether parts and cables are filled in.
	detailed bool
	parts    []piece
	cables   []sim.Cable
	// given counts the parts on the board and those to arrive, stock those that may be built, and movable those that are unlocked.
	given, stock, movable [sim.KindCount]int64
	// cableTiles is how much cable may be laid.
	cableTiles int64
	// These are filled in only for a factory, whose every order asks for them.
	works           works
	power, earnings int64
}

// piece is a part that is on the board, or will arrive.
type piece struct {
	sim.Part
	// event is the index of its arrival, or -1.
	event int
}

func inventoryOf(world *sim.World) *inventory {
	terms := world.Terms()
	m := &inventory{world: world, terms: terms, detailed: world.PartCount() <= MaxParts}
	for kind := range sim.KindCount {
		m.given[kind] = world.Count(kind)
		if terms.Offers(kind) {
			m.stock[kind] = terms.Stock[kind].Or(plenty)
		}
	}
	for _, kind := range sim.CableKindsOf(sim.LANSystem) {
		if terms.OffersCable(kind) {
			m.cableTiles += terms.CableStock[kind].Or(plenty * sim.MaxSide)
		}
	}
	if m.detailed {
		m.addBoard()
	}
	for i, event := range terms.Events {
		if event.What.Does(sim.BringsPart) && m.inShift(event.Tick) {
			m.given[event.Kind]++
			m.parts = append(m.parts, piece{sim.Part{ID: sim.NoID, Kind: event.Kind, At: event.At, Uses: event.Uses, Locked: true}, i})
		}
	}
	if terms.HasFactory() {
		m.power, m.earnings = m.mostPower(), m.mostEarnings()
		m.works = m.surveyWorks()
	}
	return m
}

// addBoard also counts what the player could put back in stock, and take out again as something better.
func (m *inventory) addBoard() {
	for _, part := range m.world.Parts() {
		m.parts = append(m.parts, piece{part, -1})
		if part.Locked {
			continue
		}
		m.movable[part.Kind]++
		if m.terms.Offers(part.Kind) && (part.Ports.Set || part.Draw.Set || part.Output.Set) {
			m.stock[part.Kind]++
		}
	}
	m.cables = m.world.Cables()
	for _, cable := range m.cables {
		if !cable.Locked && m.terms.OffersCable(cable.Kind) {
			from, to := m.world.Span(cable.Ends)
			m.cableTiles += int64(from.Distance(to))
		}
	}
}

func (m *inventory) inShift(tick int64) bool { return m.terms.Ticks == 0 || tick < m.terms.Ticks }

// most is how many parts of some kinds there could ever be.
func (m *inventory) most(is func(sim.Kind) bool) int64 {
	return total(&m.given, is) + total(&m.stock, is)
}

// hasWiFi reports whether a device could be in service with no port or cable of its own.
func (m *inventory) hasWiFi() bool {
	return m.most(sim.Kind.Roams) > 0 && m.most(sim.Kind.IsAccessPoint) > 0
}

// placeable reports whether the player can choose where a part of some kinds stands.
func (m *inventory) placeable(is func(sim.Kind) bool) bool {
	return total(&m.stock, is)+total(&m.movable, is) > 0
}

// cheapest is the lowest price among the kinds that can be built, or 0 if none can.
func (m *inventory) cheapest(is func(sim.Kind) bool) int64 {
	var prices []int64
	for kind := range sim.KindCount {
		if is(kind) && m.stock[kind] > 0 {
			prices = append(prices, m.terms.Price(kind))
		}
	}
	return least(prices)
}

func least(figures []int64) int64 {
	if len(figures) == 0 {
		return 0
	}
	return slices.Min(figures)
}

func total(counts *[sim.KindCount]int64, is func(sim.Kind) bool) (sum int64) {
	for kind := range sim.KindCount {
		if is(kind) {
			sum += counts[kind]
		}
	}
	return sum
}

func anyKind(sim.Kind) bool { return true }
