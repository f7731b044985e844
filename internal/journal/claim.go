package journal

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"busbar/internal/wire"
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

func (s *Store) tail(ctx context.Context, name string) (*jetstream.RawStreamMsg, error) {
	tail, err := s.stream.GetLastMsgForSubject(ctx, subjects+name)
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return nil, ErrNotFound
	}
	return tail, err
}

// claimAfter is fenced itself, if anything has been written since the tail was read.
func (s *Store) claimAfter(ctx context.Context, tail *jetstream.RawStreamMsg) (*Log, Contents, error) {
	if err := checkVersion(tail); err != nil {
		return nil, Contents{}, err
	}
	log := &Log{store: s, subject: tail.Subject, last: tail.Sequence}
	err := log.write(ctx, nats.Header{}, nil)
	var contents Contents
	for read := uint64(0); err == nil && read < log.last; {
		read, err = log.readAfter(ctx, read, &contents)
	}
	return log, contents, err
}

func checkVersion(message *jetstream.RawStreamMsg) error {
	if stored := message.Header.Get(versionHeader); stored != version {
		return fmt.Errorf("the log is of version %q, and this server reads %s", stored, version)
	}
	return nil
}

// readAfter adds the next message to contents, and returns its sequence number.
func (l *Log) readAfter(ctx context.Context, sequence uint64, contents *Contents) (uint64, error) {
	message, err := l.store.stream.GetMsg(ctx, sequence+1, jetstream.WithGetMsgSubject(l.subject))
	if err != nil {
		return 0, err
	}
	if err := checkVersion(message); err != nil {
		return 0, err
	}
	if name := message.Header.Get(objectHeader); name != "" {
		if message.Data, err = l.store.objects.GetBytes(ctx, name); err != nil {
			return 0, err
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
		return 0, fmt.Errorf("message %d of the log is damaged", message.Sequence)
	}
	return message.Sequence, nil
}
