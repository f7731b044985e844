package explain

import (
	"cmp"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/plan"
	"busbar/sim"
)

// supposeLost looks at the site as it would be without a cable.
func supposeLost(world *sim.World, ends sim.Ends, look func()) {
	from, to := world.Span(ends)
	// An editor may take away any cable that is there.
	_, _ = world.Preview(sim.Batch{sim.Disconnect{From: from, To: to}}, sim.Editor, look)
}

// Standby says why the tree did not take a cable, and what would make it active.
func Standby(words *i18n.Words, world *sim.World, ends sim.Ends) []Cause {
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
		name := CableName(words, world, lost)
		supposeLost(world, lost, func() {
			if cable, _ := world.CableStatus(ends); cable.Child != sim.NoID {
				with := i18n.With{"Cable": name, "Share": i18n.Percent(cable.Stress)}
				causes = append(causes, Cause{Text: words.Phrase("standby.takes-over", with), Target: step})
			}
		})
	}
	return causes
}

// Aftermath says what would follow if a cable dropped: what overloads next, or who is cut off.
func Aftermath(words *i18n.Words, world *sim.World, ends sim.Ends) Cause {
	from, _ := world.Span(ends)
	area := Around(world, from)
	before := takeSurvey(world, area)
	var f Forecast
	supposeLost(world, ends, func() { f.compare(before, takeSurvey(world, area)) })

	here := plan.Cable(ends)
	worse := slices.DeleteFunc(f.Cables, func(c CableChange) bool {
		now, _ := world.CableStatus(c.Ends)
		return c.Stress <= now.Stress
	})
	if len(worse) == 0 && f.Served < 0 {
		return Cause{Text: words.Count("aftermath.cut-off", -f.Served), Target: here}
	}
	if len(worse) == 0 {
		return Cause{Text: words.Say("aftermath.harmless"), Target: here}
	}
	next := slices.MaxFunc(worse, func(a, b CableChange) int { return cmp.Compare(a.Stress, b.Stress) })
	key := "aftermath.holds"
	if next.Stress > sim.Whole {
		key = "aftermath.overloads"
	}
	with := i18n.With{"Cable": CableName(words, world, next.Ends), "Share": i18n.Percent(next.Stress)}
	return Cause{Text: words.Phrase(key, with), Target: plan.Cable(next.Ends)}
}
