package app

import "busbar/internal/profile"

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
	room := v.coop.rooms.recall(v.venue)
	room.Leave(string(v.Status().Token), v.unsent)
	v.coop.profile.ChangeOnline(func(online *profile.Online) { online.Remember(room) })
}
