package levelfile

import (
	"fmt"
	"math"
	"slices"

	"busbar/internal/typed"
	"busbar/sim"
)

var (
	ids     = whole(0, sim.MaxID)
	places  = whole(0, sim.MaxSide-1)
	sides   = whole(1, sim.MaxSide)
	money   = whole(0, sim.MaxMoney)
	watts   = whole(0, sim.MaxPower)
	scales  = measure{0, sim.MaxScale, sim.Whole}
	prices  = whole(0, sim.MaxPrice)
	hours   = measure{0, sim.MaxTicks, sim.TicksPerHour}
	delays  = measure{0, sim.MaxDelay, sim.TicksPerSecond}
	demands = measure{0, sim.MaxDemand, sim.Mbit}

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
		may("hours", number(&l.Ticks, hours)),
		may("endless", flag(&l.Endless)),
		may("floor", optional(&l.Floor, measure{0, sim.Whole, sim.Whole / 100})),
		may("patience", optional(&l.Patience, hours)),
		may("demand_scale", optional(&l.DemandScale, scales)),
		may("broadcast_scale", optional(&l.BroadcastScale, scales)),
		may("budget", optional(&l.Budget, money)),
		may("par", optional(&l.Par, money)),
		may("prices", byTool("the prices", &l.Prices, &l.CablePrices, prices)),
		may("stock", byTool("the stock", &l.Stock, &l.CableStock, whole(0, sim.MaxParts))),
		may("surcharge", optional(&l.Surcharge, scales)),
		may("repair_price", optional(&l.RepairPrice, prices)),
		may("goods_price", optional(&l.GoodsPrice, prices)),
		may("fuel_price", optional(&l.FuelPrice, scales)),
		may("service_pay", number(&l.ServicePay, measure{0, sim.MaxPrice, 100})),
		may("build_seconds", number(&l.BuildTicks, delays)),
		may("repair_seconds", number(&l.RepairTicks, delays)),
		may("longest_cable", optional(&l.LongestCable, whole(1, 2*sim.MaxSide))),
		may("tools", toolsValue(&l.Terms)),
		may("goals", list(&l.Goals, sim.MaxAreas, tallList, goalValue)),
		may("challenges", list(&l.Challenges, sim.MaxAreas, tallList, goalValue)),
		may("rooms", list(&l.Rooms, sim.MaxAreas, tallList, roomValue)),
		may("walls", list(&l.Walls, sim.MaxAreas, tallList, wallValue)),
		may("keep_clear", list(&l.KeepClear, sim.MaxAreas, tallList, clearValue)),
		may("events", list(&l.Events, sim.MaxAreas, tallList, eventValue)),
		may("prompts", list(&l.Prompts, sim.MaxAreas, tallList, promptValue)),
		may("hints", list(&l.Hints, sim.MaxAreas, tallList, text)),
		may("parts", list(&l.Parts, sim.MaxParts, tallList, partValue)),
		may("cables", list(&l.Cables, math.MaxInt32, tallList, cableValue)),
		may("solution", list(&l.Solution, sim.MaxSolution, tallList, text)),
		may("second_solution", list(&l.SecondSolution, sim.MaxSolution, tallList, text)),
	)
}

func partValue(p *sim.Part) value {
	return object("a part", inlineObject,
		must("id", number(&p.ID, ids)),
		must("kind", choice(&p.Kind, "kind", kindNames)),
		must("at", tileValue(&p.At)),
		may("split", flag(&p.Split)),
		may("open", flag(&p.Open)),
		may("demand", optional(&p.Demand, demands)),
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

func clearValue(b *sim.Box) value { return boxed("an area", b) }

func roomValue(r *sim.Room) value {
	return boxed("a room", &r.Box, may("name", text(&r.Name)))
}

// boxed is an object with two opposite corners, given in any order.
func boxed(what string, box *sim.Box, fields ...field) value {
	fields = append(fields, must("from", tileValue(&box.Min)), must("to", tileValue(&box.Max)))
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

// byTool is an object with a number for any of the kinds of cable and part.
func byTool(what string, parts *[sim.KindCount]sim.Optional, cables *[sim.CableKindCount]sim.Optional, m measure) value {
	var fields []field
	for kind, name := range cableNames {
		fields = append(fields, may(name, optional(&cables[kind], m)))
	}
	for kind, name := range kindNames {
		fields = append(fields, may(name, optional(&parts[kind], m)))
	}
	return object(what, inlineObject, fields...)
}

func goalValue(g *sim.Goal) value {
	return oneFigure("a goal", `{"uptime": 95}`, &g.Kind, 0, sim.GoalKindCount, &g.Target)
}

func triggerValue(t *sim.Trigger) value {
	trigger := oneFigure("a trigger", `{"online": 3}`, &t.Kind, sim.NoTrigger+1, sim.TriggerKindCount, &t.Value)
	trigger.blank = isZero(t)
	return trigger
}

// oneFigure is an object whose one key names a kind of figure, from first up to count.
func oneFigure[Kind interface {
	~uint8
	Spec() sim.GoalSpec
}](what, example string, chosen *Kind, first, count Kind, figure *int64) value {
	var fields []field
	keys := 0
	for kind := first; kind < count; kind++ {
		spec := kind.Spec()
		target := number(figure, measure{0, spec.Most, spec.Unit}).then(func() error {
			*chosen = kind
			keys++
			return nil
		})
		target.blank = func() bool { return *chosen != kind }
		fields = append(fields, may(spec.Name, target))
	}
	return object(what, inlineObject, fields...).then(func() error {
		if keys != 1 {
			return fmt.Errorf("%s must have exactly one key, such as %s", what, example)
		}
		keys = 0
		return nil
	})
}

func promptValue(p *sim.Prompt) value {
	at := tileValue(&p.At).then(func() error {
		p.Points = true
		return nil
	})
	at.blank = isZero(&p.Points)
	return object("a prompt", inlineObject,
		may("when", triggerValue(&p.When)),
		may("until", triggerValue(&p.Until)),
		may("at", at),
		may("tool", text(&p.Tool)),
		must("text", text(&p.Text)),
	)
}

// eventValue has the keys of every kind of event. Those in own must be given for
// their kind, even as zero, and so cannot be told from a default by their value.
func eventValue(e *sim.Scheduled) value {
	own := []struct {
		field
		of    sim.Happening
		given bool
	}{
		{field: may("part", number(&e.Part, ids)), of: sim.SourceFails},
		{field: may("from", tileValue(&e.Area.Min)), of: sim.CableCut},
		{field: may("to", tileValue(&e.Area.Max)), of: sim.CableCut},
		{field: may("kind", choice(&e.Kind, "kind", kindNames)), of: sim.Arrival},
		{field: may("at", tileValue(&e.At)), of: sim.Arrival},
	}
	fields := []field{
		must("what", choice(&e.What, "event", typed.Names(sim.ScheduledKinds))),
		must("after", number(&e.Tick, hours)),
		may("hours", number(&e.Ticks, hours)),
		may("scale", optional(&e.Scale, scales)),
	}
	for i := range own {
		key := &own[i]
		key.value = key.then(func() error {
			key.given = true
			return nil
		})
		key.blank = func() bool { return e.What != key.of }
		fields = append(fields, key.field)
	}
	fields = append(fields, may("demand", optional(&e.Demand, demands)))
	return object("an event", inlineObject, fields...).then(func() error {
		for i, key := range own {
			switch wanted := e.What == key.of; {
			case wanted && !key.given:
				return fmt.Errorf("a %v event has no %q", e.What, key.key)
			case key.given && !wanted:
				return fmt.Errorf("a %v event cannot have %q", e.What, key.key)
			}
			own[i].given = false
		}
		e.Area = sim.BoxOf(e.Area.Min, e.Area.Max)
		return nil
	})
}
