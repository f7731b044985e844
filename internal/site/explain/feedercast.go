package explain

import (
	"busbar/internal/i18n"
	"busbar/sim"
)

// This file is what a forecast says of feeders and of the rating.

// compareFeeders counts the feeders that would begin to be overloaded, and those that would cease to be.
func (f *Forecast) compareFeeders(before []sim.CableStatus, world *sim.World) {
	were := make(map[sim.Ends]bool, len(before))
	for _, feeder := range before {
		were[feeder.Ends] = true
	}
	for _, feeder := range world.OverloadedFeeders() {
		if !were[feeder.Ends] {
			f.Overloads++
		}
		delete(were, feeder.Ends)
	}
	for ends := range were {
		if _, stays := world.Cable(ends); stays {
			f.Relieves++
		}
	}
}

// compareRating notes what the rating would begin to do to a grid.
func (f *Forecast) compareRating(was, grid sim.Grid) {
	f.Caps = f.Caps || grid.Capped() && !was.Capped()
	f.Curtails = f.Curtails || grid.Curtailed && was.Switchyard
}

// feederClause is the one thing most worth saying of them, if there is any.
func (f *Forecast) feederClause(words *i18n.Words) (string, bool) {
	switch {
	case f.Overloads > 0:
		return words.Count("forecast.overloads", f.Overloads), true
	case f.Caps:
		return words.Say("forecast.caps"), true
	case f.Curtails:
		return words.Say("forecast.curtails"), true
	case f.Relieves > 0:
		return words.Count("forecast.relieves", f.Relieves), true
	default:
		return "", false
	}
}

// foreseeFlow notes what a feeder would carry, if a move has laid one.
func (f *Forecast) foreseeFlow(world *sim.World, move sim.Move) {
	laid, ok := move.(sim.Connect)
	from, hasFrom := world.PartAt(laid.From)
	to, hasTo := world.PartAt(laid.To)
	if !ok || !hasFrom || !hasTo || !from.Kind.TakesFeeders() {
		return
	}
	feeder, _ := world.CableStatus(sim.EndsOf(from.ID, to.ID))
	f.prospect = func(words *i18n.Words) string {
		if feeder.Bypassed {
			return words.Say("prospect.bypassed")
		}
		return words.Phrase("prospect.flow", i18n.With{"Load": i18n.Watts(feeder.Load)})
	}
}
