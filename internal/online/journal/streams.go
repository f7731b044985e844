package journal

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// ErrDown means that nothing can be read or stored for now. The store has logged why.
var ErrDown = errors.New("the data folder cannot be used")

var errClosed = errors.New("the server is stopping")

// outage is an ErrDown with its cause.
type outage struct{ cause error }

// Error gives only the root of the cause, with no path, since anyone may ask for a server's health.
func (o outage) Error() string {
	words := strings.Split(o.cause.Error(), ": ")
	return ErrDown.Error() + ": " + words[len(words)-1]
}

func (o outage) Unwrap() []error { return []error{ErrDown, o.cause} }

const objectsBucket, noticesBucket = "LARGE", "NOTICES"

// streams is JetStream for as long as it lasts. A cluster lasts until the store is
// closed. A broker may be replaced, and then its logs and leases end with it.
type streams struct {
	life            context.Context
	jet             jetstream.JetStream
	stream          jetstream.Stream
	objects         jetstream.ObjectStore
	leases, notices jetstream.KeyValue
	// A cluster has neither.
	broker   *broker
	receipts *receipts
}

// openStreams makes what is missing of the streams and buckets.
func openStreams(ctx, life context.Context, conn *nats.Conn, replicas int, leasesIn jetstream.StorageType) (s *streams, err error) {
	s = &streams{life: life}
	if s.jet, err = jetstream.New(conn); err != nil {
		return nil, err
	}
	logs := jetstream.StreamConfig{Name: logsStream, Subjects: []string{subjects + ">"}, Replicas: replicas}
	if s.stream, err = s.jet.CreateOrUpdateStream(ctx, logs); err != nil {
		return nil, err
	}
	if s.objects, err = s.jet.CreateOrUpdateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: objectsBucket, Replicas: replicas}); err != nil {
		return nil, err
	}
	leases := jetstream.KeyValueConfig{Bucket: "LEASES", TTL: leaseTime, Replicas: replicas, Storage: leasesIn}
	if s.leases, err = s.jet.CreateOrUpdateKeyValue(ctx, leases); err != nil {
		return nil, err
	}
	s.notices, err = s.jet.CreateOrUpdateKeyValue(ctx, jetstream.KeyValueConfig{Bucket: noticesBucket, Replicas: replicas})
	return s, err
}

// downStreams stands in for those that could not be opened.
func downStreams(cause error) *streams {
	life, end := context.WithCancelCause(context.Background())
	end(outage{cause})
	return &streams{life: life}
}

// bounded returns the context of one call of this package.
func (s *streams) bounded() (context.Context, context.CancelFunc) {
	return context.WithTimeout(s.life, patience)
}

// blame puts the outage in place of an error that comes during one.
func (s *streams) blame(err error) error {
	if err == nil {
		return nil
	}
	return cmp.Or(context.Cause(s.life), err)
}

// persist repeats a request until it has an answer or ctx ends, which carries it through an election.
// Each try is given longer than the last, in case NATS is only slow.
func (s *streams) persist(ctx context.Context, request func(context.Context) error) error {
	for limit := requestTime; s.life.Err() == nil; limit += retryGap {
		attempt, cancel := context.WithTimeout(ctx, limit)
		err := request(attempt)
		if cancel(); err == nil || errors.Is(err, ErrFenced) || errors.Is(err, ErrNotFound) {
			return s.blame(err)
		}
		select {
		case <-ctx.Done():
			return s.blame(err)
		case <-time.After(retryGap):
		}
	}
	return context.Cause(s.life)
}

// checkReceipt takes the error of writing one, which ends the broker as a failure of its own would.
func (s *streams) checkReceipt(err error) error {
	if err == nil {
		return nil
	}
	return s.broker.fail(err)
}
