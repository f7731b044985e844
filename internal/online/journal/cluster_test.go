package journal_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/online/journal"
	"busbar/internal/online/servertest"
)

func check(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// twoServers share a NATS.
func twoServers(t testing.TB) (a, b *journal.Store) {
	cluster, quiet := servertest.StartNATS(t).Cluster(), slog.New(slog.DiscardHandler)
	a, errA := journal.Connect(t.Context(), cluster, quiet)
	b, errB := journal.Connect(t.Context(), cluster, quiet)
	check(t, errA, errB)
	t.Cleanup(a.Close)
	t.Cleanup(b.Close)
	return a, b
}

func await(t *testing.T, what string, so func() bool) {
	t.Helper()
	for began := time.Now(); !so(); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > 30*time.Second {
			t.Fatalf("it never came about that %s", what)
		}
	}
}

func TestALeaseLastsWhileItIsHeldAndIsFreeOnceGivenUp(t *testing.T) {
	t.Parallel()
	a, b := twoServers(t)
	_, errCreate := a.Create("site.a", []byte("quiet"))
	lease, _, err := a.Lease("site.a", "A")
	check(t, errCreate, err)
	holding, giveUp := context.WithCancel(t.Context())
	defer giveUp()
	held := make(chan error)
	go func() { held <- lease.Hold(holding) }()
	for range 8 { // which is longer than it would last by itself
		if rival, holder, err := b.Lease("site.a", "B"); rival != nil || err == nil && holder != "A" {
			t.Fatalf("a rival was told that %q holds it", holder)
		}
		time.Sleep(time.Second)
	}
	if gone, _ := b.Expire("site.a", time.Now()); gone {
		t.Error("a room expired under its owner")
	}
	giveUp()
	check(t, <-held)
	if heir, holder, err := b.Lease("site.a", "B"); heir == nil {
		t.Errorf("it is still %q's: %v", holder, err)
	}
}

func TestAnOwnerThatWakesFindsItsLeaseGoneAndCannotWrite(t *testing.T) {
	t.Parallel()
	a, b := twoServers(t)
	log, errCreate := a.Create("holdem.a", []byte("first"))
	lease, _, err := a.Lease("holdem.a", "A")
	check(t, errCreate, err, log.Post([]byte("A's")))
	await(t, "the lease ran out", func() bool {
		heir, _, _ := b.Lease("holdem.a", "B")
		return heir != nil
	})
	_, _, err = b.Claim("holdem.a")
	check(t, err)
	for i, err := range []error{
		lease.Hold(t.Context()), log.Append([][]byte{{1}}), log.Replace([]byte("late"), nil), log.Post([]byte("late")), log.Post(nil),
	} {
		if !errors.Is(err, journal.ErrFenced) {
			t.Errorf("try %d gave %v", i, err)
		}
	}
	_, contents, err := b.Claim("holdem.a")
	if notice := b.Notices()["holdem.a"]; err != nil || string(contents.Snapshot) != "first" || len(contents.Records) > 0 || string(notice) != "A's" {
		t.Errorf("the log holds %q and the notice %q: %v", contents, notice, err)
	}
}

// interleaved writes a log whose messages lie unevenly among another's.
func interleaved(t testing.TB, store *journal.Store, name string, count int) (records [][]byte) {
	log, errLog := store.Create(name, []byte("first"))
	other, errOther := store.Create(name+".other", []byte("other"))
	check(t, errLog, errOther)
	for i := range count {
		records = append(records, fmt.Append(nil, i))
		if check(t, log.Append(records[i:])); i%7 < 2 {
			check(t, other.Append([][]byte{{0}}))
		}
	}
	return records
}

func TestALogOfAnyLengthIsReadWholeAndInOrder(t *testing.T) {
	t.Parallel()
	a, b := twoServers(t)
	for _, count := range []int{0, 1, 2, 11, 12, 13, 15, 16, 17, 24, 25, 300} {
		name := fmt.Sprint("site.", count)
		want := interleaved(t, a, name, count)
		if _, contents, err := b.Claim(name); err != nil || string(contents.Snapshot) != "first" || !slices.EqualFunc(contents.Records, want, bytes.Equal) {
			t.Errorf("a log of %d was read as %q: %v", count, contents, err)
		}
	}
}

func TestAMistakeInReachingNATSIsNamedAndThePasswordIsNot(t *testing.T) {
	t.Parallel()
	node, stranger := servertest.StartNATS(t), servertest.StartNATS(t)
	withPassword := func(password string) func(*journal.Cluster) {
		return func(c *journal.Cluster) { c.URLs = strings.Replace(c.URLs, node.Password, password, 1) }
	}
	for _, c := range []struct {
		spoil func(*journal.Cluster)
		want  string
	}{
		{withPassword(node.Password + "x"), "refused the user, password"},
		{withPassword(node.Password + "/x"), "percent-encoded"},
		{withPassword(node.Password + "%zz"), "percent-encoded"},
		{withPassword(node.Password + ",x"), "percent-encoded"},
		{withPassword(node.Password + "#x"), "percent-encoded"},
		{func(c *journal.Cluster) { c.CA = "" }, "--nats-ca"},
		{func(c *journal.Cluster) { c.CA = stranger.Cluster().CA }, "--nats-ca"},
		{func(c *journal.Cluster) { c.CA = "missing.pem" }, "missing.pem"},
		{func(c *journal.Cluster) { c.Credentials = "missing.creds" }, "missing.creds"},
		{func(c *journal.Cluster) { c.Replicas = 3 }, "--nats-replicas"},
	} {
		cluster, log := node.Cluster(), new(strings.Builder)
		c.spoil(&cluster)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		_, err := journal.Connect(ctx, cluster, slog.New(slog.NewTextHandler(log, nil)))
		if cancel(); err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error()+log.String(), node.Password) {
			t.Errorf("want %q and no password, got %v\n%s", c.want, err, log)
		}
	}
}

// BenchmarkClaim reads the longest log that a tournament has between two snapshots, beside one that has only its snapshot.
func BenchmarkClaim(b *testing.B) {
	writer, reader := twoServers(b)
	for _, count := range []int{0, 10_000} {
		name := fmt.Sprint("holdem.", count)
		interleaved(b, writer, name, count)
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for range b.N {
				_, _, err := reader.Claim(name)
				check(b, err)
			}
		})
	}
}
