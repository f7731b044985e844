package inspect

import (
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// markIndent leaves room for a mark before a row.
const markIndent = 20

// markedRow is a Row after a mark.
func (s *sheet) markedRow(icon *look.Icon, tint look.Colour, label, figure string) {
	r := s.Take(22)
	s.Icon(icon, r.CutLeft(markIndent).At(0.35, 0.5), 12, tint)
	r.W -= s.Text(figure, r.At(1, 0.5), ui.Strong.Sized(13).Right()) + ui.Gap
	s.Label(label, r, ui.Body.In(look.Ink))
}

// route is a device's way to one service, in words.
type route struct {
	hops  int64
	names string
	end   sim.ID
}

// routes lists the hops to each service that a device uses.
func (s *sheet) routes(device sim.Part) {
	s.Caption(s.Say("inspect.routes"))
	routes, known := await(s, "routes", renewSeconds, func(world *sim.World) (routes [sim.ServiceCount]route) {
		for service, found := range world.Routes(device.ID) {
			if len(found) > 0 {
				routes[service] = route{int64(found.Hops()), explain.Hops(s.Words, world, found), found[len(found)-1]}
			}
		}
		return routes
	})
	if !known {
		return
	}
	for service := range device.Needs().All() {
		mark, name, route := look.MarkOf(service), explain.ServiceName(s.Words, service), routes[service]
		if route.hops == 0 {
			s.markedRow(mark.Hollow, look.Red, name, s.Say("inspect.no-route"))
			continue
		}
		s.markedRow(mark.Solid, mark.Colour, name, s.Count("count.hops", route.hops))
		s.link(fmt.Sprint("route/", service), look.Onward, look.Colour{}, route.names, plan.Part(route.end))
	}
	s.Space(4)
}

// congestion says how much an overload on its routes costs a device.
func (s *sheet) congestion(device sim.Part, status sim.PartStatus) {
	if status.Congestion == 0 {
		return
	}
	s.Gauge(s.Say("inspect.worst-cable"), i18n.Percent(status.Congestion), float64(status.Congestion)/sim.ChokingStress, look.Red)
	if device.Kind.IsMachine() {
		s.Row(s.Say("inspect.pace"), i18n.Percent(s.world.Pace(device.ID)))
	}
	s.Paragraph(s.Phrase("inspect.chokes", i18n.With{"Share": i18n.Percent(sim.ChokingStress)}), ui.Note)
	s.Space(ui.Gap)
}

// clients counts the devices that a wan or a host serves.
func (s *sheet) clients(provider sim.Part) {
	service := provider.Kind.Spec().Serves
	s.Caption(s.Say("inspect.serves"))
	census, known := await(s, "clients", renewSeconds, func(world *sim.World) (census [sim.KindCount]int64) {
		for _, id := range world.Clients(provider.ID) {
			world.Spend(1)
			client, _ := world.Part(id)
			census[client.Kind]++
		}
		return census
	})
	if !known {
		return
	}
	var total int64
	for _, count := range census {
		total += count
	}
	mark := look.MarkOf(service)
	s.markedRow(mark.Solid, mark.Colour, explain.ServiceName(s.Words, service), s.Count("count.devices", total))
	for kind, count := range census {
		if kind := sim.Kind(kind); count > 0 {
			s.markedRow(look.PartIcon(kind), look.Muted, s.Say("tool."+kind.String()), i18n.Number(count))
		}
	}
	s.Space(ui.Gap)
}

// traffic divides a cable's load by service, and says which way each goes.
func (s *sheet) traffic(cable sim.CableStatus) {
	whole := float64(max(cable.Load, cable.Carries()))
	gauge := func(icon *look.Icon, tint look.Colour, share explain.Share) {
		s.markedRow(icon, tint, share.Label, i18n.Tenths(share.Shown, 10))
		s.Meter(s.Take(5), float64(share.Load)/whole, tint)
		s.Space(4)
	}
	s.Caption(s.Say("inspect.by-traffic"))
	kinds, broadcast := explain.TrafficOf(s.Words, s.world, cable)
	for _, kind := range kinds {
		mark := look.MarkOf(kind.Service)
		kind.Label += " → " + explain.NameOf(s.Words, s.world, kind.To)
		kind.Label = s.Abridged(kind.Label, s.Breadth()-markIndent-55, ui.Body)
		gauge(mark.Solid, mark.Colour, kind.Share)
	}
	gauge(look.Sun, look.Muted, broadcast)
	s.Space(4)
	s.Caption(s.Say("inspect.by-sender"))
}
