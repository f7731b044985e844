package proof

import (
	"cmp"
	"math"
	"slices"

	"busbar/sim"
)

// groupRadius is how close devices stand for the bot to give them one junction.
const groupRadius = 7

// cabledTo lists the parts that cables join to some others, whether or not they work.
func cabledTo(world *sim.World, from ...sim.Part) []sim.Part {
	found, seen := slices.Clone(from), map[sim.ID]bool{}
	for _, part := range from {
		seen[part.ID] = true
	}
	for i := 0; i < len(found); i++ {
		for _, cable := range world.CablesOf(found[i].ID) {
			if far := cable.Ends[0] + cable.Ends[1] - found[i].ID; !seen[far] {
				part, _ := world.Part(far)
				found, seen[far] = append(found, part), true
			}
		}
	}
	return found
}

// network is all that is cabled to an outside line, or where there is none, to the first host.
func (b *bot) network() []sim.Part {
	b.world.Spend(b.world.PartCount())
	roots := slices.DeleteFunc(b.world.Parts(), func(p sim.Part) bool { return !p.Kind.Provides() })
	if b.world.CountThat(sim.Kind.IsGateway) == 0 {
		return cabledTo(b.world, roots[:min(len(roots), 1)]...)
	}
	return cabledTo(b.world, slices.DeleteFunc(roots, func(p sim.Part) bool { return !p.Kind.IsGateway() })...)
}

// needsCable reports whether a kind is one that the bot sets out to wire in.
func needsCable(kind sim.Kind) bool { return kind.IsDevice() && kind.TakesCables() || hangs(kind) }

func (b *bot) withFreePort(parts []sim.Part) []sim.Part {
	return slices.DeleteFunc(slices.Clone(parts), func(p sim.Part) bool {
		return int64(len(b.world.CablesOf(p.ID))) >= p.PortCount()
	})
}

func gapTo(parts []sim.Part, at sim.Tile) int32 {
	gap := int32(math.MaxInt32)
	for _, part := range parts {
		gap = min(gap, squaredDistance(part.At, at))
	}
	return gap
}

// wireAll grows the network outwards, a device at a time.
func (b *bot) wireAll() {
	waiting := slices.DeleteFunc(b.world.Parts(), func(p sim.Part) bool { return !needsCable(p.Kind) })
	for len(waiting) > 0 {
		ports := b.withFreePort(b.network())
		b.look(2 * len(waiting) * len(ports))
		next := slices.MinFunc(waiting, func(p, q sim.Part) int { return cmp.Compare(gapTo(ports, p.At), gapTo(ports, q.At)) })
		waiting = slices.DeleteFunc(waiting, func(p sim.Part) bool { return p.ID == next.ID })
		b.wire(next)
	}
}

// wire joins a device, host or access point, or the island that it is on, to the nearest free port.
func (b *bot) wire(device sim.Part) bool {
	if !b.world.Terms().LAN || !needsCable(device.Kind) {
		return false
	}
	network := b.network()
	if len(network) == 0 || slices.ContainsFunc(network, func(p sim.Part) bool { return p.ID == device.ID }) {
		return false
	}
	plugs, ports := b.withFreePort(cabledTo(b.world, device)), b.withFreePort(network)
	if len(plugs) == 0 {
		return false
	}
	b.look(2 * len(plugs) * len(ports))
	plug := slices.MinFunc(plugs, func(p, q sim.Part) int { return cmp.Compare(gapTo(ports, p.At), gapTo(ports, q.At)) })
	if b.style == junctionPerGroup && plug.ID == device.ID && b.wireGroup(device, ports) {
		return true
	}
	if way := b.route(plug.At, ports); way != nil && b.lay(nil, way) {
		return true
	}
	return b.splice(plug, network)
}

// wireGroup gives a junction to a device and its unwired neighbours, unless enough ports are at hand.
func (b *bot) wireGroup(device sim.Part, ports []sim.Part) bool {
	terms := b.world.Terms()
	beside := func(p sim.Part) bool { return within(p.At, device.At, groupRadius) && spans(terms, p.At, device.At) }
	var sum sim.Tile
	var members, atHand int32
	for _, part := range b.world.Parts() {
		if needsCable(part.Kind) && beside(part) && len(b.world.CablesOf(part.ID)) == 0 {
			sum, members = sum.Add(part.At), members+1
		}
	}
	for _, port := range ports {
		if beside(port) {
			atHand += int32(port.PortCount()) - int32(len(b.world.CablesOf(port.ID)))
		}
	}
	if members < 2 || atHand > 1 {
		return false
	}
	kinds := offered(terms, junctionKinds)
	if int64(members) >= sim.Hub.Spec().Ports {
		slices.Reverse(kinds)
	}
	spots := freeAround(b.world, sim.Tile{X: sum.X / members, Y: sum.Y / members}, 2)
	spot := slices.IndexFunc(spots, func(at sim.Tile) bool { return spans(terms, at, device.At) })
	if spot < 0 {
		return false
	}
	way := b.route(spots[spot], ports)
	return way != nil && slices.ContainsFunc(kinds, func(kind sim.Kind) bool {
		return b.lay(sim.Batch{sim.Place{Kind: kind, At: way[0]}, b.cable(device.At, way[0])}, way)
	})
}

// splice makes ports where there are none, by putting a junction on the cable of a nearby device.
func (b *bot) splice(plug sim.Part, network []sim.Part) bool {
	const mostTries = 6
	terms := b.world.Terms()
	leaves := slices.DeleteFunc(slices.Clone(network), func(p sim.Part) bool {
		return p.Kind.IsGateway() || len(b.world.CablesOf(p.ID)) != 1 || b.world.CablesOf(p.ID)[0].Locked
	})
	slices.SortStableFunc(leaves, func(p, q sim.Part) int {
		return cmp.Compare(squaredDistance(p.At, plug.At), squaredDistance(q.At, plug.At))
	})
	for _, leaf := range leaves[:min(len(leaves), mostTries)] {
		old := b.world.CablesOf(leaf.ID)[0]
		parent, _ := b.world.Part(old.Ends[0] + old.Ends[1] - leaf.ID)
		spots := slices.DeleteFunc(freeAround(b.world, leaf.At, 2), func(at sim.Tile) bool {
			return !spans(terms, at, leaf.At) || !spans(terms, at, parent.At)
		})
		if len(spots) == 0 {
			continue
		}
		length := func(at sim.Tile) int32 { return at.Distance(leaf.At) + at.Distance(parent.At) + at.Distance(plug.At) }
		spot := slices.MinFunc(spots, func(p, q sim.Tile) int { return cmp.Compare(length(p), length(q)) })
		way := b.route(plug.At, []sim.Part{{At: spot}})
		if way != nil && slices.ContainsFunc(offered(terms, junctionKinds), func(kind sim.Kind) bool {
			return b.lay(sim.Batch{
				sim.Disconnect{From: leaf.At, To: parent.At}, sim.Place{Kind: kind, At: spot},
				b.cable(spot, parent.At), b.cable(spot, leaf.At),
			}, way)
		}) {
			return true
		}
	}
	return false
}

func (b *bot) cable(from, to sim.Tile) sim.Move {
	return sim.Connect{From: from, To: to, Kind: b.world.Terms().PlainCable()}
}

// lay makes some moves, and then runs cable along a way with a junction at each bend.
func (b *bot) lay(first sim.Batch, way []sim.Tile) bool {
	return slices.ContainsFunc(junctionKinds, func(kind sim.Kind) bool {
		batch := slices.Clone(first)
		for i := 1; i < len(way); i++ {
			if i < len(way)-1 {
				batch = append(batch, sim.Place{Kind: kind, At: way[i]})
			}
			batch = append(batch, b.cable(way[i-1], way[i]))
		}
		return submit(b.game, batch)
	})
}
