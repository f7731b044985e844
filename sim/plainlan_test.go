package sim_test

import (
	"maps"
	"slices"

	"busbar/sim"
)

// plainLAN is the LAN's rules written the obvious way, with their own copy of
// every figure. It keeps maps, and on each tick builds the tree again and walks
// from every device to its root. Only demand over the day and who has power come from outside.
type plainLAN struct {
	terms  *sim.Terms
	parts  map[sim.ID]sim.Part
	cables map[sim.Ends]*plainCable
	wakes  map[sim.ID]int64 // the tick on which each part that has power is awake
	tick   int64

	parent map[sim.ID]sim.ID // of every online part
	domain map[sim.ID]int32
	bus    map[sim.ID]int64
}

type plainCable struct {
	kind               sim.CableKind
	down               bool
	loss, load, stress int64
}

var (
	plainCapacity = map[sim.CableKind]int64{sim.Thin: 200_000, sim.Thick: 700_000}
)

func newPlainLAN(level *sim.Level) *plainLAN {
	p := &plainLAN{
		terms: &level.Terms, parts: map[sim.ID]sim.Part{}, cables: map[sim.Ends]*plainCable{}, wakes: map[sim.ID]int64{},
	}
	for _, part := range level.Parts {
		if part.Kind.IsLAN() {
			p.parts[part.ID] = part
		}
	}
	for _, cable := range level.Cables {
		p.cables[sim.EndsOf(cable.Ends[0], cable.Ends[1])] = &plainCable{kind: cable.Kind, down: cable.Down}
	}
	return p
}

// step runs a tick. powered is asked only in a level with power.
func (p *plainLAN) step(powered func(sim.ID) bool) (dropped []sim.Ends) {
	if p.terms.Power {
		p.boot(powered)
	}
	p.search()
	p.carry()
	p.strain()
	for ends, cable := range p.cables {
		if cable.stress > 1000 {
			cable.loss += cable.stress
		} else {
			cable.loss = max(cable.loss-1000, 0)
		}
		if cable.loss > 360_000 {
			cable.down, cable.loss = true, 0
			dropped = append(dropped, ends)
		}
	}
	p.tick++
	return dropped
}

func (p *plainLAN) boot(powered func(sim.ID) bool) {
	for id := range p.parts {
		switch _, hadPower := p.wakes[id]; {
		case !powered(id):
			delete(p.wakes, id)
		case p.tick == 0:
			p.wakes[id] = 0
		case !hadPower:
			p.wakes[id] = p.tick + 120
		}
	}
}

func (p *plainLAN) awake(id sim.ID) bool {
	if !p.terms.Power || !p.parts[id].Kind.IsConsumer() {
		return true
	}
	wakes, hasPower := p.wakes[id]
	return hasPower && p.tick >= wakes
}

func (p *plainLAN) roots() (roots []sim.ID) {
	for id, part := range p.parts {
		if part.Kind.IsGateway() {
			roots = append(roots, id)
		}
	}
	if len(roots) == 0 && len(p.parts) > 0 {
		if lowest := slices.Min(slices.Collect(maps.Keys(p.parts))); p.awake(lowest) {
			roots = append(roots, lowest)
		}
	}
	slices.Sort(roots)
	return roots
}

func (p *plainLAN) search() {
	neighbours := make(map[sim.ID][]sim.ID, len(p.parts))
	for ends, cable := range p.cables {
		if !cable.down {
			neighbours[ends[0]] = append(neighbours[ends[0]], ends[1])
			neighbours[ends[1]] = append(neighbours[ends[1]], ends[0])
		}
	}
	p.parent, p.domain = make(map[sim.ID]sim.ID, len(p.parts)), make(map[sim.ID]int32, len(p.parts))
	queue := p.roots()
	var domains int32
	for _, root := range queue {
		p.parent[root], p.domain[root] = sim.NoID, domains
		domains++
	}
	for ; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		slices.Sort(neighbours[here])
		for _, next := range neighbours[here] {
			if p.online(next) || !p.awake(next) {
				continue
			}
			p.parent[next], p.domain[next] = here, p.domain[here]
			if p.parts[next].Split {
				p.domain[next] = domains
				domains++
			}
			queue = append(queue, next)
		}
	}
}

func (p *plainLAN) online(id sim.ID) bool {
	_, reached := p.parent[id]
	return reached
}

func (p *plainLAN) working(ends sim.Ends, cable *plainCable) bool {
	return !cable.down && p.online(ends[0]) && p.online(ends[1])
}

func (p *plainLAN) demand(device sim.Part) int64 {
	if device.Demand.Set {
		return int64(device.Demand.Value) * p.terms.DemandScale.Or(1000) / 1000
	}
	return p.terms.DemandAt(device, p.tick)
}

func (p *plainLAN) carry() {
	below, broadcast := make(map[sim.ID]int64, len(p.parts)), map[int32]int64{}
	for id, part := range p.parts {
		if !part.Kind.IsDevice() || !p.online(id) {
			continue
		}
		broadcast[p.domain[id]] += 1100 * p.terms.BroadcastScale.Or(1000) / 1000
		demand := p.demand(part)
		for at := id; at != sim.NoID; at = p.parent[at] {
			below[at] += demand
		}
	}

	p.bus = map[sim.ID]int64{}
	for ends, cable := range p.cables {
		if cable.load, cable.stress = 0, 0; !p.working(ends, cable) {
			continue
		}
		cable.load = broadcast[min(p.domain[ends[0]], p.domain[ends[1]])]
		for side, end := range ends {
			if p.parent[end] == ends[1-side] {
				cable.load += below[end]
			}
		}
		for _, end := range ends {
			if p.parts[end].Kind.Spec().Role == sim.Repeater {
				p.bus[end] += cable.load
			}
		}
	}
	for id, part := range p.parts {
		if (part.Kind.Spec().Role == sim.Bridge || part.Kind.IsGateway()) && p.online(id) {
			p.bus[id] = below[id] + broadcast[p.domain[id]]
		}
	}
}

func (p *plainLAN) strain() {
	for ends, cable := range p.cables {
		if !p.working(ends, cable) {
			continue
		}
		cable.stress = cable.load * 1000 / plainCapacity[cable.kind]
		for _, end := range ends {
			if bus := p.parts[end].Kind.Spec().Bus; bus > 0 {
				cable.stress = max(cable.stress, p.bus[end]*1000/bus)
			}
		}
	}
}
