package journal

import (
	"context"
	"maps"
	"sync"

	"github.com/nats-io/nats.go/jetstream"
)

// notices is a board on which a log's writer says that its room is going on, and perhaps what anyone may know of it.
type notices struct {
	bucket jetstream.KeyValue
	mu     sync.Mutex
	byName map[string][]byte
}

// open reads the board, and follows it until the connection closes.
func (n *notices) open(ctx context.Context, jet jetstream.JetStream, replicas int) (err error) {
	if n.bucket, err = jet.CreateOrUpdateKeyValue(ctx, jetstream.KeyValueConfig{Bucket: "NOTICES", Replicas: replicas}); err != nil {
		return err
	}
	// The watch outlives ctx only if it has begun by then.
	watching, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer context.AfterFunc(ctx, stop)()
	watcher, err := n.bucket.WatchAll(watching)
	if err != nil {
		return err
	}
	n.byName = map[string][]byte{}
	read := make(chan struct{})
	go func() {
		for entry := range watcher.Updates() {
			n.mu.Lock()
			switch {
			case entry == nil:
				close(read)
			case entry.Operation() == jetstream.KeyValuePut:
				n.byName[entry.Key()] = entry.Value()
			default:
				delete(n.byName, entry.Key())
			}
			n.mu.Unlock()
		}
	}()
	select {
	case <-read:
		return nil
	case <-watching.Done():
		return ctx.Err()
	}
}

// Notices returns what is posted, by the name of its log.
func (s *Store) Notices() map[string][]byte {
	s.notices.mu.Lock()
	defer s.notices.mu.Unlock()
	return maps.Clone(s.notices.byName)
}

// Post puts up the log's notice, which may be empty. Nil takes it down. A writer that is fenced off can do neither.
func (l *Log) Post(notice []byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	name := l.subject[len(subjects):]
	return persist(ctx, func(ctx context.Context) error {
		if _, err := l.checkTail(ctx, ""); err != nil {
			return err
		}
		if notice == nil {
			return l.store.notices.bucket.Delete(ctx, name)
		}
		_, err := l.store.notices.bucket.Put(ctx, name, notice)
		return err
	})
}
