package simtest

import (
	"slices"

	"busbar/sim"
)

// idCount bounds the ids of a level's parts.
const idCount = 60

// Level returns a small, crowded level in which cables drop and grids brown out.
func (g Gen) Level() *sim.Level {
	if g.OneIn(5) {
		return g.Factory()
	}
	if g.OneIn(4) {
		return g.Yards()
	}
	return g.level(g.terms(), 8+g.IntN(24), g.kind)
}

// Campus is a Level that is mostly LAN, so that it has routes to hosts, laptops that join, and loops.
func (g Gen) Campus() *sim.Level {
	terms := g.terms()
	terms.LAN = true
	return g.level(terms, 25+g.IntN(25), func(t *sim.Terms) sim.Kind {
		for {
			kind := pick(g,
				pick(g, sim.Switch, sim.PoESwitch, sim.PoESwitch, sim.Miniswitch, sim.Hub), pick(g, sim.PC, sim.Machine, sim.Machine, sim.Camera),
				pick(g, sim.Wan, sim.Server, sim.Recorder, sim.Controller), pick(g, sim.AccessPoint, sim.Laptop, sim.Laptop),
				pick(g, sim.Substation, sim.Generator, sim.Generator, g.kind(t)),
			)
			if t.Admits(kind) {
				return kind
			}
		}
	})
}

// Yards is a Level of grids that lie apart and are joined by feeders, which are often overloaded.
func (g Gen) Yards() *sim.Level {
	terms := g.terms()
	terms.Power, terms.Size = true, terms.Size.Add(sim.Tile{X: 22, Y: 14})
	level := &sim.Level{Terms: terms}
	ids := g.Perm(idCount)
	for len(level.Parts) < 40 {
		yard, kinds := g.tile(&terms), []sim.Kind{sim.Busbar, pick(g, sim.Pole, sim.Pole, sim.Pole, sim.Generator)}
		for range g.IntN(5) {
			kinds = append(kinds, pick(g, sim.Machine, sim.Machine, sim.Busbar, pick(g, sim.Wan, sim.Switch, g.kind(&terms)),
				pick(g, sim.Generator, sim.Mains, sim.Solar, sim.Battery, sim.Battery)))
		}
		for _, kind := range kinds {
			at := yard.Add(sim.Tile{X: g.Int32N(3), Y: g.Int32N(3)})
			g.addPart(level, sim.Part{ID: sim.ID(ids[len(level.Parts)]), Kind: kind, At: at})
		}
	}
	return g.cabled(level)
}

func (g Gen) level(terms sim.Terms, mostParts int, kind func(*sim.Terms) sim.Kind) *sim.Level {
	level := &sim.Level{Terms: terms}
	for _, id := range g.Perm(idCount)[:mostParts] {
		g.addPart(level, sim.Part{ID: sim.ID(id), Kind: kind(&terms), At: g.tile(&terms)})
	}
	return g.cabled(level)
}

// addPart gives a plain part its settings, and leaves it out if it does not fit.
func (g Gen) addPart(level *sim.Level, part sim.Part) {
	part = g.automated(&level.Terms, g.overridden(part))
	taken := slices.ContainsFunc(level.Parts, func(other sim.Part) bool { return other.At == part.At })
	if !taken && !inWall(&level.Terms, part.At) && level.Bounds().Holds(part.At) {
		level.Parts = append(level.Parts, part)
	}
}

// cabled finishes a level that has its parts.
func (g Gen) cabled(level *sim.Level) *sim.Level {
	g.aimFailures(level)
	w, err := sim.NewWorld(level)
	if err != nil {
		panic("simtest: " + err.Error())
	}
	junctions := slices.DeleteFunc(w.Parts(), func(p sim.Part) bool { return p.PortCount() < 2 })
	for range 3 * len(level.Parts) {
		// The rules sift out the cables that cannot be laid.
		_, _ = w.Apply(sim.Batch{g.connect(w, pick(g, junctions...))}, sim.Editor)
	}
	level = w.Level()
	for i := range level.Cables {
		level.Cables[i].Down, level.Cables[i].Locked = g.OneIn(10), g.OneIn(15)
		level.Cables[i].Capacity, level.Cables[i].Reactance = g.capacity(), g.reactance(level.Cables[i].Kind)
		if level.Cables[i].Kind.IsFeeder() && g.OneIn(3) {
			level.Cables[i].Capacity = 1 + g.Int64N(200*sim.Kilowatt)
		}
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
	if part.Uses = g.uses(kind); g.OneIn(6) {
		part.Name = g.name()
	}
	part.Makes = g.makes(kind)
	if kind.HasBus() {
		part.Bus = g.optional(6, 1000*sim.Mbit).Value
	}
	if kind.HasPorts() {
		part.Ports = g.optional(5, 6)
	}
	if kind.IsConsumer() {
		part.Draw = g.optional(6, 600)
	}
	if kind.Generates() {
		part.Output = g.optional(3, 900)
	}
	if kind.Holds() > 0 {
		part.Charge = g.Int64N(pick[int64](g, sim.Megajoule, kind.Holds()))
	}
	return part
}

func (g Gen) uses(kind sim.Kind) sim.Services {
	if !kind.IsDevice() || !g.OneIn(3) {
		return 0
	}
	return sim.Services(g.IntN(1 << sim.ServiceCount))
}

func (g Gen) name() string { return pick(g, "", "Front desk", `Room #2; "北" \`, "Two\nlines") }

func (g Gen) capacity() int64 { return g.optional(8, 1000*sim.Mbit).Or(0) }

func (g Gen) reactance(kind sim.CableKind) int64 {
	if !kind.IsFeeder() {
		return 0
	}
	return g.optional(4, 50*sim.Whole).Or(0)
}

// connect is aimed at a part that takes the same cables as another.
func (g Gen) connect(w *sim.World, from sim.Part) sim.Connect {
	kind := g.cableLike(from.Kind.LightestCable())
	return sim.Connect{From: from.At, To: g.tileOf(w, func(k sim.Kind) bool { return k.Takes(kind) }), Kind: kind}
}

// cableLike is nearly always of the same system as another.
func (g Gen) cableLike(kind sim.CableKind) sim.CableKind {
	if g.OneIn(20) {
		return g.cableKind()
	}
	return pick(g, sim.CableKindsOf(kind.Needs())...)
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
