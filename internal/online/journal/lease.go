package journal

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// leaseTime is the bucket's, because an update would drop a key's own.
const leaseTime, renewalGap = 6 * time.Second, 1500 * time.Millisecond

// Lease says which server should run a room. It only keeps servers out of each
// other's way: what keeps a log whole is its fence.
type Lease struct {
	*streams
	name, holder string
	revision     uint64
}

// Lease takes the lease on a log for a server. If another has it, it returns no lease and that other's name.
func (s *Store) Lease(name, server string) (lease *Lease, holder string, err error) {
	now, err := s.streams()
	if err != nil {
		return nil, "", err
	}
	lease = &Lease{streams: now, name: name, holder: server}
	if holder, err = lease.take(); err != nil || holder != server {
		return nil, holder, now.blame(err)
	}
	return lease, holder, nil
}

// take returns who has the lease, once it has been taken if it was free.
func (l *Lease) take() (holder string, err error) {
	ctx, cancel := context.WithTimeout(l.life, requestTime)
	defer cancel()
	entry, err := l.leases.Get(ctx, l.name)
	if errors.Is(err, jetstream.ErrKeyNotFound) {
		if l.revision, err = l.leases.Create(ctx, l.name, []byte(l.holder)); !errors.Is(err, jetstream.ErrKeyExists) {
			return l.holder, err
		}
		entry, err = l.leases.Get(ctx, l.name)
	}
	if err != nil {
		return "", err
	}
	l.revision = entry.Revision()
	return string(entry.Value()), nil
}

// Hold renews the lease until ctx ends, and then gives it up. It returns early with ErrFenced if
// another server has it, and with ErrDown in an outage. While NATS does not answer, nobody else can take it either.
func (l *Lease) Hold(ctx context.Context) error {
	for gap := renewalGap; ; {
		select {
		case <-ctx.Done():
			l.release()
			return nil
		case <-l.life.Done():
			return context.Cause(l.life)
		case <-time.After(gap):
		}
		request, cancel := context.WithTimeout(l.life, requestTime)
		revision, err := l.leases.Update(request, l.name, []byte(l.holder), l.revision)
		if cancel(); err == nil {
			l.revision, gap = revision, renewalGap
			continue
		}
		if holder, err := l.take(); err == nil && holder != l.holder {
			return ErrFenced
		}
		gap = retryGap // so that after an election the owner is ahead of those who would take over
	}
}

func (l *Lease) release() {
	ctx, cancel := context.WithTimeout(l.life, requestTime)
	defer cancel()
	_ = l.leases.Delete(ctx, l.name, jetstream.LastRevision(l.revision)) // at worst it runs out
}
