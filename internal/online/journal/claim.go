package journal

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const lostRecords = "a room has lost records"

// Claim makes the caller a log's one writer, and reads it. Any earlier writer is fenced off from now on.
func (s *Store) Claim(name string) (*Log, Contents, error) {
	now, err := s.streams()
	if err != nil {
		return nil, Contents{}, err
	}
	claim := now.claim
	if now.broker != nil {
		claim = now.claimWhole
	}
	log, read, err := claim(name)
	if err != nil {
		return nil, Contents{}, err
	}
	if read.broken {
		s.log.Error(lostRecords, "room", name)
	}
	contents, err := read.finish()
	log.lost = contents.Lost
	return log, contents, err
}

// claimWhole stops the broker at any sign of damage, since a survey can read more than NATS can.
func (s *streams) claimWhole(name string) (*Log, *assembly, error) {
	if err := s.broker.inspect(false); err != nil {
		return nil, nil, err
	}
	log, read, err := s.claim(name)
	if errors.Is(err, errDamaged) || err == nil && read.broken {
		_ = s.broker.inspect(true) // for the copies that it makes
		return nil, nil, s.broker.fail(errDamaged)
	}
	if err != nil && !slices.ContainsFunc([]error{ErrNotFound, ErrFenced, ErrDown, errLater}, func(usual error) bool { return errors.Is(err, usual) }) {
		err = cmp.Or(s.broker.inspect(true), err)
	}
	return log, read, err
}

func (s *streams) claim(name string) (*Log, *assembly, error) {
	ctx, cancel := s.bounded()
	defer cancel()
	acknowledged := s.receipts.of(name).sequence
	tail, err := s.tail(ctx, name)
	// A log that has expired meanwhile has given up its receipt.
	if (errors.Is(err, ErrNotFound) || err == nil && tail.Sequence < acknowledged) && acknowledged > 0 && s.receipts.of(name).sequence > 0 {
		err = errDamaged
	}
	if err != nil {
		return nil, nil, err
	}
	return s.claimAfter(ctx, tail)
}

func (s *streams) tail(ctx context.Context, name string) (tail *jetstream.RawStreamMsg, err error) {
	err = s.persist(ctx, func(ctx context.Context) error {
		if tail, err = s.stream.GetLastMsgForSubject(ctx, subjects+name); errors.Is(err, jetstream.ErrMsgNotFound) {
			return ErrNotFound
		}
		return err
	})
	return tail, err
}

// claimAfter is fenced itself, if anything has been written since the tail was read.
func (s *streams) claimAfter(ctx context.Context, tail *jetstream.RawStreamMsg) (*Log, *assembly, error) {
	if err := checkVersion(tail.Header); err != nil {
		return nil, nil, err
	}
	log := &Log{streams: s, name: strings.TrimPrefix(tail.Subject, subjects), last: tail.Sequence}
	if err := log.write(ctx, nats.Header{}, nil); err != nil {
		return nil, nil, err
	}
	messages, err := log.readAll(ctx)
	read := &assembly{fetch: func(name string) ([]byte, error) { return s.getObject(ctx, name) }}
	for _, message := range messages {
		if err == nil {
			err = read.add(message.Sequence, message.Header, message.Data)
		}
	}
	if err == nil && read.last != tail.Sequence && read.last != log.last {
		read.lose()
	}
	log.large = read.objects
	return log, read, s.blame(err)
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
	err = l.persist(ctx, func(ctx context.Context) error {
		message, err = l.stream.GetMsg(ctx, sequence, jetstream.WithGetMsgSubject(l.subject()))
		return err
	})
	return message, err
}
