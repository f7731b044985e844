package work

import "time"

// glanceGap is the effort between two looks at the clock.
const glanceGap = 64

// Meter is a job as its work sees it, and is a sim.Meter. The zero Meter is for work that is done at once.
type Meter struct {
	yield    func(struct{}) bool
	deadline time.Time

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
	if m.spent-m.glanced >= glanceGap {
		m.PauseIfDue()
	}
}

// Spent is the effort so far.
func (m *Meter) Spent() int64 { return m.spent }

// Reach says how far the work has come.
func (m *Meter) Reach(done, total int) { m.done, m.total = done, total }

// PauseIfDue ends the slice if its time is up.
func (m *Meter) PauseIfDue() {
	if m.glanced = m.spent; m.yield != nil && time.Until(m.deadline) <= 0 {
		m.Pause()
	}
}

// Pause ends the slice now.
func (m *Meter) Pause() {
	if m.yield != nil && !m.yield(struct{}{}) {
		panic(cancelled{})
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
