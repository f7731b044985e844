package load

import (
	"context"
	"math"
	"sync/atomic"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/online/room"
)

// drone is what a swarm moves.
type drone struct {
	At      geom.Vec
	Heading float64
	// Step is set only on each client's first drone, for its watchers.
	Step int
}

const boardSide = 4096

// droneAt flies each drone round a circle of its own, anywhere on the largest board.
func droneAt(client, index, step int) drone {
	const radius, turn = 20, 0.03 // about 18 tiles a second
	place := func(prime int) float64 { return float64(radius + (client*37+index+1)*prime%(boardSide-2*radius)) }
	d := drone{Heading: float64(client+index) + float64(step)*turn}
	sin, cos := math.Sincos(d.Heading)
	if d.At = geom.V(place(1543)+radius*sin, place(2897)-radius*cos); index == 0 {
		d.Step = step
	}
	return d
}

// flightLog has the time of every send, since one process's clock is good for all its clients.
type flightLog struct {
	Swarm
	began time.Time
	// sentAt is by client and step, in time since began. It is 0 for a step that was not sent.
	sentAt        [][]atomic.Int64
	latencies     Latencies
	updates, lost atomic.Int64
}

func newFlightLog(s Swarm) *flightLog {
	log := &flightLog{Swarm: s, began: time.Now(), sentAt: make([][]atomic.Int64, s.Clients)}
	for client := range log.sentAt {
		log.sentAt[client] = make([]atomic.Int64, s.steps()+1)
	}
	return log
}

// due spreads the clients evenly over the interval, as those of a real room are.
func (l *flightLog) due(client, step int) time.Time {
	return l.began.Add(time.Duration(step)*room.Interval + time.Duration(client)*room.Interval/time.Duration(l.Clients))
}

func (l *flightLog) fly(ctx context.Context, client int, p pilot) error {
	w, last := l.watch(client), l.steps()
	for step := 1; step <= last && ctx.Err() == nil; step++ {
		if err := p.listen(l.due(client, step), w); err != nil {
			return err
		}
		if time.Now().After(l.due(client, step+1)) {
			continue // as a game that misses a frame does
		}
		l.sentAt[client][step].Store(int64(time.Since(l.began)))
		if err := p.send(step); err != nil {
			return err
		}
		l.updates.Add(int64(l.share(client)))
	}
	for late := l.due(0, last+1); ctx.Err() == nil && time.Since(late) < lateTime && (time.Since(late) < 0 || w.isOwed()); {
		if err := p.listen(time.Now().Add(room.Interval), w); err != nil {
			return err
		}
	}
	w.end()
	return nil
}

// watch samples one client's latency: that of every send of a few others.
type watch struct {
	*flightLog
	// seen is the last step that has been decoded, by the client watched.
	seen    map[int]int
	samples []time.Duration
}

func (l *flightLog) watch(client int) *watch {
	const most = 8
	w, others := &watch{flightLog: l, seen: map[int]int{}}, l.Clients-1
	for i := range min(most, others) {
		w.seen[(client+1+i*others/min(most, others))%l.Clients] = 0
	}
	return w
}

// see counts the steps that were merged into this one too, each from its own send, so a stall hides nothing.
func (w *watch) see(client, step int) {
	seen, watched := w.seen[client]
	if !watched || step <= seen {
		return
	}
	now := time.Since(w.began)
	for s := seen + 1; s <= step; s++ {
		if sent := w.sentAt[client][s].Load(); sent != 0 {
			w.samples = append(w.samples, now-time.Duration(sent))
		}
	}
	w.seen[client] = step
}

func (w *watch) isOwed() bool {
	for client, seen := range w.seen {
		for s := seen + 1; s <= w.steps(); s++ {
			if w.sentAt[client][s].Load() != 0 {
				return true
			}
		}
	}
	return false
}

// end counts what never came as having come now, which is the least that it took.
func (w *watch) end() {
	arrived := len(w.samples)
	for client := range w.seen {
		w.see(client, w.steps())
	}
	w.lost.Add(int64(len(w.samples) - arrived))
	w.latencies.Add(w.samples...)
}
