package journal

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

var errDamaged = errors.New("the data folder is damaged")

// broker is one run of NATS on a data folder. After one failed write NATS never stores again, so any failure ends its life.
type broker struct {
	*server.Server
	folder   folder
	receipts *receipts
	log      *slog.Logger
	life     context.Context
	end      context.CancelCauseFunc

	inspecting sync.Mutex
	inspected  time.Time
}

func startBroker(ctx context.Context, f folder, due []receipt, log *slog.Logger) (b *broker, err error) {
	b = &broker{folder: f, log: log, inspected: time.Now()}
	b.Server, err = server.NewServer(&server.Options{
		DontListen: true, NoSigs: true, JetStream: true, StoreDir: string(f),
		// Left to itself, JetStream syncs to disk only every two minutes.
		SyncAlways: true,
		// It would also keep for good to three quarters of the room that there was at its start.
		JetStreamMaxStore: math.MaxInt64 / 2,
	})
	if err != nil {
		return nil, err
	}
	b.life, b.end = context.WithCancelCause(ctx)
	b.SetLogger(brokerLog{b}, false, false)
	if b.Start(); b.life.Err() == nil && !b.ReadyForConnections(time.Minute) {
		b.end(outage{errors.New("NATS did not start")})
	}
	if err = context.Cause(b.life); err == nil {
		b.receipts, err = writeReceipts(f.receipts(), due)
	}
	if err != nil {
		b.stop()
		return nil, err
	}
	return b, nil
}

func (b *broker) open(conn *nats.Conn) (*streams, error) {
	ctx, cancel := context.WithTimeout(b.life, patience)
	defer cancel()
	// The folder's lock shows that any earlier server is gone, so its leases need not outlive it.
	s, err := openStreams(ctx, b.life, conn, 1, jetstream.MemoryStorage)
	if err != nil {
		return nil, err
	}
	s.broker, s.receipts = b, b.receipts
	return s, nil
}

// fail ends every call that is in flight, and returns the error that they get.
func (b *broker) fail(cause error) error {
	b.end(outage{cause})
	return context.Cause(b.life)
}

func (b *broker) stop() {
	b.end(outage{errClosed})
	b.Shutdown()
	b.WaitForShutdown()
	b.receipts.close()
}

// checkHealth finds any failure that NATS has not logged in words that brokerLog knows.
func (b *broker) checkHealth() {
	if health := b.Healthz(nil); health.Error != "" {
		_ = b.fail(errors.New(health.Error)) // it is the cause of life's end
	}
}

// inspect looks for damage in the files that have changed since it last did, or in all of them.
func (b *broker) inspect(all bool) error {
	const coarsestClock = 2 * time.Second // of a file system
	asked := time.Now()
	b.inspecting.Lock()
	defer b.inspecting.Unlock()
	if !all && b.inspected.After(asked) { // rooms that load together share one look
		return context.Cause(b.life)
	}
	since := b.inspected.Add(-coarsestClock)
	if b.inspected = time.Now(); all {
		since = time.Time{}
	}
	for _, stream := range b.folder.streams() {
		damaged, err := stream.Preserve(since)
		if err != nil {
			b.log.Error("the data folder could not be inspected", "cause", err)
		}
		if damaged {
			_ = b.fail(errDamaged) // the other streams are still to be preserved
		}
	}
	return context.Cause(b.life)
}

// brokerLog hears NATS's log, which is the only place where it tells of trouble as that happens.
type brokerLog struct{ *broker }

// Warnf is called after NATS has met a malformed block, and before it cuts that short.
func (l brokerLog) Warnf(format string, values ...any) {
	said := fmt.Sprintf(format, values...)
	if strings.Contains(said, "Stream state") || strings.Contains(said, "stream state from index") {
		return // the index is out of date after every crash, and a survey has checked the rest
	}
	if l.log.Warn("NATS", "cause", said); strings.Contains(said, "indexCacheBuf corrupt") {
		_ = l.inspect(true) // it is the cause of life's end
	}
}

func (l brokerLog) Errorf(format string, values ...any) {
	if said := fmt.Sprintf(format, values...); strings.Contains(said, "write error") || strings.Contains(said, "failed to store") {
		l.Fatalf("%s", said)
	} else {
		l.log.Error("NATS", "cause", said)
	}
}

func (l brokerLog) Fatalf(format string, values ...any) {
	_ = l.fail(fmt.Errorf(format, values...)) // it is the cause of life's end
}

func (brokerLog) Noticef(string, ...any) {}
func (brokerLog) Debugf(string, ...any)  {}
func (brokerLog) Tracef(string, ...any)  {}
