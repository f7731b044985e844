package levelfile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"busbar/internal/typed"
	"busbar/sim"
	"busbar/sim/usererr"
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

	kindNames    = typed.Names(sim.KindCount)
	cableNames   = typed.Names(sim.CableKindCount)
	serviceNames = typed.Names(sim.ServiceCount)
	toolNames    = slices.Concat(cableNames, kindNames)
)

func levelValue(l *sim.Level) value {
	return object("the level", tallObject,
		may("$schema", ignored(), "Where a text editor finds this schema. The game ignores it."),
		must("format", formatValue(), "The version of the file format."),
		may("name", text(&l.Name, sim.MaxName), "The title."),
		may("brief", text(&l.Brief, sim.MaxBrief), "The task, as the player is told it."),
		must("size", pair("[32, 18]", number(&l.Size.X, sides), number(&l.Size.Y, sides)), "The board's width and height, in tiles."),
		must("systems", systemsValue(&l.Terms), "Which of the two systems the level has."),
		may("seed", number(&l.Seed, whole(math.MinInt64, math.MaxInt64)), "Gives each device its habits. 0 if left out."),
		may("start", timeOfDay(&l.Start), "The time of day on tick 0, as HH:MM. 06:00 if left out."),
		may("daylight", hoursValue("daylight", &l.Daylight), "Sunrise and sunset, as HH:MM. If left out, the sun is full from 06:00 to 18:00, and gone only around midnight."),
		may("hours", number(&l.Ticks, hours), "The length of the shift, in game hours of 10 seconds. If left out, it never ends."),
		may("endless", flag(&l.Endless), "Makes the level an endless run. Needs both systems and a budget, and no hours."),
		may("floor", optional(&l.Floor, measure{0, sim.Whole, sim.Whole / 100}), "The per cent of devices that an endless run must keep in service. 90 if left out."),
		may("patience", optional(&l.Patience, measure{1, sim.MaxTicks, sim.TicksPerHour}), "The hours that an endless run may stay just under its floor. 4 if left out."),
		may("demand_scale", optional(&l.DemandScale, scales), "Multiplies every device's demand. 1 if left out."),
		may("broadcast_scale", optional(&l.BroadcastScale, scales), "Multiplies broadcast. 1 if left out."),
		may("loops", choice(&l.Loops, "rule for loops", typed.Names(sim.LoopRuleCount)), "Whether a loop with no switch or wan in it storms. Safe if left out."),
		may("overload", choice(&l.Overload, "rule for overloads", typed.Names(sim.OverloadRuleCount)), "Whether an overload drops a cable, or slows the devices behind it. Drop if left out."),
		may("grid_rating", number(&l.GridRating, whole(1, sim.MaxPower)), "The most kW that the wires of any grid but a switchyard carry. No limit if left out."),
		may("budget", optional(&l.Budget, money), "Dollars to start with. If left out, nothing has a price."),
		may("par", optional(&l.Par, money), "The most dollars that may be spent for the second star. Needs a budget."),
		may("prices", byTool("the prices", "Dollars for each %s.", &l.Prices, &l.CablePrices, prices), "Prices that replace the usual ones."),
		may("stock", byTool("the stock", "How many the player may add, counting each %s.", &l.Stock, &l.CableStock, whole(0, sim.MaxParts)), "Limits on how much the player may add."),
		may("surcharge", optional(&l.Surcharge, scales), "The share of a price that is added during the shift. 0.5 if left out."),
		may("repair_price", optional(&l.RepairPrice, prices), "Dollars for a repair. 20 if left out."),
		may("goods_price", optional(&l.GoodsPrice, prices), "Dollars earned for each good. 1 if left out."),
		may("fuel_price", optional(&l.FuelPrice, scales), "Dollars for 4 MJ from generators. 1 if left out."),
		may("mains_price", list(&l.MainsRates, sim.MaxMainsRates, tallList, mainsRateValue), "The price of the mains over the day. If left out, 0.8 from 07:00, 2.4 from 17:00 and 0.4 from 21:00."),
		may("service_pay", number(&l.ServicePay, measure{0, sim.MaxPrice, 100}), "Dollars earned for each hour that a device is in service."),
		may("build_seconds", number(&l.BuildTicks, delays), "How long building takes during the shift."),
		may("repair_seconds", number(&l.RepairTicks, delays), "How long a repair takes during the shift."),
		may("longest_cable", optional(&l.LongestCable, whole(1, 2*sim.MaxSide)), "The longest cable that the player may lay, in tiles."),
		may("tools", toolsValue(&l.Tools), "All that the player may build. If left out, everything."),
		may("goals", list(&l.Goals, sim.MaxAreas, tallList, goalValue), "All must be met to win. Needs hours."),
		may("challenges", list(&l.Challenges, sim.MaxAreas, tallList, goalValue), "All must be met for the third star. Needs hours."),
		may("recipes", list(&l.Recipes, sim.MaxRecipes, tallList, recipeValue), "What the factory's machines can make."),
		may("orders", list(&l.Orders, sim.MaxOrders, tallList, orderValue), "What the factory is asked for, and by when."),
		may("rooms", list(&l.Rooms, sim.MaxAreas, tallList, roomValue), "Labelled areas, with no effect on the rules."),
		may("walls", list(&l.Walls, sim.MaxAreas, tallList, wallValue), "Areas that block parts and cables, but not power."),
		may("keep_clear", list(&l.KeepClear, sim.MaxAreas, tallList, clearValue), "Areas where the player cannot build, which cables may cross."),
		may("events", list(&l.Events, sim.MaxAreas, tallList, eventValue), "What happens during the shift."),
		may("prompts", list(&l.Prompts, sim.MaxAreas, tallList, promptValue), "Lines of teaching that point at the board or at a tool."),
		may("hints", list(&l.Hints, sim.MaxAreas, tallList, hintValue), "Shown one at a time when the player asks, from the gentlest."),
		may("parts", list(&l.Parts, sim.MaxParts, tallList, partValue).counted(sim.MaxParts), "What stands on the board at the start."),
		may("cables", cablesValue(l), "The cables at the start. A feeder needs the power system, and any other the lan system."),
		may("solution", list(&l.Solution, sim.MaxSolution, tallList, moveValue), "Moves that win, one line of a moves file to an entry."),
		may("second_solution", list(&l.SecondSolution, sim.MaxSolution, tallList, moveValue), "Other moves that win, in the same form."),
	)
}

func formatValue() value {
	version := int64(Version)
	return number(&version, whole(math.MinInt32, math.MaxInt32)).narrowed(schema{"minimum": 1, "maximum": Version}).then(func() error {
		switch {
		case version > Version:
			return newerFormat(float64(version))
		case version < 1:
			return usererr.Errorf("format is %d, but must be %d", version, Version)
		}
		return nil
	})
}

func systemsValue(t *sim.Terms) value {
	return set("system", []string{"lan", "power"}, []*bool{&t.LAN, &t.Power}).narrowed(schema{"minItems": 1})
}

func hintValue(hint *string) value { return text(hint, sim.MaxPrompt) }

func moveValue(line *string) value {
	return text(line, sim.MaxSolutionLine).narrowed(schema{"pattern": `^[^\r\n]*$`})
}

// cablesValue has no limit but the parts' ports. Once those are used up, one of
// the cables so far must be at fault, and the rules will say which.
func cablesValue(l *sim.Level) value {
	ports := sync.OnceValue(func() (count int64) {
		for _, part := range l.Parts {
			count += part.PortCount()
		}
		return count
	})
	busbars := sync.OnceValue(func() map[sim.ID]sim.Kind {
		kinds := map[sim.ID]sim.Kind{}
		for _, part := range l.Parts {
			if part.Kind.TakesFeeders() {
				kinds[part.ID] = part.Kind
			}
		}
		return kinds
	})
	return list(&l.Cables, sim.MaxParts*sim.MaxPorts/2, tallList, func(c *sim.Cable) value {
		return cableValue(c, busbars).then(func() error {
			if 2*int64(len(l.Cables)) > ports() {
				return errEnough
			}
			return nil
		})
	}).last()
}

func partValue(p *sim.Part) value {
	return object("a part", inlineObject,
		must("id", number(&p.ID, ids), "A number that no other part has."),
		must("kind", choice(&p.Kind, "kind", kindNames), "What it is. A laptop needs the lan system, and a part of a grid the power system."),
		must("at", tileValue(&p.At), "Its tile, as [x, y] from [0, 0] at the top left."),
		may("name", text(&p.Name, sim.MaxPartName), "What it is called, with no effect on the rules."),
		may("split", flag(&p.Split), "For a switch: starts a new broadcast domain."),
		may("open", flag(&p.Open), "For a breaker: cuts its links."),
		may("hours", hoursValue("hours", &p.Hours), "For a part that keeps hours: when it starts and stops each day, as HH:MM. A breaker is open outside them."),
		may("priority", number(&p.Priority, whole(1, sim.MaxPriority)), "For a breaker with no hours: it opens when its island is short, the lowest first."),
		may("demand", optional(&p.Demand, demands), "For a device: Mbit/s, in place of its kind's curve over the day."),
		may("uses", usesValue(&p.Uses), "For a device: all that it needs a route to, among which its demand is divided. A wan if left out."),
		may("makes", goodValue(&p.Makes), "For a machine of the factory: the output of the recipe that it follows. Its kind's first if left out."),
		may("bus", number(&p.Bus, measure{1, sim.MaxBus, sim.Mbit}), "For a part with a bus: the Mbit/s that it carries."),
		may("draw", optional(&p.Draw, watts), "For a part that draws power: the kW that it takes."),
		may("output", optional(&p.Output, watts), "For a generator, a solar panel or the mains: the most kW that it gives."),
		may("ports", optional(&p.Ports, whole(0, sim.MaxPorts)), "For a busbar, or a LAN part other than a laptop: how many cables it takes."),
		may("charge", number(&p.Charge, measure{0, sim.BatteryCapacity, sim.Megajoule}), "For a battery or a UPS: the MJ that it starts with."),
		may("locked", flag(&p.Locked), "Keeps the player from removing, moving or replacing it."),
	)
}

func usesValue(uses *sim.Services) value {
	var listed []sim.Service
	rows := list(&listed, 2*len(serviceNames), inlineList, func(s *sim.Service) value { return choice(s, "service", serviceNames) })
	return value{
		read: func(r *reader) error {
			listed = listed[:0]
			if err := rows.read(r); err != nil {
				return err
			}
			for _, service := range listed {
				if uses.Has(service) {
					return usererr.Errorf("uses has %q twice", service)
				}
				*uses |= sim.ServicesOf(service)
			}
			if *uses == 0 {
				return errors.New(`uses must hold at least one of "wan", "server", "recorder" and "controller"`)
			}
			return nil
		},
		write: func(w *writer) {
			listed = slices.AppendSeq(listed[:0], uses.All())
			rows.write(w)
		},
		blank:  isZero(uses),
		schema: rows.narrowed(schema{"minItems": 1, "maxItems": len(serviceNames), "uniqueItems": true}).schema,
	}
}

// cableValue makes a feeder of a cable that starts at one of some busbars, and is given no kind.
func cableValue(c *sim.Cable, busbars func() map[sim.ID]sim.Kind) value {
	named := false
	kind := choice(&c.Kind, "kind of cable", cableNames).then(func() error {
		named = true
		return nil
	})
	return object("a cable", inlineObject,
		must("ends", endsValue(&c.Ends), "The ids of the two parts that it joins."),
		may("kind", kind, "Thin or thick on the LAN, and feeder or heavy between busbars. The lighter if left out."),
		may("capacity", number(&c.Capacity, measure{1, sim.MaxCapacity, sim.Mbit}), "The Mbit/s that it carries, or for a feeder the kW, in place of its kind's."),
		may("reactance", number(&c.Reactance, measure{1, sim.MaxReactance, sim.Whole}), "For a feeder: takes the place of its length in tiles, as flows are worked out."),
		may("down", flag(&c.Down), "It starts dropped, and carries nothing until repaired."),
		may("locked", flag(&c.Locked), "Keeps the player from removing or replacing it, or moving its ends."),
	).then(func() error {
		if busbar, ok := busbars()[c.Ends[0]]; ok && !named {
			c.Kind = busbar.LightestCable()
		}
		named = false
		return nil
	})
}

func mainsRateValue(r *sim.MainsRate) value {
	return object("a price of the mains", inlineObject,
		must("from", minuteOfDay(&r.From), "The time of day at which it begins, as HH:MM. It holds until the next one does."),
		must("price", number(&r.Price, scales), "Dollars for 4 MJ."),
	)
}

func tileValue(t *sim.Tile) value {
	return pair("[8, 9]", number(&t.X, places), number(&t.Y, places))
}

func endsValue(e *sim.Ends) value { return pair("[0, 1]", number(&e[0], ids), number(&e[1], ids)) }

func wallValue(b *sim.Box) value { return boxed("a wall", b) }

func clearValue(b *sim.Box) value { return boxed("an area", b) }

func roomValue(r *sim.Room) value {
	return boxed("a room", &r.Box, may("name", text(&r.Name, sim.MaxName), "The label."))
}

// boxed is an object with two opposite corners, given in any order.
func boxed(what string, box *sim.Box, fields ...field) value {
	fields = append(fields, must("from", tileValue(&box.Min), "A corner, as [x, y], which is inside the area."), must("to", tileValue(&box.Max), "The opposite corner, which is inside it too."))
	return object(what, inlineObject, fields...).then(func() error {
		*box = sim.BoxOf(box.Min, box.Max)
		return nil
	})
}

// toolsValue lists what the player may build. Left out, it is everything.
func toolsValue(t *sim.Tools) value {
	var members []*bool
	for i := range t.Cables {
		members = append(members, &t.Cables[i])
	}
	for i := range t.Parts {
		members = append(members, &t.Parts[i])
	}
	tools := set("tool", toolNames, members).then(func() error {
		t.Listed = true
		return nil
	})
	tools.blank = isZero(&t.Listed)
	return tools
}

// toolValue names one tool, in any case, or none.
func toolValue(tool *string) value {
	parse := func(_, text string) error {
		if strings.TrimSpace(text) == "" {
			return nil
		}
		index, err := typed.Choose("tool", text, toolNames)
		*tool = toolNames[index]
		return err
	}
	return textual(parse, func() string { return *tool }, isZero(tool)).narrowed(schema{"enum": toolNames})
}

// byTool is an object with a number for any of the kinds of cable and part. about has a %s for one of them.
func byTool(what, about string, parts *[sim.KindCount]sim.Optional, cables *[sim.CableKindCount]sim.Optional, m measure) value {
	var fields []field
	for kind, name := range cableNames {
		fields = append(fields, may(name, optional(&cables[kind], m), fmt.Sprintf(about, "tile of "+name+" cable")))
	}
	for kind, name := range kindNames {
		fields = append(fields, may(name, optional(&parts[kind], m), fmt.Sprintf(about, name)))
	}
	return object(what, inlineObject, fields...)
}
