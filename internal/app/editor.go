package app

import (
	"path/filepath"
	"strings"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/scenes"
	"busbar/scenes/board"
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
			a.binItem(a.showMyLevels),
		},
		List: func() (list []menu.Saved) {
			for _, draft := range a.profile.Games(profile.Draft) {
				list = append(list, a.card(draft, draftThumbnail(draft), a.resumeDraft))
			}
			return list
		},
	})
}

func draftThumbnail(draft *profile.Game) *sim.World {
	if len(draft.File) > largestThumbnail {
		return nil
	}
	world, _ := openDraft(draft) // if it is damaged, opening it says so
	return world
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
	terms.Tools = sim.BuildersTools()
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

func openDraft(draft *profile.Game) (*sim.World, error) {
	world, err := levelfile.Parse(draft.Name, []byte(draft.File), nil)
	if err == nil && world.Terms().Name != draft.Name { // it has been renamed on the shelf
		level := world.Level()
		level.Name = draft.Name
		return sim.NewWorld(level)
	}
	return world, err
}

func (a *App) resumeDraft(draft *profile.Game) {
	world, err := openDraft(draft)
	if err != nil {
		a.complain(err)
		return
	}
	a.Show(a.newDrafting(draft, world))
}

// drafting is an editor whose draft saves by itself.
type drafting struct {
	*workbench
	draft *profile.Game
	autosave
}

func (a *App) newDrafting(draft *profile.Game, world *sim.World) *drafting {
	d := &drafting{draft: draft}
	log := history.New(world, sim.Editor)
	d.autosave = autosave{log: log, saved: markOf(log), keep: func() {
		draft.Name, draft.File = log.World().Terms().Name, string(levelfile.Format(log.World().Level()))
		a.profile.Keep(draft, a.Now())
	}}
	d.workbench = a.newWorkbench(log, nil, func() {
		a.ask("menu.editor", "editor.saved",
			menu.Item{Label: "menu.resume", Do: a.Pop},
			menu.Item{Label: "online.invite", Do: a.inviter(draft, log)},
			menu.Item{Label: "share.file", Do: func() { a.saveLevel(log.World(), true) }},
			menu.Item{Label: "menu.settings", Do: a.openSettings},
			menu.Item{Label: "menu.controls", Do: a.openControls},
			menu.Item{Label: "editor.my-levels", Do: a.showMyLevels},
			menu.Item{Label: "menu.quit-game", Do: a.quit()})
	})
	d.home = d
	return d
}

func (d *drafting) Frame(f *ui.Frame) {
	d.Scene.Frame(f)
	d.frame(f)
}

// workbench is an editor of any site, and the ways to try its level out.
type workbench struct {
	*editor.Scene
	app *App
	// home is the screen to come back to, and detour the playtest or replay that was last started.
	home, detour scenes.Scene
}

func (a *App) newWorkbench(site board.Site, company board.Company, openMenu func()) *workbench {
	w := &workbench{app: a}
	w.Scene = editor.New(editor.Setup{
		Site: site, Company: company, OpenMenu: openMenu, Playtest: w.playtest, Watch: w.watchSolution,
		Share: func() { a.shareLevel(site.World()) },
	})
	return w
}

// playtest plays a copy, so the editor comes back just as it was, undo and all.
// It is saved, and goes on where it was left for as long as the level is the same.
func (w *workbench) playtest(key string) {
	a, level := w.app, w.Site.World().Level()
	back := func() { a.Show(w.home) }
	caption := i18n.Key("editor.playtest")
	if key != "" {
		caption = func(words *i18n.Words) string { return words.Phrase("editor.testing", i18n.With{"Key": key}) }
	}
	start := func() *sim.World { return must(sim.NewWorld(level)) }
	levelPlay{
		app: a, like: profile.Game{Mode: profile.Playtest, Level: start().Hash(), Name: level.Name}, start: start,
		leaveBy: input.Playtest, shown: func(s *sitting) { w.detour = s },
		setup: func(log *history.History) play.Setup {
			return play.Setup{Caption: caption, Exit: back, ExitLabel: "editor.back", NextLabel: "editor.keep", Next: func() {
				w.KeepSolution(strings.Split(strings.TrimSpace(string(history.FormatScript(log.Log()))), "\n"), log.World().Ledger().MostSpent())
				back()
			}}
		},
	}.open()
}

func (w *workbench) watchSolution() {
	level, back := w.Site.World().Level(), play.Setup{Caption: i18n.Key("share.replay"), Exit: func() { w.app.Show(w.home) }, ExitLabel: "editor.back"}
	shown := func() { w.detour = w.app.Screen() }
	if err := w.app.watch(must(sim.NewWorld(level)), []byte(strings.Join(level.Solution, "\n")), back, shown); err != nil {
		w.app.complain(err)
	}
}
