package kirchhoff

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
)

// denseFlows is the textbook solve, with the lowest node of each island tied to the ground.
func denseFlows(t *testing.T, g grid) []float64 {
	nodes := len(g.injected)
	matrix := mat.NewSymDense(nodes, nil)
	add := func(i, j int32, value float64) { matrix.SetSym(int(i), int(j), matrix.At(int(i), int(j))+value) }
	for node, lowest := range g.islands() {
		if lowest == int32(node) {
			add(lowest, lowest, 1)
		}
	}
	for _, line := range g.lines {
		if susceptance := 1 / float64(line.Reactance); !line.Down && line.From != line.To {
			add(line.From, line.From, susceptance)
			add(line.To, line.To, susceptance)
			add(line.From, line.To, -susceptance)
		}
	}
	var factors mat.Cholesky
	var angles mat.VecDense
	if !factors.Factorize(matrix) || factors.SolveVecTo(&angles, mat.NewVecDense(nodes, g.injected)) != nil {
		t.Fatal("the dense solve failed")
	}
	flows := make([]float64, len(g.lines))
	for i, line := range g.lines {
		if !line.Down {
			flows[i] = (angles.AtVec(int(line.From)) - angles.AtVec(int(line.To))) / float64(line.Reactance)
		}
	}
	return flows
}

// exactFlows eliminates in fractions, for reactances so unequal that the dense solve cannot be trusted.
func exactFlows(g grid) []float64 {
	nodes := len(g.injected)
	rows := make([][]big.Rat, nodes)
	for node, lowest := range g.islands() {
		rows[node] = make([]big.Rat, nodes+1)
		rows[node][nodes].SetFloat64(g.injected[node])
		rows[lowest][lowest].SetInt64(1)
	}
	for _, line := range g.lines {
		for _, ends := range [][2]int32{{line.From, line.To}, {line.To, line.From}} {
			if own, other := &rows[ends[0]][ends[0]], &rows[ends[0]][ends[1]]; !line.Down {
				own.Add(own, big.NewRat(1, line.Reactance))
				other.Sub(other, big.NewRat(1, line.Reactance))
			}
		}
	}
	for pivot := range rows {
		for i, row := range rows {
			times := new(big.Rat).Quo(&row[pivot], &rows[pivot][pivot])
			for j := pivot; i != pivot && j <= nodes; j++ {
				row[j].Sub(&row[j], new(big.Rat).Mul(times, &rows[pivot][j]))
			}
		}
	}
	angle := func(node int32) *big.Rat { return new(big.Rat).Quo(&rows[node][nodes], &rows[node][node]) }
	flows := make([]float64, len(g.lines))
	for i, line := range g.lines {
		if flow := new(big.Rat).Sub(angle(line.From), angle(line.To)); !line.Down {
			flows[i], _ = flow.Quo(flow, big.NewRat(line.Reactance, 1)).Float64()
		}
	}
	return flows
}

func wantFlows(t *testing.T, got []int64, want []float64) {
	t.Helper()
	for i := range want {
		if math.Abs(float64(got[i])-want[i]) > 1 {
			t.Fatalf("line %d carries %d W, want %.1f", i, got[i], want[i])
		}
	}
}

func TestPowerTakesEveryPath(t *testing.T) {
	triangle := grid{[]Line{{0, 1, 5, false}, {0, 2, 5, false}, {1, 2, 5, false}}, []float64{900, -900, 0}}
	var c Circuit
	wantFlows(t, triangle.solvedBy(&c), []float64{600, 300, -300})
	triangle.lines[0].Down = true
	wantFlows(t, triangle.solvedBy(&c), []float64{0, 900, -900})
	wantFlows(t, grid{}.solvedBy(&c), nil)
}

func TestFlowsAgreeWithADenseSolve(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var c Circuit
	for range 300 {
		g := tangle(random, 1+random.Int32N(60), func() int64 { return 1000 + random.Int64N(50_000) }).load(random, 1e8)
		wantFlows(t, g.solvedBy(&c), denseFlows(t, g))
	}
	g := country(2000)
	wantFlows(t, g.solvedBy(&c), denseFlows(t, g))
}

func TestFlowsStayRightAtTheLimitsOfReactanceAndPower(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		g := tangle(random, 2+random.Int32N(10), func() int64 { return []int64{1, 3, 999_999_937, 1e9}[random.IntN(4)] }).load(random, 1e11)
		wantFlows(t, g.solvedBy(new(Circuit)), exactFlows(g))
	}
}

func TestNoBitDependsOnEarlierWiring(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	g := country(300)
	var used Circuit
	for range 200 {
		switch i := random.IntN(len(g.lines)); random.IntN(4) {
		case 0:
			g.lines[i].Down = !g.lines[i].Down
		case 1:
			g.lines[i].Reactance++
		case 2:
			g.lines = slices.Delete(g.lines, i, i+1)
		default:
			g.lines = append(g.lines, Line{From: random.Int32N(300), To: random.Int32N(300), Reactance: 7000})
		}
		var fresh Circuit
		g.load(random, 1e7).solvedBy(&fresh)
		if g.solvedBy(&used); !slices.Equal(used.angles, fresh.angles) {
			t.Fatal("the angles differ from those of a new circuit")
		}
	}
}

func TestASolveAndATripAllocateNothing(t *testing.T) {
	g := country(500)
	var c Circuit
	flows := g.solvedBy(&c)
	allocations := testing.AllocsPerRun(5, func() {
		g.lines[600].Down = !g.lines[600].Down
		c.Wire(500, g.lines)
		c.Solve(g.injected, flows)
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestEffortFollowsTheWork(t *testing.T) {
	effortOf := func(g grid) (effort int) {
		g.solvedBy(&Circuit{Spend: func(more int) { effort += more }})
		return effort
	}
	const nodes = 2000
	random := rand.New(rand.NewPCG(9, 10))
	hub, dense := grid{injected: make([]float64, nodes)}, country(nodes)
	for node := range int32(nodes - 1) {
		hub.lines = append(hub.lines, Line{From: nodes - 1, To: node, Reactance: 1}, Line{From: node + 1, To: node, Reactance: 1})
		dense.lines[node].From = random.Int32N(nodes)
		dense.lines = append(dense.lines, Line{From: node, To: random.Int32N(nodes), Reactance: 1})
	}
	usual := effortOf(country(nodes))
	if got := effortOf(hub); got > 2*usual {
		t.Errorf("a wheel takes %d, and a usual grid %d", got, usual)
	}
	if got := effortOf(dense); got < 20*usual {
		t.Errorf("a tangle takes only %d, and a usual grid %d", got, usual)
	}
}
