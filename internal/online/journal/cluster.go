package journal

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"strings"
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
	if err := checkURLs(cluster.URLs); err != nil {
		return nil, err
	}
	options, replicas := cluster.options(log), cmp.Or(cluster.Replicas, 3)
	for {
		store, err := connect(ctx, cluster.URLs, options, replicas, log)
		if err == nil || !mayPass(err) {
			return store, err
		}
		select {
		case <-ctx.Done():
			return nil, err
		case <-time.After(requestTime / 2):
			log.Info("waiting for NATS", "cause", err)
		}
	}
}

// checkURLs comes first because the errors of a parser or a dialler would repeat some of a password.
func checkURLs(list string) error {
	for text := range strings.SplitSeq(list, ",") {
		if text = strings.TrimSpace(text); !strings.Contains(text, "://") {
			text = "nats://" + text
		}
		if address, err := url.Parse(text); err != nil || len(address.Path) > 1 || strings.ContainsAny(text, "?#") {
			return errors.New("write each NATS address as tls://user:password@host:4222, with any / , ? # or % of the password percent-encoded")
		}
	}
	return nil
}

func connect(ctx context.Context, urls string, options []nats.Option, replicas int, log *slog.Logger) (*Store, error) {
	conn, err := nats.Connect(urls, options...)
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		return nil, fmt.Errorf("the certificate of NATS is not trusted: check its host name, and name its authority with --nats-ca: %w", err)
	}
	if errors.Is(err, nats.ErrAuthorization) {
		return nil, fmt.Errorf("NATS refused the user, password or credentials: %w", err)
	}
	if err != nil {
		return nil, fmt.Errorf("connecting to NATS: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, 3*requestTime)
	defer cancel()
	life, end := context.WithCancelCause(context.Background())
	store := &Store{conn: conn, log: log, stop: func() {
		end(outage{errClosed})
		conn.Close()
	}}
	opened, err := openStreams(ctx, life, conn, replicas, jetstream.FileStorage)
	if err == nil {
		err = store.use(ctx, opened)
	}
	if err != nil {
		store.Close()
		return nil, fmt.Errorf("%w with %d replicas (see --nats-replicas): %w", errNoJetStream, replicas, err)
	}
	return store, nil
}

var errNoJetStream = errors.New("JetStream could not be set up")

// mayPass tells a cluster that is starting, or electing, from a mistake that no waiting will mend.
func mayPass(err error) bool {
	network, failed := errors.AsType[*net.OpError](err)
	return errors.Is(err, errNoJetStream) || errors.Is(err, nats.ErrNoServers) || failed && (network.Op == "dial" || network.Timeout())
}

func (cluster Cluster) options(log *slog.Logger) []nats.Option {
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
	return options
}
