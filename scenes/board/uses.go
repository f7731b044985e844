package board

import (
	"cmp"

	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

// usesOnOffer lists what the device in hand could use. An author has the part's own form instead.
func (h *hand) usesOnOffer(world *sim.World) []sim.Service {
	if h.tool.Use != Build || !h.tool.Part.IsDevice() || !world.Terms().LAN || h.rights == sim.Editor {
		return nil
	}
	return h.choiceOfUses(world, h.needs())
}

// choiceOfUses is each service whose provider is there or can be built, unless that leaves no choice.
func (h *hand) choiceOfUses(world *sim.World, now sim.Services) (services []sim.Service) {
	for service := range sim.ServiceCount {
		if provider := service.Provider(); h.offers(world, provider) || world.Count(provider) > 0 || now.Has(service) {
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
	return sim.Part{Kind: h.tool.Part, Uses: cmp.Or(h.uses[h.tool.Part], h.tool.Part.Spec().Uses)}.Needs()
}

// flips adds each service to a set, or takes it away unless it is the last.
func flips(choice []sim.Service, now sim.Services, set func(sim.Services) sim.Batch) (actions []action) {
	for _, service := range choice {
		mark := look.MarkOf(service)
		flip := action{name: "use-" + service.String(), icon: mark.Hollow, tint: mark.Colour, ticked: now.Has(service)}
		flip.do = func() sim.Batch {
			if flipped := now ^ sim.ServicesOf(service); flipped != 0 {
				return set(flipped)
			}
			return nil
		}
		if flip.ticked {
			flip.icon = mark.Solid
		}
		actions = append(actions, flip)
	}
	return actions
}

func (h *hand) useActions(world *sim.World) []action {
	return flips(h.usesOnOffer(world), h.needs(), func(uses sim.Services) sim.Batch {
		if h.uses[h.tool.Part] = uses; uses == cmp.Or(h.tool.Part.Spec().Uses, sim.ServicesOf(sim.Outside)) {
			h.uses[h.tool.Part] = 0 // the usual is left unsaid, in the moves and in a level's file
		}
		return nil
	})
}

// UsesChoice adds to a panel the buttons that choose what the device in hand uses, if there is any choice.
func (h *hand) UsesChoice(c *ui.Column, world *sim.World) { drawUses(c, h.useActions(world)) }

// PartUses is UsesChoice for a device that has been placed, and returns the move of a button that was pressed.
func (h *hand) PartUses(c *ui.Column, world *sim.World, part sim.Part) sim.Batch {
	if !h.Company.Builds() || world.Phase().Over() || !world.Terms().CanChangeUses(part) {
		return nil
	}
	return drawUses(c, flips(h.choiceOfUses(world, part.Needs()), part.Needs(), func(uses sim.Services) sim.Batch {
		return sim.Batch{sim.Use{At: part.At, Services: uses}}
	}))
}

func drawUses(c *ui.Column, actions []action) (asked sim.Batch) {
	if actions == nil {
		return nil
	}
	c.Section("board.uses")
	row := c.Take(menuCellH)
	for i, action := range actions {
		if action.button(c.Frame, "uses/", row.Column(i, len(actions), 3)) {
			asked = action.do()
		}
	}
	c.Space(ui.Gap)
	return asked
}
