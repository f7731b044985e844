package app

import (
	"path/filepath"
	"strings"

	"busbar/assets"
	"busbar/internal/history"
	"busbar/internal/i18n"
	"busbar/internal/input"
	"busbar/internal/levelfile"
	"busbar/internal/profile"
	"busbar/internal/ui"
	"busbar/scenes/editor"
	"busbar/scenes/menu"
	"busbar/scenes/play"
	"busbar/sim"
)

func (a *App) showMyLevels() {
	a.Show(&menu.Shelf{
		Heading: "editor.my-levels", Empty: "editor.no-levels", Back: a.showTitle,
		Actions: []menu.Item{
			{Label: "editor.new", Do: a.chooseStart},
			{Label: "editor.open-file", Do: func() { a.openFile(a.openLevelFile, ".json") }},
			{Label: "share.open-link", Do: a.askForLink},
		},
		List: func() (list []menu.Saved) {
			for _, draft := range a.profile.Games(profile.Draft) {
				var world *sim.World
				if len(draft.File) <= largestThumbnail {
					world, _ = levelfile.Parse("", []byte(draft.File), nil) // if it is damaged, opening it says so
				}
				list = append(list, a.card(draft, world, a.resumeDraft))
			}
			return list
		},
	})
}

func (a *App) chooseStart() {
	a.ask("editor.new", "editor.start-from",
		menu.Item{Label: "editor.from-nothing", Do: a.EditNothing},
		a.generated("editor.from-generated", 60, a.editCopy),
		menu.Item{Label: "editor.from-campaign", Do: func() {
			a.Show(a.levelList("editor.from-campaign", a.showMyLevels, func(i int) { a.editCopy(open(assets.Campaign()[i]).Level()) }))
		}},
		menu.Item{Label: "menu.cancel", Do: a.Pop})
}

// blankLevel needs only a few parts to be a fair exercise.
func blankLevel() *sim.Level {
	terms := sim.Terms{
		Size: sim.Tile{X: 28, Y: 15}, LAN: true, Start: 2 * sim.TicksPerHour, Ticks: 4 * sim.TicksPerHour,
		Budget: sim.Some(1000), Goals: []sim.Goal{{Kind: sim.Uptime, Target: 950}},
	}
	for kind := range sim.KindCount {
		terms.Barred[kind] = kind.IsDevice() || kind == sim.Wan
	}
	return &sim.Level{Terms: terms}
}

// EditNothing opens the editor on an empty board.
func (a *App) EditNothing() { a.Edit(must(sim.NewWorld(blankLevel()))) }

// Edit opens the editor on a level, as a new draft.
func (a *App) Edit(world *sim.World) {
	d := a.newDrafting(&profile.Game{Mode: profile.Draft}, world)
	if a.Show(d); world.PartCount() > 0 {
		d.keep()
	}
}

// EditFile is Edit for a level whose file saving should offer to replace.
func (a *App) EditFile(world *sim.World, path string) {
	a.Edit(world)
	a.Folder, a.editing = filepath.Dir(path), editedFile{world, filepath.Base(path)}
}

type editedFile struct {
	world *sim.World
	name  string
}

func (a *App) resumeDraft(draft *profile.Game) {
	world, err := levelfile.Parse(draft.Name, []byte(draft.File), nil)
	if err == nil && world.Terms().Name != draft.Name { // it has been renamed on the shelf
		level := world.Level()
		level.Name = draft.Name
		world, err = sim.NewWorld(level)
	}
	if err != nil {
		a.complain(err)
		return
	}
	a.Show(a.newDrafting(draft, world))
}

// drafting is an editor whose draft saves by itself.
type drafting struct {
	*editor.Scene
	app   *App
	draft *profile.Game
	autosave
}

func (a *App) newDrafting(draft *profile.Game, world *sim.World) *drafting {
	d := &drafting{app: a, draft: draft}
	log := history.New(world, sim.Editor)
	d.autosave = autosave{log: log, saved: markOf(log), keep: func() {
		draft.Name, draft.File = log.World().Terms().Name, string(levelfile.Format(log.World().Level()))
		a.profile.Keep(draft, a.Now())
	}}
	d.Scene = editor.New(editor.Setup{
		Site: log, Playtest: d.playtest, Watch: d.watchSolution,
		Share: func() { a.shareLevel(log.World()) },
		OpenMenu: func() {
			a.ask("menu.editor", "editor.saved",
				menu.Item{Label: "menu.resume", Do: a.Pop},
				menu.Item{Label: "share.file", Do: func() { a.saveLevel(log.World(), true) }},
				menu.Item{Label: "menu.settings", Do: a.openSettings},
				menu.Item{Label: "menu.controls", Do: a.openControls},
				menu.Item{Label: "editor.my-levels", Do: a.showMyLevels},
				menu.Item{Label: "menu.quit-game", Do: a.quit()})
		},
	})
	return d
}

func (d *drafting) Frame(f *ui.Frame) {
	d.Scene.Frame(f)
	d.frame(f)
}

// playtest plays a copy, so the editor comes back just as it was, undo and all.
func (d *drafting) playtest() {
	a, log := d.app, history.New(must(sim.NewWorld(d.Site.World().Level())), sim.Player)
	back := func() { a.Show(d) }
	s := a.play(nil, log, play.Setup{
		Caption: i18n.Key("editor.testing"),
		Exit:    back, ExitLabel: "editor.back", NextLabel: "editor.keep",
		Next: func() {
			d.KeepSolution(strings.Split(strings.TrimSpace(string(history.FormatScript(log.Log()))), "\n"), log.World().Ledger().Spent)
			back()
		},
	}, d.playtest)
	s.leaveBy = input.Playtest
}

func (d *drafting) watchSolution() {
	level, back := d.Site.World().Level(), play.Setup{Exit: func() { d.app.Show(d) }, ExitLabel: "editor.back"}
	if err := d.app.watch(must(sim.NewWorld(level)), []byte(strings.Join(level.Solution, "\n")), back); err != nil {
		d.app.complain(err)
	}
}
