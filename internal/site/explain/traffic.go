package explain

import (
	"slices"
	"strings"

	"busbar/internal/i18n"
	"busbar/sim"
)

// Mixed reports whether a site has any traffic but that for the outside line, so that its kinds need telling apart.
func Mixed(world *sim.World) bool { return world.Services()&^sim.ServicesOf(sim.Outside) != 0 }

// Routed reports whether a site has routes that its cables alone do not show.
func Routed(world *sim.World) bool {
	return Mixed(world) || world.Terms().LAN && world.CountThat(sim.Kind.IsAccessPoint) > 0
}

// ServiceName is a word for a kind of traffic.
func ServiceName(words *i18n.Words, service sim.Service) string {
	return words.Say(serviceKeys[service])
}

var serviceKeys = [sim.ServiceCount]string{
	sim.Outside: "traffic.outside", sim.Files: "traffic.files", sim.Video: "traffic.video", sim.Control: "traffic.control",
}

// Traffic is one kind's part of a cable's load, and which way it goes.
type Traffic struct {
	sim.Flow
	Share
}

// TrafficOf splits a cable's load by service. The rest of it is broadcast.
func TrafficOf(words *i18n.Words, world *sim.World, cable sim.CableStatus) (kinds []Traffic, broadcast Share) {
	flows := world.AppendFlows(nil, cable.Ends)
	shares := make([]Share, 0, len(flows)+1)
	for _, flow := range flows {
		shares = append(shares, Share{Label: ServiceName(words, flow.Service), Load: flow.Load})
	}
	shares = append(shares, Share{Label: words.Say("traffic.broadcast"), Load: cable.Broadcast})
	apportion(shares, cable.Load)
	for i, flow := range flows {
		kinds = append(kinds, Traffic{flow, shares[i]})
	}
	return kinds, shares[len(flows)]
}

// Hops names the parts that a route goes on to. Of a long one it leaves out the middle.
func Hops(words *i18n.Words, world *sim.World, route sim.Route) string {
	const most, gap = 9, sim.NoID
	if route = route[1:]; len(route) > most {
		route = slices.Concat(route[:most/2], sim.Route{gap}, route[len(route)-most/2:])
	}
	names := make([]string, len(route))
	for i, id := range route {
		if names[i] = "…"; id != gap {
			names[i] = NameOf(words, world, id)
		}
	}
	return strings.Join(names, " → ")
}
