package geom

import (
	"math"
	"testing"
)

func TestRoundAgreesWithMathOnEitherSideOfEachHalf(t *testing.T) {
	for _, half := range []float64{0.5, 1.5, 2.5, 1023.5, 1<<52 - 0.5, 1<<52 + 1, math.Inf(1)} {
		for _, x := range []float64{math.Nextafter(half, 0), half, math.Nextafter(half, math.Inf(1))} {
			if Round(x) != math.Round(x) || Round(-x) != math.Round(-x) {
				t.Errorf("±%v rounds to %v and %v", x, Round(x), Round(-x))
			}
		}
	}
}

func TestCrossing(t *testing.T) {
	for name, c := range map[string]struct {
		from, to     Vec
		enter, leave float64
	}{
		"inside":        {V(1, 1), V(9, 2), 0, 1},
		"rightwards":    {V(-5, 5), V(15, 5), 0.25, 0.75},
		"up and out":    {V(5, 5), V(5, -15), 0, 0.25},
		"along an edge": {V(10, 0), V(10, 20), 0, 0.5},
	} {
		if enter, leave, ok := R(0, 0, 10, 10).Crossing(c.from, c.to); !ok || enter != c.enter || leave != c.leave {
			t.Errorf("%s: it crosses from %v to %v (%v)", name, enter, leave, ok)
		}
	}
	for _, miss := range [][2]Vec{{V(-5, 11), V(15, 11)}, {V(-5, 4), V(4, -5)}, {V(11, 5), V(20, 5)}, {V(12, 12), V(12, 12)}} {
		if _, _, ok := R(0, 0, 10, 10).Crossing(miss[0], miss[1]); ok {
			t.Errorf("%v crosses", miss)
		}
	}
}
