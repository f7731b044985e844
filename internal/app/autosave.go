package app

import (
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/history"
	"busbar/sim"
)

// autosave keeps a history soon after a move, and now and then as time runs, since a crash gives no warning.
type autosave struct {
	log *history.History
	// keep is nil once there is nothing more to save.
	keep    func()
	saved   mark
	savedAt float64
}

type mark struct{ gestures, tick int64 }

func markOf(log *history.History) mark { return mark{log.Gestures(), log.End().Tick} }

// saveDue reports whether a save of so many seconds ago is too old.
func saveDue(world *sim.World, age float64, moved bool) bool {
	afterMove, asTimeRuns := 0.5, 5.0
	switch {
	case !explain.Small(world):
		afterMove, asTimeRuns = 15, 120 // a large site takes more than a frame to save
	case world.Terms().Endless:
		asTimeRuns = 1 // or reloading would be a way to rewind
	}
	return age > asTimeRuns || age > afterMove && moved
}

func (a *autosave) frame(f *ui.Frame) {
	if a.savedAt == 0 {
		a.savedAt = f.Now
	}
	if saveDue(a.log.World(), f.Now-a.savedAt, a.log.Gestures() != a.saved.gestures) {
		a.savedAt = f.Now
		a.Save()
	}
}

// Save keeps the furthest point of the history, so that looking back through it loses nothing.
func (a *autosave) Save() {
	if a.keep == nil || markOf(a.log) == a.saved {
		return
	}
	a.saved = markOf(a.log)
	if now := a.log.Now(); now != a.log.End() {
		a.log.Rewind(a.log.End())
		defer a.log.Rewind(now)
	}
	a.keep()
}
