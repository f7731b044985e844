// Package history is the move log of a world. Undo, rewind, saves, replays and
// co-op are all uses of it.
package history

import (
	"errors"
	"slices"
	"sort"

	"busbar/sim"
)

// Action is what an entry of the log does.
type Action uint8

// The actions. Undo and Redo append an inverse. They never shorten the log.
const (
	Do Action = iota
	Undo
	Redo
)

// Errors for an undo or redo with nothing to act on.
var (
	ErrNothingToUndo = errors.New("there is nothing to undo")
	ErrNothingToRedo = errors.New("there is nothing to redo")
)

// Entry is one gesture, on the tick before which it was made.
type Entry struct {
	Tick   int64
	Action Action
	// Batch is the moves. An Undo or Redo may leave them out, since they follow from the log.
	Batch sim.Batch
	// Player is its maker, in a world that is shared. Each player undoes only their own.
	Player int
	// Dated is whether release 1.0.0 recorded it. See [sim.Dated].
	Dated bool
}

// Outcome is what became of a submitted gesture.
type Outcome struct {
	Action Action
	// Batch is the moves that were tried, which for an Undo or Redo are opaque.
	Batch sim.Batch
	// Cost is negative for a refund.
	Cost int64
	Err  error
}

// Place is a point in history: after so many entries, and so many ticks.
type Place struct {
	Sequence int
	Tick     int64
}

// stack is immutable, so that a checkpoint keeps the undo steps of its time for free.
type stack struct {
	top  Step
	rest *stack
}

// Step is what an undo or redo would do.
type Step struct {
	sim.Batch
	// Since is the count of Gestures just after the one that it takes back.
	Since int64
}

// below is the stack without its top, if it has one.
func (s *stack) below() *stack {
	if s == nil {
		return nil
	}
	return s.rest
}

type stacks struct{ undo, redo *stack }

// History owns a world and records all that is done to it.
type History struct {
	world  *sim.World
	rights sim.Rights
	stacks map[int]stacks // by player

	log         []Entry
	sequence    int   // the entries that the world has seen; fewer than all after a rewind
	lastTick    int64 // the furthest that this line of history has run
	origin      *origin
	end         Frozen // as of the last rewind from there
	checkpoints checkpoints
	outcomes    []Outcome
	gestures    int64
	events      []sim.Event
	laid        []sim.Ends
}

// New starts a history from a world, which only it may change from now on.
func New(world *sim.World, rights sim.Rights) *History {
	h := &History{world: world, rights: rights, stacks: map[int]stacks{}}
	h.checkpoints.budget = checkpointBudget
	h.BeginHere()
	return h
}

// World returns the world to look at.
func (h *History) World() *sim.World { return h.world }

// Rights returns what this history's player may do.
func (h *History) Rights() sim.Rights { return h.rights }

// Now is the world's place in history.
func (h *History) Now() Place { return Place{h.sequence, h.world.Tick()} }

// Gestures counts the entries ever made. Unlike a Place, it never comes round again after a rewind.
func (h *History) Gestures() int64 { return h.gestures }

// Log returns the entries that led to the world as it is.
func (h *History) Log() []Entry { return slices.Clone(h.log[:h.sequence]) }

// Submit asks for a batch of moves. Its result comes from Outcomes, as it
// would from a server. The caller may reuse the batch. An empty one succeeds,
// and is neither logged nor a step to undo.
func (h *History) Submit(batch sim.Batch) {
	if len(batch) == 0 {
		h.outcomes = append(h.outcomes, Outcome{Action: Do})
		return
	}
	h.submit(Entry{Action: Do, Batch: CloneBatch(batch)})
}

// CloneBatch shares no memory with its original, so that nothing can rewrite the log.
func CloneBatch(batch sim.Batch) sim.Batch {
	batch = slices.Clone(batch)
	for i, move := range batch {
		switch m := move.(type) {
		case sim.Relocate:
			batch[i] = sim.Relocate{Tiles: slices.Clone(m.Tiles), By: m.By}
		case sim.Rearrange:
			batch[i] = sim.Rearrange{From: slices.Clone(m.From), To: slices.Clone(m.To)}
		case sim.Amend:
			batch[i] = sim.Amend{Terms: m.Terms.Clone()}
		}
	}
	return batch
}

// Undo asks to take back the last gesture that has not been taken back.
func (h *History) Undo() { h.submit(Entry{Action: Undo}) }

// Redo asks to take back the last undo.
func (h *History) Redo() { h.submit(Entry{Action: Redo}) }

// CanUndo reports whether there is a gesture to undo. The rules may still refuse.
func (h *History) CanUndo() bool { return h.stacks[0].undo != nil }

// CanRedo reports whether there is an undo to take back.
func (h *History) CanRedo() bool { return h.stacks[0].redo != nil }

// Next returns what a player's next Undo or Redo would do.
func (h *History) Next(player int, action Action) (Step, error) {
	from, empty := h.stacks[player].undo, ErrNothingToUndo
	if action == Redo {
		from, empty = h.stacks[player].redo, ErrNothingToRedo
	}
	if from == nil {
		return Step{}, empty
	}
	return from.top, nil
}

// Outcomes returns, once, the results of what has been submitted, in order.
func (h *History) Outcomes() []Outcome {
	outcomes := h.outcomes
	h.outcomes = nil
	return outcomes
}

func (h *History) submit(entry Entry) { h.outcomes = append(h.outcomes, h.Record(entry)) }

// Record applies an entry now and, unless it is refused, appends it to the log.
func (h *History) Record(entry Entry) Outcome {
	outcome := h.apply(entry)
	if outcome.Err == nil {
		h.cutFuture()
		entry.Tick = h.world.Tick()
		h.log = append(h.log, entry)
		h.sequence++
		h.gestures++
	}
	return outcome
}

func (h *History) apply(entry Entry) Outcome {
	outcome := Outcome{Action: entry.Action, Batch: entry.Batch}
	if entry.Action != Do && entry.Batch == nil {
		step, err := h.Next(entry.Player, entry.Action)
		if outcome.Batch, outcome.Err = step.Batch, err; err != nil {
			return outcome
		}
	}

	if entry.Dated {
		outcome.Batch = append(sim.Batch{sim.Dated{}}, outcome.Batch...)
	}
	spent, phase := h.world.Ledger().Spent, h.world.Phase()
	inverse, err := h.world.Apply(outcome.Batch, h.rights)
	outcome.Cost, outcome.Err = h.world.Ledger().Spent-spent, err
	h.laid = RememberLaid(h.laid, inverse)
	own, back := h.stacks[entry.Player], Step{inverse, h.gestures + 1}
	switch {
	case err != nil:
	case entry.Action == Undo:
		h.stacks[entry.Player] = stacks{own.undo.below(), &stack{back, own.redo}}
	case entry.Action == Redo:
		h.stacks[entry.Player] = stacks{&stack{back, own.undo}, own.redo.below()}
	case h.world.Phase() == phase: // a start or a choice is taken back by a rewind, not by undo
		h.stacks[entry.Player] = stacks{undo: &stack{back, own.undo}}
	}
	return outcome
}

// Step runs one tick, if the shift is running. See [sim.World.Step].
func (h *History) Step() []sim.Event {
	if h.world.Phase() != sim.Running {
		return nil
	}
	h.cutFuture()
	events := h.world.Step()
	h.events = Remember(h.events, events)
	h.lastTick = h.world.Tick()
	if h.checkpoints.due(h.lastTick) {
		h.checkpoints.add(h.checkpoint())
	}
	return events
}

// mostEvents bounds the record of what has happened. The first are kept, since they hold the causes.
const mostEvents = 50_000

// Events returns what has happened up to End, in tick order. The caller must not change it.
func (h *History) Events() []sim.Event { return h.events }

// Past is the Events that came before Now.
func (h *History) Past() []sim.Event { return Before(h.events, h.world.Tick()) }

// Before returns those of some events, in tick order, that came before a tick.
func Before(events []sim.Event, tick int64) []sim.Event {
	return events[:sort.Search(len(events), func(i int) bool { return events[i].Tick >= tick })]
}

// Remember adds one tick's events to a record of them, as far as there is room.
func Remember(record, events []sim.Event) []sim.Event {
	return append(record, events[:min(len(events), max(mostEvents-len(record), 0))]...)
}
