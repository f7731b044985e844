package proof

import (
	"slices"

	"busbar/internal/site/history"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// Repairer builds designs that are too weak, and repairs each cable as soon as
// it drops. It returns the one that did best, or false if none loses a cable
// and the shift when left alone.
//
// The designs are the solution with its thick cables thinned, its switches made
// hubs, its splits undone or a few of its steps left out, and the greedy bot's
// plans before any fix.
func Repairer(level *sim.Level, solution []string) (Outcome, bool) {
	var best Outcome
	var found bool
	var tried [][]string
	for _, log := range weakDesigns(level, solution) {
		lines := linesOf(log)
		if slices.ContainsFunc(tried, func(other []string) bool { return slices.Equal(other, lines) }) {
			continue
		}
		tried = append(tried, lines)
		if alone := sitThrough(level, log, false).World(); alone.Phase() == sim.Won || !slices.ContainsFunc(alone.Cables(), isDown) {
			continue
		}
		game := sitThrough(level, log, true)
		if outcome := outcomeOf(game.World(), linesOf(game.Log())); !found || outcome.beats(best) {
			best, found = outcome, true
		}
	}
	return best, found
}

func weakDesigns(level *sim.Level, solution []string) (logs [][]history.Entry) {
	if !level.LAN {
		return nil
	}
	for _, s := range []style{nearestPort, junctionPerGroup} {
		game, err := newGame(level)
		if err != nil {
			return nil
		}
		b := bot{game: game, world: game.World(), style: s}
		b.buildOut()
		logs = append(logs, game.Log())
	}
	game, err := replay(level, solution)
	if err != nil {
		return logs
	}
	sound := designOf(level, game)
	for _, weaken := range []func(*design){thinCables, hubsForSwitches, undoSplits} {
		weak := sound.clone()
		if weaken(&weak); weak.price() < sound.price() {
			logs = append(logs, weak.log())
		}
	}
	return append(logs, unfinished(level, game.Log())...)
}

func isDown(cable sim.Cable) bool { return cable.Down }

// unfinished is a solution's planning with one step or more left out, in every
// way that still builds. The longer the plan, the fewer are left out at once.
func unfinished(level *sim.Level, log []history.Entry) (logs [][]history.Entry) {
	steps := slices.DeleteFunc(log, func(entry history.Entry) bool {
		return entry.Tick > 0 || entry.Action != history.Do || entry.Batch[0] == sim.Start{}
	})
	var leaveOut func(steps []history.Entry, from, more int)
	leaveOut = func(steps []history.Entry, from, more int) {
		for i := from; i < len(steps) && more > 0; i++ {
			fewer := slices.Delete(slices.Clone(steps), i, i+1)
			if builds(level, fewer) {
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

func builds(level *sim.Level, steps []history.Entry) bool {
	game, _ := newGame(level) // the steps came from a game of this level
	return !slices.ContainsFunc(steps, func(step history.Entry) bool { return !submit(game, step.Batch) })
}

func thinCables(d *design) {
	for i, l := range d.links {
		if was, isGiven := d.givenAs(l); isGiven {
			d.links[i].kind = was.Kind
		} else {
			d.links[i].kind = d.level.PlainCable()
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
func sitThrough(level *sim.Level, log []history.Entry, repair bool) *history.History {
	game, _ := newGame(level) // the log came from a game of this level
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
