package journal

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// ErrFenced means that another writer has claimed the log.
var ErrFenced = errors.New("another server has taken the room over")

// The headers of a message in a log.
const (
	versionHeader = "Busbar-Version"
	// writeHeader is unique to a write, so that its writer can tell whether it landed.
	writeHeader = "Busbar-Write"
	// snapshotHeader marks a message whose first record is a snapshot.
	snapshotHeader = "Busbar-Snapshot"
	// objectHeader names the body, when that is in the object store.
	objectHeader = "Busbar-Object"
	// gapHeader marks a message before which records have been lost, and lostHeader has Contents.Lost.
	gapHeader, lostHeader = "Busbar-Gap", "Busbar-Lost"

	version = "1"
	// largestInline leaves room for headers in the 1 MiB that a message holds.
	largestInline = 1 << 19
)

// Log is the writer's end of one log. It is for one goroutine.
type Log struct {
	*streams
	name string
	last uint64
	// large names the objects that its messages have their bodies in.
	large []string
	lost  time.Time
}

func (l *Log) subject() string { return subjects + l.name }

// Create starts a log with a snapshot.
func (s *Store) Create(name string, snapshot []byte) (*Log, error) {
	log := &Log{streams: s.current.Load(), name: name}
	return log, log.Replace(snapshot, nil)
}

// Append stores records, all or none, and returns once they are on disk.
func (l *Log) Append(records [][]byte) error {
	ctx, cancel := l.bounded()
	defer cancel()
	return l.write(ctx, nats.Header{}, records)
}

// Replace stores a snapshot and the records that follow it, and forgets all that came before.
func (l *Log) Replace(snapshot []byte, records [][]byte) error {
	ctx, cancel := l.bounded()
	defer cancel()
	outdated := l.large
	l.large = nil
	if err := l.write(ctx, nats.Header{snapshotHeader: {"true"}}, append([][]byte{snapshot}, records...)); err != nil {
		return err
	}
	return l.forgetBefore(ctx, l.last, outdated)
}

func (l *Log) forgetBefore(ctx context.Context, sequence uint64, objects []string) error {
	return l.persist(ctx, func(ctx context.Context) error {
		err := l.stream.Purge(ctx, jetstream.WithPurgeSubject(l.subject()), jetstream.WithPurgeSequence(sequence))
		for _, name := range objects {
			if err == nil {
				err = l.objects.Delete(ctx, name)
			}
		}
		return err
	})
}

func (l *Log) write(ctx context.Context, header nats.Header, records [][]byte) error {
	id, message := rand.Text(), &nats.Msg{Subject: l.subject(), Header: header}
	header.Set(versionHeader, version)
	if header.Set(writeHeader, id); !l.lost.IsZero() {
		header.Set(lostHeader, l.lost.UTC().Format(time.RFC3339Nano))
	}
	for _, record := range records {
		message.Data = append(binary.AppendUvarint(message.Data, uint64(len(record))), record...)
	}
	if len(message.Data) > largestInline {
		if err := l.putObject(ctx, id, message.Data); err != nil {
			return err
		}
		header.Set(objectHeader, id)
		message.Data, l.large = nil, append(l.large, id)
	}
	if err := l.persist(ctx, func(ctx context.Context) error { return l.publish(ctx, message) }); err != nil {
		return fmt.Errorf("storing a record: %w", err)
	}
	if len(records) == 0 { // the loss of a claim is none
		return nil
	}
	return l.checkReceipt(l.receipts.change(l.name, func(r *receipt) { r.sequence = l.last }))
}

// publish tries once. An earlier try that got no answer may still have landed, which the tail of the log shows.
func (l *Log) publish(ctx context.Context, message *nats.Msg) error {
	ack, err := l.jet.PublishMsg(ctx, message, jetstream.WithExpectLastSequencePerSubject(l.last))
	if err == nil {
		l.last = ack.Sequence
		return nil
	}
	if landed, tailErr := l.checkTail(ctx, message.Header.Get(writeHeader)); landed || errors.Is(tailErr, ErrFenced) {
		return tailErr
	}
	return err
}

// checkTail reports whether the log ends with a write. If another writer's is there, the error is ErrFenced.
func (l *Log) checkTail(ctx context.Context, write string) (landed bool, err error) {
	tail, err := l.stream.GetLastMsgForSubject(ctx, l.subject())
	switch {
	case err != nil || tail.Sequence <= l.last:
		return false, err
	case tail.Header.Get(writeHeader) != write:
		return false, ErrFenced
	}
	l.last = tail.Sequence
	return true, nil
}
