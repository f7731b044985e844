// Package journal keeps each room's log in JetStream. A log is one subject with
// one writer, who is fenced by the subject's last sequence number.
package journal

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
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
	// requestTime is short, since a request to a leader that has died is never answered.
	requestTime, retryGap = time.Second, 100 * time.Millisecond
)

// Store is all the logs. A log's name is words joined by dots, such as "site.3fa8".
type Store struct {
	conn    *nats.Conn
	log     *slog.Logger
	current atomic.Pointer[streams]
	board   board
	// keeper is nil for a cluster.
	keeper *keeper
	stop   func()
}

// use turns the store to streams that have just been opened.
func (s *Store) use(ctx context.Context, opened *streams) error {
	if err := s.board.follow(ctx, opened, s.log); err != nil {
		return err
	}
	s.current.Store(opened)
	return nil
}

// streams returns ErrDown during an outage.
func (s *Store) streams() (*streams, error) {
	current := s.current.Load()
	return current, context.Cause(current.life)
}

// Conn is the connection to NATS, for the backplane to share.
func (s *Store) Conn() *nats.Conn { return s.conn }

// Close lets go of NATS.
func (s *Store) Close() { s.stop() }

// Check returns why the store cannot be used, if it cannot. Of a cluster it asks only that a node
// answers, since an election would otherwise take every server out of a balancer at once.
func (s *Store) Check(ctx context.Context) error {
	now, err := s.streams()
	switch {
	case err != nil:
		return err
	case s.keeper != nil:
		return s.keeper.checkRoom()
	case now.stream.CachedInfo().Config.Replicas > 1:
		return s.conn.FlushTimeout(requestTime)
	}
	_, err = now.jet.AccountInfo(ctx)
	return err
}

// Names lists the logs.
func (s *Store) Names() ([]string, error) {
	now, err := s.streams()
	if err != nil {
		return nil, err
	}
	ctx, cancel := now.bounded()
	defer cancel()
	// A handle of its own, since Info writes to the one that it is called on.
	stream, err := now.jet.Stream(ctx, logsStream)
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

// Expire deletes a log and its notice if nothing has been written to it since a time, and reports whether it is gone.
func (s *Store) Expire(name string, since time.Time) (bool, error) {
	now, err := s.streams()
	if err != nil {
		return false, err
	}
	ctx, cancel := now.bounded()
	defer cancel()
	tail, err := now.tail(ctx, name)
	if errors.Is(err, ErrNotFound) { // another server has swept it first
		return true, nil
	}
	// A log that a later server wrote is that server's to delete.
	if err != nil || tail.Time.After(since) || checkVersion(tail.Header) != nil {
		return false, err
	}
	// A quiet room may still have players, on another server.
	if _, err := now.leases.Get(ctx, name); !errors.Is(err, jetstream.ErrKeyNotFound) {
		return false, err
	}
	log, _, err := now.claimAfter(ctx, tail)
	if errors.Is(err, ErrFenced) { // someone has just come back
		return false, nil
	}
	if _, posted := s.Notices()[name]; posted && err == nil {
		err = log.Post(nil)
	}
	if err == nil {
		err = now.checkReceipt(now.receipts.withdraw(name, func(r *receipt) { r.sequence = 0 }))
	}
	if err == nil {
		err = log.forgetBefore(ctx, log.last+1, log.large)
	}
	return err == nil, err
}
