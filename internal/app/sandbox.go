package app

import (
	"fmt"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/site/sitegen"
	"busbar/scenes/menu"
	"busbar/scenes/play"
	"busbar/sim"
)

func (a *App) showSandboxes() {
	a.Show(&menu.Shelf{
		Heading: "menu.sandbox", Empty: "sandbox.none", Back: a.showTitle,
		Actions: []menu.Item{{Label: "sandbox.new", Do: a.chooseSandbox}, a.binItem(a.showSandboxes)},
		List: func() (list []menu.Saved) {
			for _, game := range a.profile.Games(profile.Sandbox) {
				list = append(list, a.card(game, thumbnailOf(game.Save.Board), a.resumeSandbox))
			}
			return list
		},
	})
	if len(a.profile.Games(profile.Sandbox)) == 0 {
		a.chooseSandbox()
	}
}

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
func (a *App) card(game *profile.Game, world *sim.World, open func(*profile.Game)) menu.Saved {
	detail := a.words.Moment(game.Saved)
	if world != nil {
		detail = a.words.Count("shelf.detail", int64(world.PartCount())) + " · " + detail
	}
	return menu.Saved{
		ID: game.ID, Name: game.Name, Detail: detail, World: world,
		Open: func() { open(game) },
		Rename: func(name string) {
			game.Name = name
			a.profile.Keep(game, a.Now())
		},
		Duplicate: func() {
			name := a.words.Phrase("shelf.copy-of", i18n.With{"Name": fmt.Sprintf("%.70s", game.Name)})
			a.profile.Keep(&profile.Game{Mode: game.Mode, Name: name, Save: game.Save, File: game.File}, a.Now())
		},
		Delete: func() func() {
			binned := a.profile.Delete(game.Item())
			return func() { a.profile.Restore(binned) }
		},
	}
}

// generated is a menu item that makes a site, behind a dialog since a large one takes a moment.
func (a *App) generated(label string, parts int, use func(*sim.Level)) menu.Item {
	return menu.Item{Label: label, Do: func() {
		a.Push(&menu.Busy{Text: "sandbox.building", Work: func() { use(must(sitegen.Generate(parts, a.random.Int64N(1_000_000)))) }})
	}}
}

type sandboxStart struct {
	label string
	level *sim.Level
}

func sandboxStarts() [2]sandboxStart {
	starter := open(assets.Sandbox()).Level()
	empty := &sim.Level{Terms: starter.Clone()}
	empty.Rooms, empty.Walls, empty.Brief = nil, nil, ""
	return [...]sandboxStart{{"sandbox.starter", starter}, {"sandbox.empty", empty}}
}

func (a *App) chooseSandbox() {
	var items []menu.Item
	for _, start := range sandboxStarts() {
		items = append(items, menu.Item{Label: start.label, Do: func() { a.newSandbox(start.level) }})
	}
	a.ask("sandbox.new", "sandbox.choose", append(items,
		a.generated("sandbox.thousand", 1000, a.newSandbox),
		a.generated("sandbox.ten-thousand", 10_000, a.newSandbox),
		a.generated("sandbox.hundred-thousand", 100_000, a.newSandbox),
		menu.Item{Label: "menu.cancel", Do: a.Pop})...)
}

func (a *App) freshSandbox() *profile.Game {
	name := a.words.Phrase("sandbox.numbered", i18n.With{"N": fmt.Sprint(len(a.profile.Games(profile.Sandbox)) + 1)})
	return &profile.Game{Mode: profile.Sandbox, Name: name}
}

func (a *App) newSandbox(level *sim.Level) {
	a.beginSandbox(a.freshSandbox(), must(sim.NewWorld(level)))
}

func (a *App) beginSandbox(game *profile.Game, world *sim.World) {
	a.playSandbox(game, history.New(world, sim.Player)).keep()
}

func (a *App) resumeSandbox(game *profile.Game) {
	if log, ok := a.resume(game); ok {
		a.playSandbox(game, log)
	} else {
		a.showSandboxes()
	}
}

func (a *App) playSandbox(game *profile.Game, log *history.History) *sitting {
	var restart func()
	if log.Origin().Tick == 0 { // a long one is saved without its beginning
		restart = func() {
			a.profile.Forget(game, profile.Restarted)
			a.beginSandbox(&profile.Game{Mode: profile.Sandbox, Name: game.Name}, log.Start())
		}
	}
	return a.play(game, log, play.Setup{Name: i18n.Verbatim(game.Name), Caption: i18n.Key("menu.sandbox"), Exit: a.showSandboxes}, restart)
}
