package board

import (
	"cmp"

	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// actor knows what can be done to a thing, by a key or from a menu.
type actor struct{ picker }

// action is something that can be done to a thing, or to the floor. Its name is its key in the string catalogue.
type action struct {
	name string
	icon *look.Icon
	tint look.Colour
	do   func() sim.Batch
	// ticked marks a choice that is in force.
	ticked bool
}

func deed(name string, icon *look.Icon, do func() sim.Batch) action {
	return action{name: name, icon: icon, tint: look.Ink, do: do}
}

// moveless is an action that changes only what the player holds or has selected.
func moveless(name string, icon *look.Icon, do func()) action {
	return deed(name, icon, func() sim.Batch { do(); return nil })
}

// shortcuts acts on the keys that work on the selection, or with none on what is pointed at.
func (p actor) shortcuts() sim.Batch {
	in, subject := &p.Input, p.Subject()
	switch {
	case in.Did(input.NextTool):
		p.holdNeighbour(p.world, 1)
	case in.Did(input.PreviousTool):
		p.holdNeighbour(p.world, -1)
	case in.Did(input.Delete):
		return p.Selection.Removal(p.world, p.rights)
	case in.Did(input.Copy):
		p.CopySelection(p.world)
	case in.Did(input.Paste):
		p.HoldPaste()
	case in.Did(input.Blueprints) && p.Library != nil:
		p.browseBlueprints()
	case in.Did(input.Rotate):
		return p.Turn(p.world, plan.Rotate)
	case in.Did(input.Mirror):
		return p.Turn(p.world, plan.Mirror)
	case in.Did(input.Pick):
		p.holdLike(cmp.Or(p.hover, subject))
	case in.Did(input.Toggle):
		if part, ok := subject.PartIn(p.world); ok {
			return sim.Batch{sim.Toggle{At: part.At}}
		}
	case in.Did(input.Repair):
		return plan.Repairs(p.world, subject)
	}
	return nil
}

// actionsOn lists all that a mouse does to a thing with a key or a modifier, for the devices that have neither.
func (p actor) actionsOn(target plan.Target) []action {
	part, isPart := target.PartIn(p.world)
	watching := !p.Company.Builds() || p.world.Phase().Over()
	switch {
	case watching && target.IsNothing():
		return []action{p.find()}
	case watching:
		return nil
	case p.tool.Use == Paste:
		return append(p.turns(), moveless("put-down", look.Cross, func() { p.Hold(Tool{}) }))
	case p.tool.Use == Build:
		return p.useActions(p.world)
	case target.IsNothing() && p.wiresAhead(p.menu.tile):
		return p.arrivalActions(p.menu.tile)
	case target.IsNothing():
		return p.floorActions()
	case p.Selection.Has(target) && p.Selection.Len() > 1:
		return p.groupActions(part)
	}
	var actions []action
	if isPart {
		actions = p.partActions(part)
	}
	if repairs := plan.Repairs(p.world, target); repairs != nil {
		actions = append(actions, deed("repair", look.Spanner, func() sim.Batch { return repairs }))
	}
	if tool := p.toolFor(target); tool != (Tool{}) {
		actions = append(actions, moveless("pick", tool.Icon(), func() { p.holdLike(target) }))
	}
	if cable, _ := target.CableIn(p.world); !part.Locked && !cable.Locked || p.rights == sim.Editor {
		actions = append(actions, deed("remove", look.Bin, func() sim.Batch { return plan.Removal(p.world, target) }))
	}
	return actions
}

func (p actor) floorActions() []action {
	actions := []action{moveless("box", look.Marquee, func() { p.Hold(Tool{Use: BoxSelect}) })}
	if len(p.clipboard.parts) > 0 {
		actions = append(actions, moveless("paste", look.Clipboard, p.HoldPaste))
	}
	return append(actions, p.errands()...)
}

func (h *hand) find() action { return moveless(string(input.Find), look.Lens, h.openFinder) }

// errands are the actions that are about no one thing on the board.
func (h *hand) errands() []action {
	actions := []action{h.find()}
	if h.Library != nil {
		actions = append(actions, moveless(string(input.Blueprints), look.Blueprint, h.browseBlueprints))
	}
	return actions
}

func (p actor) partActions(part sim.Part) (actions []action) {
	if p.hasPorts(part) {
		actions = append(actions, p.cableFrom(part.At))
	}
	if p.world.Terms().CanToggle(part.Kind) {
		actions = append(actions, deed(ToggleName(part), look.Toggle, func() sim.Batch { return sim.Batch{sim.Toggle{At: part.At}} }))
	}
	if !part.Locked || p.rights == sim.Editor {
		actions = append(actions, p.moveFrom(part))
	}
	if p.offers(p.world, part.Kind) {
		actions = append(actions, moveless("copy", look.Twin, func() {
			p.Selection.Set(plan.Part(part.ID))
			p.holdCopy()
		}))
	}
	if !p.Selection.IsEmpty() && !p.Selection.Has(plan.Part(part.ID)) {
		actions = append(actions, moveless("add", look.Plus, func() { p.Selection.Add(part.ID) }))
	}
	return actions
}

// ToggleName is the key of what toggling a part would do to it.
func ToggleName(part sim.Part) string {
	switch {
	case part.Split:
		return "unsplit"
	case part.Kind.Splits():
		return "split"
	case part.Open:
		return "close"
	default:
		return "open"
	}
}

func (p actor) groupActions(handle sim.Part) []action {
	actions := []action{p.moveFrom(handle), moveless("copy", look.Twin, p.holdCopy)}
	if p.canGather(p.world) {
		actions = append(actions, moveless("gather", look.Fan, func() { p.latch(gathering, handle.At) }))
	}
	if p.Library != nil {
		actions = append(actions, moveless("keep", look.Blueprint, func() { p.keepBlueprint(p.world) }))
	}
	if p.rights == sim.Editor {
		actions = append(actions, p.turns()...)
	}
	return append(actions,
		moveless("leave-out", look.Minus, func() { p.Selection.Flip(handle.ID) }),
		deed("remove", look.Bin, func() sim.Batch { return p.Selection.Removal(p.world, p.rights) }))
}

func (p actor) cableFrom(at sim.Tile) action {
	name, kind := "cable", p.cableAt(p.world, at)
	if kind.IsFeeder() {
		name = "feeder"
	}
	return moveless(name, look.CableIcon(kind), func() { p.latch(wiring, at) })
}

func (p actor) moveFrom(handle sim.Part) action {
	return moveless("move", look.Move, func() { p.latch(moving, handle.At) })
}

func (p actor) turns() []action {
	return []action{
		deed("rotate", look.Again, func() sim.Batch { return p.Turn(p.world, plan.Rotate) }),
		deed("mirror", look.Mirror, func() sim.Batch { return p.Turn(p.world, plan.Mirror) }),
	}
}

func (p actor) holdCopy() {
	if p.CopySelection(p.world) {
		p.HoldPaste()
	}
}

// holdLike picks up the tool that builds more of something, set to use what that does.
func (p actor) holdLike(target plan.Target) {
	if part, ok := target.PartIn(p.world); ok {
		p.uses[part.Kind] = part.Uses
	}
	p.Hold(p.toolFor(target))
}

// toolFor is the tool that would build more of something, or the empty hand.
func (p actor) toolFor(target plan.Target) Tool {
	if part, ok := target.PartIn(p.world); ok && p.offers(p.world, part.Kind) {
		return Tool{Use: Build, Part: part.Kind}
	}
	if cable, ok := target.CableIn(p.world); ok && p.offersCable(p.world, cable.Kind) {
		return Tool{Use: Lay, Cable: cable.Kind}
	}
	return Tool{}
}
