package history

import (
	"maps"
	"slices"
	"sort"

	"busbar/sim"
)

const (
	// checkpointBudget bounds the memory of all checkpoints but the first.
	checkpointBudget = 32 << 20
	// closestCheckpoints is the least gap between two, in ticks.
	closestCheckpoints = 5 * sim.TicksPerSecond
)

// checkpoint is the world as a tick left it, before the moves of the next.
type checkpoint struct {
	Place
	stacks   map[int]stacks
	snapshot []byte
}

type checkpoints struct {
	list   []checkpoint
	gap    int64
	bytes  int
	budget int
}

func (h *History) checkpoint() checkpoint {
	return checkpoint{h.Now(), maps.Clone(h.stacks), h.world.Snapshot()}
}

func (c checkpoint) restore(meter sim.Meter) *sim.World {
	world, err := sim.RestoreMetered(c.snapshot, meter)
	if err != nil {
		panic("history: a checkpoint does not restore: " + err.Error())
	}
	return world
}

// BeginHere makes the present the Origin. The log goes, and the undo steps stay.
func (h *History) BeginHere() {
	h.log, h.sequence, h.lastTick, h.events = nil, 0, h.world.Tick(), h.Past()
	// Checkpoints are spaced by the size of the site, because taking one stalls a large site for a frame.
	gap := max(closestCheckpoints, int64(h.world.PartCount()))
	h.checkpoints = checkpoints{list: []checkpoint{h.checkpoint()}, gap: gap, budget: h.checkpoints.budget}
}

// SetBudget bounds the bytes of the checkpoints, for a server that holds many histories.
func (h *History) SetBudget(bytes int) { h.checkpoints.budget = bytes }

func (c *checkpoints) due(tick int64) bool { return tick >= c.list[len(c.list)-1].Tick+c.gap }

// add keeps within the budget by dropping every other checkpoint and doubling the gap.
func (c *checkpoints) add(newest checkpoint) {
	c.list = append(c.list, newest)
	c.bytes += len(newest.snapshot)
	for c.bytes > c.budget {
		c.gap *= 2
		c.keep(func(i int) bool { return i%2 == 0 })
	}
}

func (c *checkpoints) keep(wanted func(index int) bool) {
	kept := c.list[:1]
	c.bytes = 0
	for i := 1; i < len(c.list); i++ {
		if wanted(i) {
			kept = append(kept, c.list[i])
			c.bytes += len(c.list[i].snapshot)
		}
	}
	clear(c.list[len(kept):])
	c.list = kept
}

// Origin is the first place in this history.
func (h *History) Origin() Place { return h.checkpoints.list[0].Place }

// Start returns a copy of the world that this history began with.
func (h *History) Start() *sim.World { return h.checkpoints.list[0].restore(nil) }

// StartSnapshot is the snapshot of Start, which costs nothing. The caller must not change it.
func (h *History) StartSnapshot() []byte { return h.checkpoints.list[0].snapshot }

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
	if now := h.Now(); now.Tick < from.Tick || now.Tick > to.Tick || now.Sequence > to.Sequence {
		h.world, h.stacks, h.sequence = from.restore(h.world.Meter()), maps.Clone(from.stacks), from.Sequence
	}
	for ; h.sequence < to.Sequence; h.sequence++ {
		entry := h.log[h.sequence]
		h.replayTo(entry.Tick)
		if outcome := h.apply(entry); outcome.Err != nil {
			panic("history: the log does not replay: " + outcome.Err.Error())
		}
	}
	h.replayTo(to.Tick)
}

func (h *History) replayTo(tick int64) {
	for range tick - h.world.Tick() {
		h.world.Step()
	}
}

// cutFuture forgets what came after the present, once the past has been changed.
func (h *History) cutFuture() {
	now := h.Now()
	if now == h.End() {
		return
	}
	h.log, h.lastTick = slices.Delete(h.log, now.Sequence, len(h.log)), now.Tick
	h.events = h.Past()
	h.checkpoints.keep(func(i int) bool { return h.checkpoints.list[i].Tick <= now.Tick })
}
