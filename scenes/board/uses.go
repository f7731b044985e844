package board

import (
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

// usesOnOffer lists what the device in hand could use, if there is any choice: each service whose provider is there or can be built.
// An author has the part's own form instead.
func (h *hand) usesOnOffer(world *sim.World) (services []sim.Service) {
	if h.tool.Use != Build || !h.tool.Part.IsDevice() || !world.Terms().LAN || h.rights == sim.Editor {
		return nil
	}
	for service := range sim.ServiceCount {
		if provider := service.Provider(); h.offers(world, provider) || world.Count(provider) > 0 || h.needs().Has(service) {
			services = append(services, service)
		}
	}
	if len(services) < 2 {
		return nil
	}
	return services
}

// needs is what the device in hand will use.
func (h *hand) needs() sim.Services {
	return sim.Part{Kind: h.tool.Part, Uses: h.uses[h.tool.Part]}.Needs()
}

// flipUse adds a service to the device in hand, or takes it away unless it is the last.
func (h *hand) flipUse(service sim.Service) {
	switch uses := h.needs() ^ sim.ServicesOf(service); uses {
	case 0:
	case sim.Part{Kind: h.tool.Part}.Needs():
		h.uses[h.tool.Part] = 0 // the usual is left unsaid, in the moves and in a level's file
	default:
		h.uses[h.tool.Part] = uses
	}
}

func (h *hand) useActions(world *sim.World) (actions []action) {
	for _, service := range h.usesOnOffer(world) {
		mark := look.MarkOf(service)
		use := moveless("use-"+service.String(), mark.Hollow, func() { h.flipUse(service) })
		if use.tint, use.ticked = mark.Colour, h.needs().Has(service); use.ticked {
			use.icon = mark.Solid
		}
		actions = append(actions, use)
	}
	return actions
}

// UsesChoice adds to a panel the buttons that choose what the device in hand uses, if there is any choice.
func (h *hand) UsesChoice(c *ui.Column, world *sim.World) {
	actions := h.useActions(world)
	if actions == nil {
		return
	}
	c.Section("board.uses")
	row := c.Take(menuCellH)
	for i, action := range actions {
		if action.button(c.Frame, "uses/", row.Column(i, len(actions), 3)) {
			action.do()
		}
	}
}
