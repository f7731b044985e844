package lan

import (
	"cmp"
	"slices"

	"busbar/sim/internal/spatial"
)

// air stands for the link between an access point and a laptop, which has no slot since it has no figures.
const air = -2

// radio is where an access point or a laptop stands.
type radio struct {
	at    spatial.Point
	reach int32 // none for a laptop
}

// airwaves is what decides the access point that each laptop joins.
type airwaves struct {
	radios          map[int32]radio
	points, laptops spatial.Index
	longest         int32 // reach

	stirred   slotSet // radios that have woken or fallen asleep
	undecided slotSet // laptops
	found     []spatial.Entry
}

func (a *airwaves) indexOf(r radio) *spatial.Index {
	if r.reach > 0 {
		return &a.points
	}
	return &a.laptops
}

// AddRadio makes a node that has yet to wake an access point with a reach, or with none a
// laptop, which must never have a link. It does nothing to a node that is one already.
func (n *Network) AddRadio(slot int32, at spatial.Point, reach int32) {
	a := &n.airwaves
	if n.nodes[slot].radio {
		return
	}
	if a.radios == nil {
		a.radios = map[int32]radio{}
	}
	n.nodes[slot].radio, a.radios[slot], a.longest = true, radio{at, reach}, max(a.longest, reach)
	a.indexOf(a.radios[slot]).Insert(at, slot)
}

func (n *Network) removeRadio(slot int32) {
	a := &n.airwaves
	n.hangUp(slot)
	a.indexOf(a.radios[slot]).Remove(a.radios[slot].at)
	delete(a.radios, slot)
	n.nodes[slot].radio = false
}

// hangUp parts a radio from all that it meets in the air, which then have to choose again.
func (n *Network) hangUp(slot int32) {
	node := &n.nodes[slot]
	for _, p := range node.ports[node.wired:] {
		other := &n.nodes[p.neighbour]
		n.visit(p.neighbour)
		other.ports = slices.DeleteFunc(other.ports, func(back port) bool { return back.neighbour == slot })
		n.touchAir(slot, p.neighbour)
		if other.Role == Device {
			n.airwaves.undecided.add(p.neighbour)
		}
	}
	node.ports = node.cables()
}

// touchAir is touchLink for two radios.
func (n *Network) touchAir(a, b int32) {
	for _, pair := range [...][2]int32{{a, b}, {b, a}} {
		n.edited.add(pair[0])
		for _, t := range n.trees {
			if t.branches[pair[0]].hangsFrom(pair[1]) {
				t.severed.add(pair[0])
			}
		}
	}
}

// roam has each laptop whose choice may have changed choose again.
func (n *Network) roam() {
	a := &n.airwaves
	for _, slot := range a.stirred.slots {
		switch r, stands := a.radios[slot]; {
		case !stands:
		case r.reach == 0:
			a.undecided.add(slot)
		case n.Awake(slot):
			for _, laptop := range n.within(&a.laptops, r.at, r.reach) {
				a.undecided.add(laptop.Slot)
			}
		default:
			n.hangUp(slot)
		}
	}
	a.stirred.clear()
	for _, slot := range a.undecided.slots {
		if r, stands := a.radios[slot]; stands && r.reach == 0 {
			n.join(slot, n.nearestPoint(slot, r.at))
		}
	}
	a.undecided.clear()
}

// within is good until the next call.
func (n *Network) within(index *spatial.Index, at spatial.Point, reach int32) []spatial.Entry {
	a := &n.airwaves
	a.found = index.InRadius(a.found[:0], at, reach)
	n.count(stepsPerEffort/2 + 10*len(a.found))
	return a.found
}

// nearestPoint is none if no access point is awake, in reach and in sight.
func (n *Network) nearestPoint(laptop int32, at spatial.Point) (nearest int32) {
	if nearest = none; !n.Awake(laptop) {
		return none
	}
	var least int64
	for _, point := range n.within(&n.airwaves.points, at, n.airwaves.longest) {
		far := point.At.DistanceSquared(at)
		if !n.Awake(point.Slot) || nearest != none && cmp.Or(cmp.Compare(far, least), cmp.Compare(n.nodes[point.Slot].ID, n.nodes[nearest].ID)) > 0 {
			continue
		}
		if reach := int64(n.airwaves.radios[point.Slot].reach); far <= reach*reach && n.inSight(at, point.At) {
			nearest, least = point.Slot, far
		}
	}
	return nearest
}

func (n *Network) inSight(from, to spatial.Point) bool {
	if n.Walled == nil {
		return true
	}
	blocked, effort := n.Walled(from, to)
	n.count(effort * stepsPerEffort)
	return !blocked
}

// join moves a laptop to an access point, or to none.
func (n *Network) join(laptop, point int32) {
	if was := n.nodes[laptop].ports; len(was) > 0 && was[0].neighbour == point {
		return
	}
	if n.hangUp(laptop); point == none {
		return
	}
	l, p := &n.nodes[laptop], &n.nodes[point]
	l.ports, p.ports = append(l.ports, port{p.ID, point, air}), append(p.ports, port{l.ID, laptop, air})
	n.touchAir(laptop, point)
}

// PointOf returns the access point that a laptop has joined.
func (n *Network) PointOf(laptop int32) (point int32, ok bool) {
	if ports := n.nodes[laptop].ports; len(ports) > 0 {
		return ports[0].neighbour, true
	}
	return none, false
}

// Joined lists a laptop's access point, or an access point's laptops in no set order.
func (n *Network) Joined(slot int32) (others []int32) {
	node := &n.nodes[slot]
	for _, p := range node.ports[node.wired:] {
		others = append(others, p.neighbour)
	}
	return others
}
