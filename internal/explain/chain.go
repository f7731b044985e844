package explain

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/plan"
	"busbar/sim"
)

// Cause is one link of a chain: a state of affairs, and where to see it.
type Cause struct {
	Text   string
	Target plan.Target
	// Fault is what a fix would have to mend here, if anything.
	Fault Fault
}

// Fault is a sort of root trouble that moves can mend.
type Fault uint8

// The faults.
const (
	NoFault Fault = iota
	Unwired
	Uncovered
	ShortGrid
	Strained
)

// tracer follows effects back to their causes, across both systems.
type tracer struct {
	words *i18n.Words
	world *sim.World
	past  []sim.Event
	chain []Cause
	seen  map[plan.Target]bool
}

// Chain traces what is wrong with a part or a cable back to its first cause,
// effect first. It is empty if nothing is wrong. past is the events so far.
func Chain(words *i18n.Words, world *sim.World, past []sim.Event, target plan.Target) []Cause {
	t := tracer{words: words, world: world, past: past, seen: map[plan.Target]bool{}}
	t.trace(target)
	return t.chain
}

func (t *tracer) add(key string, with i18n.With, target plan.Target, fault Fault) {
	t.chain = append(t.chain, Cause{t.words.Phrase("cause."+key, with), target, fault})
}

func (t *tracer) trace(target plan.Target) {
	if t.seen[target] {
		return
	}
	t.seen[target] = true
	if part, ok := target.PartIn(t.world); ok {
		t.part(part)
	} else if cable, ok := target.CableIn(t.world); ok {
		t.cable(cable.Ends)
	}
}

func (t *tracer) part(part sim.Part) {
	status, here := t.world.PartStatus(part.ID), plan.Part(part.ID)
	grid, onGrid := t.world.GridOf(part.ID)
	with := i18n.With{
		"Part": PartName(t.words, t.world, part), "Share": i18n.Percent(grid.Satisfaction),
		"Time": i18n.Seconds(max(status.BootLeft, status.BuildLeft)),
	}
	key := conditionKeys[status.Condition]
	if part.Kind == sim.Machine && status.Condition != sim.Fine && t.world.Terms().LAN {
		t.add("stopped", with, here, NoFault)
		with["Part"] = t.words.Say("cause.it")
	}
	switch status.Condition {
	case sim.Unpowered:
		t.add(key, with, here, Uncovered)
	case sim.Starved:
		if !t.world.Terms().LAN {
			key = "slowed"
		}
		t.add(key, with, here, NoFault)
		t.grid(grid)
	case sim.Offline:
		t.add(key, with, here, NoFault)
		t.offline(part)
	case sim.Failed, sim.Building, sim.Booting:
		t.add(key, with, here, NoFault)
	case sim.Fine:
		switch short := onGrid && grid.Demand > grid.Offer; {
		case status.BusStress > sim.Whole:
			t.trace(plan.Cable(NextToDrop(t.world, part.ID).Ends))
		case short && part.Kind == sim.Machine:
			t.add("slowed", with, here, NoFault)
			t.grid(grid)
		case short && !part.Kind.IsLAN():
			t.grid(grid)
		}
	}
}

// offline finds what stands between a part and the nearest one that is online.
func (t *tracer) offline(part sim.Part) {
	way, island := wayOut(t.world, part.ID)
	if way == nil {
		key := "island"
		if len(island) == 1 {
			key = "no-cable"
		}
		if t.world.Count(sim.Wan) == 0 {
			key = "no-wan"
		}
		t.add(key, nil, plan.Part(part.ID), Unwired)
		return
	}
	// From the online end, the first break is the one that cut everything behind it off.
	for _, step := range slices.Backward(way) {
		if t.broken(step) {
			t.trace(step)
			return
		}
	}
}

// broken reports whether a part or a cable cannot carry traffic, through no fault of another.
func (t *tracer) broken(step plan.Target) bool {
	if ends, ok := step.Cable(); ok {
		cable, _ := t.world.CableStatus(ends)
		return cable.Down || cable.WorkLeft > 0
	}
	id, _ := step.Part()
	return t.world.PartStatus(id).Condition < sim.Offline
}

// wayOut is the shortest way, over cables in any state, from a part to one in
// service. If there is none, island is all that the part is cabled to.
func wayOut(world *sim.World, from sim.ID) (way []plan.Target, island []sim.ID) {
	cameFrom := map[sim.ID]sim.ID{from: sim.NoID}
	island = []sim.ID{from}
	for i := 0; i < len(island); i++ {
		id := island[i]
		if world.PartStatus(id).Condition == sim.Fine {
			for ; id != from; id = cameFrom[id] {
				way = append(way, plan.Part(id), plan.Cable(sim.EndsOf(id, cameFrom[id])))
			}
			slices.Reverse(way)
			return way, nil
		}
		for _, cable := range world.CablesOf(id) {
			next := farEnd(cable.Ends, id)
			if _, seen := cameFrom[next]; !seen {
				cameFrom[next], island = id, append(island, next)
			}
		}
	}
	return nil, island
}

func farEnd(ends sim.Ends, near sim.ID) sim.ID {
	if ends[0] == near {
		return ends[1]
	}
	return ends[0]
}

func (t *tracer) cable(ends sim.Ends) {
	cable, _ := t.world.CableStatus(ends)
	here := plan.Cable(ends)
	with := i18n.With{"Cable": CableName(t.words, t.world, ends), "Time": i18n.Seconds(cable.WorkLeft)}
	switch {
	case cable.Down:
		t.dropped(ends, with)
	case cable.WorkLeft > 0:
		t.add("cable-work", with, here, NoFault)
	case !cable.Working:
		t.add("cable-idle", with, here, NoFault)
		end := ends[0]
		if t.world.PartStatus(ends[1]).Condition < t.world.PartStatus(end).Condition {
			end = ends[1]
		}
		t.trace(plan.Part(end))
	case cable.Stress > sim.Whole:
		t.overload(ends, cable.FullestBus, cable.Stress, t.world.Tick())
	}
}

func (t *tracer) dropped(ends sim.Ends, with i18n.With) {
	for _, event := range slices.Backward(t.past) {
		if event.What != sim.CableDown || event.Ends != ends {
			continue
		}
		with["Time"] = i18n.Clock(t.world.Terms().TimeOfDay(event.Tick))
		if event.Cut {
			t.add("cut", with, plan.Cable(ends), Strained)
			return
		}
		t.add("dropped", with, plan.Cable(ends), Strained)
		t.overload(ends, event.Part, event.Share, event.Tick)
		return
	}
	t.add("down", with, plan.Cable(ends), Strained)
}

// overload says what was too full on a tick, and what made it so.
func (t *tracer) overload(ends sim.Ends, bus sim.ID, stress, tick int64) {
	here, with := plan.Cable(ends), i18n.With{"Share": i18n.Percent(stress), "Part": NameOf(t.words, t.world, bus)}
	if plan.Part(bus).In(t.world) {
		t.add("full-bus", with, plan.Part(bus), Strained)
	} else {
		t.add("full-cable", with, here, Strained)
	}
	if detour, ok := t.detour(ends, tick); ok {
		t.add("rerouted", nil, here, NoFault)
		t.trace(detour)
		return
	}
	terms := t.world.Terms()
	switch {
	case terms.InForce(sim.Storm, tick):
		t.add("storm", nil, here, NoFault)
	case terms.InForce(sim.RushHour, tick):
		t.add("rush-hour", nil, here, NoFault)
	default:
		t.add("demand", i18n.With{"Time": i18n.Clock(terms.TimeOfDay(tick))}, here, NoFault)
	}
}

// detour finds the break, older than a tick, that sends over a cable traffic
// which on a sound site would go another way.
func (t *tracer) detour(ends sim.Ends, tick int64) (plan.Target, bool) {
	if !Small(t.world) {
		return plan.Target{}, false
	}
	// With the cable up, and whatever fell with it or after it, the tree is as it was when it fell.
	var repairs sim.Batch
	for _, cable := range t.world.Cables() {
		if cable.Down && (cable.Ends == ends || t.fellSince(cable.Ends, tick)) {
			repairs = append(repairs, plan.Mend(t.world, cable, cable.Kind)...)
		}
	}
	var usual []plan.Target
	var culprit plan.Target
	// An editor may repair any cable that is down.
	_, _ = t.world.Preview(repairs, sim.Editor, func() {
		cable, _ := t.world.CableStatus(ends)
		below := Below(t.world, cable.Child)
		t.world.Suppose(sim.Sound, func() {
			for _, id := range below {
				if way := wayUp(t.world, id); !slices.Contains(way, plan.Cable(ends)) {
					usual = append(usual, way...)
				}
			}
		})
		if i := slices.IndexFunc(usual, t.broken); i >= 0 {
			culprit = usual[i]
		}
	})
	return culprit, !culprit.IsNothing()
}

func (t *tracer) fellSince(ends sim.Ends, tick int64) bool {
	return slices.ContainsFunc(t.past, func(e sim.Event) bool { return e.What == sim.CableDown && e.Ends == ends && e.Tick >= tick })
}

// wayUp is the cables and parts between a part and its root.
func wayUp(world *sim.World, id sim.ID) (way []plan.Target) {
	for parent := world.PartStatus(id).Parent; parent != sim.NoID; id, parent = parent, world.PartStatus(parent).Parent {
		way = append(way, plan.Cable(sim.EndsOf(id, parent)), plan.Part(parent))
	}
	return way
}

// grid says why a grid is short.
func (t *tracer) grid(grid sim.Grid) {
	here, terms, tick := plan.Part(grid.ID), t.world.Terms(), t.world.Tick()
	with := i18n.With{
		"Grid": GridName(t.words, grid.ID), "Share": i18n.Percent(grid.Satisfaction),
		"Demand": i18n.Power(grid.Demand), "Offer": i18n.Power(grid.Offer),
	}
	t.add("grid", with, here, ShortGrid)
	for _, event := range terms.Events {
		if own, ok := t.world.GridOf(event.Part); event.What == sim.SourceFails && event.ActiveOn(tick) && ok && own.ID == grid.ID {
			t.trace(plan.Part(event.Part))
			return
		}
	}
	if breaker, ok := cutOffBy(t.world, grid); ok {
		t.add("breaker", i18n.With{"Part": PartName(t.words, t.world, breaker)}, plan.Part(breaker.ID), NoFault)
		return
	}
	flat := grid.Batteries > 0 && grid.Charge < sim.Megajoule/10
	if flat {
		t.add("flat", nil, here, NoFault)
	}
	switch {
	case terms.Sun(tick) < sim.Whole && grid.Offer < grid.Capacity:
		t.add("night", nil, here, NoFault)
	case grid.Capacity == 0:
		t.add("no-source", nil, here, NoFault)
	default:
		t.add("overdrawn", with, here, NoFault)
	}
}

// cutOffBy finds an open breaker between a grid and another that has supply to spare.
func cutOffBy(world *sim.World, grid sim.Grid) (sim.Part, bool) {
	if world.Count(sim.Breaker) == 0 {
		return sim.Part{}, false
	}
	anchor, _ := world.Part(grid.ID)
	for _, part := range partsNear(world, anchor.At) {
		if !part.Open {
			continue
		}
		var touches, spare bool
		for _, side := range world.Links(sim.Breaker, part.At) {
			other, _ := world.GridOf(side.ID)
			touches, spare = touches || other.ID == grid.ID, spare || other.ID != grid.ID && other.Offer > other.Demand
		}
		if touches && spare {
			return part, true
		}
	}
	return sim.Part{}, false
}

// partsNear is every part of a Small site, or those of a large one around a tile, nearest first.
func partsNear(world *sim.World, at sim.Tile) []sim.Part {
	parts := world.PartsIn(nil, Around(world, at))
	slices.SortStableFunc(parts, func(a, b sim.Part) int { return int(at.Distance(a.At) - at.Distance(b.At)) })
	return parts
}
