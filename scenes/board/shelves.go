package board

import (
	"slices"

	"busbar/scenes/board/render"
	"busbar/sim"
)

// group is the tools that are never parted in the toolbar.
type group uint8

const (
	networkGroup group = iota
	deviceGroup
	gridGroup
	sourceGroup
	factoryGroup
	groundGroup
)

var groupNames = [...]string{"lan", "devices", "power", "sources", "factory", "site"}

func (t Tool) group() group {
	switch {
	case t.Use == Mark:
		return groundGroup
	case t.Use == Build && t.Part.IsFactory():
		return factoryGroup
	case t.Use == Build && (t.Part.IsDevice() || t.Part.IsHost()):
		return deviceGroup
	case t.Use == Build && (t.Part.IsSource() || t.Part.BacksUp()):
		return sourceGroup
	case t.layer() == render.PowerLayer:
		return gridGroup
	default:
		return networkGroup
	}
}

// shelf is the tools that show together: those of one group, or of several from the first.
type shelf struct {
	first group
	tools []Tool
}

func (s shelf) name() string { return groupNames[s.first] }

// everyTool is in the order of the toolbar, if that has one shelf.
var everyTool = func() (tools []Tool) {
	for _, kind := range sim.CableKindsOf(sim.LANSystem) {
		tools = append(tools, Tool{Use: Lay, Cable: kind})
	}
	for _, kind := range sim.Kinds() {
		tools = append(tools, Tool{Use: Build, Part: kind})
	}
	for _, kind := range sim.CableKindsOf(sim.PowerSystem) { // after the busbar that they need
		tools = append(tools, Tool{Use: Lay, Cable: kind})
	}
	tools = append(tools, Tool{Use: Mark, Area: Wall}, Tool{Use: Mark, Area: Room}, Tool{Use: Mark, Area: KeepClear})
	slices.SortStableFunc(tools, func(a, b Tool) int { return int(a.group()) - int(b.group()) })
	return tools
}()

// tools lists those that the level gives the player, group by group.
func (h *hand) tools(world *sim.World) []Tool {
	return slices.DeleteFunc(slices.Clone(everyTool), func(tool Tool) bool {
		switch tool.Use {
		case Lay:
			return !h.offersCable(world, tool.Cable)
		case Build:
			return !h.offers(world, tool.Part)
		default:
			return h.rights != sim.Editor
		}
	})
}

// shelves parts the tools no more than it must: first the LAN from the power grid, and then either into its groups.
// So each tool has a digit, and a small level has no tabs. The factory has a shelf of its own, and the editor one more, for the ground.
func (h *hand) shelves(world *sim.World) []shelf {
	const mostTogether, mostOfASystem = 9, 10
	all := h.tools(world)
	if len(all) <= mostTogether && h.rights != sim.Editor {
		return []shelf{{networkGroup, all}}
	}
	start := func(g group) int {
		at, _ := slices.BinarySearchFunc(all, g, func(tool Tool, g group) int { return int(tool.group()) - int(g) })
		return at
	}
	span := func(from, until group) shelf { return shelf{from, slices.Clip(all[start(from):start(until)])} }
	shelves := make([]shelf, 0, len(groupNames))
	for _, first := range [...]group{networkGroup, gridGroup} {
		switch system := span(first, first+2); {
		case len(system.tools) > mostOfASystem:
			shelves = append(shelves, span(first, first+1), span(first+1, first+2))
		case len(system.tools) > 0 || h.rights == sim.Editor: // an author is told why it is empty
			shelves = append(shelves, system)
		}
	}
	if factory := span(factoryGroup, factoryGroup+1); len(factory.tools) > 0 {
		shelves = append(shelves, factory)
	}
	if h.rights == sim.Editor {
		shelves = append(shelves, span(groundGroup, groundGroup+1))
	}
	return shelves
}

// openShelf is the index of the one that has the group last asked for.
func (h *hand) openShelf(shelves []shelf) (open int) {
	for i, shelf := range shelves {
		if shelf.first <= h.group {
			open = i
		}
	}
	return open
}

// holdNeighbour steps through the empty hand and every tool, in the order of the toolbar.
// After a turn to another shelf, a step on goes to its first tool, which spares a pad many presses.
func (h *hand) holdNeighbour(world *sim.World, step int) {
	shelves := h.shelves(world)
	open := shelves[h.openShelf(shelves)].tools
	if step > 0 && h.shelfTurned && len(open) > 0 && !slices.Contains(open, h.tool) {
		h.Hold(open[0])
		return
	}
	ring := slices.Concat([]Tool{{}}, h.tools(world), []Tool{{Use: BoxSelect}, {Use: Remove}})
	h.Hold(ring[(max(slices.Index(ring, h.tool), 0)+step+len(ring))%len(ring)])
}
