package history

import (
	"bytes"
	"errors"
	"math"
	"slices"

	"busbar/internal/typed"
	"busbar/internal/work"
	"busbar/sim"
	"busbar/sim/usererr"
)

// A viewer who goes back in a replay has its moves made again at once, so these bound them.
const mostSolutionBytes, mostSolutionMoves = 8 << 20, 400_000

// ParseSolution is ParseScript for moves that are to be watched. It refuses too many at once.
func ParseSolution(name string, data []byte, meter *work.Meter) (*Script, error) {
	if len(data) > mostSolutionBytes || bytes.Count(data, []byte("\n")) > sim.MaxSolution {
		return nil, &typed.Error{File: name, Err: usererr.Errorf("a replay may have at most %d lines and %d MB", sim.MaxSolution, mostSolutionBytes>>20)}
	}
	script, err := ParseScriptMetered(name, data, meter)
	if err == nil && script.moves(math.MaxInt64) > mostSolutionMoves {
		return nil, &typed.Error{File: name, Err: usererr.Errorf("a replay may make at most %d moves, with those that it undoes", mostSolutionMoves)}
	}
	return script, err
}

// moves counts those that a script makes up to a tick, of which one undo may make many.
func (s *Script) moves(until int64) (total int64) {
	var undo, redo []int64
	for _, entry := range s.Entries {
		if entry.Tick > until {
			break
		}
		from, to := &undo, &redo
		switch entry.Action {
		case Do:
			if total += size(entry.Batch); !slices.ContainsFunc(entry.Batch, changesPhase) {
				undo, redo = append(undo, size(entry.Batch)), nil
			}
			continue
		case Redo:
			from, to = to, from
		default:
		}
		if last := len(*from) - 1; last >= 0 {
			total, *from, *to = total+(*from)[last], (*from)[:last], append(*to, (*from)[last])
		}
	}
	return total
}

func (s *Script) lastTick() int64 {
	if len(s.Entries) == 0 {
		return 0
	}
	return s.Entries[len(s.Entries)-1].Tick
}

func size(batch sim.Batch) (moves int64) {
	for _, move := range batch {
		group, _ := move.(sim.Relocate)
		moves += int64(max(len(group.Tiles), 1))
	}
	return moves
}

func changesPhase(move sim.Move) bool {
	switch move.(type) {
	case sim.Start, sim.Choose:
		return true
	default:
		return false
	}
}

// Rehearse plays a script from a snapshot to its end, and returns the history at its start, to be watched.
// A script that cannot be afforded today is played as release 1.0.0 priced it, so that its links still open.
func Rehearse(start []byte, script *Script, meter sim.Meter) (*History, error) {
	h, err := rehearse(start, script, meter)
	if refusal, ok := errors.AsType[*sim.Refusal](err); !ok || refusal.Reason != sim.TooDear {
		return h, err
	}
	dated := *script
	dated.Entries = slices.Clone(script.Entries)
	for i := range dated.Entries {
		dated.Entries[i].Dated = true
	}
	if h, datedErr := rehearse(start, &dated, meter); datedErr == nil {
		return h, nil
	}
	return nil, err
}

func rehearse(start []byte, script *Script, meter sim.Meter) (*History, error) {
	world, err := sim.RestoreMetered(start, meter)
	if err != nil {
		return nil, err
	}
	until := world.Terms().Ticks
	if until == 0 { // with no end, it is shown to the end of the day of its last move
		until = (min(script.lastTick(), sim.MaxTicks-1)/sim.TicksPerDay + 1) * sim.TicksPerDay
	}
	h := New(world, sim.Player)
	if err := h.PlaySolution(script, until); err != nil {
		return nil, err
	}
	h.Rewind(h.At(0))
	return h, nil
}

// HasDated reports whether any entry of the log, up to its End, is [Entry.Dated].
func (h *History) HasDated() bool {
	return slices.ContainsFunc(h.log, func(entry Entry) bool { return entry.Dated })
}
