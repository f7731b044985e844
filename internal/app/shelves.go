package app

import (
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/profile"
	"busbar/internal/site/bound"
	"busbar/internal/site/sitegen"
	"busbar/internal/work"
	"busbar/scenes/menu"
	"busbar/sim"
)

// largestThumbnail is in bytes. A larger save is left unopened, so that a list of them appears at once.
const largestThumbnail = 100 << 10

func thumbnailOf(snapshot []byte) *sim.World {
	if len(snapshot) > largestThumbnail {
		return nil
	}
	world, _ := sim.Restore(snapshot) // if it is damaged, opening it says so
	return world
}

// card is a saved game on a shelf.
func (sh *shell) card(game *profile.Game, world *sim.World, open func(*profile.Game)) menu.Saved {
	detail := sh.words.Moment(game.Saved)
	if world != nil {
		detail = sh.words.Count("shelf.detail", int64(world.PartCount())) + " · " + detail
	}
	return menu.Saved{
		ID: game.ID, Name: game.Name, Detail: detail, World: world,
		Open: func() { open(game) },
		Rename: func(name string) {
			game.Name = name
			sh.profile.Keep(game, sh.Now())
		},
		Duplicate: func() {
			name := sh.words.Phrase("shelf.copy-of", i18n.With{"Name": fmt.Sprintf("%.70s", game.Name)})
			sh.profile.Keep(&profile.Game{Mode: game.Mode, Name: name, Save: game.Save, File: game.File}, sh.Now())
		},
		Delete: func() func() {
			binned := sh.profile.Delete(game.Item())
			return func() { sh.profile.Restore(binned) }
		},
	}
}

// generated is a menu item that makes a site, behind a dialog since a large one takes a moment.
func (sh *shell) generated(label string, parts int, use func(*sim.World)) menu.Item {
	return menu.Item{Label: label, Do: func() {
		seed := sh.random.Int64N(1_000_000)
		await(sh, "sandbox.building", func(meter *work.Meter) (*sim.World, error) {
			level := must(sitegen.GenerateMetered(parts, seed, meter))
			level.Loops, level.Daylight = sim.LoopsStorm, sim.UsualDaylight
			meter.Reach(0, 0)
			return bound.BuildAny(level, meter)
		}, orComplain(sh, use))
	}}
}
