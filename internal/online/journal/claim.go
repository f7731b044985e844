package journal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"busbar/internal/online/wire"
)

// Contents is a log's last snapshot, and the records since.
type Contents struct {
	Snapshot []byte
	Records  [][]byte
}

// Claim makes the caller a log's one writer, and reads it. Any earlier writer is fenced off from now on.
func (s *Store) Claim(name string) (*Log, Contents, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	tail, err := s.tail(ctx, name)
	if err != nil {
		return nil, Contents{}, err
	}
	return s.claimAfter(ctx, tail)
}

func (s *Store) tail(ctx context.Context, name string) (tail *jetstream.RawStreamMsg, err error) {
	err = persist(ctx, func(ctx context.Context) error {
		if tail, err = s.stream.GetLastMsgForSubject(ctx, subjects+name); errors.Is(err, jetstream.ErrMsgNotFound) {
			return ErrNotFound
		}
		return err
	})
	return tail, err
}

// claimAfter is fenced itself, if anything has been written since the tail was read.
func (s *Store) claimAfter(ctx context.Context, tail *jetstream.RawStreamMsg) (*Log, Contents, error) {
	if err := checkVersion(tail); err != nil {
		return nil, Contents{}, err
	}
	log := &Log{store: s, subject: tail.Subject, last: tail.Sequence}
	if err := log.write(ctx, nats.Header{}, nil); err != nil {
		return nil, Contents{}, err
	}
	messages, err := log.readAll(ctx)
	var contents Contents
	for _, message := range messages {
		if err == nil {
			err = log.unpack(ctx, message, &contents)
		}
	}
	return log, contents, err
}

func checkVersion(message *jetstream.RawStreamMsg) error {
	if stored := message.Header.Get(versionHeader); stored != version {
		return fmt.Errorf("the log is of version %q, and this server reads %s", stored, version)
	}
	return nil
}

// readAll reads several stretches of the log at once, as thousands of round trips in a row would hold a takeover up.
func (l *Log) readAll(ctx context.Context) ([]*jetstream.RawStreamMsg, error) {
	const lanes = 16
	first, err := l.readFrom(ctx, 1)
	if err != nil {
		return nil, err
	}
	var read [lanes][]*jetstream.RawStreamMsg
	var errs [lanes]error
	var reading sync.WaitGroup
	width := (l.last-first.Sequence)/lanes + 1
	for lane := range uint64(lanes) {
		from := first.Sequence + 1 + lane*width
		reading.Go(func() { read[lane], errs[lane] = l.readBetween(ctx, from, min(from+width, l.last)) })
	}
	reading.Wait()
	return slices.Insert(slices.Concat(read[:]...), 0, first), cmp.Or(errs[:]...)
}

// readBetween stops before the sequence number end.
func (l *Log) readBetween(ctx context.Context, from, end uint64) (messages []*jetstream.RawStreamMsg, err error) {
	for from < end {
		message, err := l.readFrom(ctx, from)
		if err != nil || message.Sequence >= end {
			return messages, err
		}
		messages, from = append(messages, message), message.Sequence+1
	}
	return messages, nil
}

// readFrom returns the log's first message at or after a sequence number.
func (l *Log) readFrom(ctx context.Context, sequence uint64) (message *jetstream.RawStreamMsg, err error) {
	err = persist(ctx, func(ctx context.Context) error {
		message, err = l.store.stream.GetMsg(ctx, sequence, jetstream.WithGetMsgSubject(l.subject))
		return err
	})
	return message, err
}

// unpack adds a message to contents.
func (l *Log) unpack(ctx context.Context, message *jetstream.RawStreamMsg, contents *Contents) (err error) {
	if err := checkVersion(message); err != nil {
		return err
	}
	if name := message.Header.Get(objectHeader); name != "" {
		if message.Data, err = l.store.objects.GetBytes(ctx, name); err != nil {
			return err
		}
		l.objects = append(l.objects, name)
	}
	body := wire.Reader{Data: message.Data}
	if message.Header.Get(snapshotHeader) != "" {
		*contents = Contents{Snapshot: body.Bytes(body.Number())}
	}
	for len(body.Data) > 0 {
		contents.Records = append(contents.Records, body.Bytes(body.Number()))
	}
	if body.Failed {
		return fmt.Errorf("message %d of the log is damaged", message.Sequence)
	}
	return nil
}
