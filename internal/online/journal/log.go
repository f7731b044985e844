package journal

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"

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

	version = "1"
	// largestInline leaves room for headers in the 1 MiB that a message holds.
	largestInline = 1 << 19
)

// Log is the writer's end of one log. It is for one goroutine.
type Log struct {
	store   *Store
	subject string
	last    uint64
	objects []string
}

// Create starts a log with a snapshot.
func (s *Store) Create(name string, snapshot []byte) (*Log, error) {
	log := &Log{store: s, subject: subjects + name}
	return log, log.Replace(snapshot, nil)
}

// Append stores records, all or none, and returns once they are on disk.
func (l *Log) Append(records [][]byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return l.write(ctx, nats.Header{}, records)
}

// Replace stores a snapshot and the records that follow it, and forgets all that came before.
func (l *Log) Replace(snapshot []byte, records [][]byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	outdated := l.objects
	l.objects = nil
	if err := l.write(ctx, nats.Header{snapshotHeader: {"true"}}, append([][]byte{snapshot}, records...)); err != nil {
		return err
	}
	return l.forgetBefore(ctx, l.last, outdated)
}

func (l *Log) forgetBefore(ctx context.Context, sequence uint64, objects []string) error {
	return persist(ctx, func(ctx context.Context) error {
		err := l.store.stream.Purge(ctx, jetstream.WithPurgeSubject(l.subject), jetstream.WithPurgeSequence(sequence))
		for _, name := range objects {
			if err == nil {
				err = l.store.objects.Delete(ctx, name)
			}
		}
		return err
	})
}

func (l *Log) write(ctx context.Context, header nats.Header, records [][]byte) error {
	id, message := rand.Text(), &nats.Msg{Subject: l.subject, Header: header}
	header.Set(versionHeader, version)
	header.Set(writeHeader, id)
	for _, record := range records {
		message.Data = append(binary.AppendUvarint(message.Data, uint64(len(record))), record...)
	}
	if len(message.Data) > largestInline {
		if err := l.putObject(ctx, id, message.Data); err != nil {
			return err
		}
		header.Set(objectHeader, id)
		message.Data, l.objects = nil, append(l.objects, id)
	}
	if err := persist(ctx, func(ctx context.Context) error { return l.publish(ctx, message) }); err != nil {
		return fmt.Errorf("storing a record: %w", err)
	}
	return nil
}

// publish tries once. An earlier try that got no answer may still have landed, which the tail of the log shows.
func (l *Log) publish(ctx context.Context, message *nats.Msg) error {
	ack, err := l.store.jet.PublishMsg(ctx, message, jetstream.WithExpectLastSequencePerSubject(l.last))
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
	tail, err := l.store.stream.GetLastMsgForSubject(ctx, l.subject)
	switch {
	case err != nil || tail.Sequence <= l.last:
		return false, err
	case tail.Header.Get(writeHeader) != write:
		return false, ErrFenced
	}
	l.last = tail.Sequence
	return true, nil
}
