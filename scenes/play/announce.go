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
		}
	}
	source, back := shift.SourceBack(world)
	switch {
	case back && !s.Replay:
		s.toast.Show(f, look.Bolt, look.Violet, f.Phrase("play.source-back", i18n.With{"Part": explain.NameOf(f.Words, world, source)}))
	case len(events) == 0:
	case !s.Replay && slices.ContainsFunc(events, func(event sim.Event) bool { return shift.WaitsFor(world, event) }):
		s.toast.Show(f, look.Clock, look.Yellow, f.Say("play.paused-for-arrivals"))
	case events[0].What.IsFailure():
		s.toast.Show(f, look.Warning, look.Red, explain.Event(f.Words, world, events[0]))
	default:
		s.toast.Show(f, look.Clock, look.Yellow, explain.Event(f.Words, world, events[0]))
	}
}
