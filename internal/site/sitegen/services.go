package sitegen

import (
	"slices"

	"busbar/internal/work"
	"busbar/sim"
)

// MinPartsWithServices is the smallest such site that has a device in service.
const MinPartsWithServices = MinParts + 1 + len(hosts)

var hosts = [...]sim.Kind{sim.Server, sim.Recorder, sim.Controller}

// usesOf is what each kind of device uses, where it has a rack.
var usesOf = [sim.KindCount]sim.Services{
	sim.PC:      sim.ServicesOf(sim.Outside, sim.Files),
	sim.Laptop:  sim.ServicesOf(sim.Outside, sim.Files),
	sim.Printer: sim.ServicesOf(sim.Files),
	sim.Camera:  sim.ServicesOf(sim.Video),
	sim.Machine: sim.ServicesOf(sim.Files, sim.Control),
}

// GenerateWithServices is [Generate] for a site with all four kinds of traffic, on which loops storm.
// Each outside line of a hall has a rack of hosts, and some benches are laptops round an access point.
func GenerateWithServices(parts int, seed int64) (*sim.Level, error) {
	s := &builder{wanted: parts, services: true}
	s.Loops = sim.LoopsStorm
	return s.build(MinPartsWithServices, seed, new(work.Meter))
}

func rackDraw() int64 { return bench{junction: sim.Switch, devices: hosts[:]}.draw() }

// buildRack puts a switch on a line's last port, with one host of each kind.
func (s *builder) buildRack(line *outsideLine, at sim.Tile) {
	line.hasRack = true
	junction := s.place(sim.Switch, at)
	s.Cables = append(s.Cables, sim.Cable{Ends: sim.EndsOf(line.wan, junction), Kind: sim.Thick})
	for i, offset := range [len(hosts)]sim.Tile{{X: -1}, {Y: -1}, {X: 1}} {
		s.Cables = append(s.Cables, sim.Cable{Ends: sim.EndsOf(junction, s.place(hosts[i], at.Add(offset))), Kind: sim.Thick})
	}
}

// unwire turns some benches of PCs into as many laptops as the air has room for, which ask less of the line.
func (s *builder) unwire(b bench) bench {
	const oneIn = 4
	if !slices.Contains(b.devices, sim.PC) || s.rng.IntN(oneIn) != 0 {
		return b
	}
	var demand int64
	for _, kind := range b.devices {
		demand += s.peaks[kind]
	}
	room := min(demand, sim.AccessPoint.Spec().Bus-mostBroadcast) / s.peaks[sim.Laptop]
	return bench{sim.AccessPoint, sim.Thin, slices.Repeat([]sim.Kind{sim.Laptop}, min(int(room), len(b.devices)))}
}
