package host

import (
	"slices"
	"time"

	"busbar/internal/online/coop"
	"busbar/internal/online/wire"
	"busbar/internal/site/history"
	"busbar/sim"
)

// Nobody makes gestures this fast, even holding undo down.
const movesPerSecond, moveBurst = 30, 120

func (s *session) submit(now time.Time, m *member, submit coop.Submit) error {
	entry := history.Entry{Action: submit.Action, Player: m.ID}
	if submit.Action == history.Do {
		entry.Batch, _ = sim.DecodeBatch(submit.Moves)
	}
	if submit.Action > history.Redo || submit.Action == history.Do && len(entry.Batch) == 0 {
		return wire.Refuse(wire.Malformed)
	}

	verdict := coop.Verdict{Number: submit.Number}
	if submit.Number > m.Heard {
		moved := s.judge(now, m, submit, entry, &verdict)
		judged := judged{m.ID, submit.Settled, verdict}
		m.keep(judged)
		s.record(record{Moved: moved, Judged: &judged})
	} else if at := slices.IndexFunc(m.Verdicts, func(v coop.Verdict) bool { return v.Number == submit.Number }); at >= 0 {
		verdict = m.Verdicts[at]
	}
	if verdict.Rival != 0 && s.roster.changed { // the rival may have come since the last beat
		s.out.Tell(m.peer, wire.Of(s.roster.letter()))
	}
	verdict.Standing = s.standing(m)
	s.out.Tell(m.peer, wire.Of(verdict))
	return nil
}

// keep holds on to a verdict, for a player who asks again because it was lost, and lets go of those that were not.
func (s *seat) keep(j judged) {
	settled := max(j.Settled, j.Verdict.Number-coop.MaxPending)
	s.Verdicts = slices.DeleteFunc(s.Verdicts, func(v coop.Verdict) bool { return v.Number <= settled })
	s.Heard, s.Verdicts = j.Verdict.Number, append(s.Verdicts, j.Verdict)
}

// judge makes a gesture and tells everyone, or puts in the verdict why not. The entry is m's own, unless m is the host.
func (s *session) judge(now time.Time, m *member, submit coop.Submit, entry history.Entry, verdict *coop.Verdict) *coop.Moved {
	step := history.Step{Batch: entry.Batch, Since: submit.Seen}
	if entry.Action != history.Do {
		var err error
		if step, err = s.shift.Next(entry.Player, entry.Action); err != nil {
			verdict.Refuse(err)
			return nil
		}
	}
	if refusal := s.forbids(now, m, submit.Epoch, step.Batch); refusal != nil {
		verdict.Refuse(refusal)
		return nil
	}
	var fits bool
	if entry.Batch, fits = s.rebase(entry, step, submit.Base); !fits {
		verdict.Refuse(wire.Refuse(coop.TermsChanged))
		verdict.Rival = s.rivals.amender(entry.Player, step.Since)
		return nil
	}
	outcome := s.shift.Record(entry)
	if verdict.Cost = outcome.Cost; outcome.Err != nil {
		verdict.Refuse(outcome.Err)
		verdict.Rival = s.rivals.neighbour(entry.Player, step.Since, entry.Batch)
		return nil
	}
	s.rivals.note(s.shift.Gestures(), entry)
	moved := coop.Moved{Tick: s.shift.World().Tick(), Player: entry.Player, Number: submit.Number, Action: entry.Action, Moves: entry.Batch.Encode()}
	if m.ID != entry.Player {
		moved.By = m.ID
	}
	s.weigh(entry, len(moved.Moves))
	s.state, s.told.hashed = nil, false
	s.tellAll(wire.Of(moved))
	return &moved
}

// forbids returns why the room will not put a batch to the rules.
func (s *session) forbids(now time.Time, m *member, epoch int64, batch sim.Batch) *wire.Refusal {
	switch {
	case m.Spectator:
		return wire.Refuse(coop.Spectating)
	case epoch != s.epoch:
		return wire.Refuse(coop.Rewound)
	case count[sim.Start](batch)+count[sim.Choose](batch) > 0 && (m.ID != s.roster.Host || s.editing):
		return wire.Refuse(coop.HostOnly)
	case !m.moves.AllowN(now, max(count[sim.Amend](batch), 1)): // each amendment may rebuild the site
		return wire.Limit(coop.MovingTooFast, movesPerSecond)
	}
	if refusal := s.makeRoom(batch); refusal != nil {
		return refusal
	}
	if s.overfills(batch) {
		return wire.Limit(coop.SiteFull, s.mostParts)
	}
	return nil
}

// overfills tries a batch out, since an undo or a redo brings parts back without placing them.
func (s *session) overfills(batch sim.Batch) (over bool) {
	world := s.shift.World()
	if before := world.PartCount(); before+len(batch) > s.mostParts { // no move adds more than one
		rights := coop.Setup{Editing: s.editing}.Rights()
		_, _ = world.Preview(batch, rights, func() { over = world.PartCount() > max(s.mostParts, before) }) // the rules will refuse it again
	}
	return over
}

func count[M sim.Move](batch sim.Batch) (n int) {
	for _, move := range batch {
		if _, ok := move.(M); ok {
			n++
		}
	}
	return n
}
