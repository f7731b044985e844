package host

import (
	"encoding/json"
	"time"

	"busbar/internal/online/coop"
	"busbar/internal/online/live"
)

const (
	formatVersion = 1
	// Past these, a snapshot takes the place of the records, and the log gives up its past.
	mostRecords, mostRecordBytes, mostLogBytes = 5000, 8 << 20, 4 << 20
	entryOverhead                              = 100
)

// snapshot is a room at rest. As in a player's save, the board is the truth, and
// the origin and the log bring back undo and rewind if they still lead to it.
type snapshot struct {
	Version int `json:"version"`
	coop.Setup
	coop.Progress
	Origin  []byte       `json:"origin,omitempty"`
	Log     []coop.Moved `json:"log,omitempty"`
	Epoch   int64        `json:"epoch"`
	Rules   rules        `json:"rules"`
	Seats   []seat       `json:"seats,omitempty"`
	Objects []byte       `json:"objects,omitempty"`
}

// record is one thing that happened once the world had run to a tick. With nothing else set, it is the passing of time.
type record struct {
	Tick    int64       `json:"tick"`
	Round   int64       `json:"round,omitempty"`
	Moved   *coop.Moved `json:"moved,omitempty"`
	Judged  *judged     `json:"judged,omitempty"`
	Rewind  *int64      `json:"rewind,omitempty"`
	Seat    *seat       `json:"seat,omitempty"`
	Rules   *rules      `json:"rules,omitempty"`
	Objects []byte      `json:"objects,omitempty"`
}

// judged is what became of a gesture. A refusal is stored too, or after a crash it could not be told from a move that was made.
type judged struct {
	Player  int          `json:"player"`
	Settled int64        `json:"settled,omitempty"`
	Verdict coop.Verdict `json:"verdict"`
}

// storedSince is what has been recorded since the last snapshot.
type storedSince struct {
	records, bytes int
	// logBytes is the size of the whole history.
	logBytes int
	// effort is what the room had spent at the last snapshot.
	effort int64
	// tick is that of the last record. timedAt is when time alone was last recorded.
	tick    int64
	timedAt time.Time
}

func encode[T snapshot | record](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic("host: a record cannot be encoded: " + err.Error())
	}
	return data
}

func (s *session) record(r record) {
	r.Tick, r.Round = s.shift.World().Tick(), s.progress.Round
	data := encode(r)
	s.out.Record(data)
	s.stored.records, s.stored.bytes, s.stored.tick = s.stored.records+1, s.stored.bytes+len(data), r.Tick
}

func (s *session) recordObjects(lasting []byte) {
	if len(lasting) > 0 {
		s.record(record{Objects: lasting})
	}
}

// recordTime bounds the ticks that a crash takes back. It takes back none once play has stopped.
func (s *session) recordTime(now time.Time) {
	const gap = 2 * time.Second
	if s.shift.World().Tick() != s.stored.tick && (!s.shift.Pace().Running || now.Sub(s.stored.timedAt) >= gap) {
		s.record(record{})
		s.stored.timedAt = now
	}
}

// compactIfDue keeps the room quick to load.
func (s *session) compactIfDue() {
	past := func(times int) bool {
		return s.stored.records > times*mostRecords || s.stored.bytes > times*mostRecordBytes ||
			s.resources.Spent()-s.stored.effort > int64(times)*mostReplayEffort
	}
	// A snapshot holds nothing of what lies ahead after a rewind, so the live room must not either.
	switch ahead, heavy := s.shift.Now() != s.shift.End(), s.pastIsTooLarge(); {
	case ahead && !past(2):
	case ahead || heavy || s.stored.logBytes > mostLogBytes || !s.shift.CheapToReplay():
		if heavy {
			s.forgetSteps()
		} else {
			s.shift.BeginHere()
		}
		s.stored.logBytes, s.state = 0, nil
		s.snapshot()
	case past(1):
		s.snapshot()
	}
}

func (s *session) snapshot() {
	kept := snapshot{
		Version: formatVersion, Setup: coop.Setup{Board: s.shift.World().Snapshot(), Editing: s.editing},
		Progress: s.progress, Epoch: s.epoch, Rules: s.roster.rules, Objects: s.objects.All(live.Lasting),
	}
	if s.shift.Now() != s.shift.Origin() {
		kept.Origin = s.shift.StartSnapshot()
	}
	for _, entry := range s.shift.Log() {
		kept.Log = append(kept.Log, coop.Moved{Tick: entry.Tick, Player: entry.Player, Action: entry.Action, Moves: entry.Batch.Encode()})
	}
	for _, m := range s.roster.known {
		kept.Seats = append(kept.Seats, m.seat)
	}
	s.out.Snapshot(encode(kept))
	s.stored.records, s.stored.bytes, s.stored.effort, s.stored.tick = 0, 0, s.resources.Spent(), s.shift.World().Tick()
}
