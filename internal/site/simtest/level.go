package simtest

import (
	"slices"

	"busbar/sim"
)

// idCount bounds the ids of a level's parts.
const idCount = 60

// Level returns a small, crowded level in which cables drop and grids brown out.
func (g Gen) Level() *sim.Level {
	level := &sim.Level{Terms: g.terms()}
	for _, id := range g.Perm(idCount)[:8+g.IntN(24)] {
		part := g.part(&level.Terms, sim.ID(id))
		taken := slices.ContainsFunc(level.Parts, func(other sim.Part) bool { return other.At == part.At })
		if !taken && !inWall(&level.Terms, part.At) {
			level.Parts = append(level.Parts, part)
		}
	}
	g.aimFailures(level)
	w, err := sim.NewWorld(level)
	if err != nil {
		panic("simtest: " + err.Error())
	}
	junctions := slices.DeleteFunc(w.Parts(), func(p sim.Part) bool { return p.PortCount() < 2 })
	for range 3 * len(level.Parts) {
		// The rules sift out the cables that cannot be laid.
		_, _ = w.Apply(sim.Batch{sim.Connect{From: pick(g, junctions...).At, To: g.partTile(w), Kind: g.cableKind()}}, sim.Editor)
	}
	level = w.Level()
	for i := range level.Cables {
		level.Cables[i].Down, level.Cables[i].Locked = g.OneIn(10), g.OneIn(15)
	}
	return level
}

// optional is set once in so many calls, to between 1 and most.
func (g Gen) optional(calls int, most int32) sim.Optional {
	if !g.OneIn(calls) {
		return sim.Optional{}
	}
	return sim.Some(1 + g.Int32N(most))
}

func (g Gen) part(t *sim.Terms, id sim.ID) sim.Part {
	return g.overridden(sim.Part{ID: id, Kind: g.kind(t), At: g.tile(t)})
}

// overridden gives a plain part any of the settings that suit its kind.
func (g Gen) overridden(part sim.Part) sim.Part {
	kind := part.Kind
	part.Locked, part.Split, part.Open = g.OneIn(12), kind.Splits() && g.OneIn(3), kind.Opens() && g.OneIn(2)
	if kind.IsDevice() {
		part.Demand = g.optional(2, 400*sim.Mbit)
	}
	if kind.IsLAN() {
		part.Ports = g.optional(5, 6)
	}
	if kind.IsConsumer() {
		part.Draw = g.optional(6, 600)
	}
	if kind.Generates() {
		part.Output = g.optional(3, 900)
	}
	if kind.Stores() {
		part.Charge = g.Int64N(pick[int64](g, sim.Megajoule, sim.BatteryCapacity))
	}
	return part
}

// kind favours those that hold a site together.
func (g Gen) kind(t *sim.Terms) sim.Kind {
	for {
		anyKind := sim.Kind(g.IntN(int(sim.KindCount)))
		backbone := pick(g, sim.Switch, sim.Switch, sim.Hub, sim.Wan, sim.PC, sim.Substation, sim.Generator)
		if kind := pick(g, anyKind, anyKind, backbone); t.Admits(kind) {
			return kind
		}
	}
}

func (g Gen) cableKind() sim.CableKind { return sim.CableKind(g.IntN(int(sim.CableKindCount))) }

func (g Gen) tile(t *sim.Terms) sim.Tile {
	return sim.Tile{X: g.Int32N(t.Size.X), Y: g.Int32N(t.Size.Y)}
}
