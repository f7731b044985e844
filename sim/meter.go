package sim

import "slices"

// Meter is told of a world's work as it is done, which lets a caller share its time out, or give it up.
// It has no say in any result. A method may block, or panic to abandon the work, and the world with it.
type Meter interface {
	// Spend counts effort, of which one is about the placing of one part. It is the same on every platform.
	Spend(effort int)
	// Reach says how many of the trials of a [World.Weakness] are done.
	Reach(done, total int)
}

// RestoreMetered is [Restore] for a world whose building, and all its later work, is told to a meter. That may be nil.
func RestoreMetered(snapshot []byte, meter Meter) (*World, error) {
	s, err := decodeState(snapshot, meter)
	if err != nil {
		return nil, err
	}
	return s.meteredWorld(meter)
}

// Meter returns the one that the world tells of its work, or nil.
func (w *World) Meter() Meter { return w.meter }

// SetMeter has the world tell another meter from now on, or none.
func (w *World) SetMeter(meter Meter) {
	spend := func(int) {}
	if meter != nil {
		spend = meter.Spend
	}
	w.meter, w.lan.Spend = meter, spend
	w.power.SetSpend(spend)
}

// Spend tells the world's meter of work that a caller does on it, such as a long run of queries.
func (w *World) Spend(effort int) { w.spend(effort) }

// Settled reports whether a world whose meter has been called is between changes, and has evaluated the last.
// Only then is it fit to be read by others, or to have its work abandoned and yet be used again.
func (w *World) Settled() bool { return w.midway == 0 && !w.edited }

// copiesPerEffort is how many parts can be copied or looked at for the effort of placing one.
const copiesPerEffort = 16

// spendOnCopy is for each turn of a loop that does little in each.
func (w *World) spendOnCopy(turn int) {
	if turn%copiesPerEffort == copiesPerEffort-1 {
		w.spend(1)
	}
}

func (w *World) spend(effort int) { spend(w.meter, effort) }

func spend(meter Meter, effort int) {
	if meter != nil {
		meter.Spend(effort)
	}
}

// TickEffort is the least of any tick, for the passes over the loads. Edits are counted as they are made, and events as the agenda changes.
func (w *World) TickEffort() int { return 1 + (len(w.parts)+len(w.cables))*w.lan.Trees()/64 }

// Bulk is how large a board is.
type Bulk struct {
	Parts, Cables int
	// HostKinds counts the kinds of host, since each has a tree of its own.
	HostKinds int
	Power     bool
	// Fill is the size of the feeders' circuit, which is known only once it has been solved.
	Fill int
}

// Bytes is about the most memory that such a board takes, whatever its parts and however they are crowded.
func (b Bulk) Bytes() int {
	const perPart, perPartWithPower, perPartInTree, perCable, perFill = 800, 1800, 100, 200, 40
	lan := b.Parts*b.HostKinds*perPartInTree + b.Cables*perCable
	if b.Power {
		return b.Parts*perPartWithPower + b.Fill*perFill + lan
	}
	return b.Parts*perPart + lan
}

// Bulk counts the most that the world has had at once, since it keeps their room.
func (w *World) Bulk() Bulk {
	return Bulk{len(w.parts), len(w.cables), w.lan.Trees() - 1, w.terms.Power, w.power.Fill()}
}

// BulkOf is the Bulk of the world in a snapshot, which it does not build.
func BulkOf(snapshot []byte) (Bulk, error) {
	s, err := decodeState(snapshot, nil)
	if err != nil {
		return Bulk{}, err
	}
	hosts := slices.DeleteFunc(KindsThat(Kind.IsHost), func(kind Kind) bool {
		return !s.terms.LAN || !slices.ContainsFunc(s.parts, func(part partState) bool { return part.Kind == kind })
	})
	return Bulk{Parts: len(s.parts), Cables: len(s.cables), HostKinds: len(hosts), Power: s.terms.Power}, nil
}
