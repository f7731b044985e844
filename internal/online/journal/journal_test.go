package journal

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

var quiet = slog.New(slog.DiscardHandler)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func openFolder(t *testing.T, folder string) *Store {
	t.Helper()
	store, err := Embedded(folder, quiet)
	must(t, err)
	return store
}

// newLog starts the log "site.a" with the snapshot "first".
func newLog(t *testing.T) (*Store, *Log) {
	t.Helper()
	t.Parallel()
	store := openFolder(t, t.TempDir())
	t.Cleanup(store.Close)
	log, err := store.Create("site.a", []byte("first"))
	must(t, err)
	return store, log
}

func records(texts ...string) (all [][]byte) {
	for _, text := range texts {
		all = append(all, []byte(text))
	}
	return all
}

// claim checks that a log holds a snapshot and then some records.
func claim(t *testing.T, store *Store, name string, want ...string) *Log {
	t.Helper()
	log, contents, err := store.Claim(name)
	must(t, err)
	if got := append([][]byte{contents.Snapshot}, contents.Records...); !slices.EqualFunc(got, records(want...), bytes.Equal) {
		t.Fatalf("the log holds %.20q, want %.20q", got, want)
	}
	return log
}

func largeObjects(t *testing.T, store *Store) int {
	t.Helper()
	objects, err := store.current.Load().objects.List(t.Context())
	if !errors.Is(err, jetstream.ErrNoObjectsFound) {
		must(t, err)
	}
	return len(objects)
}

func TestAFolderHasOneServerAndKeepsItsLogsForTheNext(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	store := openFolder(t, folder)
	if _, err := Embedded(folder, quiet); !errors.Is(err, ErrInUse) || !strings.Contains(err.Error(), folder) {
		t.Errorf("a second server got %v", err)
	}
	a, errA := store.Create("site.a", []byte("A"))
	b, errB := store.Create("site.b", []byte("B"))
	must(t, errA, errB, a.Append(records("1", "")), b.Append(records("x")), a.Append(records("2")))
	store.Close()

	store = openFolder(t, folder)
	defer store.Close()
	claim(t, store, "site.a", "A", "1", "", "2")
	claim(t, store, "site.b", "B", "x")
	if _, _, err := store.Claim("site.c"); !errors.Is(err, ErrNotFound) {
		t.Errorf("a log that was never made gave %v", err)
	}
}

func TestAClaimFencesOffTheLastWriterEvenAfterCompaction(t *testing.T) {
	store, old := newLog(t)
	heir := claim(t, store, "site.a", "first")
	must(t, heir.Replace([]byte("second"), records("1")))
	_, twice := store.Create("site.a", []byte("again"))
	for _, err := range []error{old.Append(records("late")), old.Replace([]byte("late"), nil), twice} {
		if !errors.Is(err, ErrFenced) {
			t.Errorf("a writer with no claim got %v", err)
		}
	}
	claim(t, store, "site.a", "second", "1")
}

// deafOnce loses the answer to its first write, which has landed.
type deafOnce struct {
	jetstream.JetStream
	hears bool
}

func (d *deafOnce) PublishMsg(ctx context.Context, message *nats.Msg, options ...jetstream.PublishOpt) (*jetstream.PubAck, error) {
	ack, err := d.JetStream.PublishMsg(ctx, message, options...)
	if !d.hears {
		d.hears = true
		return nil, nats.ErrTimeout
	}
	return ack, err
}

func TestAWriteWhoseAnswerWasLostIsStoredOnce(t *testing.T) {
	store, log := newLog(t)
	log.jet = &deafOnce{JetStream: log.jet}
	must(t, log.Append(records("1")), log.Append(records("2")))
	claim(t, store, "site.a", "first", "1", "2")
}

func TestRecordsLargerThanAMessageAreKeptAndThenLetGo(t *testing.T) {
	store, log := newLog(t)
	snapshot, record := strings.Repeat("s", 3<<20), strings.Repeat("r", 1<<20)
	must(t, log.Replace([]byte(snapshot), nil), log.Append(records("small", record)))
	log = claim(t, store, "site.a", snapshot, "small", record)
	must(t, log.Replace([]byte("small again"), nil))
	if claim(t, store, "site.a", "small again"); largeObjects(t, store) != 0 {
		t.Error("the large records outlived their log")
	}
}

func TestOnlyALogThatNobodyHasVisitedExpires(t *testing.T) {
	store, log := newLog(t)
	must(t, log.Append(records(strings.Repeat("r", 1<<20))))
	_, err := store.Create("site.b", []byte("visited"))
	since := time.Now()
	claim(t, store, "site.b", "visited")
	goneA, errA := store.Expire("site.a", since)
	goneB, errB := store.Expire("site.b", since)
	names, errNames := store.Names()
	if must(t, err, errA, errB, errNames); !goneA || goneB || !slices.Equal(names, []string{"site.b"}) || largeObjects(t, store) != 0 {
		t.Errorf("expired %v and %v, which left %v", goneA, goneB, names)
	}
}

func TestALogThatExpiresTakesItsNoticeDownAndMayBeSweptTwice(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	session := func(use func(*Store)) {
		store := openFolder(t, folder)
		defer store.Close()
		use(store)
	}
	session(func(store *Store) {
		log, err := store.Create("holdem.a", []byte("first"))
		must(t, err, log.Post([]byte("{}")))
	})
	session(func(store *Store) {
		for range 2 {
			if gone, err := store.Expire("holdem.a", time.Now()); !gone || err != nil {
				t.Errorf("expiring it gave %v and %v", gone, err)
			}
		}
	})
	session(func(store *Store) {
		if notices := store.Notices(); len(notices) > 0 {
			t.Errorf("the board still has %s", notices)
		}
	})
}

func TestALaterServersLogIsLeftAsItIs(t *testing.T) {
	store, log := newLog(t)
	ack, err := log.jet.PublishMsg(t.Context(), &nats.Msg{Subject: log.subject(), Header: nats.Header{versionHeader: {"2"}}})
	must(t, err)
	if _, _, err := store.Claim("site.a"); err == nil || !strings.Contains(err.Error(), `version "2"`) {
		t.Errorf("claiming it gave %v", err)
	}
	gone, errExpire := store.Expire("site.a", time.Now())
	tail, err := log.tail(t.Context(), "site.a")
	if must(t, errExpire, err); gone || tail.Sequence != ack.Sequence {
		t.Error("it was written to")
	}
}

func TestTidyDeletesOnlyTheObjectsThatACrashLeftBehind(t *testing.T) {
	store, log := newLog(t)
	large := strings.Repeat("x", largestInline+1)
	tidy := func(before time.Duration, want int) {
		t.Helper()
		if must(t, store.Tidy(time.Now().Add(before))); largeObjects(t, store) != want {
			t.Fatalf("%d objects are left, want %d", largeObjects(t, store), want)
		}
	}
	tidy(time.Hour, 0)
	must(t, log.Append(records(large)))
	log.large = nil // as if it died after the purge
	must(t, log.Replace([]byte(large), nil), log.Append(records(large)), log.putObject(t.Context(), "unnamed", []byte(large)))
	must(t, (&Log{streams: log.streams, name: "site.unborn"}).putObject(t.Context(), "unborn", []byte(large)))
	tidy(-time.Hour, 5)
	tidy(time.Hour, 3)
	claim(t, store, "site.a", large, large) // after which the unnamed one's message can never come
	tidy(time.Hour, 2)
	claim(t, store, "site.a", large, large)
}

// spiedOn hands its watches to the test.
type spiedOn struct {
	jetstream.KeyValue
	watches chan jetstream.KeyWatcher
}

func (s *spiedOn) WatchAll(ctx context.Context, options ...jetstream.WatchOpt) (jetstream.KeyWatcher, error) {
	watcher, err := s.KeyValue.WatchAll(ctx, options...)
	select {
	case s.watches <- watcher:
	default:
	}
	return watcher, err
}

func TestAWatchThatEndsIsRenewedAndCatchesUp(t *testing.T) {
	store, log := newLog(t)
	other, err := store.Create("site.b", []byte("first"))
	must(t, err, other.Post([]byte("down soon")))
	watched, notices := *store.current.Load(), &spiedOn{log.notices, make(chan jetstream.KeyWatcher, 1)}
	watched.notices = notices
	lobby := &Store{}
	must(t, lobby.board.follow(t.Context(), &watched, quiet))
	must(t, (<-notices.watches).Stop(), other.Post(nil), log.Post([]byte("new")))
	eventually(t, "the lobby has caught up", func() bool {
		seen := lobby.Notices()
		return len(seen) == 1 && string(seen["site.a"]) == "new"
	})
}
