package board

import (
	"busbar/internal/i18n"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// This file is what a ghost's tag says of grids and feeders, besides the clauses of its forecast.

// laysFeeder reports whether the ghost is one new feeder.
func (g *ghost) laysFeeder() bool {
	if len(g.batch) != 1 {
		return false
	}
	laid, ok := g.batch[0].(sim.Connect)
	return ok && laid.Kind.IsFeeder()
}

// gridNews says which grids a new busbar would join, and what harm the ghost would do. It reports whether there is any, here or in the forecast.
func (p notes) gridNews() (clauses []string, harmful bool) {
	g := &p.ghost
	warn := func(text string) { clauses, harmful = append(clauses, text), true }
	name := func(grid int) string { return explain.GridName(p.Words, p.world, g.joining.Grids[grid]) }
	switch grids := len(g.joining.Grids); {
	case p.tool.Use != Build || !p.tool.Part.TakesFeeders(): // the busbars of a copy may each join another
	case grids == 0:
		clauses = []string{p.Say("forecast.own-grid")}
	case grids == 1:
		clauses = []string{p.Phrase("forecast.joins", i18n.With{"Grid": name(0)})}
	case grids == 2:
		warn(p.Phrase("forecast.merges-two", i18n.With{"First": name(0), "Second": name(1)}))
	default:
		warn(p.Count("forecast.merges", int64(grids)))
	}
	if g.joining.EndsSwitchyard && !g.forecast.Curtails {
		warn(p.Say("forecast.ends-switchyard"))
	}
	if g.harm.bypassed > 0 {
		warn(p.Count("forecast.bypasses", g.harm.bypassed))
	}
	if g.harm.overloaded != nil && g.forecast.Overloads == 0 {
		warn(p.Say("forecast.worsens"))
	}
	return clauses, harmful || g.forecast.Overloads > 0 || g.forecast.Caps || g.forecast.Curtails
}

// harm is what a batch would do to the feeders that are there already.
type harm struct {
	// overloaded is those that would be pushed past their limit, or further past it.
	overloaded [][2]sim.Tile
	bypassed   int64
}

func harmOf(world *sim.World, forecast *explain.Forecast) (h harm) {
	world.Suppose(sim.Finished, func() { // as the forecast did
		for i := range forecast.Cables {
			change := &forecast.Cables[i]
			if world.Spend(1); !change.Kind.IsFeeder() {
				continue
			}
			switch now, exists := world.CableStatus(change.Ends); {
			case !exists:
			case change.Stress > max(now.Stress, sim.Whole):
				h.overloaded = append(h.overloaded, [2]sim.Tile{change.From, change.To})
			case change.Bypassed && !now.Bypassed:
				h.bypassed++
			}
		}
	})
	return h
}
