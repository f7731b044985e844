package app

import (
	"cmp"
	"crypto/sha256"
	"fmt"

	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/work"
)

func (v *visit) mark() mark { return mark{v.Gestures(), v.World().Tick()} }

// keeps reports whether the room is still on the site that a game of the player's follows.
func (v *visit) keeps() bool { return v.kept != nil && v.Progress().Round == 0 }

// hasNews is false while the room is looking back, since later work may yet be returned to.
func (v *visit) hasNews() bool {
	return v.keeps() && v.World().Tick() >= v.End().Tick && v.mark() != v.saved
}

// Save brings the player's own game up to the room before it returns.
func (v *visit) Save() {
	if v.saving.finish(); v.hasNews() {
		v.keep()(new(work.Meter))
	}
}

// keep copies the room's site, and returns the work of storing that in the player's own game and noting what it then holds.
func (v *visit) keep() func(*work.Meter) {
	v.saved = v.mark()
	kept, fill := v.kept, v.filler()
	return func(meter *work.Meter) {
		before, after := *kept, *kept
		fill(&after, meter)
		digest := digestOf(&after, meter)
		if digest != digestOf(&before, meter) { // or else the game keeps its undo
			v.binCopies.note(v.coop.profile, before, after, meter)
			*kept = after
			v.coop.profile.KeepMetered(kept, v.coop.Now(), meter)
		}
		room := v.coop.rooms.recall(v.venue)
		if room.Copy != digest {
			room.Copy = digest
			v.coop.profile.ChangeOnline(func(online *profile.Online) { online.Remember(room) })
		}
	}
}

// binCopies puts a game in the bin as it was before a room first changed it, and as it was
// at its largest whenever the room has taken a tenth of that away. Anyone there may have done it.
type binCopies struct {
	begun   bool
	largest profile.Game
}

func (b *binCopies) note(p *profile.Profile, before, after profile.Game, meter *work.Meter) {
	size := func(game profile.Game) int { return len(game.File) + len(game.Save.Board) }
	if size(before) >= size(b.largest) {
		b.largest = before
	}
	if before.ID != "" && (!b.begun || size(after) < size(b.largest)*9/10) {
		p.BinCopy(b.largest, profile.Shared, meter)
		b.largest = profile.Game{}
	}
	b.begun = true
}

// filler copies the room's site, and returns the work of writing that into a game.
func (v *visit) filler() func(*profile.Game, *work.Meter) {
	board, editing, title := v.World().Freeze(), v.Editing(), v.title()
	return func(game *profile.Game, meter *work.Meter) {
		if editing {
			level := board.Level(meter)
			game.Name, game.File = level.Name, string(levelfile.FormatMetered(level, meter))
		} else {
			game.Name, game.Save = cmp.Or(game.Name, title), history.Save{Board: board.Snapshot(meter)}
		}
	}
}

func (v *visit) keepCopy() {
	game := &profile.Game{Mode: modeOfCopy(v.Editing())}
	v.filler()(game, new(work.Meter))
	v.coop.profile.Keep(game, v.coop.Now())
	v.coop.tell(v.coop.words.Say("coop.kept-" + string(game.Mode)))
}

func modeOfCopy(editing bool) profile.Mode {
	if editing {
		return profile.Draft
	}
	return profile.Sandbox
}

func digestOf(game *profile.Game, meter *work.Meter) string {
	hash := sha256.New()
	meter.Pour(hash, []byte(game.File))
	meter.Pour(hash, game.Save.Board)
	return fmt.Sprintf("%.12x", hash.Sum(nil))
}

// keptFrom finds the game that followed a room last time. If it has been played alone since, the room gets a new one.
func (co *coopSites) keptFrom(room profile.Room, editing bool) *profile.Game {
	if room.Copy == "" {
		return nil
	}
	for _, game := range co.profile.Games(modeOfCopy(editing)) {
		if digestOf(game, new(work.Meter)) == room.Copy {
			return game
		}
	}
	return &profile.Game{Mode: modeOfCopy(editing)}
}
