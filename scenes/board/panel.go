package board

import (
	"strconv"
	"strings"

	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

// This file is what the hand adds to the side panel.

// GroupButtons adds those that cable the selection to one part, and keep it as a blueprint.
func (h *hand) GroupButtons(c *ui.Column, world *sim.World) {
	watching := !h.Company.Builds()
	gather := ui.Button{Label: c.Say("gather.button"), Icon: look.Fan, Tip: c.Say("gather.tip"), Disabled: watching}
	if !world.Phase().Over() && h.canGather(world) && c.Press("inspect/gather", gather) {
		h.latch(gathering, h.Selection.Parts(world)[0].At)
		c.Focus("")
	}
	if h.Library != nil && c.Press("inspect/keep", ui.Button{Label: c.Say("blueprint.keep"), Icon: look.Blueprint, Disabled: watching}) {
		h.keepBlueprint(world)
	}
}

// NameField adds the field that names a part, and returns the move once a name has been entered. An author has the part's own form instead.
func (h *hand) NameField(c *ui.Column, world *sim.World, part sim.Part) sim.Batch {
	if !h.Company.Builds() || world.Phase().Over() || h.rights == sim.Editor {
		return nil
	}
	field := ui.Field{Text: part.Name, Placeholder: c.Say("find.name-it"), Limit: sim.MaxPartName}
	edit := c.LineField("name/"+strconv.Itoa(int(part.ID)), c.Labelled("find.label", c.Breadth()*0.75), field)
	if name := strings.TrimSpace(edit.Text); edit.Done && name != part.Name {
		return sim.Batch{sim.Rename{At: part.At, Name: name}}
	}
	return nil
}
