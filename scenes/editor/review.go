package editor

import (
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/audit"
	"busbar/internal/site/explain"
	"busbar/internal/site/proof"
	"busbar/sim"
)

// review is what is wrong with the level, kept up to date as it is edited.
type review struct {
	revision int64
	editedAt float64
	started  bool
	problems []audit.Problem

	// played is whether the stored solution has been tried on this revision.
	played bool
	// slow is whether that takes too long to do unasked.
	slow bool
	// solved is whether there was one to try.
	solved  bool
	outcome proof.Outcome
	err     error
}

func (r *review) refresh(f *ui.Frame, world *sim.World) {
	const rest, quick = 0.4, 4_000_000 // seconds, and ticks times parts
	if !r.started || r.revision != world.Revision() {
		*r = review{revision: world.Revision(), editedAt: f.Now, started: true, problems: audit.Problems(world), solved: r.solved, outcome: r.outcome, err: r.err}
	}
	r.slow = len(world.Terms().Solution) > 0 && world.Terms().Ticks*int64(world.PartCount()) > quick
	if !r.played && !r.slow && f.Now-r.editedAt > rest {
		r.play(world)
	}
}

func (r *review) play(world *sim.World) {
	r.played, r.outcome, r.err = true, proof.Outcome{}, nil
	if solution := world.Terms().Solution; len(solution) > 0 {
		r.outcome, r.err = proof.Play(world.Level(), solution)
	}
	r.solved = len(world.Terms().Solution) > 0
}

func (r *review) broken() bool { return r.solved && (r.err != nil || !r.outcome.Won) }

// verdict sums the review up in a few words.
func (r *review) verdict(f *ui.Frame) (*look.Icon, look.Colour, string) {
	switch {
	case r.slow && !r.played:
		return look.Pending, look.Yellow, f.Say("editor.unchecked")
	case r.broken():
		return look.Cross, look.Red, f.Say("editor.broken")
	case len(r.problems) > 0:
		return look.Warning, look.Orange, f.Count("editor.problems", int64(len(r.problems)))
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
	if len(r.problems) == 0 {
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

// describe names the goal that a problem is about, since two may have the same one.
func (fm *form) describe(problem audit.Problem) string {
	text, goals := fm.Phrase("audit."+problem.Key, problem.With), fm.terms.Goals
	if problem.Challenge {
		goals = fm.terms.Challenges
	}
	if problem.Section == audit.Goals && 0 <= problem.Index && problem.Index < len(goals) {
		return explain.Goal(fm.Words, goals[problem.Index]) + ": " + text
	}
	return text
}

func (fm *form) solutionState() {
	switch r := &fm.review; {
	case !r.played:
		if fm.Press(fm.id("try"), ui.Button{Label: fm.Say("editor.try-solution")}) {
			r.play(fm.world())
		}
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

// KeepSolution stores a winning playtest, and sets par a little above its cost.
// One that is dearer than a first solution that still wins is kept as the second.
func (s *Scene) KeepSolution(moves []string, cost int64) {
	const margin = 7 // per cent
	terms := s.latestTerms().Clone()
	if s.review.play(s.world()); s.review.outcome.Won && cost > s.review.outcome.Cost && cost <= terms.Par.Or(cost) {
		terms.SecondSolution = moves
	} else {
		terms.Solution, terms.Par = moves, sim.Some(int32(min(max(cost+(cost*margin+99)/100, 0), terms.Budget.Or(0))))
	}
	s.amend(terms)
	s.show(checkTab, -1)
}
