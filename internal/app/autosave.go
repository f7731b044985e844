package app

import (
	"math"
	"time"

	"busbar/internal/kit/ui"
	"busbar/internal/site/history"
	"busbar/internal/work"
	"busbar/scenes/board/understudy"
)

// saveJob is the one save that is under way. It is never given up, so saves reach storage in the order of play.
type saveJob struct{ job *work.Job[struct{}] }

func (s *saveJob) underWay() bool { return s.job != nil && !s.job.Ended() }

// start has a save made in the time that frames have to spare.
func (s *saveJob) start(agenda *work.Agenda, save func(*work.Meter)) {
	s.job = work.New(func(meter *work.Meter) (struct{}, error) {
		save(meter)
		return struct{}{}, nil
	})
	agenda.Add(work.Watched(s.job))
}

func (s *saveJob) finish() {
	if s.underWay() {
		work.Watched(s.job).Run(work.Forever)
	}
}

// autosave keeps a history soon after a move, and now and then as time runs, since a crash gives no warning.
type autosave struct {
	log  *history.History
	site *understudy.Shift
	// keep copies what is to be saved, and returns the slow part. It is nil once there is nothing more to save.
	keep    func() func(*work.Meter)
	saving  saveJob
	saved   mark
	savedAt float64
	// yielded is how long the save that is due has let the figures go first.
	yielded time.Duration
}

func newAutosave(site *understudy.Shift) autosave {
	return autosave{log: site.History, site: site, saved: markOf(site.History)}
}

type mark struct{ gestures, tick int64 }

func markOf(log *history.History) mark { return mark{log.Gestures(), log.End().Tick} }

// saveDue reports whether a save of so many seconds ago is too old.
func saveDue(endless bool, age float64, moved bool) bool {
	afterMove, asTimeRuns := 0.5, 5.0
	if endless {
		asTimeRuns = 1 // or reloading would be a way to rewind
	}
	return age > asTimeRuns || age > afterMove && moved
}

func (a *autosave) frame(f *ui.Frame) {
	if a.savedAt == 0 {
		a.savedAt = f.Now
	}
	due := saveDue(a.site.World().Terms().Endless, f.Now-a.savedAt, a.log.Gestures() != a.saved.gestures)
	const mostYielded = time.Second / 4
	switch {
	case !due || a.saving.underWay() || a.site.Understudy.StandsIn():
	case !f.Work.Settled() && a.yielded < mostYielded:
		a.yielded += f.Elapsed
	default:
		a.savedAt, a.yielded = f.Now, 0
		a.saveSoon(f.Work)
	}
}

// saveSoon copies the game as it is now, and stores that over the next frames.
func (a *autosave) saveSoon(agenda *work.Agenda) {
	if save := a.copy(); save != nil {
		a.saving.start(agenda, save)
	}
}

// saveNext has a save begun as soon as none is under way.
func (a *autosave) saveNext() { a.savedAt = math.Inf(-1) }

// saveFirst is for the opening of a game that has not been stored yet.
func (a *autosave) saveFirst(agenda *work.Agenda) { a.saving.start(agenda, a.keep()) }

// Save has all that the player has asked for made and stored before it returns.
func (a *autosave) Save() {
	a.site.Understudy.Finish()
	a.saving.finish()
	if save := a.copy(); save != nil {
		save(new(work.Meter))
	}
}

// copy returns nil if there is nothing new to save.
func (a *autosave) copy() func(*work.Meter) {
	if a.keep == nil || markOf(a.log) == a.saved {
		return nil
	}
	a.saving.finish()
	a.saved = markOf(a.log)
	return a.keep()
}

// stopSaving is for a game that is over, or that has been given up.
func (a *autosave) stopSaving() {
	a.saving.finish()
	a.keep = nil
}
