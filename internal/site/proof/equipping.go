package proof

import (
	"slices"

	"busbar/sim"
)

// equipAll builds the hosts and access points that devices need, and reports whether there were any.
func (b *bot) equipAll() (built bool) {
	for _, part := range b.world.Parts() {
		for b.equip(part) {
			built = true
		}
	}
	return built
}

// equip builds one thing that a device lacks: a host that the site has none of, or an access point.
func (b *bot) equip(device sim.Part) bool {
	terms := b.world.Terms()
	if !terms.LAN {
		return false
	}
	for service := range device.Needs().All() {
		if host := service.Provider(); host.IsHost() && b.world.Count(host) == 0 && b.installs(host, device.At) {
			return true
		}
	}
	if !device.Kind.Roams() {
		return false
	}
	b.look(16 * b.world.PartCount())
	reached := slices.ContainsFunc(b.world.Parts(), func(point sim.Part) bool { return terms.InRange(point.Kind, point.At, device.At) })
	return !reached && slices.ContainsFunc(pointKinds, func(kind sim.Kind) bool { return b.installs(kind, device.At) })
}

func (b *bot) installs(kind sim.Kind, beside sim.Tile) bool {
	_, ok := b.install(kind, beside)
	return ok
}

// install puts a part in sight of a tile and as near as it can, and wires and powers it.
func (b *bot) install(kind sim.Kind, beside sim.Tile) (sim.Part, bool) {
	const furthest = 3
	spots := freeAround(b.world, beside, furthest)
	spot := slices.IndexFunc(spots, func(at sim.Tile) bool { return !b.world.Terms().Walled(beside, at) })
	if spot < 0 || !submit(b.game, sim.Batch{sim.Place{Kind: kind, At: spots[spot]}}) {
		return sim.Part{}, false
	}
	part, _ := b.world.PartAt(spots[spot])
	b.wire(part)
	b.light(part)
	return part, true
}
