package play

import (
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
	"busbar/scenes/board/render"
	"busbar/sim"
)

// drawBriefing fills the side panel while nothing is selected.
func (s *Scene) drawBriefing(c *ui.Column) {
	terms := s.world().Terms()
	compact := hud.ShapeOf(c.Frame).Compact()
	if hud.ShapeOf(c.Frame) == hud.Sideways && s.board.Tool().Use == board.Select { // the top bar may have no room for it
		c.Paragraph(s.name(c.Frame), ui.Heading)
		c.Space(2)
	}
	s.drawRemark(c)
	s.drawFlaws(c)
	if terms.Endless {
		s.drawRun(c)
	} else if terms.Brief != "" && s.board.Tool().Use == board.Select && (s.world().Tick() == 0 || len(terms.Goals) == 0) {
		c.Caption(c.Say("play.brief"))
		c.Paragraph(c.LevelText(terms, terms.Brief), ui.Body.In(look.Ink))
		c.Rule()
	}
	if len(terms.Goals) > 0 {
		c.Caption(c.Say("play.goals"))
		s.drawGoals(c)
		c.Space(-5)
		c.Rule()
	}
	s.drawOrders(c)
	s.drawSiteCheck(c)
	s.drawHints(c)
	if compact {
		c.Space(ui.Gap)
		render.Legend(c.Frame, s.world(), s.board.Layer, c.Take(render.LegendHeight(s.world())))
		c.Space(ui.Gap)
	}
}

// drawHints gives a level's hints one step at a time.
func (s *Scene) drawHints(c *ui.Column) {
	hints := s.world().Terms().Hints
	if len(hints) == 0 {
		return
	}
	c.Rule()
	for _, hint := range hints[:s.hints] {
		c.Bullet(look.Bulb, look.Yellow, c.LevelText(s.world().Terms(), hint), ui.Body.In(look.Ink))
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
	goalLine := func(text string, goal sim.Goal, ink look.Colour) {
		if p, known := s.progress(c.Frame, goal); known {
			line(text, p, ink)
		} else {
			c.Bullet(look.Pending, look.Muted, text, ui.Body.In(ink))
		}
	}
	for _, goal := range world.Terms().Goals {
		goalLine(explain.Goal(c.Words, goal), goal, look.Ink)
	}
	if par := world.Terms().Par; par.Set {
		within := world.Ledger().MostSpent() <= par.Or(0)
		line(bonus(parGoal(c.Words, world.Terms())), sim.Progress{Met: within, Hopeless: !within}, look.Soft)
	}
	for _, goal := range world.Terms().Challenges {
		goalLine(bonus(explain.Goal(c.Words, goal)), goal, look.Soft)
	}
}

func parGoal(words *i18n.Words, terms *sim.Terms) string {
	return words.Phrase("goal.par", i18n.With{"N": i18n.Money(terms.Par.Or(0))})
}
