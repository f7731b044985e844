package work

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"time"
)

const (
	// Slice is the length of a turn, and so about the longest that one job waits for another.
	Slice = 2 * time.Millisecond
	// An account that uses no more than one part in smallUse of a core, after a burst, never waits for a turn.
	smallUse, smallBurst = 500, 5 * time.Millisecond
)

// Crew shares some cores out: evenly among owners, and an owner's part evenly among its accounts.
type Crew struct {
	mu      sync.Mutex
	idle    int
	waiting []*Account
	owners  map[string]*owner
	// front is the use of the owner that was last given a turn. None counts as having less, so idle time is not saved up.
	front time.Duration
}

type owner struct {
	name     string
	accounts int
	// front is to the owner's accounts as the crew's is to owners.
	used, front time.Duration
}

// NewCrew returns a crew that gives so many turns at once.
func NewCrew(cores int) *Crew { return &Crew{idle: cores, owners: map[string]*owner{}} }

// Account is one user of a crew. It takes one turn at a time.
type Account struct {
	crew  *Crew
	owner *owner
	used  time.Duration
	// called gets a value when its turn has come.
	called chan struct{}
	// paidOff is when its small uses will all have been made up for.
	paidOff time.Time
}

// Open returns an account, to be closed when it is done with.
func (c *Crew) Open(name string) *Account {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.owners[name] == nil {
		c.owners[name] = &owner{name: name}
	}
	c.owners[name].accounts++
	return &Account{crew: c, owner: c.owners[name], called: make(chan struct{}, 1)}
}

// Close lets the crew forget an owner that has no other account.
func (a *Account) Close() {
	a.crew.mu.Lock()
	defer a.crew.mu.Unlock()
	if a.owner.accounts--; a.owner.accounts == 0 {
		delete(a.crew.owners, a.owner.name)
	}
}

// Try runs a slice if that means no wait, as the account has used little or a core is idle, and reports whether it did.
func (a *Account) Try(slice func()) bool {
	now := time.Now()
	if owed := max(a.paidOff.Sub(now), 0); owed < smallBurst*smallUse {
		slice()
		a.paidOff = now.Add(owed + time.Since(now)*smallUse)
		return true
	}
	if !a.crew.begin(a, false) {
		return false
	}
	a.take(slice)
	return true
}

// Turn waits for the account's turn, and runs a slice, unless ctx ends first.
func (a *Account) Turn(ctx context.Context, slice func()) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if !a.crew.begin(a, true) {
		select {
		case <-a.called:
		case <-ctx.Done():
			if !a.crew.withdraw(a) { // it has just been called
				<-a.called
				a.crew.end(a, 0)
			}
			return ctx.Err()
		}
	}
	a.take(slice)
	runtime.Gosched() // on one core, whatever else is ready goes before the next turn
	return nil
}

func (a *Account) take(slice func()) {
	began := time.Now()
	slice()
	a.crew.end(a, time.Since(began))
}

// begin takes an idle core, or else may join the queue.
func (c *Crew) begin(a *Account, queue bool) (began bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	a.used, a.owner.used = max(a.used, a.owner.front), max(a.owner.used, c.front)
	if c.idle > 0 {
		c.idle--
		c.front, a.owner.front = a.owner.used, a.used
		return true
	}
	if queue {
		c.waiting = append(c.waiting, a)
	}
	return false
}

func (c *Crew) withdraw(a *Account) (wasWaiting bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.remove(a)
}

func (c *Crew) remove(a *Account) (wasWaiting bool) {
	at := slices.Index(c.waiting, a)
	if at >= 0 {
		c.waiting = slices.Delete(c.waiting, at, at+1)
	}
	return at >= 0
}

// end hands the core to whoever has had the least.
func (c *Crew) end(a *Account, took time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	a.used, a.owner.used = a.used+took, a.owner.used+took
	if len(c.waiting) == 0 {
		c.idle++
		return
	}
	next := slices.MinFunc(c.waiting, func(x, y *Account) int {
		return cmp.Or(cmp.Compare(x.owner.used, y.owner.used), cmp.Compare(x.used, y.used))
	})
	c.remove(next)
	c.front, next.owner.front = next.owner.used, next.used
	next.called <- struct{}{}
}

// Do runs a job to its end in an account's turns, or cancels it when ctx ends.
func Do[T any](ctx context.Context, a *Account, do func(*Meter) (T, error)) (T, error) {
	job, ended := New(do), false
	slice := func() { ended = job.Run(Slice) }
	for a.Try(slice); !ended; {
		if a.Turn(ctx, slice) != nil {
			break
		}
	}
	job.Cancel()
	return job.Result()
}
