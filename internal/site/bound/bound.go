// Package bound limits the work that a file or a link can ask for.
//
// Work is counted in effort, which the manual calls steps, and never by a clock. So an input
// that is taken on one machine is taken on all. What is plainly past a limit is refused from
// an estimate, and the rest when its count gets there.
package bound

import (
	"errors"

	"busbar/internal/work"
	"busbar/sim/usererr"
)

const million = 1_000_000

// Limit is the most effort that one task may take.
type Limit struct {
	Most int64
	task usererr.Phrase
}

// The limits, which docs/teachers/formats.md states.
var (
	// Building is for a level's board, with its grids and its tree.
	Building = Limit{20 * million, "building the level"}
	// Moves is for the making of a file's moves. It is low because it also bounds the memory of their undo steps.
	Moves = Limit{3 * million, "making the moves"}
	// OneTick is for any one tick, and so for the trials of a goal such as survive_cut.
	OneTick = Limit{20 * million, "running one tick"}
	// Playing is for the ticks of a shift that is played through.
	Playing = Limit{200 * million, "playing the shift"}
	// Drawing is for a picture of a whole board.
	Drawing = Limit{20 * million, "drawing the picture"}
)

// Bot is the effort at which a bot gives up on a level.
const Bot = 10 * million

// ErrPast is wrapped by every refusal.
var ErrPast = errors.New("past the limit")

// Refuse returns the error for a task that is past the limit.
func (l Limit) Refuse(cause error) error {
	return usererr.Errorf("%s is %w of %d million steps of work: %w", l.task, ErrPast, l.Most/million, cause)
}

// Budget is a limit that is spent in pieces, between which the meter may count other work.
type Budget struct {
	Limit
	Spent int64
	meter *work.Meter
}

// On begins to count.
func (l Limit) On(meter *work.Meter) *Budget { return &Budget{Limit: l, meter: meter} }

// Covers calls do, and reports whether there was enough left for it. If not, do may have been left in the middle.
func (b *Budget) Covers(do func()) bool {
	before := b.meter.Spent()
	finished := b.Spent < b.Most && b.meter.Within(b.Most-b.Spent, do)
	b.Spent += b.meter.Spent() - before
	return finished
}
