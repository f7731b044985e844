package plan

import "busbar/sim"

// Excerpt is a level that has only some parts, of which there must be one, and the cables between them.
// It is just large enough for them, and has both systems, so it always builds.
func Excerpt(world *sim.World, parts []sim.Part) *sim.Level {
	bounds, ids := sim.BoxOf(parts[0].At, parts[0].At), make(map[sim.ID]sim.ID, len(parts))
	for i, part := range parts {
		bounds, ids[part.ID] = bounds.Join(part.At), sim.ID(i)
	}
	level := &sim.Level{Terms: sim.Terms{Size: bounds.Max.Sub(bounds.Min).Add(sim.Tile{X: 1, Y: 1}), LAN: true, Power: true}}
	for _, part := range parts {
		for _, cable := range world.CablesOf(part.ID) {
			if far, taken := ids[cable.Ends[1]]; taken && cable.Ends[0] == part.ID {
				cable.Ends = sim.EndsOf(ids[part.ID], far)
				level.Cables = append(level.Cables, cable)
			}
		}
		part.ID, part.At = ids[part.ID], part.At.Sub(bounds.Min)
		level.Parts = append(level.Parts, part)
	}
	return level
}
