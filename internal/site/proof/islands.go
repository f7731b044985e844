package proof

import (
	"cmp"
	"fmt"
	"slices"

	"busbar/sim"
)

// supplyWays describes how power comes to each grid that has a feeder, as wayOut does for traffic: the grids on the
// shortest way from the greatest source, each with the devices that it serves and whether it has a second way in.
func supplyWays(world *sim.World, names map[sim.ID]string) map[sim.ID]string {
	neighbours, served := map[sim.ID][]sim.ID{}, map[sim.ID][]string{}
	for _, cable := range world.Cables() {
		a, onA := world.GridOf(cable.Ends[0])
		b, onB := world.GridOf(cable.Ends[1])
		if cable.Kind.IsFeeder() && onA && onB && a.ID != b.ID {
			neighbours[a.ID], neighbours[b.ID] = append(neighbours[a.ID], b.ID), append(neighbours[b.ID], a.ID)
		}
	}
	for _, part := range world.Parts() {
		if grid, ok := world.GridOf(part.ID); ok && part.Kind.IsDevice() {
			served[grid.ID] = append(served[grid.ID], names[part.ID])
		}
	}
	for _, devices := range served {
		slices.Sort(devices)
	}
	byService := func(a, b sim.ID) int { return slices.Compare(served[a], served[b]) } // ids depend on the order of building
	grids := world.Grids()
	slices.SortStableFunc(grids, func(a, b sim.Grid) int { return cmp.Or(cmp.Compare(b.Capacity, a.Capacity), byService(a.ID, b.ID)) })

	ways, upstream := map[sim.ID]string{}, map[sim.ID]string{}
	for _, root := range grids {
		if _, reached := upstream[root.ID]; reached || len(neighbours[root.ID]) == 0 {
			continue
		}
		upstream[root.ID] = "by feeder"
		for queue := []sim.ID{root.ID}; len(queue) > 0; queue = queue[1:] {
			grid, onward := queue[0], 0
			for _, next := range slices.SortedStableFunc(slices.Values(neighbours[grid]), byService) {
				if _, reached := upstream[next]; !reached {
					upstream[next], queue, onward = "", append(queue, next), onward+1
				}
			}
			ways[grid] = fmt.Sprintln(upstream[grid], served[grid], grid != root.ID && len(neighbours[grid])-onward > 1)
			for _, next := range queue[len(queue)-onward:] {
				upstream[next] = ways[grid]
			}
		}
	}
	return ways
}
