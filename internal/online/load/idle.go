package load

import (
	"context"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"
)

// inParallel does a few things at a time, so that the queue of a listening socket never overflows.
func inParallel(count int, do func(i int) error) error {
	group, failed := errgroup.WithContext(context.Background())
	group.SetLimit(64)
	for i := 0; i < count && failed.Err() == nil; i++ {
		group.Go(func() error { return do(i) })
	}
	return group.Wait()
}

// idleMemory is the baseline: what the relay holds for sockets that say nothing.
func idleMemory(ctx context.Context, sockets int) (int64, error) {
	relay, err := startChild(ctx, []string{"load", "relay"}, func() {})
	if err != nil {
		return 0, err
	}
	conns := make([]*websocket.Conn, sockets)
	defer func() {
		relay.Stop()
		for _, conn := range conns {
			if conn != nil {
				_ = conn.CloseNow() // the other end has gone
			}
		}
	}()
	err = inParallel(sockets, func(i int) (err error) {
		conns[i], _, err = websocket.Dial(ctx, relay.URL(), nil) //nolint:bodyclose // Dial closes it
		return err
	})
	if err != nil {
		return 0, err
	}
	time.Sleep(time.Second)
	metrics, err := relay.Metrics(ctx)
	return metrics.Memory(), err
}
