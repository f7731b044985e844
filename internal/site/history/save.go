package history

import (
	"bytes"

	"busbar/internal/work"
	"busbar/sim"
)

// longestReplay bounds the work of reopening a save, in ticks times parts.
// An endless run is allowed more, because its moves are the proof of its score.
const longestReplay, longestEndlessReplay = 100_000_000, 2_000_000_000

// Save is a player's history at rest. The board is the truth. The origin and
// the moves bring back undo and rewind, if they still lead to that board.
type Save struct {
	Board  []byte `json:"board"`
	Origin []byte `json:"origin,omitempty"`
	Moves  string `json:"moves,omitempty"`
}

// Frozen is a history as it stood at one moment. It costs little to make, and can be saved at leisure.
type Frozen struct {
	Board *sim.Frozen
	Phase sim.Phase
	// origin is nil if the moves are not to be saved.
	origin *origin
	log    []Entry
}

// Freeze returns the history up to now. An editor's is its board alone, because
// its moves would not replay as a player's.
func (h *History) Freeze() Frozen {
	frozen := Frozen{Board: h.world.Freeze(), Phase: h.world.Phase()}
	if ticks := h.world.Tick() - h.Origin().Tick; h.rights == sim.Player && affordable(ticks, h.world) {
		frozen.origin, frozen.log = h.origin, h.Log()
	}
	return frozen
}

// FreezeEnd returns the history up to its End, so that looking back through it loses nothing.
func (h *History) FreezeEnd() Frozen {
	if h.Now() == h.End() {
		return h.Freeze()
	}
	return h.end
}

// Save encodes the history.
func (f Frozen) Save(meter *work.Meter) Save {
	save := Save{Board: f.Board.Snapshot(meter)}
	if f.origin != nil {
		save.Origin, save.Moves = f.origin.encode(meter), string(FormatLogMetered(f.log, meter))
	}
	return save
}

// Save returns the history up to now.
func (h *History) Save() Save { return h.Freeze().Save(new(work.Meter)) }

// CheapToReplay reports whether running the whole history again would take only a moment.
func (h *History) CheapToReplay() bool { return affordable(h.lastTick-h.Origin().Tick, h.world) }

func affordable(ticks int64, world *sim.World) bool {
	const tickOverhead = 100 // in parts
	work := int64(longestReplay)
	if world.Terms().Endless {
		work = longestEndlessReplay
	}
	return ticks <= work/int64(world.PartCount()+tickOverhead)
}

// Open resumes a save. If its moves no longer lead to its board, as after a
// change of prices, history begins again from the board.
func Open(save Save) (*History, error) { return OpenMetered(save, new(work.Meter)) }

// OpenMetered is [Open] for work that is told to a meter, which the world keeps.
func OpenMetered(save Save, meter *work.Meter) (*History, error) {
	board, err := sim.RestoreMetered(save.Board, meter)
	if err != nil {
		return nil, err
	}
	if h := replay(save, board, meter); h != nil {
		return h, nil
	}
	return New(board, sim.Player), nil
}

func replay(save Save, board *sim.World, meter *work.Meter) *History {
	origin, err := sim.RestoreMetered(save.Origin, meter)
	if err != nil {
		return nil
	}
	if ticks := board.Tick() - origin.Tick(); !affordable(ticks, board) || !affordable(ticks, origin) {
		return nil
	}
	script, err := ParseLogMetered("save", []byte(save.Moves), meter)
	if err != nil {
		return nil
	}
	h := New(origin, sim.Player)
	snapshot := func(world *sim.World) []byte { return world.Freeze().Snapshot(meter) }
	if h.PlayWhole(script, board.Tick(), func([]sim.Event) { h.reach(h.Origin().Tick, board.Tick()) }) != nil || !bytes.Equal(snapshot(origin), snapshot(board)) {
		return nil
	}
	return h
}
