package work

import (
	"io"
	"runtime"
	"time"
)

// glanceGap is the effort between two looks at the clock.
const glanceGap = 64

// Meter is a job as its work sees it, and is a sim.Meter. The zero Meter is for work that is done at once.
type Meter struct {
	yield func(struct{}) bool
	// deadline is zero while there is no end to the slice.
	deadline time.Time
	// awaited is what a job that is waiting waits for.
	awaited func() bool
	// safe, if set, says whether the work may be left where it is.
	safe      func() bool
	abandoned bool

	// spent is effort, and so are the other two: when the clock was last looked at, and the most allowed, if not 0.
	spent, glanced, most int64
	done, total          int
}

// These unwind the work. They are panics so that no function on the way has an error to pass up.
type (
	cancelled struct{}
	overspent struct{}
)

// Spend counts effort. It is where a slice ends, and where work that is cancelled or past its bound is left.
func (m *Meter) Spend(effort int) {
	if m.spent += int64(effort); m.most > 0 && m.spent > m.most {
		panic(overspent{})
	}
	m.leaveIfAbandoned()
	if m.spent-m.glanced >= glanceGap {
		m.PauseIfDue()
	}
}

func (m *Meter) leaveIfAbandoned() {
	if m.abandoned && (m.safe == nil || m.safe()) {
		panic(cancelled{})
	}
}

// Spent is the effort so far.
func (m *Meter) Spent() int64 { return m.spent }

// Reach says how far the work has come.
func (m *Meter) Reach(done, total int) { m.done, m.total = done, total }

// Left is the time that the slice has left.
func (m *Meter) Left() time.Duration {
	if m.deadline.IsZero() {
		return Forever
	}
	return time.Until(m.deadline)
}

// Abandon has the work end at the next point where that is safe, for which it needs more slices. See Guard.
func (m *Meter) Abandon() { m.abandoned = m.yield != nil }

// PauseIfDue ends the slice if its time is up.
func (m *Meter) PauseIfDue() {
	if m.glanced = m.spent; m.Left() <= 0 {
		m.Pause()
	}
}

// Pause ends the slice now.
func (m *Meter) Pause() {
	if m.yield != nil && !m.yield(struct{}{}) {
		panic(cancelled{})
	}
	m.leaveIfAbandoned()
}

// Await ends the slice, and takes no other until something holds.
func (m *Meter) Await(holds func() bool) {
	defer func() { m.awaited = nil }()
	for m.awaited = holds; !holds(); {
		m.Pause()
	}
}

// Guard calls do, and keeps it from being abandoned at any point at which safe reports false.
// That is for work on something that has to be left fit for others to use.
func (m *Meter) Guard(safe func() bool, do func()) {
	defer func(outer func() bool) { m.safe = outer }(m.safe)
	m.safe = safe
	do()
}

// Beside calls a function that cannot pause, such as a wait for a disk, on another goroutine. It must share nothing
// with other work. In wasm that would be the same thread, so there it waits for the start of a frame's spare time.
func (m *Meter) Beside(do func()) {
	if runtime.GOOS == "js" && !m.deadline.IsZero() {
		began := time.Now()
		m.Await(func() bool { return time.Since(began) > Busiest || m.deadline.IsZero() })
	}
	if runtime.GOOS == "js" || m.deadline.IsZero() {
		do()
		return
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		do()
	}()
	defer func() { <-done }() // so that a job that is cancelled leaves nothing running
	m.Await(func() bool {
		select {
		case <-done:
			return true
		default:
			return m.deadline.IsZero()
		}
	})
}

// Pour writes data a little at a time, and spends the effort of hashing or compressing it. The writer must be one that cannot fail.
func (m *Meter) Pour(to io.Writer, data []byte) {
	const piece, bytesPerEffort = 4096, 64
	for ; len(data) > 0; data = data[min(len(data), piece):] {
		_, _ = to.Write(data[:min(len(data), piece)])
		m.Spend(min(len(data), piece) / bytesPerEffort)
	}
}

// Within calls do, and abandons it if it spends more than some effort, which is above zero.
// No clock is involved, so an input that fits on one machine fits on all.
func (m *Meter) Within(effort int64, do func()) (finished bool) {
	outer := m.most
	if m.most = m.spent + effort; outer > 0 {
		m.most = min(m.most, outer)
	}
	defer func() {
		if m.most = outer; finished {
			return
		}
		if cause := recover(); cause != nil && (cause != (overspent{}) || outer > 0 && m.spent > outer) {
			panic(cause)
		}
	}()
	do()
	return true
}
