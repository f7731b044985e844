package load

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"busbar/internal/online/client"
	"busbar/internal/online/tournament"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// field is a tournament's players, each a real guest with a goroutine of its own.
type field struct {
	ctx     context.Context
	leave   func()
	playing sync.WaitGroup
	tally   atomic.Pointer[tally]

	mu  sync.Mutex
	gap time.Duration
	// due is when each table is next to act. One that has paused between hands catches up, so the mean pace holds.
	due []time.Time
}

type tally struct {
	latencies Latencies
	faults    atomic.Int64
}

func newField(ctx context.Context, tables int) *field {
	f := &field{due: make([]time.Time, tables)}
	var stop func()
	f.ctx, stop = context.WithCancel(ctx)
	f.leave = func() {
		stop()
		f.playing.Wait()
	}
	f.count()
	return f
}

// count starts a new tally.
func (f *field) count() *tally {
	fresh := new(tally)
	f.tally.Store(fresh)
	return fresh
}

// pace sets the gap, and lets off the tables that are too far behind to catch up.
func (f *field) pace(gap time.Duration) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.gap = gap
	for table, due := range f.due {
		if time.Since(due) > 5*gap {
			f.due[table] = time.Now().Add(rand.N(gap))
		}
	}
}

func (f *field) wait(table tourney.TableID) time.Duration {
	f.mu.Lock()
	defer f.mu.Unlock()
	due := &f.due[int(table)%len(f.due)]
	wait := time.Until(*due)
	*due = due.Add(f.gap)
	return wait
}

// seat opens the tournament, registers everyone and starts it.
func (f *field) seat(url string, config tourney.Config) error {
	organiser := tournament.Open(client.Request{URL: url, Name: "Organiser"}, tournament.Setup{Config: config})
	defer organiser.Close()
	if err := f.await(organiser, organiser.Ready); err != nil {
		return err
	}
	err := inParallel(config.MostPlayers, func(i int) error {
		player := tournament.Join(client.Request{URL: url, Code: organiser.Status().Code, Name: fmt.Sprint("Player ", i+1)})
		player.Do(tourney.Command{Kind: tourney.Register})
		err := f.await(player, func() bool { return player.Ready() && player.Pending() == 0 })
		f.playing.Go(func() { f.play(player) })
		return err
	})
	if err != nil {
		return err
	}
	f.pace(usualGap)
	organiser.Do(tourney.Command{Kind: tourney.StartNow})
	err = f.await(organiser, func() bool { return organiser.View().Left == config.MostPlayers })
	time.Sleep(2 * usualGap) // the first deal is at every table at once
	return err
}

func (f *field) await(guest *tournament.Guest, done func() bool) error {
	patience := time.After(time.Minute)
	for guest.Run(0); !done(); guest.Run(0) {
		if status := guest.Status(); status.Phase == client.Ended {
			return status.Err
		}
		select {
		case <-guest.Arrived:
		case <-patience:
			return context.DeadlineExceeded
		case <-f.ctx.Done():
			return f.ctx.Err()
		}
	}
	return nil
}

// play decodes only the views in which it is to act, as its own machine would do the rest.
func (f *field) play(player *tournament.Guest) {
	defer player.Close()
	var planned tourney.Command
	var due <-chan time.Time
	var sent time.Time
	for {
		select {
		case <-f.ctx.Done():
			return
		case <-due:
			due, sent = nil, time.Now()
			player.Do(planned)
		case <-player.Arrived:
		}
		player.Run(0)
		tally := f.tally.Load()
		if len(player.Refusals()) > 0 || player.Status().Phase != client.Connected {
			tally.faults.Add(1)
		}
		if !sent.IsZero() && player.Pending() == 0 {
			tally.latencies.Add(time.Since(sent))
			sent = time.Time{}
		}
		if due != nil || !sent.IsZero() || !player.YourTurn() {
			continue
		}
		if table := player.View().Table; table.Turn.Hand != planned.Hand || table.Turn.Number != planned.Turn {
			planned, due = table.Turn.Act(0, choose(table.Hand.View.Legal)), time.After(f.wait(table.ID))
		}
	}
}

// choose stays in far more often than people do, which makes for long hands and large views.
func choose(legal holdem.Legal) holdem.Action {
	switch roll := rand.N(10); {
	case roll < 3:
		return legal.CheckOrFold()
	case roll < 4:
		return legal.RaiseTo(0)
	default:
		return legal.CheckOrCall()
	}
}
