package play

import (
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/audit"
	"busbar/sim"
)

func (s *Scene) drawRemark(c *ui.Column) {
	if s.Remark != nil {
		c.Bullet(look.Eye, look.Sky, c.Word(s.Remark), ui.Body.In(look.Ink))
		c.Space(ui.Gap)
	}
}

// flawsOf finds what is wrong with a level's goals and events. A room has only its board as it is now.
func flawsOf(shift Shift) []audit.Problem {
	world := shift.World()
	if world.Terms().Endless { // its events are dealt by the rules
		return nil
	}
	// A vast site would take long to build again.
	if whole, ok := shift.(interface{ Start() *sim.World }); ok && world.Terms().Ticks > 0 && world.PartCount() <= audit.MaxParts {
		world = whole.Start()
	}
	return audit.Targets(world)
}

func (s *Scene) drawFlaws(c *ui.Column) {
	const most = 3
	if len(s.flaws) == 0 {
		return
	}
	c.Caption(c.Say("flaw.heading"))
	for _, flaw := range s.flaws[:min(len(s.flaws), most)] {
		c.Bullet(look.Warning, look.Orange, flaw.Named(c.Words, s.world().Terms()), ui.Body)
	}
	if len(s.flaws) > most {
		c.Paragraph(c.Count("flaw.more", int64(len(s.flaws)-most)), ui.Note)
	}
	c.Rule()
}
