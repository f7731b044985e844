package sim

// Condition sums up how a part is doing.
type Condition uint8

// The conditions, from worst to best.
const (
	// Unpowered means that no pole covers it, or that it is fed by a switch from which no power comes.
	Unpowered Condition = iota
	// Failed is a part that an event has stopped.
	Failed
	// Starved means that its grid is under half satisfaction.
	Starved
	// Building means that it was placed during the shift, and is not ready yet.
	Building
	// Booting means that it has power, and is not awake yet.
	Booting
	// Offline means that it is awake, and lacks a route. A device needs one to all that it uses, and any other part to some wan or host.
	Offline
	// Storming is a device that has its routes, in a domain that storms.
	Storming
	// Choked is a device whose congestion is above ChokingStress.
	Choked
	// Fine means in service. A power part is fine unless it is Building or Failed.
	Fine
)

// PartStatus is what the rules derive for a part.
type PartStatus struct {
	Condition Condition
	// BootLeft is the ticks until a booting part wakes.
	BootLeft int64
	// BuildLeft is the ticks until it is built.
	BuildLeft int64
	// PortsUsed includes those that a [WaitingCable] holds.
	PortsUsed int64
	// Demand is what a device asks for, online or not.
	Demand int64
	// Missing is what a device uses and has no route to.
	Missing Services
	// Congestion is the highest stress on a device's routes, if that is an overload and overloads slow. Otherwise it is 0.
	Congestion int64

	// Online means reached by the search, which is not enough to be Fine.
	// The fields below it are set only then.
	Online bool
	// Parent is NoID for a root.
	Parent ID
	Domain int32
	// Storms means that its domain does.
	Storms bool
	// DomainDevices counts the online devices that share its broadcast.
	DomainDevices      int64
	BusLoad, BusStress int64
	// BusStorm means that a storm adds to its bus.
	BusStorm bool
}

// PartStatus returns the figures of a part, which must exist.
func (w *World) PartStatus(id ID) PartStatus {
	w.settle()
	slot := w.slotByID[id]
	status := PartStatus{Condition: w.condition(slot), BuildLeft: w.parts[slot].wait, Parent: NoID}
	if status.PortsUsed = w.portsTaken(slot); !w.onLAN(w.parts[slot].Kind) {
		return status
	}
	if status.Condition == Booting {
		status.BootLeft = w.parts[slot].boot
	}
	status.Demand = w.lan.Demand(slot)
	status.Missing, status.Congestion = Services(w.lan.Missing(slot)), w.lan.Congestion(slot)
	if status.Online = w.lan.Online(slot); !status.Online {
		return status
	}
	if parent, ok := w.lan.Parent(slot); ok {
		status.Parent = w.parts[parent].ID
	}
	status.Domain, status.Storms = w.lan.Domain(slot), w.lan.Storming(slot)
	status.DomainDevices = w.lan.Members(status.Domain)
	status.BusLoad, status.BusStress, status.BusStorm = w.lan.BusLoad(slot), w.lan.BusStress(slot), w.lan.BusStorms(slot)
	return status
}

func (w *World) condition(slot int32) Condition {
	part := &w.parts[slot]
	switch {
	case part.idle:
		return Building
	case part.failed:
		return Failed
	case w.onLAN(part.Kind) && w.lan.Served(slot), part.backsUp() && !part.Flat():
		return Fine
	}
	if w.terms.Power && part.Kind.IsConsumer() {
		if part.fed && !w.supplyReaches(slot) {
			return Unpowered
		}
		_, covered := w.power.Satisfaction(w.meterOf(slot))
		switch dark := w.supplyOf(w.meterOf(slot)) < Whole/2; {
		case dark && !covered:
			return Unpowered
		case dark:
			return Starved
		case w.onLAN(part.Kind) && !w.lan.Awake(slot):
			return Booting
		}
	}
	switch {
	case !w.onLAN(part.Kind):
		return Fine
	case !part.Kind.IsDevice() || w.lan.Missing(slot) != 0:
		return Offline
	case w.lan.Storming(slot):
		return Storming
	default:
		return Choked
	}
}

// CableStatus is a cable and what the rules derive for it.
type CableStatus struct {
	Cable
	Loss int64
	// WorkLeft is the ticks until it is laid or repaired.
	WorkLeft int64
	// Lossless means that no overload drops it, since the level has overloads slow.
	Lossless bool
	// Working means up, with both ends online, or for a feeder in an island that has supply. The fields below it are set only then.
	Working bool
	// Child is the end whose parent is the other, or NoID if neither is.
	Child  ID
	Domain int32
	// Load includes Broadcast. A feeder's is the size of its Flow.
	Load, Broadcast int64
	Stress          int64
	// FullestBus is the end whose bus sets the stress, or for a feeder whose grid's transit does. It is NoID if the cable's own load does.
	FullestBus ID
	// Storm means that a storm adds to the load or the bus that sets the stress.
	Storm bool
	// Flow is a feeder's watts, and is positive from the lower id to the higher.
	Flow int64
	// Bypassed is a feeder with both ends in one grid, so that it carries nothing.
	Bypassed bool
}

// Direction returns the end of a feeder that sends, and the one that receives.
func (s CableStatus) Direction() (from, to ID) {
	if s.Flow < 0 {
		return s.Ends[1], s.Ends[0]
	}
	return s.Ends[0], s.Ends[1]
}

// Standby reports whether the cable works but leads to no parent and carries nothing to a host, or is a feeder that works and has no flow.
func (s CableStatus) Standby() bool { return s.Working && s.Child == NoID && s.Load == s.Broadcast }

// TicksToDrop is how long an overloaded cable has left at its present stress.
func (s CableStatus) TicksToDrop() (ticks int64, overloaded bool) {
	if s.Down || s.Lossless || s.Stress <= Whole {
		return 0, false
	}
	return (LossLimit-s.Loss)/s.Stress + 1, true
}

// CableStatus returns the figures of a cable, and whether it exists.
func (w *World) CableStatus(ends Ends) (CableStatus, bool) {
	w.settle()
	slot, ok := w.cableSlot(ends)
	if !ok {
		return CableStatus{}, false
	}
	return w.cableStatus(slot), true
}

func (w *World) cableStatus(slot int32) CableStatus {
	if w.isFeeder(slot) {
		return w.feederStatus(slot)
	}
	cable := w.cableIn(slot)
	status := CableStatus{Cable: cable.Cable, Loss: cable.loss, WorkLeft: cable.wait, Lossless: w.lan.Slows, Child: NoID, FullestBus: NoID}
	if status.Working = w.lan.Working(slot); !status.Working {
		return status
	}
	if child, ok := w.lan.Child(slot); ok {
		status.Child = w.parts[child].ID
	}
	status.Domain, status.Storm = w.lan.LinkDomain(slot), w.lan.LinkStorms(slot)
	status.Load, status.Broadcast = w.lan.Load(slot), w.lan.Broadcast(slot)
	status.Stress = share(status.Load, cable.Carries())
	for _, end := range w.lan.Link(slot).Ends {
		if stress := w.lan.BusStress(end); stress > status.Stress {
			status.Stress, status.FullestBus, status.Storm = stress, w.parts[end].ID, w.lan.BusStorms(end)
		}
	}
	return status
}
