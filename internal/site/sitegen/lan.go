package sitegen

import (
	"cmp"
	"slices"

	"busbar/sim"
)

// mostBroadcast is the broadcast of the fullest domain: three benches of seven
// devices, at 1.1 Mbit/s each.
const mostBroadcast = 3 * 7 * 1100

// peakDemands returns, for each kind of device, a demand that it never reaches.
// It asks the rules, so that sites still work after they are rebalanced.
func peakDemands(terms *sim.Terms) (peaks [sim.KindCount]int64) {
	for kind := range sim.KindCount {
		for id := range sim.ID(32) {
			for tick := int64(0); tick < sim.TicksPerDay; tick += sim.TicksPerHour {
				peaks[kind] = max(peaks[kind], terms.DemandAt(sim.Part{ID: id, Kind: kind}, tick))
			}
		}
		peaks[kind] += peaks[kind] / 10 // for the days and habits that were not sampled
	}
	return peaks
}

// outsideLine is a wan, and what is left of its bus at the peak.
type outsideLine struct {
	wan     sim.ID
	spare   int64
	hasRack bool
}

func (s *builder) outsideLine(at sim.Tile) outsideLine {
	return outsideLine{wan: s.place(sim.Wan, at), spare: sim.Wan.Spec().Bus - mostBroadcast}
}

// bench is a hub, a switch or an access point with devices round it.
type bench struct {
	junction sim.Kind
	uplink   sim.CableKind
	devices  []sim.Kind
}

// planBench picks no more devices than a line has room for, and the cheapest
// junction and uplink that will carry them.
func (s *builder) planBench(use use, line *outsideLine, most int) bench {
	b := bench{junction: sim.Switch, uplink: sim.Thick}
	var demand int64
	for range min(use.fewest+s.rng.IntN(use.most-use.fewest+1), most) {
		if kind := use.devices[s.rng.IntN(len(use.devices))]; demand+s.peaks[kind] <= line.spare {
			b.devices = append(b.devices, kind)
			demand += s.peaks[kind]
		}
	}
	line.spare -= demand

	hub, cables := sim.Hub.Spec(), int64(len(b.devices)+1)
	if cables <= hub.Ports && 2*demand+cables*mostBroadcast <= hub.Bus {
		b.junction = sim.Hub
	}
	if demand+mostBroadcast <= sim.Thin.Spec().Capacity {
		b.uplink = sim.Thin
	}
	return b
}

func (b bench) draw() int64 {
	kW := b.junction.Spec().Draw
	for _, kind := range b.devices {
		kW += kind.Spec().Draw
	}
	return kW
}

// buildBench fills the seats furthest from the wan, which leaves the uplink a way in.
func (s *builder) buildBench(b bench, line outsideLine, centre sim.Tile, seats []sim.Tile) {
	wan := s.Parts[line.wan].At
	slices.SortStableFunc(seats, func(p, q sim.Tile) int { return cmp.Compare(q.Distance(wan), p.Distance(wan)) })
	junction := s.place(b.junction, centre)
	s.Cables = append(s.Cables, sim.Cable{Ends: sim.EndsOf(line.wan, junction), Kind: b.uplink})
	for i, kind := range b.devices {
		device := s.place(kind, seats[i])
		if line.hasRack {
			s.Parts[device].Uses = usesOf[kind]
		}
		if kind.TakesCables() {
			s.Cables = append(s.Cables, sim.Cable{Ends: sim.EndsOf(junction, device)})
		}
	}
}
