package explain

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// OrderChain is [Chain] for one of the level's orders that is late, or is falling behind.
func OrderChain(words *i18n.Words, world *sim.World, past []sim.Event, index int, laid ...sim.Ends) []Cause {
	world.Evaluate()
	t := tracer{words: words, world: world, past: past, laid: laid, seen: map[plan.Target]bool{}}
	order := world.OrderStatus(index)
	with := i18n.With{"Order": orderName(words, world, index), "N": i18n.Number(order.Delivered)}
	if order.State == sim.Late {
		t.add("order-late", with, plan.Target{}, NoFault)
	} else {
		t.add("order-behind", with, plan.Target{}, NoFault)
	}
	t.scarcity(PlantOf(world), order.Good, index)
	return t.chain
}

// machine traces what holds up one that is in service, and reports whether there was anything.
// Waiting for a stage that is merely slower is how a factory runs, so it has no chain.
func (t *tracer) machine(part sim.Part) bool {
	status, here := t.world.MachineStatus(part.ID), plan.Part(part.ID)
	with := i18n.With{"Part": PartName(t.words, t.world, part)}
	switch {
	case !part.Kind.FollowsRecipes():
		return false
	case status.Activity == sim.Unassigned:
		t.add("no-recipe", with, here, NoFault)
	case status.Activity == sim.TooFar && status.Hops == 0:
		t.add("no-controller", with, here, Distant)
	case status.Activity == sim.TooFar:
		with["Hops"], with["Most"] = t.words.Count("count.hops", status.Hops), i18n.Number(status.Recipe.Hops)
		t.add("too-far", with, here, Distant)
	case status.Activity == sim.NoInput:
		plant := PlantOf(t.world)
		if !plant.culprit(status.Lacks).amiss() {
			return false
		}
		t.starving(part.ID, status.Lacks)
		t.scarcity(plant, status.Lacks, -1)
	case status.Activity == sim.NoRoom:
		return t.glut(part, status.Recipe.Output)
	default:
		return false
	}
	return true
}

// spoilt opens the chain of a machine that has lost its batch.
func (t *tracer) spoilt(part sim.Part) {
	if t.world.MachineStatus(part.ID).Activity == sim.Spoilt {
		t.add("spoilt", i18n.With{"Part": PartName(t.words, t.world, part)}, plan.Part(part.ID), NoFault)
	}
}

func (t *tracer) starving(machine sim.ID, good sim.Good) {
	t.add("no-input", i18n.With{"Part": NameOf(t.words, t.world, machine), "Goods": Goods(t.words, good)}, plan.Part(machine), NoFault)
}

// scarcity says why there is too little of a good, for an order or with an index of -1 for a machine.
func (t *tracer) scarcity(plant *Plant, good sim.Good, order int) {
	way := plant.wayTo(good)
	for i, stage := range way {
		t.rivalOrder(stage.Output, order)
		order = -1
		switch {
		case i == len(way)-1:
			t.blame(stage)
		case stage.worst.Activity == sim.NoInput:
			t.starving(stage.Worst, stage.worst.Lacks)
		default:
			with := i18n.With{"Goods": Goods(t.words, stage.Output), "Input": Goods(t.words, way[i+1].Output)}
			t.add("held-back", with, plan.Part(stage.Worst), NoFault)
		}
	}
}

// rivalOrder names an order that takes a good before another order, or with an index of -1 before the machines.
func (t *tracer) rivalOrder(good sim.Good, index int) {
	for _, other := range t.world.Terms().OrderQueue() {
		if other == index {
			return
		}
		if order := t.world.OrderStatus(other); order.Good == good && order.State == sim.Open {
			t.add("order-first", i18n.With{"Order": orderName(t.words, t.world, other)}, plan.Target{}, NoFault)
			return
		}
	}
}

// blame ends a chain at a stage, or goes on into the LAN and the grid.
func (t *tracer) blame(stage *Stage) {
	part, _ := t.world.Part(stage.Worst)
	with := i18n.With{"Goods": Goods(t.words, stage.Output), "Kind": t.words.Say("noun." + stage.Machine.String())}
	switch {
	case stage.Machines == 0:
		target := plan.Target{}
		if len(t.chain) > 0 {
			target = t.chain[len(t.chain)-1].Target
		}
		t.add("no-maker", with, target, Unmade).good = stage.Output
	case stage.trouble > resting:
		t.trace(plan.Part(part.ID))
	case !part.Hours.Always():
		with["Part"], with["From"], with["Until"] = PartName(t.words, t.world, part), Minute(part.Hours.From), Minute(part.Hours.Until)
		t.add("rests", with, plan.Part(part.ID), NoFault)
	default:
		with["Machines"] = t.words.Count("count."+stage.Machine.String(), stage.Machines)
		with["Rate"] = Output(t.words, stage.Output, stage.Rate)
		t.add("flat-out", with, plan.Part(part.ID), NoFault)
	}
}

// glut traces a full stock to what should be taking it, and reports whether anything is wrong with that.
func (t *tracer) glut(part sim.Part, good sim.Good) bool {
	plant, with := PlantOf(t.world), i18n.With{"Part": PartName(t.words, t.world, part), "Goods": Goods(t.words, good)}
	taker := slices.IndexFunc(plant.Stages, func(s Stage) bool { return s.Inputs[good] > 0 && s.Machines > 0 })
	switch {
	case taker >= 0 && plant.Stages[taker].trouble == stopped:
		t.add("full-stock", with, plan.Part(part.ID), NoFault)
		t.trace(plan.Part(plant.Stages[taker].Worst))
	case taker < 0 && orderedFor(t.world, good) == 0:
		t.add("full-stock", with, plan.Part(part.ID), NoFault)
		t.add("no-taker", with, plan.Part(part.ID), NoFault)
	default:
		return false
	}
	return true
}

// factoryTroubles finds the machines that are in service, and will never work as things stand.
func factoryTroubles(world *sim.World, add func(Trouble, plan.Target)) {
	if !world.Terms().HasFactory() {
		return
	}
	plant := PlantOf(world)
	for id, status := range world.MachineStatuses() {
		switch {
		case status.Activity == sim.TooFar:
			add(FarFromControl, plan.Part(id))
		case status.Activity == sim.NoInput && plant.Maker(status.Lacks).Machines == 0:
			add(NoMaker, plan.Part(id))
		}
	}
}

func (f *Forecast) foreseeMachine(world *sim.World, move sim.Move) {
	if f.prospect == nil {
		f.prospect = machineProspect(world, move)
	}
}

// machineProspect says what a new machine or store would add, or how far a new cable leaves a machine from its controller.
func machineProspect(world *sim.World, move sim.Move) prospect {
	if cable, ok := move.(sim.Connect); ok {
		return controlProspect(world, cable)
	}
	part, ok := world.PartAt(tileOf(move))
	if _, places := move.(sim.Place); !ok || !places {
		return nil
	}
	recipe, ok := world.Terms().RecipeOf(part)
	if !ok {
		return counted("prospect.room", part.Kind.Spec().Room)
	}
	key := "prospect.makes"
	if recipe.Hops > 0 && world.Terms().LAN {
		key = "prospect.makes-near"
	}
	return func(words *i18n.Words) string {
		return words.Phrase(key, i18n.With{
			"Rate": Output(words, recipe.Output, HourlyRate(&recipe)), "Draw": i18n.Power(recipe.Draw), "Hops": words.Count("count.hops", recipe.Hops),
		})
	}
}

func controlProspect(world *sim.World, cable sim.Connect) prospect {
	for _, end := range [...]sim.Tile{cable.From, cable.To} {
		part, stands := world.PartAt(end)
		if status := world.MachineStatus(part.ID); stands && status.Hops > 0 && status.Recipe.Hops > 0 {
			key := "prospect.near-enough"
			if status.Hops > status.Recipe.Hops {
				key = "prospect.too-far"
			}
			return func(words *i18n.Words) string {
				return words.Phrase(key, i18n.With{"Hops": words.Count("count.hops", status.Hops)})
			}
		}
	}
	return nil
}
