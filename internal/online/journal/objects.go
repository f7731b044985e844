package journal

import (
	"bytes"
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// objectTime is for one try at storing a body of some megabytes.
const objectTime = 6 * time.Second

// An object says which log it is for, and which message of it came last before its own.
const subjectKey, afterKey = "subject", "after"

func (l *Log) putObject(ctx context.Context, name string, body []byte) error {
	meta := jetstream.ObjectMeta{Name: name, Metadata: map[string]string{subjectKey: l.subject(), afterKey: strconv.FormatUint(l.last, 10)}}
	return l.persist(ctx, func(context.Context) error {
		attempt, cancel := context.WithTimeout(ctx, objectTime)
		defer cancel()
		_, err := l.objects.Put(attempt, meta, bytes.NewReader(body))
		return err
	})
}

// getObject returns nil for one that is not whole.
func (s *streams) getObject(ctx context.Context, name string) ([]byte, error) {
	body, err := s.objects.GetBytes(ctx, name)
	if errors.Is(err, jetstream.ErrObjectNotFound) || errors.Is(err, jetstream.ErrDigestMismatch) {
		return nil, nil
	}
	return body, err
}

// Tidy deletes the objects from before a time that no message names. A crash leaves
// one if it comes between an object and its message, or between their deletions.
func (s *Store) Tidy(before time.Time) error {
	now, err := s.streams()
	if err != nil {
		return err
	}
	ctx, cancel := now.bounded()
	defer cancel()
	return now.deleteOrphans(ctx, before)
}

func (s *streams) deleteOrphans(ctx context.Context, before time.Time) error {
	objects, err := s.objects.List(ctx)
	if errors.Is(err, jetstream.ErrNoObjectsFound) {
		return nil
	}
	for _, object := range objects {
		var orphan bool
		if err == nil && object.ModTime.Before(before) {
			orphan, err = s.isOrphan(ctx, object)
		}
		if orphan {
			err = s.objects.Delete(ctx, object.Name)
		}
	}
	return err
}

// isOrphan has only one message to look at, since the fence lets an object's own go nowhere else.
func (s *streams) isOrphan(ctx context.Context, object *jetstream.ObjectInfo) (bool, error) {
	log := &Log{streams: s, name: strings.TrimPrefix(object.Metadata[subjectKey], subjects)}
	after, err := strconv.ParseUint(object.Metadata[afterKey], 10, 64)
	if err != nil {
		return false, nil //nolint:nilerr // it is another version's to delete
	}
	tail, err := s.tail(ctx, log.name)
	if errors.Is(err, ErrNotFound) {
		return true, nil
	}
	if err != nil || tail.Sequence <= after { // its message may yet come
		return false, err
	}
	next, err := log.readFrom(ctx, after+1)
	return err == nil && next.Header.Get(objectHeader) != object.Name, err
}
