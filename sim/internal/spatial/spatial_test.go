package spatial

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomPoint(rng *rand.Rand) Point { return Point{rng.Int32N(120) - 20, rng.Int32N(120) - 20} }

func TestQueriesMatchBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var ix Index
	slots := map[Point]int32{}
	check := func(got []Entry, wanted func(Point) bool) {
		t.Helper()
		var want []Entry
		for at, slot := range slots {
			if wanted(at) {
				want = append(want, Entry{at, slot})
			}
		}
		slices.SortFunc(got, rowByRow)
		slices.SortFunc(want, rowByRow)
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
	for step := range int32(2000) {
		if at := randomPoint(rng); step%3 == 0 {
			ix.Remove(at)
			delete(slots, at)
		} else {
			ix.Insert(at, step)
			slots[at] = step
		}
		lo, hi := randomPoint(rng), randomPoint(rng)
		check(ix.InBox(nil, lo, hi), func(p Point) bool {
			return p.X >= lo.X && p.X <= hi.X && p.Y >= lo.Y && p.Y <= hi.Y
		})
		radius := rng.Int32N(20)
		check(ix.InRadius(nil, lo, radius), func(p Point) bool {
			return (p.X-lo.X)*(p.X-lo.X)+(p.Y-lo.Y)*(p.Y-lo.Y) <= radius*radius
		})
	}
}

func TestOrderDoesNotDependOnHistory(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	var forwards, backwards Index
	points := make([]Point, 3000)
	for i := range points {
		points[i] = randomPoint(rng)
		forwards.Insert(points[i], 0)
	}
	for _, at := range slices.Backward(points) {
		backwards.Insert(at, 0)
	}
	for radius := range int32(60) {
		at := randomPoint(rng)
		if !slices.Equal(forwards.InRadius(nil, at, radius), backwards.InRadius(nil, at, radius)) {
			t.Fatalf("orders differ within %d of %v", radius, at)
		}
	}
}

func TestQueriesAppendAndMayLieFarOffTheBoard(t *testing.T) {
	var ix Index
	lo, hi := Point{math.MinInt32, math.MinInt32}, Point{math.MaxInt32, math.MaxInt32}
	if got := ix.InBox(nil, lo, hi); len(got) > 0 {
		t.Fatalf("an empty index holds %v", got)
	}
	ix.Insert(Point{3, 4}, 7)
	earlier := Entry{Point{900, 900}, 1}
	got := ix.InRadius(ix.InBox([]Entry{earlier}, lo, hi), Point{}, 5)
	if want := []Entry{earlier, {Point{3, 4}, 7}, {Point{3, 4}, 7}}; !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}
