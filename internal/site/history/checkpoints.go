package history

import (
	"maps"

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
	stacks map[int]stacks
	board  *sim.Frozen
	laid   []sim.Ends
}

type checkpoints struct {
	list []checkpoint
	gap  int64
	// bytes counts of each only what it does not share with the one before.
	bytes  int
	budget int
}

func (h *History) checkpoint() checkpoint {
	return checkpoint{h.Now(), maps.Clone(h.stacks), h.world.Freeze(), h.laid}
}

// SetBudget bounds the bytes of the checkpoints, for a server that holds many histories.
func (h *History) SetBudget(bytes int) { h.checkpoints.budget = bytes }

func (c *checkpoints) last() checkpoint { return c.list[len(c.list)-1] }

func (c *checkpoints) due(tick int64) bool { return tick >= c.last().Tick+c.gap }

// add keeps within the budget by dropping every other checkpoint and doubling the gap.
func (c *checkpoints) add(newest checkpoint) {
	c.append(newest)
	for c.bytes > c.budget {
		c.gap *= 2
		c.keep(func(i int, _ checkpoint) bool { return i%2 == 0 })
	}
}

func (c *checkpoints) append(newest checkpoint) {
	c.bytes += newest.board.BytesBeyond(c.last().board)
	c.list = append(c.list, newest)
}

func (c *checkpoints) keep(wanted func(index int, c checkpoint) bool) {
	all := c.list
	c.list, c.bytes = []checkpoint{all[0]}, 0
	for i := 1; i < len(all); i++ {
		if wanted(i, all[i]) {
			c.append(all[i])
		}
	}
}
