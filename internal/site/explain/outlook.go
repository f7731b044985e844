package explain

import (
	"cmp"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// outlookTicks is how far ahead orders are foreseen.
const outlookTicks = 3 * sim.TicksPerDay

// Fate is how an order will end, if nobody makes a move.
type Fate struct {
	sim.OrderStatus
	// Tick is when. It is 0 for an order that has ended already, or whose end is not foreseen.
	Tick int64
}

// Doomed reports whether the order is not late yet, and will be.
func (f Fate) Doomed() bool { return f.Tick > 0 && f.State == sim.Late }

// Outlook has a fate for each of a level's orders.
type Outlook []Fate

// Doomed lists the orders that will be late, the soonest first.
func (o Outlook) Doomed() (indices []int) {
	for index, fate := range o {
		if fate.Doomed() {
			indices = append(indices, index)
		}
	}
	slices.SortStableFunc(indices, func(a, b int) int { return cmp.Compare(o[a].Tick, o[b].Tick) })
	return indices
}

// HasOutlook reports whether a site has an order that is due soon enough to be foreseen, and is small enough to be run ahead.
func HasOutlook(world *sim.World) bool {
	return Small(world) && !world.Phase().Over() && lastDue(world) > world.Tick()
}

// DueOn is the first tick on which an order is late. One with no deadline, in a shift with no end, has none.
func DueOn(terms *sim.Terms, order sim.Order) (tick int64, ok bool) {
	if tick = cmp.Or(order.Deadline, terms.Ticks); terms.Ticks > 0 {
		tick = min(tick, terms.Ticks)
	}
	return tick, tick > 0
}

func lastDue(world *sim.World) (last int64) {
	for index, order := range world.Terms().Orders {
		if due, _ := DueOn(world.Terms(), order); world.OrderStatus(index).State <= sim.Open && due <= world.Tick()+outlookTicks {
			last = max(last, due)
		}
	}
	return last
}

// future is a copy of a site that runs on by the real rules. It has no goals, so that none can end it early.
type future struct {
	*sim.World
	past    []sim.Event
	outlook Outlook
}

// futureOf makes a batch first, which may be empty.
func futureOf(site *sim.Frozen, batch sim.Batch, meter sim.Meter) (f *future, cost int64, err error) {
	f = &future{World: site.Thaw(meter)}
	spent := f.Ledger().Spent
	if _, err := f.Apply(batch, sim.Player); err != nil {
		return nil, 0, err
	}
	terms := f.Terms().Clone()
	terms.Goals, terms.Challenges = nil, nil
	moves := sim.Batch{sim.Amend{Terms: terms}}
	if f.Phase() == sim.Planning {
		moves = append(moves, sim.Start{})
	}
	for index := range terms.Orders {
		f.outlook = append(f.outlook, Fate{OrderStatus: f.OrderStatus(index)})
	}
	_, err = f.Apply(moves, sim.Editor)
	return f, f.Ledger().Spent - spent, err
}

// runTo stops early once no order is left to end.
func (f *future) runTo(tick int64) {
	for f.Tick() < tick && f.Phase() == sim.Running {
		events := f.Step()
		f.past = append(f.past, events...)
		for _, event := range events {
			if event.What.EndsOrder() {
				f.outlook[event.Order] = Fate{f.OrderStatus(event.Order), f.Tick()}
				tick = min(tick, lastDue(f.World))
			}
		}
	}
}

// ForeseeOrders runs a site that [HasOutlook] ahead.
func ForeseeOrders(site *sim.Frozen, meter sim.Meter) Outlook {
	f, _, err := futureOf(site, nil, meter)
	if err != nil {
		return nil
	}
	f.runTo(lastDue(f.World))
	return f.outlook
}

// Rescue is why an order will be late, and what would save it.
type Rescue struct {
	// Chain is as it will stand on Tick.
	Chain []Cause
	Tick  int64
	// Fixes are to be made now. Each has been run ahead to the deadline.
	Fixes []Fix
}

// RescueOrder explains an order that is [Fate.Doomed].
func RescueOrder(words *i18n.Words, site *sim.Frozen, past []sim.Event, laid []sim.Ends, index int, meter sim.Meter) Rescue {
	f, _, err := futureOf(site, nil, meter)
	if err != nil {
		return Rescue{}
	}
	moment := f.typicalMoment(index)
	then := moment.site.Thaw(meter)
	r := Rescue{Tick: then.Tick(), Chain: OrderChain(words, then, slices.Concat(past, f.past[:moment.events]), index, laid...)}

	now := site.Thaw(meter)
	rescuer := rescuer{words: words, site: site, meter: meter, index: index, before: f.outlook, ceilings: Ceilings(now)}
	// What would mend the causes now forestalls them. What would mend them then may do, unless it repairs what is still whole.
	for _, fix := range slices.Concat(Fixes(words, now, r.Chain, sim.Player), Fixes(words, then, r.Chain, sim.Player)) {
		rescuer.try(fix.Label, fix.Batch)
	}
	rescuer.tryMore(now)
	const most = 3
	slices.SortStableFunc(rescuer.fixes, func(a, b rescue) int {
		return cmp.Or(trueFirst(a.Cures, b.Cures), cmp.Compare(b.delivered, a.delivered), cmp.Compare(a.Cost, b.Cost), cmp.Compare(len(a.Batch), len(b.Batch)))
	})
	for _, found := range rescuer.fixes[:min(len(rescuer.fixes), most)] {
		r.Fixes = append(r.Fixes, found.Fix)
	}
	return r
}

// moment is a site on a tick of the future, after so many of its events.
type moment struct {
	site   *sim.Frozen
	events int
}

// typicalMoment runs on to an order's deadline, and picks a moment at which the order is held up by what does so most often.
// A failure counts for more than slowness, since it costs all of a stage's output.
func (f *future) typicalMoment(index int) (typical moment) {
	const every, weightOfFailure = sim.TicksPerHour / 4, 4
	type suspect struct {
		good    sim.Good
		trouble hitch
	}
	order := f.Terms().Orders[index]
	due, _ := DueOn(f.Terms(), order)
	scores, moments, best := map[suspect]int{}, map[suspect]moment{}, 0
	for f.Tick() < due && f.Phase() == sim.Running {
		f.Evaluate()
		stage := PlantOf(f.World).culprit(order.Good)
		who := suspect{stage.Output, max(stage.trouble, waiting)}
		if scores[who]++; stage.trouble > resting {
			scores[who] += weightOfFailure - 1
		}
		if _, seen := moments[who]; !seen || !f.booting() {
			moments[who] = moment{f.Freeze(), len(f.past)}
		}
		if scores[who] >= best {
			typical, best = moments[who], scores[who]
		}
		f.runTo(min(f.Tick()+every, due))
	}
	f.runTo(lastDue(f.World))
	return typical
}

// booting reports whether any part is. A chain would end there, and not at what put it to sleep.
func (f *future) booting() bool {
	for _, condition := range f.Conditions() {
		if condition == sim.Booting {
			return true
		}
	}
	return false
}

// rescuer tries moves on a site as it is now, each by running it ahead.
type rescuer struct {
	words  *i18n.Words
	site   *sim.Frozen
	meter  sim.Meter
	index  int
	before Outlook
	fixes  []rescue
	// ceilings are the goals that a fix could lose the shift by.
	ceilings []sim.Goal
}

type rescue struct {
	Fix
	delivered int64
}

// try keeps a batch that gets more delivered in time, and makes no other order late. One that fills the order past a ceiling is no cure.
func (r *rescuer) try(label string, batch sim.Batch) {
	if len(batch) == 0 || slices.ContainsFunc(r.fixes, func(found rescue) bool { return found.Label == label }) {
		return
	}
	f, cost, err := futureOf(r.site, batch, r.meter)
	if err != nil {
		return
	}
	f.runTo(lastDue(f.World))
	fate := f.outlook[r.index]
	if fate.Delivered <= r.before[r.index].Delivered || slices.ContainsFunc(f.outlook.Doomed(), func(i int) bool { return !r.before[i].Doomed() }) {
		return
	}
	fix := Fix{Label: label, Batch: batch, Cost: cost, Cures: !fate.Doomed()}
	with := i18n.With{"Time": When(r.words, f.Terms(), fate.Tick), "N": i18n.Number(fate.Delivered), "Of": i18n.Number(fate.Count)}
	if fix.Result = r.words.Phrase("fix.delivers", with); fix.Cures {
		fix.Result = r.words.Phrase("fix.fills", with)
	}
	if i := slices.IndexFunc(r.ceilings, f.Hopeless); i >= 0 && fix.Cures {
		goal := r.ceilings[i]
		with["Gauge"], with["Most"] = r.words.Say("gauge."+goal.Kind.String()), GoalFigure(goal.Kind, goal.Target)
		fix.Result, fix.Cures = r.words.Phrase("fix.fills-past", with), false
	}
	r.fixes = append(r.fixes, rescue{fix, fate.Delivered})
}

// tryMore tries what makes a sound factory make more: another machine at its bottleneck, longer hours, and a store.
func (r *rescuer) tryMore(now *sim.World) {
	good := now.Terms().Orders[r.index].Good
	var stage *Stage
	now.Suppose(sim.Finished, func() { stage, _ = PlantOf(now).Bottleneck(good) })
	near, ok := anchorOf(now, stage)
	if !ok {
		return
	}
	p := proposer{words: r.words, world: now, rights: sim.Player, trialsLeft: mostTrials}
	p.mend(Cause{Fault: Unmade, Target: plan.Part(near.ID), good: stage.Output})
	for _, fix := range p.fixes {
		r.try(fix.Label, fix.Batch)
	}
	var allDay [sim.GoodCount]sim.Batch
	for id, status := range now.MachineStatuses() {
		if part, _ := now.Part(id); !part.Hours.Always() && status.Recipe != nil {
			allDay[status.Recipe.Output] = append(allDay[status.Recipe.Output], sim.Automate{At: part.At})
		}
	}
	for good := range sim.Goods() {
		r.try(r.words.Phrase("fix.make-all-day", i18n.With{"Goods": Goods(r.words, good)}), allDay[good])
	}
	const beside = 4
	for _, spot := range p.freeAround(near.At, beside, near.At, 1) {
		r.try(r.words.Say("fix.add-store"), sim.Batch{sim.Place{Kind: sim.Store, At: spot}})
	}
}

// anchorOf is a part to build beside: a machine of a stage, or else any machine, or else a controller or a pole.
func anchorOf(world *sim.World, stage *Stage) (sim.Part, bool) {
	if part, ok := world.Part(stage.Worst); ok {
		return part, true
	}
	parts := world.Parts()
	controls := func(kind sim.Kind) bool { return kind == sim.Control.Provider() }
	for _, suits := range []func(sim.Kind) bool{sim.Kind.FollowsRecipes, controls, sim.Kind.Covers} {
		if i := slices.IndexFunc(parts, func(part sim.Part) bool { return suits(part.Kind) }); i >= 0 {
			return parts[i], true
		}
	}
	return sim.Part{}, false
}
