package render

import "busbar/sim"

// patches is the blocks of an overview that have gained or lost parts. They do not wait for the sweep, which takes seconds on a large site.
type patches struct {
	counted edition
	counts  map[sim.Tile]int
	due     []sim.Tile
}

func blockAt(corner sim.Tile) sim.Box {
	return sim.Box{Min: corner, Max: corner.Add(sim.Tile{X: sim.BlockSide - 1, Y: sim.BlockSide - 1})}
}

func (p *patches) find(world *sim.World) {
	now, first := edition{world: world, revision: world.Revision()}, p.counts == nil
	if now == p.counted {
		return
	}
	if p.counted = now; first {
		p.counts = map[sim.Tile]int{}
	}
	for corner, size := (sim.Tile{}), world.Terms().Size; corner.Y < size.Y; corner.Y += sim.BlockSide {
		for corner.X = 0; corner.X < size.X; corner.X += sim.BlockSide {
			if count := world.CountInBlock(corner); count != p.counts[corner] {
				if p.counts[corner] = count; !first {
					p.due = append(p.due, corner)
				}
			}
		}
	}
}

// patch repaints some of those blocks, in plain sight and for the sweep too. It reports whether there were any.
func (o *overview) patch(world *sim.World) bool {
	p := &o.patches
	if p.find(world); len(p.due) == 0 {
		return false
	}
	for budget := partsPerFrame; budget > 0 && len(p.due) > 0; budget -= len(o.found) + costOfABlock {
		block := blockAt(p.due[0])
		p.due = p.due[1:]
		o.site.erase(block)
		o.minimap.erase(block)
		o.paintBlock(world, block)
		o.site.reveal(block)
		o.minimap.reveal(block)
	}
	return true
}
