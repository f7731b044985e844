package app

import (
	"cmp"
	"crypto/sha256"
	"fmt"

	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
)

func (v *visit) mark() mark { return mark{v.Gestures(), v.World().Tick()} }

// keeps reports whether the room is still on the site that a game of the player's follows.
func (v *visit) keeps() bool { return v.kept != nil && v.Progress().Round == 0 }

// Save waits while the room is looking back, since later work may yet be returned to.
func (v *visit) Save() {
	if v.keeps() && v.World().Tick() >= v.End().Tick && v.mark() != v.saved {
		v.keep()
	}
}

// keep brings the player's own game up to the room, and notes what it then holds.
func (v *visit) keep() {
	v.saved = v.mark()
	before, after := *v.kept, *v.kept
	if v.fill(&after); digestOf(&after) != digestOf(&before) { // or else the game keeps its undo
		v.binCopies.note(v.coop.profile, before, after)
		*v.kept = after
		v.coop.profile.Keep(v.kept, v.coop.Now())
	}
	room := v.coop.rooms.recall(v.venue)
	room.Copy = digestOf(v.kept)
	v.coop.profile.ChangeOnline(func(online *profile.Online) { online.Remember(room) })
}

// binCopies puts a game in the bin as it was before a room first changed it, and as it was
// at its largest whenever the room has taken a tenth of that away. Anyone there may have done it.
type binCopies struct {
	begun   bool
	largest profile.Game
}

func (b *binCopies) note(p *profile.Profile, before, after profile.Game) {
	size := func(game profile.Game) int { return len(game.File) + len(game.Save.Board) }
	if size(before) >= size(b.largest) {
		b.largest = before
	}
	if before.ID != "" && (!b.begun || size(after) < size(b.largest)*9/10) {
		p.BinCopy(b.largest, profile.Shared)
		b.largest = profile.Game{}
	}
	b.begun = true
}

func (v *visit) fill(game *profile.Game) {
	if world := v.World(); v.Editing() {
		game.Name, game.File = world.Terms().Name, string(levelfile.Format(world.Level()))
	} else {
		game.Name, game.Save = cmp.Or(game.Name, v.title()), history.Save{Board: world.Snapshot()}
	}
}

func (v *visit) keepCopy() {
	game := &profile.Game{Mode: modeOfCopy(v.Editing())}
	v.fill(game)
	v.coop.profile.Keep(game, v.coop.Now())
	v.coop.tell(v.coop.words.Say("coop.kept-" + string(game.Mode)))
}

func modeOfCopy(editing bool) profile.Mode {
	if editing {
		return profile.Draft
	}
	return profile.Sandbox
}

func digestOf(game *profile.Game) string {
	return fmt.Sprintf("%.12x", sha256.Sum256(append([]byte(game.File), game.Save.Board...)))
}

// keptFrom finds the game that followed a room last time. If it has been played alone since, the room gets a new one.
func (co *coopSites) keptFrom(room profile.Room, editing bool) *profile.Game {
	if room.Copy == "" {
		return nil
	}
	for _, game := range co.profile.Games(modeOfCopy(editing)) {
		if digestOf(game) == room.Copy {
			return game
		}
	}
	return &profile.Game{Mode: modeOfCopy(editing)}
}
