package journal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/nats-io/nats.go"
)

// ErrInUse means that another server has the data folder.
var ErrInUse = errors.New("another Busbar server is using it")

const (
	// A disk is full once it will not take a page, and has room again once it will take some hundreds of moves.
	fullBelow, roomAbove = 4 << 10, 256 << 10
	lookGap, longestWait = 500 * time.Millisecond, 15 * time.Second
)

// keeper keeps a broker running on a data folder. No broker starts before the folder has been surveyed, and rebuilt if need be.
type keeper struct {
	folder folder
	store  *Store
	broker atomic.Pointer[broker]

	probing sync.Mutex
	probed  time.Time
	full    error
}

// Embedded starts NATS inside this program, with no port, on a data folder that it locks. If the
// disk is full, now or later, the store gives ErrDown until there is room, and then goes on by itself.
func Embedded(path string, log *slog.Logger) (store *Store, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("the data folder %s: %w", path, err)
		}
	}()
	if err := os.MkdirAll(path, 0o700); err != nil {
		return nil, err
	}
	k := &keeper{folder: folder(path), store: &Store{log: log}}
	lock := flock.New(k.folder.path("lock"))
	if locked, err := lock.TryLock(); !locked {
		return nil, cmp.Or(err, ErrInUse)
	}
	// One connection serves each broker in turn. Nothing that was meant for one is held back for the next.
	k.store.conn, err = nats.Connect("", nats.InProcessServer(k), nats.RetryOnFailedConnect(true), nats.ReconnectBufSize(-1),
		nats.MaxReconnects(-1), nats.CustomReconnectDelay(func(int) time.Duration { return retryGap / 5 }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS", "cause", err) }))
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	ctx, cancel := context.WithCancel(context.Background())
	var keeping sync.WaitGroup
	k.store.keeper, k.store.stop = k, func() {
		cancel()
		keeping.Wait()
		k.store.conn.Close()
		_ = lock.Close() // the lock goes with the process anyway
	}
	failure := k.start(ctx, false)
	if errors.Is(failure, errLater) || errors.Is(failure, fs.ErrPermission) { // which no waiting will mend
		k.store.Close()
		return nil, failure
	}
	if failure != nil {
		k.store.current.Store(downStreams(failure))
	}
	keeping.Go(func() { k.keep(ctx, failure) })
	return k.store, nil
}

// InProcessConn implements nats.InProcessConnProvider.
func (k *keeper) InProcessConn() (net.Conn, error) {
	if b := k.broker.Load(); b != nil {
		return b.InProcessConn()
	}
	return nil, ErrDown
}

func (k *keeper) keep(ctx context.Context, failure error) {
	for {
		if failure == nil {
			failure = k.watch()
		}
		if ctx.Err() != nil {
			return
		}
		began := time.Now()
		k.store.log.Error("storage has stopped", "cause", failure)
		if !k.restart(ctx, failure) {
			return
		}
		k.store.log.Warn("storage is back", "after", time.Since(began).Round(time.Millisecond), "cause", failure)
		failure = nil
	}
}

// watch returns once the broker has been stopped, and says why.
func (k *keeper) watch() error {
	b := k.broker.Load()
	defer k.stop()
	for looks := time.Tick(2 * lookGap); ; {
		select {
		case <-looks:
			b.checkHealth()
		case <-b.life.Done():
			if failed, ok := errors.AsType[outage](context.Cause(b.life)); ok {
				return failed.cause
			}
			return errClosed
		}
	}
}

// restart tries until it has started a broker, or ctx ends.
func (k *keeper) restart(ctx context.Context, failure error) bool {
	damaged := errors.Is(failure, errDamaged)
	for wait := lookGap; ; {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(wait):
		}
		if k.folder.probe(roomAbove) != nil {
			wait = lookGap
			continue
		}
		var err error
		for _, stream := range k.folder.streams() { // an index may tell of a write that failed
			if !damaged {
				err = errors.Join(err, stream.ForgetIndex())
			}
		}
		if err == nil {
			err = k.start(ctx, damaged)
		}
		if err == nil || ctx.Err() != nil {
			return err == nil
		}
		k.store.current.Store(downStreams(err))
		k.store.log.Error("storage could not be started", "cause", err)
		wait = min(2*wait, longestWait)
	}
}

// start rebuilds the folder first if it is damaged, or if the last broker found it so.
func (k *keeper) start(ctx context.Context, damaged bool) error {
	if err := k.folder.settleDraft(); err != nil {
		return err
	}
	log := k.store.log
	found, err := surveyFolder(k.folder)
	if err == nil && (found.report(log) || damaged) {
		if err = k.folder.rebuild(ctx, found, log); err == nil {
			found, err = surveyFolder(k.folder)
		}
	}
	if err != nil {
		return err
	}
	b, err := startBroker(ctx, k.folder, found.receipts(), log)
	if err != nil {
		return err
	}
	k.broker.Store(b)
	k.awaitConnection(b.life, true)
	opened, err := b.open(k.store.conn)
	if err == nil {
		err = k.store.use(b.life, opened)
	}
	if err != nil {
		k.stop()
	}
	return err
}

func (k *keeper) stop() {
	k.broker.Swap(nil).stop()
	k.awaitConnection(context.Background(), false)
}

func (k *keeper) awaitConnection(ctx context.Context, connected bool) {
	for k.store.conn.IsConnected() != connected && ctx.Err() == nil {
		time.Sleep(time.Millisecond)
	}
}

// checkRoom knows of a full disk before any room has tried to write. However many ask, it looks only now and then.
func (k *keeper) checkRoom() error {
	k.probing.Lock()
	defer k.probing.Unlock()
	if time.Since(k.probed) < lookGap {
		return k.full
	}
	err := k.folder.probe(fullBelow)
	if err != nil && k.full == nil {
		k.store.log.Error("the data folder cannot be written", "cause", err)
	}
	if k.probed, k.full = time.Now(), nil; err != nil {
		k.full = outage{err}
	}
	return k.full
}
