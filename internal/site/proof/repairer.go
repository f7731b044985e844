package proof

import (
	"slices"

	"busbar/internal/site/history"
	"busbar/internal/site/plan"
	"busbar/internal/work"
	"busbar/sim"
)

// Repairer builds designs that are too weak, and repairs each cable as soon as
// it drops. It returns the one that did best, or false if none loses a cable
// and the shift when left alone.
//
// The designs are the solution with its thick cables thinned, its switches made
// hubs, its splits undone or a few of its steps left out, and the greedy bot's
// plans before any fix.
func Repairer(level *sim.Level, solution []string) (best Outcome, found bool) {
	try(func(meter *work.Meter) { best, found = repairer{level, meter}.play(solution) })
	return best, found
}

type repairer struct {
	level *sim.Level
	meter *work.Meter
}

func (r repairer) play(solution []string) (best Outcome, found bool) {
	var tried [][]string
	for _, log := range r.weakDesigns(solution) {
		lines := linesOf(log)
		if slices.ContainsFunc(tried, func(other []string) bool { return slices.Equal(other, lines) }) {
			continue
		}
		tried = append(tried, lines)
		if alone := r.sitThrough(log, false).World(); alone.Phase() == sim.Won || !slices.ContainsFunc(alone.Cables(), isDown) {
			continue
		}
		game := r.sitThrough(log, true)
		if outcome := outcomeOf(game.World(), linesOf(game.Log())); !found || outcome.beats(best) {
			best, found = outcome, true
		}
	}
	return best, found
}

func (r repairer) weakDesigns(solution []string) (logs [][]history.Entry) {
	if !r.level.LAN && !r.level.Offers(sim.Busbar) {
		return nil
	}
	for _, s := range []style{nearestPort, junctionPerGroup} {
		game, err := newGame(r.level, r.meter)
		if err != nil {
			return nil
		}
		b := bot{game: game, world: game.World(), style: s}
		b.buildOut()
		logs = append(logs, game.Log())
	}
	game, err := replay(r.level, solution, r.meter)
	if err != nil {
		return logs
	}
	sound := designOf(r.level, game)
	for _, weaken := range []func(*design){thinCables, hubsForSwitches, undoSplits} {
		weak := sound.clone()
		if weaken(&weak); weak.price() < sound.price() {
			logs = append(logs, weak.log())
		}
	}
	return append(logs, r.unfinished(game.Log())...)
}

func isDown(cable sim.Cable) bool { return cable.Down }

// unfinished is a solution's planning with one step or more left out, in every
// way that still builds. The longer the plan, the fewer are left out at once.
func (r repairer) unfinished(log []history.Entry) (logs [][]history.Entry) {
	steps := slices.DeleteFunc(log, func(entry history.Entry) bool {
		return entry.Tick > 0 || entry.Action != history.Do || entry.Batch[0] == sim.Start{}
	})
	var leaveOut func(steps []history.Entry, from, more int)
	leaveOut = func(steps []history.Entry, from, more int) {
		for i := from; i < len(steps) && more > 0; i++ {
			fewer := slices.Delete(slices.Clone(steps), i, i+1)
			if r.builds(fewer) {
				logs = append(logs, fewer)
			}
			leaveOut(fewer, i, more-1)
		}
	}
	const short, middling, long = 8, 16, 60
	switch {
	case len(steps) <= short:
		leaveOut(steps, 0, 3)
	case len(steps) <= middling:
		leaveOut(steps, 0, 2)
	case len(steps) <= long:
		leaveOut(steps, 0, 1)
	}
	return logs
}

func (r repairer) builds(steps []history.Entry) bool {
	game, _ := newGame(r.level, r.meter) // the steps came from a game of this level
	return !slices.ContainsFunc(steps, func(step history.Entry) bool { return !submit(game, step.Batch) })
}

func thinCables(d *design) {
	for i, l := range d.links {
		if was, isGiven := d.givenAs(l); isGiven {
			d.links[i].kind = was.Kind
		} else {
			d.links[i].kind = d.level.PlainLike(l.kind)
		}
	}
}

// hubsForSwitches leaves alone the level's own switches, and those with more cables than a hub takes.
func hubsForSwitches(d *design) {
	for n := range d.nodes {
		if !d.isGiven(n) || d.level.Parts[n].Kind.Spec().Role != sim.Bridge {
			d.refit(n, sim.Hub)
		}
	}
}

func undoSplits(d *design) {
	for n := range d.nodes {
		d.nodes[n].split = d.nodes[n].split && d.part(n).Split
	}
}

// sitThrough plays a log to the end of the shift, and passes over any move that no longer applies.
func (r repairer) sitThrough(log []history.Entry, repair bool) *history.History {
	game, _ := newGame(r.level, r.meter) // the log came from a game of this level
	world := game.World()
	for broken := false; !world.Phase().Over(); {
		for ; len(log) > 0 && log[0].Tick <= world.Tick(); log = log[1:] {
			submit(game, log[0].Batch)
		}
		if world.Phase() == sim.Planning {
			submit(game, sim.Batch{sim.Start{}})
		}
		if repair && broken {
			broken = !repairAll(game)
		}
		broken = slices.ContainsFunc(game.Step(), func(e sim.Event) bool { return e.What == sim.CableDown }) || broken
	}
	return game
}

// repairAll reports whether the money ran to every repair.
func repairAll(game *history.History) bool {
	world := game.World()
	for _, cable := range world.Cables() {
		if cable.Down && !submit(game, plan.Mend(world, cable, cable.Kind)) {
			return false
		}
	}
	return true
}
