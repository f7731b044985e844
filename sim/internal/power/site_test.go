package power

import (
	"maps"
	"slices"
	"testing"

	"busbar/sim/internal/spatial"
)

var (
	pole       = Node{Reach: 4, Cover: 5}
	pylon      = Node{Reach: 30, Cover: 3}
	substation = Node{Reach: 18, Cover: 17}
	breaker    = Node{Reach: 4}
	panel      = Node{Reach: 4, Source: Solar, Output: 60}
)

func generator(kW int64) Node   { return Node{Reach: 4, Source: Generator, Output: kW} }
func battery(charge int64) Node { return Node{Reach: 4, Source: Battery, Charge: charge} }

// site makes the same edits to a Network and to the oracle. It uses slots again
// at once, as the game does.
type site struct {
	testing.TB
	*Network
	plain  oracle
	slotAt map[spatial.Point]int32
	free   []int32
	lit    map[int32]bool
	nextID int32
}

func newSite(tb testing.TB) *site {
	return &site{
		TB: tb, Network: New(), slotAt: map[spatial.Point]int32{}, lit: map[int32]bool{},
		plain: oracle{nodes: map[int32]*Node{}, consumers: map[int32]*Consumer{}, working: map[int32]bool{}},
	}
}

// claim finds a slot for a tile, and removes what stood there.
func (s *site) claim(at spatial.Point) int32 {
	s.clear(at.X, at.Y)
	slot := int32(len(s.slotAt))
	if last := len(s.free) - 1; last >= 0 {
		slot, s.free = s.free[last], s.free[:last]
	}
	s.slotAt[at] = slot
	return slot
}

func (s *site) place(node Node, x, y int32) int32 {
	s.nextID++
	node.ID, node.At = s.nextID, spatial.Point{X: x, Y: y}
	return s.restore(node)
}

func (s *site) restore(node Node) int32 {
	slot := s.claim(node.At)
	s.plain.nodes[slot] = &node
	s.AddNode(slot, node)
	return slot
}

func (s *site) load(kW int64, x, y int32) int32 {
	s.nextID++
	c := Consumer{ID: s.nextID, At: spatial.Point{X: x, Y: y}, Counted: s.nextID%3 > 0, Draw: kW}
	slot := s.claim(c.At)
	s.plain.consumers[slot] = &c
	s.AddConsumer(slot, c)
	return slot
}

func (s *site) clear(x, y int32) {
	at := spatial.Point{X: x, Y: y}
	if slot, taken := s.slotAt[at]; taken {
		s.Remove(slot)
		s.free = append(s.free, slot)
		delete(s.slotAt, at)
		delete(s.lit, slot)
		delete(s.plain.nodes, slot)
		delete(s.plain.consumers, slot)
		delete(s.plain.working, slot)
	}
}

// check evaluates both and compares everything that they say.
func (s *site) check(sun int64) {
	s.Helper()
	s.Evaluate(sun)
	s.plain.evaluate(sun)
	if got := s.Grids(); !slices.EqualFunc(got, s.plain.grids, func(a Grid, b *plainGrid) bool { return a == b.figures() }) {
		for _, g := range s.plain.grids {
			s.Logf("want %+v", g.figures())
		}
		s.Fatalf("got %+v", got)
	}
	s.Flips(func(slot int32, lit bool) {
		if s.lit[slot] == lit {
			s.Errorf("slot %d is reported lit=%v twice running", slot, lit)
		}
		s.lit[slot] = lit
	})
	for at, slot := range s.slotAt {
		got, ok := s.GridOf(slot)
		if want := s.plain.gridOf[slot]; ok != (want != nil) || ok && got.ID != want.ID {
			s.Fatalf("%v is in grid %d (%v), want %+v", at, got.ID, ok, want)
		}
		pole, fed := s.PoleOf(slot)
		if want, wanted := s.plain.pole[slot]; fed != wanted || pole != want {
			s.Fatalf("%v is fed by %d (%v), want %d (%v)", at, pole, fed, want, wanted)
		}
		if s.plain.consumers[slot] != nil && s.lit[slot] != s.plain.isLit(slot) {
			s.Fatalf("%v was last reported lit=%v", at, s.lit[slot])
		}
	}
}

// tick checks one whole tick, and that it conserves energy.
func (s *site) tick(sun int64) {
	s.Helper()
	s.check(sun)
	s.advance()
}

func (s *site) advance() {
	s.Helper()
	before := s.Grids()
	if got, want := s.Advance(), s.plain.advance(); got != want {
		s.Fatalf("totals are %+v, want %+v", got, want)
	}
	for i, after := range s.Grids() {
		g := before[i]
		if after.Charge-g.Charge != g.ToBatteries-g.FromBatteries || g.ToBatteries > 0 && g.FromBatteries > 0 {
			s.Fatalf("charge went to %d in %+v", after.Charge, g)
		}
		// Rounding the shares down withholds less than a watt for each battery.
		delivered := g.FromSolar + g.FromGenerators + g.FromBatteries - g.ToBatteries
		if delivered > g.Demand*kilowatt || delivered < min(g.Demand, g.Offer)*kilowatt-g.Batteries {
			s.Fatalf("%d W reach the consumers of %+v", delivered, g)
		}
	}
}

func (s *site) checkCharges() {
	s.Helper()
	for slot, node := range s.plain.nodes {
		if got := s.Charge(slot); got != node.Charge {
			s.Fatalf("%v holds %d, want %d", node.At, got, node.Charge)
		}
	}
}

// reloaded builds the same site afresh from what a save holds, moved by an offset.
func (s *site) reloaded(by spatial.Point) *Network {
	loaded := New()
	for slot, node := range s.plain.nodes {
		saved := *node
		saved.At, saved.Charge = spatial.Point{X: node.At.X + by.X, Y: node.At.Y + by.Y}, s.Charge(slot)
		loaded.AddNode(slot, saved)
	}
	for slot, c := range s.plain.consumers {
		saved := *c
		saved.At = spatial.Point{X: c.At.X + by.X, Y: c.At.Y + by.Y}
		loaded.AddConsumer(slot, saved)
	}
	return loaded
}

// wires returns the drawn forest as pairs of slots, lower first and in order.
func (s *site) wires() (wires [][2]int32) {
	for _, slot := range slices.Sorted(maps.Keys(s.plain.nodes)) {
		for _, other := range slices.Sorted(slices.Values(s.Wires(nil, slot))) {
			if slot < other {
				wires = append(wires, [2]int32{slot, other})
			}
		}
	}
	return wires
}

func (s *site) gridOf(slot int32) Grid {
	s.Helper()
	g, ok := s.GridOf(slot)
	if !ok {
		s.Fatalf("slot %d has no grid", slot)
	}
	return g
}
