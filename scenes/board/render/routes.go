package render

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/sim"
)

// Routes is the traffic of one part: where a device's goes, or where a provider's comes from. The zero Routes lights nothing.
type Routes struct {
	// links are cables, and laptops' links to their access points.
	links map[sim.Ends]sim.Services
	// passed is every part on a link, and ends has the service of each at which a route starts or stops, but for the one that is followed.
	passed map[sim.ID]bool
	ends   map[sim.ID]sim.Services
	// trunks is the links nearest to the part, which are all that is drawn from afar.
	trunks []trunk
}

type trunk struct {
	from, to sim.Tile
	service  sim.Service
}

const (
	mostTrunks = 600
	// aside is the opacity of what is on no route, while some are lit.
	aside = 0.4
)

// RoutesOf follows the traffic of a device, a wan or a host. It may take as long as the site is large.
func RoutesOf(world *sim.World, part sim.Part) Routes {
	r := Routes{links: map[sim.Ends]sim.Services{}, passed: map[sim.ID]bool{}, ends: map[sim.ID]sim.Services{}}
	for service, route := range world.Routes(part.ID) {
		for hop := range route.Hops() {
			r.add(world, route[hop], route[hop+1], sim.Service(service))
		}
		if len(route) > 0 {
			r.ends[route[len(route)-1]] |= sim.ServicesOf(sim.Service(service))
		}
	}
	if part.Kind.Provides() {
		r.addClients(world, part.ID, part.Kind.Spec().Serves)
	}
	if len(r.links) == 0 {
		return Routes{}
	}
	return r
}

// addClients goes upstream from a provider, so that each cable is visited once however many routes share it.
func (r *Routes) addClients(world *sim.World, provider sim.ID, service sim.Service) {
	for _, client := range world.Clients(provider) {
		world.Spend(1)
		r.ends[client] = sim.ServicesOf(service)
	}
	var flows []sim.Flow
	for queue := []sim.ID{provider}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		for _, laptop := range world.LaptopsOf(here) {
			if r.ends[laptop] != 0 {
				r.add(world, laptop, here, service)
			}
		}
		for _, cable := range world.CablesOf(here) {
			world.Spend(1)
			flows = world.AppendFlows(flows[:0], cable.Ends)
			for _, flow := range flows {
				if flow.Service == service && flow.To == here {
					r.add(world, flow.From, here, service)
					queue = append(queue, flow.From)
				}
			}
		}
	}
}

func (r *Routes) add(world *sim.World, a, b sim.ID, service sim.Service) {
	world.Spend(1)
	r.links[sim.EndsOf(a, b)] |= sim.ServicesOf(service)
	r.passed[a], r.passed[b] = true, true
	if len(r.trunks) < mostTrunks {
		from, to := world.Span(sim.Ends{a, b})
		r.trunks = append(r.trunks, trunk{from, to, service})
	}
}

// ofLink returns the services that are lit on a link, and how strongly it is drawn.
func (r *Routes) ofLink(ends sim.Ends) (lit sim.Services, opacity float64) {
	if r.links == nil {
		return 0, 1
	}
	if lit = r.links[ends]; lit == 0 {
		return 0, aside
	}
	return lit, 1
}

// ofPart returns the services whose lit routes end at a part, and how strongly it is drawn.
func (r *Routes) ofPart(part *sim.Part) (lit sim.Services, opacity float64) {
	if r.links == nil || !part.Kind.IsLAN() {
		return 0, 1
	}
	if lit = r.ends[part.ID]; lit == 0 && !r.passed[part.ID] {
		return 0, aside
	}
	return lit, 1
}

// drawRails runs a line beside a link for each service, so that the link keeps the colour of its load. One alone has both sides.
func (p Painter) drawRails(lit sim.Services, from, to geom.Vec, width float64) {
	rail := geom.Clamp(p.tile*0.07, 1, 2.5)
	across, lane := to.Sub(from).Unit().Perp(), 0
	draw := func(service sim.Service) {
		off := across.Mul((width/2 + (rail+1)*(float64(lane/2)+1)) * float64(1-lane%2*2))
		p.Line(from.Add(off), to.Add(off), rail, look.MarkOf(service).Colour)
		lane++
	}
	for service := range lit.All() {
		if draw(service); lit == sim.ServicesOf(service) {
			draw(service)
		}
	}
}

// drawHalo rings a part at which a lit route ends.
func (p partPainter) drawHalo(lit sim.Services, at geom.Vec, side float64) {
	for service := range lit.All() {
		p.Glow(at, at, side*1.5, side*0.35, look.MarkOf(service).Colour.Fade(0.55))
	}
}

func (p mapPainter) drawTrunks() {
	for _, trunk := range p.Routes.trunks {
		p.Line(p.Camera.At(trunk.from), p.Camera.At(trunk.to), 2, look.MarkOf(trunk.service).Colour)
	}
}
