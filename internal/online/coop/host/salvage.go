package host

import (
	"cmp"
	"encoding/json"
	"slices"

	"busbar/internal/online/coop"
	"busbar/internal/site/history"
	"busbar/sim"
)

// salvage goes on past records that were lost, each run of which is a nil. A move names tiles, so it
// means the same on a board that lacks others. What no longer fits is left out, and the room begins afresh.
func (s *session) salvage(records [][]byte) {
	var sure undoFloors
	for _, data := range records {
		var r record
		if json.Unmarshal(data, &r) != nil {
			sure = undoFloors{all: s.shift.Gestures(), own: map[int]int64{}}
			continue
		}
		if s.salvageRoster(r); r.Round > s.progress.Round { // the site that it is about was lost
			continue
		}
		if s.runTo(r.Tick); r.Rewind != nil {
			s.rewind(*r.Rewind)
		}
		if r.Moved != nil && !s.remake(*r.Moved, sure) {
			sure.own[r.Moved.Player] = s.shift.Gestures()
		}
		_ = s.objects.Restore(r.Objects) // it may be a change to a note that was lost
	}
	s.roster.Present = slices.DeleteFunc(s.roster.Present, func(id int) bool { return s.roster.find(id) == nil })
	s.shift.BeginHere()
	s.stored.logBytes = 0
	s.snapshot()
}

// undoFloors is the count of gestures at the last loss, and at each player's last that was left out.
// An undo that would reach below them might take back some other gesture than its maker meant.
type undoFloors struct {
	all int64
	own map[int]int64
}

// remake works an undo or a redo out again, since the stored one names parts by numbers that have shifted.
func (s *session) remake(moved coop.Moved, sure undoFloors) (made bool) {
	entry := history.Entry{Action: moved.Action, Player: moved.Player}
	if moved.Action == history.Do {
		entry.Batch, _ = sim.RestoreBatch(moved.Moves)
	} else if step, err := s.shift.Next(moved.Player, moved.Action); err == nil && step.Since > max(sure.all, sure.own[moved.Player]) {
		entry.Batch = step.Batch
	}
	return len(entry.Batch) > 0 && s.shift.Record(entry).Err == nil
}

func (s *session) salvageRoster(r record) {
	switch {
	case r.Judged != nil && s.roster.find(r.Judged.Player) != nil:
		s.roster.find(r.Judged.Player).keep(*r.Judged)
	case r.Seat != nil:
		s.roster.remember(*r.Seat)
		slices.SortFunc(s.roster.known, func(a, b *member) int { return cmp.Compare(a.ID, b.ID) })
	case r.Rules != nil:
		s.roster.rules = *r.Rules
	}
}
