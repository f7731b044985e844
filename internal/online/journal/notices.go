package journal

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// A watch has watchStart to read the board. It is renewed after watchTime even if it seems
// well, since one whose stream has been restored from a backup only falls silent.
const watchStart, watchTime = 5 * time.Second, time.Minute

// board is where a log's writer says that its room is going on, and perhaps what anyone may know of it.
type board struct {
	mu     sync.Mutex
	byName map[string][]byte
}

// follow reads the board before ctx ends, and then keeps up with it for as long as the streams last.
func (b *board) follow(ctx context.Context, from *streams, log *slog.Logger) error {
	read := make(chan struct{})
	haveRead := sync.OnceFunc(func() { close(read) })
	go func() {
		for from.life.Err() == nil {
			if err := b.watch(from, haveRead); err != nil && from.life.Err() == nil {
				log.Warn("the lobby's watch has failed, and is renewed", "cause", err)
				time.Sleep(requestTime)
			}
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	select {
	case <-read:
		return nil
	case <-ctx.Done():
		return from.blame(ctx.Err())
	}
}

// watch starts from nothing, so that a notice which came down unseen is forgotten. It returns nil when its time is up.
func (b *board) watch(from *streams, haveRead func()) error {
	ctx, stop := context.WithCancel(from.life)
	defer stop()
	limit := time.AfterFunc(watchStart, stop)
	defer limit.Stop()
	watcher, err := from.notices.WatchAll(ctx)
	if err != nil {
		return err
	}
	byName, complete := map[string][]byte{}, false
	for entry := range watcher.Updates() {
		b.mu.Lock()
		switch {
		case from.life.Err() != nil: // the board may be another watch's by now
		case entry == nil:
			b.byName, complete = byName, true
			limit.Reset(watchTime)
			haveRead()
		case entry.Operation() == jetstream.KeyValuePut:
			byName[entry.Key()] = entry.Value()
		default:
			delete(byName, entry.Key())
		}
		b.mu.Unlock()
	}
	if complete && ctx.Err() != nil {
		return nil
	}
	return cmp.Or(ctx.Err(), errors.New("its subscription has ended"))
}

// Notices returns what is posted, by the name of its log.
func (s *Store) Notices() map[string][]byte {
	s.board.mu.Lock()
	defer s.board.mu.Unlock()
	return maps.Clone(s.board.byName)
}

// Post puts up the log's notice, which may be empty. Nil takes it down. A writer that is fenced off can do neither.
func (l *Log) Post(notice []byte) error {
	ctx, cancel := l.bounded()
	defer cancel()
	note := func(r *receipt) { r.posted = notice != nil }
	return l.persist(ctx, func(ctx context.Context) error {
		if _, err := l.checkTail(ctx, ""); err != nil {
			return err
		}
		if notice == nil {
			if err := l.checkReceipt(l.receipts.withdraw(l.name, note)); err != nil {
				return err
			}
			return l.notices.Delete(ctx, l.name)
		}
		if _, err := l.notices.Put(ctx, l.name, notice); err != nil {
			return err
		}
		return l.checkReceipt(l.receipts.change(l.name, note))
	})
}
