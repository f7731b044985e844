package endless

import (
	"cmp"
	"slices"
	"testing"

	"busbar/internal/site/history"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

// bot plays through a history, as a player does, and looks at the board every ten game minutes.
type bot struct {
	*sim.World
	history *history.History
}

type strategy struct {
	tend func(bot)
	// likes lists upgrades from the best. With none listed, the first on offer is taken.
	likes []sim.Upgrade
}

// play runs a seed until the run ends, or for so many days.
func (s strategy) play(t testing.TB, seed, days int64) *history.History {
	w := simtest.World(t, sim.Endless(seed))
	b := bot{w, history.New(w, sim.Player)}
	for !w.Phase().Over() && w.Tick() < days*sim.TicksPerDay {
		if w.Phase() == sim.Choosing {
			offers := w.Offers()
			b.do(sim.Choose{Upgrade: slices.MinFunc(offers[:], func(a, b sim.Upgrade) int {
				return cmp.Compare(uint(slices.Index(s.likes, a)), uint(slices.Index(s.likes, b)))
			})})
		}
		s.tend(b)
		if w.Phase() == sim.Planning {
			b.do(sim.Start{})
		}
		for range 10 * sim.TicksPerMinute {
			b.history.Step()
		}
	}
	return b.history
}

func (b bot) do(moves ...sim.Move) bool {
	b.history.Submit(moves)
	return b.history.Outcomes()[0].Err == nil
}

func (b bot) all(wanted func(sim.Part) bool) []sim.Part {
	return slices.DeleteFunc(b.Parts(), func(p sim.Part) bool { return !wanted(p) })
}

func (b bot) nearest(to sim.Tile, wanted func(sim.Part) bool) (sim.Part, bool) {
	parts := b.all(wanted)
	if len(parts) == 0 {
		return sim.Part{}, false
	}
	return slices.MinFunc(parts, func(p, q sim.Part) int { return cmp.Compare(p.At.Distance(to), q.At.Distance(to)) }), true
}

// freeNear is a free tile at most two from the one wanted.
func (b bot) freeNear(wanted sim.Tile) sim.Tile {
	best := sim.Tile{X: -100}
	for i := range int32(25) {
		at := wanted.Add(sim.Tile{X: i%5 - 2, Y: i/5 - 2})
		if at.Distance(wanted) < best.Distance(wanted) && b.IsFree(at) {
			best = at
		}
	}
	return best
}

func (b bot) freePorts(p sim.Part) int64 { return p.PortCount() - b.PartStatus(p.ID).PortsUsed }

func (b bot) unwired(p sim.Part) bool { return p.Kind.IsDevice() && b.freePorts(p) > 0 }

// uncovered sees through building work, so that no pole is ordered twice.
func (b bot) uncovered() (parts []sim.Part) {
	b.Suppose(sim.Finished, func() {
		parts = b.all(func(p sim.Part) bool { return b.PartStatus(p.ID).Condition == sim.Unpowered })
	})
	return parts
}

func (b bot) demandAndCapacity() (demand, capacity int64) {
	b.Suppose(sim.Finished, func() {
		for _, grid := range b.Grids() {
			if grid.Demand > 0 {
				demand, capacity = demand+grid.Demand, capacity+grid.Capacity
			}
		}
	})
	return demand, capacity
}

func (b bot) addGenerator(beside sim.Kind) {
	for _, pole := range b.all(func(p sim.Part) bool { return p.Kind == beside }) {
		if b.do(sim.Place{Kind: sim.Generator, At: b.freeNear(pole.At)}) {
			return
		}
	}
}

// mendCables repairs what is down, and thickens what is loaded past a share of a thin cable.
func (b bot) mendCables(past int64) {
	for _, cable := range b.Cables() {
		from, to := b.Span(cable.Ends)
		status, _ := b.CableStatus(cable.Ends)
		if cable.Down {
			b.do(sim.Repair{From: from, To: to})
		} else if cable.Kind == sim.Thin && status.Load*sim.Whole > past*sim.Thin.Spec().Capacity {
			b.do(sim.Recable{From: from, To: to, Kind: sim.Thick})
		}
	}
}

func towards(from, to sim.Tile, tiles int32) sim.Tile {
	way, length := to.Sub(from), max(from.Distance(to), tiles)
	return from.Add(sim.Tile{X: way.X * tiles / length, Y: way.Y * tiles / length})
}

// greedy uses the nearest free port and the nearest pole, and upgrades what is red.
var greedy = strategy{tend: func(b bot) {
	b.mendCables(sim.Whole)
	for _, device := range b.all(b.unwired) {
		port, ok := b.nearest(device.At, func(p sim.Part) bool { return p.Kind.IsLAN() && !p.Kind.IsDevice() && b.freePorts(p) > 0 })
		const near = 6
		if ok && b.freePorts(port) > 1 && port.At.Distance(device.At) <= near {
			b.do(sim.Connect{From: port.At, To: device.At})
		} else if at := b.freeNear(towards(device.At, port.At, 2)); ok {
			b.do(sim.Place{Kind: sim.Switch, At: at}, sim.Connect{From: port.At, To: at}, sim.Connect{From: at, To: device.At})
		}
	}
	for dark := b.uncovered(); len(dark) > 0; dark = b.uncovered() {
		from, _ := b.nearest(dark[0].At, func(p sim.Part) bool { return p.Kind == sim.Pole || p.Kind == sim.Generator })
		at := b.freeNear(towards(from.At, dark[0].At, 3))
		if at.Distance(from.At) > sim.Pole.Spec().Reach || !b.do(sim.Place{Kind: sim.Pole, At: at}) {
			break
		}
	}
	if demand, capacity := b.demandAndCapacity(); demand > capacity {
		b.addGenerator(sim.Pole)
	}
}}

// careful gives each room a split switch with its own thick way to a line, shares
// the rooms out among the lines, and keeps a generator in reserve.
var careful = strategy{
	tend: func(b bot) {
		b.mendCables(700)
		for _, device := range b.all(b.unwired) {
			room := b.roomNear(device.At)
			hub, ok := b.switchOf(room)
			if !ok {
				hub.At = b.freeNear(room.Min.Add(sim.Tile{X: 3, Y: 2}))
				b.do(sim.Place{Kind: sim.Switch, At: hub.At}, sim.Toggle{At: hub.At})
			}
			b.do(sim.Connect{From: hub.At, To: device.At})
		}
		b.shareLines()
		for dark := b.uncovered(); len(dark) > 0; dark = b.uncovered() {
			from, ok := b.nearest(dark[0].At, func(p sim.Part) bool { return p.Kind == sim.Substation })
			at := towards(from.At, dark[0].At, 15)
			if !ok {
				from, _ = b.nearest(dark[0].At, func(p sim.Part) bool { return p.Kind == sim.Generator })
				at = towards(from.At, dark[0].At, 2)
			}
			if !b.do(sim.Place{Kind: sim.Substation, At: b.freeNear(at)}) {
				break
			}
		}
		demand, capacity := b.demandAndCapacity()
		if demand > capacity || b.Run().Day >= 5 && demand > capacity-sim.Generator.Spec().Output && !b.Terms().InForce(sim.StopsSource, b.Tick()) {
			b.addGenerator(sim.Substation)
		}
	},
	likes: []sim.Upgrade{
		sim.Caching, sim.ExtraLine, sim.OwnCrew, sim.PremiumService, sim.BulkCable, sim.Grant, sim.LongReach,
		sim.QuickCrew, sim.LooseTerms, sim.Conduits, sim.Goodwill, sim.QuietProtocols, sim.ExportDeal, sim.GridSale,
	},
}

func (b bot) roomNear(at sim.Tile) sim.Room {
	return slices.MinFunc(b.Terms().Rooms, func(p, q sim.Room) int {
		middle := sim.Tile{X: 3, Y: 2}
		return cmp.Compare(p.Min.Add(middle).Distance(at), q.Min.Add(middle).Distance(at))
	})
}

// switchOf finds a room's own switch, which unlike a relay is split.
func (b bot) switchOf(room sim.Room) (sim.Part, bool) {
	for _, part := range b.PartsIn(nil, room.Box) {
		if part.Split {
			return part, true
		}
	}
	return sim.Part{}, false
}

// feed is a room's way to its line.
type feed struct {
	hub  sim.Part
	line sim.ID
	load int64
	// undo takes the way up again.
	undo sim.Batch
}

func (b bot) feedOf(hub sim.Part) feed {
	const busyHour = 5 * sim.TicksPerHour
	f := feed{hub: hub, line: sim.NoID}
	for at, last := hub, sim.NoID; f.line == sim.NoID; {
		next := at
		for _, cable := range b.CablesOf(at.ID) {
			switch far, _ := b.Part(cable.Ends[0] + cable.Ends[1] - at.ID); {
			case far.Kind.IsDevice():
				f.load += b.Terms().DemandAt(far, busyHour)
			case far.ID != last:
				next = far
			}
		}
		switch {
		case next == at:
			return f
		case next.Kind != sim.Wan:
			f.undo = append(f.undo, sim.Remove{At: next.At})
		case at == hub:
			f.line, f.undo = next.ID, sim.Batch{sim.Disconnect{From: hub.At, To: next.At}}
		default:
			f.line = next.ID
		}
		at, last = next, at.ID
	}
	return f
}

// shareLines feeds any room that has no line, and early in the day moves one room to a quieter line.
func (b bot) shareLines() {
	var feeds []feed
	loads := map[sim.ID]int64{}
	for _, hub := range b.all(func(p sim.Part) bool { return p.Split }) {
		f := b.feedOf(hub)
		feeds, loads[f.line] = append(feeds, f), loads[f.line]+f.load
	}
	lines := b.all(func(p sim.Part) bool { return p.Kind == sim.Wan && b.freePorts(p) > 0 })
	if len(lines) == 0 {
		return
	}
	slices.SortStableFunc(feeds, func(f, g feed) int { return cmp.Compare(loads[g.line], loads[f.line]) })
	for _, f := range feeds {
		// A tile of thick cable is weighed against 10 Mbit/s.
		burden := func(line sim.Part) int64 { return loads[line.ID] + 10*sim.Mbit*int64(line.At.Distance(f.hub.At)) }
		line := slices.MinFunc(lines, func(p, q sim.Part) int { return cmp.Compare(burden(p), burden(q)) })
		early := b.Tick()%sim.TicksPerDay < 3*sim.TicksPerHour && b.Tick()%sim.TicksPerHour == sim.TicksPerHour/2
		relieves := early && loads[f.line] > 600*sim.Mbit && loads[line.ID]+f.load < loads[f.line]*9/10
		if (f.line == sim.NoID || relieves) && b.do(append(f.undo, b.trunk(f.hub.At, line.At)...)...) {
			return
		}
	}
}

// trunk is thick cable between two parts, with relays where it would be too long.
func (b bot) trunk(from, to sim.Tile) (moves sim.Batch) {
	for longest := b.Terms().LongestCable.Value; from.Distance(to) > longest; {
		relay := b.freeNear(towards(from, to, longest-3))
		moves, from = append(moves, sim.Place{Kind: sim.Switch, At: relay}, sim.Connect{From: from, To: relay, Kind: sim.Thick}), relay
	}
	return append(moves, sim.Connect{From: from, To: to, Kind: sim.Thick})
}
