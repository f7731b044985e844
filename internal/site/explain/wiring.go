package explain

import (
	"iter"
	"slices"

	"busbar/sim"
)

// junctionKinds are those that a fix builds: the cheapest, and the one that can do all that any can.
var junctionKinds = []sim.Kind{sim.Hub, sim.Switch}

// wireIn joins a part, or the island that it is on, to the rest.
func (p *proposer) wireIn(stranded sim.Part) {
	plug, unplug, ok := p.plugOf(stranded)
	if !ok {
		return
	}
	if p.world.CountThat(sim.Kind.IsGateway) == 0 && p.service == sim.Outside {
		for _, spot := range p.freeAround(plug.At, 2, plug.At, mostTries) {
			p.propose("tool.wan", unplug, sim.Batch{sim.Place{Kind: sim.Wan, At: spot}, p.join(plug.At, spot)})
		}
		return
	}
	for _, port := range p.freePorts(plug.At, nil) {
		if p.spans(plug.At, port.At) {
			p.propose("fix.connect", unplug, sim.Batch{p.join(plug.At, port.At)})
		} else if p.wants("fix.connect") {
			p.relay(plug.At, port.At, unplug)
		}
	}
	for _, full := range p.nearest(plug.At, func(part sim.Part) bool { return p.serves(part) && !p.spare(part) }) {
		if larger, ok := full.Kind.Upgrade(); ok {
			p.propose("fix.more-ports", unplug, sim.Batch{sim.Replace{Kind: larger, At: full.At}, p.join(plug.At, full.At)})
		}
		p.fanOut(full, plug.At, unplug)
	}
}

// plugOf is the nearest part of an island that has a free port. If there is none, unplug frees one of the part's own.
func (p *proposer) plugOf(stranded sim.Part) (plug sim.Part, unplug sim.Batch, ok bool) {
	_, island := wayOut(p.world, stranded.ID, p.service)
	for _, id := range island {
		if plug, _ = p.world.Part(id); p.spare(plug) && p.world.PartStatus(id).Condition >= sim.Building {
			return plug, nil, true
		}
	}
	for _, cable := range p.world.CablesOf(stranded.ID) {
		if from, to := p.world.Span(cable.Ends); !cable.Locked {
			return stranded, sim.Batch{sim.Disconnect{From: from, To: to}}, true
		}
	}
	return plug, nil, false
}

// relay goes by new junctions where one cable cannot go.
func (p *proposer) relay(plug, port sim.Tile, unplug sim.Batch) {
	if !p.wants("fix.relay-hub") {
		return
	}
	relays, ok := p.route(plug, port)
	for _, kind := range junctionKinds {
		if ok && p.offers(kind) {
			p.propose("fix.relay-"+kind.String(), unplug, p.lay(plug, relays, port, kind, p.world.Terms().PlainCable()))
		}
	}
}

// fanOut makes room on a full junction.
func (p *proposer) fanOut(full sim.Part, plug sim.Tile, unplug sim.Batch) {
	settled := func() bool { return !p.wants("fix.add-hub") || !p.wants("fix.add-switch") }
	if settled() {
		return
	}
	for splice := range p.splices(full, plug) {
		for _, kind := range junctionKinds {
			if way := splice(kind); p.offers(kind) {
				p.propose("fix.add-"+kind.String(), p.powering(way.junctions, slices.Concat(unplug, way.moves)))
			}
		}
		if settled() {
			return
		}
	}
}

// splices yields a few ways to cable a tile to a part that is full, by a new junction of any kind on the cable of one of its children.
func (p *proposer) splices(full sim.Part, plug sim.Tile) iter.Seq[func(sim.Kind) wayIn] {
	children := p.nearest(plug, func(part sim.Part) bool {
		cable, joined := p.world.CableStatus(sim.EndsOf(part.ID, full.ID))
		return joined && !cable.Locked && (cable.Child == part.ID || !cable.Working || full.Kind.IsHost())
	})
	return func(yield func(func(sim.Kind) wayIn) bool) {
		for _, child := range children[:min(len(children), 2)] {
			spot, ok := p.junctionSite(full.At, child.At, plug)
			if !ok {
				spot, ok = p.junctionSite(full.At, child.At)
			}
			relays, routed := p.route(plug, spot)
			cable, _ := p.world.Cable(sim.EndsOf(child.ID, full.ID))
			splice := func(kind sim.Kind) wayIn {
				return wayIn{append(sim.Batch{
					sim.Disconnect{From: child.At, To: full.At}, sim.Place{Kind: kind, At: spot},
					sim.Connect{From: full.At, To: spot, Kind: cable.Kind}, sim.Connect{From: spot, To: child.At, Kind: cable.Kind},
				}, cabling(plug, relays, spot, kind, p.world.Terms().PlainCable())...), append([]sim.Tile{spot}, relays...)}
			}
			if ok && routed && !yield(splice) {
				return
			}
		}
	}
}

// freePorts returns the nearest junctions in service that can take a cable, those that one cable can reach first.
func (p *proposer) freePorts(at sim.Tile, except []sim.ID) []sim.Part {
	free := func(part sim.Part) bool { return p.serves(part) && p.spare(part) && !slices.Contains(except, part.ID) }
	return slices.Concat(
		p.nearest(at, func(part sim.Part) bool { return free(part) && p.spans(at, part.At) }),
		p.nearest(at, func(part sim.Part) bool { return !p.spans(at, part.At) && free(part) }),
	)
}

// serves reports whether a cable to a part would lead to the service in hand.
func (p *proposer) serves(part sim.Part) bool {
	return part.Kind == p.service.Provider() ||
		part.PortCount() > 1 && p.world.PartStatus(part.ID).Condition == sim.Fine && p.world.Reaches(part.ID, p.service)
}

func (p *proposer) spare(part sim.Part) bool {
	return p.world.PartStatus(part.ID).PortsUsed < part.PortCount()
}

func (p *proposer) join(a, b sim.Tile) sim.Move {
	return sim.Connect{From: a, To: b, Kind: p.world.Terms().PlainCable()}
}

// lay builds a route, and brings power to its junctions.
func (p *proposer) lay(from sim.Tile, relays []sim.Tile, to sim.Tile, junction sim.Kind, cable sim.CableKind) sim.Batch {
	return p.powering(relays, cabling(from, relays, to, junction, cable))
}

func cabling(from sim.Tile, relays []sim.Tile, to sim.Tile, junction sim.Kind, cable sim.CableKind) (batch sim.Batch) {
	for _, relay := range relays {
		batch = append(batch, sim.Place{Kind: junction, At: relay}, sim.Connect{From: from, To: relay, Kind: cable})
		from = relay
	}
	return append(batch, sim.Connect{From: from, To: to, Kind: cable})
}
