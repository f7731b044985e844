package history

import (
	"maps"
	"slices"
	"sort"

	"busbar/sim"
)

// origin is the world that a history began with.
type origin struct {
	board    *sim.Frozen
	snapshot []byte // once it has been asked for
}

func (o *origin) encode(meter sim.Meter) []byte {
	if o.snapshot == nil {
		o.snapshot = o.board.Snapshot(meter)
	}
	return o.snapshot
}

// BeginHere makes the present the Origin. The log goes, and the undo steps stay.
func (h *History) BeginHere() {
	h.log, h.sequence, h.lastTick, h.events = nil, 0, h.world.Tick(), h.Past()
	first := h.checkpoint()
	h.origin, h.end = &origin{board: first.board}, Frozen{}
	h.checkpoints = checkpoints{list: []checkpoint{first}, gap: closestCheckpoints, budget: h.checkpoints.budget}
}

// Origin is the first place in this history.
func (h *History) Origin() Place { return h.checkpoints.list[0].Place }

// Start returns a copy of the world that this history began with.
func (h *History) Start() *sim.World { return h.origin.board.Thaw(nil) }

// FrozenStart is Start, yet to be built.
func (h *History) FrozenStart() *sim.Frozen { return h.origin.board }

// StartSnapshot is the snapshot of Start, which is made only once. The caller must not change it.
func (h *History) StartSnapshot() []byte { return h.origin.encode(nil) }

// End is the furthest place in this history. It lies ahead of Now after a rewind.
func (h *History) End() Place { return Place{len(h.log), h.lastTick} }

// At is the place on a tick, after the moves made on it. At tick 0 the shift
// has not started yet, so that going there is going back to planning.
func (h *History) At(tick int64) Place {
	tick = min(max(tick, h.Origin().Tick), h.lastTick)
	sequence := h.entriesBy(tick)
	if start := slices.IndexFunc(h.log[:sequence], startsShift); tick == 0 && start >= 0 {
		sequence = start
	}
	return Place{sequence, tick}
}

// entriesBy counts the entries made on a tick or before it.
func (h *History) entriesBy(tick int64) int {
	return sort.Search(len(h.log), func(i int) bool { return h.log[i].Tick > tick })
}

func startsShift(entry Entry) bool {
	return slices.ContainsFunc(entry.Batch, func(move sim.Move) bool {
		_, ok := move.(sim.Start)
		return ok
	})
}

// Rewind puts the world, and the undo steps, back as they were at a place from
// Now, At or End. What came after can be returned to, until the next move or
// tick cuts it from the log. A place that has been cut stands for the nearest that is left.
func (h *History) Rewind(to Place) {
	to.Tick = h.At(to.Tick).Tick
	to.Sequence = min(max(to.Sequence, h.entriesBy(to.Tick-1)), h.entriesBy(to.Tick))
	var from checkpoint
	for _, c := range h.checkpoints.list {
		if c.Tick <= to.Tick && c.Sequence <= to.Sequence {
			from = c
		}
	}
	now := h.Now()
	if now == h.End() {
		h.end = h.Freeze()
	}
	// A checkpoint on the very next tick saves nothing, and would pass for a change of the board.
	if now.Tick+1 < from.Tick || now.Tick > to.Tick || now.Sequence > to.Sequence {
		h.world.Revert(from.board)
		h.stacks, h.sequence, h.laid = maps.Clone(from.stacks), from.Sequence, from.laid
	}
	first := h.world.Tick()
	replayTo := func(tick int64) {
		for range tick - h.world.Tick() {
			h.world.Step()
			h.reach(first, to.Tick)
		}
	}
	for ; h.sequence < to.Sequence; h.sequence++ {
		entry := h.log[h.sequence]
		replayTo(entry.Tick)
		if outcome := h.apply(entry); outcome.Err != nil {
			panic("history: the log does not replay: " + outcome.Err.Error())
		}
	}
	replayTo(to.Tick)
}

// reach tells the world's meter how far it has come between two ticks.
func (h *History) reach(first, last int64) {
	if meter := h.world.Meter(); meter != nil {
		meter.Reach(int(h.world.Tick()-first), int(last-first))
	}
}

// cutFuture forgets what came after the present, once the past has been changed.
func (h *History) cutFuture() {
	now := h.Now()
	if now == h.End() {
		return
	}
	h.log, h.lastTick = slices.Delete(h.log, now.Sequence, len(h.log)), now.Tick
	h.events, h.end = h.Past(), Frozen{}
	h.checkpoints.keep(func(_ int, c checkpoint) bool { return c.Tick <= now.Tick })
}
