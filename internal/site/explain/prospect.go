package explain

import (
	"busbar/internal/i18n"
	"busbar/sim"
)

// prospect is what a new part or cable is good for, beyond what it does at once. A host serves no one until it is cabled.
type prospect func(words *i18n.Words) string

// prospectOf looks at a move that has been made. It is nil if there is nothing to say.
func prospectOf(world *sim.World, move sim.Move) prospect {
	if connect, ok := move.(sim.Connect); ok {
		return poeProspect(world, connect)
	}
	part, ok := placedBy(world, move)
	switch {
	case !ok:
		return nil
	case part.Kind.IsHost():
		return counted("prospect.serves", waitingFor(world, part.Kind.Spec().Serves))
	case part.Kind.IsAccessPoint():
		return counted("prospect.reaches", laptopsInReach(world, part))
	case part.Kind.Roams():
		if _, joined := world.PointOf(part.ID); !joined {
			return func(words *i18n.Words) string { return words.Say("prospect.no-point") }
		}
	}
	return nil
}

// placedBy is the part that a move has built, or the only one that it has moved.
func placedBy(world *sim.World, move sim.Move) (sim.Part, bool) {
	_, places := move.(sim.Place)
	if moved, _ := move.(sim.Relocate); places || len(moved.Tiles) == 1 {
		return world.PartAt(tileOf(move))
	}
	return sim.Part{}, false
}

func counted(key string, count int64) prospect {
	if count == 0 {
		return nil
	}
	return func(words *i18n.Words) string { return words.Count(key, count) }
}

// waitingFor counts the devices that are awake, and have no route to a service that they use.
func waitingFor(world *sim.World, service sim.Service) (count int64) {
	for part, condition := range world.Conditions() {
		if condition == sim.Offline && part.Needs().Has(service) && !world.Reaches(part.ID, service) {
			count++
		}
	}
	return count
}

func laptopsInReach(world *sim.World, point sim.Part) (count int64) {
	reach := point.Kind.Spec().Range
	for _, part := range world.PartsIn(nil, sim.BoxOf(point.At, point.At).Grow(reach)) {
		if world.Spend(1); part.Kind.Roams() && point.At.Distance(part.At) <= reach && !world.Terms().Walled(point.At, part.At) {
			count++
		}
	}
	return count
}

func poeProspect(world *sim.World, cable sim.Connect) prospect {
	supplier, _ := world.PartAt(cable.From)
	taker, _ := world.PartAt(cable.To)
	if taker.Kind.FeedsPoE() {
		supplier, taker = taker, supplier
	}
	if !world.Terms().Power || !supplier.Kind.FeedsPoE() || !taker.Kind.Spec().TakesPoE {
		return nil
	}
	_, spent := world.Feeds(supplier.ID)
	key, with := "prospect.poe-left", i18n.With{"Left": i18n.Power(supplier.Kind.Spec().PoEBudget - spent)}
	if _, fed := world.FedBy(taker.ID); !fed {
		key = "prospect.unfed"
	}
	return func(words *i18n.Words) string { return words.Phrase(key, with) }
}

// findLinks notes who would meet whom in the air, round a part that a move has built.
func (f *Forecast) findLinks(world *sim.World, move sim.Move) {
	part, ok := placedBy(world, move)
	if !ok {
		return
	}
	others := world.LaptopsOf(part.ID)
	if point, joined := world.PointOf(part.ID); joined {
		others = append(others, point)
	}
	for _, tile := range TilesOf(world, others) {
		f.Air = append(f.Air, [2]sim.Tile{part.At, tile})
	}
}

// findStorm compares the loops that storm with those that did.
func (f *Forecast) findStorm(before [][]sim.ID, world *sim.World) {
	old := make(map[sim.Ends]bool, len(before))
	for _, loop := range before {
		old[sim.OldestCable(loop)] = true
	}
	loops := world.Loops()
	if f.Calms = len(loops) < len(before); f.Calms {
		return
	}
	for _, loop := range loops {
		if !old[sim.OldestCable(loop)] {
			f.Loop = TilesOf(world, loop)
			return
		}
	}
}

// TilesOf returns where some parts stand.
func TilesOf(world *sim.World, ids []sim.ID) []sim.Tile {
	tiles := make([]sim.Tile, len(ids))
	for i, id := range ids {
		world.Spend(1)
		part, _ := world.Part(id)
		tiles[i] = part.At
	}
	return tiles
}
