package power

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"busbar/sim/internal/spatial"
)

// scribbler edits a site at random, within a square.
type scribbler struct {
	*site
	rng       *rand.Rand
	side      int32
	longReach int // chances in 100 of a pylon or a substation
	undone    []Node
}

func (s *scribbler) tile() (x, y int32) { return s.rng.Int32N(s.side), s.rng.Int32N(s.side) }

func (s *scribbler) add() {
	x, y := s.tile()
	switch roll := s.rng.IntN(100); {
	case roll < s.longReach:
		s.place([]Node{pylon, substation}[s.rng.IntN(2)], x, y)
	case roll < 35:
		s.place(pole, x, y)
	case roll < 38:
		s.place(breaker, x, y)
	case roll < 42:
		s.place(generator(100*s.rng.Int64N(4)), x, y)
	case roll < 46:
		s.place(panel, x, y)
	case roll < 58:
		// Near either end, so that batteries keep running out and filling up.
		slack := s.rng.Int64N(4) * s.rng.Int64N(fullShare)
		s.place(battery([]int64{slack, BatteryCapacity - slack}[s.rng.IntN(2)]), x, y)
	default:
		s.load(s.rng.Int64N(150), x, y)
	}
}

// clearNear removes what stands in a small box, and remembers a node to bring back.
func (s *scribbler) clearNear() {
	left, top := s.tile()
	for i := range int32(16) {
		x, y := left+i%4-1, top+i/4-1
		if slot, taken := s.slotAt[spatial.Point{X: x, Y: y}]; taken && s.plain.nodes[slot] != nil {
			s.undone = append(s.undone[:0], *s.plain.nodes[slot])
		}
		s.clear(x, y)
	}
}

func (s *scribbler) edit() {
	switch roll := s.rng.IntN(10); {
	case roll < 6:
		s.add()
	case roll < 9:
		s.clearNear()
	case len(s.undone) > 0:
		s.restore(s.undone[0])
		s.undone = nil
	}
}

func (s *scribbler) toggleWork() {
	if slot := s.rng.Int32N(int32(len(s.slotAt)) + 1); s.plain.consumers[slot] != nil {
		s.plain.working[slot] = !s.plain.working[slot]
		s.SetWorking(slot, s.plain.working[slot])
	}
}

func TestRandomEditsMatchTheOracle(t *testing.T) {
	for seed, shape := range []struct {
		side            int32
		longReach, load int
	}{{14, 0, 0}, {24, 0, 0}, {30, 2, 0}, {36, 0, 250}, {48, 1, 500}, {70, 6, 300}} {
		t.Run(fmt.Sprintf("%+v", shape), func(t *testing.T) {
			s := scribbler{site: newSite(t), rng: rand.New(rand.NewPCG(uint64(seed), 3)), side: shape.side, longReach: shape.longReach}
			for range shape.load {
				s.add()
			}
			for step := range 1200 {
				for range []int{0, 1, 1, 1, 2, 12}[s.rng.IntN(6)] {
					s.edit()
				}
				s.toggleWork()
				if step%40 == 0 { // seldom, so that charges stay owed across many edits
					s.checkCharges()
				}
				sun := s.rng.Int64N(1001)
				s.check(sun)
				if step%3 == 0 { // as if paused
					s.edit()
					s.check(sun)
				}
				s.toggleWork()
				s.advance()
				if step%50 == 0 {
					s.checkViews()
				}
			}
		})
	}
}

// checkViews checks the queries that only the view makes.
func (s *scribbler) checkViews() {
	s.Helper()
	nodes := s.plain.nodesByID()
	wires := s.wires()
	if len(wires) != len(nodes)-len(s.plain.grids) {
		s.Fatalf("%d wires span %d nodes in %d grids", len(wires), len(nodes), len(s.plain.grids))
	}
	for _, wire := range wires {
		s.checkPath(wire[:])
	}
	for _, node := range nodes {
		var linked, covering []int32
		for _, other := range nodes {
			if plainlyLinked(node.Node, other.Node) {
				linked = append(linked, other.slot)
			}
			if plainlyCovers(other.Node, &Consumer{At: node.At}) {
				covering = append(covering, other.slot)
			}
		}
		if got := s.InReach(node.At, node.Reach, node.Source != NoSource); !slices.Equal(got, linked) {
			s.Fatalf("%v links to %v, want %v", node.At, got, linked)
		}
		if got := s.Covering(node.At); !slices.Equal(got, covering) {
			s.Fatalf("%v is covered by %v, want %v", node.At, got, covering)
		}
		to := nodes[s.rng.IntN(len(nodes))].slot
		route := s.Route(node.slot, to)
		if together := s.plain.gridOf[node.slot] == s.plain.gridOf[to]; together != (route != nil) ||
			together && (route[0] != node.slot || route[len(route)-1] != to) {
			s.Fatalf("the route from %d to %d is %v", node.slot, to, route)
		}
		s.checkPath(route)
	}
}

func (s *scribbler) checkPath(slots []int32) {
	s.Helper()
	for i := 1; i < len(slots); i++ {
		if !plainlyLinked(s.plain.nodes[slots[i-1]], s.plain.nodes[slots[i]]) {
			s.Fatalf("%d and %d are not linked", slots[i-1], slots[i])
		}
	}
}
