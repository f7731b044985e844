package explain

import (
	"math"
	"slices"

	"busbar/sim"
)

// Plant sums up a factory, stage by stage.
type Plant struct {
	// Stages has one for each recipe, after those that supply it.
	Stages []Stage
	// Wanted is the good of the latest stage that an order still waits for, or with no order that of the last stage.
	Wanted sim.Good
	// Draw is the kW that the machines take when all are at work.
	Draw int64
	// span is the ticks that the bottleneck is judged over: until the last of those orders is due, and at most a day.
	span int64
}

// Stage is the machines that follow one recipe.
type Stage struct {
	sim.Recipe
	Machines int64
	Doing    [sim.ActivityCount]int64
	// Rate is the goods that they make in an hour when none waits. It allows for their pace, and leaves out those that cannot work.
	Rate float64
	// Worst is the machine that is worst off, and of several the oldest. It is NoID if there are none.
	Worst sim.ID
	// Lacks is what those of them that are starved wait for.
	Lacks sim.Good
	// KeepsHours is whether any of them does, so that they make less in a day than Rate would suggest.
	KeepsHours bool

	// yield is what they could make in the plant's span, given their hours, and held is what is in stock.
	yield, held float64
	worst       sim.MachineStatus
	trouble     hitch
}

// hitch is how badly a machine is held up by something of its own.
type hitch uint8

const (
	noHitch hitch = iota
	waiting       // for stock or room, which is another stage's doing
	resting
	slowed
	stopped
)

func hitchOf(status sim.MachineStatus) hitch {
	switch status.Activity {
	case sim.Spoilt, sim.OutOfService, sim.TooFar:
		return stopped
	case sim.OffHours:
		return resting
	case sim.NoInput, sim.NoRoom:
		return waiting
	default:
	}
	if status.Holds && status.Pace < sim.Whole {
		return slowed
	}
	return noHitch
}

// HourlyRate is what one machine makes of a recipe at full pace.
func HourlyRate(r *sim.Recipe) float64 { return float64(r.Count*sim.TicksPerHour) / float64(r.Ticks) }

// PlantOf looks at every machine.
func PlantOf(world *sim.World) *Plant {
	p := &Plant{span: sim.TicksPerDay}
	anyOrdered := false
	for _, recipe := range world.Terms().Stages() {
		p.Stages = append(p.Stages, Stage{Recipe: recipe, Worst: sim.NoID, held: float64(world.StockOf(recipe.Output).Held)})
		if span := orderedFor(world, recipe.Output); span > 0 {
			p.Wanted, p.span, anyOrdered = recipe.Output, min(span, sim.TicksPerDay), true
		} else if !anyOrdered {
			p.Wanted = recipe.Output
		}
	}
	for id, status := range world.MachineStatuses() {
		if status.Recipe != nil {
			p.Draw += status.Recipe.Draw
			p.stageOf(status.Recipe).add(world, id, status, p.span)
		}
	}
	return p
}

// orderedFor is how many more ticks some order will wait for a good. One with no deadline counts as waiting a day.
func orderedFor(world *sim.World, good sim.Good) (ticks int64) {
	for index, order := range world.Terms().Orders {
		if order.Good != good || world.OrderStatus(index).State > sim.Open {
			continue
		}
		if due, ok := DueOn(world.Terms(), order); ok {
			ticks = max(ticks, due-world.Tick())
		} else {
			ticks = max(ticks, sim.TicksPerDay)
		}
	}
	return ticks
}

func (p *Plant) stageOf(r *sim.Recipe) *Stage {
	for i := range p.Stages {
		if stage := &p.Stages[i]; stage.Machine == r.Machine && stage.Output == r.Output {
			return stage
		}
	}
	return nil
}

func (s *Stage) add(world *sim.World, id sim.ID, status sim.MachineStatus, span int64) {
	s.Machines++
	if s.Doing[status.Activity]++; status.Activity == sim.NoInput {
		s.Lacks = status.Lacks
	}
	trouble := hitchOf(status)
	if status.Activity == sim.Spoilt && world.PartStatus(id).Condition == sim.Fine { // it is about to start again
		trouble = noHitch
	}
	if s.Worst == sim.NoID || trouble > s.trouble {
		s.Worst, s.worst, s.trouble = id, status, trouble
	}
	if trouble != stopped {
		part, _ := world.Part(id)
		rate := HourlyRate(&s.Recipe) * float64(world.Pace(id)) / sim.Whole
		s.Rate, s.KeepsHours = s.Rate+rate, s.KeepsHours || !part.Hours.Always()
		s.yield += rate * float64(ticksWithin(part.Hours, world.Terms().TimeOfDay(world.Tick()), span)) / sim.TicksPerHour
	}
}

// ticksWithin counts those of a span, from a time of day on, that are within some hours.
func ticksWithin(hours sim.Hours, timeOfDay, span int64) (within int64) {
	for span > 0 {
		stretch := min(hours.ChangeIn(timeOfDay), span)
		if hours.Hold(timeOfDay) {
			within += stretch
		}
		timeOfDay, span = (timeOfDay+stretch)%sim.TicksPerDay, span-stretch
	}
	return within
}

// Maker is the stage that stands for a good: of those with any machine the one that could make most, or else the first. It is nil for a raw good.
func (p *Plant) Maker(good sim.Good) (maker *Stage) {
	for i := range p.Stages {
		s := &p.Stages[i]
		if s.Output == good && (maker == nil || s.Rate > maker.Rate || maker.Machines == 0 && s.Machines > 0) {
			maker = s
		}
	}
	return maker
}

// outputOf adds up the stages that make a good.
func (p *Plant) outputOf(good sim.Good) (rate, yield float64) {
	for i := range p.Stages {
		if stage := &p.Stages[i]; stage.Output == good {
			rate, yield = rate+stage.Rate, yield+stage.yield
		}
	}
	return rate, yield
}

// Bottleneck is the stage that lets least of a good be made, given its hours and its stock, and of several the earliest.
// most is how many that is in an hour.
func (p *Plant) Bottleneck(wanted sim.Good) (narrowest *Stage, most float64) {
	var needs [sim.GoodCount]float64 // for one of the wanted good
	needs[wanted], most = 1, math.Inf(1)
	for i := range slices.Backward(p.Stages) {
		stage := &p.Stages[i]
		need := needs[stage.Output]
		if need == 0 || stage != p.Maker(stage.Output) {
			continue
		}
		for input, count := range stage.Inputs.All() {
			needs[input] += need * float64(count) / float64(stage.Count)
		}
		_, yield := p.outputOf(stage.Output)
		if stage.Output != wanted {
			yield += stage.held
		}
		if rate := yield / need * sim.TicksPerHour / float64(p.span); rate <= most {
			narrowest, most = stage, rate
		}
	}
	return narrowest, most
}

// wayTo lists the stages from the one that makes a good back to the one that is most to blame for a lack of it.
// That is the first that is held up by a trouble of its own, or else one that is too slow.
func (p *Plant) wayTo(good sim.Good) (way []*Stage) {
	for {
		stage := p.Maker(good)
		if way = append(way, stage); stage.amiss() {
			return way
		}
		narrowest, _ := p.Bottleneck(good)
		switch {
		case stage.worst.Activity == sim.NoInput:
			good = stage.worst.Lacks
		case narrowest != stage:
			good = narrowest.Output
		default:
			return way
		}
	}
}

// culprit is the end of [Plant.wayTo].
func (p *Plant) culprit(good sim.Good) *Stage {
	way := p.wayTo(good)
	return way[len(way)-1]
}

// amiss reports whether a stage is held up by more than its own speed.
func (s *Stage) amiss() bool { return s.Machines == 0 || s.trouble > waiting }
