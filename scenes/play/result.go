package play

import (
	"cmp"
	"fmt"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// result is the state of the dialog that ends a shift, or a day of a run.
type result struct {
	age       float64 // seconds since the shift ended
	dismissed bool
	// tall is whether one column has proved too long for the screen.
	tall bool
}

// resultDelay lets the player see the last moment of a shift before the dialog covers it.
const resultDelay = 0.7

func (r *result) due(f *ui.Frame, world *sim.World) bool {
	if !world.Phase().Over() && world.Phase() != sim.Choosing {
		*r = result{}
		return false
	}
	r.age += f.Elapsed.Seconds()
	return r.age > resultDelay && !r.dismissed
}

// drawResult tells what happened, and then offers the ways on. On a low screen, or after a long story, those stand beside it, and so are always in view.
func (s *Scene) drawResult(f *ui.Frame) {
	world := s.world()
	story, ways := s.drawLoss, s.offerRetry
	switch {
	case s.Replay && world.Terms().Endless:
		story, ways = s.drawRun, func(*ui.Column) {}
	case world.Phase() == sim.Choosing:
		story, ways = s.drawChoice, s.drawAccounts
	case world.Terms().Endless:
		story, ways = s.drawRunOver, s.offerTable
	case world.Phase() == sim.Won:
		story, ways = s.drawWin, s.offerNext
	}
	if s.Replay && !world.Terms().Endless {
		ways = s.offerAgain
	}
	rest := func(c *ui.Column) {
		s.drawRemark(c)
		ways(c)
		s.drawWaysOut(c)
	}
	const wide = 780
	switch {
	case f.Low():
		f.Dialog("result", 680, func(c *ui.Column) { c.Beside(story, rest, 220) })
	case s.result.tall && f.Bounds().W > wide:
		f.Dialog("result", wide, func(c *ui.Column) { c.Beside(story, rest, 270) })
	default:
		f.Dialog("result", 480, func(c *ui.Column) {
			top := c.Take(0).Y
			story(c)
			rest(c)
			s.result.tall = c.Take(0).Y-top-ui.Gap > f.DialogRoom()
		})
	}
}

func (s *Scene) drawWaysOut(c *ui.Column) {
	type way struct {
		label string
		key   input.Action
		do    func()
	}
	ways := []way{{"result.look", input.Cancel, func() { s.result.dismissed = true }}}
	if s.Share != nil && s.world().Phase() == sim.Won {
		ways = append(ways, way{"result.share", "", s.Share})
	}
	if s.Skip != nil && s.world().Phase() == sim.Lost {
		ways = append(ways, way{"menu.skip", "", s.Skip})
	}
	ways = append(ways, way{cmp.Or(s.ExitLabel, "result.exit"), "", s.Exit})
	const narrowest = 130
	for ways := range slices.Chunk(ways, max(int(c.Breadth()/narrowest), 1)) {
		row := c.Strip(34)
		for i, way := range ways {
			if c.Button(way.label, row.Column(i, len(ways), 4), ui.Button{Label: c.Say(way.label), Emphasis: ui.Quiet, Key: way.key}) {
				way.do()
			}
		}
	}
}

func (s *Scene) drawWin(c *ui.Column) {
	world := s.world()
	stars, row := world.Stars(), c.Take(72)
	for i := range 3 {
		at := row.Centre().Add(geom.V(float64(i-1)*64, -6))
		c.Icon(look.NoStar, at, 54, look.Wall)
		if landed := (s.result.age - resultDelay - 0.25*float64(i+1)) / 0.3; i < stars.Count() && landed > 0 {
			c.Icon(look.Star, at, 54*geom.Settle(landed), look.Yellow)
		}
	}
	c.Paragraph(c.Say("result.won"), ui.Title.Centred())
	c.Space(14)
	s.drawScore(c)
}

func (s *Scene) offerNext(c *ui.Column) {
	again := ui.Button{Label: c.Say("result.improve"), Icon: look.Rewind}
	if s.Next == nil && !s.Company.Hosts() {
		c.Bullet(look.Crown, look.Yellow, c.Say("company.host-leads"), ui.Body)
		c.Space(ui.Gap)
		return
	}
	if s.Next == nil {
		again.Emphasis = ui.Primary
	} else if c.Press("result/next", ui.Button{Label: c.Say(cmp.Or(s.NextLabel, "result.next")), Emphasis: ui.Primary, Key: input.Confirm}) {
		s.Next()
	}
	if c.Press("result/replan", s.hostOnly(c.Frame, again)) {
		s.RewindTo(0)
	}
}

func (s *Scene) offerAgain(c *ui.Column) {
	if c.Press("result/replan", ui.Button{Label: c.Say("replay.again"), Icon: look.Rewind, Emphasis: ui.Primary, Key: input.Confirm}) {
		s.RewindTo(0)
	}
}

func (s *Scene) drawLoss(c *ui.Column) {
	world := s.world()
	c.Paragraph(c.Say("result.lost"), ui.Title.In(look.Red))
	reason := "result.fell-short"
	if world.Tick() < world.Terms().Ticks {
		reason = "result.hopeless"
	}
	c.Paragraph(c.Phrase(reason, i18n.With{"Time": i18n.Clock(world.Terms().TimeOfDay(world.Tick()))}), ui.Body)
	c.Space(14)
	s.drawScore(c)
	s.drawPostMortem(c, false)
}

func (s *Scene) offerRetry(c *ui.Column) {
	replan := ui.Button{Label: c.Say("result.replan"), Icon: look.Rewind, Emphasis: ui.Primary, Key: input.Confirm}
	if first, failed := explain.FirstFailure(s.Shift.Past()); failed && first.Tick > 0 && !first.What.EndsOrder() { // a deadline is too late to mend anything
		if c.Press("result/first", s.hostOnly(c.Frame, ui.Button{Label: c.Say("result.first"), Emphasis: ui.Primary, Key: input.Confirm})) {
			s.revisit(first)
		}
		replan.Emphasis, replan.Key = ui.Plain, ""
	}
	if c.Press("result/replan", s.hostOnly(c.Frame, replan)) {
		s.RewindTo(0)
	}
}

// drawPostMortem lists what went wrong: from the first failure on, or only the last few. It ends with how the site was left.
func (s *Scene) drawPostMortem(c *ui.Column, latest bool) {
	const most = 4
	world := s.world()
	first, _ := explain.FirstFailure(s.Shift.Past())
	story := explain.Headlines(slices.DeleteFunc(slices.Clone(s.Shift.Past()), func(event sim.Event) bool {
		return event.Tick < first.Tick || !isIncident(event) && event != first
	}))
	if latest {
		story = story[max(len(story)-most, 0):]
	}
	c.Caption(c.Say("result.what-happened"))
	for i, event := range story[:min(len(story), most)] {
		if c.Link(fmt.Sprint("result/event/", i), look.Cross, look.Red, s.timed(c.Words, event)) {
			s.result.dismissed = true
			s.revisit(event)
		}
	}
	s.drawLateCauses(c)
	billed := s.drawBillCauses(c)
	for _, problem := range s.check.problems {
		if problem.Trouble != explain.CablesDown && problem.Trouble != explain.Overloads {
			mark := troubleMarks[problem.Trouble]
			c.Bullet(mark.icon, mark.colour, c.Phrase("result.at-the-end", i18n.With{"Problem": problem.Text(c.Words)}), ui.Body)
		}
	}
	if len(story) == 0 && len(s.check.problems) == 0 && s.check.known && !billed {
		c.Paragraph(c.Say("result.nothing-broke"), ui.Body)
	}
	s.drawWeaknesses(c, world.Terms().Goals)
	c.Space(12)
}

// drawScore lists each goal with the figure that was reached.
func (s *Scene) drawScore(c *ui.Column) {
	world := s.world()
	line := func(met bool, text, figure string) {
		icon, colour := look.Tick, look.Teal
		if !met {
			icon, colour = look.Cross, look.Red
		}
		c.Beside(func(c *ui.Column) { c.Bullet(icon, colour, text, ui.Body.In(look.Ink)) },
			func(c *ui.Column) { c.Paragraph(figure, ui.Strong.Sized(ui.Body.Size).Right()) }, c.Width(figure, ui.Strong))
		c.Space(4)
	}
	goals := func(goals []sim.Goal) {
		for _, goal := range goals {
			if p, known := s.progress(c.Frame, goal); known {
				line(p.Met, explain.Goal(c.Words, goal), explain.GoalFigure(p.Kind, p.Value))
			} else {
				c.Pending("result/"+goal.Kind.String(), s.trialOf(goal.Kind.Spec().Survives))
			}
		}
	}
	goals(world.Terms().Goals)
	if world.Phase() == sim.Won {
		if world.Terms().Par.Set {
			line(world.Stars().WithinPar, parGoal(c.Words, world.Terms()), i18n.Money(world.Ledger().MostSpent()))
		}
		goals(world.Terms().Challenges)
		if ledger := world.Ledger(); world.Terms().Par.Set && ledger.MostSpent() > ledger.Spent {
			c.Paragraph(peakNote(c.Words, world), ui.Note)
		}
	}
	s.drawOrderResults(c)
	if ledger := world.Ledger(); ledger.Mains > 0 {
		c.Paragraph(billNote(c.Words, ledger), ui.Note)
	}
	c.Space(16)
}
