package bound_test

import (
	"fmt"
	"strings"

	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/share"
	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/internal/work"
	"busbar/sim"
)

// input is a level and its moves, as files or as a code.
type input struct {
	level, moves []byte
	code         string
}

func files(level *sim.Level, moves string) input {
	return input{level: levelfile.Format(level), moves: []byte(moves)}
}

func (in input) coded() input {
	return input{code: share.Encode(share.Content{Level: in.level, Moves: in.moves})}
}

// run does what busbar run does with files, or the game with a code.
func (in input) run(meter *work.Meter) error {
	parse := history.ParseScriptMetered
	if in.code != "" {
		content, err := share.DecodeMetered(in.code, meter)
		if err != nil {
			return err
		}
		in.level, in.moves, parse = content.Level, content.Moves, history.ParseSolution
	}
	world, err := levelfile.Parse("level", in.level, meter)
	if err != nil {
		return err
	}
	script, err := parse("moves", in.moves, meter)
	if err != nil {
		return err
	}
	world.SetMeter(meter)
	return history.New(world, sim.Player).Play(script, max(world.Terms().Ticks, 1), nil)
}

// costs are the ways to buy work, each with its usual size.
var costs = []struct {
	name  string
	usual int
	make  func(n int) input
}{
	{"parts", 10_000, func(n int) input { return files(site(n, 0), "") }},
	{"parts in a code", 10_000, func(n int) input { return files(site(n, 0), "").coded() }},
	{"ticks of 1000 parts", sim.TicksPerDay, func(n int) input { return files(site(1000, n), "") }},
	{"parts for an hour", 10_000, func(n int) input { return files(site(n, sim.TicksPerHour), "") }},
	{"empty ticks", 500_000, func(n int) input { return files(blank(n), "") }},
	{"small grids", 1000, func(n int) input { return files(islands(n), "") }},
	{"goals and events", 200, func(n int) input { return files(eventful(n), "") }},
	{"cuts", 200, func(n int) input { return files(cuts(n), "") }},
	{"walls and cables", 200, func(n int) input { return files(walled(n, 100*n), "") }},
	{"pylons", 1000, func(n int) input { return files(crowd(n, sim.Pylon), "") }},
	{"substations and PCs", 1000, func(n int) input { return files(crowd(n, sim.Substation, sim.PC), "") }},
	{"meshed switches", 20, func(n int) input { return files(simtest.Mesh(n), "") }},
	{"tangled hubs", 5, func(n int) input { return files(simtest.Tangle(n), "") }},
	{"busbars in a country", 2000, func(n int) input { return files(simtest.Country(n), "") }},
	{"knotted busbars", 150, func(n int) input { return files(simtest.Knot(n, 4), "") }},
	{"ticks of knotted busbars", 300, func(n int) input { return files(sunlit(simtest.Knot(300, 4), n), "") }},
	{"trials of feeders", 10, func(n int) input { return files(brittle(n), "") }},
	{"moves", 10_000, func(n int) input { return files(blank(1), strings.Repeat("0 place hub 1,1\n0 remove 1,1\n", n/2)) }},
	{"moves in a line", 10_000, func(n int) input { return files(blank(1), pasting(n)) }},
	{"undos of 1000 parts", 30, func(n int) input { return undos(1000, n).coded() }},
	{"shifts of 64 cables", 1000, shifts},
	{"blackouts of 10000 parts", 100, func(n int) input { return blackouts(10_000, n) }},
	{"splits of 10000 parts", 100, func(n int) input { return splits(10_000, n) }},
}

func site(parts, ticks int) *sim.Level {
	level, err := sitegen.Generate(parts, 1)
	if err != nil {
		panic(err)
	}
	level.Ticks = int64(ticks)
	return level
}

func blank(ticks int) *sim.Level {
	return &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: sim.MaxSide, Y: sim.MaxSide}, LAN: true, Ticks: int64(ticks)}}
}

func tile(x, y int) sim.Tile { return sim.Tile{X: int32(x), Y: int32(y)} }

func add(level *sim.Level, part sim.Part) sim.ID {
	part.ID = sim.ID(len(level.Parts))
	level.Parts = append(level.Parts, part)
	return part.ID
}

func join(level *sim.Level, a, b sim.ID) {
	level.Cables = append(level.Cables, sim.Cable{Ends: sim.EndsOf(a, b)})
}

// crowd has parts of some kinds in turn, side by side in a square.
func crowd(parts int, kinds ...sim.Kind) *sim.Level {
	level, side := blank(1), 1
	for level.Power = true; side*side < parts; {
		side++
	}
	for i := range parts {
		add(level, sim.Part{Kind: kinds[i%len(kinds)], At: tile(i%side, i/side)})
	}
	return level
}

// islands has batteries that are each a grid.
func islands(grids int) *sim.Level {
	level := crowd(grids, sim.Battery)
	level.Ticks = sim.TicksPerHour
	return level
}

// sunlit has a panel in place of the first generator, at dusk, so that the flows keep changing.
func sunlit(level *sim.Level, ticks int) *sim.Level {
	level.Parts[3].Kind, level.Start, level.Ticks = sim.Solar, 12*sim.TicksPerHour, int64(ticks)
	return level
}

// brittle has feeders so thin that any cut starts a cascade, and the goal of surviving one.
func brittle(busbars int) *sim.Level {
	level := simtest.Knot(busbars, 3)
	for i := range level.Cables {
		level.Cables[i].Capacity = 100 * sim.Kilowatt
	}
	level.Ticks, level.Goals = 1, []sim.Goal{{Kind: sim.SurviveCut}}
	return level
}

func eventful(n int) *sim.Level {
	level := site(100, 10*sim.TicksPerDay)
	for i := range int64(n) {
		level.Goals = append(level.Goals, sim.Goal{Kind: sim.Uptime})
		level.Events = append(level.Events, sim.Scheduled{What: sim.RushHour, Tick: 60 * i, Ticks: 30, Scale: sim.Some(sim.Whole / 2)})
	}
	return level
}

func cuts(n int) *sim.Level {
	level := site(10_000, 60)
	for range n {
		level.Events = append(level.Events, sim.Scheduled{What: sim.CableCut, Area: level.Bounds()})
	}
	return level
}

// walled has long cables, each of which passes close by every wall.
func walled(walls, cables int) *sim.Level {
	const ports, row = sim.MaxPorts, 500
	level := blank(1)
	for i := range walls {
		level.Walls = append(level.Walls, sim.BoxOf(tile(600+i%100, 3000+i/100), tile(600+i%100, 3000+i/100)))
	}
	for group := 0; len(level.Cables) < cables; group++ {
		first := sim.ID(len(level.Parts))
		for i := group * ports; i < (group+1)*ports; i++ {
			for _, at := range []sim.Tile{tile(i%row, i/row), tile(sim.MaxSide-1-i%row, sim.MaxSide-1-i/row)} {
				add(level, sim.Part{Kind: sim.Switch, At: at, Ports: sim.Some(ports)})
			}
		}
		for i := range sim.ID(min(ports*ports, cables-len(level.Cables))) {
			join(level, first+i/ports*2, first+i%ports*2+1)
		}
	}
	return level
}

func pasting(parts int) string {
	line := []byte("0 ")
	for i := range parts {
		line = fmt.Appendf(line, "place hub %v;", tile(i%1000, i/1000))
	}
	return string(line) + "\n"
}

func undos(parts, times int) input {
	return files(blank(1), pasting(parts)+strings.Repeat("0 undo\n0 redo\n", times/2))
}

// shifts moves a switch with all its ports in use to and fro.
func shifts(times int) input {
	return files(simtest.Star(), strings.Repeat("0 move 0,0 by 1,0\n0 move 1,0 by -1,0\n", times/2))
}

// toggling flips the part at a tile on every tick.
func toggling(level *sim.Level, at sim.Tile, times int) input {
	var moves []byte
	for tick := range times {
		moves = fmt.Appendf(moves, "%d toggle %v\n", tick, at)
	}
	level.Ticks = int64(times)
	return files(level, string(moves))
}

// blackouts has one breaker between a generator and a field of PCs.
func blackouts(parts, times int) input {
	const row = 200
	level := blank(1)
	level.Power = true
	add(level, sim.Part{Kind: sim.Generator, Output: sim.Some(sim.MaxPower)})
	add(level, sim.Part{Kind: sim.Breaker, At: tile(3, 3)})
	for i := range parts {
		part := sim.Part{Kind: sim.PC, At: tile(5+i%row, 5+i/row)}
		if i%row%12 == 0 && i/row%12 == 0 {
			part.Kind = sim.Substation
		}
		add(level, part)
	}
	return toggling(level, tile(3, 3), times)
}

// splits has a switch at the head of a long chain.
func splits(parts, times int) input {
	level := blank(1)
	last := add(level, sim.Part{Kind: sim.Wan})
	for i := 1; i < parts; i++ {
		next := add(level, sim.Part{Kind: sim.Switch, At: tile(i%1000, i/1000)})
		join(level, last, next)
		last = next
	}
	return toggling(level, tile(1, 0), times)
}
