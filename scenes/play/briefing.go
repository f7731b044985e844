package play

import (
	"busbar/internal/explain"
	"busbar/internal/i18n"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/scenes/board"
	"busbar/sim"
)

// drawBriefing fills the side panel while nothing is selected.
func (s *Scene) drawBriefing(c *ui.Column) {
	terms := s.world().Terms()
	if terms.Brief != "" && s.board.Tool().Use == board.Select {
		c.Caption(c.Say("play.brief"))
		c.Paragraph(terms.Brief, ui.Body.In(look.Ink))
		c.Rule()
	}
	if len(terms.Goals) > 0 {
		c.Caption(c.Say("play.goals"))
		s.drawGoals(c)
		c.Space(-5)
		c.Rule()
	}
	s.drawSiteCheck(c)
}

func (s *Scene) drawGoals(c *ui.Column) {
	terms := s.world().Terms()
	for _, goal := range terms.Goals {
		c.Bullet(look.Star, look.Yellow, explain.Goal(c.Words, goal), ui.Body.In(look.Ink))
	}
	if terms.Par.Set {
		c.Bullet(look.NoStar, look.Muted, c.Phrase("play.bonus", i18n.With{"Goal": parGoal(c.Words, terms)}), ui.Body)
	}
	for _, goal := range terms.Challenges {
		c.Bullet(look.NoStar, look.Muted, c.Phrase("play.bonus", i18n.With{"Goal": explain.Goal(c.Words, goal)}), ui.Body)
	}
}

func parGoal(words *i18n.Words, terms *sim.Terms) string {
	return words.Phrase("goal.par", i18n.With{"N": i18n.Money(terms.Par.Or(0))})
}

// siteCheck is the list of what is wrong, looked for a few times a second.
type siteCheck struct {
	problems []explain.Problem
	world    *sim.World
	revision int64
	at       float64
	// visits lets each click on a problem go to its next place.
	visits int
}

var troubleMarks = map[explain.Trouble]struct {
	icon   *look.Icon
	colour look.Colour
}{
	explain.CablesDown: {look.Cross, look.Red},
	explain.Overloads:  {look.Warning, look.Red},
	explain.NoPower:    {look.Bolt, look.Red},
	explain.Asleep:     {look.Asleep, look.Orange},
	explain.Brownouts:  {look.Bolt, look.Orange},
	explain.Offline:    {look.Unplugged, look.Yellow},
}

func (s *Scene) drawSiteCheck(c *ui.Column) {
	const interval = 0.25
	world, check := s.world(), &s.check
	area, caption := explain.Around(world, s.board.Camera.Centre()), "play.check"
	if !explain.Small(world) {
		caption = "play.check-nearby"
	}
	if check.world != world || check.revision != world.Revision() || c.Now-check.at > interval {
		*check = siteCheck{explain.Problems(world, area), world, world.Revision(), c.Now, check.visits}
	}

	c.Caption(c.Say(caption))
	for _, problem := range check.problems {
		mark := troubleMarks[problem.Trouble]
		if c.Link("problem/"+string(problem.Trouble), mark.icon, mark.colour, problem.Text(c.Words)) {
			s.board.Visit(world, problem.Places[check.visits%len(problem.Places)])
			check.visits++
		}
	}
	switch {
	case len(check.problems) > 0:
		c.Space(2)
		c.Paragraph(c.Say("advice."+string(check.problems[0].Trouble)), ui.Note)
	case world.Devices() == 0:
		c.Paragraph(c.Say("advice.empty"), ui.Note)
	default:
		c.Bullet(look.Tick, look.Teal, c.Say("play.all-well"), ui.Body.In(look.Ink))
		if world.Phase() == sim.Planning {
			c.Paragraph(c.Say("advice.start"), ui.Note)
		}
	}
}
