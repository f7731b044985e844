package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

const hour = sim.TicksPerHour

// works is a level with power alone and the usual recipes. Its machines are parts 2 and up, and have all the power that they want.
func works(kinds ...sim.Kind) *sim.Level {
	level := powerLevel(append([]sim.Kind{sim.Generator, sim.Substation}, kinds...)...)
	level.Parts[0].Output, level.Recipes = sim.Some(sim.MaxPower), sim.UsualRecipes()
	return level
}

func doing(w *sim.World, id sim.ID) sim.Activity { return w.MachineStatus(id).Activity }

func demand(w *sim.World) int64 {
	w.Evaluate()
	kilowatts, _ := w.PowerBalance()
	return kilowatts
}

func TestABatchTakesItsTimeAndTheLoadMovesWithTheWork(t *testing.T) {
	w := running(t, works(sim.Furnace, sim.Press))
	equal(t, "the idle load", demand(w), 20)
	equal(t, "the furnace", doing(w, 2), sim.Ready)
	run(w, hour/2)
	equal(t, "the press", w.MachineStatus(3).Lacks, sim.Ingot)
	equal(t, "the load of the furnace alone", demand(w), 610)
	equal(t, "ingots just before the batch ends", w.StockOf(sim.Ingot), sim.Stock{Making: 4, Room: 9})
	run(w, 1)
	equal(t, "ingots once it has", w.StockOf(sim.Ingot), sim.Stock{Held: 3, Making: 4, Room: 9, Made: 4})
	equal(t, "the load of both", demand(w), 720)

	run(w, 12*hour)
	equal(t, "gears, which nothing takes", w.StockOf(sim.Gear), sim.Stock{Held: 5, Room: 5, Made: 5})
	equal(t, "what stops them", [2]sim.Activity{doing(w, 2), doing(w, 3)}, [2]sim.Activity{sim.NoRoom, sim.NoRoom})
	equal(t, "the load of a full site", demand(w), 20)
	apply(t, w, sim.Place{Kind: sim.Store, At: at(40)})
	run(w, 12*hour)
	equal(t, "gears with a store", w.StockOf(sim.Gear).Held, 29)
}

func TestTheOldestMachineGetsWhatIsScarce(t *testing.T) {
	level := works(sim.Press, sim.Furnace, sim.Press)
	level.Recipes[0].Count, level.Parts[2].ID = 1, 9
	w := running(t, level)
	run(w, hour/2+1)
	equal(t, "the presses", [2]sim.Activity{doing(w, 4), doing(w, 9)}, [2]sim.Activity{sim.Working, sim.NoInput})
}

func TestABrownoutSlowsABatchInProportion(t *testing.T) {
	level := works(sim.Furnace)
	level.Parts[0].Output = sim.Some(450)
	w := running(t, level)
	run(w, 201)
	status := w.MachineStatus(2)
	equal(t, "pace and progress", [2]int64{status.Pace, status.Done}, [2]int64{750, 500})
}

func TestAPressNeedsItsControllerClose(t *testing.T) {
	level := wire(lanLevel(sim.Controller, sim.Switch, sim.Switch), 0, 1, 1, 2)
	level.Recipes = sim.UsualRecipes()[1:2]
	w := running(t, level)
	apply(t, w, sim.Place{Kind: sim.Press, At: at(3)})
	equal(t, "with no cable", doing(w, 3), sim.OutOfService)
	apply(t, w, sim.Connect{From: at(2), To: at(3)})
	run(w, hour)
	equal(t, "three hops away", fmt.Sprint(doing(w, 3), w.MachineStatus(3).Hops, w.Made()[sim.Gear]), "too-far 3 0")
	apply(t, w, sim.Disconnect{From: at(2), To: at(3)}, sim.Connect{From: at(1), To: at(3)})
	run(w, hour+1)
	equal(t, "gears made two hops away", w.Made()[sim.Gear], 4)
}

func TestAnOutageSpoilsAKilnsBatchOnceAndOnlyHoldsUpAFurnace(t *testing.T) {
	level := works(sim.Kiln, sim.Furnace)
	level.Events = []sim.Scheduled{{What: sim.SourceFails, Tick: 100, Ticks: 50}}
	w := running(t, level)
	deepEqual(t, "events", only(sim.BatchSpoilt, record(w, 150)), []sim.Event{{Tick: 100, What: sim.BatchSpoilt, Part: 2, Count: 1}})
	equal(t, "in the outage", fmt.Sprint(doing(w, 2), doing(w, 3), demand(w)), "spoilt out-of-service 850")
	run(w, 201)
	equal(t, "goods after the furnace's time", w.Made(), sim.Amounts{sim.Ingot: 4})
	run(w, 200)
	equal(t, "glass of the second batch", w.Made()[sim.Glass], 2)
}

func TestOrdersAreServedByDeadlineAndPayOnlyInTime(t *testing.T) {
	level := works(sim.Furnace)
	level.Ticks, level.Budget, level.FuelPrice = 10*hour, sim.Some(0), sim.Some(0)
	level.Orders = []sim.Order{
		{Good: sim.Ingot, Count: 30, Deadline: 3 * hour, Pay: 1000},
		{Good: sim.Ingot, Count: 6, Deadline: 2 * hour, Pay: 50},
		{Good: sim.Ingot, Count: 2, Opens: 5 * hour, Pay: 7},
	}
	level.Goals = []sim.Goal{{Kind: sim.OrdersFilled, Target: 2}}
	w := running(t, level)
	deepEqual(t, "events", record(w, 10*hour), []sim.Event{
		{Tick: hour, What: sim.OrderFilled, Part: sim.NoID, Order: 1, Count: 6},
		{Tick: 3*hour - 1, What: sim.OrderLate, Part: sim.NoID, Count: 14},
		{Tick: 5 * hour, What: sim.OrderFilled, Part: sim.NoID, Order: 2, Count: 2},
	})
	equal(t, "the end", fmt.Sprint(w.Phase(), w.Funds()), "won 57")

	level.Goals[0].Target = 3
	w = running(t, level)
	run(w, 10*hour)
	equal(t, "the end of a shift that needs every order", fmt.Sprint(w.Phase(), w.Tick()), "lost 1800")
}

func TestTwoStoresKeepAPressBusyThroughTheNight(t *testing.T) {
	gearsOfTheNight := func(stores ...sim.Kind) int64 {
		level := works(append([]sim.Kind{sim.Furnace, sim.Press}, stores...)...)
		level.Orders = []sim.Order{{Good: sim.Gear, Count: sim.MaxOrderCount}}
		level.Parts[2].Hours = sim.Hours{From: 6 * 60, Until: 18 * 60}
		w := running(t, level)
		run(w, 12*hour+1)
		byDusk := w.Made()[sim.Gear]
		run(w, 12*hour)
		return w.Made()[sim.Gear] - byDusk
	}
	equal(t, "with two stores", gearsOfTheNight(sim.Store, sim.Store), 48)
	if gears := gearsOfTheNight(); gears > 10 {
		t.Errorf("with none, it makes %d", gears)
	}
}

func TestAMachineFinishesItsBatchBeforeItChangesItsRecipe(t *testing.T) {
	level := works(sim.Furnace)
	level.Recipes = append(level.Recipes, sim.Recipe{Machine: sim.Furnace, Output: sim.Coil, Count: 1, Ticks: hour, Draw: 50})
	w := running(t, level)
	run(w, 100)
	refused(t, w, sim.Player, sim.NoRecipe, sim.Make{At: at(2), Good: sim.Gear})
	apply(t, w, sim.Make{At: at(2), Good: sim.Coil})
	equal(t, "the load", demand(w), 600)
	run(w, hour+hour/2)
	equal(t, "goods", w.Made(), sim.Amounts{sim.Ingot: 4, sim.Coil: 1})
	equal(t, "the load of the new recipe", demand(w), 50)
}

func TestABatchMovesWithItsMachineAndIsLostWithIt(t *testing.T) {
	w := running(t, works(sim.Furnace))
	run(w, 151)
	apply(t, w, sim.Relocate{Tiles: []sim.Tile{at(2)}, By: at(1)})
	equal(t, "progress after a move", w.MachineStatus(2).Done, 500)
	undo := apply(t, w, sim.Remove{At: at(3)})
	run(w, 1)
	apply(t, w, undo...)
	equal(t, "after a late undo", doing(w, 2), sim.Ready)
}

func TestOnlyMachinesWithARecipeAreOffered(t *testing.T) {
	level := works()
	level.Recipes = level.Recipes[:1]
	refused(t, running(t, level), sim.Player, sim.NotOffered, sim.Place{Kind: sim.Press, At: at(5)})
	level.Recipes = nil
	refused(t, running(t, level), sim.Player, sim.NotOffered, sim.Place{Kind: sim.Store, At: at(5)})
}

// With one recipe for each good, the totals say what has been taken from the stock.
func TestNoMoveCreatesGoods(t *testing.T) {
	var made int64
	simtest.Seeds(t, 60, func(t *testing.T, g simtest.Gen) {
		w := running(t, g.Factory())
		var undo sim.Batch
		for range 40 {
			if g.OneIn(3) {
				undo, _ = w.Apply(undo, sim.Player)
			} else {
				undo, _ = w.Apply(g.Batch(w), sim.Player)
			}
			run(w, g.Pause())
			var used sim.Amounts
			for _, recipe := range w.Terms().Recipes {
				stock := w.StockOf(recipe.Output)
				for good, count := range recipe.Inputs.All() {
					used[good] += count * (stock.Made + stock.Making) / recipe.Count
				}
			}
			for i, order := range w.Terms().Orders {
				used[order.Good] += w.OrderStatus(i).Delivered
			}
			for good := range sim.Goods() {
				if stock := w.StockOf(good); !w.Terms().IsRaw(good) && (stock.Held < 0 || stock.Held+used[good] > stock.Made) {
					t.Fatalf("%d %v have been used, and the stock is %+v", used[good], good, stock)
				}
			}
		}
		totals := w.Made()
		for _, count := range totals.All() {
			made += count
		}
	})
	if made < 1000 {
		t.Errorf("only %d goods were made", made)
	}
}

func TestALookAheadShowsTheFactoryAsItWillBe(t *testing.T) {
	level := works(sim.Furnace, sim.Press, sim.Kiln, sim.Assembler)
	level.Orders = sim.UsualOrders()
	w := running(t, level)
	ahead, _ := w.Freeze().WhatIf(9*hour, nil, nil)
	run(w, 9*hour)
	for _, part := range w.Parts() {
		deepEqual(t, "a machine", ahead.MachineStatus(part.ID), w.MachineStatus(part.ID))
	}
	equal(t, "goods and load", fmt.Sprint(ahead.Made(), demand(ahead)), fmt.Sprint(w.Made(), demand(w)))
	equal(t, "the first order", ahead.OrderStatus(0).State, sim.Filled)
}

func TestTrialsAndSuppositionsTakeEveryMachineAsWorking(t *testing.T) {
	level := works(sim.Press, sim.Press)
	level.Parts[0].Output, level.Ticks = sim.Some(100), hour
	w := simtest.World(t, level)
	equal(t, "in service while idle", w.InService(), 2)
	equal(t, "the weakness", w.Weakness(sim.AnyCarrier), sim.Weakness{Ends: sim.Ends{sim.NoID, sim.NoID}, Part: sim.NoID})
	equal(t, "in service for the tolls", w.Freeze().Tolls(nil).InService, 0)
	w.Suppose(sim.Finished, func() { equal(t, "the supposed load", demand(w), 240) })
	equal(t, "the real load", demand(w), 20)
}

func TestALighterRecipeDoesNotEaseATrial(t *testing.T) {
	level := works(sim.Furnace)
	level.Parts[0].Output, level.Ticks = sim.Some(100), hour
	level.Recipes = append(level.Recipes, sim.Recipe{Machine: sim.Furnace, Output: sim.Coil, Count: 1, Ticks: hour, Draw: 1})
	w := simtest.World(t, level)
	apply(t, w, sim.Make{At: at(2), Good: sim.Coil})
	equal(t, "in service for the tolls", w.Freeze().Tolls(nil).InService, 0)
}

func TestBadRecipesAndOrdersAreRefusedWithTheirCause(t *testing.T) {
	for want, spoil := range map[string]func(*sim.Level){
		`a pc cannot have "recipes"`:                func(l *sim.Level) { l.Recipes[0].Machine = sim.PC },
		"a furnace has two recipes for ingot":       func(l *sim.Level) { l.Recipes[1] = l.Recipes[0] },
		"clock would be needed to make itself":      func(l *sim.Level) { l.Recipes[0].Inputs[sim.Clock] = 1 },
		"at most 3 inputs":                          func(l *sim.Level) { l.Recipes[3].Inputs[sim.Ore], l.Recipes[3].Inputs[sim.Sand] = 1, 1 },
		"minutes is 0, but must be from 1 to 1440":  func(l *sim.Level) { l.Recipes[0].Ticks = 0 },
		"at most 16 recipes":                        func(l *sim.Level) { l.Recipes = make([]sim.Recipe, sim.MaxRecipes+1) },
		"asks for ore, which no recipe makes":       func(l *sim.Level) { l.Orders = []sim.Order{{Good: sim.Ore, Count: 1}} },
		"deadline must come after it opens":         func(l *sim.Level) { l.Orders = []sim.Order{{Good: sim.Gear, Count: 1, Opens: 5, Deadline: 5}} },
		`a generator cannot have "makes"`:           func(l *sim.Level) { l.Parts[0].Makes = sim.Gear },
		"count is 0, but must be from 1 to 1000000": func(l *sim.Level) { l.Orders = []sim.Order{{Good: sim.Gear}} },
	} {
		level := works()
		spoil(level)
		if _, err := sim.NewWorld(level); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// bigWorks has so many machines, in halls of 250 that each have a grid. It has been running for a while, and its batches are out of step.
func bigWorks(t testing.TB, machines int) *sim.World {
	level := &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: sim.MaxSide, Y: 17}, Power: true, Recipes: sim.UsualRecipes()}}
	level.Orders = []sim.Order{{Good: sim.Clock, Count: sim.MaxOrderCount}}
	add := func(part sim.Part) {
		part.ID = sim.ID(len(level.Parts))
		level.Parts = append(level.Parts, part)
	}
	for n := range int32(machines) {
		left, place := n/250*20, n%250
		if place == 0 {
			add(sim.Part{Kind: sim.Substation, At: sim.Tile{X: left + 8, Y: 8}})
			add(sim.Part{Kind: sim.Generator, At: sim.Tile{X: left + 9, Y: 8}, Output: sim.Some(60_000 + n%7_000)})
		}
		add(sim.Part{Kind: level.Recipes[n%4].Machine, At: sim.Tile{X: left + place%17, Y: place/17 + place/17/8}})
	}
	w := running(t, level)
	run(w, 2*hour)
	return w
}

func TestATickOfManyMachinesAllocatesNothingAndACopyIsSmall(t *testing.T) {
	w := bigWorks(t, 10_000)
	first, before := w.Freeze(), w.Made()
	if allocations := testing.AllocsPerRun(hour/2, func() { w.Step() }); allocations > 0 || w.Made() == before {
		t.Errorf("a tick allocates %v times, and the goods went from %v to %v", allocations, before, w.Made())
	}
	if own, whole := w.Freeze().BytesBeyond(first), first.BytesBeyond(nil); own > whole/8 {
		t.Errorf("a second copy takes %d bytes, and the first %d", own, whole)
	}
}

func BenchmarkFactory(b *testing.B) {
	w := bigWorks(b, 10_000)
	b.Run("tick", func(b *testing.B) {
		for b.Loop() {
			w.Step()
		}
	})
	b.Run("tick and freeze", func(b *testing.B) {
		for b.Loop() {
			w.Step()
			w.Freeze()
		}
	})
}
