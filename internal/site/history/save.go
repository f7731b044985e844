package history

import (
	"bytes"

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

// Save returns the history up to now. An editor's is its board alone, because
// its moves would not replay as a player's.
func (h *History) Save() Save {
	save := Save{Board: h.world.Snapshot()}
	if ticks := h.world.Tick() - h.Origin().Tick; h.rights == sim.Player && affordable(ticks, h.world) {
		save.Origin, save.Moves = h.checkpoints.list[0].snapshot, string(FormatLog(h.Log()))
	}
	return save
}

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
func Open(save Save) (*History, error) {
	board, err := sim.Restore(save.Board)
	if err != nil {
		return nil, err
	}
	if h := replay(save, board); h != nil {
		return h, nil
	}
	return New(board, sim.Player), nil
}

func replay(save Save, board *sim.World) *History {
	origin, err := sim.Restore(save.Origin)
	if err != nil {
		return nil
	}
	if ticks := board.Tick() - origin.Tick(); !affordable(ticks, board) || !affordable(ticks, origin) {
		return nil
	}
	script, err := ParseLog("save", []byte(save.Moves))
	if err != nil {
		return nil
	}
	h := New(origin, sim.Player)
	if h.PlayWhole(script, board.Tick(), nil) != nil || !bytes.Equal(h.world.Snapshot(), board.Snapshot()) {
		return nil
	}
	return h
}
