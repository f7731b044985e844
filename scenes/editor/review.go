package editor

import (
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/audit"
	"busbar/internal/site/explain"
	"busbar/internal/site/proof"
	"busbar/internal/work"
	"busbar/scenes/board/understudy"
	"busbar/sim"
)

// review is what is wrong with the level, kept up to date as it is edited.
type review struct {
	// problems is empty until the level has been audited as it stands.
	problems []audit.Problem
	audited  bool
	audit    understudy.Question[struct{}, []audit.Problem]

	// playing is zero until the stored solution has been played on it.
	playing
	played   bool
	play     work.Figure[edition, playing]
	edition  edition
	editedAt float64
}

type edition struct {
	world    *sim.World
	revision int64
}

// playing is what came of the stored solution. solved is whether there was one.
type playing struct {
	solved  bool
	outcome proof.Outcome
	err     error
}

// refresh plays the solution once the author has rested, or at once if it is wanted.
func (r *review) refresh(by understudy.Asker, wanted bool) {
	const rest = 0.4 // seconds
	f, world := by.Frame, by.World
	r.problems, r.audited = r.audit.Ask(by, struct{}{}, 0, audit.Problems)
	if now := (edition{world, world.Revision()}); now != r.edition {
		r.edition, r.editedAt = now, f.Now
	}
	solution := world.Terms().Solution
	if r.playing, r.played = (playing{}), len(solution) == 0; r.played || by.Understudy.Busy() || f.Now-r.editedAt < rest && !wanted {
		return
	}
	r.playing, r.played = r.play.Get(f.Work, r.edition, func() func(*work.Meter) playing {
		frozen := world.Freeze()
		return func(meter *work.Meter) playing {
			outcome, err := proof.PlayMetered(frozen.Level(meter), solution, meter)
			return playing{true, outcome, err}
		}
	})
}

func (r *review) broken() bool { return r.solved && (r.err != nil || !r.outcome.Won) }

// verdict sums the review up in a few words.
func (r *review) verdict(f *ui.Frame) (*look.Icon, look.Colour, string) {
	switch {
	case r.broken():
		return look.Cross, look.Red, f.Say("editor.broken")
	case len(r.problems) > 0:
		return look.Warning, look.Orange, f.Count("editor.problems", int64(len(r.problems)))
	case !r.audited || !r.played:
		return look.Pending, look.Muted, f.Say("editor.checking")
	case r.solved:
		return look.Tick, look.Teal, f.Say("editor.proven")
	default:
		return look.Pending, look.Muted, f.Say("editor.unproven")
	}
}

func (fm *form) checkPage() {
	r := &fm.review
	fm.Caption(fm.Say("editor.problem-list"))
	for i, problem := range r.problems {
		if fm.Link(fmt.Sprint("audit/", i), look.Warning, look.Orange, fm.describe(problem)) {
			if problem.HasPlace {
				fm.board.PointAt(problem.Place)
			}
			if !problem.HasPlace || problem.Section != audit.Site {
				fm.show(problem.Section, problem.Index)
			}
		}
	}
	if !r.audited {
		fm.Pending("audit", &r.audit)
	} else if len(r.problems) == 0 {
		fm.Bullet(look.Tick, look.Teal, fm.Say("editor.no-problems"), ui.Body)
	}
	fm.Rule()
	fm.Caption(fm.Say("editor.solution"))
	if len(fm.terms.Solution) == 0 {
		fm.Paragraph(fm.Say("editor.solution-help"), ui.Body)
		return
	}
	fm.solutionState()
	if par := fm.terms.Par; par.Set {
		fm.Paragraph(fm.Phrase("editor.par-is", i18n.With{"Par": i18n.Money(par.Or(0))}), ui.Note)
	}
	fm.Space(ui.Gap)
	if fm.Press(fm.id("watch"), ui.Button{Label: fm.Say("editor.watch"), Icon: look.Play, Disabled: r.err != nil}) {
		fm.Watch()
	}
	if fm.Press(fm.id("forget"), ui.Button{Label: fm.Say("editor.forget-solution")}) {
		fm.terms.Solution, fm.terms.SecondSolution, fm.changed = nil, nil, true
	}
}

// describe names the goal, order or recipe that a problem is about, since two may have the same one.
func (fm *form) describe(problem audit.Problem) string {
	text, goals := problem.Text(fm.Words), fm.terms.Goals
	if problem.Challenge {
		goals = fm.terms.Challenges
	}
	if problem.Section == audit.Goals && 0 <= problem.Index && problem.Index < len(goals) {
		return explain.Goal(fm.Words, goals[problem.Index]) + ": " + text
	}
	if orders := fm.terms.Orders; problem.Section == audit.Orders && problem.Index < len(orders) {
		return orderName(fm.Words, fm.terms, orders[problem.Index]) + ": " + text
	}
	if recipes := fm.terms.Recipes; problem.Section == audit.Recipes && 0 <= problem.Index && problem.Index < len(recipes) {
		return fm.recipeName(recipes[problem.Index]) + ": " + text
	}
	return text
}

func (fm *form) solutionState() {
	switch r := &fm.review; {
	case !r.played:
		fm.Pending("solution", &r.play)
	case r.err != nil:
		fm.Bullet(look.Cross, look.Red, fm.Phrase("editor.solution-illegal", i18n.With{"Reason": fm.Trouble(r.err)}), ui.Body)
	case !r.outcome.Won:
		fm.Bullet(look.Cross, look.Red, fm.Say("editor.solution-loses"), ui.Body)
	default:
		with := i18n.With{"Cost": i18n.Money(r.outcome.Cost), "Stars": fmt.Sprint(r.outcome.Stars)}
		fm.Bullet(look.Tick, look.Teal, fm.Phrase("editor.solution-wins", with), ui.Body)
	}
	if len(fm.terms.SecondSolution) > 0 {
		fm.Paragraph(fm.Say("editor.has-second"), ui.Note)
	}
}

// solution is the moves of a winning playtest, and their cost.
type solution struct {
	moves []string
	cost  int64
}

// KeepSolution stores a winning playtest, and sets par a little above its cost.
// One that is dearer than a first solution that still wins is kept as the second.
func (s *Scene) KeepSolution(moves []string, cost int64) {
	s.offered = &solution{moves, cost}
	s.show(checkTab, -1)
}

func (s *Scene) takeSolution() {
	if s.offered == nil || !s.review.played {
		return
	}
	moves, cost := s.offered.moves, s.offered.cost
	s.offered = nil
	const margin = 7 // per cent
	terms := s.latestTerms().Clone()
	if s.review.outcome.Won && cost > s.review.outcome.Cost && cost <= terms.Par.Or(cost) {
		terms.SecondSolution = moves
	} else {
		terms.Solution, terms.Par = moves, sim.Some(int32(min(max(cost+(cost*margin+99)/100, 0), terms.Budget.Or(0))))
	}
	s.amend(terms)
}
