package kirchhoff

import "slices"

// order is the sequence in which nodes are taken out: always one with the fewest neighbours, which adds few lines.
// It counts the lines that are down, so that a trip does not change it.
type order struct {
	turn []int32 // by node
	// met holds the neighbours that each node had when its turn came, from first[turn] until first[turn+1].
	met   []int32
	first []int32

	// neighbours may still hold nodes that are out, which the queue does not count.
	neighbours [][]int32
	room       []int32
	queue      queue
	seen       []uint32 // by node, the last look that met it
	look       uint32
}

const stillIn = -1

// stepsPerNewLine is for its memory, of which a tangle would otherwise fill a gigabyte before a bound on work stopped it.
const stepsPerNewLine = 32

func (c *Circuit) chooseOrder(nodes int) {
	c.turn, c.seen, c.look = zeroed(c.turn, nodes), zeroed(c.seen, nodes), 0
	c.met, c.first = c.met[:0], append(c.first[:0], 0)
	c.listNeighbours(nodes)
	c.queue.reset(nodes)
	for node := range int32(nodes) {
		c.turn[node] = stillIn
		c.queue.push(node, int32(len(c.neighbours[node])))
	}
	for turn := range int32(nodes) {
		node := c.queue.pop()
		c.turn[node] = turn
		for _, other := range c.neighbours[node] {
			if c.turn[other] == stillIn {
				c.met = append(c.met, other)
			}
		}
		c.first = append(c.first, int32(len(c.met)))
		c.mesh(c.met[c.first[turn]:])
	}
}

// listNeighbours carves the lists from one array, with room for most of what each will gain.
func (c *Circuit) listNeighbours(nodes int) {
	const spare = 12
	ends := c.turn // not yet in use
	for _, line := range c.lines {
		ends[line.From]++
		ends[line.To]++
	}
	c.neighbours, c.room = zeroed(c.neighbours, nodes), zeroed(c.room, 2*len(c.lines)+spare*nodes)
	room := c.room
	for node, count := range ends {
		c.neighbours[node], room = room[:0:count+spare], room[count+spare:]
	}
	for _, line := range c.lines {
		c.neighbours[line.From] = append(c.neighbours[line.From], line.To)
		c.neighbours[line.To] = append(c.neighbours[line.To], line.From)
	}
	for node, all := range c.neighbours {
		c.look++
		c.seen[node] = c.look
		c.neighbours[node] = slices.DeleteFunc(all, func(other int32) (again bool) {
			again, c.seen[other] = c.seen[other] == c.look, c.look
			return again
		})
	}
	c.spend(8 * len(c.lines))
}

// mesh joins up the neighbours of a node that has been taken out.
func (c *Circuit) mesh(star []int32) {
	if len(star) == 0 {
		return
	}
	// The longest list is never read, or a hub would be gone through once for each of its spokes.
	hub := star[0]
	for _, node := range star {
		if len(c.neighbours[node]) > len(c.neighbours[hub]) {
			hub = node
		}
	}
	hubDegree := c.queue.degree(hub) - 1
	for _, node := range star {
		if node == hub {
			continue
		}
		kept := c.join(node, star)
		if c.seen[hub] != c.look {
			c.neighbours[hub] = append(c.neighbours[hub], node)
			hubDegree++
		}
		c.neighbours[node] = kept
		gained := len(kept) + 1 - int(c.queue.degree(node))
		c.spend(8 + len(kept) + len(star) + stepsPerNewLine*gained)
		c.queue.move(node, int32(len(kept)))
	}
	c.queue.move(hub, hubDegree)
}

// join returns the neighbours of a node that are still in, and the rest of a star. It starts a look, which meets the former.
// Each loop writes first and then decides whether to keep that, since a branch there could not be predicted.
func (o *order) join(node int32, star []int32) []int32 {
	o.look++
	turn, seen, look := o.turn, o.seen, o.look
	seen[node] = look
	list, count := o.neighbours[node], 0
	for _, other := range list {
		list[count], seen[other] = other, look
		count += oneIf(turn[other] == stillIn)
	}
	list = slices.Grow(list[:count], len(star))[:count+len(star)]
	for _, other := range star {
		list[count] = other
		count += oneIf(seen[other] != look)
	}
	return list[:count]
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
