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
	// requestTime is short, since a request to a leader that has died is never answered.
	requestTime, retryGap = time.Second, 100 * time.Millisecond
)

// Store is all the logs. A log's name is words joined by dots, such as "site.3fa8".
type Store struct {
	conn    *nats.Conn
	jet     jetstream.JetStream
	stream  jetstream.Stream
	objects jetstream.ObjectStore
	leases  jetstream.KeyValue
	notices notices
	stop    func()
}

// newStore makes what is missing of the streams and buckets.
func newStore(ctx context.Context, conn *nats.Conn, stop func(), replicas int, leasesIn jetstream.StorageType) (s *Store, err error) {
	s = &Store{conn: conn, stop: stop}
	if s.jet, err = jetstream.New(conn); err != nil {
		return nil, err
	}
	logs := jetstream.StreamConfig{Name: "ROOMS", Subjects: []string{subjects + ">"}, Replicas: replicas}
	if s.stream, err = s.jet.CreateOrUpdateStream(ctx, logs); err != nil {
		return nil, err
	}
	if s.objects, err = s.jet.CreateOrUpdateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: "LARGE", Replicas: replicas}); err != nil {
		return nil, err
	}
	leases := jetstream.KeyValueConfig{Bucket: "LEASES", TTL: leaseTime, Replicas: replicas, Storage: leasesIn}
	if s.leases, err = s.jet.CreateOrUpdateKeyValue(ctx, leases); err != nil {
		return nil, err
	}
	return s, s.notices.open(ctx, s.jet, replicas)
}

// persist repeats a request until it has an answer or ctx ends, which carries it through an election.
// Each try is given longer than the last, in case NATS is only slow.
func persist(ctx context.Context, request func(context.Context) error) error {
	for limit := requestTime; ; limit += retryGap {
		attempt, cancel := context.WithTimeout(ctx, limit)
		err := request(attempt)
		if cancel(); err == nil || errors.Is(err, ErrFenced) || errors.Is(err, ErrNotFound) {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(retryGap):
		}
	}
}

// Conn is the connection to NATS, for the backplane to share.
func (s *Store) Conn() *nats.Conn { return s.conn }

// Close lets go of NATS.
func (s *Store) Close() { s.stop() }

// Check returns why the store cannot be used, if it cannot. Of a cluster it asks only that a node
// answers, since an election would otherwise take every server out of a balancer at once.
func (s *Store) Check(ctx context.Context) error {
	if s.stream.CachedInfo().Config.Replicas > 1 {
		return s.conn.FlushTimeout(requestTime)
	}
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

// Expire deletes a log and its notice if nothing has been written to it since a time, and reports whether it is gone.
func (s *Store) Expire(name string, since time.Time) (bool, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	tail, err := s.tail(ctx, name)
	if errors.Is(err, ErrNotFound) { // another server has swept it first
		return true, nil
	}
	// A log that a later server wrote is that server's to delete.
	if err != nil || tail.Time.After(since) || checkVersion(tail) != nil {
		return false, err
	}
	// A quiet room may still have players, on another server.
	if _, err := s.leases.Get(ctx, name); !errors.Is(err, jetstream.ErrKeyNotFound) {
		return false, err
	}
	log, _, err := s.claimAfter(ctx, tail)
	if errors.Is(err, ErrFenced) { // someone has just come back
		return false, nil
	}
	if _, posted := s.Notices()[name]; posted && err == nil {
		err = log.Post(nil)
	}
	if err == nil {
		err = log.forgetBefore(ctx, log.last+1, log.objects)
	}
	return err == nil, err
}
