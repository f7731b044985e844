package sim

import "busbar/sim/usererr"

// The checks in this file say what can stand on a board, whoever builds it.
// Levels, snapshots and moves all pass through them.

func (w *World) checkNewID(id ID) error {
	if slot, taken := w.slotByID[id]; taken {
		return refuse(BuiltOn, "the %v already has this id", w.describe(slot))
	}
	switch count := len(w.slotByID); {
	case count >= MaxParts:
		return refuse(BoardFull, "a board holds at most %d parts", MaxParts).with(MaxParts)
	case count >= maxSurvivalParts && w.agenda().triesLosses:
		return refuse(BoardFull, "a board that must survive a loss holds at most %d parts", maxSurvivalParts).with(maxSurvivalParts)
	}
	return nil
}

func (w *World) checkPart(part Part) error {
	if part.Kind.Roams() && !w.terms.LAN {
		return refuse(NoSystem, `a %v needs a level with the "lan" system`, part.Kind)
	}
	if !w.terms.Admits(part.Kind) {
		return refuse(NoSystem, `a %v needs a level with the "power" system`, part.Kind)
	}
	if part.Kind.TakesFeeders() && w.CountThat(Kind.TakesFeeders) >= MaxBusbars {
		return refuse(TooManyBusbars, "a board holds at most %d busbars", MaxBusbars).with(MaxBusbars)
	}
	if !w.terms.Bounds().Holds(part.At) {
		return refuse(OffBoard, "%v is off the %d×%d board", part.At, w.terms.Size.X, w.terms.Size.Y)
	}
	if slot, taken := w.slotByTile[part.At]; taken {
		return refuse(TileTaken, "the tile is taken by the %v", w.describe(slot))
	}
	if w.spend(w.terms.wallEffort(tilesPerEffort)); inBoxes(w.terms.Walls, part.At) {
		return refuse(InWall, "%v is in a wall", part.At)
	}
	return nil
}

func (w *World) checkCable(cable Cable) error {
	if err := w.checkCableKind(cable.Kind); err != nil && !w.bringsLANToBusbar(cable) {
		return err
	}
	if cable.Ends[0] == cable.Ends[1] {
		return refuse(ToItself, "a cable cannot join a part to itself")
	}
	var slots [2]int32
	for side, id := range cable.Ends {
		slot, ok := w.slotByID[id]
		if !ok {
			return refuse(NoPart, "there is no part %d", id)
		}
		if err := w.parts[slot].checkTakes(cable.Kind); err != nil {
			return err
		}
		slots[side] = slot
	}
	from, to := &w.parts[slots[0]], &w.parts[slots[1]]
	if _, joined := w.between(slots[0], slots[1]); joined {
		return from.alreadyJoined(to.Part)
	}
	if err := firstError(from.checkFreePort(w.portsTaken(slots[0])), to.checkFreePort(w.portsTaken(slots[1]))); err != nil {
		return err
	}
	return firstError(w.checkNoWall(from.At, to.At), cable.checkFigures())
}

// bringsLANToBusbar is true of a cable that no system would make right, so that its refusal should name an end.
func (b *board) bringsLANToBusbar(cable Cable) bool {
	from, _ := b.Part(cable.Ends[0])
	to, _ := b.Part(cable.Ends[1])
	return cable.Kind < CableKindCount && !cable.Kind.IsFeeder() && (from.Kind.TakesFeeders() || to.Kind.TakesFeeders())
}

func (w *World) checkCableKind(kind CableKind) error {
	switch {
	case kind >= CableKindCount:
		return usererr.Errorf("there is no kind of cable numbered %d", kind)
	case !kind.IsFeeder() && !w.terms.LAN:
		return refuse(NoSystem, `a cable needs a level with the "lan" system`)
	case kind.IsFeeder() && !w.terms.Power:
		return refuse(NoSystem, `a feeder needs a level with the "power" system`)
	case kind.IsFeeder() && !w.hasRoomForFeeder():
		return refuse(TooManyFeeders, "a board holds at most %d feeders", MaxFeeders).with(MaxFeeders)
	}
	return nil
}

// hasRoomForFeeder counts those that wait for an arrival too, since nothing refuses them when it comes.
func (w *World) hasRoomForFeeder() bool {
	room := MaxFeeders - w.feeders.count
	for i := 0; i < len(w.waitingCables) && room <= MaxWaiting; i++ {
		if w.waitingCables[i].Kind.IsFeeder() {
			room--
		}
	}
	return room > 0
}

func (p *Part) checkTakes(kind CableKind) error {
	switch {
	case p.Kind.Takes(kind):
		return nil
	case !p.Kind.HasPorts():
		return refuse(NoPorts, "the %v has no ports", p.describe())
	case kind.IsFeeder():
		return refuse(WrongCable, "a feeder joins two busbars, and cannot end at the %v", p.describe())
	default:
		return refuse(WrongCable, "the %v takes only feeders", p.describe())
	}
}

func (p *Part) alreadyJoined(other Part) error {
	return refuse(AlreadyJoined, "the %v and the %v already have a cable", p.describe(), other.describe())
}

func (p *Part) checkFreePort(taken int64) error {
	if ports := p.PortCount(); taken >= ports {
		return refuse(PortsFull, "the %v has no free port (it has %d)", p.describe(), ports).with(ports)
	}
	return nil
}

func (w *World) checkNoWall(from, to Tile) error {
	if w.walled(from, to) {
		return refuse(ThroughWall, "a wall stands between %v and %v", from, to)
	}
	return nil
}

func (c Cable) checkFigures() error {
	if c.Reactance != 0 && !c.Kind.IsFeeder() {
		return usererr.Errorf("only a feeder can have %q", "reactance")
	}
	return firstError(
		bound{"capacity", c.Capacity, 0, MaxCapacity, Mbit}.check(), bound{"reactance", c.Reactance, 0, MaxReactance, Whole}.check())
}

// One effort checks so many walls against a tile, against the box round a cable, or against its line.
const tilesPerEffort, boxesPerEffort, linesPerEffort = 1024, 512, 128

func (t *Terms) wallEffort(perEffort int) int { return len(t.Walls) / perEffort }

// walled is [Terms.Walled] with its effort told.
func (w *World) walled(from, to Tile) bool {
	blocked, near := anyBlocks(w.terms.Walls, from, to)
	w.spend(w.terms.wallEffort(boxesPerEffort) + near/linesPerEffort)
	return blocked
}

// describe names a part within a refusal.
func (p *Part) describe() error { return usererr.Errorf("%v at %v", p.Kind, p.At) }

func (b *board) describe(slot int32) error { return b.parts[slot].describe() }

// IsFree reports whether the player could build on a tile.
func (w *World) IsFree(at Tile) bool { return w.isFree(&w.terms, at, w.tick) }

func (b *board) isFree(terms *Terms, at Tile, tick int64) bool {
	_, taken := b.slotByTile[at]
	return !taken && terms.Bounds().Holds(at) && !inBoxes(terms.Walls, at) && terms.checkGround(at, tick) == nil
}

// checkGround binds only the player. A level's own parts may stand anywhere that they fit.
func (t *Terms) checkGround(at Tile, tick int64) error {
	if inBoxes(t.KeepClear, at) {
		return refuse(KeptClear, "nothing may be built on %v", at)
	}
	return t.checkUnreserved(at, tick)
}

func (t *Terms) checkUnreserved(at Tile, tick int64) error {
	if t.reserved(at, tick) {
		return refuse(Reserved, "%v is kept for something that is yet to arrive", at)
	}
	return nil
}
