package play

import (
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/audit"
	"busbar/internal/work"
	"busbar/sim"
)

func (s *Scene) drawRemark(c *ui.Column) {
	if s.Remark != nil {
		c.Bullet(look.Eye, look.Sky, c.Word(s.Remark), ui.Body.In(look.Ink))
		c.Space(ui.Gap)
	}
}

// flaws is what is wrong with a level's goals and events.
type flaws struct {
	find   func(*work.Meter) []audit.Problem
	figure work.Figure[struct{}, []audit.Problem]
}

// flawsOf looks at the board that a shift began with. A room has only its board as it is now.
func flawsOf(shift Shift) flaws {
	world, board := shift.World(), shift.World().Freeze
	if whole, ok := shift.(interface{ FrozenStart() *sim.Frozen }); ok && world.Terms().Ticks > 0 {
		board = whole.FrozenStart
	}
	var found []audit.Problem
	switch terms := world.Terms(); {
	case terms.Endless, len(terms.Goals)+len(terms.Challenges)+len(terms.Events) == 0: // a run's events are dealt by the rules
	case world.PartCount() > audit.MaxParts: // its parts are only counted
		found = audit.Targets(world)
	default:
		frozen := board()
		return flaws{find: func(meter *work.Meter) []audit.Problem { return audit.Targets(frozen.Thaw(meter)) }}
	}
	return flaws{find: func(*work.Meter) []audit.Problem { return found }}
}

func (s *Scene) drawFlaws(c *ui.Column) {
	const most = 3
	flaws, _ := s.flaws.figure.Get(c.Work, struct{}{}, func() func(*work.Meter) []audit.Problem { return s.flaws.find })
	if len(flaws) == 0 {
		return
	}
	c.Caption(c.Say("flaw.heading"))
	for _, flaw := range flaws[:min(len(flaws), most)] {
		c.Bullet(look.Warning, look.Orange, flaw.Named(c.Words, s.world().Terms()), ui.Body)
	}
	if len(flaws) > most {
		c.Paragraph(c.Count("flaw.more", int64(len(flaws)-most)), ui.Note)
	}
	c.Rule()
}
