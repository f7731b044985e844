package play

import (
	"fmt"
	"slices"

	"busbar/internal/explain"
	"busbar/internal/i18n"
	"busbar/internal/look"
	"busbar/internal/plan"
	"busbar/internal/ui"
	"busbar/scenes/board"
	"busbar/sim"
)

// drawBriefing fills the side panel while nothing is selected.
func (s *Scene) drawBriefing(c *ui.Column) {
	terms := s.world().Terms()
	if terms.Endless {
		s.drawRun(c)
	} else if terms.Brief != "" && s.board.Tool().Use == board.Select && (s.world().Tick() == 0 || len(terms.Goals) == 0) {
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
	s.drawHints(c)
}

// drawHints gives a level's hints one step at a time.
func (s *Scene) drawHints(c *ui.Column) {
	hints := s.world().Terms().Hints
	if len(hints) == 0 {
		return
	}
	c.Rule()
	for _, hint := range hints[:s.hints] {
		c.Bullet(look.Bulb, look.Yellow, hint, ui.Body.In(look.Ink))
	}
	label := c.Phrase("play.hint", i18n.With{"N": fmt.Sprint(s.hints + 1), "Of": fmt.Sprint(len(hints))})
	if s.hints < len(hints) && c.Press("hint", ui.Button{Label: label, Icon: look.Bulb, Emphasis: ui.Quiet}) {
		s.hints++
		c.ScrollToEnd()
	}
}

// drawGoals ticks what would be met if the shift ended now.
func (s *Scene) drawGoals(c *ui.Column) {
	world := s.world()
	line := func(text string, p sim.Progress, ink look.Colour) {
		icon, tint := look.Pending, look.Muted
		switch {
		case p.Hopeless || !p.Met && world.Phase().Over():
			icon, tint = look.Cross, look.Red
		case p.Met && world.Tick() > 0: // in planning, nothing has been put to the test
			icon, tint = look.Tick, look.Teal
		}
		c.Bullet(icon, tint, text, ui.Body.In(ink))
	}
	bonus := func(text string) string { return c.Phrase("play.bonus", i18n.With{"Goal": text}) }
	for _, goal := range world.Terms().Goals {
		line(explain.Goal(c.Words, goal), world.Progress(goal), look.Ink)
	}
	if par := world.Terms().Par; par.Set {
		within := world.Ledger().Spent <= par.Or(0)
		line(bonus(parGoal(c.Words, world.Terms())), sim.Progress{Met: within, Hopeless: !within}, look.Soft)
	}
	for _, goal := range world.Terms().Challenges {
		line(bonus(explain.Goal(c.Words, goal)), world.Progress(goal), look.Soft)
	}
}

// drawArrivals warns of devices that cannot be cabled yet.
func (s *Scene) drawArrivals(c *ui.Column) {
	terms := s.world().Terms()
	var count, first int64
	for _, event := range terms.Events {
		if event.What == sim.Arrival && event.Tick >= s.world().Tick() {
			if count++; count == 1 || event.Tick < first {
				first = event.Tick
			}
		}
	}
	if count > 0 {
		text := c.Count("play.to-come", count) + " " + c.Phrase("play.from-time", i18n.With{"Time": i18n.Clock(terms.TimeOfDay(first))})
		c.Bullet(look.Clock, look.Sky, text, ui.Body.In(look.Ink))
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
	explain.NoSource:   {look.Bolt, look.Red},
	explain.Asleep:     {look.Asleep, look.Orange},
	explain.Brownouts:  {look.Bolt, look.Orange},
	explain.Offline:    {look.Unplugged, look.Yellow},
}

func (check *siteCheck) refresh(world *sim.World, around sim.Tile, now float64) {
	const interval = 0.25
	if check.world != world || check.revision != world.Revision() || now-check.at > interval {
		*check = siteCheck{explain.Problems(world, explain.Around(world, around)), world, world.Revision(), now, check.visits}
	}
}

// drawWeaknesses names the loss that the site would not survive, for each goal that asks it to.
func (s *Scene) drawWeaknesses(c *ui.Column, goals []sim.Goal) {
	world := s.world()
	for _, goal := range goals {
		if goal.Kind != sim.SurviveCut && goal.Kind != sim.SurvivePole || world.Progress(goal).Met {
			continue
		}
		weakest := world.Weakness(goal.Kind)
		target, name := plan.Cable(weakest.Ends), explain.CableName(c.Words, world, weakest.Ends)
		if weakest.Part != sim.NoID {
			target, name = plan.Part(weakest.Part), explain.NameOf(c.Words, world, weakest.Part)
		}
		text := c.Phrase("play.weakest", i18n.With{"Name": name, "N": i18n.Number(weakest.Survivors)})
		if target.In(world) && c.Link("weakest/"+goal.Kind.String(), look.Scissors, look.Yellow, text) {
			s.result.dismissed = world.Phase().Over()
			s.board.Visit(world, target)
		}
	}
}

func (s *Scene) drawSiteCheck(c *ui.Column) {
	world, check, caption := s.world(), &s.check, "play.check"
	if !explain.Small(world) {
		caption = "play.check-nearby"
	}
	c.Caption(c.Say(caption))
	for _, problem := range check.problems {
		mark := troubleMarks[problem.Trouble]
		if c.Link("problem/"+string(problem.Trouble), mark.icon, mark.colour, problem.Text(c.Words)) {
			s.board.Visit(world, problem.Places[check.visits%len(problem.Places)])
			check.visits++
		}
	}
	s.drawArrivals(c)
	if len(check.problems) == 0 {
		s.drawWeaknesses(c, slices.Concat(world.Terms().Goals, world.Terms().Challenges))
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
