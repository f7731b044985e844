package journal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// ErrInUse means that another server has the data folder.
var ErrInUse = errors.New("another Busbar server is using it")

// Embedded starts NATS inside this program, with no port, on a data folder that it locks.
func Embedded(folder string) (store *Store, err error) {
	var undo []func()
	stop := func() {
		for _, step := range slices.Backward(undo) {
			step()
		}
	}
	defer func() {
		if err != nil {
			stop()
			err = fmt.Errorf("the data folder %s: %w", folder, err)
		}
	}()

	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(folder, "lock"))
	if locked, err := lock.TryLock(); !locked {
		return nil, cmp.Or(err, ErrInUse)
	}
	undo = append(undo, func() { _ = lock.Close() }) // the lock goes with the process anyway

	// Left to itself, JetStream syncs to disk only every two minutes.
	broker, err := server.NewServer(&server.Options{DontListen: true, NoSigs: true, NoLog: true, JetStream: true, StoreDir: folder, SyncAlways: true})
	if err != nil {
		return nil, err
	}
	broker.Start()
	undo = append(undo, broker.WaitForShutdown, broker.Shutdown)
	if !broker.ReadyForConnections(time.Minute) {
		return nil, errors.New("NATS did not start")
	}
	conn, err := nats.Connect("", nats.InProcessServer(broker))
	if err != nil {
		return nil, err
	}
	undo = append(undo, conn.Close)
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	// The folder's lock shows that any earlier server is gone, so its leases need not outlive it.
	return newStore(ctx, conn, stop, 1, jetstream.MemoryStorage)
}
