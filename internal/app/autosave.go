package app

import (
	"busbar/internal/explain"
	"busbar/internal/history"
	"busbar/internal/ui"
)

// autosave keeps a history soon after a move, and now and then as time runs,
// since a crash or a closed tab gives no warning.
type autosave struct {
	log *history.History
	// keep is nil once there is nothing more to save.
	keep    func()
	saved   history.Place
	savedAt float64
}

func (a *autosave) frame(f *ui.Frame) {
	interval := 5.0
	switch {
	case !explain.Small(a.log.World()):
		interval = 120 // a large site takes more than a frame to save
	case a.log.Now().Sequence != a.saved.Sequence:
		interval = 0.5
	}
	if a.savedAt == 0 || f.Now-a.savedAt > interval {
		a.savedAt = f.Now
		a.save()
	}
}

// Leave implements scenes.Leaver.
func (a *autosave) Leave() { a.save() }

func (a *autosave) save() {
	if a.keep != nil && a.log.Now() != a.saved {
		a.saved = a.log.Now()
		a.keep()
	}
}
