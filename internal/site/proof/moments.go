package proof

import (
	"slices"

	"busbar/sim"
)

// moment is one of the hardest ticks of a shift, with all that the estimate needs to know of it.
type moment struct {
	tick int64
	// demand is by node. Nodes past its end have none.
	demand    []int64
	broadcast int64
	sun       int64
	cuts      []sim.Box
	// failed lists the sources that have stopped, broken the other nodes that have, and flipped those that timed moves have toggled.
	failed, broken, flipped []int
}

// momentsOf picks the busiest tick, the darkest, the brightest of each part's hours, and the busiest under each event.
func momentsOf(d *design) []moment {
	const most = 6
	level := d.level
	peak := func(from, to int64, measure func(tick int64) int64) int64 {
		to = min(to, level.Ticks)
		best, highest := min(from, level.Ticks-1), int64(-1)
		for tick := from; tick < to; tick += max(sim.TicksPerHour/10, (to-from)/200) {
			if value := measure(tick); value >= highest {
				best, highest = tick, value
			}
		}
		return best
	}
	traffic := func(tick int64) (total int64) {
		for n, node := range d.nodes {
			if node.due <= tick {
				total += level.DemandAt(d.part(n), tick)
			}
		}
		return total
	}
	ticks := []int64{peak(0, level.Ticks, traffic)}
	if darkest := peak(0, level.Ticks, func(tick int64) int64 { return sim.Whole - level.Sun(tick) }); level.Power && level.Sun(darkest) < level.Sun(ticks[0]) {
		ticks = append(ticks, darkest)
	}
	lastDue := int64(0)
	for _, node := range d.nodes {
		lastDue = max(lastDue, node.due)
	}
	for _, l := range d.links {
		lastDue = max(lastDue, l.due)
	}
	ticks = append(ticks, peak(lastDue, level.Ticks, traffic))
	for _, node := range d.nodes {
		if !node.hours.Always() {
			ticks = append(ticks, peak(0, level.Ticks, func(tick int64) int64 { return oneIf(node.hours.Hold(level.TimeOfDay(tick))) * (1 + level.Sun(tick)) }))
		}
	}
	for _, event := range level.Events {
		if event.Lasts() && event.Ticks > 0 {
			ticks = append(ticks, peak(event.Tick, event.Tick+event.Ticks, traffic))
		} else if !event.What.Does(sim.BringsPart) {
			ticks = append(ticks, peak(event.Tick, level.Ticks, traffic))
		}
	}
	var moments []moment
	for i, tick := range ticks {
		if len(moments) < most && !slices.Contains(ticks[:i], tick) {
			moments = append(moments, momentOn(d, tick))
		}
	}
	return moments
}

func oneIf(condition bool) int64 {
	if condition {
		return 1
	}
	return 0
}

func momentOn(d *design, tick int64) moment {
	level := d.level
	_, scale := level.Scales(tick)
	m := moment{tick: tick, broadcast: sim.Broadcast * scale / sim.Whole, sun: level.Sun(tick), demand: make([]int64, len(d.nodes))}
	for n := range d.nodes {
		m.demand[n] = level.DemandAt(d.part(n), tick)
	}
	for _, event := range level.Events {
		switch {
		case event.What.Does(sim.BringsPart) && event.Demand.Set && d.nodeAt(event.At) != none:
			m.demand[d.nodeAt(event.At)] = level.DemandAt(sim.Part{Kind: event.Kind, Demand: event.Demand}, tick)
		case event.What.Does(sim.CutsCables) && event.Tick <= tick:
			m.cuts = append(m.cuts, event.Area)
		case event.What.Does(sim.Failing) && event.ActiveOn(tick):
			n := slices.IndexFunc(level.Parts, func(p sim.Part) bool { return p.ID == event.Part })
			if m.failed = append(m.failed, n); n != none && event.What.Does(sim.BreaksPart) && !level.Parts[n].Kind.Generates() {
				m.broken = append(m.broken, n)
			}
		}
	}
	for _, entry := range d.timed {
		for _, move := range entry.Batch {
			toggle, ok := move.(sim.Toggle)
			if !ok || entry.Tick > tick {
				continue
			}
			n := d.nodeAt(toggle.At)
			if i := slices.Index(m.flipped, n); i != none {
				m.flipped = slices.Delete(m.flipped, i, i+1)
			} else {
				m.flipped = append(m.flipped, n)
			}
		}
	}
	return m
}
