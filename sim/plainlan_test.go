package sim_test

import (
	"cmp"
	"maps"
	"slices"

	"busbar/sim"
)

// plainLAN is the LAN's rules written the obvious way, with their own copy of
// every figure. It keeps maps, and on each tick builds the trees again and walks
// from every device to each of its roots. Only demand over the day and who has power come from outside.
type plainLAN struct {
	terms  *sim.Terms
	parts  map[sim.ID]sim.Part
	cables map[sim.Ends]*plainCable
	wakes  map[sim.ID]int64 // the tick on which each part that has power is awake
	tick   int64

	points     map[sim.ID]sim.ID // of each laptop that has one
	neighbours map[sim.ID][]sim.ID
	parent     plainTree // of every online part
	domain     map[sim.ID]int32
	trees      map[sim.Kind]plainTree // by the kind of their roots
	standIn    bool
	storms     map[int32]bool
	bus        map[sim.ID]int64
	through    map[sim.Kind]map[sim.ID]int64 // the shares that pass each part, by provider
}

// plainTree gives the parent of each part that a search has reached.
type plainTree map[sim.ID]sim.ID

type plainCable struct {
	kind                         sim.CableKind
	down                         bool
	capacity, loss, load, stress int64
}

var (
	plainCapacity = map[sim.CableKind]int64{sim.Thin: 200_000, sim.Thick: 700_000}
	plainBus      = map[sim.Kind]int64{sim.Wan: 900_000, sim.Hub: 240_000, sim.Miniswitch: 900_000, sim.Switch: 900_000, sim.PoESwitch: 900_000, sim.AccessPoint: 150_000}
	plainGuards   = []sim.Kind{sim.Switch, sim.PoESwitch, sim.Wan}
	// plainProviders is in the order of the bits of Uses.
	plainProviders = []sim.Kind{sim.Wan, sim.Server, sim.Recorder, sim.Controller}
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
		if !cable.Kind.IsFeeder() {
			p.cables[sim.EndsOf(cable.Ends[0], cable.Ends[1])] = &plainCable{kind: cable.Kind, down: cable.Down, capacity: cable.Capacity}
		}
	}
	return p
}

// step runs a tick. powered is asked only in a level with power.
func (p *plainLAN) step(powered func(sim.ID) bool) (dropped []sim.Ends) {
	if p.terms.Power {
		p.boot(powered)
	}
	p.meet()
	p.search()
	p.findStorms()
	p.carry()
	p.strain()
	for ends, cable := range p.cables {
		if cable.stress > 1000 && p.terms.Overload != sim.OverloadSlows {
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

// all lists the parts of some kinds, in id order.
func (p *plainLAN) all(kinds ...sim.Kind) (ids []sim.ID) {
	for id, part := range p.parts {
		if slices.Contains(kinds, part.Kind) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// meet finds each part's neighbours, by cable and by air.
func (p *plainLAN) meet() {
	p.points, p.neighbours = map[sim.ID]sim.ID{}, make(map[sim.ID][]sim.ID, len(p.parts))
	join := func(a, b sim.ID) {
		p.neighbours[a], p.neighbours[b] = append(p.neighbours[a], b), append(p.neighbours[b], a)
	}
	for ends, cable := range p.cables {
		if !cable.down {
			join(ends[0], ends[1])
		}
	}
	for _, laptop := range p.all(sim.Laptop) {
		least := int32(7*7 + 1)
		for _, point := range p.all(sim.AccessPoint) {
			from, to := p.parts[laptop].At, p.parts[point].At
			if gap := to.Sub(from); gap.X*gap.X+gap.Y*gap.Y < least && p.awake(point) && !p.terms.Walled(from, to) {
				p.points[laptop], least = point, gap.X*gap.X+gap.Y*gap.Y
			}
		}
		if point, joined := p.points[laptop]; joined {
			join(laptop, point)
		}
	}
	for _, others := range p.neighbours {
		slices.Sort(others)
	}
}

// grow searches on from those of some roots that are awake and not yet reached, and returns what it reaches in order.
func (p *plainLAN) grow(tree plainTree, roots ...sim.ID) (order []sim.ID) {
	var queue []sim.ID
	reach := func(id, parent sim.ID) {
		if _, reached := tree[id]; !reached && p.awake(id) {
			tree[id], queue = parent, append(queue, id)
		}
	}
	for _, root := range roots {
		reach(root, sim.NoID)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		order = append(order, queue[0])
		for _, next := range p.neighbours[queue[0]] {
			reach(next, queue[0])
		}
	}
	return order
}

func (p *plainLAN) search() {
	p.trees = map[sim.Kind]plainTree{}
	for _, kind := range plainProviders[1:] {
		p.trees[kind] = plainTree{}
		p.grow(p.trees[kind], p.all(kind)...)
	}
	roots, hosts := p.all(sim.Wan), p.all(plainProviders[1:]...)
	if p.standIn = len(roots)+len(hosts) == 0 && len(p.parts) > 0; p.standIn {
		roots = []sim.ID{slices.Min(slices.Collect(maps.Keys(p.parts)))}
	}
	p.parent, p.domain = make(plainTree, len(p.parts)), make(map[sim.ID]int32, len(p.parts))
	order := p.grow(p.parent, roots...)
	p.trees[sim.Wan] = maps.Clone(p.parent)
	for _, host := range hosts {
		order = append(order, p.grow(p.parent, host)...)
	}
	var domains int32
	for _, id := range order {
		if p.domain[id] = p.domain[p.parent[id]]; p.parent[id] == sim.NoID || p.parts[id].Split {
			p.domain[id] = domains
			domains++
		}
	}
}

// findStorms floods each group of unguarded parts, and counts its cables.
func (p *plainLAN) findStorms() {
	p.storms = map[int32]bool{}
	unguarded := func(id sim.ID) bool { return p.online(id) && !slices.Contains(plainGuards, p.parts[id].Kind) }
	for first := range p.parts {
		if p.terms.Loops != sim.LoopsStorm || !unguarded(first) {
			continue
		}
		group, ends := []sim.ID{first}, 0
		for i := 0; i < len(group); i++ {
			for _, next := range p.neighbours[group[i]] {
				if !unguarded(next) {
					continue
				}
				if ends++; !slices.Contains(group, next) {
					group = append(group, next)
				}
			}
		}
		if ends/2 >= len(group) {
			p.storms[p.domain[first]] = true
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

func (p *plainLAN) uses(device sim.Part) (providers []sim.Kind) {
	for bit, kind := range plainProviders {
		if max(device.Uses, 1)>>bit&1 == 1 {
			providers = append(providers, kind)
		}
	}
	return providers
}

// way lists the parts from one to its root in a provider's tree.
func (p *plainLAN) way(id sim.ID, provider sim.Kind) (way sim.Route) {
	for _, reached := p.trees[provider][id]; reached && id != sim.NoID; id = p.trees[provider][id] {
		way = append(way, id)
	}
	return way
}

// send walks each share of a device's demand to its root.
func (p *plainLAN) send(device sim.Part) {
	uses := p.uses(device)
	share := p.demand(device) / int64(len(uses))
	for _, provider := range uses {
		tree, through, at := p.trees[provider], p.through[provider], device.ID
		for _, reached := tree[at]; reached && at != sim.NoID; at = tree[at] {
			through[at] += share
		}
	}
}

// flows is what crosses a cable, in each tree that has it.
func (p *plainLAN) flows(ends sim.Ends) (flows []sim.Flow) {
	for service, provider := range plainProviders {
		for side, from := range ends {
			if load := p.through[provider][from]; load > 0 && p.trees[provider][from] == ends[1-side] {
				flows = append(flows, sim.Flow{Service: sim.Service(service), From: from, To: ends[1-side], Load: load})
			}
		}
	}
	return flows
}

func (p *plainLAN) carry() {
	broadcast := map[int32]int64{}
	p.through, p.bus = map[sim.Kind]map[sim.ID]int64{}, map[sim.ID]int64{}
	for provider, tree := range p.trees {
		p.through[provider] = make(map[sim.ID]int64, len(tree))
	}
	for id, part := range p.parts {
		if part.Kind.IsDevice() && p.online(id) {
			broadcast[p.domain[id]] += 1100 * p.terms.BroadcastScale.Or(1000) / 1000
			p.send(part)
		}
	}
	for domain := range p.storms {
		broadcast[domain] = 1_000_000
	}
	for ends, cable := range p.cables {
		if cable.load, cable.stress = 0, 0; !p.working(ends, cable) {
			continue
		}
		cable.load = broadcast[min(p.domain[ends[0]], p.domain[ends[1]])]
		for _, flow := range p.flows(ends) {
			cable.load += flow.Load
		}
		for _, end := range ends {
			if p.parts[end].Kind == sim.Hub {
				p.bus[end] += cable.load
			}
		}
	}
	for id, part := range p.parts {
		if plainBus[part.Kind] > 0 && part.Kind != sim.Hub && p.online(id) {
			p.bus[id] = broadcast[p.domain[id]]
			for _, through := range p.through {
				p.bus[id] += through[id]
			}
		}
	}
}

func (p *plainLAN) strain() {
	for ends, cable := range p.cables {
		if !p.working(ends, cable) {
			continue
		}
		cable.stress = cable.load * 1000 / cmp.Or(cable.capacity, plainCapacity[cable.kind])
		for _, end := range ends {
			if bus := cmp.Or(int64(p.parts[end].Bus), plainBus[p.parts[end].Kind]); bus > 0 {
				cable.stress = max(cable.stress, p.bus[end]*1000/bus)
			}
		}
	}
}

// plainVerdict is how a device fares.
type plainVerdict struct {
	routes     [sim.ServiceCount]sim.Route
	congestion int64
	served     bool
}

func (p *plainLAN) judge(device sim.Part) plainVerdict {
	v := plainVerdict{served: !p.storms[p.domain[device.ID]]}
	for _, provider := range p.uses(device) {
		way := p.way(device.ID, provider)
		if way == nil || p.standIn {
			v.served = false
			continue
		}
		v.routes[slices.Index(plainProviders, provider)] = way
		for i, id := range way[1:] {
			if cable := p.cables[sim.EndsOf(way[i], id)]; cable != nil && cable.stress > 1000 && p.terms.Overload == sim.OverloadSlows {
				v.congestion = max(v.congestion, cable.stress)
			}
		}
	}
	v.served = v.served && v.congestion <= 2000
	return v
}
