// Package journal keeps each room's log in JetStream. A log is one subject with
// one writer, who is fenced by the subject's last sequence number.
package journal

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// ErrNotFound means that there is no log of that name.
var ErrNotFound = errors.New("there is no such log")

const (
	subjects = "room."
	// patience bounds one call of this package, retries and all.
	patience = 20 * time.Second
)

// Store is all the logs. A log's name is words joined by dots, such as "site.3fa8".
type Store struct {
	conn    *nats.Conn
	jet     jetstream.JetStream
	stream  jetstream.Stream
	objects jetstream.ObjectStore
	notices notices
	stop    func()
}

func newStore(conn *nats.Conn, stop func()) (s *Store, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	s = &Store{conn: conn, stop: stop}
	if s.jet, err = jetstream.New(conn); err != nil {
		return nil, err
	}
	if s.stream, err = s.jet.CreateOrUpdateStream(ctx, jetstream.StreamConfig{Name: "ROOMS", Subjects: []string{subjects + ">"}}); err != nil {
		return nil, err
	}
	if s.objects, err = s.jet.CreateOrUpdateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: "LARGE"}); err != nil {
		return nil, err
	}
	return s, s.notices.open(ctx, s.jet)
}

// Close lets go of NATS.
func (s *Store) Close() { s.stop() }

// Check returns why the store cannot be used, if it cannot.
func (s *Store) Check(ctx context.Context) error {
	_, err := s.jet.AccountInfo(ctx)
	return err
}

// Names lists the logs.
func (s *Store) Names() ([]string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	// A handle of its own, since Info writes to the one that it is called on.
	stream, err := s.jet.Stream(ctx, s.stream.CachedInfo().Config.Name)
	if err != nil {
		return nil, err
	}
	info, err := stream.Info(ctx, jetstream.WithSubjectFilter(subjects+">"))
	if err != nil {
		return nil, err
	}
	names := slices.Sorted(maps.Keys(info.State.Subjects))
	for i := range names {
		names[i] = strings.TrimPrefix(names[i], subjects)
	}
	return names, nil
}

// Expire deletes a log if nothing has been written to it since a time, and reports whether it did.
func (s *Store) Expire(name string, since time.Time) (bool, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	last, err := s.stream.GetLastMsgForSubject(ctx, subjects+name)
	if err != nil || last.Time.After(since) {
		return false, err
	}
	log, _, err := s.Claim(name)
	if err != nil {
		return false, err
	}
	return true, log.forgetBefore(ctx, log.last+1, log.objects)
}
