package kirchhoff

import "slices"

// factors is what is left of the lines once every node has been taken out. It names nodes by their turns.
type factors struct {
	branches []branch // by line
	spokeOf  []int32  // by line
	// spokes are each node's lines when its turn came, in the places that [order.met] has.
	spokes []spoke
	// give is how far a watt raises a node's angle above its neighbours'. It is 0 for the last node of an island.
	give     []float64
	stiffest float64 // susceptance
}

type branch struct {
	from, to    int32
	susceptance float64 // 0 if it is down
}

func (b branch) flow(angles []float64) float64 {
	return float64(b.susceptance * (angles[b.from] - angles[b.to]))
}

// spoke leads from a node to one whose turn is later.
type spoke struct {
	from, to int32
	// share is the part of the node's power that goes this way. Until the node's turn, it is a susceptance.
	share float64
}

const noSpoke = -1

// layOut finds the place of every spoke, which depends only on the ends of the lines.
func (c *Circuit) layOut() {
	c.spokes, c.give = zeroed(c.spokes, len(c.met)), zeroed(c.give, len(c.turn))
	for turn := range int32(len(c.turn)) {
		first := c.first[turn]
		star := c.met[first:c.first[turn+1]]
		for i, node := range star {
			star[i] = c.turn[node]
		}
		slices.Sort(star)
		for i, to := range star {
			c.spokes[int(first)+i] = spoke{from: turn, to: to}
		}
		c.spend(8 * len(star))
	}
	c.branches, c.spokeOf = zeroed(c.branches, len(c.lines)), zeroed(c.spokeOf, len(c.lines))
	for i, line := range c.lines {
		from, to := c.turn[line.From], c.turn[line.To]
		c.branches[i], c.spokeOf[i] = branch{from: from, to: to}, noSpoke
		earlier := min(from, to)
		if place, ok := slices.BinarySearch(c.met[c.first[earlier]:c.first[earlier+1]], max(from, to)); ok {
			c.spokeOf[i] = c.first[earlier] + int32(place)
		}
	}
}

func (c *Circuit) factor() {
	for i := range c.spokes {
		c.spokes[i].share = 0
	}
	c.stiffest = 0
	for i, line := range c.lines {
		b := &c.branches[i]
		if b.susceptance = 0; !line.Down && c.spokeOf[i] != noSpoke {
			b.susceptance = 1 / float64(line.Reactance)
			c.spokes[c.spokeOf[i]].share += b.susceptance
			c.stiffest = max(c.stiffest, b.susceptance)
		}
	}
	for turn := range c.give {
		c.give[turn] = c.takeOut(c.spokes[c.first[turn]:c.first[turn+1]])
	}
}

// takeOut turns a star into a mesh, and returns the give of its centre.
func (c *Circuit) takeOut(star []spoke) (give float64) {
	var total float64
	for _, s := range star {
		total += s.share
	}
	if total == 0 {
		return 0
	}
	steps := len(star)
	for i := range star {
		share := star[i].share / total
		star[i].share = share
		// The neighbour has a spoke to each later one, in the same order.
		onward, at := c.spokes[c.first[star[i].to]:], 0
		for _, later := range star[i+1:] {
			for onward[at].to != later.to {
				at++
			}
			onward[at].share += float64(share * later.share)
			at++
		}
		steps += at
	}
	c.spend(steps)
	return 1 / total
}

// substitute turns what each node puts in into its angle. Each loop runs over all the spokes, since most nodes have too few to pay for one.
func (f *factors) substitute(values []float64) {
	for _, s := range f.spokes {
		values[s.to] += float64(s.share * values[s.from])
	}
	for turn, give := range f.give {
		values[turn] = float64(values[turn] * give)
	}
	for _, s := range slices.Backward(f.spokes) {
		values[s.from] += float64(s.share * values[s.to])
	}
}
