package editor

import (
	"iter"
	"slices"

	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// pending yields the moves of a sort that are yet to be made, the latest last.
// A form builds on them, or a second quick change would take back the first.
func pending[M sim.Move](s *Scene) iter.Seq[M] {
	return func(yield func(M) bool) {
		for _, batch := range s.board.Pending() {
			for _, move := range batch {
				if m, is := move.(M); is && !yield(m) {
					return
				}
			}
		}
	}
}

// latestTerms is the terms as the author last asked for them.
func (s *Scene) latestTerms() *sim.Terms {
	terms := s.world().Terms()
	for amendment := range pending[sim.Amend](s) {
		terms = &amendment.Terms
	}
	return terms
}

// doubt is an amendment, and the terms that it was to lead from and to.
type doubt struct {
	plan.Amendment
	base, wanted sim.Terms
}

// amend changes the terms as one step of undo. If that would take anything away, it asks first.
func (s *Scene) amend(terms sim.Terms) {
	base := s.latestTerms()
	if a := plan.Amend(s.world(), base, terms); len(a.Losses) > 0 {
		s.doubt = &doubt{a, *base, terms}
	} else {
		s.Site.Submit(a.Batch)
	}
}

// goAhead works the amendment out again, since friends have gone on while the question was open.
func (s *Scene) goAhead(f *ui.Frame) {
	asked := s.doubt
	s.doubt = nil
	terms, ok := plan.MergeTerms(&asked.base, &asked.wanted, s.latestTerms())
	if !ok {
		s.complain(f, f.Say("refused.terms-changed"))
		return
	}
	if s.amend(terms); s.doubt != nil && slices.Equal(s.doubt.Losses, asked.Losses) {
		s.Site.Submit(s.doubt.Batch)
		s.doubt = nil
	}
}

func (s *Scene) drawDoubt(f *ui.Frame) {
	a := s.doubt
	s.board.Suggest(a.Batch)
	f.Dialog("doubt", 380, func(c *ui.Column) {
		c.Paragraph(c.Say("editor.would-cut"), ui.Title)
		c.Space(12)
		for _, loss := range a.Losses {
			c.Bullet(look.Cross, look.Red, c.Count("loss."+loss.Of, int64(loss.Count)), ui.Body.In(look.Ink))
		}
		c.Paragraph(c.Say("editor.can-undo"), ui.Note)
		c.Space(16)
		if c.Press("doubt/yes", ui.Button{Label: c.Say("editor.go-ahead"), Emphasis: ui.Primary, Key: input.Confirm}) {
			s.goAhead(f)
		}
		if c.Press("doubt/no", ui.Button{Label: c.Say("menu.cancel"), Key: input.Cancel}) {
			s.doubt = nil
		}
	})
}
