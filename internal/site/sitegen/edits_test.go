package sitegen

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"busbar/sim"
)

// editor edits a freshly loaded site, and times each edit with its Evaluate.
type editor struct {
	*testing.B
	level *sim.Level
	world *sim.World
	rng   *rand.Rand

	nodes, spurs, ties []sim.Tile
	times              []time.Duration
}

func newEditor(b *testing.B, level *sim.Level) *editor {
	e := &editor{B: b, level: level, rng: rand.New(rand.NewPCG(benchmarkSeed, 0))}
	for i, part := range level.Parts {
		switch {
		case isTie(part):
			e.ties = append(e.ties, part.At)
		case part.Kind == sim.Substation: // an annex starts with a pylon, a generator and this
			e.spurs = append(e.spurs, level.Parts[i-2].At)
		}
		if !part.Kind.IsLAN() {
			e.nodes = append(e.nodes, part.At)
		}
	}
	return e
}

// load starts afresh, with the given breakers open from the first.
func (e *editor) load(open ...sim.Tile) {
	level := *e.level
	level.Parts = slices.Clone(level.Parts)
	for i, part := range level.Parts {
		level.Parts[i].Open = part.Open || slices.Contains(open, part.At)
	}
	e.world = start(e, &level)
	runtime.GC() // of the last world, which is no edit's doing
}

func (e *editor) edit(batch ...sim.Move) (inverse sim.Batch) {
	e.time(func() { inverse = apply(e, e.world, batch...) })
	return inverse
}

func (e *editor) time(do func()) {
	began := time.Now()
	do()
	e.times = append(e.times, time.Since(began))
}

// editAndUndo times two edits, and leaves the board as it was.
func (e *editor) editAndUndo(batch ...sim.Move) { e.edit(e.edit(batch...)...) }

func (e *editor) pick(tiles []sim.Tile) sim.Tile { return tiles[e.rng.IntN(len(tiles))] }

// atRandom removes any power part, or places a pole on any free tile.
func (e *editor) atRandom() {
	if e.rng.IntN(2) == 0 {
		e.editAndUndo(sim.Remove{At: e.pick(e.nodes)})
		return
	}
	for {
		at := sim.Tile{X: e.rng.Int32N(e.level.Size.X), Y: e.rng.Int32N(e.level.Size.Y)}
		if _, taken := e.world.PartAt(at); !taken {
			e.editAndUndo(sim.Place{Kind: sim.Pole, At: at})
			return
		}
	}
}

// These two need the first tie open, so that the second is all that joins the wings.
func (e *editor) splitInHalves() { e.editAndUndo(sim.Remove{At: e.ties[1].Add(sim.Tile{X: 4})}) }
func (e *editor) toggleBetween() { e.editAndUndo(sim.Toggle{At: e.ties[1]}) }

// turnContested cuts off an annex's substation, so that all its consumers change sides.
func (e *editor) turnContested() { e.editAndUndo(sim.Remove{At: e.pick(e.spurs)}) }

// mixed is 2,000 edits: seven in ten at random, and one in ten of each other
// kind. It starts with the loop's first cut, and includes its first split.
func (e *editor) mixed() {
	e.load()
	e.edit(sim.Toggle{At: e.ties[0]})
	for range 100 {
		for range 7 {
			e.atRandom()
		}
		e.splitInHalves()
		e.toggleBetween()
		e.turnContested()
	}
}

func (e *editor) firstCut() {
	e.load()
	e.edit(sim.Toggle{At: e.ties[0]})
}

func (e *editor) firstSplit() {
	e.load(e.ties[0])
	e.edit(sim.Toggle{At: e.ties[1]})
}

// repeatedly makes one kind of edit, once the first split has been paid for.
func repeatedly(edit func(*editor)) func(*editor) {
	return func(e *editor) {
		e.load(e.ties[0])
		apply(e, e.world, apply(e, e.world, sim.Toggle{At: e.ties[1]})...)
		for range 500 {
			edit(e)
		}
	}
}

// deleteAndPaste removes a tenth of the site in one batch, and puts it back in another.
func (e *editor) deleteAndPaste() {
	e.load()
	var batch sim.Batch
	tenth := len(e.level.Parts) / 10
	for _, part := range e.level.Parts[4*tenth : 5*tenth] {
		batch = append(batch, sim.Remove{At: part.At})
	}
	e.editAndUndo(batch...)
}

func (e *editor) recable() {
	from, to := e.world.Span(e.level.Cables[e.rng.IntN(len(e.level.Cables))].Ends)
	e.editAndUndo(sim.Disconnect{From: from, To: to})
}

func (e *editor) measure(session func(*editor)) {
	for e.Loop() {
		session(e)
	}
	var sum time.Duration
	for _, took := range e.times {
		sum += took
	}
	e.ReportMetric(0, "ns/op") // which would count the loading
	e.ReportMetric(sum.Seconds()*1e6/float64(len(e.times)), "mean-µs")
	e.ReportMetric(slices.Max(e.times).Seconds()*1e6, "worst-µs")
}

func benchmarkEdits(b *testing.B, systems func(*sim.Level) *sim.Level, sessions []session) {
	for _, s := range sessions {
		b.Run(s.name, func(b *testing.B) {
			atEachSize(b, benchmarkSizes, func(b *testing.B, level *sim.Level) {
				newEditor(b, systems(level)).measure(s.run)
			})
		})
	}
}

type session struct {
	name string
	run  func(*editor)
}

var powerSessions = []session{
	{"mixed", (*editor).mixed},
	{"random", repeatedly((*editor).atRandom)},
	{"first-cut", (*editor).firstCut},
	{"first-split", (*editor).firstSplit},
	{"repeated-split", repeatedly((*editor).splitInHalves)},
	{"breaker", repeatedly((*editor).toggleBetween)},
	{"contested", repeatedly((*editor).turnContested)},
	{"delete-and-paste", (*editor).deleteAndPaste},
}

func BenchmarkEditPowerAlone(b *testing.B) { benchmarkEdits(b, powerAlone, powerSessions) }

func BenchmarkEditBothSystems(b *testing.B) {
	asGenerated := func(level *sim.Level) *sim.Level { return level }
	benchmarkEdits(b, asGenerated, append(slices.Clip(powerSessions), session{"cable", repeatedly((*editor).recable)}))
}

func TestALargeSiteWithServicesHasBothTieLines(t *testing.T) {
	level, err := GenerateWithServices(100_000, 1)
	if err != nil {
		t.Fatal(err)
	}
	if ties := slices.DeleteFunc(level.Parts, func(part sim.Part) bool { return !isTie(part) }); len(ties) != 2 {
		t.Errorf("it has %d", len(ties))
	}
}
