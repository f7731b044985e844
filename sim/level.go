package sim

import (
	"cmp"
	"slices"
)

// Level is a board at tick 0 and the terms on which it is played.
type Level struct {
	Terms
	Parts  []Part
	Cables []Cable
}

// Terms is all of a level but its parts and cables. With only a size and a
// system it is a sandbox: everything is allowed and free, and it never ends.
type Terms struct {
	Name  string
	Brief string
	Size  Tile
	// LAN and Power say which systems the level has.
	LAN, Power bool
	// Seed gives each device its habits.
	Seed int64

	// Start is the time of day on tick 0, in ticks after dawn ends at 06:00.
	// It is a whole number of minutes.
	Start int64
	// Daylight is from sunrise to sunset. Left out, the sun is gone only around midnight.
	Daylight Hours
	// Ticks is the length of the shift. With none it never ends.
	Ticks int64
	// DemandScale and BroadcastScale are Whole unless set.
	DemandScale, BroadcastScale Optional
	Loops                       LoopRule
	Overload                    OverloadRule
	// GridRating is the most kW that the wires of any grid but a switchyard carry. With none they carry any amount.
	GridRating int64

	// Budget is the money to start with. Without one, nothing has a price.
	Budget Optional
	Tariff
	// MainsRates are the prices of the mains over the day, in any order. With none, they are the [UsualMainsRates].
	MainsRates []MainsRate
	// Par is the highest that [Ledger.MostSpent] may be for the second star.
	Par Optional
	// LongestCable limits the player's cables, in tiles.
	LongestCable Optional
	Tools        Tools

	// Endless makes the level a run, which grows day by day until service stays too poor.
	Endless bool
	// Floor is the share of devices that a run must keep in service, and Patience
	// the ticks that it may spend just below it. They default to 90% and four hours.
	Floor, Patience Optional

	// Goals must all be met when the shift ends.
	Goals []Goal
	// Challenges must all be met for the third star.
	Challenges []Goal

	// Recipes are what the factory can make, and Orders what it is asked for.
	Recipes []Recipe
	Orders  []Order

	Rooms []Room
	// Walls block parts and cables, but not power.
	Walls []Box
	// KeepClear is ground that the player cannot build on, though cables may cross it.
	KeepClear []Box

	Events  []Scheduled
	Prompts []Prompt
	// Hints are shown one at a time, on request.
	Hints []string
	// Solution and SecondSolution are the lines of moves files that win. The rules never read them.
	Solution, SecondSolution []string
}

// Room is a named area of the floor. It has no effect on the rules.
type Room struct {
	Name string
	Box
}

// Bounds returns the whole board.
func (t *Terms) Bounds() Box { return Box{Max: t.Size.Sub(Tile{1, 1})} }

// Walled reports whether a wall would block a cable between two tiles.
func (t *Terms) Walled(from, to Tile) bool {
	blocked, _ := anyBlocks(t.Walls, from, to)
	return blocked
}

// InRange reports whether a kind of part is an access point that, from one tile, would reach a laptop on another.
func (t *Terms) InRange(kind Kind, point, laptop Tile) bool {
	return kind.IsAccessPoint() && point.Distance(laptop) <= specs[kind].Range && !t.Walled(laptop, point)
}

// SameGround reports whether all that stands under other terms would fit under these.
func (t *Terms) SameGround(other *Terms) bool {
	return t.Size == other.Size && t.LAN == other.LAN && t.Power == other.Power && slices.Equal(t.Walls, other.Walls)
}

// Clone returns a copy that shares no memory.
func (t Terms) Clone() Terms {
	t.Goals, t.Challenges = slices.Clone(t.Goals), slices.Clone(t.Challenges)
	t.Recipes, t.Orders = slices.Clone(t.Recipes), slices.Clone(t.Orders)
	t.Rooms, t.Walls = slices.Clone(t.Rooms), slices.Clone(t.Walls)
	t.KeepClear, t.Events, t.Prompts = slices.Clone(t.KeepClear), slices.Clone(t.Events), slices.Clone(t.Prompts)
	t.Hints, t.Solution, t.SecondSolution = slices.Clone(t.Hints), slices.Clone(t.Solution), slices.Clone(t.SecondSolution)
	t.MainsRates = slices.Clone(t.MainsRates)
	return t
}

// Optional is a number that may be left out. The zero Optional is.
type Optional struct {
	Value int32
	Set   bool
}

// Some returns an Optional that is set.
func Some(value int32) Optional { return Optional{value, true} }

// Or returns the number if it is set, and otherwise the fallback.
func (o Optional) Or(fallback int64) int64 {
	if o.Set {
		return int64(o.Value)
	}
	return fallback
}

// ID names a part. No id is given out twice in one world.
type ID int32

// NoID stands where there is no part or grid to name.
const NoID ID = -1

// Part is anything that takes a tile.
type Part struct {
	ID   ID
	At   Tile
	Kind Kind
	// Split is for a switch, and Open for a breaker.
	Split, Open bool
	// Locked keeps the player from removing, moving or replacing it.
	Locked bool
	// Demand, Draw, Output and Ports override the kind's figures.
	Demand, Draw, Output, Ports Optional
	// Bus overrides the kind's too, unless it is 0.
	Bus int32
	// Uses is what a device divides its demand among. If it is empty, see [Part.Needs].
	Uses Services
	// Priority has a breaker shed its load when its island is short, from the lowest up. With 0 it never does.
	Priority uint8
	// Hours are when a part that keeps them works. A breaker is open outside them.
	Hours Hours
	// Makes picks a machine's recipe. See [Terms.RecipeOf].
	Makes Good
	// Charge is the energy in a battery or a UPS.
	Charge int64
	// Name has no effect on the rules.
	Name string
}

// BusCapacity is the most that the part's bus carries without an overload.
func (p Part) BusCapacity() int64 { return cmp.Or(int64(p.Bus), specs[p.Kind].Bus) }

// PortCount is the number of cables that the part can take.
func (p Part) PortCount() int64 { return p.Ports.Or(specs[p.Kind].Ports) }

// Draws is the power that the part takes, awake or not. For one that holds a batch, see [World.DrawOf].
func (p Part) Draws() int64 { return p.Draw.Or(specs[p.Kind].Draw) }

// Rating is the most that a generator, a solar panel or the mains gives.
func (p Part) Rating() int64 { return p.Output.Or(specs[p.Kind].Output) }

// Ends names a cable by the parts that it joins. A world gives the lower id first.
type Ends [2]ID

// EndsOf names the cable between two parts.
func EndsOf(a, b ID) Ends { return Ends{min(a, b), max(a, b)} }

func (e Ends) compare(other Ends) int { return slices.Compare(e[:], other[:]) }

func (e Ends) other(end ID) ID { return e[0] ^ e[1] ^ end }

// Cable joins two LAN parts, or as a feeder two busbars.
type Cable struct {
	Ends Ends
	Kind CableKind
	// Down means that it has dropped, and carries nothing until repaired.
	Down bool
	// Locked keeps the player from removing or replacing it.
	Locked bool
	// Capacity overrides the kind's, unless it is 0. It is lost with a change of kind.
	Capacity int64
	// Reactance overrides a feeder's length, in thousandths of a tile, unless it is 0.
	Reactance int64
}

// Carries is the most that the cable takes without an overload, in kbit/s or in watts.
func (c Cable) Carries() int64 { return cmp.Or(c.Capacity, cableSpecs[c.Kind].Capacity) }
