package inspect

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// Peek sums up the selection, or the tool in hand, for the handle of a sheet. It reports whether there is either.
func (in *Inspector) Peek(f *ui.Frame, world *sim.World) (hud.Peek, bool) {
	target, _ := in.board.Selection.Single()
	in.Annals.Watched = target
	if part, ok := target.PartIn(world); ok {
		return peekAtPart(f, world, part), true
	}
	if cable, ok := target.CableIn(world); ok {
		return peekAtCable(f, world, cable.Ends), true
	}
	if count := int64(in.board.Selection.Len()); count > 1 {
		return hud.Peek{Icon: look.Marquee, Colour: look.Soft, Caption: f.Say("inspect.selection"), Text: f.Count("deed.parts", count)}, true
	}
	tool := in.board.Tool()
	if tool.Use == board.Select {
		return hud.Peek{}, false
	}
	return hud.Peek{Icon: tool.Icon(), Colour: look.Soft, Caption: f.Say("inspect.in-hand"), Text: f.Say("tool." + tool.Key())}, true
}

func peekAtPart(f *ui.Frame, world *sim.World, part sim.Part) hud.Peek {
	peek := hud.Peek{Icon: look.PartIcon(part.Kind), Colour: look.Soft, Caption: f.Say("tool." + part.Kind.String()), Text: explain.PartName(f.Words, world, part)}
	if status := world.PartStatus(part.ID); status.Condition != sim.Fine || status.Congestion > 0 {
		peek.Icon, peek.Colour, peek.Caption = standing(f.Words, status)
		peek.Caption += " · " + f.Say("inspect.why")
	}
	if icon, colour, text, ok := activity(f.Words, world, part); ok {
		peek.Icon, peek.Colour, peek.Caption = icon, colour, text
	}
	if beingPlanned(world, part) {
		peek.Caption, peek.Text = peek.Text, f.Phrase("inspect.peek-peak", outlookOf(world, part).peak)
	}
	return peek
}

func peekAtCable(f *ui.Frame, world *sim.World, ends sim.Ends) hud.Peek {
	cable, _ := world.CableStatus(ends)
	peek := hud.Peek{Icon: look.CableIcon(cable.Kind), Colour: look.Soft, Caption: cableCaption(f.Words, cable), Text: explain.CableName(f.Words, world, ends)}
	switch {
	case cable.Down:
		peek.Icon, peek.Colour, peek.Caption = look.Cross, look.Red, f.Say("inspect.down")+" · "+f.Say("inspect.why")
	case cable.Working && !cable.Standby():
		peek.Colour, peek.Caption = look.Stress(cable.Stress), i18n.Percent(cable.Stress)+" · "+peek.Caption
	}
	return peek
}
