package journal

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Cluster says how to reach an outside NATS.
type Cluster struct {
	// URLs is one or more, with commas between. One may hold a user and a password, so it is never logged.
	URLs string
	// Credentials, CA, Cert and Key are files, and each may be left out.
	Credentials, CA, Cert, Key string
	// Replicas is how many nodes keep each record. Zero is three.
	Replicas int
}

// Connect uses an outside NATS. It waits for one that is still starting, until ctx ends.
func Connect(ctx context.Context, cluster Cluster, log *slog.Logger) (*Store, error) {
	options := []nats.Option{
		nats.Name("busbar"), nats.MaxReconnects(-1), nats.ReconnectWait(250 * time.Millisecond), nats.IgnoreAuthErrorAbort(),
		// A node that has hung is left within three seconds, and not the usual six minutes.
		nats.PingInterval(time.Second), nats.MaxPingsOutstanding(2),
		nats.DisconnectErrHandler(func(conn *nats.Conn, err error) {
			if !conn.IsClosed() {
				log.Warn("NATS is lost", "cause", err)
			}
		}),
		nats.ReconnectHandler(func(conn *nats.Conn) { log.Info("NATS is back", "node", conn.ConnectedServerName()) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS", "cause", err) }),
	}
	if cluster.Credentials != "" {
		options = append(options, nats.UserCredentials(cluster.Credentials))
	}
	if cluster.CA != "" {
		options = append(options, nats.RootCAs(cluster.CA))
	}
	if cluster.Cert != "" || cluster.Key != "" {
		options = append(options, nats.ClientCert(cluster.Cert, cluster.Key))
	}
	conn, err := nats.Connect(cluster.URLs, options...)
	if err != nil {
		return nil, fmt.Errorf("connecting to NATS: %w", err)
	}
	replicas := cmp.Or(cluster.Replicas, 3)
	for {
		attempt, cancel := context.WithTimeout(ctx, 3*requestTime)
		store, err := newStore(attempt, conn, conn.Close, replicas, jetstream.FileStorage)
		if cancel(); err == nil {
			return store, nil
		}
		select {
		case <-ctx.Done():
			conn.Close()
			return nil, fmt.Errorf("setting up JetStream with %d replicas: %w", replicas, err)
		case <-time.After(requestTime):
			log.Info("waiting for JetStream", "cause", err)
		}
	}
}
