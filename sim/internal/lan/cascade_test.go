package lan

import (
	"slices"
	"testing"
)

// plainCascade builds the network anew with a fault, and looks at every link in every round.
func (s *site) plainCascade(fault Fault) (served int64, rounds int) {
	n := s.afresh()
	for _, slot := range fault.Flipped {
		n.SetAwake(slot, !s.awake[slot])
	}
	for drops := fault.Cut; ; rounds++ {
		for _, link := range drops {
			n.RemoveLink(link)
		}
		n.Evaluate(s.traffic)
		peak := n.PeakStress()
		if peak <= Full || n.Slows {
			return n.ServedDevices(), rounds
		}
		drops = nil
		for link := range int32(len(n.links)) {
			if n.Stress(link) == peak {
				drops = append(drops, link)
			}
		}
	}
}

// faults is none, the cut of each link, the flip of each node, and some of several at once.
func (s *site) faults() []Fault {
	faults := []Fault{{}}
	for slot, laid := range s.laid {
		if laid {
			faults = append(faults, Fault{Cut: []int32{int32(slot)}})
		}
	}
	for slot := range int32(s.plan.nodes) {
		faults = append(faults, Fault{Flipped: []int32{slot}})
		if s.oneIn(4) {
			faults = append(faults, Fault{Cut: slices.Collect(s.Links(slot)), Flipped: []int32{(slot + 1) % int32(s.plan.nodes)}})
		}
	}
	return faults
}

func TestFaultsTriedTogetherEndAsEachWouldAlone(t *testing.T) {
	cascaded := 0
	for _, p := range plans {
		for seed := range uint64(600 / p.nodes) {
			s := newSite(p, seed)
			s.Evaluate(s.traffic)
			faults := s.faults()
			got := slices.Repeat([]int64{none}, len(faults))
			s.Try(faults, func(fault int, served int64) { got[fault] = served })
			for i, fault := range faults {
				want, rounds := s.plainCascade(fault)
				if got[i] != want {
					t.Fatalf("%s, seed %d: %+v leaves %d, want %d", p.name, seed, fault, got[i], want)
				}
				if rounds > 1 && want > 0 {
					cascaded++
				}
			}
			if err := s.evaluate(); err != nil {
				t.Fatalf("%s, seed %d, afterwards: %v", p.name, seed, err)
			}
		}
	}
	if cascaded < 1000 {
		t.Errorf("only %d faults had a cascade that left any device", cascaded)
	}
}

func TestCuttingAStandbyLinkCanRelieveAHub(t *testing.T) {
	var n Network
	for slot, spec := range []Node{{Role: Wan, Bus: 900_000}, {Role: Hub, Bus: 240_000}, {Role: Switch, Bus: 900_000}, {Role: Device, Fixed: 118_800, Uses: 1 << Outside}} {
		spec.ID = int32(slot)
		n.SetNode(spec.ID, spec)
		n.SetAwake(spec.ID, true)
	}
	const standby = 3 // whose broadcast is the hub's last straw
	for slot, ends := range [][2]int32{{0, 1}, {0, 2}, {1, 3}, standby: {1, 2}} {
		n.AddLink(int32(slot), Link{Ends: ends, Capacity: 200_000})
	}
	n.Evaluate(Traffic{Scales{Full, Full}, []int64{0}})
	var got [2]int64
	n.Try([]Fault{{}, {Cut: []int32{standby}}}, func(fault int, served int64) { got[fault] = served })
	if got != [2]int64{0, 1} {
		t.Errorf("with the link and without it, %v devices are served", got)
	}
}
