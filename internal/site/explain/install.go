package explain

import (
	"slices"

	"busbar/sim"
)

// install builds a part that hangs by one cable, such as a host, after some first moves. It is plugged
// into a part near a tile that passes a test, and site says where it should stand to be plugged in there.
func (p *proposer) install(key string, kind sim.Kind, near sim.Tile, joins func(sim.Part) bool, first sim.Batch, site func(port sim.Tile) (sim.Tile, bool)) {
	const mostPorts = 3
	if !p.offers(kind) {
		return
	}
	ports := slices.Concat(
		p.nearest(near, func(part sim.Part) bool { return joins(part) && p.spare(part) }),
		p.nearest(near, func(part sim.Part) bool { return joins(part) && !p.spare(part) }),
	)
	for _, port := range ports[:min(len(ports), mostPorts)] {
		if !p.wants(key) {
			return
		}
		spot, ok := site(port.At)
		if !ok {
			continue
		}
		for _, way := range p.waysIn(port, spot) {
			batch := slices.Concat(first, sim.Batch{sim.Place{Kind: kind, At: spot}}, way.moves)
			if kind.Spec().TakesPoE && port.Kind.FeedsPoE() {
				p.propose(key, p.powering(way.junctions, batch))
			}
			p.propose(key, p.powering(append(way.junctions, spot), batch))
		}
	}
}

// wayIn is the moves that cable a tile in, and the new junctions among them.
type wayIn struct {
	moves     sim.Batch
	junctions []sim.Tile
}

// waysIn lists ways to cable a tile to a part, which make room on it if it is full.
func (p *proposer) waysIn(port sim.Part, plug sim.Tile) (ways []wayIn) {
	kinds := slices.DeleteFunc(slices.Clone(junctionKinds), func(kind sim.Kind) bool { return !p.offers(kind) })
	if p.spare(port) && p.spans(plug, port.At) {
		return []wayIn{{moves: sim.Batch{p.join(plug, port.At)}}}
	}
	if p.spare(port) {
		if relays, ok := p.route(plug, port.At); ok && len(kinds) > 0 {
			ways = append(ways, wayIn{cabling(plug, relays, port.At, kinds[0], p.world.Terms().PlainCable()), relays})
		}
		return ways
	}
	for splice := range p.splices(port, plug) {
		for _, kind := range kinds {
			ways = append(ways, splice(kind))
		}
	}
	return ways
}

// addHost builds the provider of a service beside one of some parts.
func (p *proposer) addHost(key string, service sim.Service, near sim.Tile, among []sim.ID) {
	const beside, mostSpots = 2, 24
	listed := make(map[sim.ID]bool, len(among))
	for _, id := range among {
		listed[id] = true
	}
	joins := func(part sim.Part) bool {
		return listed[part.ID] && (part.PortCount() > 1 || part.Kind.Provides() || p.spare(part))
	}
	p.install(key, service.Provider(), near, joins, nil, func(port sim.Tile) (sim.Tile, bool) {
		spots := slices.DeleteFunc(p.freeAround(port, beside, port, mostSpots), func(at sim.Tile) bool { return !p.spans(at, port) })
		if len(spots) == 0 {
			return sim.Tile{}, false
		}
		// A part that is full needs the nearest tile for a new junction.
		if full, _ := p.world.PartAt(port); !p.spare(full) {
			slices.Reverse(spots)
		}
		return spots[max(slices.IndexFunc(spots, p.lit), 0)], true
	})
}

// host gives a part's island a host for the service in hand.
func (p *proposer) host(stranded sim.Part) {
	if provider := p.service.Provider(); provider.IsHost() {
		_, island := wayOut(p.world, stranded.ID, p.service)
		p.addHost("fix.add-"+provider.String(), p.service, stranded.At, island)
	}
}

// hostNearer keeps traffic for a host off a cable, with another on the side that it comes from.
func (p *proposer) hostNearer(cable sim.Cable) {
	for _, flow := range p.world.AppendFlows(nil, cable.Ends) {
		if from, _ := p.world.Part(flow.From); flow.Service.Provider().IsHost() {
			p.addHost("fix.add-"+flow.Service.String(), flow.Service, from.At, []sim.ID{from.ID})
		}
	}
}

// standIn builds a part beside one that has failed, and moves its cables over. Those that are locked stay, so a host gets a port of its own.
func (p *proposer) standIn(failed sim.Part) {
	const beside, mostSpots = 2, 3
	cables := p.world.CablesOf(failed.ID)
	kinds := sim.KindsThat(func(kind sim.Kind) bool {
		return p.offers(kind) && (kind == failed.Kind || !p.offers(failed.Kind) && kind.Replaces(failed.Kind))
	})
	for _, spot := range p.freeAround(failed.At, beside, failed.At, mostSpots) {
		for _, kind := range kinds {
			batch := p.takingOver(failed, cables, kind, spot)
			if _, fed := p.world.FedBy(failed.ID); kind.IsConsumer() && !fed && p.wants("fix.stand-in") {
				batch = p.powering([]sim.Tile{spot}, batch)
			}
			p.propose("fix.stand-in", batch)
		}
	}
	if failed.Kind.IsHost() && len(cables) > 0 && p.wants("fix.stand-in") {
		service := failed.Kind.Spec().Serves
		p.addHost("fix.add-"+service.String(), service, failed.At, []sim.ID{farEnd(cables[0].Ends, failed.ID)})
	}
}

func (p *proposer) takingOver(old sim.Part, cables []sim.Cable, kind sim.Kind, spot sim.Tile) sim.Batch {
	batch := sim.Batch{sim.Place{Kind: kind, At: spot}}
	if old.Split && kind.Splits() {
		batch = append(batch, sim.Toggle{At: spot})
	}
	for _, cable := range cables {
		far, _ := p.world.Part(farEnd(cable.Ends, old.ID))
		if !cable.Locked || p.rights == sim.Editor {
			batch = append(batch, sim.Disconnect{From: old.At, To: far.At})
		} else if !p.spare(far) {
			continue
		}
		if !p.world.Terms().OffersCable(cable.Kind) {
			cable.Kind = p.world.Terms().PlainLike(cable.Kind)
		}
		batch = append(batch, sim.Connect{From: far.At, To: spot, Kind: cable.Kind})
	}
	return batch
}
