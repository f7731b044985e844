package tourney

import (
	"cmp"
	"container/heap"
)

// alarm is what a timer is for. Timers that are due together fire in this order, and then by owner.
type alarm uint8

const (
	phaseAlarm alarm = iota
	entryAlarm
	levelAlarm
	removalAlarm
	tableAlarm
)

// timer is a deadline that lives in its owner, so that it can be moved or stopped without a search.
type timer struct {
	alarm alarm
	owner int32
	// at is 0 while the timer is stopped.
	at    Millis
	index int
}

// timers is a heap of the running timers. Its order is total, so what fires
// next does not depend on the order in which they were set.
type timers []*timer

func (q *timers) set(t *timer, at Millis) {
	running := t.at != 0
	t.at = at
	switch {
	case running && at == 0:
		heap.Remove(q, t.index)
	case running:
		heap.Fix(q, t.index)
	case at != 0:
		heap.Push(q, t)
	}
}

func (q *timers) stop(t *timer) { q.set(t, 0) }

func (q timers) Len() int { return len(q) }

func (q timers) Less(i, j int) bool {
	a, b := q[i], q[j]
	if a.at != b.at {
		return a.at < b.at
	}
	return cmp.Or(cmp.Compare(a.alarm, b.alarm), cmp.Compare(a.owner, b.owner)) < 0
}

func (q timers) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].index, q[j].index = i, j
}

func (q *timers) Push(item any) {
	t, _ := item.(*timer)
	t.index = len(*q)
	*q = append(*q, t)
}

func (q *timers) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
