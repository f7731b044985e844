package host

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"golang.org/x/time/rate"

	"busbar/internal/online/coop"
	"busbar/internal/online/room"
	"busbar/internal/online/wire"
	"busbar/internal/site/history"
	"busbar/internal/site/shift"
	"busbar/sim"
)

const (
	// checkpointBudget is an eighth of a player's, since a server has many rooms.
	checkpointBudget = 4 << 20
	// mostReplayEffort bounds a load's making of the log again, and its replaying of the records.
	mostReplayEffort = room.MostEffort / 4
)

func found(resources room.Resources, body []byte) ([]byte, error) {
	var setup coop.Setup
	if json.Unmarshal(body, &setup) != nil {
		return nil, wire.Refuse(wire.Malformed)
	}
	trial := session{resources: resources, editing: setup.Editing, mostParts: coop.MaxParts}
	world, refusal := trial.accept(setup.Board, 0)
	if refusal != nil {
		return nil, refusal
	}
	setup.Board = world.Snapshot()
	return encode(snapshot{Version: formatVersion, Setup: setup}), nil
}

func load(now time.Time, out *room.Outbox, resources room.Resources, data []byte, records [][]byte) (room.Rules, error) {
	var kept snapshot
	if err := json.Unmarshal(data, &kept); err != nil {
		return nil, err
	}
	if kept.Version != formatVersion {
		return nil, fmt.Errorf("the room is of version %d, and this server reads %d", kept.Version, formatVersion)
	}
	s := &session{
		out: out, resources: resources, editing: kept.Editing, epoch: kept.Epoch, lastBeat: now, mostParts: coop.MaxParts,
		progress: kept.Progress, rounds: rate.NewLimiter(roundsPerSecond, roundBurst),
		roster: roster{rules: kept.Rules, byPeer: map[room.Peer]*member{}, droppedAt: now},
	}
	for _, seat := range kept.Seats {
		s.roster.remember(seat)
	}
	if err := cmp.Or(s.restoreWorld(kept), s.objects.Restore(kept.Objects)); err != nil {
		return nil, err
	}
	s.stored.effort = resources.Spent()
	whole, rest := room.CutAtLoss(records)
	for _, data := range whole {
		if err := s.replay(data); err != nil {
			return nil, err
		}
	}
	if len(rest) > 0 {
		s.salvage(rest)
	}
	// Whoever was here when the server stopped has the usual grace to come back.
	for _, id := range s.roster.Present {
		m := s.roster.find(id)
		m.lastWord, s.roster.present = now, append(s.roster.present, m)
	}
	s.stored.tick, s.told.tick = s.shift.World().Tick(), s.shift.World().Tick()
	return s, nil
}

func (s *session) restoreWorld(kept snapshot) error {
	board, err := s.restore(kept.Board, 0)
	if err != nil {
		return err
	}
	// The board is built again if it is needed, so that a room takes no more memory to load than to run.
	if len(kept.Origin) > 0 {
		tick, hash := board.Tick(), board.Hash()
		if s.restorePast(kept, tick) && s.shift.World().Hash() == hash {
			return nil
		}
		s.shift = nil
		if board, err = s.restore(kept.Board, 0); err != nil {
			return err
		}
	}
	s.begin(board, kept.Rights())
	return nil
}

func (s *session) restorePast(kept snapshot, tick int64) (finished bool) {
	origin, err := s.restore(kept.Origin, 0)
	return err == nil && s.resources.Within(mostReplayEffort, func() {
		s.begin(origin, kept.Rights())
		for _, moved := range kept.Log {
			s.redo(moved)
		}
		s.runTo(tick)
	})
}

func (s *session) begin(world *sim.World, rights sim.Rights) {
	s.shift, s.stored.logBytes, s.pastBytes = shift.New(history.New(world, rights), shift.Afresh), 0, 0
	s.rivals = rivals{amended: map[int]int64{}}
	s.shift.SetBudget(checkpointBudget)
}

func (s *session) runTo(tick int64) {
	for s.shift.World().Tick() < tick && s.shift.World().Phase() == sim.Running {
		s.shift.Step()
	}
}

// redo makes a stored move again. Only a change of the rules could refuse it, and then the rest are still worth having.
func (s *session) redo(moved coop.Moved) {
	s.runTo(moved.Tick)
	if batch, err := sim.RestoreBatch(moved.Moves); err == nil {
		entry := history.Entry{Action: moved.Action, Batch: batch, Player: moved.Player}
		s.shift.Record(entry)
		s.rivals.note(s.shift.Gestures(), entry)
		s.weigh(entry, len(moved.Moves))
	}
}

func (s *session) replay(data []byte) error {
	var r record
	if err := json.Unmarshal(data, &r); err != nil {
		return err
	}
	s.stored.records, s.stored.bytes = s.stored.records+1, s.stored.bytes+len(data)
	if s.runTo(r.Tick); r.Moved != nil {
		s.redo(*r.Moved)
	}
	switch {
	case r.Judged != nil:
		s.roster.find(r.Judged.Player).keep(*r.Judged)
	case r.Rewind != nil:
		s.rewind(*r.Rewind)
	case r.Seat != nil:
		s.roster.remember(*r.Seat)
	case r.Rules != nil:
		s.roster.rules = *r.Rules
	}
	return s.objects.Restore(r.Objects)
}
