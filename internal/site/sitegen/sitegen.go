// Package sitegen makes working sites of any size from a seed.
//
// A site is rows of square lots, in a west and an east wing. A pylon at the
// corner of each lot joins it to the main grid, and two tie lines, each with a
// breaker, join the wings into a loop. About a tenth of the poles are in small
// grids of their own. A site with a factory is joined by feeders instead.
//
// Every part is placed after all that it depends on, so the site can be cut off
// at any count and still work.
package sitegen

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"busbar/internal/work"
	"busbar/sim"
	"busbar/sim/usererr"
)

// MinParts is the smallest site that has a device online.
const MinParts = 10

const (
	lotSide    = 28 // within a pylon's reach
	wingGap    = 32 // beyond it
	margin     = 3
	usualParts = 100 // on a lot

	mostContested = 1000
)

// builder holds a level as it is built.
type builder struct {
	sim.Level
	rng      *rand.Rand
	peaks    [sim.KindCount]int64
	wanted   int // parts
	services bool
	factory  bool

	placed     [sim.KindCount]int
	polesApart int // those off the main grid
	contested  int // consumers that two grids cover
}

// Generate returns a sandbox of exactly that many parts, with both systems, on
// which every device is powered and online all day and no cable drops.
func Generate(parts int, seed int64) (*sim.Level, error) {
	return GenerateMetered(parts, seed, new(work.Meter))
}

// GenerateMetered is Generate as part of a job.
func GenerateMetered(parts int, seed int64, meter *work.Meter) (*sim.Level, error) {
	return (&builder{wanted: parts}).build(MinParts, seed, meter)
}

func (s *builder) build(fewest int, seed int64, meter *work.Meter) (*sim.Level, error) {
	parts := s.wanted
	if parts < fewest || parts > sim.MaxParts {
		return nil, usererr.Errorf("a site must have from %d to %d parts, not %d", fewest, sim.MaxParts, parts)
	}
	s.rng = rand.New(rand.NewPCG(uint64(seed), 0))
	s.Name, s.LAN, s.Power, s.Seed = fmt.Sprintf("Site of %d parts", parts), true, true, seed
	s.Start = 4 * sim.TicksPerHour // mid-morning, when the cables have colour
	s.Parts = make([]sim.Part, 0, parts+2*usualParts)
	s.Cables = make([]sim.Cable, 0, parts*2/3)
	s.peaks = peakDemands(&s.Terms)
	if s.factory {
		s.layOutWorks(meter)
	} else {
		s.layOut(meter)
	}
	s.trim()
	return &s.Level, nil
}

func (s *builder) layOut(meter *work.Meter) {
	lots := int32(s.wanted / usualParts)
	if s.services {
		lots -= lots / 11 // their racks make them fuller
	}
	wingWidth := int32(1)
	for 5*wingWidth*wingWidth < 2*lots { // a site about as wide as a screen is
		wingWidth++
	}
	secondTie := max(lots/(2*wingWidth)-2, 1)

	for lot := int32(0); len(s.Parts) < s.wanted; lot++ {
		row, column := lot/(2*wingWidth), lot%(2*wingWidth)
		corner := sim.Tile{X: margin + column*lotSide, Y: margin + row*lotSide}
		if column == wingWidth && (row == 0 || row == secondTie) {
			s.tieLine(corner)
		}
		if column >= wingWidth {
			corner.X += wingGap
		}
		s.lot(corner)
		meter.Reach(min(len(s.Parts), s.wanted), s.wanted)
		meter.Spend(usualParts / 4)
	}
}

// tieLine crosses the gap between the wings, with a breaker half way.
func (s *builder) tieLine(west sim.Tile) {
	s.place(sim.Pylon, west)
	for x := int32(4); x < wingGap; x += 4 {
		kind := sim.Pole
		if x == wingGap/2 {
			kind = sim.Breaker
		}
		s.place(kind, west.Add(sim.Tile{X: x}))
	}
}

func (s *builder) lot(corner sim.Tile) {
	if len(s.Parts) >= s.wanted {
		return
	}
	s.place(sim.Pylon, corner)
	var name string
	switch first := len(s.Rooms) == 0; {
	case !first && s.contested < s.contestedDue():
		name = s.annex(corner)
	case !first && s.rng.IntN(12) == 0:
		name = s.solarFarm(corner)
	default:
		apart := 10*(s.polesApart+hallPoles) <= s.placed[sim.Pole] && s.rng.IntN(2) == 0
		name = s.hall(corner, uses[s.rng.IntN(len(uses))], apart)
	}
	s.nameLot(corner, name)
}

func (s *builder) nameLot(corner sim.Tile, name string) {
	s.Rooms = append(s.Rooms, sim.Room{
		Name: fmt.Sprintf("%s %d", name, len(s.Rooms)+1),
		Box:  sim.BoxOf(corner.Add(sim.Tile{X: 2, Y: 2}), corner.Add(sim.Tile{X: lotSide - 2, Y: lotSide - 2})),
	})
}

// contestedGoal is how many consumers the site is to have between grids.
func (s *builder) contestedGoal() int { return min(s.wanted/10, mostContested) }

// contestedDue spreads those over the first nine tenths of the site.
func (s *builder) contestedDue() int {
	return min(s.contestedGoal()*len(s.Parts)*10/(9*s.wanted), s.contestedGoal())
}

func (s *builder) place(kind sim.Kind, at sim.Tile) sim.ID {
	id := sim.ID(len(s.Parts))
	s.Parts = append(s.Parts, sim.Part{ID: id, Kind: kind, At: at})
	s.placed[kind]++
	if kind.Stores() {
		s.Parts[id].Charge = s.rng.Int64N(sim.BatteryCapacity/sim.Megajoule) * sim.Megajoule
	}
	return id
}

// trim cuts the last lot short, and fits the board to what is left.
func (s *builder) trim() {
	s.Parts = s.Parts[:s.wanted]
	s.Cables = slices.DeleteFunc(s.Cables, func(c sim.Cable) bool { return int(c.Ends[1]) >= s.wanted })
	fit := func(t sim.Tile) { s.Size = sim.Tile{X: max(s.Size.X, t.X+margin+1), Y: max(s.Size.Y, t.Y+margin+1)} }
	for _, part := range s.Parts {
		fit(part.At)
	}
	for _, room := range s.Rooms {
		fit(room.Max)
	}
	if len(s.Rooms) > sim.MaxAreas {
		s.Rooms = nil
	}
}
