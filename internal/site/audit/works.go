package audit

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/sim"
)

// works is what the factory could do at best, with every machine that is given or on offer.
type works struct {
	// makers is the recipes for each good that some machine could see through.
	makers [sim.GoodCount][]sim.Recipe
	// first is the earliest tick on which there can be any of a good.
	first sim.Amounts
	// backwards has each good that a recipe makes, before all that it is made from.
	backwards []sim.Good
}

func (m *inventory) surveyWorks() (w works) {
	stages := m.terms.Stages()
	for _, recipe := range slices.Backward(stages) {
		if !slices.Contains(w.backwards, recipe.Output) {
			w.backwards = append(w.backwards, recipe.Output)
		}
	}
	for _, recipe := range stages {
		if m.mostOf(recipe.Machine) == 0 || m.recipeFault(recipe).found() || w.lacks(m.terms, recipe) != sim.NoGood {
			continue
		}
		if done := w.start(recipe) + recipe.Ticks; len(w.makers[recipe.Output]) == 0 || done < w.first[recipe.Output] {
			w.first[recipe.Output] = done
		}
		w.makers[recipe.Output] = append(w.makers[recipe.Output], recipe)
	}
	return w
}

func (m *inventory) mostOf(kind sim.Kind) int64 { return m.given[kind] + m.stock[kind] }

// recipeFault is what would keep a machine from ending a batch, whatever was in stock.
func (m *inventory) recipeFault(recipe sim.Recipe) fault {
	if m.terms.LAN && recipe.Hops > 0 && m.mostOf(sim.Control.Provider()) == 0 {
		return fault{key: "recipe-needs-controller"}
	}
	// On less than half of its draw, a machine with a LAN sleeps and a batch that can spoil does. No power at all is a problem of the goals.
	if m.terms.Power && m.detailed && (m.terms.LAN || recipe.Spoils) && m.power > 0 {
		return shortfall("recipe-too-hungry", recipe.Draw/2, m.power, i18n.Power)
	}
	return fault{}
}

// lacks is the first input of a recipe that there can never be, if it has one.
func (w *works) lacks(terms *sim.Terms, recipe sim.Recipe) sim.Good {
	for input := range recipe.Inputs.All() {
		if !terms.IsRaw(input) && len(w.makers[input]) == 0 {
			return input
		}
	}
	return sim.NoGood
}

// start is the earliest tick on which a recipe has its inputs.
func (w *works) start(recipe sim.Recipe) (tick int64) {
	for input := range recipe.Inputs.All() {
		tick = max(tick, w.first[input])
	}
	return tick
}

// workload is the least that it takes to make some goods by a tick.
type workload struct {
	machines [sim.KindCount]int64
	energy   int64 // kW for one tick
	// fault is found if no number of machines that there can be would do.
	fault fault
}

// mostWanted keeps the sums of a long chain from overflowing. To want less only makes a workload lighter.
const mostWanted = 10 * sim.MaxOrderCount

// workloadOf goes back along the chain. Each stage has from when its inputs can first be there until the next must start its last batch.
func (m *inventory) workloadOf(wanted sim.Amounts, by int64) (load workload) {
	m.world.Spend(len(m.terms.Recipes))
	var due sim.Amounts
	for good := range wanted.All() {
		due[good] = by
	}
	for _, good := range m.works.backwards {
		count := min(wanted[good], mostWanted)
		if count == 0 {
			continue
		}
		makers, most := m.works.makers[good], int64(0)
		batchesEach := func(r sim.Recipe) int64 { return max(due[good]-m.works.start(r), 0) / r.Ticks }
		for _, r := range makers {
			most += m.mostOf(r.Machine) * batchesEach(r) * r.Count
		}
		if f := shortfall("too-few-batches", count, most, i18n.Number); f.found() {
			return workload{fault: f.about(good)}
		}
		// Where there is a choice of recipes, each figure is that of whichever asks least.
		leastOf := func(perBatch func(sim.Recipe) int64) int64 {
			if len(makers) == 1 {
				return divideUp(count, makers[0].Count) * perBatch(makers[0])
			}
			var figures []int64
			for _, r := range makers {
				figures = append(figures, count*perBatch(r)/r.Count)
			}
			return least(figures)
		}
		load.energy += leastOf(func(r sim.Recipe) int64 { return r.Draw * r.Ticks })
		for input := range sim.Goods() {
			wanted[input] += leastOf(func(r sim.Recipe) int64 { return r.Inputs[input] })
		}
		for _, r := range makers {
			for input := range r.Inputs.All() {
				due[input] = max(due[input], due[good]-r.Ticks)
			}
		}
		if only := makers[0]; len(makers) == 1 {
			load.machines[only.Machine] = max(load.machines[only.Machine], divideUp(divideUp(count, only.Count), batchesEach(only)))
		}
	}
	return load
}

// costOf allows for a player who sells each stage's machines, at half price, to pay for the next.
func (m *inventory) costOf(load workload) int64 {
	var costs []int64
	var sum int64
	for kind, count := range load.machines {
		if cost := max(count-m.given[kind], 0) * m.terms.Price(sim.Kind(kind)); cost > 0 {
			costs, sum = append(costs, cost), sum+cost
		}
	}
	if len(costs) == 0 {
		return 0
	}
	return max(slices.Max(costs), (sum+slices.Min(costs))/2)
}
