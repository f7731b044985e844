package explain

import (
	"cmp"
	"slices"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// supposeLost looks at the site as it would be without some cables.
func supposeLost(world *sim.World, lost []sim.Ends, look func()) {
	var batch sim.Batch
	for _, ends := range lost {
		batch = append(batch, plan.Removal(world, plan.Cable(ends))...)
	}
	// An editor may take away any cable that is there.
	_, _ = world.Preview(batch, sim.Editor, look)
}

// wayUp is the cables and parts between a part and its root.
func wayUp(world *sim.World, id sim.ID) (way []plan.Target) {
	for parent := world.PartStatus(id).Parent; parent != sim.NoID; id, parent = parent, world.PartStatus(parent).Parent {
		world.Spend(1)
		way = append(way, plan.Cable(sim.EndsOf(id, parent)), plan.Part(parent))
	}
	return way
}

// Standby says why the tree did not take a cable, and what would make it active.
// It is empty for a cable that is not on standby.
func Standby(words *i18n.Words, world *sim.World, ends sim.Ends) []Cause {
	world.Evaluate()
	if cable, _ := world.CableStatus(ends); !cable.Standby() {
		return nil
	}
	near, far := ends[0], ends[1]
	nearWay, farWay := wayUp(world, near), wayUp(world, far)
	if len(nearWay) > len(farWay) {
		near, far, nearWay, farWay = far, near, farWay, nearWay
	}
	with := i18n.With{
		"Far": NameOf(words, world, far), "Near": NameOf(words, world, near),
		"Hops": words.Count("count.hops", int64(len(farWay)/2)), "Detour": words.Count("count.hops", int64(len(nearWay)/2+1)),
	}
	if len(farWay) == 0 {
		return []Cause{{Text: words.Say("standby.roots"), Target: plan.Part(far)}}
	}
	key := "standby.longer"
	if len(farWay) > len(nearWay) {
		key = "standby.tie"
	}
	causes := []Cause{{Text: words.Phrase(key, with), Target: farWay[0]}}

	const mostTried, mostShown = 8, 2
	ways := slices.Concat(farWay[:min(len(farWay), mostTried)], nearWay[:min(len(nearWay), mostTried)])
	for i, step := range ways {
		lost, isCable := step.Cable()
		if !isCable || slices.Index(ways, step) < i || len(causes) > mostShown {
			continue
		}
		if cause, ok := takesOver(words, world, ends, lost); ok {
			causes = append(causes, cause)
		}
	}
	if len(causes) == 1 {
		if cause, ok := takesOver(words, world, ends, aheadOf(world, ends, far)...); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

// takesOver says that a standby cable joins the tree when some others are lost, if it does.
func takesOver(words *i18n.Words, world *sim.World, ends sim.Ends, lost ...sim.Ends) (Cause, bool) {
	var cable sim.CableStatus
	supposeLost(world, lost, func() { cable, _ = world.CableStatus(ends) })
	if cable.Child == sim.NoID {
		return Cause{}, false
	}
	var names []string
	for _, other := range lost {
		names = append(names, CableName(words, world, other))
	}
	with := i18n.With{"Cable": strings.Join(names, " + "), "Share": i18n.Percent(cable.Stress)}
	return Cause{Text: words.Phrase("standby.takes-over", with), Target: plan.Cable(lost[0])}, true
}

// aheadOf lists the cables that a part would use, one after another, before a standby cable joins the tree.
func aheadOf(world *sim.World, ends sim.Ends, far sim.ID) (ahead []sim.Ends) {
	for waiting := true; waiting; {
		supposeLost(world, ahead, func() {
			cable, _ := world.CableStatus(ends)
			parent := world.PartStatus(far).Parent
			if waiting = cable.Standby() && parent != sim.NoID; waiting {
				ahead = append(ahead, sim.EndsOf(far, parent))
			}
		})
	}
	return ahead
}

// Aftermath says what would follow if a cable dropped: what overloads next, or who is cut off.
func Aftermath(words *i18n.Words, world *sim.World, ends sim.Ends) Cause {
	world.Evaluate()
	before := takeSurvey(world)
	var f Forecast
	supposeLost(world, []sim.Ends{ends}, func() { f.compare(before, world) })

	here := plan.Cable(ends)
	worse := slices.DeleteFunc(f.Cables, func(c CableChange) bool {
		world.Spend(1)
		now, _ := world.CableStatus(c.Ends)
		return c.Stress <= now.Stress
	})
	overloads := slices.ContainsFunc(worse, func(c CableChange) bool { return c.Stress > sim.Whole })
	if f.Served < 0 && !overloads {
		return Cause{Text: words.Count("aftermath.cut-off", -f.Served), Target: here}
	}
	if len(worse) == 0 {
		return Cause{Text: words.Say("aftermath.harmless"), Target: here}
	}
	next := slices.MaxFunc(worse, func(a, b CableChange) int {
		return cmp.Or(cmp.Compare(a.Stress, b.Stress), slices.Compare(b.Ends[:], a.Ends[:]))
	})
	key := "aftermath.holds"
	if overloads {
		key = "aftermath.overloads"
	}
	with := i18n.With{"Cable": CableName(words, world, next.Ends), "Share": i18n.Percent(next.Stress)}
	return Cause{Text: words.Phrase(key, with), Target: plan.Cable(next.Ends)}
}
