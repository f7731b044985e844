package app

import (
	"maps"

	"busbar/internal/kit/ui"
	"busbar/internal/profile"
)

// Attach puts back what was being typed when the game last ended. It returns what to call
// between frames whenever the game may be about to end again.
func (a *App) Attach(f *ui.Frame) (save func()) {
	stored := a.profile.Online().Typed
	f.Restore(stored)
	return func() {
		defer a.Save() // even after a crash, which the last frame may repeat
		f.Finish(func() { a.Frame(f) })
		if a.visit != nil {
			a.visit.keepUnsent()
		}
		if typed := f.Unfinished(); !maps.Equal(typed, stored) {
			a.profile.ChangeOnline(func(online *profile.Online) { online.Retype(stored, typed) })
			stored = typed
		}
	}
}

// unsentSeconds is the most that a crash, which gives no warning, can lose of moves that are waiting.
const unsentSeconds = 0.5

// followUnsent keeps the store up with what waits, and leaves it alone while nothing does.
func (v *visit) followUnsent(now float64) {
	if now-v.unsentAt > unsentSeconds {
		if v.unsentAt = now; !v.Unsent().Equal(v.unsent) {
			v.keepUnsent()
		}
	}
}

// keepUnsent sends what it can, and stores what the room has not answered, for the player's next visit to send.
func (v *visit) keepUnsent() {
	if v.InStep() {
		v.SendObjects()
	}
	v.unsent = v.Unsent()
	room := v.app.recall(v.venue)
	room.Leave(string(v.Status().Token), v.unsent)
	v.app.profile.ChangeOnline(func(online *profile.Online) { online.Remember(room) })
}
