package sim

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"math"
	"slices"

	"busbar/sim/internal/codec"
	"busbar/sim/usererr"
)

const (
	snapshotMagic   = "busbar world\n"
	snapshotVersion = 2
)

// ErrNewerSnapshot is why [Restore] refuses a snapshot of a later version, or one with a field that this release lacks.
var ErrNewerSnapshot = errors.New("the snapshot is from a newer Busbar than this one")

// state is everything that is saved, in an order that owes nothing to history.
type state struct {
	terms Terms
	standing
	parts  []partState
	cables []cableState
}

// Snapshot encodes all of the world that is not derived. Restoring it and
// going on gives the same results as never having stopped.
func (w *World) Snapshot() []byte { return w.state().encode(nil) }

func (s state) encode(meter Meter) []byte {
	const firstHead = snapshotMagic + "\x02" // version 1, as a signed varint
	body := newWriter(firstHead)
	if codeState(body, &s, meter); !body.HasAdditions() {
		// A world that version 1 can hold keeps its hash, by which saves are found and replays are checked.
		return body.Data
	}
	head, version := newWriter(snapshotMagic), snapshotVersion
	codec.Number(head, &version)
	head.WriteAdditions(body)
	return append(head.Data, body.Data[len(firstHead):]...)
}

// Hash sums up the Snapshot. It is the same on every platform.
func (w *World) Hash() string { return w.state().hash(nil) }

// Key names the level that a world has just started from, so that its saves can be found. It is the Hash,
// except that a list of tools with all of version 1's counts as no list, since that version kept none.
func (w *World) Key() string { return w.state().key(nil) }

func (s state) key(meter Meter) string {
	if tools := &s.terms.Tools; !slices.Contains(tools.Parts[:firstKinds], false) && !slices.Contains(tools.Cables[:firstCableKinds], false) {
		*tools = Tools{}
	}
	return s.hash(meter)
}

func (s state) hash(meter Meter) string {
	sum := sha256.Sum256(s.encode(meter))
	return hex.EncodeToString(sum[:16])
}

// Restore makes a world from a Snapshot.
func Restore(snapshot []byte) (*World, error) { return RestoreMetered(snapshot, nil) }

func decodeState(snapshot []byte, meter Meter) (*state, error) {
	data, ok := bytes.CutPrefix(snapshot, []byte(snapshotMagic))
	if !ok {
		return nil, errors.New("this is not a Busbar snapshot")
	}
	c := newReader(data)
	var version int
	if codec.Number(c, &version); version > snapshotVersion {
		return nil, usererr.Errorf("%w: it is version %d", ErrNewerSnapshot, version)
	}
	if version > 1 {
		c.ReadAdditions(tagCount)
	}
	var s state
	if codeState(c, &s, meter); errors.Is(c.Err, codec.ErrNewer) {
		return nil, ErrNewerSnapshot
	}
	if !c.Done() || version < 1 || !s.reachable() {
		return nil, codec.ErrDamaged
	}
	return &s, nil
}

// reachable checks what a snapshot holds and a level does not, for figures that play could never give.
func (s *state) reachable() bool {
	within := func(n, most int64) bool { return 0 <= n && n <= most }
	ended := s.terms.Ticks > 0 && s.tick >= s.terms.Ticks
	const longestRun = math.MaxInt64 / 2 // leaves room to add a time of day
	ok := within(s.tick, longestRun) && within(s.nextID, MaxID+1) && s.phase <= Lost &&
		(s.phase != Planning || s.tick == 0) && (s.phase.Over() || !ended)
	l := s.ledger
	ok = ok && min(l.Fuel, l.Work, l.Served, l.Wanted, l.InService, l.Drops, l.PeakStress, l.takings, l.fuelPaid, l.short, l.Mains, l.mainsPaid) >= 0
	ok = ok && within(l.recouped, longestRun) && (l.recouped == 0 || s.tick > 0)
	ok = ok && within(s.run.strain, longestRun) && len(s.run.taken) < lastDay && (s.phase != Choosing || s.terms.Endless)
	ok = ok && (!s.terms.Endless || s.phase.Over() || s.tick < lastDay*TicksPerDay)
	ok = ok && s.goods.reachable()
	for _, upgrade := range s.run.taken {
		ok = ok && upgrade < UpgradeCount
	}
	for _, part := range s.parts {
		ok = ok && int64(part.ID) < s.nextID && within(part.paid, MaxMoney) && within(part.boot, BootTicks) && within(part.wait, MaxDelay)
		ok = ok && part.batch.reachable(part.Kind)
	}
	for _, cable := range s.cables {
		ok = ok && within(cable.paid, MaxMoney) && within(cable.loss, LossLimit) && within(cable.wait, MaxDelay)
	}
	for _, cable := range s.waitingCables {
		ok = ok && within(cable.paid, MaxMoney) && within(cable.ready, s.tick+MaxDelay)
	}
	return ok
}

func (w *World) state() state {
	s := state{terms: w.terms, standing: w.standing, parts: make([]partState, 0, w.PartCount())}
	for _, slot := range w.partOrder() {
		s.parts = append(s.parts, w.partIn(slot))
	}
	order := w.cableOrder()
	s.cables = make([]cableState, 0, len(order))
	for _, slot := range order {
		s.cables = append(s.cables, w.cableIn(slot))
	}
	return s
}
