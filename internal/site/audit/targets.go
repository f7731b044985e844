package audit

import (
	"slices"
	"strconv"

	"busbar/internal/i18n"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// Targets is the problems of a level's goals and events, which whoever opens the level is told of.
// They do not keep it from opening, since an earlier release may have stored it. Of a shift that
// has begun, it gives only the events that are aimed at what cannot fail.
func Targets(world *sim.World) []Problem {
	terms := world.Terms()
	if len(terms.Goals)+len(terms.Challenges)+len(terms.Events) == 0 {
		return nil
	}
	m := inventoryOf(world)
	if world.Tick() > 0 {
		return slices.DeleteFunc(eventProblems(m), func(problem Problem) bool { return problem.Key != "not-a-source" })
	}
	return append(goalProblems(m), eventProblems(m)...)
}

// Named is the text of one of Targets, after the goal or event that it is about.
func (p Problem) Named(words *i18n.Words, terms *sim.Terms) string {
	subject := words.Phrase("flaw.event", i18n.With{"N": strconv.Itoa(p.Index + 1)})
	if p.Section == Goals && p.Challenge {
		subject = explain.Goal(words, terms.Challenges[p.Index])
	} else if p.Section == Goals {
		subject = explain.Goal(words, terms.Goals[p.Index])
	}
	return words.Phrase("flaw.of", i18n.With{"Subject": subject, "Problem": p.Text(words)})
}
