package sim

import (
	"slices"

	"busbar/sim/internal/lan"
)

// The queries in this file follow traffic across the LAN. Each is empty for a part or cable that is not on one.

// Route is the way that one share of a device's demand takes: the device, each part that
// it passes, and the wan or host at which it ends.
type Route []ID

// Hops counts the cables on the route, and a laptop's link to its access point.
func (r Route) Hops() int { return max(len(r)-1, 0) }

// Routes returns a device's route for each service. It is nil for one that the device does not use, or cannot reach.
func (w *World) Routes(device ID) (routes [ServiceCount]Route) {
	if slot, ok := w.lanSlot(device); ok {
		for service := range w.parts[slot].Needs().All() {
			routes[service] = w.idsOf(w.lan.Route(slot, lan.Service(service)))
		}
	}
	return routes
}

// Reaches reports whether traffic for a service can go on from a part, or end at it.
func (w *World) Reaches(id ID, service Service) bool {
	slot, ok := w.lanSlot(id)
	return ok && w.lan.Reaches(slot, lan.Service(service))
}

// Clients returns the devices whose routes end at a wan or a host, in id order.
func (w *World) Clients(provider ID) []ID {
	part, _ := w.Part(provider)
	if service := specs[part.Kind].Serves; part.Kind.Provides() && w.Reaches(provider, service) {
		return w.sortedIDs(w.lan.Users(w.slotByID[provider], lan.Service(service)))
	}
	return nil
}

// Flow is one service's traffic on a cable, which runs from the devices towards their provider.
type Flow struct {
	Service  Service
	From, To ID
	Load     int64
}

// AppendFlows appends the traffic that a cable carries, in order of service. With its broadcast, that is all its load.
func (w *World) AppendFlows(into []Flow, ends Ends) []Flow {
	w.settle()
	slot, ok := w.cableSlot(ends)
	if !ok || w.isFeeder(slot) {
		return into
	}
	for service := range ServiceCount {
		if from, load := w.lan.Carried(slot, lan.Service(service)); load > 0 {
			id := w.parts[from].ID
			into = append(into, Flow{service, id, ends.other(id), load})
		}
	}
	return into
}

// Sender is a device, and how much of its demand crosses some cable.
type Sender struct {
	ID   ID
	Load int64
}

// Senders returns the devices whose shares cross a cable, in id order.
func (w *World) Senders(ends Ends) (senders []Sender) {
	w.settle()
	link, ok := w.cableSlot(ends)
	if !ok || w.isFeeder(link) {
		return nil
	}
	var users []int32
	for service := range lan.Service(ServiceCount) {
		if from, _ := w.lan.Carried(link, service); from >= 0 {
			users = append(users, w.lan.Users(from, service)...)
		}
	}
	for i, id := range w.sortedIDs(users) {
		if last := len(senders) - 1; last < 0 || senders[last].ID != id {
			senders = append(senders, Sender{ID: id})
		}
		w.spendOnCopy(i)
		senders[len(senders)-1].Load += w.lan.Share(w.slotByID[id])
	}
	return senders
}

// Bottleneck returns the cable with the highest stress on a device's routes, and of several the nearest on the first route.
func (w *World) Bottleneck(device ID) (worst CableStatus, ok bool) {
	for _, route := range w.Routes(device) {
		for hop := range route.Hops() {
			w.spendOnCopy(hop)
			if cable, isCable := w.CableStatus(EndsOf(route[hop], route[hop+1])); isCable && (!ok || cable.Stress > worst.Stress) {
				worst, ok = cable, true
			}
		}
	}
	return worst, ok
}

// PointOf returns the access point that a laptop has joined.
func (w *World) PointOf(laptop ID) (point ID, ok bool) {
	if slot, ok := w.lanSlot(laptop); ok && w.parts[slot].Kind.Roams() {
		if slot, ok = w.lan.PointOf(slot); ok {
			return w.parts[slot].ID, true
		}
	}
	return NoID, false
}

// LaptopsOf returns the laptops that have joined an access point, in id order.
func (w *World) LaptopsOf(point ID) []ID {
	if slot, ok := w.lanSlot(point); ok && w.parts[slot].Kind.IsAccessPoint() {
		return w.sortedIDs(w.lan.Joined(slot))
	}
	return nil
}

// HasStorm reports whether any domain storms.
func (w *World) HasStorm() bool {
	w.settle()
	return w.lan.HasStorm()
}

// Loops returns the parts round each [World.Loop], once each, though several domains may share one.
func (w *World) Loops() (loops [][]ID) {
	w.settle()
	seen := map[Ends]bool{}
	for _, head := range w.sortedIDs(w.lan.StormingHeads()) {
		ring := w.idsOf(w.lan.Loop(w.slotByID[head]))
		if oldest := OldestCable(ring); !seen[oldest] {
			seen[oldest], loops = true, append(loops, ring)
		}
	}
	return loops
}

// OldestCable names a ring of parts, wherever it starts and whichever way it runs: by the cable between its oldest part and the older neighbour of that.
func OldestCable(ring []ID) Ends {
	at := slices.Index(ring, slices.Min(ring))
	return EndsOf(ring[at], min(ring[(at+1)%len(ring)], ring[(at+len(ring)-1)%len(ring)]))
}

// Loop returns the cables of a loop that makes a part's domain storm, in order round it.
// It is nil if there is no storm. Where there are several loops, cutting one shows the next.
func (w *World) Loop(id ID) (cables []Ends) {
	slot, ok := w.lanSlot(id)
	if !ok {
		return nil
	}
	ring := w.idsOf(w.lan.Loop(slot))
	for i, part := range ring {
		cables = append(cables, EndsOf(part, ring[(i+1)%len(ring)]))
	}
	return cables
}

func (w *World) lanSlot(id ID) (int32, bool) {
	w.settle()
	slot, ok := w.slotByID[id]
	return slot, ok && w.onLAN(w.parts[slot].Kind)
}

func (w *World) idsOf(slots []int32) []ID {
	ids := slices.Grow([]ID(nil), len(slots))
	for _, slot := range slots {
		ids = append(ids, w.parts[slot].ID)
	}
	w.spend(len(slots) / copiesPerEffort)
	return ids
}

func (w *World) sortedIDs(slots []int32) []ID {
	ids := w.idsOf(slots)
	slices.Sort(ids)
	return ids
}
