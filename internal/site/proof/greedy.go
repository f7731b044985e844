package proof

import (
	"fmt"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/site/explain"
	"busbar/internal/site/history"
	"busbar/internal/site/plan"
	"busbar/internal/work"
	"busbar/sim"
)

// style is one obvious way to lay out a site.
type style uint8

const (
	// nearestPort builds a junction only when it must.
	nearestPort style = iota
	// junctionPerGroup gives devices that stand together one uplink.
	junctionPerGroup
	// adviceFirst builds nothing of its own until the game has no fix to suggest.
	adviceFirst
	styleCount
)

const (
	// glanceTicks is how often the bot looks at the board during a shift.
	glanceTicks = sim.TicksPerSecond / 4
	// rethinkTicks is how long it leaves a trouble that it found no fix for.
	rethinkTicks = 5 * sim.TicksPerSecond
)

// Greedy plays as someone would who never plans ahead: the nearest free port,
// the nearest pole, and every suggested fix, before and during the shift. It
// tries a few such styles and returns the best, so that a level cannot beat it
// by tripping up only one.
func Greedy(level *sim.Level) (best Outcome) {
	words := i18n.English()
	try(func(meter *work.Meter) {
		for s := range styleCount {
			game, err := newGame(level, meter)
			if err != nil {
				return
			}
			b := bot{game: game, world: game.World(), words: words, style: s}
			if outcome := b.play(); s == 0 || outcome.beats(best) {
				best = outcome
			}
		}
	})
	return best
}

// looksPerEffort is how many distances or walls the bot looks at for one effort.
const looksPerEffort = 256

type bot struct {
	game  *history.History
	world *sim.World
	words *i18n.Words
	style style
	// leaveUntil is the tick before which a place is not looked at again.
	leaveUntil map[trouble]int64
}

type trouble struct {
	what  explain.Trouble
	where plan.Target
}

func (b *bot) look(times int) { b.world.Spend(times / looksPerEffort) }

func (b *bot) play() Outcome {
	b.leaveUntil = map[trouble]int64{}
	if b.style != adviceFirst {
		b.buildOut()
	}
	b.tend()
	submit(b.game, sim.Batch{sim.Start{}})
	for b.world.Phase() == sim.Running {
		if b.world.Tick()%glanceTicks == 1 {
			b.tend()
		}
		b.game.Step()
	}
	return outcomeOf(b.world, linesOf(b.game.Log()))
}

// buildOut wires and powers everything, with no thought for load.
func (b *bot) buildOut() {
	b.furnish()
	b.wireAll()
	if b.equipAll() {
		b.wireAll() // with no outside line, there was nothing to cable to
	}
	for _, part := range b.world.Parts() {
		b.light(part)
	}
}

// tend takes fixes until none is left. Fixes can undo one another, so none is taken twice.
func (b *bot) tend() {
	taken := map[string]bool{}
	take := func(batch sim.Batch) bool {
		key := fmt.Sprintf("%#v", batch)
		if taken[key] || !submit(b.game, batch) {
			return false
		}
		taken[key] = true
		return true
	}
	for range 4 * b.world.PartCount() {
		if !b.mendOne(take) {
			return
		}
	}
}

// mendOne deals with the worst trouble that it can, and reports whether there was one.
func (b *bot) mendOne(take func(sim.Batch) bool) bool {
	for _, problem := range explain.Problems(b.world) {
		if problem.Trouble == explain.NotReady {
			continue
		}
		for _, place := range problem.Places {
			t := trouble{problem.Trouble, place}
			if b.world.Tick() < b.leaveUntil[t] {
				continue
			}
			b.world.Spend(b.world.PartCount())
			chain := explain.Chain(b.words, b.world, b.game.Past(), place)
			fixes := explain.Fixes(b.words, b.world, chain, sim.Player)
			if slices.ContainsFunc(fixes, func(fix explain.Fix) bool { return take(fix.Batch) }) || b.improvise(t) {
				if b.world.Tick() == 0 {
					clear(b.leaveUntil) // what had no fix may have one now
				}
				return true
			}
			b.leaveUntil[t] = b.world.Tick() + rethinkTicks
		}
	}
	return false
}

// improvise does the obvious thing where the game suggests nothing.
func (b *bot) improvise(t trouble) bool {
	if part, ok := t.where.PartIn(b.world); ok {
		return b.wire(part) || b.light(part) || b.equip(part)
	}
	ends, _ := t.where.Cable()
	cable, _ := b.world.CableStatus(ends)
	if cable.Down {
		return submit(b.game, plan.Repairs(b.world, t.where))
	}
	if junction, ok := b.world.Part(cable.FullestBus); ok {
		better, ok := junction.Kind.Upgrade()
		return ok && submit(b.game, sim.Batch{sim.Replace{Kind: better, At: junction.At}})
	}
	thicker, _ := cable.Kind.Upgrade()
	return submit(b.game, plan.Mend(b.world, cable.Cable, thicker))
}
