package journal

import (
	"errors"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// limitFiles stands in for a full disk. The limit is the whole process's, so a test that sets it is not parallel.
func limitFiles(t *testing.T, size int64) (lift func()) {
	t.Helper()
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(size), Max: usual.Max}))
	lift = func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) }
	t.Cleanup(lift)
	return lift
}

// newLongLog makes the block longer than any file of the test's own.
func newLongLog(t *testing.T, store *Store) (log *Log, written []string) {
	t.Helper()
	written = slices.Repeat([]string{strings.Repeat("x", largestInline/2)}, 8)
	log, err := store.Create("site.a", []byte(written[0]))
	for _, text := range written[1:] {
		must(t, err, log.Append(records(text)))
	}
	return log, written
}

func TestAFailedWriteIsLoggedShowsInHealthAndPassesOnceThereIsRoom(t *testing.T) {
	path := t.TempDir()
	store, said := openHeard(t, path)
	defer store.Close()
	log, written := newLongLog(t, store)
	for _, spare := range []int64{0, 50} {
		lift := limitFiles(t, folder(path).stream(logsStream).End()+spare)
		if err := log.Append(records("refused")); !errors.Is(err, ErrDown) {
			t.Fatalf("a write that failed gave %v", err)
		}
		if err := store.Check(t.Context()); err == nil || !strings.Contains(err.Error(), "file too large") || strings.Contains(err.Error(), path) {
			t.Errorf("its health is %v", err)
		}
		eventually(t, "the cause is logged", func() bool { return said.has(`level=ERROR msg="storage has stopped"`) && said.has("file too large") })
		lift()
		eventually(t, "it is healthy", func() bool { return store.Check(t.Context()) == nil })
		if err := log.Append(records("late")); err == nil {
			t.Error("a writer from before the outage may still write")
		}
		log = claim(t, store, "site.a", written...)
		must(t, log.Append(records("taken")))
		written = append(written, "taken")
	}
	if claim(t, store, "site.a", written...); said.has("damaged") {
		t.Errorf("a failed write was taken for damage:\n%s", said)
	}
}

func TestHealthKnowsOfAFullDiskBeforeAnyRoomWrites(t *testing.T) {
	path := t.TempDir()
	store, said := openHeard(t, path)
	defer store.Close()
	newLongLog(t, store)
	lift := limitFiles(t, folder(path).stream(logsStream).End())
	if err := store.Check(t.Context()); !errors.Is(err, ErrDown) || !said.has("file too large") {
		t.Errorf("its health is %v, and its log says:\n%s", err, said)
	}
	lift()
	eventually(t, "it is healthy", func() bool { return store.Check(t.Context()) == nil })
}
