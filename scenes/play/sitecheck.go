package play

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/scenes/board/understudy"
	"busbar/sim"
)

// siteCheck is the list of what is wrong, looked for a few times a second.
type siteCheck struct {
	// findings is empty unless they are known.
	findings
	known    bool
	question understudy.Question[struct{}, findings]
	// visits lets each click on a problem go to its next place.
	visits int
	// told is the troubles that have been announced and still last. No other is announced before quietUntil, in the frame's seconds.
	told       []explain.Trouble
	quietUntil float64
}

type findings struct {
	problems []explain.Problem
	// loose is the hubs and switches that have no cables.
	loose       []sim.ID
	openBreaker bool
	explain.Automatics
}

var troubleMarks = map[explain.Trouble]mark{
	explain.CablesDown: {look.Cross, look.Red},
	explain.Overloads:  {look.Warning, look.Red},
	explain.NoPower:    {look.Bolt, look.Red},
	explain.NoSource:   {look.Bolt, look.Red},
	explain.Asleep:     {look.Asleep, look.Orange},
	explain.Brownouts:  {look.Bolt, look.Orange},
	explain.Offline:    {look.Unplugged, look.Yellow},
	explain.Failures:   {look.Cross, look.Red},
	explain.Storms:     {look.Whirl, look.Red},
	explain.Choked:     {look.Barred, look.Orange},
	explain.Congested:  {look.Hourglass, look.Orange},
	explain.FullAir:    {look.PartIcon(sim.AccessPoint), look.Red},
	explain.PastBudget: {look.PartIcon(sim.PoESwitch), look.Red},
	explain.NoPoint:    {look.PartIcon(sim.Laptop), look.Yellow},
	explain.NoHost:     {look.PartIcon(sim.Server), look.Yellow},

	explain.FarFromControl: {look.Apart, look.Orange},
	explain.NoMaker:        {look.Works, look.Yellow},

	explain.OverRating:  {look.Bolt, look.Orange},
	explain.IdleFeeders: {look.PartIcon(sim.Busbar), look.Yellow},

	explain.NotReady: {look.Clock, look.Sky},
}

func (check *siteCheck) refresh(by understudy.Asker) {
	const interval = 0.25
	check.findings, check.known = check.question.Ask(by, struct{}{}, interval, findingsOf)
}

func findingsOf(world *sim.World) findings {
	found := findings{problems: explain.Problems(world), Automatics: explain.AutomaticsOf(world)}
	for part, condition := range world.Conditions() {
		if world.Terms().LAN && part.Kind.IsJunction() && condition != sim.Fine && world.PartStatus(part.ID).PortsUsed == 0 {
			found.loose = append(found.loose, part.ID)
		}
		found.openBreaker = found.openBreaker || explain.OpeningOf(world, part) != explain.Closed
	}
	return found
}

// drawWeaknesses names the loss that the site would not survive, for each goal that asks it to.
func (s *Scene) drawWeaknesses(c *ui.Column, goals []sim.Goal) {
	world := s.world()
	for _, goal := range goals {
		loss := goal.Kind.Spec().Survives
		if p, known := s.progress(c.Frame, goal); loss == sim.NoLoss || p.Met {
			continue
		} else if !known {
			c.Pending("weakest/"+goal.Kind.String(), s.trialOf(loss))
			continue
		}
		weakest := world.Weakness(loss)
		target, name := plan.Cable(weakest.Ends), explain.CableName(c.Words, world, weakest.Ends)
		if weakest.Part != sim.NoID {
			target, name = plan.Part(weakest.Part), explain.NameOf(c.Words, world, weakest.Part)
		}
		text := c.Phrase("play.weakest", i18n.With{"Name": name, "N": i18n.Number(weakest.Survivors)})
		if target.In(world) && c.Link("weakest/"+goal.Kind.String(), look.Scissors, look.Yellow, text) {
			s.result.dismissed = world.Phase().Over()
			s.board.Visit(world, target)
		}
		if loss == sim.AnyCarrier && s.check.openBreaker {
			c.Bullet(look.OpenBreaker, look.Orange, c.Say("play.open-breakers"), ui.Body)
		}
	}
}

// drawProblems reports whether they are known.
func (s *Scene) drawProblems(c *ui.Column, world *sim.World) (known bool) {
	check := &s.check
	if c.Caption(c.Say("play.check")); !check.known {
		c.Pending("check", &check.question)
		return false
	}
	for _, problem := range check.problems {
		s.linkProblem(c, world, "problem/", problem, troubleMarks[problem.Trouble])
	}
	for _, notice := range check.Notices {
		s.linkProblem(c, world, "notice/", notice, noticeMarks[notice.Trouble])
	}
	return true
}

// linkProblem is a line of the site check, each click on which goes to its next place.
func (s *Scene) linkProblem(c *ui.Column, world *sim.World, prefix string, problem explain.Problem, m mark) {
	if c.Link(prefix+string(problem.Trouble), m.icon, m.colour, problem.Text(c.Words)) {
		s.board.Visit(world, problem.Places[s.check.visits%len(problem.Places)])
		s.check.visits++
	}
}

func (s *Scene) drawSiteCheck(c *ui.Column) {
	world, check := s.world(), &s.check
	if !s.drawProblems(c, world) {
		return
	}
	if len(check.loose) > 0 && c.Link("problem/loose", look.Unplugged, look.Muted, c.Count("play.loose", int64(len(check.loose)))) {
		s.board.Visit(world, plan.Part(slices.Min(check.loose)))
	}
	doomed := s.drawDoom(c)
	s.drawArrivals(c)
	if len(check.problems) == 0 {
		s.drawWeaknesses(c, slices.Concat(world.Terms().Goals, world.Terms().Challenges))
	}
	switch {
	case len(check.problems) > 0:
		c.Space(2)
		c.Paragraph(c.Say(check.adviceFor(check.problems[0])), ui.Note)
	case doomed:
		c.Space(2)
		c.Paragraph(c.Say("advice.doomed"), ui.Note)
	case world.Devices() == 0:
		c.Paragraph(c.Say("advice.empty"), ui.Note)
	default:
		c.Bullet(look.Tick, look.Teal, c.Say("play.all-well"), ui.Body.In(look.Ink))
		if world.Phase() == sim.Planning {
			advice := c.Say("advice.start")
			if s.Company.Hosts() {
				advice = c.Sentences(advice, c.Say("advice.when-ready"))
			}
			c.Paragraph(advice, ui.Note)
		}
	}
}

// drawArrivals warns of the parts that are yet to come.
func (s *Scene) drawArrivals(c *ui.Column) {
	terms := s.world().Terms()
	var count, first int64
	for _, event := range terms.Events {
		if event.What.Does(sim.BringsPart) && event.Tick >= s.world().Tick() {
			if count++; count == 1 || event.Tick < first {
				first = event.Tick
			}
		}
	}
	if count > 0 {
		text := c.CountWith("play.to-come", count, i18n.With{"Time": i18n.Clock(terms.TimeOfDay(first))})
		c.Bullet(look.Clock, look.Sky, text, ui.Body.In(look.Ink))
	}
}
