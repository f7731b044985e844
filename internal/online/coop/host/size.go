package host

import (
	"busbar/internal/online/wire"
	"busbar/internal/site/history"
	"busbar/sim"
)

const (
	// roomBytes is for an empty room. seatBytes is for a player that it remembers, with their verdicts.
	roomBytes, seatBytes = 128 << 10, 4 << 10
	// A board's snapshot is kept as the origin, as the state for joiners, and on its way to storage. Its terms are decoded too.
	snapshotCopies = 6
	// gestureBytes is for an entry of the log and a step to undo, and editBytes for each move in either.
	gestureBytes, editBytes = 512, 128
	// leastPastBytes is what the log and the steps to undo may take of any room. They may take as much again as its board.
	leastPastBytes = 32 << 20
)

// Size implements room.Rules.
func (s *session) Size() int {
	return boardBytes(s.shift.World().Bulk(), s.shift.StartSnapshot()) + s.pastBytes + s.shift.RewindBytes() +
		s.objects.Bytes() + seatBytes*len(s.roster.known)
}

func boardBytes(bulk sim.Bulk, snapshot []byte) int {
	return roomBytes + bulk.Bytes() + snapshotCopies*len(snapshot)
}

// makeRoom comes before a batch, of which no move adds more than one part or cable.
func (s *session) makeRoom(batch sim.Batch) *wire.Refusal {
	added := sim.Bulk{Parts: len(batch) - count[sim.Remove](batch), Power: s.shift.World().Terms().Power}
	return wire.RefusalOr(s.resources.Reserve(s.Size()+added.Bytes()+2*editBytes*s.shift.World().MostEdits(batch)), wire.MemoryFull)
}

// weigh counts a gesture that has just been made, with so many bytes of encoded moves.
func (s *session) weigh(entry history.Entry, encoded int) {
	opposite := history.Undo
	if entry.Action == history.Undo {
		opposite = history.Redo
	}
	back, _ := s.shift.Next(entry.Player, opposite) // a start has none
	s.stored.logBytes += encoded + entryOverhead
	s.pastBytes += gestureBytes + editBytes*(len(entry.Batch)+s.shift.World().MostEdits(back.Batch)) + snapshotCopies*encoded
}

func (s *session) pastIsTooLarge() bool {
	return s.pastBytes > leastPastBytes+s.shift.World().Bulk().Bytes()
}

// forgetSteps must come with a snapshot that has no log, so that the room is the same when it is loaded.
func (s *session) forgetSteps() {
	s.shift.ForgetSteps()
	s.pastBytes = 0
	s.settle()
	s.tellStandings()
}
