package editor

import (
	"slices"

	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// selectionFields edits the locks and overrides of what is selected.
func (s *Scene) selectionFields(c *ui.Column) {
	target, _ := s.board.Selection.Single()
	c.Dense = true
	fm := &form{Column: c, Scene: s, scope: target.Key() + "/"}
	c.Space(4)
	if part, ok := target.PartIn(s.world()); ok {
		fm.partFields(part)
	} else if cable, ok := target.CableIn(s.world()); ok {
		fm.cableFields(cable)
	} else {
		fm.groupFields()
	}
	c.Space(-ui.Gap)
	c.Rule()
}

func (fm *form) partFields(part sim.Part) {
	spec, terms := part.Kind.Spec(), fm.world().Terms()
	if pending, ok := lastPending(fm.Scene, func(m sim.EditPart) bool { return m.Part.At == part.At }); ok {
		pending.Part.Kind = part.Kind // which an edit need not say
		part = pending.Part
	}
	fm.flag("locked", &part.Locked)
	if part.Kind.IsDevice() && terms.LAN {
		fm.optional("demand", &part.Demand, sim.Mbit, fm.Say("editor.varies"))
	}
	if part.Kind.TakesCables() && terms.LAN {
		fm.optional("ports", &part.Ports, 1, figure(spec.Ports, 1))
	}
	if part.Kind.IsConsumer() && terms.Power {
		fm.optional("draw", &part.Draw, 1, figure(spec.Draw, 1))
	}
	if part.Kind.Generates() {
		fm.optional("output", &part.Output, 1, figure(spec.Output, 1))
	}
	if part.Kind.Stores() {
		fm.number("charge", &part.Charge, sim.Megajoule, "")
	}
	if fm.changed {
		fm.submit(sim.Batch{sim.EditPart{Part: part}})
	}
}

func (fm *form) cableFields(cable sim.Cable) {
	from, to := fm.world().Span(cable.Ends)
	if pending, ok := lastPending(fm.Scene, func(m sim.EditCable) bool { return m.From == from && m.To == to }); ok {
		cable.Locked, cable.Down = pending.Locked, pending.Down
	}
	fm.flag("locked", &cable.Locked)
	fm.flag("down", &cable.Down)
	if fm.changed {
		fm.submit(sim.Batch{sim.EditCable{From: from, To: to, Locked: cable.Locked, Down: cable.Down, Capacity: cable.Capacity}})
	}
}

func (fm *form) groupFields() {
	const mostForALock = 2000 // looking through more on every frame would show
	if fm.board.Selection.Len() <= mostForALock {
		parts := fm.board.Selection.Parts(fm.world())
		locked := !slices.ContainsFunc(parts, func(part sim.Part) bool { return !part.Locked })
		if fm.flag("locked", &locked); fm.changed {
			var batch sim.Batch
			for _, part := range parts {
				part.Locked = locked
				batch = append(batch, sim.EditPart{Part: part})
			}
			fm.submit(batch)
		}
	}
	row := fm.Strip(34)
	fm.Space(5)
	for i, turn := range []struct {
		action input.Action
		plan.Turn
	}{{input.Rotate, plan.Rotate}, {input.Mirror, plan.Mirror}} {
		label := fm.Say("editor." + string(turn.action))
		if key := fm.Input.Label(turn.action); key != "" {
			label += " (" + key + ")"
		}
		if fm.Button(string(turn.action), row.Column(i, 2, ui.Gap), ui.Button{Label: label}) {
			fm.submit(fm.board.Turn(fm.world(), turn.Turn))
		}
	}
}
