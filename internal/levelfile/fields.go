package levelfile

import (
	"errors"
	"math"
	"slices"

	"busbar/internal/typed"
	"busbar/sim"
)

var (
	ids    = whole(0, sim.MaxID)
	places = whole(0, sim.MaxSide-1)
	sides  = whole(1, sim.MaxSide)
	money  = whole(0, sim.MaxMoney)
	watts  = whole(0, sim.MaxPower)
	scales = measure{0, sim.MaxScale, sim.Whole}

	kindNames  = typed.Names(sim.KindCount)
	cableNames = typed.Names(sim.CableKindCount)
)

func levelValue(l *sim.Level) value {
	version := int64(Version)
	return object("the level", tallObject,
		must("format", number(&version, whole(1, Version))),
		may("name", text(&l.Name)),
		may("brief", text(&l.Brief)),
		must("size", pair("[32, 18]", number(&l.Size.X, sides), number(&l.Size.Y, sides))),
		must("systems", set("system", []string{"lan", "power"}, []*bool{&l.LAN, &l.Power}, true)),
		may("seed", number(&l.Seed, whole(math.MinInt64, math.MaxInt64))),
		may("start", timeOfDay(&l.Start)),
		may("hours", number(&l.Ticks, measure{0, sim.MaxTicks, sim.TicksPerHour})),
		may("demand_scale", optional(&l.DemandScale, scales)),
		may("broadcast_scale", optional(&l.BroadcastScale, scales)),
		may("budget", optional(&l.Budget, money)),
		may("par", optional(&l.Par, money)),
		may("longest_cable", optional(&l.LongestCable, whole(1, 2*sim.MaxSide))),
		may("tools", toolsValue(&l.Terms)),
		may("goals", list(&l.Goals, sim.MaxAreas, tallList, goalValue)),
		may("challenges", list(&l.Challenges, sim.MaxAreas, tallList, goalValue)),
		may("rooms", list(&l.Rooms, sim.MaxAreas, tallList, roomValue)),
		may("walls", list(&l.Walls, sim.MaxAreas, tallList, wallValue)),
		may("parts", list(&l.Parts, sim.MaxParts, tallList, partValue)),
		may("cables", list(&l.Cables, math.MaxInt32, tallList, cableValue)),
	)
}

func partValue(p *sim.Part) value {
	return object("a part", inlineObject,
		must("id", number(&p.ID, ids)),
		must("kind", choice(&p.Kind, "kind", kindNames)),
		must("at", tileValue(&p.At)),
		may("split", flag(&p.Split)),
		may("open", flag(&p.Open)),
		may("demand", optional(&p.Demand, measure{0, sim.MaxDemand, sim.Mbit})),
		may("draw", optional(&p.Draw, watts)),
		may("output", optional(&p.Output, watts)),
		may("ports", optional(&p.Ports, whole(0, sim.MaxPorts))),
		may("charge", number(&p.Charge, measure{0, sim.BatteryCapacity, sim.Megajoule})),
		may("locked", flag(&p.Locked)),
	)
}

func cableValue(c *sim.Cable) value {
	return object("a cable", inlineObject,
		must("ends", endsValue(&c.Ends)),
		may("kind", choice(&c.Kind, "kind of cable", cableNames)),
		may("down", flag(&c.Down)),
		may("locked", flag(&c.Locked)),
	)
}

func tileValue(t *sim.Tile) value {
	return pair("[8, 9]", number(&t.X, places), number(&t.Y, places))
}

func endsValue(e *sim.Ends) value { return pair("[0, 1]", number(&e[0], ids), number(&e[1], ids)) }

func wallValue(b *sim.Box) value { return boxed("a wall", b) }

func roomValue(r *sim.Room) value {
	return boxed("a room", &r.Box, may("name", text(&r.Name)))
}

// boxed is an object with two opposite corners, given in any order.
func boxed(what string, box *sim.Box, first ...field) value {
	fields := append(first, must("from", tileValue(&box.Min)), must("to", tileValue(&box.Max)))
	return object(what, inlineObject, fields...).then(func() error {
		*box = sim.BoxOf(box.Min, box.Max)
		return nil
	})
}

// toolsValue lists what the player may build. Left out, it is everything.
func toolsValue(t *sim.Terms) value {
	var barred []*bool
	for i := range t.BarredCables {
		barred = append(barred, &t.BarredCables[i])
	}
	for i := range t.Barred {
		barred = append(barred, &t.Barred[i])
	}
	return set("tool", slices.Concat(cableNames, kindNames), barred, false)
}

// goalValue is an object whose one key is the kind of goal, such as {"uptime": 95}.
func goalValue(g *sim.Goal) value {
	var fields []field
	keys := 0
	for kind := range sim.GoalKindCount {
		spec := kind.Spec()
		target := number(&g.Target, measure{0, spec.Most, spec.Unit}).then(func() error {
			g.Kind = kind
			keys++
			return nil
		})
		target.blank = func() bool { return g.Kind != kind }
		fields = append(fields, may(spec.Name, target))
	}
	return object("a goal", inlineObject, fields...).then(func() error {
		if keys != 1 {
			return errors.New(`a goal must have exactly one key, such as {"uptime": 95}`)
		}
		keys = 0
		return nil
	})
}
