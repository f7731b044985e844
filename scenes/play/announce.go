package play

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/shift"
	"busbar/sim"
)

// announce shows one tick's events.
func (s *Scene) announce(f *ui.Frame, events []sim.Event) {
	world := s.world()
	for _, event := range events {
		if event.What == sim.CableDown {
			s.board.Spark(world, event.Ends)
		} else if event.What.Does(sim.BreaksPart) || event.What == sim.BatchSpoilt {
			s.board.Break(world, event.Part)
		}
	}
	mended, back := shift.SourceBack(world)
	part, stands := world.Part(mended)
	if back {
		s.board.Mend(world, mended)
	}
	switch act := slices.IndexFunc(events, isAutomatic); {
	case back && stands && !s.Replay:
		icon, colour := look.Bolt, look.Violet
		if part.Kind.IsLAN() {
			icon, colour = look.Tick, look.Teal
		}
		s.toast.Show(f, icon, colour, f.Phrase("play.source-back", i18n.With{"Part": explain.PartName(f.Words, world, part)}))
	case len(events) == 0:
		if !s.announcePrice(f) {
			s.announceTrouble(f)
			return
		}
	case !s.Replay && slices.ContainsFunc(events, func(event sim.Event) bool { return shift.WaitsFor(world, event) }):
		s.toast.Show(f, look.Clock, look.Yellow, f.Say("play.paused-for-arrivals"))
	case act >= 0:
		s.announceAutomatic(f, events, events[act])
	case events[0].What == sim.OrderFilled:
		s.toast.Show(f, look.Tick, look.Teal, explain.Event(f.Words, world, events[0]))
	case events[0].What.IsFailure():
		s.toast.Show(f, look.Warning, look.Red, failureNews(f.Words, world, events[0]))
	default:
		s.toast.Show(f, look.Clock, look.Yellow, explain.Event(f.Words, world, events[0]))
	}
	s.check.quietUntil = f.Now + secondsToRead
}

// secondsToRead is how long one announcement is left up before the site check may make another.
const secondsToRead = 2.5

// failureNews also says where the laptops of an access point have gone.
func failureNews(words *i18n.Words, world *sim.World, event sim.Event) string {
	news := explain.Event(words, world, event)
	if point, ok := world.Part(event.Part); ok && point.Kind.IsAccessPoint() && event.What.Does(sim.Failing) {
		if moved := explain.Moved(world, point); moved > 0 {
			return words.CountWith("play.laptops-moved", moved, i18n.With{"Failure": news})
		}
	}
	return news
}

// unheralded is the troubles that can begin with no event to tell of them.
var unheralded = []explain.Trouble{
	explain.Storms, explain.Congested, explain.FullAir, explain.PastBudget, explain.NoPoint, explain.NoHost, explain.Choked, explain.FarFromControl,
}

// announceTrouble tells of the worst of those that is new to the site check.
func (s *Scene) announceTrouble(f *ui.Frame) {
	check := &s.check
	if !check.known || f.Now < check.quietUntil {
		return
	}
	check.told = slices.DeleteFunc(check.told, func(trouble explain.Trouble) bool {
		return !slices.ContainsFunc(check.problems, func(problem explain.Problem) bool { return problem.Trouble == trouble })
	})
	for _, problem := range check.problems {
		if slices.Contains(unheralded, problem.Trouble) && !slices.Contains(check.told, problem.Trouble) {
			mark := troubleMarks[problem.Trouble]
			s.toast.Show(f, mark.icon, mark.colour, problem.Text(f.Words))
			check.told, check.quietUntil = append(check.told, problem.Trouble), f.Now+secondsToRead
			return
		}
	}
}
