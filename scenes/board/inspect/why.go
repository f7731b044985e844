package inspect

import (
	"fmt"
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// why gives a failure's chain of causes and the fixes for it, and reports whether there was one.
func (s *sheet) why(target plan.Target) bool {
	chain, _ := await(s, "chain", renewSeconds, func(world *sim.World) []explain.Cause {
		return explain.Chain(s.Words, world, s.past, target, s.laid...)
	})
	if len(chain) == 0 {
		return false
	}
	if !s.compact() { // a sheet's handle asks it
		s.Space(2)
		s.Caption(s.Say("inspect.why"))
	}
	s.causes(chain)
	if s.world.Phase().Over() {
		return true
	}
	s.Space(2)
	fixes, known := await(s, "fixes", renewSeconds, func(world *sim.World) []explain.Fix { return explain.Fixes(s.Words, world, chain, s.rights) })
	if s.fixes = fixes; known && len(fixes) == 0 && slices.ContainsFunc(chain, func(cause explain.Cause) bool { return cause.Fault != explain.NoFault }) {
		s.Paragraph(s.Say("inspect.no-fix"), ui.Note)
	}
	for i, fix := range s.fixes {
		s.board.IfBuilder(s.Column.Frame, func() { s.fix(fix, i == 0 && fix.Cures) })
	}
	return true
}

func (s *sheet) causes(chain []explain.Cause) {
	for i, cause := range chain {
		icon, tint := look.Because, look.Muted
		if i == 0 {
			icon, tint = look.Warning, look.Red
		}
		if cause.Target.IsNothing() {
			s.Bullet(icon, tint, cause.Text, ui.Body.In(look.Ink))
			continue
		}
		// The chain stays on the panel while the camera goes from link to link.
		if s.Link(fmt.Sprint("cause/", i), icon, tint, cause.Text) && cause.Target.In(s.world) {
			s.board.Point(s.world, cause.Target)
		}
	}
}

// fix is a button with a price and a result. Pointing at it, or the focus, shows its moves on the board.
func (s *sheet) fix(fix explain.Fix, best bool) {
	id, r := "fix/"+fix.Label, s.Take(44)
	s.Space(6)
	fill, edge, ink, result := look.Raised, look.Wall, look.Ink, look.Teal
	switch {
	case best:
		fill, edge, ink, result = look.Teal, look.Teal, look.Night, look.Night
	case !fix.Cures:
		result = look.Orange
	}
	if s.Card(id, r, fill, edge) {
		s.asked = fix.Batch
	}
	if s.Fingered { // a long press then shows it without building it
		s.Tip(id, r, s.Say("inspect.fix-shown"), "")
	}
	if s.Hovers(id) || s.Focused() == id {
		s.board.Suggest(fix.Batch)
	}
	outcome := "→ " + fix.Result
	if s.world.Terms().Budget.Set && s.rights == sim.Player {
		outcome = explain.Price(s.Words, fix.Cost) + " " + outcome
	}
	r = r.Inset(10, 0)
	s.Label(fix.Label, r.Move(geom.V(0, -8)), ui.Strong.In(ink).Centred())
	s.Label(outcome, r.Move(geom.V(0, 10)), ui.Figure.Sized(11.5).In(result).Centred())
}

// suggested reports whether a move is already on offer as a fix, and so needs no button of its own.
func (s *sheet) suggested(move sim.Move) bool {
	return slices.ContainsFunc(s.fixes, func(fix explain.Fix) bool { return len(fix.Batch) == 1 && fix.Batch[0] == move })
}

// prospects says why a cable is on standby, or what would follow if it dropped.
func (s *sheet) prospects(cable sim.CableStatus) {
	s.Space(4)
	causes, _ := await(s, "prospects", renewSeconds, func(world *sim.World) []explain.Cause {
		if cable.Standby() {
			return explain.Standby(s.Words, world, cable.Ends)
		}
		return []explain.Cause{explain.Aftermath(s.Words, world, cable.Ends)}
	})
	for i, cause := range causes {
		if cause.Target == plan.Cable(cable.Ends) {
			s.Paragraph(cause.Text, ui.Body)
		} else {
			s.link(fmt.Sprint("prospect/", i), look.Pending, look.Muted, cause.Text, cause.Target)
		}
	}
}
