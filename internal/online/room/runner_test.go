package room

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"busbar/internal/online/wire"
	"busbar/internal/work"
)

// echo records each message, and says it back.
type echo struct {
	out       *Outbox
	resources Resources
	closed    bool
}

func (e *echo) Join(time.Time, Peer, wire.Hello) error { return nil }
func (e *echo) Part(time.Time, Peer)                   {}
func (e *echo) Beat(time.Time)                         {}
func (e *echo) Size() int                              { return 0 }
func (e *echo) Close(time.Time)                        { e.closed = true }

func (e *echo) Hear(_ time.Time, peer Peer, message wire.Message) error {
	e.out.Record(message.Body)
	e.out.Tell(peer, message.Body)
	switch string(message.Body) {
	case "panic":
		panic("asked to")
	case "overspend":
		e.resources.Spend(MostEffort + 1)
	case "toil": // for ever, as it spends so little
		for {
			time.Sleep(time.Millisecond)
			e.resources.PauseIfDue()
		}
	}
	return nil
}

type plenty struct{}

func (plenty) Reserve(int) error { return nil }
func (plenty) Settle(int)        {}

func newAccount() *work.Account { return work.NewCrew(1).Open("") }

// bench is a room's slow disk and its one peer, and notes in order what reaches them.
type bench struct {
	*Runner
	rules  *echo
	ended  chan error
	broken error

	mu    sync.Mutex
	notes []string
}

const writeTime, linger = 10 * time.Millisecond, time.Minute

func (b *bench) note(text string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.notes = append(b.notes, text)
}

func (b *bench) Append(records [][]byte) error {
	time.Sleep(writeTime)
	if b.broken == nil {
		b.note("stored " + string(slices.Concat(records...)))
	}
	return b.broken
}

func (b *bench) Replace([]byte, [][]byte) error { return nil }
func (b *bench) Post([]byte) error              { return nil }
func (b *bench) Send(frame wire.Frame)          { b.note("sent " + string(frame)) }
func (b *bench) Close(why *wire.Refusal)        { b.note(string(why.Reason)) }
func (b *bench) Ping() time.Duration            { return 0 }

func newBench(ctx context.Context, t *testing.T) *bench {
	b := &bench{rules: &echo{}, ended: make(chan error, 1)}
	var err error
	b.Runner, err = Load(ctx, Service{Load: func(_ time.Time, out *Outbox, resources Resources, _ []byte, _ [][]byte) (Rules, error) {
		b.rules.out, b.rules.resources = out, resources
		return b.rules, nil
	}}, newAccount(), plenty{}, Stored{Journal: b})
	if err = errors.Join(err, b.Join(b, wire.Hello{}, wire.Frame("hello"))); err != nil {
		t.Fatal(err)
	}
	go func() { b.ended <- b.Run(ctx, linger) }()
	synctest.Wait()
	return b
}

func (b *bench) say(texts ...string) {
	for _, text := range texts {
		_ = b.Hear(b, wire.Message{Body: []byte(text)})
		synctest.Wait()
	}
}

func (b *bench) want(t *testing.T, fails bool, notes string) {
	t.Helper()
	if err := <-b.ended; (err != nil) != fails || strings.Join(b.notes, ", ") != notes {
		t.Errorf("it ended with %v after %q, want %q", err, b.notes, notes)
	}
	time.Sleep(work.Slice * 2) // for work that is cancelled to notice
}

func TestNothingIsSaidUntilItIsStoredAndWhatWaitsSharesAWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, drain := context.WithCancel(t.Context())
		b := newBench(ctx, t)
		b.say("a", "b", "c")
		drain()
		b.want(t, false, "sent hello, stored a, sent a, stored bc, sent b, sent c, draining")
	})
}

func TestWhatCannotBeStoredIsNeverSaid(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t.Context(), t)
		b.broken = errors.New("the disk is full")
		b.say("a")
		b.want(t, true, "sent hello, unavailable")
	})
}

func TestAPanicEndsTheRoomAndStoresNothingOfIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t.Context(), t)
		b.say("panic", "a")
		if b.want(t, true, "sent hello, unavailable"); b.rules.closed {
			t.Error("rules that had panicked were asked for a snapshot")
		}
	})
}

func TestAPanicOverASetupIsOnlyAnError(t *testing.T) {
	service := Service{Found: func(_ Resources, setup []byte) ([]byte, error) { return setup[:1], nil }}
	if _, err := Found(t.Context(), service, newAccount(), plenty{}, nil); err == nil || !strings.Contains(err.Error(), "out of range") {
		t.Errorf("it gave %v", err)
	}
}

func TestAnEmptyRoomLeavesMemoryUnlessItHasPostedANotice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t.Context(), t)
		post := func(notice []byte) { b.do(func(time.Time) { b.out.Post(notice) }) }
		post([]byte{})
		b.Part(b, time.Now())
		if time.Sleep(2 * linger); len(b.ended) > 0 {
			t.Fatal("it left with its notice up")
		}
		post(nil)
		b.want(t, false, "sent hello")
		if err := b.Join(b, wire.Hello{}, nil); !errors.Is(err, ErrClosed) || !b.rules.closed {
			t.Errorf("joining afterwards gave %v", err)
		}
	})
}

func TestACallPastTheBoundEndsTheRoomAndSaysWhy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t.Context(), t)
		b.say("overspend")
		b.want(t, true, "sent hello, too-costly")
	})
}

func TestWorkIsCancelledOnceEveryoneHasLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t.Context(), t)
		b.say("toil")
		if time.Sleep(2 * forsakenTime); len(b.ended) > 0 {
			t.Fatal("it gave up on a player who was waiting")
		}
		left := time.Now()
		b.Part(b, left)
		if b.want(t, false, "sent hello"); time.Since(left) > forsakenTime+time.Second {
			t.Errorf("it worked for nobody for %v", time.Since(left))
		}
	})
}

func TestWorkDoesNotHoldUpAStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, drain := context.WithCancel(t.Context())
		b := newBench(ctx, t)
		b.say("a", "toil")
		began := time.Now()
		drain()
		if b.want(t, false, "sent hello, stored a, sent a, draining"); time.Since(began) > stopTime+time.Second {
			t.Errorf("it took %v to stop", time.Since(began))
		}
	})
}

func TestABusyRoomKeepsOnlySoMuchWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, drain := context.WithCancel(t.Context())
		b := newBench(ctx, t)
		b.say("toil")
		busy := func(err error) bool {
			return *wire.RefusalOr(cmp.Or(err, ErrClosed), "") == *wire.Refuse(wire.RoomBusy)
		}
		if err := b.Join(&bench{}, wire.Hello{}, nil); !busy(err) {
			t.Errorf("a newcomer got %v", err)
		}
		large := wire.Message{Body: make([]byte, mostWaiting/2)}
		if first, second := b.Hear(b, large), b.Hear(b, large); first != nil || !busy(second) {
			t.Errorf("two large messages got %v and %v", first, second)
		}
		drain()
		b.want(t, false, "sent hello, draining")
	})
}
