package app

import (
	"time"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/online/client"
	"busbar/internal/profile"
	"busbar/scenes/lobby"
)

func (rm *rooms) sayNotStoring(why error) {
	rm.warnOfDamage("damage.not-storing", rm.words.Phrase("damage.not-storing-help", i18n.With{"Reason": rm.words.Trouble(why)}))
}

func (rm *rooms) warnOfDamage(heading, text string) {
	rm.Push(&lobby.Choice{ID: heading, Heading: rm.words.Say(heading), Text: text, Options: []lobby.Option{
		{ID: "damage.understood", Label: rm.words.Say("damage.understood"), Icon: look.Tick, Do: rm.Pop},
	}})
}

// lossWatch has the player told once, and only once, of each time that damage to a server's disk has cost a room some play.
type lossWatch struct{ seen time.Time }

// tell reports whether there was news. text is its key, and more is said after it.
func (w *lossWatch) tell(rm *rooms, v venue, link *client.Link, text string, more ...string) bool {
	lost := link.Status().Lost
	if !lost.After(w.seen) {
		return false
	}
	room := rm.recall(v)
	if w.seen = lost; !lost.After(room.Lost) {
		return false
	}
	room.Lost = lost
	rm.profile.ChangeOnline(func(online *profile.Online) { online.Remember(room) })
	rm.warnOfDamage("damage.lost", rm.words.Sentences(append([]string{rm.words.Phrase(text, i18n.With{"When": rm.words.Recently(lost)})}, more...)...))
	return true
}

// heedLoss comes before a save, since the player's own copy may hold what the room has lost.
func (v *visit) heedLoss() {
	note, hasCopy := "", v.keeps() && v.kept.ID != ""
	if hasCopy {
		note = v.coop.words.Say("damage.copy-kept")
	}
	if v.losses.tell(v.coop.rooms, v.venue, v.Link, "damage.lost-site", note) && hasCopy {
		v.saving.finish()
		v.kept, v.binCopies, v.saved = &profile.Game{Mode: v.kept.Mode, Name: v.kept.Name}, binCopies{}, mark{gestures: -1}
	}
}

// heedOutage tells a player whose own game is the server why its room has stopped.
func (v *visit) heedOutage(now float64) {
	const every = 2 // seconds
	if v.venue.inside == "" || v.Status().Phase != client.Reconnecting {
		v.toldOfOutage = false
	} else if !v.toldOfOutage && now-v.checkedAt > every {
		v.checkedAt = now
		if err := v.coop.Server.Check(); err != nil {
			v.toldOfOutage = true
			v.coop.rooms.sayNotStoring(err)
		}
	}
}
