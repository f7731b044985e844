package room

import "busbar/internal/online/wire"

// Outbox holds what a room has to say until all that it recorded before has been stored.
type Outbox struct {
	snapshot []byte
	records  [][]byte
	letters  []letter
	// notice is the last that was posted, and posting whether it has yet to be stored.
	notice  []byte
	posting bool
}

type letter struct {
	to      Peer
	frame   wire.Frame
	refusal *wire.Refusal
}

// Record adds to the room's journal.
func (o *Outbox) Record(record []byte) { o.records = append(o.records, record) }

// Snapshot takes the place of everything recorded so far.
func (o *Outbox) Snapshot(snapshot []byte) { o.snapshot, o.records = snapshot, nil }

// Post says that the room goes on with nobody in it: it stays in memory, and is loaded when a server
// starts. A notice that is not empty is JSON for the lobby. Nil takes the notice down.
func (o *Outbox) Post(notice []byte) { o.notice, o.posting = notice, true }

// Tell sends a frame, which nobody may change afterwards.
func (o *Outbox) Tell(peer Peer, frame wire.Frame) {
	o.letters = append(o.letters, letter{to: peer, frame: frame})
}

// Dismiss ends a connection.
func (o *Outbox) Dismiss(peer Peer, why *wire.Refusal) {
	o.letters = append(o.letters, letter{to: peer, refusal: why})
}

// Deliver stores the records in one write, and only then sends the letters. It empties the outbox.
func (o *Outbox) Deliver(journal Journal) (err error) {
	due := o.take()
	switch {
	case due.snapshot != nil:
		err = journal.Replace(due.snapshot, due.records)
	case len(due.records) > 0:
		err = journal.Append(due.records)
	}
	if err == nil && due.posting {
		err = journal.Post(due.notice)
	}
	if err != nil {
		return err
	}
	for _, l := range due.letters {
		if l.refusal != nil {
			l.to.Close(l.refusal)
		} else {
			l.to.Send(l.frame)
		}
	}
	return nil
}

func (o *Outbox) take() Outbox {
	due := *o
	*o = Outbox{notice: due.notice}
	return due
}

// absorb adds what came later.
func (o *Outbox) absorb(later Outbox) {
	if later.snapshot != nil {
		o.Snapshot(later.snapshot)
	}
	if later.posting {
		o.Post(later.notice)
	}
	o.records, o.letters = join(o.records, later.records), join(o.letters, later.letters)
}

// join spares a copy when there is nothing yet, as is usual.
func join[T any](first, second []T) []T {
	if len(first) == 0 {
		return second
	}
	return append(first, second...)
}

func (o *Outbox) isEmpty() bool {
	return o.snapshot == nil && !o.posting && len(o.records)+len(o.letters) == 0
}
