package host

import (
	"busbar/internal/online/coop"
	"busbar/internal/online/wire"
	"busbar/internal/site/bound"
	"busbar/sim"
)

// restore builds a board, if there is the memory for it beside so many other bytes. Every board of a room comes through it.
func (s *session) restore(snapshot []byte, beside int) (*sim.World, error) {
	bulk, err := sim.BulkOf(snapshot)
	if err == nil {
		err = s.resources.Reserve(beside + boardBytes(bulk, snapshot))
	}
	if err != nil {
		return nil, err
	}
	world, err := sim.RestoreMetered(snapshot, s.resources.Meter)
	if err == nil && !s.editing { // only those who edit a level together may see how it is won
		world.ForgetSolutions()
	}
	return world, err
}

// accept is restore for a board that a player has sent.
func (s *session) accept(snapshot []byte, beside int) (*sim.World, *wire.Refusal) {
	if bulk, _ := sim.BulkOf(snapshot); bulk.Parts > s.mostParts { // one that cannot be read has none
		return nil, wire.Limit(coop.SiteFull, s.mostParts)
	}
	var world *sim.World
	var err error
	if !bound.Building.On(s.resources.Meter).Covers(func() {
		if world, err = s.restore(snapshot, beside); err == nil {
			world.Evaluate()
		}
	}) {
		return nil, wire.Refuse(wire.TooCostly)
	}
	return world, wire.RefusalOr(err, wire.BadSetup)
}
