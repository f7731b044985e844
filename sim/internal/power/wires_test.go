package power

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"busbar/sim/internal/spatial"
)

func scatteredPoles(t *testing.T) *scribbler {
	s := &scribbler{site: newSite(t), rng: rand.New(rand.NewPCG(9, 9)), side: 50}
	for range 600 {
		x, y := s.tile()
		s.place(pole, x, y)
	}
	s.check(noon)
	return s
}

func (s *site) length(wire [2]int32) float64 {
	return math.Sqrt(float64(s.plain.nodes[wire[0]].At.DistanceSquared(s.plain.nodes[wire[1]].At)))
}

// slack is the length of the drawn wires over that of a minimum spanning forest.
func (s *site) slack() float64 {
	var links [][2]int32
	group := map[int32]int32{}
	for a, one := range s.plain.nodes {
		group[a] = a
		for b, other := range s.plain.nodes {
			if a < b && plainlyLinked(one, other) {
				links = append(links, [2]int32{a, b})
			}
		}
	}
	slices.SortFunc(links, func(a, b [2]int32) int { return cmp.Compare(s.length(a), s.length(b)) })
	find := func(slot int32) int32 {
		for group[slot] != slot {
			slot = group[slot]
		}
		return slot
	}
	var drawn, least float64
	for _, link := range links {
		if a, b := find(link[0]), find(link[1]); a != b {
			group[a] = b
			least += s.length(link)
		}
	}
	for _, wire := range s.wires() {
		drawn += s.length(wire)
	}
	return drawn / least
}

func TestWiresStartMinimalAndStayShort(t *testing.T) {
	s := scatteredPoles(t)
	if slack := s.slack(); slack > 1.000001 {
		t.Fatalf("after a load the wires are %.3f times the least", slack)
	}
	for range 600 {
		nodes := s.plain.nodesByID()
		at := nodes[s.rng.IntN(len(nodes))].At
		s.clear(at.X, at.Y)
		s.Evaluate(noon)
		x, y := s.tile()
		s.place(pole, x, y)
		s.Evaluate(noon)
	}
	if slack := s.slack(); slack > 1.2 {
		t.Fatalf("after many edits the wires are %.3f times the least", slack)
	}
}

func TestAPreviewLeavesTheWiresAsTheyWere(t *testing.T) {
	s := scatteredPoles(t)
	before := s.wires()
	for round := range 200 {
		var ghosts []spatial.Point
		for range 1 + round%5*round%3*40 {
			x, y := s.tile()
			if _, taken := s.slotAt[spatial.Point{X: x, Y: y}]; !taken {
				s.place([]Node{pole, pylon, substation, panel}[s.rng.IntN(4)], x, y)
				ghosts = append(ghosts, spatial.Point{X: x, Y: y})
			}
		}
		s.Evaluate(noon)
		for _, at := range ghosts {
			s.clear(at.X, at.Y)
		}
		s.Evaluate(noon)
		if !slices.Equal(s.wires(), before) {
			t.Fatalf("ghosts on %v changed the wires", ghosts)
		}
	}
}
